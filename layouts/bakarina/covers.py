"""The back of the deck, and the whole cast for the box and the rules."""

from functools import cache

from printkit.page import (
    BLEED,
    SERIF,
    Art,
    Block,
    Box,
    Column,
    Frame,
    Item,
    Layers,
    Style,
    Text,
    group,
    place_art,
)

from .ornaments import Banner, bled, corners, damask, heroine_cameo, ornament
from .scenes import scene

TITLE = "Bakarina"
TAGLINE = "A cooperative game of love and doom"
CREDIT = "An unofficial play aid for Bakarina, a prototype published at press.invincible.ink"
SHORT_CREDIT = "Unofficial play aid · press.invincible.ink"

_LINE_UP, _COMPANY = Box(0, 0, 336, 112), Box(0, 0, 180, 200)

ON_DAMASK = Style(
    SERIF, 11, "cream", 1.1, bold=True, italic=True, align="centre", floor=10, tracking=0.015
)


def on_lace(cameo: Frame) -> Block:
    return Layers(Art(ornament("lace"), low_ink="omit").grow().pad(4), Art(cameo).grow()).grow()


def wallpaper(box: Box) -> list[Item]:
    """Damask into the bleed, with roses in the corners."""
    roses = corners(box.inset(9), box.width * 0.25)
    return [damask(bled(box)), group(roses, low_ink="omit")]


@cache
def cover(width: float, height: float) -> Frame:
    """The game's name under the cameo."""
    box = Box(0, 0, width, height)
    name = Banner(TITLE, width * 0.115).pad(0, width * 0.06)
    column = Column(on_lace(heroine_cameo()), name, gap=2)
    room = box.inset(height * 0.1, 9, height * 0.19)
    return Frame(width, height, (*wallpaper(box), *column.place(room)))


def line_up() -> Frame:
    """The cast side by side, to stand behind a title's ribbon."""
    return scene("line-up", view=_LINE_UP)


def poster(box: Box, line: str) -> list[Item]:
    """The heroine among her suitors, over the game's name and a line, to lie on damask."""
    picture = bled(box)._replace(height=BLEED + box.height * 0.76)
    name = box.within(box.width - 14, 50, down=0).moved(0, box.height * 0.76 - 20)
    return [
        place_art(scene("company", view=_COMPANY), picture, fit="cover"),
        *Banner(TITLE, 25).place(name),
        *Text(line, ON_DAMASK, valign="middle").place(box.inset(name.bottom - box.y - 6, 9, 10)),
    ]
