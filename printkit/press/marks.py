"""Cut marks, fold lines, the label and the ruler."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from printkit.page import SANS, Box, Guide, Pen, Style, Text, inch, mm, shift, turn
from printkit.page.colours import BLACK, WHITE
from printkit.page.frames.frame import Flaw, Frame, Item, Shape, group
from printkit.page.text.bidi import isolated
from printkit.press.grid import STRIP
from printkit.press.stock import MARGIN

_HAIRLINE = 0.3
_ARM = 3.0
_REACH = 9.0
_LABEL = Style(SANS, 7, BLACK, leading=1)
# The label's line lies between the printer's limit and the cut marks.
_CLEAR_OF_PIECES = 10.5
_INDENT = 27.0


@lru_cache(maxsize=16)
def cut_marks(page: Box, cells: tuple[Box, ...]) -> Frame:
    """A cross at each corner, so that every cut keeps its marks whatever is cut off first.
    The outermost run on into the margin.
    """
    corners = {
        (round(x, 3), round(y, 3)) for c in cells for x in (c.x, c.right) for y in (c.y, c.bottom)
    }
    xs, ys = [x for x, _ in corners], [y for _, y in corners]
    left, right, top, bottom = min(xs), max(xs), min(ys), max(ys)
    across = max(_ARM, min(_REACH, left - STRIP + 2)) if left >= top else _REACH / 2
    down = max(_ARM, min(_REACH, top - STRIP + 2)) if top > left else _REACH / 2
    pen = Pen()
    for x, y in sorted(corners):
        pen.move(x - (across if x == left else _ARM), y).line(
            x + (across if x == right else _ARM), y
        )
        pen.move(x, y - (down if y == top else _ARM)).line(x, y + (down if y == bottom else _ARM))
    path = pen.path()
    # A black line on a wider white one is visible on any art.
    marks = Shape(path, None, WHITE, 3 * _HAIRLINE), Shape(path, None, BLACK, _HAIRLINE)
    return Frame(page.width, page.height, marks)


def guide_lines(guides: Iterable[Guide], at: Box) -> list[Item]:
    """Solid to cut, dashed to fold."""
    lines = [Shape(g.path, None, BLACK, 0.4, (3, 2) if g.kind == "fold" else ()) for g in guides]
    under = [line._replace(stroke=WHITE, width=1.3) for line in lines]
    return [group([*under, *lines], shift(at.x, at.y))] if lines else []


def label_and_ruler(page: Box, used: Box, title: str, details: Sequence[str]) -> list[Item]:
    """In the wider pair of margins around `used`: the sides, or the top and bottom."""
    sideways = used.x >= used.y
    length, across = (page.height, page.width) if sideways else (page.width, page.height)
    top = min(MARGIN + 1, max(used.x, used.y) - _CLEAR_OF_PIECES)
    label = _label(title, details, length - 2 * _INDENT)
    # A missing glyph in the label is not an error.
    words = [i for i in label.place(Box(0, 0, 1e4, 7)) if not isinstance(i, Flaw)]
    items = [group(words, shift(_INDENT, top)), _ruler().at(_INDENT, across - top - 7)]
    return [group(items, turn(-90).then(shift(0, length)))] if sideways else list(items)


def _label(title: str, details: Sequence[str], room: float) -> Text:
    """Shortens the title until the whole label fits."""
    title = " ".join(title.split())
    while True:
        label = Text(" · ".join([isolated(title), *details]), _LABEL)
        if label.width() <= room or len(title) <= 1:
            return label
        title = title[: len(title) * 9 // 10 - 1].rstrip() + "…"


@lru_cache(maxsize=1)
def _ruler() -> Frame:
    pen = Pen()
    items: list[Item] = []
    x = 0.0
    for unit, steps, major, name in ((mm, 50, 10, "50 mm"), (inch / 8, 16, 8, "2 in")):
        pen.move(x, 6).line(x + steps * unit, 6)
        for step in range(steps + 1):
            tick = 6 if step % major == 0 else 4 if step % (major // 2) == 0 else 2
            pen.move(x + step * unit, 6).line(x + step * unit, 6 - tick)
        items += Text(name, _LABEL).place(Box(x + steps * unit + 4, 0, 40, 7))
        x += steps * unit + 40
    items += Text("Wrong length? Print at actual size.", _LABEL).place(Box(x - 10, 0, 140, 7))
    return Frame(x + 130, 7, (Shape(pen.path(), None, BLACK, _HAIRLINE), *items))
