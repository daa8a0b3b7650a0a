"""The lace, cogs and boxes that every Soulgem page is made of."""

from collections.abc import Sequence

from printkit import furniture
from printkit.furniture import bullets
from printkit.page import (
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
    Style,
    Text,
    place_art,
    rect,
    tint,
)
from printkit.rules.soulgem.house import House

from .theme import ANSWER, ASIDE, HEADING, LABEL, SUBHEADING, picture, prose
from .wording import Topic, house_rules

_CORNER = 5.0


def lace(depth: float = 14) -> Block:
    """A hem of whole scallops across its box."""

    def paint(box: Box) -> list[Item]:
        scallops = round(box.width / depth * 0.94)
        first = box._replace(width=box.width / scallops)
        return [
            place_art(picture("lace"), first.moved(n * first.width, 0), fit="stretch")
            for n in range(scallops)
        ]

    return Draw(paint).tall(depth)


def cog(number: int, size: float = 21) -> Block:
    numeral = LABEL.but(size=size * 0.46, colour="ink", align="centre", tracking=0)
    return Layers(Art(picture("cog")), Text(str(number), numeral, valign="middle")).sized(size)


def heading(title: str, aside: str = "") -> Block:
    """A section's title, with a brass line that runs on to any words at the right."""
    words = prose(aside, ASIDE).align("right").hug() if aside else None
    return Row(prose(title, HEADING).hug(), Rule("second", 0.6), words, gap=7).keep_with_next()


def plate(child: Block, fill: str | None = None, padding: tuple[float, ...] = (8, 10)) -> Block:
    """A box with scooped corners, like a label on a jar."""

    def paint(box: Box) -> list[Item]:
        x, y, right, bottom, c = box.x, box.y, box.right, box.bottom, _CORNER
        k = c * 0.55
        pen = Pen().move(x + c, y).line(right - c, y)
        pen.curve(right - c, y + k, right - k, y + c, right, y + c).line(right, bottom - c)
        pen.curve(right - k, bottom - c, right - c, bottom - k, right - c, bottom)
        pen.line(x + c, bottom).curve(x + c, bottom - k, x + k, bottom - c, x, bottom - c)
        pen.line(x, y + c).curve(x + k, y + c, x + c, y + k, x + c, y)
        return [Shape(pen.close().path(), fill, "second", 0.7)]

    return Panel(child, padding=padding, behind=paint)


def number_box(key: str, label: str, width: float = 36, height: float = 29) -> Block:
    def paint(box: Box) -> list[Item]:
        return [rect(box, "paper", "accent", 0.8, radius=4)]

    return Panel(Blank(key, label, style=NUMERALS), behind=paint).sized(width, height)


def labelled(label: str, key: str, tooltip: str = "") -> Block:
    """One writing line with a small label at its start."""
    words = Text(label, LABEL, valign="bottom").hug()
    return Row(words, Lines(key, tooltip or label, style=ANSWER), gap=4)


def summary(topic: Topic, style: Style) -> Block:
    """A topic's title and rule."""
    return Column(prose(topic.marked, SUBHEADING), prose(topic.text, style), gap=2)


def notes(lines: int = 2) -> Block:
    return Column(heading("Notes"), Lines("notes", "Notes", lines, style=ANSWER).grow())


def house_box(house: House, style: Style) -> Block:
    title = Text("House rules", SUBHEADING)
    return plate(furniture.house_rules(house_rules(house), title, style.but(leading=1.05)), "tint")


def listed(points: Sequence[Content], style: Style) -> Block:
    return bullets(points, style.but(leading=1.05))


def pictured(topic: Topic, style: Style, colour: str) -> Block:
    """A rule on a tinted strip, led by its icon."""
    icon = Art(picture(topic.icon), colour, low_ink="keep").sized(22)
    words = prose(topic._replace(icon="").run_in, style).align("left")
    return Panel(Row(icon, words, gap=7), padding=(3, 5), fill=tint(colour, 0.09), radius=4)
