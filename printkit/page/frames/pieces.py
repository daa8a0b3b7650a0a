"""A piece is one physical thing: a card, a token, a leaf of paper or a box."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from printkit.page.blocks.base import Block
from printkit.page.frames.frame import Frame
from printkit.page.frames.paths import Path
from printkit.page.geometry import Box, inch
from printkit.page.theme import PLAIN, Theme
from printkit.problems import NOWHERE, Place

if TYPE_CHECKING:
    from printkit.rules.formulas import Sum


class Stock(NamedTuple):
    """A trim size, with a `safe` margin for text. Any cut-out of no other kind is a `card`."""

    name: str
    width: float
    height: float
    kind: Literal["card", "token", "page", "booklet", "box"] = "card"
    safe: float = inch / 8

    @property
    def box(self) -> Box:
        return Box(0, 0, self.width, self.height)

    @property
    def safe_box(self) -> Box:
        return self.box.inset(self.safe)

    def turned(self) -> "Stock":
        return self._replace(width=self.height, height=self.width)


# Lays out a title block and a body block on a game's own page, and gives each its size.
Stationery = Callable[[Stock, Block, Block], Frame]


class Guide(NamedTuple):
    """A line on a face to cut or fold along. It is left out of a vendor's images."""

    kind: Literal["cut", "fold"]
    path: Path


@dataclass(frozen=True, eq=False)
class Answers:
    """What goes in the fields of some pieces, by dotted key.

    A value that no field shows goes on a continuation page, unless it is `unprinted`.
    `record` is the whole character as its file would have it, for a form to carry.
    """

    values: Mapping[str, str | int | bool] = field(default_factory=dict)
    title: str = ""
    credit: str = ""
    unprinted: tuple[str, ...] = ()
    places: Mapping[str, Place] = field(default_factory=dict)
    formulas: Mapping[str, "Sum"] = field(default_factory=dict)
    record: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True, eq=False)
class Piece:
    """`face` and `back` are the stock's size, both upright. `place` is the row it came from.

    A box `holds` the parts of those names. A piece too small for its `credit` has it printed
    in the margin of the sheet that it is cut from. A sheet's answers continue on its
    `stationery`, or else on a plain page.
    """

    name: str
    stock: Stock
    face: Frame
    back: Frame | None = None
    theme: Theme = PLAIN
    copies: int = 1
    place: Place = NOWHERE
    guides: tuple[Guide, ...] = ()
    answers: Answers | None = None
    holds: tuple[str, ...] = ()
    credit: str = ""
    stationery: Stationery | None = None

    @property
    def sides(self) -> tuple[Frame, ...]:
        return (self.face, self.back) if self.back else (self.face,)
