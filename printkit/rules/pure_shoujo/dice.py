"""The game's dice, and their exact odds."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from math import prod
from random import Random


@dataclass(frozen=True)
class Dice:
    """Dice that are rolled together and added."""

    sides: tuple[int, ...]

    def __str__(self) -> str:
        groups = Counter(self.sides).items()
        return " + ".join(f"{many if many > 1 else ''}d{sides}" for sides, many in groups)

    @property
    def totals(self) -> range:
        return range(len(self.sides), sum(self.sides) + 1)

    @property
    def outcomes(self) -> int:
        return prod(self.sides)

    @cached_property
    def ways(self) -> Counter[int]:
        """How many of the outcomes give each total."""
        return Counter(map(sum, product(*(range(1, sides + 1) for sides in self.sides))))

    def roll(self, rng: Random) -> int:
        return sum(rng.randint(1, sides) for sides in self.sides)

    def ways_under(self, target: int, *, equal_succeeds: bool = False) -> int:
        return sum(ways for total, ways in self.ways.items() if total < target + equal_succeeds)


ROLL = Dice((6, 12))
RANDOM_DICE = Dice((4, 4, 4, 4))
SEMI_RANDOM_DICE = Dice((6, 6))
