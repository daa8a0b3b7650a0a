"""Draws for one party."""

from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Picker:
    """Nothing is drawn twice until its list has run out."""

    def __init__(self, rng: Random, used: Iterable[object] = ()) -> None:
        self.rng, self._used = rng, set(used)

    def pick(self, options: Sequence[T], fit: Callable[[T], float] = lambda option: 0) -> T:
        """One of the unused options that fit best."""
        fresh = [option for option in options if option not in self._used] or options
        fits = [fit(option) for option in fresh]
        best = max(fits)
        choice = self.rng.choice([o for o, score in zip(fresh, fits, strict=True) if score == best])
        self._used.add(choice)
        return choice
