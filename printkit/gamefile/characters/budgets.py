"""Points to spend and arrays to deal: reading, checking and rolling them."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from random import Random

from printkit.decks.template.properties import Properties
from printkit.gamefile.characters.schema import Budget, SheetField
from printkit.inputs.records import word_key
from printkit.inputs.scalars import whole_number
from printkit.problems import count, quote, refusal, suggest
from printkit.rules.characters import Fault

Fields = Mapping[str, SheetField]
Given = Mapping[str, int]


def read_budget(props: Properties, fields: Fields, earlier: Sequence[Budget]) -> Budget:
    props.allow(["fields", "points", "array"])
    place = props.place()._replace(key="budgets")
    keys = tuple(dict.fromkeys(map(word_key, props.texts("fields"))))
    if not keys or ("points" in props) == ("array" in props):
        hint = "write {fields: [a, b], points: 9} or {fields: [a, b], array: [2, 1]}"
        raise refusal(place, "a budget needs its fields, and either points or an array.", hint)
    numbers = [key for key, field in fields.items() if field.kind == "number"]
    for key in keys:
        if key not in numbers:
            hint = suggest(key, numbers) if numbers else "add a field such as {number: 1 to 5}"
            raise refusal(place, f"{quote(key)} is not a number field.", hint)
        if any(key in other.keys for other in earlier):
            raise refusal(place, f"{quote(key)} is already in a budget.", "keep it in one")
        if fields[key].patterns:
            message = f"{quote(key)} has a roll of its own, which a budget cannot keep to."
            raise refusal(place, message, "give it a range and no roll, or take it out of here")
    typed = props.texts("array") if "array" in props else [props.text("points") or ""]
    values = [number for number in map(whole_number, typed) if number is not None]
    if wrong := [text for text in typed if whole_number(text) is None]:
        raise refusal(place, f"{quote(wrong[0])} is not a whole number.", "use digits, such as 3")
    own = [fields[key] for key in keys]
    if "points" in props:
        least, most = sum(field.least for field in own), sum(field.most for field in own)
        if not least <= values[0] <= most:
            message = f"{_names(own)} total {least} to {most}, so {values[0]} cannot be spent."
            raise refusal(place, message, f"use {least} to {most} points, or widen the ranges")
        return Budget(keys, values[0], place=place)
    if len(values) != len(keys):
        message = f"this array has {count(len(values), 'value')} for {count(len(keys), 'field')}."
        raise refusal(place, message, "give one value for each field")
    if not _can_deal(values, own):
        message = f"{_array(values)} cannot be dealt within the ranges of {_names(own)}."
        raise refusal(place, message, f"give each the range {min(values)} to {max(values)}")
    return Budget(keys, array=tuple(values), place=place)


def check_budget(budget: Budget, fields: Fields, given: Given) -> Iterator[Fault]:
    """`given` has those of its fields that are filled in."""
    own, blank = [fields[key] for key in budget.keys], _blank(budget, fields, given)
    in_play = "or set in_play: true if the character has grown in play"
    if budget.points is None:
        left = Counter(budget.array)
        for key, value in given.items():
            left[value] -= 1
            if left[value] < 0:
                how = "is already used" if value in budget.array else "is not one of them"
                message = f"{_names(own)} share out {_array(budget.array)}, and {value} {how}."
                yield Fault(key, message, f"use each value once, {in_play}")
                return
        if not _can_deal(list(left.elements()), blank):
            message = (
                f"this leaves {_array(list(left.elements()))}, which {_names(blank)} cannot take."
            )
            yield Fault([*given][-1], message, "swap two of the values")
        return
    total = sum(given.values()) + sum(field.least for field in blank)
    if (over := total - budget.points) > 0:
        spent = f"{'at least ' * bool(blank)}{total}"
        message = f"{_names(own)} total {spent}, and the budget is {budget.points}."
        yield Fault(max(given, key=given.__getitem__), message, f"take {over} off, {in_play}")
    elif over and not blank:
        message = f"{count(-over, 'point')} of the {budget.points} for {_names(own)} unspent."
        yield Fault(budget.keys[0], message, "", "note")


def roll_budget(budget: Budget, fields: Fields, given: Given, rng: Random) -> dict[str, int]:
    """Values for its blank fields, as near to the budget as the `given` ones allow."""
    blank, rolled = _blank(budget, fields, given), {}
    rng.shuffle(blank)
    values = sorted((Counter(budget.array) - Counter(given.values())).elements())
    rng.shuffle(values)
    del values[len(blank) :]
    points = (budget.points or 0) - sum(given.values())
    while blank:
        field = blank.pop()
        if budget.points is None:
            for value in values:
                rest = list(values)
                rest.remove(value)
                if field.least <= value <= field.most and _can_deal(rest, blank):
                    break
            values = rest
        else:
            least = max(field.least, points - sum(other.most for other in blank))
            most = min(field.most, points - sum(other.least for other in blank))
            value = rng.randint(least, max(least, most))
            points -= value
        rolled[field.key] = min(max(value, field.least), field.most)
    return rolled


def _blank(budget: Budget, fields: Fields, given: Given) -> list[SheetField]:
    return [fields[key] for key in budget.keys if key not in given]


def _can_deal(values: Sequence[int], fields: Sequence[SheetField]) -> bool:
    """Each field, the one with the lowest top first, takes the least value that it can."""
    left = sorted(values)
    for field in sorted(fields, key=lambda field: field.most):
        value = next((value for value in left if value >= field.least), None)
        if value is None or value > field.most:
            return False
        left.remove(value)
    return True


def _names(fields: Sequence[SheetField]) -> str:
    *most, last = (field.key for field in fields)
    return f"{', '.join(most)} and {last}" if most else last


def _array(values: Sequence[int]) -> str:
    return ", ".join(map(str, values))
