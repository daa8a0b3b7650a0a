"""Dealing entries of the word lists to one party, so that its members differ."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Dealer:
    """Deals no entry twice until its list runs out. `used` has entries that are already taken."""

    def __init__(self, rng: Random, used: Iterable[Hashable] = ()) -> None:
        self.rng, self._uses = rng, Counter(used)

    def note(self, *used: Hashable) -> None:
        self._uses.update(used)

    def fresh(
        self, options: Sequence[T], known_as: Callable[[T], Hashable] = lambda option: option
    ) -> list[T]:
        """The options that are unused or, once there are none, least used."""
        return best(options, lambda option: -self._uses[known_as(option)])

    def draw(self, options: Sequence[T], fit: Callable[[T], float] = lambda option: 0) -> T:
        """One of the fresh options that fit best, which then counts as used."""
        choice = self.rng.choice(best(self.fresh(options), fit))
        self.note(choice)
        return choice

    def shuffled(self, options: Sequence[T]) -> list[T]:
        return self.rng.sample(options, len(options))


def best(options: Sequence[T], score: Callable[[T], float]) -> list[T]:
    """Every option that has the top score, in their order."""
    scores = [score(option) for option in options]
    top = max(scores)
    return [option for option, own in zip(options, scores, strict=True) if own == top]
