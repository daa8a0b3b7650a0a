"""Derived values written as data, so that Python and a form's script give the same number."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fnmatch import fnmatchcase
from typing import Literal

from printkit.rules.expressions import Expression, decimal


@dataclass(frozen=True)
class Sum:
    """`start` plus each key's value times its weight.

    A `*` in a key stands for every item of a list, and a tick counts as 1. The sum is blank
    until all of its keys have values or, with `needs="any"`, until one has. A key of
    weight 0 adds nothing and may hold text: it only counts as having a value.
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

    def amounts(self, values: Mapping[str, object]) -> list[int]:
        """What each of `values` that takes part adds."""
        weighted = ((values[key], weight) for key, weight in self.terms(values).items())
        return [
            value * weight if isinstance(value, int) else 0
            for value, weight in weighted
            if isinstance(value, int) or (value and not weight)
        ]

    def of(self, values: Mapping[str, object]) -> int | None:
        terms = self.amounts(values)
        if not terms or (self.needs == "all" and len(terms) < len(self.weights)):
            return None
        return self.start + sum(terms)


@dataclass(frozen=True)
class Formula:
    """An expression over dotted keys. It is blank until each has a number; a track starts at 0.

    A `signed` one shows `+2` in a form.
    """

    expression: Expression
    signed: bool = False

    def of(self, values: Mapping[str, object]) -> int | str | None:
        """A result that is not whole is text, to two decimal places."""
        ticks = {name: 0 for name in self.expression.names if name.startswith("tracks.")}
        numbers = ticks | {key: value for key, value in values.items() if isinstance(value, int)}
        try:
            result = self.expression.value(numbers)
        except (KeyError, ZeroDivisionError):
            return None
        return int(result) if result.denominator == 1 else decimal(result)
