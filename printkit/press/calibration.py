"""A leaf from which a person reads how far their printer misplaces backs.

Side 1 has lines through the centre, which no flip moves. Side 2 has a bar for each offset, drawn
that far right of the centre or below it. The bar that a line shows through is where the centre of
the front really is, so its label is how far the backs must move, sign and all.
"""

from printkit.limits import MEASURED_BACK_OFFSET
from printkit.page import (
    SANS,
    Block,
    Box,
    Column,
    Draw,
    Item,
    Panel,
    Pen,
    Piece,
    Row,
    Shape,
    Space,
    Style,
    Text,
    Theme,
    ellipse,
    line,
    markup,
    mm,
    rect,
)
from printkit.page.geometry import inch
from printkit.press.stock import Paper

OFFSETS = [step / 2 for step in range(-2 * MEASURED_BACK_OFFSET, 2 * MEASURED_BACK_OFFSET + 1)]
ROW_PITCH, COLUMN_PITCH = 4 * mm, 8.6 * mm
# From the centre up to the middle row of X's bars, and to the dot that tells the flip.
X_SCALE_RISE, DOT_RISE = 64 * mm, 120 * mm

_LINE, _BAR = 0.5 * mm, 3 * mm
_MARGIN = 14 * mm
_THEME = Theme({"ink": "#000000", "accent": "#17538a", "tint": "#e9f1f8", "rule": "#7d8794"})
_BODY = Style(SANS, 10.5, leading=1.3)
_HEADING = Style(SANS, 14, "accent", bold=True)
_TITLE = _HEADING.but(size=28, leading=1.05)
_COMMAND = _BODY.but(bold=True, tracking=0.05)
_NUMBER = Style(SANS, 9, leading=1)


def calibration_leaf(paper: Paper) -> Piece:
    page = paper.sheet.box
    front, back = (Draw(side).frame(page.width, page.height) for side in (_front, _back))
    return Piece("Calibration", paper.sheet, front, back, _THEME)


def _signed(offset: float) -> str:
    return f"{offset:+g}".replace("-", "−") if offset else "0"


def _words(text: str) -> Block:
    return Text(markup(text), _BODY)


def _step(heading: str, *rest: str | Block) -> Block:
    blocks = (_words(part) if isinstance(part, str) else part for part in rest)
    return Column(Text(heading, _HEADING), *blocks, gap=2.2 * mm)


def _heading(side: str, title: str, words: str) -> Block:
    kicker = Text(side, _NUMBER.but(bold=True, tracking=0.15, upper=True))
    return Column(kicker, Text(title, _TITLE), _words(words), gap=3 * mm)


def _in_corners(page: Box, *blocks: Block) -> list[Item]:
    """Places blocks in the corners, where text cannot show through a scale on either flip."""
    (x, y), width = page.centre, page.width / 2 - _MARGIN - 24 * mm
    lefts, tops = (_MARGIN, x + 24 * mm), (y - 124 * mm, y + 26 * mm)
    boxes = (Box(left, top, width, 98 * mm) for top in tops for left in lefts)
    return [item for block, box in zip(blocks, boxes, strict=True) for item in block.place(box)]


def _front(page: Box) -> list[Item]:
    why = (
        "Most printers put the back of a sheet a little off its front. This leaf measures by how "
        "much, so that printkit can make up for it."
    )
    printing = _step(
        "1. Print both sides",
        "Use thin paper, with the tray and the double-sided setting that you will use for cards.",
        "Choose **actual size** or **100%**. “Fit to page” shrinks every card.",
    )
    size = _step(
        "2. Check the size",
        "Lay a ruler on a scale. If the length is wrong, your cards will be too: mend the "
        "setting and print again.",
        Space(2 * mm),
        _words("Exactly **60 mm**"),
        _ruler(10 * mm, 10, 6),
        _words("Exactly **2 inches**"),
        _ruler(inch, 8, 2),
    )
    turn = _step("3. Turn over", "Read the rest from side 2. These two lines will show through.")
    x, y = page.centre
    return [
        line([(x, y - DOT_RISE), (x, y + DOT_RISE - 12 * mm)], "ink", _LINE),
        line([(_MARGIN / 2, y), (page.width - _MARGIN / 2, y)], "ink", _LINE),
        ellipse(page.within(5 * mm, 5 * mm).moved(0, -DOT_RISE), "ink"),
        *_in_corners(
            page, _heading("Side 1", "Line up your backs", why), _low(printing), size, turn
        ),
    ]


def _low(block: Block) -> Block:
    """Moves a block down to line up with the text under the title."""
    return Column(Space(29 * mm), block)


def _ruler(unit: float, parts: int, units: int) -> Block:
    def paint(box: Box) -> list[Item]:
        pen = Pen().move(box.x, box.y).line(box.x + units * unit, box.y)
        for step in range(units * parts + 1):
            tick = 5 if step % parts == 0 else 3.5 if step % (parts // 2) == 0 else 2
            x = box.x + step * unit / parts
            pen.move(x, box.y).line(x, box.y + tick * mm)
        return [Shape(pen.path(), None, "ink", 0.5, cap="square")]

    return Draw(paint).tall(9 * mm)


def _back(page: Box) -> list[Item]:
    how = "Hold the leaf to a window or a lamp, with **these words upright**."
    example = Row(
        Draw(_example).sized(22 * mm, 15 * mm),
        Text(markup("**An example.** The grey line meets the middle bar: read **−1.5**."), _BODY),
        gap=3 * mm,
    )
    heading = Column(
        _heading("Side 2", "Face this side to you", how),
        Panel(example, padding=2.5 * mm, fill="tint", radius=1.5 * mm),
        gap=8 * mm,
    )
    find = "In the {} scale, find the black bar that lies **exactly on the {} line**. Copy its "
    find += "number, with its sign."
    read_x = _step("4. Read X", find.format("tall", "upright"), _answer("X ="))
    read_y = Column(
        _step("5. Read Y", find.format("wide", "level"), _answer("Y =")),
        _step("6. Find the dot", "It shows through one of the two rings, which names your flip."),
        gap=7 * mm,
    )
    command = Text("printkit calibrate\n--save -1.5,2 --flip long", _COMMAND)
    save = _step(
        "7. Save all three",
        "If X were −1.5 and Y were +2, with the dot in the top ring, you would type on one line:",
        Panel(command, padding=2.5 * mm, fill="tint", radius=1.5 * mm),
        "Every back then moves by that many millimetres. This leaf never moves, so its numbers "
        "replace any that you saved before.",
    )
    return [
        *_in_corners(page, heading, _low(read_x), read_y, save),
        *_x_scale(page),
        *_y_scale(page),
        *_ring(page, -DOT_RISE, "--flip long"),
        *_ring(page, DOT_RISE, "--flip short"),
    ]


def _example(box: Box) -> list[Item]:
    middle = box.within(box.width, ROW_PITCH)
    x = box.right - 4 * mm
    items: list[Item] = [line([(x, box.y), (x, box.bottom)], "rule", _LINE)]
    for step in (-1, 0, 1):
        items += _x_row(middle.moved(0, step * ROW_PITCH), x + step * mm / 2, step / 2 - 1.5)
    return items


def _x_row(row: Box, x: float, offset: float) -> list[Item]:
    label, y = row.within(9 * mm, ROW_PITCH, 0), row.centre[1]
    style = _NUMBER.but(align="right", bold=offset.is_integer())
    return [
        *Text(_signed(offset), style, valign="middle").place(label),
        line([(label.right + mm, y), (x - 1.5 * mm, y)], "rule", 0.3),
        rect(Box(x - _LINE / 2, y - _BAR / 2, _LINE, _BAR), "ink"),
    ]


def _answer(label: str) -> Block:
    box = Panel(Block(), stroke="accent", stroke_width=1, radius=1.5 * mm).sized(24 * mm, 11 * mm)
    return Row(Text(label, _HEADING, valign="middle").hug(), box, Block(), gap=2.5 * mm)


def _x_scale(page: Box) -> list[Item]:
    middle = page.within(36 * mm, ROW_PITCH).moved(0, -X_SCALE_RISE)
    around = middle.inset(-OFFSETS[-1] * 2 * ROW_PITCH - 2 * mm, -2 * mm)
    items = _frame(around, "X")
    for offset in OFFSETS:
        row = middle.moved(0, offset * 2 * ROW_PITCH)
        items += _x_row(row, page.centre[0] + offset * mm, offset)
    return items


def _y_scale(page: Box) -> list[Item]:
    middle = page.within(COLUMN_PITCH, 26 * mm).moved(0, -2 * mm)
    around = middle.inset(-2 * mm, -OFFSETS[-1] * 2 * COLUMN_PITCH - 2 * mm)
    items = _frame(around, "Y")
    for offset in OFFSETS:
        column = middle.moved(offset * 2 * COLUMN_PITCH, 0)
        bar = column.within(2 * _BAR, _LINE).moved(0, (2 + offset) * mm)
        label, x = column.within(COLUMN_PITCH, 4 * mm, down=0), column.centre[0]
        style = _NUMBER.but(align="centre", bold=offset.is_integer())
        items += Text(_signed(offset), style, valign="middle").place(label)
        items += line([(x, label.bottom + mm), (x, bar.y - mm)], "rule", 0.3), rect(bar, "ink")
    return items


def _frame(box: Box, letter: str) -> list[Item]:
    """A scale's border, with its letter in the corner that the bars leave empty."""
    corner = box.inset(2 * mm).within(8 * mm, 8 * mm, *((1, 0) if letter == "X" else (0, 1)))
    style = _HEADING.but(colour="paper", align="centre", leading=1)
    return [
        rect(box, None, "accent", 1, radius=2.5 * mm),
        ellipse(corner, "accent"),
        *Text(letter, style, valign="middle").place(corner),
    ]


def _ring(page: Box, down: float, label: str) -> list[Item]:
    ring = page.within(15 * mm, 15 * mm).moved(0, down)
    words = Text(label, _COMMAND, valign="middle")
    beside = Box(ring.right + 2 * mm, ring.y, 30 * mm, ring.height)
    return [ellipse(ring, None, "accent", 1), *words.place(beside)]
