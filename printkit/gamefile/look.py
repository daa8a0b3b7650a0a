"""One look for all of a game's parts: its cards' template, and its pages' type and colours."""

from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from printkit.decks.assets.typefaces import read_families
from printkit.decks.template.colours import parse_colour, shades
from printkit.decks.template.loading import read_template
from printkit.decks.template.properties import Properties, normalised
from printkit.gamefile.folder import Folder
from printkit.gamefile.manners import MANNERS, Manner
from printkit.inputs.documents.document import DOCUMENT_SUFFIXES
from printkit.inputs.files import names_in
from printkit.inputs.records import Plain, Record
from printkit.page import Block, Family, Photo, Style, Theme
from printkit.page.pictures.photo import load_picture
from printkit.problems import NOWHERE, Place, PrintkitError, Report, quote, suggest

_FONT_SUFFIXES = (".ttf", ".otf", ".ttc")


@dataclass(frozen=True, eq=False)
class Look:
    """`name` is classic, modern or playful. With a `template` file, it is for the pages alone.

    `font` is the family of titles and headings, and `font_name` is how a template names it.
    """

    name: str = "classic"
    accent: str = ""
    font: Family | None = None
    logo: Path | None = None
    template: Path | None = None
    font_name: str = ""

    @cached_property
    def manner(self) -> Manner:
        """How this look draws headings, panels and the edges of a page."""
        manner = MANNERS[self.name]
        heading = manner.heading.but(family=self.font)
        return replace(manner, heading=heading)

    @cached_property
    def theme(self) -> Theme:
        """Besides every theme's roles it has tint, soft, mid, strong, deep, trim and wash.

        `strong` and `deep` can be read on white, and can carry white text. `accent` may be pale.
        `trim` is the look's second colour, for ornament, and `wash` is a ground for text.
        """
        manner = self.manner
        colours = {**dict(shades(self.accent or manner.accent, True)), **manner.colours}
        return Theme(colours, manner.heading, manner.body, manner.label)

    @property
    def heading(self) -> Style:
        return self.manner.heading

    @property
    def body(self) -> Style:
        return self.manner.body

    @property
    def label(self) -> Style:
        return self.manner.label

    def logo_block(self) -> Block | None:
        """The whole logo, as large as fits the box that it is given."""
        logo = self.logo
        return Photo(logo.parent, logo.name, Place(str(logo)), "contain") if logo else None

    def restyled(self, template: Record, folder: Folder) -> Record:
        """A card template with this look's accent, font and logo, and the folder's icons."""
        data: Plain = template.data
        if self.accent:
            data = _with(data, self.accent, "colours", "accent")
        if self.font_name and _has(data, "styles", "title"):
            is_file = self.font_name.lower().endswith(_FONT_SUFFIXES)
            data = _with(
                data, "game_font" if is_file else self.font_name, "styles", "title", "font"
            )
            data = _with(data, self.font_name, "fonts", "game_font") if is_file else data
        if self.logo and _has(data, "parts", "logo", "picture"):
            name = str(self.logo.absolute()).replace("{", "{{").replace("}", "}}")
            data = _with(data, name, "parts", "logo", "picture")
        if names_in(icons := folder.root / "icons") and not _has(data, "icons"):
            data = _with(data, str(icons.absolute()), "icons")
        assert isinstance(data, dict)
        return replace(template, data=data)


def _has(data: Plain, key: str, *inner: str) -> bool:
    found = [v for k, v in data.items() if normalised(k) == key] if isinstance(data, dict) else []
    return bool(found) and (not inner or _has(found[0], *inner))


def _with(data: Plain, value: str, key: str, *inner: str) -> Plain:
    """A copy with that value under those keys. What is no set of keys is left for its error."""
    if not isinstance(data := data or {}, dict):
        return data
    typed = next((each for each in data if normalised(each) == key), key)
    return {**data, typed: _with(data.get(typed), value, *inner) if inner else value}


def read_look(folder: Folder) -> Look:
    """`look: playful` is short for `look: {template: playful}`."""
    if isinstance(folder.keys.values.get("look"), str):
        return _with_template(Look(), folder, folder.keys, "look")
    props = folder.keys.inner("look")
    props.allow(("template", "accent", "font", "logo"))
    look = _with_template(Look(), folder, props, "template")
    if typed := props.text("accent"):
        if not (accent := parse_colour(typed)):
            hint = 'write "#cc3333", or a name such as red'
            props.error("accent", f"{quote(typed)} is not a colour.", hint)
        look = replace(look, accent=accent or "")
    if logo := folder.path(props, "logo"):
        with folder.attempt():
            load_picture(logo, props.place("logo"))
            look = replace(look, logo=logo)
    return _with_font(look, folder, props)


def find_template(folder: Folder, props: Properties, key: str) -> str | Path | None:
    """A built-in template's name, or a file in the folder."""
    if (typed := props.text(key)) is None:
        return None
    if Path(typed).suffix.lower() in DOCUMENT_SUFFIXES:
        return folder.path(props, key)
    if (name := typed.strip().lower()) in MANNERS:
        return name
    hint = suggest(typed, [*MANNERS, "a .yaml file"])
    props.error(key, f"there is no template {quote(typed)}.", hint)
    return None


def _with_template(look: Look, folder: Folder, props: Properties, key: str) -> Look:
    template = find_template(folder, props, key)
    if not isinstance(template, Path):
        return replace(look, name=template or look.name)
    try:
        record = read_template(template, Report())
    except PrintkitError as error:
        folder.report.add(*error.problems)
        return look
    # The template's faults are reported with its cards.
    own = Properties(record, Report(), record.data)
    accent = parse_colour(own.inner("colours").text("accent") or "")
    return replace(look, name="modern", template=template, accent=accent or "")


def _with_font(look: Look, folder: Folder, props: Properties) -> Look:
    if (typed := props.text("font")) is None:
        return look
    if not typed.lower().endswith(_FONT_SUFFIXES):
        families = _families({}, folder, NOWHERE)
        if normalised(typed) not in families:
            hint = f"name a .ttf or .otf file in the folder, or one of: {', '.join(families)}"
            props.error("font", f"there is no font {quote(typed)}.", hint.replace("_", " "))
            return look
        return replace(look, font=families[normalised(typed)], font_name=typed)
    if (path := folder.path(props, "font")) is None:
        return look
    name = str(path.absolute())
    font = _families({"font": name}, folder, props.place("font"))["font"]
    return replace(look, font=font, font_name=name)


def _families(files: dict[str, Plain], folder: Folder, place: Place) -> dict[str, Family]:
    fonts = Properties(Record(files, place), folder.report, files)
    return read_families(fonts, folder.root, lambda: str(folder.record.data), [], folder.report)
