"""A whole page: the masthead, the credit and the continuation page."""

from printkit import furniture
from printkit.page import Block, Box, Column, Frame, Item, Panel, Row, Stock, Text, tint

from .ornaments import halftone, sprayed, taped
from .theme import CENTRED, CREDIT, SCRAWL, SMALL, picture

MARGINS = (24, 32, 21, 32)


def masthead(title: str, beside: Block | str = "", width: float = 200) -> Block:
    """The top of every page but the sheet's front and the cover."""
    if isinstance(beside, str):
        beside = Text(beside, SCRAWL, valign="middle").pad(0, 0, 10, 0)

    def dots(box: Box) -> list[Item]:
        return [halftone(box.within(110, 64, 1, 0).moved(8, -4), tint("spray", 0.45))]

    brand = Column(picture("emblem").tall(42), Text("Otome Row", CENTRED.but(size=11)))
    top = Row(sprayed(title, width), beside, brand.sized(78, 54), gap=14, valign="top")
    return Panel(top, behind=dots)


def page(stock: Stock, body: Block) -> Frame:
    foot = furniture.footer(CREDIT, "", SMALL.but(colour="ink", leading=1))
    return furniture.page(stock, body, foot, margin=MARGINS)


def stationery(stock: Stock, title: Block, body: Block) -> Frame:
    """The continuation page, for answers too long for the sheet."""
    top = masthead("There’s more", title.tall(48), 190)
    return page(stock, Column(top, taped(body.grow(), 14).pad(0, 2, 4, 0), gap=14))
