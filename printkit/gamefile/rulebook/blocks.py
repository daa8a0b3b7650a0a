"""Blocks that give way to a page break: a list's item, a table, and a row of pictures."""

from collections.abc import Callable, Sequence

from printkit.gamefile.manners import Manner
from printkit.page import Block, Box, Column, Item, Panel, Row, Rule
from printkit.page.blocks.base import Halves


class Hanging(Block):
    """A block with a marker beside its first line, which is `line` tall."""

    def __init__(self, marker: Block, indent: float, line: float, child: Block) -> None:
        self.marker, self.indent, self.line, self.child = marker, indent, line, child

    def measure(self, width: float) -> float:
        return self.child.height(width - self.indent)

    def divide(self, width: float, height: float) -> Halves:
        head, tail = self.child.split(width - self.indent, height)
        if head is None:
            return None, self
        return self._with(child=head), tail and self._with(child=tail, marker=Block())

    def draw(self, box: Box) -> list[Item]:
        beside = Box(box.x, box.y, self.indent - self.line * 0.3, self.line)
        marker = self.marker.align().place(beside)
        return [*marker, *self.child.place(box.inset(0, 0, 0, self.indent))]


class Table(Block):
    """A table whose heading is repeated after a break. It never leaves one row on its own."""

    def __init__(
        self, head: Block | None, rows: Sequence[Block], manner: Manner, page_height: float
    ) -> None:
        self.head, self.rows, self.manner, self.page_height = head, rows, manner, page_height
        self._heights: dict[tuple[int, float], float] = {}

    def _height(self, row: Block | None, width: float) -> float:
        if (key := (id(row), width)) not in self._heights:
            self._heights[key] = row.height(width) if row else 0
        return self._heights[key]

    def measure(self, width: float) -> float:
        return sum(self._height(row, width) for row in (self.head, *self.rows)) + 2

    def divide(self, width: float, height: float) -> Halves:
        room, kept = height - self._height(self.head, width) - 2, 0
        while kept < len(self.rows) and (room := room - self._height(self.rows[kept], width)) >= 0:
            kept += 1
        low = self.page_height / 5
        if all(self._height(row, width) < low for row in self.rows[-2:]):
            kept = min(kept, len(self.rows) - 2)
        is_stub = kept == 1 and self._height(self.rows[0], width) < low
        if kept < 1 or is_stub:
            return None, self
        return self._with(rows=self.rows[:kept]), self._with(rows=self.rows[kept:])

    def draw(self, box: Box) -> list[Item]:
        head = self.head and Panel(self.head, behind=self.manner.table_head)
        rows = (Panel(row, stripe="wash" if n % 2 else None) for n, row in enumerate(self.rows))
        return Column(head or Rule("soft", 1), *rows, Rule("soft", 1)).place(box)


class Shrinking(Column):
    """Pictures that shrink a little, where moving on to the next column would leave a hole."""

    def __init__(self, at_scale: Callable[[float], Block]) -> None:
        super().__init__(at_scale(1))
        self.at_scale = at_scale

    def divide(self, width: float, height: float) -> Halves:
        smaller = (self.at_scale(percent / 100) for percent in range(95, 60, -5))
        fitting = next((block for block in smaller if block.height(width) <= height), None)
        return (fitting, None) if fitting else (None, self)


def table_row(cells: Sequence[Block], widths: Sequence[float], padding: float) -> Block:
    sized = (cell.grow(width) for cell, width in zip(cells, widths, strict=True))
    return Row(*sized, gap=2 * padding).pad(padding * 0.6, padding)


def column_widths(least: Sequence[float], natural: Sequence[float], room: float) -> list[float]:
    """As a browser does it: each gets its longest word, and a share of the rest by its need."""
    if not sum(least) < room < sum(natural):
        return [max(1, width) for width in (least if room <= sum(least) else natural)]
    # The square root keeps a column of short phrases from wrapping beside one of long sentences.
    needs = [
        (most - low) ** 0.5 if most > low else 0 for low, most in zip(least, natural, strict=True)
    ]
    widths, spare = list(least), room - sum(least)
    for n in sorted(range(len(needs)), key=needs.__getitem__):
        extra = min(natural[n] - least[n], spare * needs[n] / (sum(needs) or 1))
        widths[n], spare, needs[n] = max(1, least[n] + extra), spare - extra, 0
    return widths
