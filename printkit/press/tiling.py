"""A board that is larger than the paper, as tiles to join.

Each tile's picture runs past its joins, and the registration marks lie on that overlap. So every
mark is cut off or covered in the end, and the finished board has only its own art.
"""

import math
from itertools import product
from typing import NamedTuple

from printkit.limits import BOARD_SHEETS
from printkit.page import (
    BLEED,
    SANS,
    Box,
    Column,
    Draw,
    Frame,
    Item,
    Pen,
    Piece,
    Shape,
    Style,
    Text,
    Turned,
    as_picture,
    clipped,
    group,
    inch,
    mm,
    rect,
    shift,
)
from printkit.page.colours import BLACK, WHITE
from printkit.page.frames.frame import Flaw, Group
from printkit.press.marks import ruler
from printkit.press.sheets import Page, Sheet
from printkit.press.stock import MARGIN, Paper
from printkit.problems import NOWHERE, refusal

OVERLAP = inch / 4
JOIN = (
    "cut off each left and top overlap through its marks, glue it onto its neighbour "
    "with the marks matched, and trim the outside last"
)
_STEPS = (
    "Cut off any left overlap through its marks, and glue each row together with the marks "
    "matched. Join any rows in the same way. Trim the outside last."
)
# The least and the most room for the map and the label, along one edge of the sheet.
_LEAST_STRIP, _MOST_STRIP = 13 * mm, 22 * mm
_MARK = 1.7 * mm
_LABEL = Style(SANS, 7, BLACK, leading=1.15)


class Tiling(NamedTuple):
    """`room` is the printable area, whose `strip` is along its foot or up its right side."""

    board: Box
    columns: int
    rows: int
    page: Box
    room: Box
    strip_at_side: bool

    @property
    def cells(self) -> list[Box]:
        """Equal parts of the board, in reading order."""
        width, height = self.board.width / self.columns, self.board.height / self.rows
        places = product(range(self.rows), range(self.columns))
        return [Box(column * width, row * height, width, height) for row, column in places]

    @property
    def strip(self) -> Box:
        room, (*_, width, height) = self.room, self.cells[0].inset(-OVERLAP)
        if self.strip_at_side:
            return room.within(min(_MOST_STRIP, room.width - width), room.height, 1)
        return room.within(room.width, min(_MOST_STRIP, room.height - height), down=1)

    @property
    def window(self) -> Box:
        """Where every cell lies on its sheet."""
        right, foot = (self.strip.width, 0.0) if self.strip_at_side else (0.0, self.strip.height)
        return self.room.inset(0, right, foot, 0).within(*self.cells[0][2:])


def tiling(board: Box, paper: Paper) -> Tiling:
    """The one with the fewest sheets, and then with the shortest joins."""
    ways = []
    for page, at_side in product((paper.sheet.box, paper.sheet.turned().box), (False, True)):
        room = page.inset(max(MARGIN, paper.margin))
        most = room.inset(0, _LEAST_STRIP * at_side, _LEAST_STRIP * (not at_side), 0).inset(OVERLAP)
        sides = zip(board[2:], most[2:], strict=True)
        columns, rows = (math.ceil(whole / max(1, part) - 1e-6) for whole, part in sides)
        ways.append(Tiling(board, columns, rows, page, room, at_side))
    best = min(ways, key=lambda w: (w.columns * w.rows, w.columns * board[3] + w.rows * board[2]))
    if (sheets := best.columns * best.rows) > BOARD_SHEETS:
        size = f"{board.width / mm:.0f} x {board.height / mm:.0f} mm"
        message = f"a board of {size} needs {sheets:,} sheets, over the limit of {BOARD_SHEETS}."
        raise refusal(NOWHERE, message, "use larger paper, or --for shop")
    return best


def tiles(piece: Piece, paper: Paper, title: str, before: int = 0, of: int = 0) -> list[Sheet]:
    """Single-sided sheets for each side of each copy. `before` and `of` are as for `impose`."""
    way, sheets = tiling(piece.stock.box, paper), list[Sheet]()
    cells = way.cells
    total = of or len(cells) * len(piece.sides) * piece.copies
    for _, side, (index, cell) in product(range(piece.copies), piece.sides, enumerate(cells)):
        name = f"{clipped(piece.name, 24)}{', back' * (side is not piece.face)}: part {index + 1}"
        sheet = f"sheet {before + len(sheets) + 1} of {total}"
        heading = f"{name} of {len(cells)} · {clipped(title, 36)} · {sheet}"
        offset = way.window.x - cell.x, way.window.y - cell.y
        shown = _overlapping(cell, way.board).moved(*offset)
        # A word that a join cuts in two would otherwise be found on every sheet.
        art = Group(as_picture(side), shift(*offset), None, piece.theme.roles, True)
        items = [
            group([art], clip=Pen().rect(shown).path()),
            *_marks(way.window),
            *_strip(way, index, heading),
        ]
        sheets.append(Sheet(Page(Frame(*way.page[2:], tuple(items)), name), None, JOIN))
    return sheets


def _overlapping(cell: Box, board: Box) -> Box:
    """The cell with its overlaps, which stop at the board's own bleed."""
    wide, limit = cell.inset(-OVERLAP), board.inset(0.5 - BLEED)
    left, top = max(wide.x, limit.x), max(wide.y, limit.y)
    return Box(left, top, min(wide.right, limit.right) - left, min(wide.bottom, limit.bottom) - top)


def _marks(window: Box) -> list[Item]:
    """A target at both ends of each of the cell's four edges, just outside it."""
    out = window.inset(-OVERLAP * 0.58)
    centres = [*product((window.x, window.right), (out.y, out.bottom))]
    centres += product((out.x, out.right), (window.y, window.bottom))
    rings, crosses, reach = Pen(), Pen(), _MARK * 1.45
    for x, y in centres:
        rings.ellipse(Box(x, y, 0, 0).inset(-_MARK))
        crosses.move(x - reach, y).line(x + reach, y).move(x, y - reach).line(x, y + reach)
    return [Shape(rings.path(), WHITE, BLACK, 0.4), Shape(crosses.path(), None, BLACK, 0.4)]


def _strip(way: Tiling, index: int, heading: str) -> list[Item]:
    strip, at_side = way.strip, way.strip_at_side
    free = strip.inset(0, 0, 0, 3) if at_side else strip.inset(3, 0, 0, 0)
    thickness, length = sorted(free[2:])
    span = min(2.5 * thickness, length / 4)
    plan = free.within(thickness, span, down=1) if at_side else free.within(span, thickness, 0)
    scale = min(plan.width / way.board.width, plan.height / way.board.height)
    plan = plan.within(way.board.width * scale, way.board.height * scale, at_side, 1)
    taken = (plan.height if at_side else plan.width) + 9
    rest = free.inset(0, 0, taken, 0) if at_side else free.inset(0, 0, 0, taken)
    lines = [Text(heading, _LABEL.but(bold=True, size=8)), Text(_STEPS, _LABEL)]
    # On very small paper there is room for the map alone.
    fitting = [line for line in lines if line.width() <= length - taken + 60 * (line is lines[1])]
    scale_bar = Draw(lambda box: [ruler(box.width).at(box.x, box.y)]).tall(7)
    words = Column(*fitting, scale_bar, gap=2.5, valign="bottom")
    placed = Turned(words, 270 * at_side).place(rest)
    return [*_map(way, index, plan), *(item for item in placed if not isinstance(item, Flaw))]


def _map(way: Tiling, index: int, box: Box) -> list[Item]:
    """How the parts join, with this one filled in."""
    items: list[Item] = []
    for number, part in enumerate(way._replace(board=box).cells):
        at, is_this = part.moved(box.x, box.y), number == index
        items.append(rect(at, "#b8b8b8" if is_this else None, BLACK, 1.0 if is_this else 0.3))
        label = Text(str(number + 1), _LABEL.but(align="centre", bold=is_this), valign="middle")
        if at.height >= 7.5 and at.width >= label.width() + 1:
            items += label.place(at)
    return items
