"""The court's furniture: lattice frames, seals, headings and boxes for numbers."""

from printkit.page import (
    LEAST_PITCH,
    NUMERALS,
    Art,
    Blank,
    Block,
    Box,
    Column,
    Content,
    Draw,
    Item,
    Layers,
    Lines,
    Panel,
    Pen,
    Row,
    Rule,
    Shape,
    Space,
    Style,
    Text,
    mm,
    place_art,
    polygon,
    rect,
)

from .theme import (
    CINNABAR,
    ENTRY,
    FIGURE,
    GOLD,
    HEADING,
    JADE,
    LABEL,
    PROMPT,
    WASH,
    drawing,
    rule_text,
)

NUMBER_BOX = (12 * mm, 10 * mm)
# In the corner's drawing, 40 units wide, its two rails lie this far in.
_RAILS, _CORNER_UNITS, _CORNER_STROKE = (1.0, 5.5), 40, 1.1


def lattice_frame(box: Box, corner: float = 26) -> list[Item]:
    """Two rails round `box`, knotted at each corner."""
    unit, pen = corner / _CORNER_UNITS, Pen()
    for rail in _RAILS:
        edge = box.inset(rail * unit)
        for y in (edge.y, edge.bottom):
            pen.move(box.x + corner, y).line(box.right - corner, y)
        for x in (edge.x, edge.right):
            pen.move(x, box.y + corner).line(x, box.bottom - corner)
    knots = (
        place_art(
            drawing("corner"), box.within(corner, corner, x, y), JADE, flip_x=x > 0, flip_y=y > 0
        )
        for x in (0, 1)
        for y in (0, 1)
    )
    return [Shape(pen.path(), None, JADE, _CORNER_STROKE * unit), *knots]


def lattice_band(size: float) -> Block:
    """A strip of interlocking rings along its box's longer side."""

    def paint(box: Box) -> list[Item]:
        level = box.width >= box.height
        rings = max(1, int(max(box.width, box.height) / size))
        shares = [i / max(1, rings - 1) for i in range(rings)]
        strip = box.within(rings * size, size) if level else box.within(size, rings * size)
        return [place_art(drawing("lattice"), strip.within(size, size, s, s)) for s in shares]

    return Draw(paint)


def plaque(child: Block, *padding: float, fill: str = WASH, stroke: str = JADE) -> Block:
    """A panel with stepped corners."""

    def paint(box: Box) -> list[Item]:
        step, left, top, right, bottom = 3.0, box.x, box.y, box.right, box.bottom
        side = [(step, top), (step, top + step), (0, top + step)]
        side += [(0, bottom - step), (step, bottom - step), (step, bottom)]
        outline = [(left + x, y) for x, y in side] + [(right - x, y) for x, y in reversed(side)]
        return [polygon(outline, fill, stroke, 0.6)]

    return Panel(child, padding=padding, behind=paint)


def seal(mark: object, size: float = 15) -> Block:
    """A step's number, stamped in cinnabar."""

    def paint(box: Box) -> list[Item]:
        return [rect(box, CINNABAR, radius=size * 0.16)]

    figure = Text(str(mark), FIGURE.but(size=size * 0.78, colour="paper"), valign="middle")
    return Layers(Draw(paint), figure).sized(size)


def icon(name: str, size: float = 15, colour: str = CINNABAR) -> Block:
    return Art(drawing(name), colour).sized(size)


def cloud(height: float, flip: bool = False) -> Block:
    return Art(drawing("cloud"), flip_x=flip).sized(height * 2.4, height)


def signboard(mark: Block, title: str) -> Block:
    return Row(mark, Text(title, HEADING.but(size=12.5), valign="middle").hug(), gap=5)


def heading(mark: Block | None, title: str, hint: Content = "", end: Block | None = None) -> Block:
    """A mark and a title, then a hint and a gold rule that runs out to `end`."""
    words = rule_text(hint) if isinstance(hint, str) else hint
    return Row(
        mark,
        Text(title, HEADING, valign="middle").hug(),
        Text(words, PROMPT, valign="middle", max_lines=1).hug() if hint else None,
        Rule(GOLD, 0.6),
        end,
        gap=5,
    )


def divider(height: float = 12) -> Block:
    """Two clouds and a star on a gold rule."""
    star = icon("star", height * 0.8)
    return Row(Rule(GOLD), cloud(height, flip=True), star, cloud(height), Rule(GOLD), gap=4)


def label(text: str, centred: bool = False) -> Block:
    return Text(text, LABEL.but(align="centre") if centred else LABEL, valign="bottom")


def number_box(key: str, tooltip: str, total: bool = False, provisional: bool = False) -> Block:
    """A white box for a number; a total's is outlined in cinnabar."""
    stroke, width = (CINNABAR, 1.4) if total else (JADE, 0.7)
    field = Blank(key, tooltip, provisional=provisional)
    box = Panel(field, fill="paper", stroke=stroke, stroke_width=width, radius=2)
    return box.sized(*NUMBER_BOX)


def labelled_line(key: str, name: str, style: Style = ENTRY) -> Block:
    return Row(label(name).hug().pad(0, 0, 2), Lines(key, name, style=style), gap=4)


def question(
    key: str,
    name: str,
    hint: str = "",
    *,
    style: Style = ENTRY,
    tip: str = "",
    label_width: float = 78,
) -> Block:
    """A label beside a writing line; with a hint under the label, beside two."""
    first = label(name).pad(0, 0, 2).tall(LEAST_PITCH)
    asked = Column(first, Text(hint, PROMPT.but(size=9)) if hint else None).wide(label_width)
    tooltip = f"{tip}: {name.lower()}" if tip else name
    return Row(asked, Lines(key, tooltip, 2 if hint else 1, style=style))


def points_cell(key: str, tooltip: str) -> Block:
    """A small box for a number, one writing line tall, to end a row of a table."""
    field = Blank(key, tooltip, style=NUMERALS.but(size=12))
    return Panel(field, stroke="rule", radius=2).pad(2.5, 0, 0)


def term(value: Block, caption: str) -> Block:
    """One term of a sum, over its caption."""
    words = Text(caption, LABEL.but(align="centre", tracking=0.02))
    return Column(value, words.hug(), gap=1.5, align="centre").hug()


def figure(text: object) -> Block:
    """A printed number, as tall as a box beside it."""
    return Text(str(text), FIGURE, valign="middle").hug().tall(NUMBER_BOX[1])


def sign(operator: str) -> Block:
    return Column(figure(operator), Space()).hug()
