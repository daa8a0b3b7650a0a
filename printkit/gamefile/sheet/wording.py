"""A field's rules in words, for the small print of a sheet."""

import re
from collections.abc import Sequence

from printkit.gamefile.characters.schema import Budget, Schema, SheetField

_DIE_NAMES = {4: "four", 6: "six", 8: "eight", 10: "ten", 12: "twelve", 20: "twenty"}


def missing_dice(bring: Sequence[str], needed: set[int]) -> list[str]:
    """A line for each die that a list of things to bring does not name."""
    said = " ".join(bring).casefold()
    if "polyhedral" in said:
        return []
    # A d100 is rolled with ten-sided dice.
    names = {n: _DIE_NAMES[n] for n in sorted(10 if n == 100 else n for n in needed)}
    return [
        f"{'An' if sides == 8 else 'A'} {name}-sided die, for the tables"
        for sides, name in names.items()
        if not re.search(rf"d{sides}(?!\d)|\b({sides}|{name})[- ]sided", said)
    ]


def sentences(*parts: str) -> str:
    """One part stays as typed. Several each get a full stop."""
    kept = [part for part in parts if part]
    if len(kept) == 1:
        return kept[0]
    return " ".join(part + "." * (part[-1].isalnum() or part[-1] in ")*") for part in kept)


def _listed(words: list[str]) -> str:
    return " and ".join(filter(None, (", ".join(words[:-1]), words[-1])))


def figure(number: int | str, signed: bool) -> str:
    if isinstance(number, str):
        return number
    return format(number, "+" if signed else "").replace("-", "−")


def span(field: SheetField) -> str:
    """The dice to roll for a number, or else its range."""
    if field.kind != "number":
        return ""
    if field.dice and len(str(field.dice)) <= 9:
        return str(field.dice)
    ends = (figure(end, field.signed) for end in (field.least, field.most))
    words = (" to " if field.least < 0 else "–").join(ends)
    return words if len(words) <= 9 else ""


def number_hint(field: SheetField) -> str:
    """What its badge has no room for, and then its own hint."""
    own = _sum(field)
    if field.dice and span(field) != str(field.dice):
        own = f"Roll {field.dice}"
    elif field.kind == "number" and not span(field):
        own = f"{field.least:,} to {field.most:,}".replace("-", "−")
    return "\n".join(filter(None, (own, field.hint)))


def shared_span(fields: list[SheetField]) -> str:
    """The dice or range that all these numbers have, if they do."""
    spans = {span(field) for field in fields}
    return spans.pop() if len(spans) == 1 and len(fields) > 1 else ""


def shared_sum(pairs: list[tuple[SheetField, SheetField]]) -> str:
    """How each of these formulas comes from its number, if they all do so alike."""
    sums = {_sum(formula).replace(number.label, "score") for number, formula in pairs}
    return sums.pop() if len(sums) == 1 else ""


def _sum(field: SheetField) -> str:
    """A line never ends with an operator, nor breaks inside a product or a short bracket."""
    whole = r"\([^()]{1,15}\)| [×÷] |[+−] "
    return re.sub(whole, lambda part: part[0].replace(" ", "\u00a0"), field.in_words)


def source(field: SheetField) -> str:
    """Where the choices are, if they are too many to print."""
    if field.kind != "choice" or field.hint or not field.table:
        return ""
    return f"From the table “{field.table.title}”"


def text_hint(field: SheetField) -> str:
    return sentences(source(field), field.hint)


def picks(field: SheetField, ticked: bool = False) -> str:
    if field.kind != "choice":
        return ""
    return f"{'Tick' if ticked else 'Choose'} {field.size if field.is_list else 'one'}"


def allowance(field: SheetField, noun: str, is_named: bool) -> str:
    """`is_named` if its formula is just another field's name."""
    return f"As many {noun} as {_sum(field)}" if is_named else f"How many: {_sum(field)}"


def budget(rule: Budget, schema: Schema, beside: set[str]) -> str:
    """`beside` are the keys of the numbers that it is printed over."""
    fields = [schema.fields[key] for key in rule.keys]
    names = _listed([field.label for field in fields])
    if set(rule.keys) == beside and len(fields) > 3:
        names = "these"
    if rule.array:
        signed = any(field.signed for field in fields)
        values = _listed([f"**{figure(value, signed)}**" for value in rule.array])
        return f"Give {values} to {names}, in any order."
    return f"Share **{rule.points} points** among {names}."
