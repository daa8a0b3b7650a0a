"""Text with rolls in it, such as `{2d6} {animals} wanting {job.tool}`."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import accumulate
from random import Random
from typing import NamedTuple

from printkit.inputs.records import word_key
from printkit.limits import FIELD_CHARACTERS, NESTING_LEVELS
from printkit.problems import NOWHERE, Place, PrintkitError, Report, quote, refusal, suggest
from printkit.rules.chance.dice import Dice, find_dice
from printkit.rules.chance.tables import Entry, RandomTable
from printkit.rules.dealer import Dealer

_TOKEN = re.compile(r"(\{\{|\}\}|\{[^{}]*\}|[{}])")
# Past these, a table that may call itself takes a row that leads to an end.
_FREE_DEPTH, _FREE_ROLLS = 8, 100
_MOST_ROLLS = 2_000
# Of a long table, this many rows are compared for which has been dealt least.
_HAND = 40
_MOST_PRINTED_ROWS = 100


class Slot(NamedTuple):
    """What is `typed` between two braces: dice, or a table's or field's `name` and `column`."""

    typed: str
    name: str
    column: str = ""
    dice: Dice | None = None


class Answer(NamedTuple):
    """A field's value as text, and the rows of its table that it came from."""

    text: str = ""
    rows: tuple[Entry, ...] = ()


class Column(NamedTuple):
    """What a slot leads to. If it is `linked`, its row was settled by an earlier roll."""

    table: RandomTable
    number: int
    linked: bool


@lru_cache(maxsize=50_000)
def split_pattern(text: str) -> tuple[str | Slot, ...]:
    """Its plain texts and slots. `{{` and `}}` are braces. Faults are raised with no place."""
    parts: list[str | Slot] = []
    for part in filter(None, _TOKEN.split(text)):
        if part in ("{", "}"):
            hint = f"close it, as in {{2d6}}, or write {part * 2} to print a brace"
            raise refusal(NOWHERE, f"{quote(text)} has a {part} with no partner.", hint)
        if part in ("{{", "}}") or part[0] != "{":
            parts.append(part[0] if part in ("{{", "}}") else part)
        else:
            name, _, column = (typed := part[1:-1].strip()).partition(".")
            parts.append(Slot(typed, word_key(name), word_key(column), find_dice(typed)))
    return tuple(parts)


def slots_in(text: str) -> list[Slot]:
    return [part for part in split_pattern(text) if isinstance(part, Slot)]


@dataclass
class Roller:
    """With a `dealer`, equally likely rows do not come up twice until all have."""

    rng: Random
    dealer: Dealer | None = None
    # Set when only a rare row will do, such as the last one that is free.
    ignores_odds: bool = False

    def entry(self, table: RandomTable, among: Sequence[Entry] = ()) -> Entry:
        rows = among or table.entries
        if self.ignores_odds:
            return self.rng.choice(rows)
        if not table.is_even:
            sums = list(accumulate(row.ways for row in among)) if among else table.running_ways
            return rows[bisect_right(sums, self.rng.randrange(sums[-1]))]
        if not self.dealer:
            return self.rng.choice(rows)
        hand = {
            row.text: row for row in (self.rng.sample(rows, _HAND) if len(rows) > _HAND else rows)
        }
        return hand[self.dealer.draw(list(hand))]


@dataclass(eq=False)
class Scope:
    """What patterns may name: `tables`, and `fields`, each with the table it draws from, if any.

    A field hides a table of the same name. Call `check` on a pattern before rolling it.
    """

    tables: Mapping[str, RandomTable]
    fields: Mapping[str, RandomTable | None] = field(default_factory=dict)

    def __post_init__(self) -> None:
        # The fields that checked patterns use, and for each column what its rows lead to.
        self.used: dict[str, None] = {}
        self._calls: dict[Column, list[set[Column]]] = {}
        self._exits: dict[Column, list[Entry]] = {}
        self._longest: dict[Column, str] = {}

    @property
    def reached(self) -> list[RandomTable]:
        """The tables that checked patterns lead to."""
        return list(dict.fromkeys(column.table for column in self._calls))

    def check(self, patterns: Iterable[tuple[str, Place]], report: Report) -> bool:
        """Whether everything that they lead to exists, and comes to an end."""
        faults = Report()
        waiting = [
            column for text, place in patterns for column in self._leads(text, place, faults)
        ]
        for column in waiting:
            if column not in self._calls:
                rows = column.table.entries
                leads = [self._leads(row.cells[column.number], row.place, faults) for row in rows]
                self._calls[column] = list(map(set, leads))
                waiting += dict.fromkeys(called for own in leads for called in own)
        self._find_exits(faults)
        report.add(*faults.problems)
        return not faults.errors

    def check_tables(self, tables: Iterable[RandomTable], report: Report) -> bool:
        rows = (row for table in tables for row in table.entries)
        return self.check(((cell, row.place) for row in rows for cell in row.cells), report)

    def called_by(self, table: RandomTable) -> list[RandomTable]:
        """The other tables that its cells lead to, if they are short enough to print with it."""
        own = Scope(self.tables, self.fields)
        own.check_tables([table], Report())
        return [t for t in own.reached if t is not table and len(t.entries) <= _MOST_PRINTED_ROWS]

    def column(self, slot: Slot) -> Column | None:
        """None for dice, and for a field's own value."""
        if slot.dice and slot.name not in self.tables:
            return None
        if slot.name not in self.fields and slot.name not in self.tables:
            message = f"{quote('{' + slot.typed + '}')} names no table, field or dice."
            known = [*self.tables, *self.fields][:200]
            hint = "add a table of that name; a game says where its tables are with tables:"
            hint = suggest(slot.name, known) if self.tables else hint
            raise refusal(NOWHERE, message, hint)
        table = self.fields[slot.name] if slot.name in self.fields else self.tables[slot.name]
        if not slot.column:
            return Column(table, 0, False) if table and slot.name not in self.fields else None
        if table is None:
            message = f"{quote(slot.name)} draws from no table, so it has no {quote(slot.column)}."
            raise refusal(NOWHERE, message, "give that field choose: TABLE")
        return Column(table, table.column(slot.column), True)

    def _leads(self, text: str, place: Place, faults: Report) -> list[Column]:
        try:
            columns = {slot: self.column(slot) for slot in slots_in(text)}
        except PrintkitError as error:
            faults.error(place, error.problems[0].message, error.problems[0].hint)
            return []
        self.used |= {slot.name: None for slot in columns if slot.name in self.fields}
        return list(filter(None, columns.values()))

    def _find_exits(self, faults: Report) -> None:
        for _ in range(NESTING_LEVELS):
            ended = set(self._exits)
            for column in self._calls.keys() - ended:
                rows = zip(column.table.entries, self._calls[column], strict=True)
                exits = [row for row, called in rows if called <= ended]
                if len(exits) >= (len(column.table.entries) if column.linked else 1):
                    self._exits[column] = exits
        if endless := [column for column in self._calls if column not in self._exits]:
            path = {endless[0]: None}
            while onward := [c for c in endless if c in set().union(*self._calls[[*path][-1]])]:
                if onward[0] in path or len(path) > NESTING_LEVELS:
                    break
                path[onward[0]] = None
            table = [*path][-1].table
            message = f"the table {quote(table.name)} calls itself without end."
            hint = "give it a row that rolls on no table"
            if not onward or onward[0] not in path:
                message = f"tables call tables more than {NESTING_LEVELS} deep here."
            faults.error(table.entries[0].place, message, hint)

    def longest(self, text: str, answers: Mapping[str, str], depth: int = 0) -> str:
        """About the longest result, given the longest of each field. Cut short past the limit."""
        result = ""
        for part in split_pattern(text):
            if isinstance(part, str):
                result += part
            elif (column := self.column(part)) is None:
                result += str(part.dice.totals[-1]) if part.dice else answers.get(part.name, "")
            elif depth < NESTING_LEVELS:
                if column not in self._longest:
                    self._longest[column] = ""
                    cells = (row.cells[column.number] for row in column.table.entries)
                    results = (self.longest(cell, answers, depth + 1) for cell in cells)
                    self._longest[column] = max(results, key=len)
                result += self._longest[column]
            result = result[: FIELD_CHARACTERS + 1]
        return result

    def roll(
        self,
        text: str,
        roller: Roller,
        answers: Mapping[str, Answer],
        agreed: dict[str | Slot, str] | None = None,
    ) -> Answer:
        """The text, and the first row that it drew. Rolls that share `agreed` tell one story."""
        rolling = _Roll(self, roller, answers)
        rows: dict[RandomTable, Entry] = {}
        result, before = "", dict(agreed or {})
        for part in split_pattern(text):
            result += (own := before[part] if part in before else rolling.part(part, rows, 0))
            if agreed is not None and isinstance(part, Slot) and part.name not in self.fields:
                agreed[part] = own
        return Answer(re.sub(" +", " ", result).strip(), tuple(rows.values())[:1])

    def exits(self, column: Column) -> Sequence[Entry]:
        return self._exits[column]


class _Roll:
    def __init__(self, scope: Scope, roller: Roller, answers: Mapping[str, Answer]) -> None:
        self.scope, self.roller, self.answers, self.rolls = scope, roller, answers, 0

    def part(self, part: str | Slot, rows: dict[RandomTable, Entry], depth: int) -> str:
        """`rows` has what the same pattern has drawn so far, for `{table.column}`."""
        if isinstance(part, str):
            return part
        if (column := self.scope.column(part)) is None:
            if part.dice:
                return str(part.dice.roll(self.roller.rng))
            return self.answers.get(part.name, Answer()).text
        table = column.table
        self.rolls += 1
        if part.name in self.scope.fields and (own := self.answers.get(part.name, Answer()).rows):
            return "; ".join(self.cell(row, column, depth) for row in own)
        if not (column.linked and table in rows):
            is_free = depth < _FREE_DEPTH and self.rolls < _FREE_ROLLS
            rows[table] = self.roller.entry(table, () if is_free else self.scope.exits(column))
        return self.cell(rows[table], column, depth)

    def cell(self, row: Entry, column: Column, depth: int) -> str:
        rows: dict[RandomTable, Entry] = {}
        parts = split_pattern(row.cells[column.number])
        text = "".join(self.part(part, rows, depth + 1) for part in parts)
        if self.rolls > _MOST_ROLLS or len(text) > FIELD_CHARACTERS:
            raise too_long(row.place)
        return text


def too_long(place: Place) -> PrintkitError:
    message = f"this grows past {_MOST_ROLLS:,} rolls or {FIELD_CHARACTERS:,} characters."
    return refusal(place, message, "roll on fewer tables inside tables")
