"""Pieces on sheets for a home printer."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import cache, partial
from itertools import groupby

from printkit.page import BLEED, Box, Frame, Guide, Item, Pen, Piece, Stock, group, mm, turn
from printkit.page.frames.frame import Group
from printkit.page.frames.paths import Path
from printkit.page.geometry import shift
from printkit.press.bleed import OUTER_BLEED, bleed_outlines, share_cuts
from printkit.press.booklet import leaves
from printkit.press.folding import GUTTER, Fold, folds, folds_whole
from printkit.press.grid import MISCUT, SheetGrid, does_not_fit, grids, sheets_needed, upper_halves
from printkit.press.marks import (
    clear_of_label,
    cut_marks,
    guide_lines,
    label_and_ruler,
    with_cut_line,
)
from printkit.press.sheets import Page, Printer, Sheet, for_the_flip, placed
from printkit.press.stock import Paper
from printkit.press.tiling import tiles

_CUT, _CUT_ROUND = "cut from mark to mark", "cut just inside each line"
_CUT_UNMARKED = "cut each piece out"
_FOLD_TOKENS = "fold each in half and glue"
_FOLD_STANDEES = "fold each at its head, glue, and turn the feet out"
_BIND = "nest the leaves in page order inside the cover, fold in half and staple"
_FOLD_BOX = "score from dash to dash, cut the solid line, fold and glue the numbered tabs"
_FOLD_CARDS = "fold on the long dashed line, glue, and "
# Small and round pieces are cut with scissors, which stray further than a knife.
_SCISSORS_BLEED = 1 * mm


def impose_sections(
    sections: Sequence[Sequence[Piece]], printer: Printer, title: str
) -> list[Sheet]:
    """Each section starts a leaf. Margins count sheets through the file, as a kit's cover does."""
    imposed = [impose(section, printer, title) for section in sections]
    total, sheets = sum(map(len, imposed)), list[Sheet]()
    for section, own in zip(sections, imposed, strict=True):
        sizes = {piece.stock for piece in section if piece.stock.kind == "card"}
        has_numbers = max(len(sections), len(sizes)) > 1 and any(sheet.finishing for sheet in own)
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
        elif stock.kind == "board" and not grids(stock, MISCUT, printer.paper):
            for piece in run:
                sheets += tiles(piece, printer.paper, title, before + len(sheets), of)
        elif stock.kind == "booklet" and _fills_the_sheet(stock, printer.paper):
            sheets += _whole_leaves(list(run), printer)
        elif stock.kind == "booklet":
            # Half of a booklet's pages are backs, so --backs none folds them instead.
            both_sides = printer._replace(backs="fold") if printer.backs == "none" else printer
            sheets += _cut_outs(
                leaves(list(run), max(BLEED, printer.bleed)), both_sides, title, *numbers
            )
        else:
            sheets += _cut_outs(list(run), printer, title, *numbers)
    return sheets


def _leaves(piece: Piece, printer: Printer) -> list[Sheet]:
    def page(side: Frame, *more: Item) -> Frame:
        return Frame(side.width, side.height, (Group(side, colours=piece.theme.roles), *more))

    face = page(piece.face, *guide_lines(piece.guides, piece.stock.box))
    front = Page(face, piece.name, piece.answers, headings=piece.headings)
    if piece.back is None:
        return [Sheet(front)]
    if printer.backs in ("fold", "none"):
        # A page's back has words that a player needs, so it gets a sheet of its own.
        return [Sheet(front), Sheet(Page(page(piece.back), "", piece.answers))]
    back = for_the_flip(
        page(piece.back), printer, [piece.stock.box.inset(printer.paper.sheet.safe)]
    )
    return [Sheet(front, Page(back, "", piece.answers))]


def _fills_the_sheet(page: Stock, paper: Paper) -> bool:
    """Whether a booklet's page is half of the sheet, as A5 is of A4."""
    return abs(2 * page.width - paper.height) + abs(page.height - paper.width) < 2 * mm


def _whole_leaves(pages: list[Piece], printer: Printer) -> list[Sheet]:
    """A booklet that is folded from whole sheets, with nothing to cut."""
    paper, sheets = printer.paper.sheet.turned(), list[Sheet]()
    for leaf in leaves(pages, 0):
        at = paper.box.within(leaf.stock.width, leaf.stock.height)
        face, back = (Frame(*paper.box[2:], (side.at(at.x, at.y),)) for side in leaf.sides)
        own = _leaves(Piece(leaf.name, paper, face, back), printer)
        finishing = _BIND if own[0].back else f"glue each pair of sheets back to back; {_BIND}"
        sheets += [sheet._replace(finishing=finishing) for sheet in own]
    return sheets


def _net(piece: Piece, printer: Printer, title: str) -> Sheet:
    stock = piece.stock
    arrange = partial(_arrangements, stock, False)
    if not (ways := arrange(printer.paper, 0)):
        raise does_not_fit(
            f"a {stock.name}", stock, 0, printer.paper, lambda s, *on: _arrangements(s, False, *on)
        )
    page = ways[0][0].page
    cell = page.within(stock.width, stock.height)
    items = [
        placed(piece, piece.face, cell),
        *guide_lines(piece.guides, cell),
        *label_and_ruler(page, cell, printer.paper.margin, title, [_FOLD_BOX]),
    ]
    return Sheet(Page(Frame(page.width, page.height, tuple(items)), piece.name), None, _FOLD_BOX)


def _cut_outs(
    pieces: list[Piece], printer: Printer, title: str, before: int, of: int
) -> list[Sheet]:
    stock, total = pieces[0].stock, sum(piece.copies for piece in pieces)
    whole = folds_whole(stock)
    if printer.backs == "none" and not whole:
        pieces = [replace(piece, back=None) for piece in pieces]
    two_sided = stock.shape == "standee" or any(piece.back for piece in pieces)
    folded = two_sided and (whole or printer.backs == "fold")
    bleed, arrange = _bleed(pieces, printer), partial(_arrangements, stock, folded)
    if not (choices := arrange(printer.paper, bleed)):
        name = f"a {stock.name} piece{' folded over its back' if folded else ''}"

        def fits(size: Stock, paper: Paper, asked: float) -> object:
            return _arrangements(size, folded, paper, _bleed(pieces, printer._replace(bleed=asked)))

        raise does_not_fit(name, stock, printer.bleed, printer.paper, fits)
    grid, fold = min(choices, key=lambda choice: sheets_needed(choice[0], total, stock))
    trims = fold.trims if fold else (stock.box,)
    if stock.shape != "rect":
        pieces, trims = pieces if printer.marks == "none" else [*map(with_cut_line, pieces)], ()
    pieces = [fold.flat(piece) for piece in pieces] if fold else pieces
    cards, capacity = [piece for piece in pieces for _ in range(piece.copies)], len(grid.cells)
    batches = [cards[start : start + capacity] for start in range(0, total, capacity)]
    maker = _SheetMaker(grid, trims, cards, printer, title)
    finishing = _finishing(stock, folded, printer.marks != "none")
    return [
        maker.sheet(
            batch, f"sheet {number} of {of or len(batches)}", finishing, folded and not fold
        )
        for number, batch in enumerate(batches, before + 1)
    ]


def _bleed(pieces: Sequence[Piece], printer: Printer) -> float:
    """Half the gutter between neighbours. There is none where they can safely share a cut."""
    if pieces[0].stock.kind == "token":
        return _SCISSORS_BLEED
    if pieces[0].stock.shape != "rect":
        return max(printer.bleed, _SCISSORS_BLEED)
    return 0 if not printer.bleed and share_cuts(pieces) else max(printer.bleed, MISCUT)


def _finishing(stock: Stock, folded: bool, marked: bool) -> str:
    cut = (_CUT if stock.shape == "rect" else _CUT_ROUND) if marked else _CUT_UNMARKED
    if folded and folds_whole(stock):
        return f"{cut}, {_FOLD_STANDEES if stock.foot else _FOLD_TOKENS}"
    cut = _FOLD_CARDS * folded + cut
    return f"{cut}; {_BIND}" if stock.kind == "booklet" else cut


def _arrangements(
    stock: Stock, folded: bool, paper: Paper, bleed: float
) -> list[tuple[SheetGrid, Fold | None]]:
    if not folded:
        return [(grid, None) for grid in grids(stock, bleed, paper)]
    found: list[tuple[SheetGrid, Fold | None]] = [
        (grid, way)
        for way in folds(stock, bleed)
        for grid in grids(way.flat_stock, bleed, paper, way.most)
    ]
    # One row along the fold would leave most of a sheet of small pieces empty.
    if stock.noun in ("token", "tile") and not folds_whole(stock):
        found += [(grid, None) for grid in upper_halves(stock, bleed, paper, GUTTER + bleed)]
    return found


class _SheetMaker:
    """`trims` are the rectangles in a cell that get cut marks."""

    def __init__(
        self,
        grid: SheetGrid,
        trims: Sequence[Box],
        cards: list[Piece],
        printer: Printer,
        title: str,
    ) -> None:
        self.grid, self.trims, self.printer, self.title = grid, trims, printer, title
        self.stock, self.area = cards[0].stock, grid.area
        self.uses = Counter(side for card in cards for side in card.sides)
        self.clear = clear_of_label(grid.page, self.area.inset(-grid.bleed), printer.paper.margin)
        self.outlines = cache(self._outlines)

    def _outlines(self, cells: tuple[Box, ...], room: Box) -> list[Path]:
        if self.stock.shape in ("circle", "hex"):
            return [self.stock.outline(-self.grid.bleed, cell.x, cell.y) for cell in cells]
        outer = min(OUTER_BLEED, self.area.x - room.x), min(OUTER_BLEED, self.area.y - room.y)
        return bleed_outlines(cells, self.grid, outer)

    def sides(self, cards: Sequence[tuple[Piece, Frame, Box]], room: Box) -> list[Item]:
        outlines = self.outlines(tuple(cell for _, _, cell in cards), room)
        return [
            Group(side, shift(cell.x, cell.y), outline, card.theme.roles, self.uses[side] > 1)
            for (card, side, cell), outline in zip(cards, outlines, strict=True)
        ]

    def _lower_half(self, pairs: Sequence[tuple[Piece, Box]]) -> list[Item]:
        """The backs, upside down where they meet their faces once the sheet is folded."""
        page = self.grid.page
        backs = [(card, card.back, self.grid.behind(cell)) for card, cell in pairs if card.back]
        crease = Pen().move(self.area.x, page.height / 2).line(self.area.right, page.height / 2)
        turned = group(self.sides(backs, self.clear), turn(180, page.centre))
        return [turned, *guide_lines([Guide("fold", crease.path())], page)]

    def sheet(self, cards: list[Piece], number: str, finishing: str, in_half: bool) -> Sheet:
        """A sheet that is folded `in_half` has its backs under its faces."""
        grid, page, paper = self.grid, self.grid.page, self.printer.paper
        pairs = list(zip(cards, grid.cells, strict=False))
        trims = tuple(trim.moved(cell.x, cell.y) for _, cell in pairs for trim in self.trims)
        details = [number, finishing, *dict.fromkeys(c.credit for c in cards if c.credit)]
        items = [
            *self.sides([(card, card.face, cell) for card, cell in pairs], self.clear),
            *(self._lower_half(pairs) if in_half else []),
            *(line for card, cell in pairs for line in guide_lines(card.guides, cell)),
            *([cut_marks(page, trims, self.clear, self.printer.marks).at()] if trims else []),
            *label_and_ruler(page, self.area.inset(-grid.bleed), paper.margin, self.title, details),
        ]
        bookmark = cards[0].name + (f" to {cards[-1].name}" if cards[-1] is not cards[0] else "")
        front = Page(Frame(page.width, page.height, tuple(items)), bookmark)
        backs = [(card, card.back, grid.behind(cell)) for card, cell in pairs if card.back]
        if in_half or not backs:
            return Sheet(front, None, finishing)
        back = Frame(page.width, page.height, tuple(self.sides(backs, page)))
        used = [cell for _, _, cell in backs]
        return Sheet(front, Page(for_the_flip(back, self.printer, used)), finishing)
