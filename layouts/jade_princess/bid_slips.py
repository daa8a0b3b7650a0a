"""Slips for the spy auction and the sealed Favour bids. Each folds shut on its bid."""

from dataclasses import replace

from printkit.page import (
    NUMERALS,
    Blank,
    Box,
    Column,
    Guide,
    Item,
    Panel,
    Pen,
    Piece,
    Row,
    Stock,
    Text,
    Theme,
    group,
    mm,
    rect,
)
from printkit.rules.jade_princess.house import House

from .ornaments import icon, label, labelled_line, lattice_frame
from .theme import (
    CINNABAR,
    HEADING,
    JADE,
    KICKER,
    PROMPT,
    SMALL_PRINT,
    THEME,
    TITLE,
    WASH,
    rule_text,
)
from .wording import spy_bids

SLIP = Stock("bid slip", 94 * mm, 42 * mm, safe=2.5 * mm)
# Cinnabar, so that the two kinds of slip are not mixed up.
_SEALED = replace(THEME, colours={**THEME.colours, JADE: THEME.colours[CINNABAR], WASH: "#fdf2ec"})


def spy_slips(house: House, copies: int) -> Piece:
    words = f"The winner reads every sheet. {spy_bids(house)}"
    return _slip("Best spy", "Auction", "spying", words, "Last bid", copies, THEME)


def favour_slips(copies: int) -> Piece:
    words = "Each clout adds 1. Fold it. The spy peeks, then bids. All bids are read out."
    return _slip("Imperial Favour", "Sealed bid", "favour", words, "Your bid", copies, _SEALED)


def _slip(
    title: str, kicker: str, mark: str, words: str, bid: str, copies: int, theme: Theme
) -> Piece:
    name = Column(Text(kicker, KICKER.but(size=8)), Text(title, HEADING.but(size=12)))
    rules = Column(
        Row(icon(mark, 18), name, gap=4),
        Text(rule_text(words), PROMPT.but(size=9, leading=1.16, floor=8)),
        gap=4,
    )
    notes = Text(f"{TITLE} · unofficial", SMALL_PRINT)
    figure = Blank("bid", bid, style=NUMERALS.but(size=22))
    amount = Row(
        label("Bid").align("left").wide(label("Suitor").width()),
        Panel(figure, fill="paper", stroke=JADE, stroke_width=0.9, radius=2),
        gap=4,
    )
    answer = Column(labelled_line("name", "Suitor"), amount.grow(), gap=7).pad(2, 3, 0, 0)
    body = Column(Row(rules, answer, gap=18).grow(), notes.pad(0, 3), gap=2)
    framed = Panel(body, padding=(9, 10, 6), behind=_border)
    fold = Guide("fold", Pen().move(SLIP.width / 2, 0).line(SLIP.width / 2, SLIP.height).path())
    face = framed.pad(SLIP.safe).frame(SLIP.width, SLIP.height)
    return Piece(f"{title} slip", SLIP, face, theme=theme, copies=copies, guides=(fold,))


def _border(box: Box) -> list[Item]:
    """The half with the rules is tinted, and the half to write on is white."""
    inside = box.inset(2)
    wash = rect(inside._replace(width=inside.width / 2), WASH)
    return [group([wash], low_ink="omit"), *lattice_frame(box, 15)]
