"""A whole page: the lattice border, the masthead and the credit."""

from printkit.furniture import footer, page
from printkit.page import Art, Block, Column, Frame, Piece, Row, Rule, Stock, Text

from .ornaments import lattice_frame
from .theme import CREDIT, GOLD, KICKER, MASTHEAD, PROMPT, SMALL_PRINT, THEME, TITLE, drawing

_EMBLEM_HEIGHT, SKYLINE_HEIGHT, TITLE_WIDTH = 40, 76, 190
MARGINS = (27, 31, 26)


def court_page(name: str, stock: Stock, body: Block, remark: str = "") -> Piece:
    foot = footer(CREDIT, remark, SMALL_PRINT).pad(0, 8)
    face = page(stock, body, foot, margin=MARGINS, behind=lambda _: lattice_frame(stock.safe_box))
    return Piece(name, stock, face, theme=THEME, stationery=_stationery)


def _stationery(stock: Stock, heading: Block, body: Block) -> Frame:
    """The continuation page, for answers too long for the sheet."""
    top = skyline("Further particulars", Text("As private as the page before it.", PROMPT))
    content = Column(top, heading.tall(32).pad(6, 2, 0), body.grow().pad(0, 2, 8), gap=4)
    return court_page("Continued", stock, content).face


def masthead(kicker: str) -> Block:
    """The emblem and the game's name, and what this page is at the end of a gold rule."""
    emblem = Art(drawing("emblem")).sized(_EMBLEM_HEIGHT * 1.2, _EMBLEM_HEIGHT)
    name, what = Text(TITLE, MASTHEAD, valign="middle"), Text(kicker, KICKER, valign="middle")
    return Row(emblem, name.hug(), Rule(GOLD), what.hug(), gap=8).tall(_EMBLEM_HEIGHT)


def skyline(kicker: str, under: Block) -> Block:
    """The game's name over what this page is and one more thing, beside the court in the sky."""
    words = Column(title(kicker), under, gap=4, valign="middle").wide(TITLE_WIDTH)
    return Row(words, Art(drawing("skyline")).grow(), gap=6).pad(0, 6, 0, 2).tall(SKYLINE_HEIGHT)


def title(kicker: str) -> Block:
    return Column(Text(TITLE, MASTHEAD), Text(kicker, KICKER), gap=2, valign="middle")
