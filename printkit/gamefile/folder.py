"""A game folder's keys, and its files, none of which may be outside it."""

import os
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

from printkit.decks.template.loading import templates_folder
from printkit.decks.template.properties import Properties
from printkit.inputs.confinement import confined_to
from printkit.inputs.documents.document import read_records
from printkit.inputs.files import find_file, is_web_address, names_in
from printkit.page.resources import resource
from printkit.problems import Place, PrintkitError, Report, nearest, quote, refusal
from printkit.rules.data import check_format

GAME_FORMAT = 1
KEYS = ["format", "kind", "id", "title", "credit", "players", "bring", "look", "components"]
KEYS += ["tables", "character", "budgets", "ties", "npcs"]


class Folder:
    """`keys` are those of game.yaml, and their faults go to `report`.

    `files` has every path that has been asked for, found or not, so that changes are noticed.
    """

    def __init__(self, game_file: Path) -> None:
        self.root, self.report, self.files = game_file.parent, Report(), {game_file: None}
        self._real = os.path.realpath(self.root)
        if not self.holds(game_file):
            raise outside(game_file.name, Place(str(game_file)))
        self.record, *others = read_records(game_file, self.report)
        if others or self.record.in_list:
            hint = "write key: value lines, starting with title:"
            raise refusal(self.record.place, "a game is one set of keys, not a list.", hint)
        check_format(self.record, GAME_FORMAT)
        self.keys = Properties(self.record, self.report, self.record.data)
        self.keys.allow(KEYS)
        self.keys.choice("kind", ["game"])

    def holds(self, path: Path) -> bool:
        """Whether `path` is inside the folder, once links have been followed."""
        return Path(os.path.realpath(path)).is_relative_to(self._real)

    def find(self, name: str, place: Place, start: Path | None = None) -> Path:
        """The file or sub-folder that `name` means. Raises if it is missing or outside."""
        if is_web_address(name):
            message = f"{quote(name)} is a web address, and a game is built from its folder alone."
            raise refusal(place, message, "save the file in the folder, and give its name")
        start = start or self.root
        typed = start / name.strip().replace("\\", "/").replace("\0", "")
        if not self.holds(path := find_file(start, name) or typed):
            raise outside(name, place)
        self.files[path] = None
        if not os.path.exists(path):  # noqa: PTH110 (Path.exists raises on a very long name)
            match = nearest(path.name, names_in(path.parent), cutoff=0.7)
            hint = "put it in the game's folder, and give its path from there, as in art/map.png"
            hint = f"did you mean {quote(match)}?" if match else hint
            raise refusal(place, f"{quote(name)} is missing.", hint)
        return path

    def path(self, props: Properties, key: str) -> Path | None:
        """What a key names. None if the key is absent, or if its fault has been reported."""
        if (name := props.text(key)) is None:
            return None
        with self.attempt():
            return self.find(name, props.place(key))
        return None

    @contextmanager
    def attempt(self) -> Iterator[None]:
        """Reports a refusal, and goes on."""
        try:
            yield
        except PrintkitError as error:
            self.report.add(*error.problems)

    def confined(self) -> AbstractContextManager[None]:
        """In this block, a table or a template finds no picture or font outside the folder."""
        return confined_to(self.root, resource("art", ""), templates_folder())

    def refuse_outsiders(self, files: Iterable[Path], place: Place) -> None:
        """For files that are found by listing a folder, as icons are. Any may be a link."""
        for file in files:
            if file.is_symlink() and file.parent != templates_folder() and not self.holds(file):
                raise outside(file.name, place)


def outside(name: str, place: Place) -> PrintkitError:
    message = f"{quote(name, 80)} is outside the game's folder."
    return refusal(place, message, "copy the file itself into the folder, and name that copy")
