"""Table tents, so that everyone can read who is who."""

from typing import Any

from printkit.game import Context
from printkit.gamefile.sheet.dresses import Dress
from printkit.page import (
    Block,
    Box,
    Column,
    Frame,
    Guide,
    Pen,
    Piece,
    Row,
    Rule,
    Stock,
    Text,
    Turned,
    mm,
)
from printkit.rules import Character

# Four fit on a sheet of Letter or A4.
_WIDTH, _HEIGHT, _EDGE = 180 * mm, 61 * mm, 3.4 * mm


def tent(
    context: Context[Any], dress: Dress, who: Character, picture: Block, calling: str
) -> Piece:
    """`calling` is what she is, such as her job. With no name, it has lines to write on."""
    page = context.paper.page
    stock = Stock("tent", min(_WIDTH, page.width - 28 * mm), min(_HEIGHT, page.height - 28 * mm))
    half = Box(0, 0, stock.width, stock.height / 2)
    under = " · ".join(filter(None, (calling, who.player and f"Played by {who.player}")))
    words = (
        dress.banner(dress.brief(who.name), dress.brief(under, 48)) if who.name else _blank(dress)
    )
    side = Row(dress.mount(picture).wide(min(half.height * 0.68, half.width / 5)), words, gap=9)
    near = side.place(half.moved(0, half.height).inset(_EDGE))
    far = Turned(side, 180).place(half.inset(_EDGE))
    fold = Guide("fold", Pen().move(0, half.bottom).line(half.right, half.bottom).path())
    face = Frame(stock.width, stock.height, (*near, *far))
    return Piece("Table tent", stock, face, theme=dress.theme, guides=(fold,))


def _blank(dress: Dress) -> Block:
    def line(label: str) -> Block:
        name = Text(label, dress.label, valign="bottom").wide(40)
        return Row(name, Rule(), gap=6, valign="bottom")

    return dress.card(Column(line("Name").grow(2), line("Player").grow()))
