"""The heroine's cameo on damask: the back of the deck, and the front of the box and booklet."""

from functools import cache

from printkit.page import SERIF, Art, Block, Box, Column, Frame, Item, Layers, Style, Text, group

from .ornaments import Banner, bled, corners, damask, heroine_cameo, ornament

TITLE = "Bakarina"
TAGLINE = "A cooperative game of love and doom"
CREDIT = "An unofficial play aid for Bakarina, a prototype published at press.invincible.ink"

ON_DAMASK = Style(
    SERIF, 11, "cream", 1.1, bold=True, italic=True, align="centre", floor=10, tracking=0.015
)


def on_lace(cameo: Frame) -> Block:
    return Layers(Art(ornament("lace"), low_ink="omit").grow().pad(4), Art(cameo).grow()).grow()


def wallpaper(box: Box) -> list[Item]:
    """Damask into the bleed, with roses in the corners."""
    roses = corners(box.inset(8), box.width * 0.25)
    return [damask(bled(box)), group(roses, low_ink="omit")]


@cache
def cover(width: float, height: float, line: str = "") -> Frame:
    """The game's name under the cameo, and perhaps a line under that."""
    box = Box(0, 0, width, height)
    column = Column(
        on_lace(heroine_cameo()),
        Banner(TITLE, width * 0.115).pad(0, width * 0.06),
        Text(line, ON_DAMASK).pad(0, width * 0.14) if line else None,
        gap=2,
    )
    room = box.inset(height * 0.1, 9, height * (0.13 if line else 0.19))
    return Frame(width, height, (*wallpaper(box), *column.place(room)))
