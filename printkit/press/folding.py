"""A face and its back on one side of the paper, to fold and glue."""

from dataclasses import replace
from typing import NamedTuple

from printkit.page import Box, Frame, Guide, Item, Pen, Piece, Stock, group, mm, turn
from printkit.press.sheets import placed

# From the fold to each card's bleed.
_GUTTER = 5 * mm


class Fold(NamedTuple):
    """The flat shape: the back lies upside down below the face, or upright `beside` it."""

    stock: Stock
    gap: float
    bleed: float
    beside: bool

    @property
    def face(self) -> Box:
        return self.stock.box

    @property
    def back(self) -> Box:
        if self.beside:
            return self.face.moved(self.stock.width + self.gap, 0)
        return self.face.moved(0, self.stock.height + self.gap)

    @property
    def trims(self) -> tuple[Box, ...]:
        """What is cut out. A token is cut out whole and folded afterwards."""
        return (self.face, self.back) if self.gap else (Box(0, 0, *self.size),)

    @property
    def size(self) -> tuple[float, float]:
        return self.back.right, self.back.bottom

    def flat(self, piece: Piece) -> Piece:
        width, height = self.size
        bleed = self.bleed if self.gap else 0
        items: list[Item] = [placed(piece, piece.face, self.face, bleed)]
        if piece.back:
            back = placed(piece, piece.back, self.back, bleed, shared=True)
            items.append(back if self.beside else group([back], turn(180, self.back.centre)))
        reach = Box(0, 0, width, height).inset(-bleed)
        x, y = reach.centre
        ends = (
            [(x, reach.y), (x, reach.bottom)] if self.beside else [(reach.x, y), (reach.right, y)]
        )
        guides = (*piece.guides, Guide("fold", Pen().polyline(ends).path()))
        stock = self.stock._replace(width=width, height=height)
        face = Frame(width, height, tuple(items))
        return replace(piece, stock=stock, face=face, back=None, guides=guides)


def folds(stock: Stock, bleed: float) -> list[Fold]:
    if stock.kind == "token":
        return [Fold(stock, 0, 0, False)]
    return [Fold(stock, 2 * (_GUTTER + bleed), bleed, beside) for beside in (False, True)]
