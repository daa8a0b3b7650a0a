"""Trimmed images of every side, and plain grids, for a rulebook, a chat or any virtual table."""

import io
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from PIL import Image

from printkit.export.images import render_pngs
from printkit.export.vendors.folder import Lot, VendorFolder
from printkit.export.vendors.grids import SLOTS, batches, best_grid, grid_frame
from printkit.export.writing import file_stem
from printkit.limits import PICTURE_PIXELS
from printkit.page import BLEED, Frame, Piece, Shape, Stock, inch, rect
from printkit.press.identical import Designs
from printkit.press.marks import guide_lines
from printkit.press.sheets import placed
from printkit.problems import Place, count, quote, refusal


class _Image(NamedTuple):
    """It is clear where its `mask` is black."""

    name: str
    frame: Frame
    mask: Frame | None


def write_screens(folder: VendorFolder, lots: Sequence[Lot], dpi: int) -> None:
    looks = Designs()

    @cache
    def alpha(mask: Frame) -> Image.Image:
        return Image.open(io.BytesIO(next(render_pngs([mask], dpi)))).convert("L")

    for lot in lots:
        pieces = _designs(lot.pieces, looks)
        _refuse_too_large(pieces, dpi)
        images = [*_sides(lot.part, pieces, looks), *_grids(folder, lot.part, pieces, looks, dpi)]
        pngs = render_pngs([image.frame for image in images], dpi)
        for image, png in zip(folder.progress(images, f"png, {lot.part}"), pngs, strict=True):
            if image.mask:
                cut_out, file = Image.open(io.BytesIO(png)), io.BytesIO()
                cut_out.putalpha(alpha(image.mask))
                cut_out.save(file, "PNG", dpi=(dpi, dpi), compress_level=2)
            folder.write(lot.part, image.name, file.getvalue() if image.mask else png)


def _designs(pieces: Sequence[Piece], looks: Designs) -> list[Piece]:
    """A booklet keeps every page, even two that are alike."""
    return list(pieces) if pieces[0].stock.kind == "booklet" else looks.merged(pieces)


def _refuse_too_large(pieces: Sequence[Piece], dpi: int) -> None:
    largest = max(pieces, key=lambda piece: piece.stock.width * piece.stock.height)
    most = int(inch * (PICTURE_PIXELS / largest.stock.width / largest.stock.height) ** 0.5)
    if dpi > most:
        limit = f"{PICTURE_PIXELS // 1_000_000} megapixels"
        message = f"at {dpi} dpi, {quote(largest.name)} is over the limit of {limit}."
        raise refusal(Place("--dpi"), message, f"use --dpi {most} or less")


@cache
def _mask(stock: Stock) -> Frame | None:
    cut = stock.as_die_cut()
    if cut.shape not in ("circle", "hex"):
        return None
    items = rect(stock.box.inset(-BLEED), "#000000"), Shape(cut.outline(), "#ffffff")
    return Frame(stock.width, stock.height, items)


def _sides(part: str, pieces: Sequence[Piece], looks: Designs) -> Iterator[_Image]:
    """A back that several pieces share is written once, under the first one's number."""
    uses, digits = Counter(map(looks.of_back, pieces)), max(3, len(str(len(pieces))))
    written: set[str | None] = {None}
    for number, piece in enumerate(pieces, 1):
        stock, start, look = piece.stock, f"{part}/{number:0{digits}}", looks.of_back(piece)
        stem = f"{start}-{file_stem(piece.name)}"
        sides = {stem: piece.face.adding(guide_lines(piece.guides, stock.box))}
        if piece.back and look not in written:
            written.add(look)
            shared = f"{part}/back" if len(uses) == 1 else f"{start}-shared-back"
            sides[f"{stem}-back" if uses[look] == 1 else shared] = piece.back
        for name, side in sides.items():
            frame = Frame(stock.width, stock.height, (placed(piece, side, stock.box, BLEED),))
            yield _Image(f"{name}.png", frame, _mask(stock))


def _grids(
    folder: VendorFolder, part: str, pieces: Sequence[Piece], looks: Designs, dpi: int
) -> Iterator[_Image]:
    cards = [piece for piece in pieces if piece.stock.kind in ("card", "token")]
    for number, batch in enumerate(batches(cards, SLOTS), 1):
        stock = batch[0].stock
        columns, rows = best_grid(len(batch), stock, 1, dpi)
        stem, shape = f"{part}-grid-{number}-{columns}x{rows}", _mask(stock)
        # Each slot has the same mask, on a black ground for the empty ones.
        empty = rect(stock.box.inset(-BLEED), "#000000")
        blank = Frame(stock.width, stock.height, (empty,))
        masks = {n: (batch[0], shape if n < len(batch) else blank) for n in range(columns * rows)}
        mask = shape and grid_frame(masks, columns, rows, dpi)
        sides = {f"{stem}.png": [(piece, piece.face) for piece in batch]}
        if len(set(map(looks.of_back, batch))) > 1:
            sides[f"{stem}-backs.png"] = [(p, p.back or Frame(0, 0)) for p in batch]
        for name, cells in sides.items():
            yield _Image(name, grid_frame(dict(enumerate(cells)), columns, rows, dpi), mask)
        copies = (f"{p.copies} of {quote(p.name)}" for p in batch if p.copies > 1)
        line = (
            f"{' and '.join(sides)}: {count(len(batch), stock.noun)} in "
            f"{count(columns, 'column')} and {count(rows, 'row')}."
        )
        needs = ", ".join(copies)
        folder.enter(part, line=line + f" The game needs {needs}." * bool(needs))
