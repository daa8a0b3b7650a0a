"""How many pieces fit on a sheet, and where."""

import math
from collections.abc import Callable
from typing import NamedTuple

from printkit.page import Box, Stock, mm
from printkit.press.stock import MARGIN, Paper
from printkit.problems import NOWHERE, PrintkitError, refusal

# The margin that the label and the ruler need, on two opposite sides.
STRIP = 26.0


class SheetGrid(NamedTuple):
    """Cells of one trim size, centred on the page, each with `bleed` all round."""

    page: Box
    columns: int
    rows: int
    width: float
    height: float
    bleed: float

    @property
    def capacity(self) -> int:
        return self.columns * self.rows

    @property
    def area(self) -> Box:
        across, down = self.width + 2 * self.bleed, self.height + 2 * self.bleed
        return self.page.within(self.columns * across, self.rows * down)

    def cell(self, index: int, *, mirrored: bool = False) -> Box:
        row, column = divmod(index, self.columns)
        column = self.columns - 1 - column if mirrored else column
        area, gutter = self.area, 2 * self.bleed
        x, y = area.x + column * (self.width + gutter), area.y + row * (self.height + gutter)
        return Box(x + self.bleed, y + self.bleed, self.width, self.height)


def grids(width: float, height: float, bleed: float, paper: Paper) -> list[SheetGrid]:
    """Every way that such a piece fits, portrait first."""
    found = []
    for page in (paper.page.box, paper.landscape.box):
        for side, top in ((STRIP, MARGIN), (MARGIN, STRIP)):
            columns = int((page.width - 2 * side + 0.01) / (width + 2 * bleed))
            rows = int((page.height - 2 * top + 0.01) / (height + 2 * bleed))
            if columns and rows:
                found.append(SheetGrid(page, columns, rows, width, height, bleed))
    return found


def sheets_needed(grid: SheetGrid, pieces: int) -> tuple[int, bool, int]:
    """A sort key: the fewest sheets, then portrait, then the fullest grid."""
    return math.ceil(pieces / grid.capacity), grid.page.width > grid.page.height, -grid.capacity


def does_not_fit(
    name: str, stock: Stock, bleed: float, paper: Paper, fits: Callable[[float], object]
) -> PrintkitError:
    """`fits` says whether the piece would fit with another bleed."""
    size = f"{name}, {stock.width / mm:.1f} x {stock.height / mm:.1f} mm,"
    tenths = range(int(bleed / mm * 10), -1, -1)
    if (most := next((n for n in tenths if fits(n / 10 * mm)), None)) is not None:
        message = f"{size} does not fit on {paper.name} with a bleed of {bleed / mm:.1f} mm."
        return refusal(NOWHERE, message, f"the most that fits is --bleed {most / 10:g}mm")
    across, down = int((paper.width - 2 * STRIP) / mm), int((paper.height - 2 * MARGIN) / mm)
    hint = f"{across} x {down} mm would fit, with no fold or bleed; or use --for shop"
    return refusal(NOWHERE, f"{size} does not fit on {paper.name}, and is never shrunk.", hint)
