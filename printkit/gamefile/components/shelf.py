"""A game's components, each made once in a run, for the others to show and count."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from printkit.game import Context
from printkit.gamefile.about import About
from printkit.gamefile.folder import Folder
from printkit.gamefile.showcase import Showcase
from printkit.page import Piece
from printkit.problems import PrintkitError

Maker = Callable[[Context[Any]], Iterable[Piece]]
# A run's data: what each component came to, by its name and the target.
Made = dict[tuple[str, str], list[Piece] | PrintkitError]

# These are what a game is played with, and they are the same for every vendor.
_PLAYED_WITH = ("table", "pictures", "picture", "template")


class Component(NamedTuple):
    """`kind` is the key that says what it is. With no `make`, its fault has been reported."""

    kind: str
    make: Maker | None


@dataclass
class Shelf:
    folder: Folder
    about: About
    components: dict[str, Component] = field(default_factory=dict)

    def pieces(self, name: str, context: Context[Made]) -> list[Piece]:
        kind, make = self.components[name]
        key = name, "" if kind in _PLAYED_WITH else context.target
        if make is None:
            raise PrintkitError(self.folder.report.problems)
        if key not in context.data:
            try:
                context.data[key] = list(make(context))
            except PrintkitError as error:
                context.data[key] = error
        if isinstance(made := context.data[key], PrintkitError):
            raise made
        return made

    def those_made(self, names: Iterable[str], context: Context[Made]) -> dict[str, list[Piece]]:
        """One that cannot be made is reported and left out, so that other faults are found too."""
        made = {}
        for name in names:
            try:
                made[name] = self.pieces(name, context)
            except PrintkitError as error:
                context.report.add(*error.problems)
        return made

    def showcase(self, context: Context[Made]) -> Showcase:
        names = [name for name, each in self.components.items() if each.kind in (*_PLAYED_WITH, "")]
        made = self.those_made(names, context)
        parts = {name: pieces for name, pieces in made.items() if pieces}
        return Showcase(self.about, parts, [name for name in names if name not in made])
