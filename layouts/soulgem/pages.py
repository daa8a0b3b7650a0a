"""A whole page: the lace hem, the masthead, the credit and the continuation page."""

from printkit import furniture
from printkit.page import Art, Block, Column, Frame, Row, Rule, Stock, Text

from .ornaments import lace, plate
from .theme import ASIDE, BANNER, BODY, CREDIT, FOOTNOTE, LABEL, TITLE, picture, prose

_MARGINS = (20, 32, 20, 32)


def page(stock: Stock, body: Block, remark: str = "") -> Frame:
    """`body` between a lace hem and the credit."""
    foot = Column(
        Rule("second", 0.6), furniture.footer(CREDIT, remark and f"· {remark}", FOOTNOTE), gap=2.5
    )
    return furniture.page(
        stock, Column(lace(), body.grow(), gap=5).pad(0, 0, 3), foot, margin=_MARGINS
    )


def stationery(stock: Stock, title: Block, body: Block) -> Frame:
    """The continuation page, for answers too long for the sheet."""
    kicker = Text("Further clauses", LABEL.but(size=8.5, tracking=0.22))
    words = Column(kicker, title.tall(32), valign="middle")
    top = Row(Art(picture("emblem")).sized(66), words, Art(picture("creature")).sized(66), gap=12)
    return page(stock, Column(top, plate(body.grow(), padding=(12, 16, 18)), gap=10))


def masthead(title: str, words: str, height: float) -> Block:
    """A page's title and opening words between two pictures."""
    middle = Column(
        Text(TITLE, LABEL.but(size=8.5, align="centre", tracking=0.22)),
        Text(title, BANNER.but(size=34, align="centre"), max_lines=1),
        prose(words, BODY.but(italic=True, align="centre", size=11.5)),
        valign="middle",
    )
    sides = [Art(picture(name)).sized(height) for name in ("emblem", "creature")]
    return Row(sides[0], middle, sides[1], gap=12)


def strap(title: str, words: str) -> Block:
    """The lower title of a page's second side."""
    return Row(
        Text(title, BANNER.but(size=25)).hug().align("left"),
        Text(words, ASIDE.but(align="right"), valign="middle").hug(),
        Art(picture("clockwork")).sized(47, 30),
        gap=8,
    )
