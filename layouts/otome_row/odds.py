"""Exact chances by pool size."""

from fractions import Fraction

from printkit.game import Context
from printkit.page import Block, Box, Column, Item, Panel, Piece, Row, Rule, Text, group, rect, tint
from printkit.rules.otome_row import numbers as n
from printkit.rules.otome_row.odds import pool_odds
from printkit.rules.otome_row.words import Data

from . import summary
from .look import BODY, CENTRED, LABEL, THEME, heading, masthead, page, prose, taped

_MOST_DICE = 10
_MAIN_NEEDS, _SIDE_NEEDS = 8, 4
_FIGURE = BODY.but(align="centre")


def odds(context: Context[Data]) -> Piece:
    advice = "Find your pool, then the successes you need. Figures are per cent."
    easier = _section(n.TWO_SKILL_THRESHOLD, "Two skills fit.", _SIDE_NEEDS)
    harder = _section(n.THRESHOLD + 1, "The GM makes it harder.", _SIDE_NEEDS)
    reading = (
        "**Reading it.** A roll that botches counts as a failure here, whatever successes it has. "
        "A stunt’s free success is worth about one column. Figures are calculated exactly, "
        "then rounded."
    )
    body = Column(
        masthead("The odds", "Know when to swing,\nand when to spend Fate."),
        _section(n.THRESHOLD, advice, _MAIN_NEEDS).grow(3),
        Row(easier, harder, gap=22).grow(),
        taped(Row(prose(summary.POOL), prose(reading).grow(1.5), gap=14), 8).pad(2, 2, 2, 0),
        gap=12,
    )
    stock = context.paper.page
    return Piece("Odds", stock, page(stock, body), theme=THEME)


def percent(chance: Fraction) -> str:
    """To one decimal, and never rounded to a certainty or an impossibility."""
    if not chance:
        return "–"
    tenths = int(chance * 1000 + Fraction(1, 2))
    return "<0.1" if tenths == 0 else ">99.9" if tenths == 1000 else f"{tenths / 10:.1f}"


def _section(threshold: int, advice: str, most_needed: int) -> Block:
    needs = range(1, most_needed + 1)
    titles = Row(
        Text("Dice", LABEL.but(align="centre"), valign="middle").wide(30),
        *(Text(f"Need {need}", CENTRED.but(size=10)) for need in needs),
        Text("Botch", CENTRED.but(size=10, colour="accent")),
        gap=3,
    )
    rows: list[Block] = []
    for dice in range(1, _MOST_DICE + 1):
        chances = pool_odds(dice, threshold)
        pool = Text(str(dice), CENTRED.but(size=13), valign="middle").wide(30)
        botch = Text(
            percent(chances.botch), _FIGURE.but(colour="accent", bold=True), valign="middle"
        )
        row = Row(pool, *(_bar(chances.at_least(need)) for need in needs), botch, gap=3)
        rows += [row.pad(1.5, 0).grow(), Rule("rule", 0.4)]
    title = heading(f"Succeed on {threshold}+", aside=advice)
    return Column(title.pad(0, 0, 7, 0), titles.pad(0, 0, 2, 0), Rule("ink", 1.6), *rows)


def _bar(chance: Fraction) -> Block:
    def bar(box: Box) -> list[Item]:
        length = box.width * float(chance)
        wash = rect(box._replace(width=length), tint("accent", 0.2))
        # As an outline it would run through the figure.
        return [group([wash], low_ink="omit")] if length > 0.5 else []

    figure = Text(percent(chance), _FIGURE.but(bold=chance >= Fraction(1, 2)), valign="middle")
    return Panel(figure, behind=bar)
