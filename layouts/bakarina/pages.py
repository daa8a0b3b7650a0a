"""Whole pages in Bakarina's dress: a gilt border, a masthead and a footer."""

from printkit.page import (
    SERIF,
    Art,
    Block,
    Box,
    Column,
    Frame,
    Item,
    Panel,
    Row,
    Stock,
    Style,
    Text,
    rect,
)
from printkit.rules.bakarina.model import House

from .covers import CREDIT, TAGLINE, TITLE, line_up
from .ornaments import Banner, corners, heroine_cameo
from .wording import players

_BORDER = 22.0
_MARGINS = (44.0, 46.0, 30.0, 46.0)
_FOOT = 23.0
_SMALL = Style(SERIF, 8, "accent", align="centre", leading=1.15)


def room(stock: Stock) -> tuple[float, float]:
    """The width and height that `letter` gives its body."""
    box = stock.box.inset(*_MARGINS)
    return box.width, box.height - _FOOT


def _border(box: Box) -> list[Item]:
    edge = box.inset(_BORDER)
    lines = [
        rect(edge, None, "gold", 1.6, radius=4),
        rect(edge.inset(3), None, "rule", 0.4, radius=2),
    ]
    return [*lines, *corners(edge.inset(-3), 38)]


def letter(stock: Stock, body: Block, folio: str = "", note: str = "") -> Frame:
    page = f"  ·  Page {folio}" if folio else ""
    foot = Text(f"{note}\n{CREDIT}{page}".strip(), _SMALL, valign="bottom").tall(_FOOT)
    content = Panel(Column(body.grow(), foot), padding=_MARGINS, behind=_border)
    return content.frame(stock.width, stock.height)


def masthead(title: str, line: str, height: float) -> Block:
    """A title on a ribbon, between the heroine and her reflection."""
    cameo = heroine_cameo()
    subtitle = Style(SERIF, max(11, height * 0.125), "accent", italic=True, align="centre")
    words = Column(Banner(title, height * 0.32), Text(line, subtitle), gap=1, valign="middle")
    size = height * cameo.width / cameo.height, height
    left, right = (Art(cameo, flip_x=flip).sized(*size) for flip in (False, True))
    return Row(left, words.wide(height * 3.4), right, gap=8, align="centre")


def title_piece(house: House, width: float) -> Block:
    """The cast over the game's name, on a ribbon of that width."""
    tagline = Style(SERIF, 13, "accent", italic=True, align="centre")
    return Column(
        Art(line_up()).wide(width * 0.82),
        Banner(TITLE, 30).wide(width).pad(-8, 0, -6),
        Text(f"{TAGLINE}, for {players(house)}", tagline),
        align="centre",
    )
