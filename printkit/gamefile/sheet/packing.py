"""Putting things of any shape in bands, in reading order, with the least room wasted."""

import math
from collections.abc import Callable, Iterator, Sequence
from itertools import product
from typing import NamedTuple

from printkit.page import Block, Column, Draw, Row, Rule

# The ways to divide a band. They keep to halves and thirds, so that edges line up down a page.
_DIVISIONS = ((1.0,), (1 / 2, 1 / 2), (2 / 3, 1 / 3), (1 / 3, 2 / 3), (1 / 3, 1 / 3, 1 / 3))
_TALLEST_STACK = 3
# What a point of unwanted height costs: writing lines make use of it, and the rest do not.
_SUPPLE, _STIFF = 0.5, 1.6


class Tile:
    """Something that `make` lays out at any width from `narrowest` up.

    It has no use for more width than `widest`. If it is `supple`, it can use any height.
    """

    def __init__(
        self,
        make: Callable[[float], Block],
        narrowest: float,
        supple: bool = False,
        widest: float = math.inf,
    ) -> None:
        self.make, self.narrowest, self.supple, self.widest = make, narrowest, supple, widest
        self._made: dict[float, tuple[Block, float]] = {}

    def at(self, width: float) -> tuple[Block, float]:
        """Its block, and that block's height."""
        if width not in self._made:
            block = self.make(width)
            self._made[width] = block, block.height(width)
        return self._made[width]


class Band(NamedTuple):
    """Stacks of tiles, side by side. `waste` is the cost of stretching the shorter ones."""

    stacks: tuple[tuple[Sequence[Tile], float], ...]
    height: float
    waste: float

    @property
    def tiles(self) -> list[Tile]:
        return [tile for stack, _ in self.stacks for tile in stack]


class Packer(NamedTuple):
    """`across` and `down` are the gaps. Tiles go side by side if that is a `saving` of so much
    height, with a line of the colour `divider` between them. `fuss` is how much waste matters
    beside height.
    """

    width: float
    across: float
    down: float
    saving: float = 0
    divider: str = ""
    fuss: float = 1

    def height(self, bands: Sequence[Band]) -> float:
        return sum(band.height for band in bands) + self.down * max(0, len(bands) - 1)

    def prefixes(self, tiles: Sequence[Tile], limit: float = math.inf) -> list[list[Band]]:
        """The best bands for none of the tiles, for the first, for the first two, and so on,
        as far as any are within the `limit` of height.
        """
        best: dict[int, tuple[float, float, list[Band]]] = {0: (0, -self.down, [])}
        for start in range(len(tiles)):
            if start not in best:
                continue
            cost, height, bands = best[start]
            for band in self._bands(tiles[start:]):
                end, taller = start + len(band.tiles), height + self.down + band.height
                dearer = cost + band.height + self.down + band.waste
                if taller <= limit and (end not in best or dearer < best[end][0] - 0.01):
                    best[end] = dearer, taller, [*bands, band]
        return [best[end][2] for end in sorted(best)]

    def _bands(self, tiles: Sequence[Tile]) -> Iterator[Band]:
        """Every band that the first few tiles can make."""
        for shares in _DIVISIONS:
            widths = [(self.width + self.across) * share - self.across for share in shares]
            deepest = _TALLEST_STACK if len(shares) == 2 else 1
            for depths in product(range(1, deepest + 1), repeat=len(shares)):
                if sum(depths) > len(tiles):
                    continue
                starts = [sum(depths[:n]) for n in range(len(depths))]
                stacks = [tiles[at : at + depth] for at, depth in zip(starts, depths, strict=True)]
                placed = tuple(zip(stacks, widths, strict=True))
                if len(shares) == 1 or all(t.narrowest <= w for stack, w in placed for t in stack):
                    yield self._band(placed)

    def _band(self, stacks: tuple[tuple[Sequence[Tile], float], ...]) -> Band:
        heights = [sum(t.at(w)[1] + self.down for t in stack) - self.down for stack, w in stacks]
        waste = sum(
            (max(heights) - own) * (_SUPPLE if any(t.supple for t in stack) else _STIFF)
            + max(0, max(heights) - 1.5 * own) * _STIFF
            for own, (stack, _) in zip(heights, stacks, strict=True)
        )
        # Two stacks of several tiles each are hard to read in order.
        tangle = 12 * (min(len(stack) for stack, _ in stacks) - 1)
        empty = sum(t.at(w)[1] * max(0, w - t.widest) for stack, w in stacks for t in stack)
        waste += empty / self.width + tangle
        return Band(stacks, max(heights), waste * self.fuss + self.saving * (len(stacks) - 1))

    def block(self, bands: Sequence[Band]) -> Column:
        """Spare height goes mostly to the tiles that can use it."""

        def share(tile: Tile, width: float) -> float:
            return tile.at(width)[1] * (1 if tile.supple else 0.35)

        def row(band: Band) -> Block:
            columns = [
                Column(*(t.at(w)[0].grow(share(t, w)) for t in stack), gap=self.down)
                for stack, w in band.stacks
            ]
            weight = min(sum(share(tile, w) for tile in stack) for stack, w in band.stacks)
            if len(columns) == 1:
                return columns[0].grow(weight)
            between = Rule(self.divider, 0.7) if self.divider else Block()
            gutter = Draw(lambda box: between.place(box.within(0, box.height))).wide(self.across)
            sized = (c.wide(w) for c, (_, w) in zip(columns, band.stacks, strict=True))
            return Row(*[part for each in sized for part in (gutter, each)][1:]).grow(weight)

        return Column(*map(row, bands), gap=self.down)
