"""Cut marks, fold lines, the label and the ruler."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise

from printkit.page import SANS, Box, Guide, Pen, Piece, Style, Text, inch, mm, shift, turn
from printkit.page.colours import BLACK, WHITE
from printkit.page.frames.frame import Flaw, Frame, Item, Shape, group
from printkit.press.folding import folds
from printkit.press.grid import MISCUT
from printkit.press.sheets import Marks
from printkit.press.stock import MARGIN

_HAIRLINE = 0.3
_REACH = 14.0
_LABEL = Style(SANS, 7, BLACK, leading=1)
# The label's line lies between the printer's limit and the cut marks.
_CLEAR_OF_PIECES = 10.5
_INDENT = 27.0
# From a round piece's edge to the middle of its cut line, which must not touch it.
_CUT_LINE = 0.7


@lru_cache(maxsize=16)
def cut_marks(page: Box, cells: tuple[Box, ...], clear: Box, marks: Marks) -> Frame:
    """Lines inside `clear` that carry each cut on past its corners, and stop short of every piece.

    Or with `lines`, each whole cut from one side of `clear` to the other.
    """
    pen, flipped = Pen(), [Box(c.y, c.x, c.height, c.width) for c in (clear, *cells)]
    for x, top, bottom in _upright_marks(clear, cells, marks):
        pen.move(x, top).line(x, bottom)
    for y, left, right in _upright_marks(flipped[0], flipped[1:], marks):
        pen.move(left, y).line(right, y)
    path = pen.path()
    # A black line on a wider white one is visible on any art.
    lines = Shape(path, None, WHITE, 4.5 * _HAIRLINE), Shape(path, None, BLACK, _HAIRLINE)
    return Frame(page.width, page.height, () if marks == "none" else lines)


def _upright_marks(
    clear: Box, cells: Sequence[Box], marks: Marks
) -> Iterator[tuple[float, float, float]]:
    """Each mark's x, top and bottom."""
    for x in sorted({round(x, 3) for cell in cells for x in (cell.x, cell.right)}):
        if marks == "lines":
            yield x, clear.y, clear.bottom
            continue
        met = sorted({(c.y, c.bottom) for c in cells if c.x - 0.01 < x < c.right + 0.01})
        yield x, max(clear.y, met[0][0] - _REACH), met[0][0] - MISCUT
        for (_, top), (bottom, _) in pairwise(met):
            if (gap := bottom - top) > 0.01:
                yield x, top + min(MISCUT, gap / 4), bottom - min(MISCUT, gap / 4)
        yield x, met[-1][1] + MISCUT, min(clear.bottom, met[-1][1] + _REACH)


def with_cut_line(piece: Piece) -> Piece:
    """Any shape but a rectangle gets a line just outside its edge. A standee's is of it flat."""
    stock = piece.stock
    if stock.shape == "rect":
        return piece
    path = stock.outline(-_CUT_LINE)
    if stock.foot:
        flat = folds(stock, 0)[0].flat_stock.box
        path = Pen().rect(flat.inset(-_CUT_LINE), min(stock.foot, stock.width / 2) * 0.6).path()
    return replace(piece, guides=(*piece.guides, Guide("cut", path)))


def guide_lines(guides: Iterable[Guide], at: Box) -> list[Item]:
    """Solid to cut, dashed to fold."""
    lines = [Shape(g.path, None, BLACK, 0.4, (3, 2) if g.kind == "fold" else ()) for g in guides]
    under = [line._replace(stroke=WHITE, width=1.3) for line in lines]
    return [group([*under, *lines], shift(at.x, at.y))] if lines else []


def _label_place(used: Box, margin: float) -> tuple[bool, float]:
    """Whether it runs up the side, where the margins are wider, and how far in it starts."""
    return used.x >= used.y, min(max(MARGIN, margin) + 1, max(used.x, used.y) - _CLEAR_OF_PIECES)


def clear_of_label(page: Box, used: Box, margin: float) -> Box:
    """The part of the page that the label and the ruler leave for bleed and marks."""
    sideways, start = _label_place(used, margin)
    return page.inset(0, start + 9) if sideways else page.inset(start + 9, 0)


def label_and_ruler(
    page: Box, used: Box, margin: float, title: str, details: Sequence[str]
) -> list[Item]:
    """In the wider pair of margins around `used`: the sides, or the top and bottom."""
    sideways, top = _label_place(used, margin)
    length, across = (page.height, page.width) if sideways else (page.width, page.height)
    indent = max(_INDENT, margin)
    label, bar = _label(title, details, length - 2 * indent), ruler(length - 2 * indent)
    # A missing glyph in the label is not an error.
    words = [i for i in label.place(Box(0, 0, label.width() + 1, 7)) if not isinstance(i, Flaw)]
    items = [group(words, shift(indent, top)), bar.at(indent, across - top - 7)]
    return [group(items, turn(-90).then(shift(0, length)))] if sideways else list(items)


def _label(title: str, details: Sequence[str], room: float) -> Text:
    """Shortens the title until the whole label fits, and then drops details from the end."""
    title = " ".join(title.split())
    while (label := Text(" · ".join([title, *details]), _LABEL)).width() > room and details:
        if len(title) > 1:
            title = title[: len(title) * 9 // 10 - 1].rstrip() + "…"
        else:
            details = details[:-1]
    return label


@lru_cache(maxsize=4)
def ruler(room: float) -> Frame:
    pen = Pen()
    items: list[Item] = []
    x = 0.0
    for unit, steps, major, name in ((mm, 50, 10, "50 mm"), (inch / 8, 16, 8, "2 in")):
        if x + steps * unit + 30 > room:
            break
        pen.move(x, 6).line(x + steps * unit, 6)
        for step in range(steps + 1):
            tick = 6 if step % major == 0 else 4 if step % (major // 2) == 0 else 2
            pen.move(x + step * unit, 6).line(x + step * unit, 6 - tick)
        items += Text(name, _LABEL).place(Box(x + steps * unit + 4, 0, 40, 7))
        x += steps * unit + 40
    if x + 110 <= room:
        items += Text("Wrong length? Print at actual size.", _LABEL).place(Box(x - 10, 0, 140, 7))
    return Frame(x + 130, 7, (Shape(pen.path(), None, BLACK, _HAIRLINE), *items))
