"""Pieces on sheets for a home printer."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby

from printkit.page.frames.frame import Frame, Group, Item
from printkit.page.frames.pieces import Piece, Stock
from printkit.page.geometry import Box
from printkit.press.booklet import leaves
from printkit.press.folding import Fold, folds
from printkit.press.grid import SheetGrid, does_not_fit, grids, sheets_needed
from printkit.press.marks import cut_marks, guide_lines, label_and_ruler
from printkit.press.sheets import Page, Printer, Sheet, for_the_flip, placed
from printkit.press.stock import MARGIN, Paper

_CUT = "cut along the crosses"
_FOLD_TOKENS = "cut out, fold on the dashed line and glue"
_BIND = "nest the leaves in page order inside the cover, fold in half and staple"
_FOLD_BOX = "cut the solid lines, fold the dashed ones and glue the numbered tabs"
_FOLD_CARDS = "fold on the long dashed line, glue, and cut along the crosses"


def impose_sections(
    sections: Sequence[Sequence[Piece]], printer: Printer, title: str
) -> list[Sheet]:
    """Each section starts a leaf. Margins count sheets through the file, as a kit's cover does."""
    imposed = [impose(section, printer, title) for section in sections]
    total, sheets = sum(map(len, imposed)), list[Sheet]()
    for section, own in zip(sections, imposed, strict=True):
        has_numbers = len(sections) > 1 and any(sheet.finishing for sheet in own)
        sheets += impose(section, printer, title, len(sheets), total) if has_numbers else own
    return sheets


def impose(
    pieces: Sequence[Piece], printer: Printer, title: str, before: int = 0, of: int = 0
) -> list[Sheet]:
    """In order, with a new sheet wherever the stock changes.

    In a longer file, `before` sheets come first and there are `of` in all.
    """
    sheets: list[Sheet] = []
    for stock, run in groupby((piece for piece in pieces if piece.copies), lambda p: p.stock):
        numbers = (before + len(sheets), of) if of else (0, 0)
        if stock.kind == "page":
            sheets += [sheet for piece in run for sheet in _leaves(piece, printer) * piece.copies]
        elif stock.kind == "box":
            sheets += [_net(piece, printer, title) for piece in run for _ in range(piece.copies)]
        elif stock.kind == "booklet":
            # Half of a booklet's pages are backs, so --backs none folds them instead.
            both_sides = printer._replace(backs="fold") if printer.backs == "none" else printer
            sheets += _cut_outs(leaves(list(run), printer.bleed), both_sides, title, *numbers)
        else:
            sheets += _cut_outs(list(run), printer, title, *numbers)
    return sheets


def _leaves(piece: Piece, printer: Printer) -> list[Sheet]:
    def page(side: Frame, *more: Item) -> Frame:
        return Frame(side.width, side.height, (Group(side, colours=piece.theme.roles), *more))

    face = page(piece.face, *guide_lines(piece.guides, piece.stock.box))
    front = Page(face, piece.name, piece.answers)
    if piece.back is None:
        return [Sheet(front)]
    if printer.backs in ("fold", "none"):
        # A page's back has words that a player needs, so it gets a sheet of its own.
        return [Sheet(front), Sheet(Page(page(piece.back), "", piece.answers))]
    back = for_the_flip(page(piece.back), printer, [piece.stock.box.inset(MARGIN)])
    return [Sheet(front, Page(back, "", piece.answers))]


def _net(piece: Piece, printer: Printer, title: str) -> Sheet:
    stock = piece.stock
    arrange = partial(_arrangements, stock, False, printer.paper)
    if not (ways := arrange(0)):
        raise does_not_fit(f"a {stock.name}", stock, 0, printer.paper, arrange)
    page = ways[0][0].page
    cell = page.within(stock.width, stock.height)
    items = [
        placed(piece, piece.face, cell),
        *guide_lines(piece.guides, cell),
        *label_and_ruler(page, cell, title, [_FOLD_BOX]),
    ]
    return Sheet(Page(Frame(page.width, page.height, tuple(items)), piece.name), None, _FOLD_BOX)


def _cut_outs(
    pieces: list[Piece], printer: Printer, title: str, before: int, of: int
) -> list[Sheet]:
    stock, total = pieces[0].stock, sum(piece.copies for piece in pieces)
    is_token = stock.kind == "token"
    bleed = 0 if is_token else printer.bleed
    if printer.backs == "none" and not is_token:
        pieces = [replace(piece, back=None) for piece in pieces]
    folded = (is_token or printer.backs == "fold") and any(piece.back for piece in pieces)
    arrange = partial(_arrangements, stock, folded, printer.paper)
    if not (choices := arrange(bleed)):
        name = f"a {stock.name} piece{' folded over its back' if folded else ''}"
        raise does_not_fit(name, stock, bleed, printer.paper, arrange)
    grid, fold = min(choices, key=lambda choice: sheets_needed(choice[0], total))
    pieces = [fold.flat(piece) for piece in pieces] if fold else pieces
    finishing = _CUT if not fold else _FOLD_TOKENS if is_token else _FOLD_CARDS
    finishing += f"; {_BIND}" if stock.kind == "booklet" else ""
    cards = [piece for piece in pieces for _ in range(piece.copies)]
    batches = [cards[start : start + grid.capacity] for start in range(0, total, grid.capacity)]
    maker = _SheetMaker(grid, fold.trims if fold else (stock.box,), cards, printer, title)
    return [
        maker.sheet(batch, f"sheet {number} of {of or len(batches)}", finishing)
        for number, batch in enumerate(batches, before + 1)
    ]


def _arrangements(
    stock: Stock, folded: bool, paper: Paper, bleed: float
) -> list[tuple[SheetGrid, Fold | None]]:
    if not folded:
        return [(grid, None) for grid in grids(stock.width, stock.height, bleed, paper)]
    ways = folds(stock, bleed)
    return [(_one_fold_line(g, way), way) for way in ways for g in grids(*way.size, bleed, paper)]


def _one_fold_line(grid: SheetGrid, fold: Fold) -> SheetGrid:
    """A sheet is folded before it is cut, so all its cards must lie along one fold line."""
    if not fold.gap:
        return grid
    return grid._replace(columns=1) if fold.beside else grid._replace(rows=1)


class _SheetMaker:
    def __init__(
        self,
        grid: SheetGrid,
        trims: Sequence[Box],
        cards: list[Piece],
        printer: Printer,
        title: str,
    ) -> None:
        self.grid, self.trims, self.printer, self.title = grid, trims, printer, title
        self.uses = Counter(side for card in cards for side in card.sides)

    def side(self, card: Piece, side: Frame, cell: Box) -> Item:
        return placed(card, side, cell, self.grid.bleed, shared=self.uses[side] > 1)

    def sheet(self, cards: list[Piece], number: str, finishing: str) -> Sheet:
        grid, page = self.grid, self.grid.page
        cells = [grid.cell(index) for index in range(len(cards))]
        pairs = list(zip(cards, cells, strict=True))
        trims = tuple(trim.moved(cell.x, cell.y) for cell in cells for trim in self.trims)
        licences = dict.fromkeys(card.credit for card in cards if card.credit)
        items = [
            *(self.side(card, card.face, cell) for card, cell in pairs),
            *(line for card, cell in pairs for line in guide_lines(card.guides, cell)),
            cut_marks(page, trims).at(),
            *label_and_ruler(page, grid.area, self.title, [number, finishing, *licences]),
        ]
        bookmark = cards[0].name + (f" to {cards[-1].name}" if cards[-1] is not cards[0] else "")
        front = Page(Frame(page.width, page.height, tuple(items)), bookmark)
        used: list[Box] = []
        backs: list[Item] = []
        for index, card in enumerate(cards):
            if card.back:
                used.append(grid.cell(index, mirrored=True))
                backs.append(self.side(card, card.back, used[-1]))
        if not backs:
            return Sheet(front, None, finishing)
        back = for_the_flip(Frame(page.width, page.height, tuple(backs)), self.printer, used)
        return Sheet(front, Page(back), finishing)
