"""Playing cards, set out to show how a draw is read."""

from collections.abc import Sequence
from itertools import accumulate

from printkit.page import Block, Box, Column, Draw, Item, Panel, Row, Style, Text, polygon, rect
from printkit.rules.jade_princess import numbers as n

from .ornaments import icon
from .theme import CINNABAR, FIGURE, GOLD, JADE, LABEL, WASH, rule_text

_VALUES = {str(pips): pips for pips in range(2, 11)}
_VALUES |= dict.fromkeys("JQK", n.COURT_CARD) | {"A": n.ACE}
EVERY_RANK, SOME_RANKS = tuple(_VALUES), ("2", "6", "8", "K", "A")
_CARD = (19, 26)


def card(rank: str, won: bool = True) -> Block:
    """A playing card; one that has lost is drawn paler."""
    face = Column(
        Text(rank, FIGURE.but(size=12.5, colour=CINNABAR if won else "muted")),
        icon("star", 7, GOLD if won else "rule"),
        align="centre",
        valign="middle",
    )
    outline = JADE if won else "rule"
    return Panel(face, fill="paper", stroke=outline, stroke_width=0.9, radius=2.5).sized(*_CARD)


def no_card() -> Block:
    return Draw(lambda box: [rect(box, None, "rule", 0.8, radius=2.5, dash=(2, 2))]).sized(*_CARD)


def the_draw(ranks: Sequence[str], style: Style) -> Block:
    """Each card, over what it does as Grease and as Luck."""
    centred = style.but(align="centre")

    def band(mark: str, *cells: Block, fill: str | None = None) -> Block:
        key = icon(mark, 14, JADE) if mark else Block().wide(14)
        return Panel(Row(key, *cells, gap=1), padding=(3, 2), fill=fill, radius=2)

    def luck(value: int) -> Block:
        words = {2: "dire", n.MIDDLING_CARD: "so-so"}.get(value, "bad")
        good = value > n.MIDDLING_CARD
        return Text(rule_text(f"as {value - n.LUCK_PENALTY}" if good else words), centred)

    grease = Row(
        Text("a catch", style).hug(), Draw(_swell), Text("a triumph", style).hug(), gap=4
    ).pad(0, 4)
    return Column(
        band("", *(card(rank).align() for rank in ranks)),
        band("grease", grease, fill=WASH),
        band("luck", *(luck(_VALUES[rank]) for rank in ranks)),
    )


def _swell(box: Box) -> list[Item]:
    _, y = box.centre
    return [polygon([(box.x, y), (box.right, y - 3.5), (box.right, y + 3.5)], GOLD)]


def the_deal(style: Style) -> Block:
    """A hand that stops at the card which reaches the rating."""
    hand = ("7", "Q", "3", "A")
    totals = list(accumulate(_VALUES[rank] for rank in hand))
    sums = style.but(align="centre")
    dealt = (
        Column(card(rank), Text(rule_text(str(total)), sums), gap=1, align="centre")
        .wide(21)
        .align()
        .wide(21)
        for rank, total in zip(hand, totals, strict=True)
    )
    rating = Column(
        Text("Grease", LABEL.but(align="centre")),
        Text(str(totals[-2] + 5), FIGURE),
        valign="middle",
    )
    hand_row = Row(rating.wide(38), *dealt, gap=4, align="centre")
    return Panel(hand_row, padding=(7, 2, 4), fill=WASH, radius=2)
