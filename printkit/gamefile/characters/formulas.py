"""A schema's formulas: written out over the fields that players fill in, and bounded."""

import math
from collections.abc import Mapping
from dataclasses import replace

from printkit.gamefile.characters.schema import MOST_BOXES, MOST_ITEMS, SheetField
from printkit.problems import quote, refusal, suggest
from printkit.rules.chance.dice import find_dice
from printkit.rules.expressions import Expression

_MOST_STEPS = 300
# A form's script works in fractions whose parts must stay exact as floating point numbers.
_LARGEST = 10**9


def with_formula(field: SheetField, fields: Mapping[str, SheetField]) -> SheetField:
    """The fields that it names have been through this already."""
    assert field.formula
    usable = {k: f for k, f in fields.items() if f.kind in ("number", "formula", "track")}
    for name in field.formula.names:
        if name not in fields and find_dice(name, field.place):
            hint = f"roll them in a field of their own, as in {{number: {name}}}, and name that"
            raise refusal(field.place, f"a formula cannot roll {quote(name)}.", hint)
        if name not in fields and "." in name:
            hint = f'copy it to a field, as in {{number: 0 to 9, roll: "{{{name}}}"}}, and use that'
            raise refusal(field.place, f"a formula cannot look up {quote(name)}.", hint)
        if name not in usable:
            what = "holds no number" if name in fields else "is not a field"
            others = [key for key in usable if key != field.key]
            hint = suggest(name, others) if others else "add a field such as {number: 1 to 5}"
            raise refusal(field.place, f"this formula uses {quote(name)}, which {what}.", hint)
    terms = {name: _term(usable[name]) for name in field.formula.names}
    whole = field.formula.substituted(terms)
    if whole.size > _MOST_STEPS:
        message = f"with the formulas that it uses, this one has over {_MOST_STEPS} steps."
        raise refusal(field.place, message, "build it from fewer formulas")
    ranges = {other.value_key: _range(other) for other in usable.values()}
    for step in field.formula.steps():
        try:
            least, most = step.substituted(terms).bounds(ranges)
        except ZeroDivisionError:
            divisor = step.parts[1].in_words({})
            if not step.parts[1].names:
                hint = "divide by another number"
                raise refusal(field.place, "this formula divides by zero.", hint) from None
            message = f"this formula divides by {quote(divisor)}, which can reach zero."
            hint = f"divide by max(1, {divisor}), and put the formula inside quotes"
            raise refusal(field.place, message, hint) from None
        if max(-least, most) > _LARGEST:
            raise refusal(field.place, f"this formula can pass {_LARGEST:,}.", "scale it down")
    words = field.formula.in_words({key: other.label for key, other in usable.items()})
    field = replace(field, in_words=words, least=math.floor(least), most=math.ceil(most))
    if field.kind == "formula":
        return replace(field, formula=whole)
    limit, things = (MOST_BOXES, "boxes") if field.kind == "track" else (MOST_ITEMS, "items")
    if not 1 <= (size := math.floor(most)) <= limit:
        message = f"this gives up to {size} {things}, and a sheet takes 1 to {limit}."
        hint = f'cap it, as in "min({limit}, …)"' if size > 0 else "add to it"
        raise refusal(field.place, message, hint)
    whole = Expression("max", (Expression("number"), Expression("floor", (whole,))))
    return replace(field, formula=whole, size=size, least=max(0, field.least), most=size)


def _term(field: SheetField) -> Expression:
    """A track stands for its ticks."""
    own = field.formula if field.kind == "formula" else None
    return own or Expression("name", name=field.value_key)


def _range(field: SheetField) -> tuple[int, int]:
    return (0, field.size) if field.kind == "track" else (field.least, field.most)
