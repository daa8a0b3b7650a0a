"""Sizes and shapes as people type them."""

import math
import re
from typing import get_args

from printkit.limits import CARD_SIDE
from printkit.page.frames.pieces import Stock, StockShape
from printkit.page.geometry import mm, parse_length, parse_measures
from printkit.press.stock import CARD_STOCKS
from printkit.problems import Place, quote, refusal, suggest

SHAPES: tuple[StockShape, ...] = get_args(StockShape)
_OTHER_NAMES = {"rectangle": "rect", "square": "rect", "round": "circle", "hexagon": "hex"}
_FRACTION = re.compile(r"(?<![\d.,])(?:(\d{1,2})[ -])?(\d{1,2})/([1-9]\d?)(?!\d)")
_USUAL = {"rect": "poker", "circle": "1in", "hex": "2in", "standee": "25x40mm"}
_SHORTEST = 10
_SIZE_HINT = (
    f"use {', '.join(CARD_STOCKS)}, or measures from {_SHORTEST} to {CARD_SIDE} mm, "
    "such as 19mm, 2in or 63x88mm; up to 190x260mm fits on A4 and Letter"
)
_HEX_FLATS = math.sqrt(3) / 2
_OPTION = Place(key="--size")


def shape_of(typed: str) -> StockShape | None:
    word = typed.strip().lower()
    return next((shape for shape in SHAPES if shape == _OTHER_NAMES.get(word, word)), None)


def sides_of(typed: str) -> tuple[float, float] | None:
    """A size's width and height in points. One measure serves for both."""
    if named := CARD_STOCKS.get(typed.strip().lower()):
        return named.width, named.height
    typed = _FRACTION.sub(lambda m: f"{int(m[1] or 0) + int(m[2]) / int(m[3]):g}", typed)
    side = parse_length(typed)
    return (side, side) if side else parse_measures(typed)


def piece_stock(
    size: str | None, shape: str = "rect", landscape: bool = False, place: Place = _OPTION
) -> Stock:
    """Measures that match a named size give that size, so that vendors recognise it.

    A hex is measured from point to point. Given two measures, its points are on the longer.
    """
    if (form := shape_of(shape)) is None:
        raise refusal(place, f"{quote(shape)} is not a shape.", suggest(shape, SHAPES))
    typed = size or _USUAL[form]
    sides = sides_of(typed)
    if not sides or not all(_SHORTEST <= round(side / mm, 3) <= CARD_SIDE for side in sides):
        raise refusal(place, f"{quote(typed)} is not a card size.", _SIZE_HINT)
    width, height = sorted(sides, reverse=True) if landscape else sides
    across, ratio = max(sides), min(sides) / max(sides)
    name = f"{width / mm:.4g}x{height / mm:.4g}mm"
    if form in ("circle", "hex"):
        name = f"{across / mm:.4g}mm"
        if ratio < 0.999 and not (form == "hex" and abs(ratio - _HEX_FLATS) < 0.03):
            message = f"{quote(typed)} is not the size of a {form}."
            way = "from point to point" if form == "hex" else "across"
            raise refusal(place, message, f"give one measure, {way}, such as {name}")
        flats = across * (_HEX_FLATS if form == "hex" else 1)
        width, height = (across, flats) if width >= height else (flats, across)
    for named in CARD_STOCKS.values() if form == "rect" else ():
        for stock in (named, named.turned()):
            if abs(stock.width - width) + abs(stock.height - height) < 0.1:
                return stock
    stock = Stock(name, width, height, shape=form)
    # The usual margin would leave nothing of the smallest pieces.
    return stock._replace(safe=min(stock.safe, min(width, height) / 6))
