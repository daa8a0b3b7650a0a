"""The icons that `:name:` can call: the user's folder, then the built-in set."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from printkit.decks.columns.roles import is_picture
from printkit.inputs.confinement import is_reachable
from printkit.inputs.files import find_nearby, names_in
from printkit.inputs.records import plain_key
from printkit.page.frames.frame import Frame, Picture
from printkit.page.geometry import Box
from printkit.page.pictures.drawings import art
from printkit.page.pictures.photo import load_picture
from printkit.page.pictures.svg.parts import file_and_part
from printkit.page.resources import resource
from printkit.page.text.spans import Icon
from printkit.problems import Place, PrintkitError, Report, nearest

_SUFFIXES = (".svg", ".png", ".webp", ".jpg", ".jpeg")

# Words in a header, a title or a type that a built-in icon can illustrate.
_SUGGESTED_BY = {
    "anvil": "steel iron metal forge smith smelter",
    "bag": "item equipment loot supply cargo resource",
    "bolt": "lightning energy power shock storm thunder instant action",
    "book": "tome lore knowledge study library scroll rule literature",
    "boot": "move movement speed travel road journey",
    "card": "draw",
    "coin": "gold money price treasure merchant market",
    "crown": "king queen royal throne leader duke duchess prince princess",
    "die": "dice luck chance roll",
    "eye": "scout spy vision oracle seer",
    "film": "movie cinema tv entertainment",
    "fire": "flame fireball burning ember dragon candle lantern",
    "flag": "quest goal banner objective",
    "gear": "machine robot mechanical engine upgrade technology wheel pulley",
    "gem": "jewel crystal diamond artifact relic",
    "globe": "geography world earth land location place",
    "hammer": "build tool craft pick axe",
    "heart": "hp health life heal love",
    "hourglass": "time delay duration event history",
    "key": "door vault",
    "leaf": "nature herb plant",
    "magic": "mana spell sorcery wizard witch enchantment",
    "moon": "night midnight",
    "music": "song melody bard",
    "paw": "beast animal creature wolf monster",
    "person": "hero ally character player worker",
    "potion": "elixir poison brew science chemistry",
    "question": "prompt riddle mystery quiz trivia",
    "rocket": "space spaceship starship",
    "shield": "def defence defense armour armor block guard toughness",
    "skull": "death curse undead trap skeleton",
    "snow": "ice frost winter cold",
    "speech": "answer response talk language",
    "star": "vp point victory score",
    "stone": "rock ore",
    "sword": "atk attack damage dmg strength weapon blade knight spear dagger",
    "target": "range aim bow archer",
    "tower": "fortress building turret castle dungeon",
    "trophy": "sport prize award champion",
    "water": "rain drop sea ship whale",
    "wheat": "food grain harvest",
    "wood": "log lumber timber wooden",
}
_SUGGESTIONS = {word: icon for icon, words in _SUGGESTED_BY.items() for word in words.split()}


def icon_for(title: str) -> str:
    """The built-in icon for the thing that a title names, or nothing."""
    return Icons(resource("art", "icons"), Report()).of(title)


def icon_name(cell: str) -> str:
    """`fire`, for `:fire:` or `icons/fire.png`."""
    return re.split(r"[\\/]", cell.rpartition(".")[0])[-1] if is_picture(cell) else cell.strip(":")


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.lower())


def title_words(title: str) -> list[str]:
    """The likeliest to name the thing come first: an Iron Sword of Fire is a sword."""
    thing, _, rest = title.lower().partition(" of ")
    return [*reversed(_words(thing)), *_words(rest)]


class Icons(Mapping[str, Icon]):
    """Names match in any case. A file is read when its icon is first used."""

    def __init__(self, folder: Path, report: Report) -> None:
        self._report = report
        self._built_in = [name.removesuffix(".svg") for name in names_in(resource("art", "icons"))]
        paths = filter(is_reachable, (folder / name for name in names_in(folder)))
        self.files = {plain_key(p.stem): p for p in paths if p.suffix.lower() in _SUFFIXES}
        self._in_folder = set(self.files)
        self.loaded: dict[str, Icon] = {}
        self._of_cells: dict[str, str] = {}
        self._places: dict[str, Place] = {}
        self._parts: dict[str, str] = {}

    def __getitem__(self, name: str) -> Icon:
        if name not in self.loaded:
            self.loaded[name] = Icon(self._drawing(plain_key(name)), scale=0.95)
        return self.loaded[name]

    def __iter__(self) -> Iterator[str]:
        return iter(dict.fromkeys([*self.files, *self._built_in]))

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def add_cell(self, cell: str, folder: Path, place: Place) -> None:
        """An icon cell may have `fire`, `:fire:`, or a file in `folder` such as `art/fire.png`."""
        if cell in self._of_cells:
            return
        name, (file, part) = plain_key(icon_name(cell)), file_and_part(cell)
        if not is_picture(cell):
            found = name in self.files or name in self._built_in
        elif len(paths := find_nearby(folder, file)) == 1:
            path = paths[0]
            # Use a made-up name if another folder's file has this one, or it has a separator.
            if self.files.get(name, path) != path or re.search("[,:;]", name) or part:
                name = f"#{len(self.files)}"
                self._parts[name] = part
            found, self.files[name], self._places[name] = True, path, place
        else:
            found = name in self.files and plain_key(self.files[name].name) == plain_key(cell)
        self._of_cells[cell] = name if found else ""

    def in_cell(self, cell: str) -> str:
        """The name of the icon that a cell given to `add_cell` stands for, or nothing."""
        return self._of_cells.get(cell, "")

    def own_file(self, code: str) -> str:
        """The icon in the user's folder that a code names: `W/U` is `wu.svg` or `w-u.svg`."""
        names = (plain_key(code.replace("/", between)) for between in ("", "_"))
        return next((name for name in names if name in self._in_folder), "")

    def built_in(self, code: str) -> str:
        return name if (name := plain_key(code)) in self._built_in else ""

    def hint(self, name: str, written: str = ":{}:") -> str:
        if match := nearest(name, self, cutoff=0.7) or self.suggested_by(name):
            return f"did you mean {written.format(match)}?"
        return "add an SVG or PNG of that name to the icon folder"

    def suggested_by(self, text: str) -> str:
        """The name of an icon that suits these words, or nothing."""
        return self._first_for([plain_key(text), *_words(text)])

    def of(self, title: str) -> str:
        """The icon for the thing that a title names."""
        return self._first_for([plain_key(title), *title_words(title)])

    def _first_for(self, words: list[str]) -> str:
        for word in words:
            for form in (word, word.removesuffix("s")):
                if form in self.files or form in self._built_in:
                    return form
                if form in _SUGGESTIONS:
                    return _SUGGESTIONS[form]
        return ""

    def _drawing(self, name: str) -> Frame:
        if name not in self.files:
            if name not in self._built_in:
                raise KeyError(name)
            return art(f"icons/{name}")
        try:
            path = self.files[name]
            picture = load_picture(
                path, self._places.get(name, Place(str(path))), self._parts.get(name, "")
            )
        except PrintkitError as error:
            self._report.add(*error.problems)
            return Frame(1, 1)
        if isinstance(picture, Frame):
            return picture
        box = Box(0, 0, 100 * picture.width / picture.height, 100)
        return Frame(box.width, box.height, (Picture(picture, box),))
