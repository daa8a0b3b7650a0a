"""Exact chances by pool size."""

from collections.abc import Callable
from fractions import Fraction
from math import ceil, cos, sin, tau

from printkit import Context
from printkit.page import (
    Block,
    Box,
    Column,
    Item,
    Panel,
    Piece,
    Row,
    Text,
    ellipse,
    group,
    line,
    polygon,
    rect,
    tint,
)
from printkit.rules.otome_row import Data
from printkit.rules.otome_row import numbers as n
from printkit.rules.otome_row.odds import pool_odds

from .ornaments import heading, taped
from .pages import masthead, page
from .portraits import face
from .theme import BODY, CENTRED, THEME, prose

_MOST_DICE = 10
_MAIN_NEEDS, _SIDE_NEEDS = 8, 4
_POOL_WIDTH = 34
_FIGURE = BODY.but(align="centre")
_Gauge = Callable[[Fraction], Block]


def odds(context: Context[Data]) -> Piece:
    easier = _scrap(n.TWO_SKILL_THRESHOLD, "Two skills fit.")
    harder = _scrap(n.THRESHOLD + 1, "The GM makes it harder.")
    advice = "Chances in per cent, calculated exactly and then rounded."
    body = Column(
        masthead("The odds", "Know when to swing,\nand when to spend Fate.", 180),
        heading(f"Succeed on {n.THRESHOLD}+", aside=advice),
        Panel(_dials().grow(), in_front=_advice),
        Row(easier, harder, gap=30).pad(6, 2, 2, 0),
        gap=8,
    )
    stock = context.paper.page
    return Piece("Odds", stock, page(stock, body), theme=THEME)


def percent(chance: Fraction) -> str:
    """To one decimal, and never rounded to a certainty or an impossibility."""
    if not chance:
        return "–"
    tenths = int(chance * 1000 + Fraction(1, 2))
    return "<0.1" if tenths == 0 else ">99.9" if tenths == 1000 else f"{tenths / 10:.1f}"


def _titles(most_needed: int, size: float) -> Block:
    style = CENTRED.but(size=size)
    needs = (Text(f"Need {need}", style) for need in range(1, most_needed + 1))
    botch = Text("Botch", style.but(colour="accent"))
    return Row(Text("Dice", style).wide(_POOL_WIDTH), botch, *needs)


def _figure(chance: Fraction) -> Block:
    return Text(percent(chance), _FIGURE.but(bold=chance >= Fraction(1, 2)), valign="middle")


def _row(dice: int, threshold: int, most_needed: int, pool: Block, gauge: _Gauge) -> Block:
    """A pool cannot give more successes than it has dice, so those places stay empty."""
    chances = pool_odds(dice, threshold)
    botch = Text(percent(chances.botch), _FIGURE.but(colour="accent", bold=True), valign="middle")
    needs = range(1, most_needed + 1)
    gauges = (gauge(chances.at_least(need)) if need <= dice else Block() for need in needs)
    return Row(pool.wide(_POOL_WIDTH), botch, *gauges)


def _dials() -> Block:
    rows = (
        _row(dice, n.THRESHOLD, _MAIN_NEEDS, _die(dice), _dial).grow()
        for dice in range(1, _MOST_DICE + 1)
    )
    return Column(_titles(_MAIN_NEEDS, 11).pad(0, 0, 3, 0), *rows)


def _die(dice: int) -> Block:
    def outline(box: Box) -> list[Item]:
        x, y = box.centre
        corners = ((0, -15), (15, -3), (15, 4), (0, 15), (-15, 4), (-15, -3))
        return [polygon([(x + dx, y + dy) for dx, dy in corners], "ink")]

    return Panel(Text(str(dice), CENTRED.but(colour="paper"), valign="middle"), behind=outline)


def _dial(chance: Fraction) -> Block:
    def ring(box: Box) -> list[Item]:
        (x, y), radius = box.centre, box.height / 2 - 3.8
        steps = ceil(chance * 48)
        angles = (tau * float(chance) * step / steps for step in range(steps + 1))
        arc = [(x + radius * sin(angle), y - radius * cos(angle)) for angle in angles]
        track = ellipse(box.within(2 * radius, 2 * radius), None, "rule", 0.3)
        # Low ink would thin only the long arcs, which would misrepresent the odds.
        return [track, group([line(arc, "spray", 3.4)], low_ink="keep")]

    return Panel(_figure(chance), behind=ring)


def _advice(table: Box) -> list[Item]:
    """One of the gang explains the page, from the corner that small pools leave empty."""

    def bubble(box: Box) -> list[Item]:
        tail = [(box.right, box.y + 56), (box.right + 16, box.y + 70), (box.right, box.y + 68)]
        corners = [(box.right, box.bottom), (box.x + 3, box.bottom - 2), (box.x, box.y + 2)]
        return [polygon([(box.right, box.y), *tail, *corners], "paper", "ink", 1.4)]

    example = percent(pool_odds(5).at_least(2))
    words = prose(
        f"**Find your dice, then the successes you need.** Five dice make two successes {example}% "
        "of the time. A botch counts as failing. A stunt adds one success."
    )
    speech = Panel(words, padding=(8, 10), behind=bubble).align("left", "top")
    girl = face("buns").sized(104, 118)
    return Row(speech, girl, gap=10, valign="top").place(table.within(292, 120, 1, 0).moved(0, 24))


def _bar(chance: Fraction) -> Block:
    def paint(box: Box) -> list[Item]:
        track = box.inset(2, 3)
        bar = rect(track._replace(width=track.width * float(chance)), tint("spray", 0.3))
        return [group([bar], low_ink="keep"), rect(track, None, "rule", 0.3)]

    return Panel(_figure(chance), behind=paint)


def _scrap(threshold: int, when: str) -> Block:
    def pool(dice: int) -> Block:
        return Text(str(dice), CENTRED.but(size=11), valign="middle")

    rows = (
        _row(dice, threshold, _SIDE_NEEDS, pool(dice), _bar).tall(17)
        for dice in range(1, _MOST_DICE + 1)
    )
    title = heading(f"On {threshold}+", aside=when).pad(0, 0, 5, 4)
    return taped(Column(title, _titles(_SIDE_NEEDS, 8.5).pad(0, 0, 2, 0), *rows), 7)
