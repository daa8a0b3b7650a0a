"""Content that runs on from one column or page to the next."""

from bisect import bisect_left
from collections.abc import Callable
from functools import cache

from printkit.page.blocks.base import Block, Halves
from printkit.page.blocks.stacks import Column, Row
from printkit.page.frames.frame import Item
from printkit.page.geometry import Box


def paginate(block: Block, width: float, height: float, first: float | None = None) -> list[Block]:
    """`block` in page-sized parts; `first` is the first page's height if it differs.

    A block that cannot be split to fit gets a page of its own, and preflight reports it.
    """
    pages: list[Block] = []
    rest: Block | None = block
    while rest is not None:
        head, tail = rest.split(width, height if pages or first is None else first)
        if head is None and isinstance(rest, Column) and len(rest.children) > 1:
            head, tail = Column(rest.children[0]), Column(*rest.children[1:], gap=rest.gap)
        elif head is None:
            head, tail = rest, None
        pages.append(head)
        rest = tail
    return pages


class Newspaper(Block):
    """A block, usually a Column, run through several columns of about equal height."""

    def __init__(self, child: Block, columns: int = 2, gap: float = 14) -> None:
        self.child, self.columns, self.gap = child, columns, gap
        self._balanced: dict[float, list[Block]] = {}

    def _column_width(self, width: float) -> float:
        return (width - self.gap * (self.columns - 1)) / self.columns

    def _fill(self, width: float, height: float) -> tuple[list[Block], Block | None]:
        parts: list[Block] = []
        rest: Block | None = self.child
        while rest is not None and len(parts) < self.columns:
            head, rest = rest.split(self._column_width(width), height)
            if head is None:
                break
            parts.append(head)
        return parts, rest

    def _row(self, parts: list[Block]) -> Row:
        blanks = [Block()] * (self.columns - len(parts))
        return Row(*(part.grow() for part in parts), *blanks, gap=self.gap, valign="top")

    def _balance(self, width: float) -> Row:
        if width not in self._balanced:
            tall = self.child.height(self._column_width(width))
            short, best = tall / self.columns - 1, [self.child]
            while tall - short > 1:
                parts, rest = self._fill(width, middle := (short + tall) / 2)
                if rest is None:
                    best, tall = parts, middle
                else:
                    short = middle
            self._balanced[width] = best
        return self._row(self._balanced[width])

    def measure(self, width: float) -> float:
        return self._balance(width).height(width)

    def squeezed(self, width: float) -> float:
        return self._balance(width).least_height(width)

    def divide(self, width: float, height: float) -> Halves:
        parts, rest = self._fill(width, height)
        if not parts:
            return None, self
        return self._row(parts), rest and Newspaper(rest, self.columns, self.gap)

    def draw(self, box: Box) -> list[Item]:
        return self._balance(box.width).place(box)


class Fitted(Block):
    """What `make` builds at the largest type size that fits the box, so that a page is full
    on any paper. Its natural height is that at the smallest size.
    """

    def __init__(self, make: Callable[[float], Block], largest: float, smallest: float) -> None:
        self.make, self.smallest = cache(make), smallest
        self.sizes = [largest - step / 4 for step in range(int((largest - smallest) * 4))]

    def size_for(self, width: float, height: float) -> float:
        def fits(size: float) -> bool:
            return self.make(size).height(width) <= height

        index = bisect_left(self.sizes, True, key=fits)
        return self.sizes[index] if index < len(self.sizes) else self.smallest

    def measure(self, width: float) -> float:
        return self.make(self.smallest).height(width)

    def squeezed(self, width: float) -> float:
        return self.make(self.smallest).least_height(width)

    def draw(self, box: Box) -> list[Item]:
        return self.make(self.size_for(box.width, box.height)).place(box)
