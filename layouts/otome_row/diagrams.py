"""Rules shown as dice, sums and tables."""

from printkit.furniture import table
from printkit.page import (
    Block,
    Box,
    Column,
    Draw,
    Item,
    Panel,
    Row,
    Rule,
    Style,
    Text,
    group,
    markup,
    polygon,
)
from printkit.rules.otome_row import numbers as n

from .ornaments import fate_cost
from .theme import BODY, CENTRED, DISPLAY, picture, prose
from .wording import RANGES, SKILL_DICE, SPENDS

_GOOD_ROLL, _BOTCH = (n.THRESHOLD, 1, 4, n.DIE), (1, 3, 8, 1)


def _die(face: int, size: float) -> Block:
    """Hot for a success, and black for a 1."""
    fill = "ink" if face == 1 else "spray" if face >= n.THRESHOLD else "paper"

    def paint(box: Box) -> list[Item]:
        corners = ((0.5, 0), (1, 0.38), (1, 0.68), (0.5, 1), (0, 0.68), (0, 0.38))
        points = [(box.x + x * box.width, box.y + y * box.height) for x, y in corners]
        die = polygon(points, fill, "ink", 1.4 if face >= n.THRESHOLD else 0.5)
        return [group([die, *numeral.place(box)], low_ink="keep")]

    style = CENTRED.but(size=size * 0.56, colour="paper" if face == 1 else "ink", tracking=0)
    numeral = Text(str(face), style, valign="middle")
    return Draw(paint).sized(size)


def roll(style: Style) -> Block:
    def line(faces: tuple[int, ...], meaning: str) -> Block:
        dice = Row(*(_die(face, 19) for face in faces), gap=1.5).hug()
        words = Text(markup(meaning), style.but(leading=1), valign="middle")
        return Row(dice, words, gap=7)

    return Column(
        Text(f"Roll stat + skill in d{n.DIE}s", DISPLAY.but(size=style.size * 1.1)),
        line(_GOOD_ROLL, f"Each **{n.THRESHOLD}+** is a success."),
        line(_BOTCH, "More 1s than successes: **botch!**"),
        gap=3,
    )


def skills(style: Style) -> Block:
    styles = style.but(bold=True), style
    return table(SKILL_DICE, styles, ("fit", 1), stripe="tint", padding=(1, 4), gap=7)


def spends(style: Style, narrow: bool) -> Block:
    tight, then = style.but(leading=1.05), "**\n" if narrow else ".** "
    rows = [(fate_cost(cost), markup(f"**{name}{then}{effect}")) for cost, name, effect in SPENDS]
    return table(rows, (tight, tight), ("fit", 1), stripe="tint", padding=(1, 3))


def formula(name: str, terms: str, style: Style) -> Block:
    title = Text(name, DISPLAY.but(size=style.size * 1.1, colour="accent"))
    return Panel(
        Column(title, prose(terms, style), gap=1, valign="middle"), padding=(3, 5), fill="tint"
    )


def _view(bracket: str) -> Block:
    return picture("faces/boss" if bracket == n.RANGES[0] else f"range-{bracket.lower()}")


def range_table(style: Style) -> Block:
    rows = [(_view(name).sized(30, 28), name, meaning) for name, meaning in RANGES.items()]
    styles = style, style.but(bold=True), style.but(leading=1)
    return table(rows, styles, ("fit", "fit", 1), rule="rule", padding=(1, 0))


def range_strip() -> Block:
    words = BODY.but(size=9, align="centre", leading=1.05)
    labels = (
        Column(Text(name, CENTRED.but(size=10)), Text(meaning, words), gap=1)
        for name, meaning in RANGES.items()
    )
    views = Row(*map(_view, RANGES), gap=6).tall(40)
    return Column(views, Rule("ink", 1.6), Row(*labels, gap=6).pad(4, 0, 0, 0), gap=-1)
