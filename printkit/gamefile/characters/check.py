"""A character against her game's ranges, choices and budgets, and a party against `unique`."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from printkit.gamefile.characters.budgets import check_budget
from printkit.gamefile.characters.model import items_of, own_size, values_of
from printkit.gamefile.characters.schema import Schema, SheetField
from printkit.problems import count, nearest, quote
from printkit.rules.characters import Character, Fault
from printkit.rules.faults import outside, repeats
from printkit.rules.matching import folded

_IN_PLAY = "or set in_play: true if the character has grown in play"
_MOST_LISTED = 12


def check(who: Character, schema: Schema) -> Iterator[Fault]:
    values = values_of(who, schema)
    for key, field in schema.fields.items():
        value = values.get(field.value_key)
        if field.kind == "number":
            yield from outside(key, value, field.least, field.most)
        elif field.kind == "track":
            boxes = own_size(field, values)
            hint = f"the track has {count(boxes, 'box', 'boxes')}"
            hint += f", which is {field.in_words}" * bool(field.in_words)
            yield from outside(field.value_key, value, 0, boxes, if_above=hint)
        elif field.kind == "choice":
            yield from _choices(field, values, who.in_play)
        elif field.kind == "list" and len(values[key]) > (room := own_size(field, values)):
            message = f"this lists {len(values[key])}, and there is room for {room}."
            hint = f"take {len(values[key]) - room} out"
            yield Fault(key, message, hint, "warning" if who.in_play else "error")
    for budget in () if who.in_play else schema.budgets:
        given = {key: values[key] for key in budget.keys if values[key] is not None}
        yield from check_budget(budget, schema.fields, given)


def _choices(field: SheetField, values: Mapping[str, Any], in_play: bool) -> Iterator[Fault]:
    chosen, group = items_of(values[field.key]), values[field.by] if field.by else ""
    own = list(dict.fromkeys(choice.text for choice in field.choices_for(group)))
    for number, text in enumerate(chosen, 1):
        key = f"{field.key}.{number}" if field.is_list else field.key
        if field.choice_for(text) is None:
            listed = ", ".join(own[:_MOST_LISTED]) + ", …" * (len(own) > _MOST_LISTED)
            near = nearest(text, own)
            hint = f"did you mean {quote(near)}?" if near else f"use one of: {listed}"
            yield Fault(key, f"{quote(text)} is not a choice here.", hint)
        elif text not in own and not in_play:
            message = f"{quote(text)} is not open to {quote(group)}."
            yield Fault(key, message, f"use one of: {', '.join(own[:_MOST_LISTED])}; {_IN_PLAY}")
    if not field.is_list:
        return
    yield from repeats(field.key, chosen)
    if len(chosen) > field.size and not in_play:
        message = f"{len(chosen)} are chosen, and a new character has {field.size}."
        yield Fault(field.key, message, f"take {len(chosen) - field.size} out, {_IN_PLAY}")
    elif 0 < len(chosen) < field.size and not in_play:
        yield Fault(field.key, f"{len(chosen)} of {field.size} chosen.", "", "note")


def check_party(party: Sequence[Character], schema: Schema) -> Iterator[tuple[int, Fault]]:
    for key in (key for key, field in schema.fields.items() if field.unique):
        holders: dict[str, int] = {}
        for seat, who in enumerate(party):
            for item in items_of(getattr(who, key)):
                if (first := holders.setdefault(same(item), seat)) != seat:
                    other = party[first].player or party[first].name or f"character {first + 1}"
                    message = f"{quote(other)} also has {quote(item)}, and no two may share it."
                    hint = "change one; or, if they play apart, give each a different party"
                    yield seat, Fault(key, message, hint)


def same(item: str | int) -> str:
    """A key that two answers share if they are the same one."""
    return folded(item) if isinstance(item, str) else str(item)
