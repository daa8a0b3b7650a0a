"""Sizes of paper, cards and tokens."""

from typing import NamedTuple

from printkit.page import Stock, inch, mm

# What home printers cannot reach.
MARGIN = inch / 4


class Paper(NamedTuple):
    name: str
    width: float
    height: float

    @property
    def page(self) -> Stock:
        """A whole upright sheet, as a piece's stock."""
        return Stock(self.name, self.width, self.height, "page", MARGIN)

    @property
    def landscape(self) -> Stock:
        return self.page.turned()


LETTER = Paper("Letter", 8.5 * inch, 11 * inch)
A4 = Paper("A4", 210 * mm, 297 * mm)
PAPERS = {"letter": LETTER, "a4": A4}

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
