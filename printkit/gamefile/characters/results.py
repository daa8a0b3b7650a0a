"""Everything that a number's or a choice's `roll` can give must be legal."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from printkit.gamefile.characters.fields import dice_or_number
from printkit.gamefile.characters.formulas import with_formula
from printkit.gamefile.characters.schema import SheetField
from printkit.problems import Place, PrintkitError, quote, refusal, suggest
from printkit.rules.chance.dice import Dice, find_dice
from printkit.rules.chance.patterns import Slot, split_pattern
from printkit.rules.chance.tables import as_label
from printkit.rules.expressions import Expression


def with_legal_roll(field: SheetField, fields: Mapping[str, SheetField]) -> SheetField:
    """The fields that it names have been through this already."""
    if field.rolled_as:
        return _with_sum(field, field.rolled_as, fields)
    for text, place in _results(field, field.patterns[0]):
        if field.kind == "number":
            dice = _dice(field, text, place)
            least, most = dice.totals[0], dice.totals[-1]
            gives = f"{dice} gives {dice.span}" if dice.pools else f"this gives {least}"
            _keep_in_range(field, least, most, gives, place, "change the roll")
        elif field.choice_for(text) is None:
            hint = suggest(text, [choice.text for choice in field.choices])
            raise refusal(place, f"{quote(text)} is not a choice of {quote(field.key)}.", hint)
    return field


def _with_sum(field: SheetField, roll: Expression, fields: Mapping[str, SheetField]) -> SheetField:
    """It is bounded as a formula is, with each roll of dice or column standing as a number."""
    known = dict(fields)
    for name in (name for name in roll.names if name not in fields):
        totals = [n for each in _results(field, f"{{{name}}}") for n in _dice(field, *each).totals]
        label = name if find_dice(name) else as_label(name.replace(".", "_"))
        known[name] = SheetField(
            kind="number", key=name, label=label, least=min(totals), most=max(totals)
        )
    whole = with_formula(
        replace(field, kind="formula", formula=Expression("floor", (roll,))), known
    )
    bound = f"max({field.least}, …)" if whole.least < field.least else f"min({field.most}, …)"
    gives = f"this roll gives {whole.least} to {whole.most}"
    _keep_in_range(field, whole.least, whole.most, gives, field.place, f'write roll: "{bound}"')
    words = roll.in_words({name: known[name].label for name in roll.names})
    return replace(field, rolled_as=whole.formula, in_words=f"Starts at {words}")


def _keep_in_range(
    field: SheetField, least: int, most: int, gives: str, place: Place, remedy: str
) -> None:
    if least < field.least or most > field.most:
        message = f"{gives}, and {quote(field.key)} is {field.least} to {field.most}."
        if not field.dice:
            least, most = min(least, field.least), max(most, field.most)
        raise refusal(place, message, f"{remedy}, or write number: {least} to {most}")


def _dice(field: SheetField, text: str, place: Place) -> Dice:
    try:
        if dice := dice_or_number(text):
            return dice
    except PrintkitError as error:
        raise PrintkitError(replace(p, place=place) for p in error.problems) from None
    message = f"{quote(text)} is not dice or a number, which {quote(field.key)} needs."
    raise refusal(place, message, "write a whole number, or dice such as 3d6, 1d4+1 or 4d6kh3")


def _results(field: SheetField, pattern: str) -> Sequence[tuple[str, Place]]:
    assert field.scope
    match split_pattern(pattern):
        case [str(text)]:
            return [(text, field.place)]
        case [Slot() as slot] if column := field.scope.column(slot):
            return [(row.cells[column.number], row.place) for row in column.table.entries]
        case [Slot(typed=typed, dice=dice)] if dice:
            return [(typed, field.place)]
    message = f"{quote(pattern)} cannot be the roll of a {field.kind}."
    raise refusal(field.place, message, 'use one table or column, as in "{job.pay}"')
