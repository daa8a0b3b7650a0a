"""Sizes of paper, cards and tokens."""

from typing import NamedTuple

from printkit.page import Stock, inch, mm
from printkit.page.geometry import parse_measures
from printkit.problems import NOWHERE, quote, refusal

# What most home printers cannot reach.
MARGIN = inch / 4


class Paper(NamedTuple):
    """`margin` is the edge that the printer cannot reach.

    Gutters may push cards up to `give` into it, as nine poker cards on Letter need.
    """

    name: str
    width: float
    height: float
    margin: float = MARGIN
    give: float = 1 * mm

    @property
    def sheet(self) -> Stock:
        """The whole upright sheet, with the printer's margin."""
        return Stock(self.name, self.width, self.height, "page", max(MARGIN, self.margin))

    @property
    def page(self) -> Stock:
        """What a whole page is laid out on. It is scaled to the `sheet`, where the two differ.

        On larger paper a page is enlarged, since a layout that stretched would fall apart.
        """
        growth, usual = max((min(self.width / p.width, self.height / p.height), p) for p in USUAL)
        size = usual if growth > 1.01 else self
        return Stock(size.name, size.width, size.height, "page", MARGIN)

    @property
    def is_small(self) -> bool:
        """Whether it has less room than both of the papers that pages are designed for."""
        return all(self.width < p.width - mm or self.height < p.height - mm for p in USUAL)

    @property
    def landscape(self) -> Stock:
        return self.page.turned()


LETTER = Paper("Letter", 8.5 * inch, 11 * inch)
A4 = Paper("A4", 210 * mm, 297 * mm)
USUAL = (A4, LETTER)
PAPERS = {
    "letter": LETTER,
    "a4": A4,
    "a3": Paper("A3", 297 * mm, 420 * mm),
    "a5": Paper("A5", 148 * mm, 210 * mm),
    "legal": Paper("Legal", 8.5 * inch, 14 * inch),
    "tabloid": Paper("Tabloid", 11 * inch, 17 * inch),
}
_SMALLEST_PAPER, _LARGEST_PAPER = 50 * mm, 1200 * mm

POKER = Stock("poker", 2.5 * inch, 3.5 * inch)
BRIDGE = Stock("bridge", 2.25 * inch, 3.5 * inch)
MINI = Stock("mini", 1.75 * inch, 2.5 * inch)
TAROT = Stock("tarot", 2.75 * inch, 4.75 * inch)
JUMBO = Stock("jumbo", 3.5 * inch, 5.5 * inch)
SQUARE = Stock("square", 3.5 * inch, 3.5 * inch)
CARD_STOCKS = {stock.name: stock for stock in (POKER, BRIDGE, MINI, TAROT, JUMBO, SQUARE)}

# Round from a vendor and square at home, so keep what matters inside the safe circle.
CHIT = Stock("token", 0.75 * inch, 0.75 * inch, "token")
# One piece a page, in reading order, with no backs.
BOOKLET = Stock("booklet", 2.5 * inch, 3.5 * inch, "booklet")


def find_paper(name: str) -> Paper:
    """By its name, or by measures such as `4x6in`."""
    if paper := PAPERS.get(name.strip().lower()):
        return paper
    if not (sides := parse_measures(name)):
        hint = f"use {', '.join(PAPERS)}, or measures such as 4x6in"
        raise refusal(NOWHERE, f"{quote(name)} is not a paper size.", hint)
    if not _SMALLEST_PAPER <= min(sides) <= max(sides) <= _LARGEST_PAPER:
        limits = f"{_SMALLEST_PAPER / mm:.0f} to {_LARGEST_PAPER / mm:.0f} mm"
        message = f"a paper of {quote(name)} is outside the limit of {limits} a side."
        raise refusal(NOWHERE, message, "give the unit, as in 4x6in or 100x150mm")
    return Paper(name.strip(), min(sides), max(sides))
