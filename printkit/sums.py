"""Derived values written as data, so that Python and a form's script give the same number."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fnmatch import fnmatchcase
from typing import Literal


@dataclass(frozen=True)
class Sum:
    """`start` plus each key's value times its weight.

    A `*` in a key stands for every item of a list, and a tick counts as 1. The sum is blank
    until all of its keys have values or, with `needs="any"`, until one has.
    """

    weights: Mapping[str, int]
    start: int = 0
    needs: Literal["all", "any"] = "all"

    def terms(self, keys: Iterable[str]) -> dict[str, int]:
        """The weight of each of `keys` that takes part."""
        return {
            key: weight
            for key in keys
            for pattern, weight in self.weights.items()
            if key == pattern or ("*" in pattern and fnmatchcase(key, pattern))
        }

    def of(self, values: Mapping[str, object]) -> int | None:
        numbers = {key: value for key, value in values.items() if isinstance(value, int)}
        terms = self.terms(numbers)
        if not terms or (self.needs == "all" and len(terms) < len(self.weights)):
            return None
        return self.start + sum(numbers[key] * weight for key, weight in terms.items())
