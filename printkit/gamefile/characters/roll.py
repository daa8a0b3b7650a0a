"""Rolling what a party lacks, its ties, and the game master's people."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import combinations, cycle, islice
from random import Random
from typing import Any

from printkit.gamefile.characters.budgets import roll_budget
from printkit.gamefile.characters.check import same
from printkit.gamefile.characters.fields import dice_or_number
from printkit.gamefile.characters.model import Tie, items_of, own_size, values_of
from printkit.gamefile.characters.schema import OTHER, TIES, Schema, SheetField
from printkit.inputs.records import word_key
from printkit.problems import count, quote, refusal
from printkit.rules.chance.patterns import Answer, Roller, split_pattern
from printkit.rules.chance.tables import Entry
from printkit.rules.characters import CannotFinish, Character, Fault, Npc
from printkit.rules.dealer import Dealer, best
from printkit.rules.formulas import Formula
from printkit.rules.keys import with_value
from printkit.rules.matching import find_name, name_forms

Values = dict[str, Any]

# A field is tried this often for a value that is free, and then the whole character again.
_TRIES, _FAIR_TRIES, _RESTARTS = 40, 20, 25
_NOT_NAMES = ("the", "a", "an", "old", "sir", "lady", "mr", "mrs", "ms", "dr", "captain")


def known_by(who: Character) -> tuple[str, ...]:
    """Her name and its first word. With no name yet, she goes by her player's."""
    name = who.name or who.player
    first = next(iter(name.split()), "")
    return name, name if word_key(first) in _NOT_NAMES else first


def roll_party(party: Sequence[Character], rng: Random, schema: Schema) -> list[Character]:
    seats = [values_of(who, schema) for who in party]
    rolling = _Rolling(schema, Roller(rng, Dealer(rng, _said(seats))), seats)
    rolled, answers = [], []
    for seat, who in enumerate(party):
        try:
            values, own = rolling.character(seats[seat], who.in_play)
        except _TooFew as stuck:
            raise CannotFinish(seat, stuck.fault(seats[seat:], len(party))) from None
        rolled.append(replace(who, **{k: v for k, v in values.items() if k in schema.fields}))
        answers.append(own)
    return _tied(rolled, answers, rolling.roller, schema) if schema.ties else rolled


def roll_npcs(
    number: int, party: Sequence[Character], rng: Random, kinds: Sequence[Schema]
) -> list[Npc]:
    """Each kind in turn."""
    roller = Roller(rng, Dealer(rng, _said({"name": who.name} for who in party)))
    dealt = list(islice(cycle([_Rolling(kind, roller, []) for kind in kinds]), number))
    npcs = []
    for seat, rolling in enumerate(dealt):
        try:
            npcs.append(_as_npc(rolling.schema, rolling.character({}, False)[0]))
        except _TooFew as stuck:
            fault = stuck.fault([{}] * dealt[seat:].count(rolling), dealt.count(rolling))
            raise refusal(stuck.field.place, fault.message, fault.hint) from None
    return npcs


def _said(seats: Iterable[Values]) -> list[str]:
    """The answers that are taken, and the words of names, so that neither is dealt again."""
    return [
        said
        for values in seats
        for key, value in values.items()
        for item in map(str, items_of(value))
        for said in (item, *(item.split() if key == "name" else ()))
    ]


class _TooFew(Exception):
    def __init__(self, field: SheetField, found: int) -> None:
        self.field, self.found = field, found

    def fault(self, waiting: Sequence[Values], everyone: int) -> Fault:
        """`waiting` are the character who is stuck and those after her."""
        field = self.field
        each = field.size if field.is_list else 1
        each = len(field.patterns) if field.kind == "list" and not field.repeats_roll else each
        lacking = sum(max(0, each - len(items_of(own.get(field.key)))) for own in waiting)
        short = max(1, lacking - self.found)
        tables = field.scope.reached if field.scope and field.patterns else [field.table]
        names = " and ".join(quote(table.name) for table in tables[:3] if table)
        source = f"the table{'s' * bool(tables[1:])} {names}" if names else "its range"
        if field.table and field.table.place == field.place:
            source = "its list of choices"
        message = (
            f"{quote(field.key)} is unique, and for {count(everyone, 'character')} {source} "
            f"{'are' if tables[1:] else 'is'} {short} short."
        )
        where = field.table.place._replace(row=None, key="") if field.table else field.place
        hint = f"add {short} more to {where}, or take unique off {field.place._replace(key='')}"
        return Fault(field.key, message, hint)


class _Rolling:
    """Characters of one kind, rolled in turn so that they differ."""

    def __init__(self, schema: Schema, roller: Roller, seats: Sequence[Values]) -> None:
        self.schema, self.roller = schema, roller
        self.taken = {key: set[str]() for key, field in schema.fields.items() if field.unique}
        for values in seats:
            self.take(values)

    def take(self, values: Values) -> None:
        for key, taken in self.taken.items():
            taken.update(map(same, items_of(values.get(key))))

    def character(self, given: Values, in_play: bool) -> tuple[Values, dict[str, Answer]]:
        """A unique answer may hang on an earlier one, so a dead end starts her again."""
        for restart in range(_RESTARTS):
            values = dict(given)
            try:
                answers = self.fill(values, in_play)
                break
            except _TooFew:
                if restart == _RESTARTS - 1:
                    raise
        self.take(values)
        return values, answers

    def fill(self, values: Values, in_play: bool) -> dict[str, Answer]:
        fields, answers = self.schema.fields, dict[str, Answer]()
        for budget in self.schema.budgets:
            given = {key: values[key] for key in budget.keys if values[key] is not None}
            for _ in range(_TRIES):
                spent = roll_budget(budget, fields, given, self.roller.rng)
                shared = [key for key in spent if same(spent[key]) in self.taken.get(key, ())]
                if not shared:
                    break
            else:
                raise _TooFew(fields[shared[0]], 0)
            values |= spent
        self.infer_groups(values)
        for field in map(fields.__getitem__, self.schema.order):
            if field.kind in ("formula", "track"):
                formula = field.formula if field.kind == "formula" else None
                value = Formula(formula).of(values) if formula else values.get(field.value_key, 0)
                answers[field.key] = Answer("" if value is None else str(value))
                continue
            have = items_of(values.get(field.key))
            drawn = [(item, _rows_of(field, str(item))) for item in have]
            if not (have and in_play):
                self.top_up(field, drawn, values, answers)
            items = tuple(item for item, _ in drawn)
            if items:
                values[field.key] = items if field.is_list else items[0]
            rows = tuple(row for _, own in drawn for row in own)
            answers[field.key] = Answer(", ".join(map(str, items)), rows)
        return answers

    def infer_groups(self, values: Values) -> None:
        """A character who has chosen moves and no playbook gets a playbook that has them."""
        for field in self.schema.fields.values():
            if field.by and values.get(field.key) and not values.get(field.by):
                groups = [
                    each.text
                    for each in self.schema.fields[field.by].choices
                    if {*items_of(values[field.key])}
                    <= {c.text for c in field.choices_for(each.text)}
                    and same(each.text) not in self.taken.get(field.by, ())
                ]
                values[field.by] = self.roller.rng.choice(groups or [""])

    def top_up(
        self,
        field: SheetField,
        drawn: list[tuple[Any, tuple[Entry, ...]]],
        values: Values,
        answers: Mapping[str, Answer],
    ) -> None:
        """Adds what the field lacks to `drawn`, which has each item and the row that it is from."""
        size = own_size(field, values) if field.is_list else 1
        patterns: Sequence[str] = field.patterns
        if field.kind in ("number", "choice"):
            patterns = [*patterns, *[""] * size][:size]
        elif field.repeats_roll:
            patterns = [*patterns] * size
        taken = self.taken.get(field.key, set())
        for pattern in patterns[len(drawn) :]:
            if len(drawn) >= size:
                break
            own = {same(item) for item, _ in drawn}
            for attempt in range(_TRIES):
                roller = replace(self.roller, ignores_odds=attempt >= _FAIR_TRIES)
                if field.rolled_as:
                    items, rows = [_summed(field, values, roller, answers)], tuple[Entry, ...]()
                else:
                    items, rows = self.draw(field, pattern, roller, answers, taken | own)
                if not {*map(same, items)} & (taken | own):
                    break
            else:
                if {*map(same, items)} & taken or (field.unique and field.kind != "list"):
                    raise _TooFew(field, len(drawn))
                if field.repeats_roll:
                    # The table has nothing new, so the other lines stay blank.
                    drawn += [(item, rows) for item in items if same(item) not in own]
                    del drawn[size:]
                    break
            drawn += [(item, rows) for item in items[: size - len(drawn)]]

    def draw(
        self,
        field: SheetField,
        pattern: str,
        roller: Roller,
        answers: Mapping[str, Answer],
        avoid: set[str],
    ) -> tuple[list[Any], tuple[Entry, ...]]:
        assert field.scope
        text, rows = field.scope.roll(pattern, roller, answers)
        if field.kind == "number":
            if not (dice := field.dice or dice_or_number(text)):
                return [roller.rng.randint(field.least, field.most)], rows
            number = (
                roller.rng.choice(dice.totals) if roller.ignores_odds else dice.roll(roller.rng)
            )
            return [number], rows
        if field.kind != "choice":
            items = text.split(";") if field.kind == "list" else [text]
            return list(filter(None, map(str.strip, items))), rows
        assert field.table
        own = {each.text for each in field.choices_for(answers[field.by].text if field.by else "")}
        if (choice := field.choice_for(text)) in own:
            return [choice], _rows_of(field, str(choice))
        among = [row for row in field.table.entries if row.text in own]
        row = roller.entry(field.table, [r for r in among if same(r.text) not in avoid] or among)
        return [row.text], (row,)


def _summed(
    field: SheetField, values: Values, roller: Roller, answers: Mapping[str, Answer]
) -> int:
    """A roll such as `1d8 + con`. Dice that are named twice are rolled twice."""

    class Numbers(dict[str, int]):
        def __missing__(self, name: str) -> int:
            assert field.scope
            if name.startswith("tracks."):
                return 0
            # A field with several choices has a row for each, and they add up.
            cells = field.scope.roll(f"{{{name}}}", roller, answers).text.split(";")
            return sum(dice.roll(roller.rng) for dice in map(dice_or_number, cells) if dice)

    assert field.rolled_as
    try:
        total = int(field.rolled_as.value(Numbers(values)))
    except ZeroDivisionError:  # From a given answer that is out of range, which `check` names.
        total = field.least
    return min(max(total, field.least), field.most)


def _rows_of(field: SheetField, answer: str) -> tuple[Entry, ...]:
    """The row that an answer came from, going by its words. None if it is the player's own."""
    rows = field.table.entries if field.table else ()
    if exact := [row for row in rows if same(row.text) == same(answer)]:
        return (exact[0],)

    def shared(row: Entry) -> int:
        words = [part.strip() for part in split_pattern(row.text) if isinstance(part, str)]
        is_in = all(word in answer for word in words)
        whole = is_in and all(
            re.search(rf"(?<!\w){re.escape(w)}(?!\w)", answer) for w in words if w
        )
        return sum(map(len, words)) if whole else 0

    closest = max(rows, key=shared, default=None) if field.patterns else None
    return (closest,) if closest and shared(closest) else ()


def _tied(
    party: Sequence[Character], answers: Sequence[dict[str, Answer]], roller: Roller, schema: Schema
) -> list[Character]:
    """Every two share one row of the table, each from her own side."""
    table, scope, rng = schema.ties, schema.tie_scope, roller.rng
    assert table
    assert scope
    ties: list[list[Tie]] = [list(getattr(who, TIES)) for who in party]
    # How often a row, a seat's row, and a seat's side of a row have been used.
    uses: Counter[tuple[Any, ...]] = Counter()
    for seat, own in enumerate(ties):
        for row, tie in ((row, tie) for row in table.entries[:200] for tie in own):
            for side, cell in enumerate(row.cells[:2]):
                if tie.note in (cell.replace(f"{{{OTHER}}}", n) for n in name_forms(tie.name)):
                    uses.update([(row.rolls,), (row.rolls, seat), (row.rolls, seat, side)])
    named = [seat for seat, who in enumerate(party) if known_by(who)[0]]
    for pair in combinations(named, 2):
        hand = rng.sample(table.entries, min(len(table.entries), 40))
        ways = [(row, seats) for row in hand for seats in (pair, pair[::-1])]

        def freshness(way: tuple[Entry, tuple[int, int]]) -> float:
            row, sides = way[0].rolls, list(enumerate(way[1]))
            repeats = sum(
                100 * uses[row, seat, side] + 10 * uses[row, seat] for side, seat in sides
            )
            return -repeats - uses[row,]

        fresh = best(ways, freshness)
        row, seats = rng.choices(fresh, [row.ways for row, _ in fresh])[0]
        agreed: dict[Any, str] = {}
        for side, (seat, other) in enumerate((seats, seats[::-1])):
            if find_name((tie.name for tie in ties[seat]), known_by(party[other])) is None:
                name, cell = known_by(party[other])[0], "".join(row.cells[side : side + 1])
                said = {**answers[seat], OTHER: Answer(_short_name(party, other, answers))}
                note = scope.roll(cell or row.text, roller, said, agreed).text
                ties[seat].append(Tie(name=name, note=note))
                uses.update([(row.rolls,), (row.rolls, seat), (row.rolls, seat, side)])
    return [with_value(who, TIES, tuple(own)) for who, own in zip(party, ties, strict=True)]


def _short_name(
    party: Sequence[Character], seat: int, answers: Sequence[Mapping[str, Answer]]
) -> str:
    """Her first name, if it was rolled as a word of its own and nobody else has it."""
    name, first = known_by(party[seat])
    is_given = any(row.text == first for row in answers[seat].get("name", Answer()).rows)
    return first if is_given and [known_by(who)[1] for who in party].count(first) == 1 else name


def _as_npc(schema: Schema, values: Values) -> Npc:
    name, concept = (", ".join(map(str, items_of(values.get(key)))) for key in ("name", "concept"))
    npc = Npc(kind=schema.sections[0].heading, name=name, concept=concept)
    for key, field in schema.fields.items():
        value = values.get(key)
        if field.kind == "track":
            npc.track[field.label] = own_size(field, values)
        elif field.kind in ("number", "formula"):
            value = Formula(field.formula).of(values) if field.formula else value
            is_signed = field.signed and isinstance(value, int)
            npc.numbers[field.label] = f"{value:+}" if is_signed else str(value)
        elif value and key not in ("name", "concept"):
            npc.details[field.label] = "; ".join(items_of(value))
    return npc
