"""The scaffolding of a whole page."""

from dataclasses import replace

from printkit.page import (
    SANS,
    Block,
    Caption,
    Column,
    Frame,
    Painter,
    Panel,
    Piece,
    Row,
    Stock,
    Style,
    Text,
    mm,
)

PAGE_MARGIN = 11 * mm
FOOTER = Style(SANS, 7, "muted")


def footer(credit: str, remark: str = "", style: Style = FOOTER) -> Block:
    """The credit; a remark, such as what † means; and room for a rolled character's seed."""
    return Row(
        Text("   ".join(filter(None, (credit, remark))), style, valign="bottom"),
        Caption("note", style.but(align="right")).wide(24 * mm),
        gap=4,
        valign="bottom",
    )


def page(
    stock: Stock,
    body: Block,
    foot: Block,
    *,
    margin: float | tuple[float, ...] = PAGE_MARGIN,
    behind: Painter | None = None,
) -> Frame:
    """`body` fills all that the margins and `foot` leave. `behind` paints on the whole sheet."""
    content = Panel(Column(body.grow(), foot, gap=5), padding=margin, behind=behind)
    return content.frame(stock.width, stock.height)


def back_to_back(front: Piece, back: Piece) -> Piece:
    """Two single-sided pages on one leaf."""
    return replace(front, back=back.face)
