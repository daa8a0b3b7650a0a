"""What a game folder says about its characters, once it has been read and found sound."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from printkit.problems import NOWHERE, Place
from printkit.rules.chance.dice import Dice
from printkit.rules.chance.patterns import Scope
from printkit.rules.chance.tables import RandomTable
from printkit.rules.expressions import Expression
from printkit.rules.matching import folded

Kind = Literal["text", "number", "choice", "list", "track", "formula", "picture"]

# A character stores each tie as `ties.N.name` and `ties.N.note`.
TIES = "ties"
# One tie to each other member of a full party.
MOST_TIES = 5
MOST_FIELDS, MOST_BOXES, MOST_ITEMS = 200, 60, 40
# In a tie's text, the name of the character that it is to.
OTHER = "other"


@dataclass(frozen=True)
class Choice:
    """`note` says what it does. With a `group`, it is only for those whose `by` field has that."""

    text: str
    note: str = ""
    group: str = ""


@dataclass(frozen=True, kw_only=True)
class SheetField:
    """One thing that a character has.

    `size` is a text's lines, a choice's count, a list's items or a track's boxes. Where a
    `formula` sizes a list or a track, it is the most that the formula can give.
    `least` and `most` bound a number, or the results of the `formula`.
    """

    kind: Kind
    key: str
    label: str
    hint: str = ""
    size: int = 1
    least: int = 0
    most: int = 0
    choices: tuple[Choice, ...] = ()
    # The key of the field whose answer picks the group of choices, such as a playbook.
    by: str = ""
    # Over the value keys of numbers and tracks, with other formulas written out.
    formula: Expression | None = None
    in_words: str = ""
    secret: bool = False
    unique: bool = False
    dice: Dice | None = None
    # A number's roll that is more than dice, such as `1d8 + con`. Dice and columns are names in it.
    rolled_as: Expression | None = None
    # A list has a pattern for each item, or one that it repeats. `scope` rolls them.
    patterns: tuple[str, ...] = ()
    repeats_roll: bool = False
    scope: Scope | None = None
    # The keys of the fields that must be known before it can be rolled.
    needs: tuple[str, ...] = ()
    # The table that it draws from, whose other columns `{KEY.column}` gives.
    table: RandomTable | None = None
    # About the longest answer, or item of a list, that a roll gives.
    sample: str = ""
    place: Place = NOWHERE

    @property
    def value_key(self) -> str:
        """The dotted key that its blank on a sheet has."""
        parent = {"track": "tracks.", "formula": "derived."}.get(self.kind, "")
        return parent + self.key

    @property
    def longest(self) -> int:
        return len(self.sample)

    @property
    def size_key(self) -> str:
        """The key of this character's own number of boxes or items, if a formula gives it."""
        return f"derived.{self.key}" if self.formula and self.kind != "formula" else ""

    @property
    def is_list(self) -> bool:
        """Whether its value is a list, with items at `KEY.1`, `KEY.2` and so on."""
        return self.kind == "list" or (self.kind == "choice" and self.size > 1)

    @property
    def signed(self) -> bool:
        """A value that can be negative prints its sign: `+2`."""
        return self.kind in ("number", "formula") and self.least < 0 < self.most

    @cached_property
    def _spellings(self) -> dict[str, str]:
        texts = [choice.text for choice in self.choices]
        return {folded(text): text for text in reversed(texts)} | {text: text for text in texts}

    def choice_for(self, typed: str) -> str | None:
        """The choice that was meant, whatever its capitals and punctuation."""
        return self._spellings.get(typed) or self._spellings.get(folded(typed))

    def choices_for(self, group: str) -> tuple[Choice, ...]:
        """Those open to a character whose `by` field has this answer; all, if it is blank."""
        return tuple(each for each in self.choices if not group or each.group in ("", group))


@dataclass(frozen=True)
class SheetSection:
    heading: str
    fields: tuple[SheetField, ...]


@dataclass(frozen=True)
class Budget:
    """Number fields that total at most `points`, or that share out the values of `array`."""

    keys: tuple[str, ...]
    points: int | None = None
    array: tuple[int, ...] = ()
    place: Place = NOWHERE


@dataclass(frozen=True, eq=False)
class Schema:
    """A kind of character. The players' always has the fields `name` and `player`.

    `order` has each field's key after those that it needs. With a `ties` table, a roll gives
    each character up to `MOST_TIES`, whose notes are about as long as `sample_tie` at most.
    """

    sections: tuple[SheetSection, ...]
    budgets: tuple[Budget, ...] = ()
    ties: RandomTable | None = None
    tie_scope: Scope | None = None
    sample_tie: str = ""
    order: tuple[str, ...] = ()

    @property
    def longest_tie(self) -> int:
        return len(self.sample_tie)

    @cached_property
    def fields(self) -> dict[str, SheetField]:
        return {field.key: field for section in self.sections for field in section.fields}
