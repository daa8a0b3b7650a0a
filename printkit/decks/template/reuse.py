"""Laying an inner element out once for all the cards on which it is the same."""

from functools import cache

from printkit.decks.columns.cards import Card
from printkit.decks.template.contents import Maker
from printkit.page.blocks.base import Block
from printkit.page.frames.frame import Item
from printkit.page.geometry import Box
from printkit.problems import Report

# With more variety than this, remembering costs more than it saves.
_MOST_KEPT = 200


def sharing(make: Maker, needs: tuple[str, ...], report: Report) -> Maker:
    """`make`, for an element that depends on the keys in `needs` and nothing else."""
    kept: dict[tuple[str, ...], Block | None] = {}
    faulty: set[tuple[str, ...]] = set()

    def shared(card: Card) -> Block | None:
        cells = tuple([card[key] for key in needs])
        if cells in kept and not card.alone:
            return kept[cells]
        if card.alone or cells in faulty or len(kept) + len(faulty) >= _MOST_KEPT:
            return make(card)
        said = len(report.problems)
        block = make(card)
        if len(report.problems) > said:
            faulty.add(cells)
            return block
        kept[cells] = block and _Shared(block)
        return kept[cells]

    return shared


class _Shared(Block):
    """A block that many cards use, which is measured and drawn once for each size and place."""

    def __init__(self, child: Block) -> None:
        self.child = child
        self.weight, self.hugs, self.fixed_width = child.weight, child.hugs, child.fixed_width
        self._height, self._least = cache(child.height), cache(child.least_height)
        self._width, self._placed = cache(child.width), cache(child.place)

    def height(self, width: float) -> float:
        return self._height(width)

    def least_height(self, width: float) -> float:
        return self._least(width)

    def width(self) -> float:
        return self._width()

    def fit_into(self, box: Box, across: float, down: float) -> Box:
        return self.child.fit_into(box, across, down)

    def place(self, box: Box) -> list[Item]:
        return list(self._placed(box))
