"""A whole page: the lattice border, the masthead and the credit."""

from printkit.page import Art, Block, Column, Piece, Row, Stock, Text

from ..shared.pages import footer, page
from .ornaments import lattice_frame
from .style import CREDIT, KICKER, MASTHEAD, SMALL_PRINT, THEME, TITLE, drawing

MASTHEAD_HEIGHT = 54
MARGINS = (27, 30, 25)


def court_page(name: str, stock: Stock, body: Block, remark: str = "") -> Piece:
    foot = footer(CREDIT, remark, SMALL_PRINT).pad(0, 8)
    face = page(stock, body, foot, margin=MARGINS, behind=lambda _: lattice_frame(stock.safe_box))
    return Piece(name, stock, face, theme=THEME)


def masthead(kicker: str, *beside: Block) -> Block:
    """The emblem and the game's name over what this page is, then whatever goes `beside` them."""
    words = Column(Text(TITLE, MASTHEAD), Text(kicker, KICKER), gap=2, valign="middle").hug()
    emblem = Art(drawing("emblem")).sized(MASTHEAD_HEIGHT * 1.2, MASTHEAD_HEIGHT)
    return Row(emblem, words, *beside, gap=8).pad(0, 6, 0, 4).tall(MASTHEAD_HEIGHT)


def stars() -> Block:
    return Art(drawing("stars")).sized(100, 37).align("right").pad(0, 8).grow()
