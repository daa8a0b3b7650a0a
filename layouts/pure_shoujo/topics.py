"""Each rule as a diagram, a table or numbered steps, for the rules page and the cards."""

from collections.abc import Sequence

from printkit import furniture
from printkit.page import Art, Block, Column, Panel, Row, Style, Text
from printkit.rules.pure_shoujo.goals import GOALS
from printkit.rules.pure_shoujo.house import House

from . import wording
from .pages import prose, step_number, tiles
from .theme import HEADING, PROMPT, drawing

TEXT = PROMPT.but(size=9.5, leading=1.15)
_KEY = TEXT.but(bold=True, colour="accent")
_CELL = (2, 4)
_CENTRED = TEXT.but(align="centre")
_NAME = _CENTRED.but(size=8.5)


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
        words = prose(caption, _CENTRED)
        column = Column(Row(picture, align="centre").tall(36), words, gap=2)
        return column.wide(max(picture.width(), words.width()) + 1)

    return Row(
        stage(dice(36), "**d6 + d12**"),
        stage(Text("under", large, valign="middle").hug(), wording.equal_roll(house)),
        target(TEXT.but(size=11)).tall(36).hug(),
        Art(drawing("arrow"), "accent").sized(16, 36),
        stage(Text("Success!", large, valign="middle").hug(), "Its **degree** is the gap."),
        gap=9,
        align="centre",
        valign="top",
    )


def roll_down(house: House) -> Block:
    """The roll with its rules below it, for a card."""
    under = Text("under", HEADING.but(size=12), valign="middle").hug()
    lines = (
        f"{wording.WHEN} {wording.equal_roll(house)}",
        "The gap is your **degree** of success.",
        wording.RESISTING,
    )
    return Column(
        Row(dice(25), under, target(_NAME).hug(), gap=5, align="centre"),
        prose("\n".join(lines), _CENTRED),
        gap=7,
    )


def chances(house: House, across: int) -> Block:
    """How often a roll succeeds, in rows of so many targets."""
    cells = [
        (Text(f"Under {target}", _KEY.but(align="centre")), Text(f"{chance:.0%} chance", _NAME))
        for target, chance in wording.chances(house).items()
    ]
    return Column(*(tiles(cells[n : n + across], 3) for n in range(0, len(cells), across)), gap=3)


def keyed(rows: wording.Rows) -> Block:
    """A word to look up, and what it means."""
    cells = [(key, prose(words, TEXT)) for key, words in rows]
    return furniture.table(cells, (_KEY, TEXT), ("fit", 1), stripe="tint", padding=_CELL, gap=8)


def modifiers(house: House) -> Block:
    """The difficulties in order, and then what any roll may add."""
    figure = _KEY.but(size=11, align="centre", leading=1)

    def run(rows: wording.Rows) -> Block:
        return tiles([(Text(name, _NAME), Text(value, figure)) for name, value in rows], 3).grow()

    ladder = wording.difficulties(house)
    unopposed = Column(Text("Unopposed", _KEY), run(ladder[:3]), run(ladder[3:]), gap=3)
    always = Column(Text("Any roll", _KEY), run(wording.conditions(house)), gap=3)
    return Column(unopposed.grow(2), always.grow(), gap=6)


def bonds(house: House) -> Block:
    rows = wording.bonds(house)
    styles = (TEXT, _KEY.but(align="right"))
    return furniture.table(rows, styles, (1, "fit"), stripe="tint", padding=_CELL, gap=2)


def goals() -> Block:
    """Each beside a little playing card."""

    def row(rank: str, brief: str) -> Block:
        figure = Text(rank, _KEY.but(size=8.5, align="centre"), valign="middle")
        card = Panel(figure, fill="tint", stroke="accent", stroke_width=0.6, radius=2)
        return Row(card.sized(12.5, 13), prose(brief, TEXT.but(leading=1.05)), gap=5)

    return Column(*(row(goal.rank, goal.brief) for goal in GOALS), gap=1.5, spread=True)


def steps(items: Sequence[str], *after: Block) -> Block:
    """Numbered steps, evenly spaced with any blocks that come `after`."""
    rows = (
        Row(step_number(number, 14), prose(item, TEXT).pad(1, 0, 0), gap=4, valign="top")
        for number, item in enumerate(items, 1)
    )
    return Column(*rows, *after, gap=4, spread=True)


def house_rules(house: House) -> Block:
    glint = Art(drawing("glint"), "accent").sized(7, 11)
    rows = (
        Row(glint, prose(rule, TEXT), gap=5, valign="top") for rule in wording.house_rules(house)
    )
    return Column(*rows, gap=4, spread=True)
