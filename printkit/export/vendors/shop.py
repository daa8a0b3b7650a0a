"""PDFs for a print shop: one side of one piece to a page, with bleed."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby

from printkit.export.pdf.document import write_pdf
from printkit.export.vendors.folder import Lot, VendorFolder
from printkit.page.frames.frame import Frame
from printkit.page.frames.pieces import Piece
from printkit.page.geometry import BLEED, mm
from printkit.press.booklet import padded
from printkit.press.folding import folds
from printkit.press.marks import guide_lines, with_cut_line
from printkit.press.sheets import Page, placed
from printkit.problems import count

_FINISHING = {
    "booklet": "in reading order, to impose and saddle-stitch",
    "box": "on card, to cut and fold by hand",
}
_BY_HAND = {
    "circle": "round pieces are punched or cut just inside their line",
    "hex": "hexes are die-cut or cut just inside their line",
    "standee": "standees are cut just inside their line, and folded by hand",
}


def write_shop(folder: VendorFolder, lots: Sequence[Lot]) -> None:
    for lot in lots:
        _write(folder, lot)


def _write(folder: VendorFolder, lot: Lot) -> None:
    name, pieces = f"{lot.part}.pdf", [_as_cut(piece) for piece in _padded(lot.pieces)]
    two_sided = any(piece.back for piece in pieces)
    pages = []
    for piece in pieces:
        sides = (piece.face, piece.back or Frame(0, 0)) if two_sided else (piece.face,)
        pages += [_page(piece, side) for side in sides] * piece.copies
    pdf = partial(
        write_pdf,
        pages=pages,
        title=lot.title,
        flip="long" if two_sided else None,
        track=lambda pages: folder.progress(pages, name),
    )
    folder.write(lot.part, name, pdf)
    stocks = dict.fromkeys(piece.stock for piece in pieces)
    sizes = " and ".join(f"{s.width / mm:.1f} x {s.height / mm:.1f} mm" for s in stocks)
    sides_are = "a face, then its back" if two_sided else "single-sided"
    how = _FINISHING.get(pieces[0].stock.kind, sides_are)
    shapes = dict.fromkeys(piece.stock.shape for piece in lot.pieces)
    how += "".join(f"; {_BY_HAND[shape]}" for shape in shapes if shape in _BY_HAND)
    folder.enter(lot.part, line=f"{name}: {count(len(pages), 'page')}, {sizes}; {how}.")


def _padded(pieces: Sequence[Piece]) -> Iterator[Piece]:
    for stock, run in groupby(pieces, lambda piece: piece.stock):
        alike = list(run)
        yield from padded(alike) if stock.kind == "booklet" else alike


def _as_cut(piece: Piece) -> Piece:
    """A shaped piece has a line to cut inside, and a standee lies flat, as at home."""
    piece = with_cut_line(piece)
    return folds(piece.stock, 0)[0].flat(piece) if piece.stock.foot else piece


def _page(piece: Piece, side: Frame) -> Page:
    trim, is_face = piece.stock.box.moved(BLEED, BLEED), side is piece.face
    # A shop cuts rectangles. Any other cut or fold is made by hand, and needs its line.
    guides = guide_lines(piece.guides, trim) if is_face else []
    items = placed(piece, side, trim, BLEED, shared=piece.copies > 1 or not is_face), *guides
    frame = Frame(trim.right + BLEED, trim.bottom + BLEED, items)
    return Page(frame, piece.name if is_face else "", trim=trim, headings=piece.headings)
