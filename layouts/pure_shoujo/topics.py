"""Each rule as a diagram, a table or numbered steps, for the rules page and the cards."""

from collections.abc import Sequence

from printkit import furniture
from printkit.page import Art, Block, Column, Panel, Row, Style, Text
from printkit.rules.pure_shoujo.goals import GOALS
from printkit.rules.pure_shoujo.house import House

from . import wording
from .pages import prose, step_number
from .theme import HEADING, PROMPT, drawing

TEXT = PROMPT.but(size=10, leading=1.15)
_KEY = TEXT.but(bold=True, colour="accent")
_CELL = (1.9, 3)
_CENTRED = TEXT.but(align="centre")


def dice(size: float) -> Block:
    plus = Text("+", HEADING.but(size=size * 0.55), valign="middle").hug()
    d6, d12 = (Art(drawing(die)).sized(size * k) for die, k in (("d6", 0.86), ("d12", 1)))
    return Row(d6, plus, d12, gap=size / 12).hug()


def target(style: Style) -> Block:
    """What the dice must come under."""
    words = Text("Virtue\n+ modifiers", style.but(bold=True, align="centre"), valign="middle")
    return Panel(
        words.hug(), padding=(3, style.size / 2), stroke="accent", stroke_width=1, radius=7
    )


def roll_across(house: House) -> Block:
    """The roll from left to right, with a caption under each stage."""
    large = HEADING.but(size=17, align="centre")

    def stage(picture: Block, caption: str) -> Block:
        return Column(Row(picture, align="centre").tall(40), prose(caption, _CENTRED), gap=2).hug()

    return Row(
        stage(dice(40), "**d6 + d12**"),
        stage(Text("under", large, valign="middle").hug(), wording.equal_roll(house)),
        target(TEXT.but(size=11)).tall(40),
        Art(drawing("arrow"), "accent").sized(16, 40),
        stage(Text("Success!", large, valign="middle").hug(), "Its **degree** is the gap."),
        gap=6,
        align="centre",
        valign="top",
    )


def roll_down(house: House) -> Block:
    """The roll from top to bottom, for a card."""
    under = Text("under", HEADING.but(size=14), valign="middle").hug()
    return Column(
        Row(dice(34), align="centre"),
        Row(under, target(TEXT), gap=6, align="centre"),
        prose(f"{wording.WHEN} {wording.equal_roll(house)}", _CENTRED).pad(2, 0, 0),
        prose(f"The gap is your **degree** of success.\n{wording.RESISTING}", _CENTRED),
        gap=3,
    )


def chances(house: House) -> Block:
    odds = wording.chances(house)
    return furniture.table(
        [["Chance", *(f"{chance:.0%}" for chance in odds.values())]],
        [_KEY, *[_CENTRED] * len(odds)],
        ["fit", *[1] * len(odds)],
        header=["Under", *map(str, odds)],
        header_style=_KEY,
        stripe="tint",
        padding=_CELL,
        gap=1,
    )


def keyed(rows: wording.Rows) -> Block:
    """A word to look up, and what it means."""
    cells = [(key, prose(words, TEXT)) for key, words in rows]
    return furniture.table(cells, (_KEY, TEXT), ("fit", 1), stripe="tint", padding=_CELL, gap=8)


def _numbers(title: str, rows: wording.Rows) -> Block:
    return furniture.table(
        rows,
        (TEXT, _KEY.but(align="right")),
        (1, "fit"),
        header=(title, "") if title else (),
        header_style=_KEY,
        stripe="tint",
        padding=_CELL,
        gap=2,
    )


def difficulties(house: House) -> Block:
    return _numbers("Unopposed", wording.difficulties(house))


def conditions(house: House) -> Block:
    return _numbers("Any roll", wording.conditions(house))


def bonds(house: House) -> Block:
    return _numbers("Relationship", wording.bonds(house))


def goals() -> Block:
    rows = [(goal.rank, prose(goal.brief, TEXT)) for goal in GOALS]
    styles = (_KEY.but(align="centre"), TEXT)
    return furniture.table(rows, styles, ("fit", 1), stripe="tint", padding=(1, 3), gap=5)


def steps(items: Sequence[str]) -> Block:
    rows = (
        Row(step_number(number, 14), prose(item, TEXT).pad(1, 0, 0), gap=4, valign="top")
        for number, item in enumerate(items, 1)
    )
    return Column(*rows, gap=4)
