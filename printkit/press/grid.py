"""How many pieces fit on a sheet, and where."""

import math
from collections.abc import Callable, Iterator
from typing import NamedTuple

from printkit.page import Box, Stock, mm
from printkit.press.stock import MARGIN, PAPERS, Paper
from printkit.problems import NOWHERE, PrintkitError, refusal

# What the label and the ruler need inside the margin, on two opposite sides.
_LABEL_ROOM = 8.0
# How far a cut may stray and still show nothing of the next piece.
MISCUT = 0.5 * mm
_COS_30 = math.sqrt(3) / 2


class SheetGrid(NamedTuple):
    """Cells of one trim size in reading order, centred on the page, each with `bleed` all round."""

    page: Box
    cells: tuple[Box, ...]
    columns: int
    bleed: float

    @property
    def area(self) -> Box:
        left, top = min(c.x for c in self.cells), min(c.y for c in self.cells)
        return self.page.inset(top, left)

    def behind(self, cell: Box) -> Box:
        """Where that cell is on the other side of the sheet."""
        return cell._replace(x=self.page.width - cell.right)


def grids(
    stock: Stock, bleed: float, paper: Paper, most: tuple[int, int] = (999, 999)
) -> list[SheetGrid]:
    """Every way that such a piece fits in at `most` so many columns and rows, portrait first."""
    # Bleed that is only there for a stray cut may lie in the margin, so it costs no piece.
    outer, give = (2 * bleed, 2 * paper.give) if bleed == MISCUT else (0, 0)
    strip, margin = 2 * label_strip(paper) - outer, 2 * paper.margin - outer - give
    found = []
    for page in (paper.sheet.box, paper.sheet.turned().box):
        for side, top in ((strip, margin), (margin, strip)):
            room = page.width - side + 0.01, page.height - top + 0.01
            for columns, corners in _packings(stock, bleed, *room, most):
                xs, ys = zip(*corners, strict=True)
                area = page.within(max(xs) + stock.width, max(ys) + stock.height)
                cells = tuple(stock.box.moved(area.x + x, area.y + y) for x, y in corners)
                found.append(SheetGrid(page, cells, columns, bleed))
    return found


def upper_halves(stock: Stock, bleed: float, paper: Paper, clear: float) -> list[SheetGrid]:
    """Grids that stay `clear` of the middle of the sheet, where it folds over to its backs."""
    halves = (
        grid._replace(cells=tuple(c for c in grid.cells if c.bottom + clear < grid.page.height / 2))
        for grid in grids(stock, bleed, paper)
    )
    return [half for half in halves if half.cells]


def label_strip(paper: Paper) -> float:
    return max(paper.margin, MARGIN) + _LABEL_ROOM


def _packings(
    stock: Stock, bleed: float, across: float, down: float, most: tuple[int, int]
) -> Iterator[tuple[int, list[tuple[float, float]]]]:
    """Square, and for round pieces also as a honeycomb: the columns, and each cell's corner."""
    if stock.shape == "hex" and stock.width < stock.height:
        # With its points up, a hex nests along the rows instead.
        for _, turned in _packings(stock.turned(), bleed, down, across, most[::-1]):
            in_rows = sorted(((x, y) for y, x in turned), key=lambda corner: corner[::-1])
            yield sum(y == 0 for _, y in in_rows), in_rows
        return
    width, height = stock.width + 2 * bleed, stock.height + 2 * bleed
    steps = [(width, 0.0)]
    if stock.shape == "circle":
        steps.append((width * _COS_30, height / 2))
    elif stock.shape == "hex":
        steps.append((0.75 * (stock.width + 2 * bleed / _COS_30), height / 2))
    for step, drop in steps if width <= across and height <= down else ():
        columns = min(most[0], 1 + int((across - width) / step))
        rows = range(min(most[1], int(down / height)))
        corners = ((c * step, r * height + c % 2 * drop) for r in rows for c in range(columns))
        yield columns, [(x, y) for x, y in corners if y + height <= down]


def sheets_needed(grid: SheetGrid, pieces: int, stock: Stock) -> tuple[int, bool, bool, int]:
    """A sort key: fewest sheets, then portrait, then room for the label, then the fullest grid."""
    capacity = len(grid.cells)
    # Cards keep the fullest grid, so that they lie alike however many there are.
    cramped = stock.kind == "token" and max(grid.area.x, grid.area.y) < MARGIN + 2 * _LABEL_ROOM
    return math.ceil(pieces / capacity), grid.page.width > grid.page.height, cramped, -capacity


def does_not_fit(
    name: str,
    stock: Stock,
    bleed: float,
    paper: Paper,
    fits: Callable[[Stock, Paper, float], object],
) -> PrintkitError:
    """`fits` says whether the piece would fit at another size, paper or bleed."""
    # A size with no name is called by its measures already.
    measures = f", {stock.width / mm:.1f} x {stock.height / mm:.1f} mm,"
    size = name + measures * (not stock.name.endswith("mm"))
    tenths = range(int(bleed / mm * 10), -1, -1)
    if (most := next((n for n in tenths if fits(stock, paper, n / 10 * mm)), None)) is not None:
        message = f"{size} does not fit on {paper.name} with a bleed of {bleed / mm:.1f} mm."
        return refusal(NOWHERE, message, f"the most that fits is --bleed {most / 10:g}mm")
    others = {k: p._replace(margin=paper.margin, give=paper.give) for k, p in PAPERS.items()}
    larger = sorted((p.width * p.height, k) for k, p in others.items() if fits(stock, p, bleed))
    hint = "use " + (f"--paper {larger[0][1]} or --for shop" if larger else "--for shop")
    longest, is_round = max(stock.width, stock.height), stock.shape in ("circle", "hex")
    for length in range(int(longest / mm), 9, -1):
        width, height = (side * length / longest for side in (stock.width, stock.height))
        if not is_round:
            width, height = (max(10, round(side)) for side in (width, height))
        if fits(stock._replace(width=width * mm, height=height * mm), paper, bleed):
            hint = f"{length if is_round else f'{width} x {height}'} mm would fit; or {hint}"
            break
    return refusal(NOWHERE, f"{size} does not fit on {paper.name}, and is never shrunk.", hint)
