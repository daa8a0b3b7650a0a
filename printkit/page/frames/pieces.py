"""A piece is one physical thing: a card, a token, a leaf of paper or a box."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from printkit.page.blocks.base import Block
from printkit.page.frames.frame import Frame
from printkit.page.frames.paths import Path, Pen
from printkit.page.geometry import Box, inch, mm
from printkit.page.theme import PLAIN, Theme
from printkit.problems import NOWHERE, Place

if TYPE_CHECKING:
    from printkit.rules.formulas import Formula, Sum

StockShape = Literal["rect", "circle", "hex", "standee"]

# A rectangle no longer than this is too small for a card's layout.
LARGEST_TOKEN = 40.1 * mm
_LEAST_FOOT = 7 * mm
_COS_30 = math.sqrt(3) / 2
# The side of the largest upright square inside a shape that is 1 across at its narrowest.
_INNER_SQUARE = {"circle": math.sqrt(0.5), "hex": math.sqrt(3) - 1}


class Stock(NamedTuple):
    """A trim size, with a `safe` margin for text. Any cut-out of no other kind is a `card`.

    A hex has its points at the ends of its longer side. A standee is the size of one side.
    """

    name: str
    width: float
    height: float
    kind: Literal["card", "token", "page", "booklet", "box", "board"] = "card"
    safe: float = inch / 8
    shape: StockShape = "rect"

    @property
    def noun(self) -> str:
        """What a person calls one."""
        if self.kind == "card" and self.shape == "rect" and max(self.box) <= LARGEST_TOKEN:
            return "token"
        return {"circle": "token", "hex": "tile", "standee": "standee"}.get(self.shape, self.kind)

    @property
    def box(self) -> Box:
        return Box(0, 0, self.width, self.height)

    @property
    def foot(self) -> float:
        """The depth of each half of a standee's base, which its art may run on to."""
        return (self.shape == "standee") * max(_LEAST_FOOT, min(self.width / 2, self.height / 3))

    @property
    def safe_box(self) -> Box:
        """An upright box that is all inside the safe zone."""
        if self.shape not in _INNER_SQUARE:
            return self.box.inset(self.safe)
        side = (min(self.width, self.height) - 2 * self.safe) * _INNER_SQUARE[self.shape]
        return self.box.within(side, side)

    def is_safe(self, box: Box, slack: float = 0.25) -> bool:
        """Whether all of `box` is inside the safe zone."""
        if self.shape not in _INNER_SQUARE:
            edge = self.safe - slack
            across = edge <= box.x and box.x + box.width <= self.width - edge
            return across and edge <= box.y and box.y + box.height <= self.height - edge
        (x, y), reach = self.box.centre, min(self.width, self.height) / 2 - self.safe + slack
        far = max(x - box.x, box.right - x), max(y - box.y, box.bottom - y)
        if self.shape == "circle":
            return math.hypot(*far) <= reach
        to_point, to_edge = far if self.width > self.height else far[::-1]
        return max(to_edge, to_edge / 2 + to_point * _COS_30) <= reach

    def outline(self, inset: float = 0, x: float = 0, y: float = 0) -> Path:
        """The cut line of a piece at `x`, `y`. A negative `inset` lies outside the piece."""
        box = self.box.moved(x, y).inset(inset)
        if self.shape != "hex":
            return (Pen().ellipse(box) if self.shape == "circle" else Pen().rect(box)).path()
        (x, y), radius = box.centre, min(box.width, box.height) / 2 / _COS_30
        angles = (math.radians(n + 30 * (self.width < self.height)) for n in range(0, 360, 60))
        points = [(x + radius * math.cos(a), y + radius * math.sin(a)) for a in angles]
        return Pen().polyline(points).close().path()

    def as_die_cut(self) -> "Stock":
        """A game's `token` is square at home, and round wherever a machine cuts it."""
        return self._replace(shape="circle") if self.kind == "token" else self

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
    formulas: Mapping[str, "Sum | Formula"] = field(default_factory=dict)
    record: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True, eq=False)
class Piece:
    """`face` and `back` are the stock's size, both upright. `place` is the row it came from,
    and `cells` are that row's, by column.

    A box `holds` the parts of those names. A piece too small for its `credit` has it printed
    in the margin of the sheet that it is cut from. A sheet's answers continue on its
    `stationery`, or else on a plain page. A page of a book has the `headings` that start on it,
    each with its level from 0, as its bookmarks.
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
    headings: tuple[tuple[int, str], ...] | None = None
    cells: Mapping[str, str] = field(default_factory=dict)

    @property
    def sides(self) -> tuple[Frame, ...]:
        return (self.face, self.back) if self.back else (self.face,)
