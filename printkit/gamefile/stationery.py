"""A whole page in the game's look."""

from printkit.gamefile.about import About
from printkit.page import Block, Box, Frame, Row, Stock, Text, clipped, mm

_FOOT = 9 * mm


def text_area(stock: Stock) -> Box:
    margin = max(stock.safe + 7 * mm, min(18 * mm, stock.width * 0.1))
    return stock.box.inset(margin, margin, margin + _FOOT - 4 * mm)


def stationery(about: About, stock: Stock, body: Block, running: str, number: int = 0) -> Frame:
    """A page with the look's edging, and a foot with the credit and the page's number."""
    look, area = about.look, text_area(stock)
    small = look.body.but(size=8, colour="muted", floor=7)
    most = int(area.width / 9)
    foot = Row(
        Text(clipped(about.credit, most), small, valign="middle", max_lines=1, place=about.place),
        Text(clipped(running, most // 2), look.label.but(size=8), valign="middle").hug(),
        look.manner.numeral(number, 11) if number else None,
        gap=7,
    )
    line = Box(area.x, area.bottom + _FOOT - 14, area.width, 14)
    items = *look.manner.edging(stock.box), *body.place(area), *foot.place(line)
    return Frame(stock.width, stock.height, items)
