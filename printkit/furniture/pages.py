"""The scaffolding of a whole page."""

from collections.abc import Mapping
from dataclasses import replace

from printkit.page import (
    HANDWRITING,
    SANS,
    Answers,
    Blank,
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
    fill,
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


def copied(key: str, style: Style = HANDWRITING) -> Block:
    """A place for a value that `filled_in` supplies. It is never a form field."""
    return Blank(key, key, kind="caption", style=style)


def filled_in(blank: Piece, values: Mapping[str, str | int | bool]) -> Piece:
    """A filled page that repeats part of the sheets. Long values are cut short, not continued."""
    (piece,) = fill([blank], Answers(values, blank.name, unprinted=tuple(values)))
    return replace(piece, answers=None)
