"""A face and its back on one side of the paper, to fold and glue."""

from dataclasses import replace
from typing import NamedTuple

from printkit.page import BLEED, Box, Frame, Guide, Item, Pen, Piece, Stock, group, mm, turn
from printkit.press.sheets import placed

# From the fold to each card's bleed.
GUTTER = 5 * mm


class Fold(NamedTuple):
    """The flat shape: the back lies upside down below the face, or upright `beside` it.

    A standee folds at its head, so its back lies above its face, with a foot beyond each.
    """

    stock: Stock
    gap: float
    beside: bool

    @property
    def face(self) -> Box:
        return self.stock.box.moved(0, self.stock.foot and self.stock.foot + self.stock.height)

    @property
    def back(self) -> Box:
        if self.beside:
            return self.face.moved(self.stock.width + self.gap, 0)
        return self.stock.box.moved(0, self.stock.foot or self.stock.height + self.gap)

    @property
    def trims(self) -> tuple[Box, ...]:
        """What is cut out. A token or a standee is cut out whole and folded afterwards."""
        return (self.face, self.back) if self.gap else (Box(0, 0, *self.size),)

    @property
    def size(self) -> tuple[float, float]:
        return self.back.right, max(self.back.bottom, self.face.bottom + self.stock.foot)

    @property
    def most(self) -> tuple[int, int]:
        """The columns and rows. A sheet that is folded before it is cut has one fold line."""
        return (999, 999) if not self.gap else (1, 999) if self.beside else (999, 1)

    @property
    def flat_stock(self) -> Stock:
        return self.stock._replace(width=self.size[0], height=self.size[1], shape="rect")

    def flat(self, piece: Piece) -> Piece:
        (width, height), items = self.size, [self._side(piece, piece.face, self.face)]
        if back := piece.back or (piece.face if self.stock.foot else None):
            items.append(self._side(piece, back, self.back))
        lines = Pen()
        if self.beside:
            lines.move(width / 2, 0).line(width / 2, height)
        elif self.stock.foot:
            # At the head, and on the feet just clear of the pictures.
            for y in (self.back.y - 0.7, height / 2, self.face.bottom + 0.7):
                lines.move(0, y).line(width, y)
        else:
            lines.move(0, height / 2).line(width, height / 2)
        guides = (*piece.guides, Guide("fold", lines.path()))
        face = Frame(width, height, tuple(items))
        return replace(piece, stock=self.flat_stock, face=face, back=None, guides=guides)

    def _side(self, piece: Piece, side: Frame, box: Box) -> Item:
        is_back = box != self.face
        # Nothing bleeds into the other side. A token folds at its foot, and a standee at its head.
        reach = box.inset(-BLEED, -BLEED, -BLEED * bool(self.gap))
        if foot := self.stock.foot:
            reach = box.inset(0, -BLEED, -BLEED - foot)
        item = placed(piece, side, box, shared=is_back)._replace(clip=Pen().rect(reach).path())
        return group([item], turn(180, box.centre)) if is_back and not self.beside else item


def folds_whole(stock: Stock) -> bool:
    """Whether each piece is cut out flat and then folded, whatever the printer does with backs."""
    return stock.shape == "standee" or (stock.kind == "token" and stock.shape == "rect")


def folds(stock: Stock, bleed: float) -> list[Fold]:
    if folds_whole(stock):
        return [Fold(stock, 0, False)]
    return [Fold(stock, 2 * (GUTTER + bleed), beside) for beside in (False, True)]
