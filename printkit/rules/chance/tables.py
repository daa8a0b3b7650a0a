"""A random table, and its exact odds."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import accumulate

from printkit.inputs.records import word_key
from printkit.problems import NOWHERE, Place, quote, refusal, suggest
from printkit.rules.chance.dice import Dice


@dataclass(frozen=True)
class Entry:
    """One row. It comes up on the totals `rolls`, which is `ways` of the table's outcomes.

    `cells` has a text for each of the table's `columns`, and may hold `{patterns}`.
    """

    cells: tuple[str, ...]
    rolls: tuple[int, ...]
    ways: int = 1
    place: Place = NOWHERE

    @property
    def text(self) -> str:
        return self.cells[0]

    @property
    def label(self) -> str:
        return span_label(self.rolls)


@dataclass(frozen=True, eq=False)
class RandomTable:
    """With no `dice`, rows are equally likely, and their `rolls` count from 1.

    `columns` are the headers as typed, without that of the dice. A plain list has one, blank.
    """

    name: str
    columns: tuple[str, ...]
    entries: tuple[Entry, ...]
    dice: Dice | None = None
    place: Place = NOWHERE

    @property
    def title(self) -> str:
        return as_label(self.name)

    @cached_property
    def running_ways(self) -> list[int]:
        return list(accumulate(entry.ways for entry in self.entries))

    @property
    def outcomes(self) -> int:
        return self.running_ways[-1]

    @cached_property
    def is_even(self) -> bool:
        """Whether every text is as likely as any other."""
        ways, texts = {row.ways for row in self.entries}, {row.text for row in self.entries}
        return len(ways) == 1 and len(texts) == len(self.entries)

    def column(self, name: str, place: Place = NOWHERE) -> int:
        keys = [word_key(header) for header in self.columns]
        if word_key(name) not in keys:
            hint = suggest(name, keys) if any(keys) else "give the table a row of headers"
            raise refusal(place, f"the table {quote(self.name)} has no column {quote(name)}.", hint)
        return keys.index(word_key(name))

    def chance(self, entry: Entry) -> Fraction:
        return Fraction(entry.ways, self.outcomes)


def span_label(rolls: Sequence[int]) -> str:
    """`7`, `3–5`, or with a negative total `−2 to 0`."""
    first, last = (str(total).replace("-", "−") for total in (rolls[0], rolls[-1]))
    return first if first == last else f"{first}{' to ' if rolls[0] < 0 else '–'}{last}"


def as_label(key: str) -> str:
    """`hit_points` is `Hit points`. A key with capitals or spaces of its own is kept as typed."""
    text = key if " " in key else key.replace("_", " ").replace("-", " " if key.islower() else "-")
    return text[:1].upper() + text[1:] if text.islower() else text
