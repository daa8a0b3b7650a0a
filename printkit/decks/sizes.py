"""Card sizes as people type them."""

from printkit.limits import CARD_SIDE
from printkit.page.frames.pieces import Stock
from printkit.page.geometry import mm, parse_measures
from printkit.press.stock import CARD_STOCKS

_SHORTEST = 25
# It gives the largest card that fits on both A4 and Letter.
SIZE_HINT = (
    f"use {', '.join(CARD_STOCKS)}, or a size from {_SHORTEST}x{_SHORTEST}mm to 191x266mm, "
    "such as 63x88mm or 2.5x3.5in"
)


def card_stock(typed: str) -> Stock | None:
    """Measures that match a named size give that size, so that vendors recognise it."""
    text = typed.strip().lower()
    if text in CARD_STOCKS:
        return CARD_STOCKS[text]
    sides = parse_measures(text)
    if not sides or not all(_SHORTEST <= round(side / mm, 3) <= CARD_SIDE for side in sides):
        return None
    width, height = sides
    for stock in (turn for named in CARD_STOCKS.values() for turn in (named, named.turned())):
        if abs(stock.width - width) + abs(stock.height - height) < 0.1:
            return stock
    return Stock(f"{width / mm:.4g}x{height / mm:.4g}mm", width, height)
