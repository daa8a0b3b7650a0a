"""Many pieces in one image, with no gaps, as virtual tables take them."""

import math
from collections.abc import Iterator, Mapping, Sequence

from printkit.page import Box, Frame, Matrix, Pen, Piece, Stock, inch
from printkit.page.frames.frame import Group
from printkit.press.vendors import DPI, TTS_COLUMNS, TTS_LEAST_GRID, TTS_PIXELS, TTS_ROWS

SLOTS = TTS_COLUMNS * TTS_ROWS

Cell = tuple[Piece, Frame | None]


def batches(pieces: Sequence[Piece], most: int) -> Iterator[list[Piece]]:
    """The pieces of each stock, `most` at a time."""
    for stock in dict.fromkeys(piece.stock for piece in pieces):
        deck = [piece for piece in pieces if piece.stock == stock]
        for start in range(0, len(deck), most):
            yield deck[start : start + most]


def _scale(stock: Stock, columns: int, rows: int, dpi: int) -> float:
    """Pixels to a point."""
    across, down = TTS_PIXELS // columns / stock.width, TTS_PIXELS // rows / stock.height
    return min(dpi / inch, across, down)


def best_grid(
    slots: int, stock: Stock, least: int = TTS_LEAST_GRID, dpi: int = DPI
) -> tuple[int, int]:
    """The columns and rows that give the sharpest cards, and then the fewest empty slots."""
    widths = range(least, TTS_COLUMNS + 1)
    ways = [(columns, max(least, math.ceil(slots / columns))) for columns in widths]
    fitting = (way for way in ways if way[1] <= TTS_ROWS)
    return min(fitting, key=lambda w: (-_scale(stock, w[0], w[1], dpi), w[0] * w[1], max(w), w[1]))


def grid_frame(cells: Mapping[int, Cell], columns: int = 1, rows: int = 1, dpi: int = DPI) -> Frame:
    """Drawn at `dpi`, each slot is a whole number of pixels. Slots count along the rows."""
    stock, pixel = cells[0][0].stock, inch / dpi
    scale = _scale(stock, columns, rows, dpi)
    width, height = (round(side * scale) * pixel for side in (stock.width, stock.height))
    items = []
    for slot, (piece, side) in cells.items():
        x, y = slot % columns * width, slot // columns * height
        matrix = Matrix(width / stock.width, 0, 0, height / stock.height, x, y)
        # pdfium rounds a clip outwards to whole pixels, which must not take in a neighbour's.
        clip = Pen().rect(Box(x, y, width, height).inset(pixel / 20)).path()
        items.append(Group(side or Frame(0, 0), matrix, clip, piece.theme.roles))
    return Frame(columns * width, rows * height, tuple(items))
