"""One field of game.yaml, read on its own. What it says of other fields is checked later."""

import re
from collections.abc import Mapping
from dataclasses import replace
from itertools import pairwise

from printkit.decks.template.properties import Properties
from printkit.gamefile.characters.schema import MOST_BOXES, MOST_ITEMS, Choice, Kind, SheetField
from printkit.inputs.records import Plain, word_key
from printkit.inputs.scalars import whole_number
from printkit.problems import PrintkitError, count, quote, refusal, suggest
from printkit.rules.chance.dice import Dice, find_dice
from printkit.rules.chance.ranges import read_range
from printkit.rules.chance.tables import Entry, RandomTable, as_label
from printkit.rules.expressions import Expression

Tables = Mapping[str, RandomTable]

# The key that says what a field holds, its kind, and the other keys that go with it.
_KINDS: dict[str, tuple[Kind, tuple[str, ...]]] = {
    "lines": ("text", ("roll", "unique")),
    "number": ("number", ("roll", "unique")),
    "choose": ("choice", ("roll", "unique", "count", "show", "by")),
    "list": ("list", ("roll", "unique")),
    "track": ("track", ()),
    "formula": ("formula", ()),
    "picture": ("picture", ()),
}
_FOR_ALL = ("label", "hint", "secret")
_KEYS = list(dict.fromkeys([*_KINDS, *_FOR_ALL, *_KINDS["choose"][1]]))
_MOST_LINES, _LONGEST_KEY, _LONGEST_LABEL, _LONGEST_HINT = 30, 60, 120, 400


def read_field(typed: str, props: Properties, tables: Tables) -> SheetField:
    """Some faults go to the report of `props`. One that leaves no field to check is raised."""
    key, place = word_key(typed), props.place()._replace(key=typed)
    if not key or key.isdecimal() or len(key) > _LONGEST_KEY:
        hint = f"use up to {_LONGEST_KEY} letters and digits, and give the rest as its label"
        raise refusal(place, f"{quote(typed)} cannot be a field's key.", hint)
    _refuse_cut_text(props)
    props.allow(_KEYS)
    said = [word for word in _KINDS if word in props]
    if said[1:]:
        message = f"a field holds one thing, and this has both {said[0]} and {said[1]}."
        raise refusal(place, message, "keep one, or make it two fields")
    roll = props.values.get("roll")
    is_dice = not said and isinstance(roll, str) and find_dice(roll, place)
    word = "number" if is_dice else said[0] if said else "lines"
    kind, others = _KINDS[word]
    for stray in props.values.keys() & {*_KEYS} - {word, *others, *_FOR_ALL}:
        props.error(stray, f"a {kind} field has no use for {quote(stray)}.", "take it out")
    field = SheetField(
        kind=kind,
        key=key,
        label=_words(props, "label", _LONGEST_LABEL) or as_label(typed.strip()),
        hint=_words(props, "hint", _LONGEST_HINT),
        secret=bool(props.flag("secret")),
        unique=bool(props.flag("unique")),
        patterns=tuple(props.texts("roll")) if "roll" in others else (),
        place=place,
    )
    if field.patterns[1:] and kind != "list":
        message = "only a list takes several rolls."
        hint = "to pick one of them, write choose: in place of roll:, or put them in a table"
        raise refusal(props.place("roll"), message, hint)
    if kind == "number":
        return _number(field, props, tables)
    if kind == "choice":
        return _choice(field, props, tables)
    if kind == "picture" and props.flag("picture") is False:
        props.error("picture", "this field holds nothing.", "write picture: true, or take it out")
    if kind == "text":
        field = replace(field, size=_amount(props, "lines", _MOST_LINES))
    elif kind != "picture":
        field = _sized(field, props, word)
    for pattern in field.patterns:
        if word_key(pattern) in tables and "{" not in pattern:
            hint = f'to roll on that table, write "{{{pattern}}}"'
            props.warn("roll", f"every character gets the word {quote(pattern)}.", hint)
    return replace(field, repeats_roll=isinstance(roll, str)) if kind == "list" else field


def is_field(written: Mapping[str, Plain]) -> bool:
    """Whether these are one field's keys, and not fields. A field may be called `number`."""
    return all(
        key in _KEYS and said and not isinstance(said, dict) for key, said in written.items()
    )


def as_field(said: Plain) -> str:
    """How to write a field that was given as a bare value, such as `strength: 3d6`."""
    if isinstance(said, list):
        return "{choose: [a, b]}"
    text = str(said)
    if "{" in text:
        return f"{{roll: {quote(text)}}}"
    is_number = read_range(text) or re.fullmatch(r"\d*d\d.*", text)
    return f"{{number: {text}}}" if is_number else "{} for a line of text, or {number: 1 to 5}"


def _refuse_cut_text(props: Properties) -> None:
    """YAML reads `{formula: max(1, luck)}` as `max(1`, and then a key with no value."""
    for before, key in pairwise(props.typed):
        text = props.values.get(before)
        is_cut = key not in _KEYS and props.values.get(key) is None
        if is_cut and isinstance(text, str) and props.place(before).line == props.place(key).line:
            hint = f'put the whole {before} inside quotes, as in {before}: "{text}, …"'
            if before in ("choose", "number"):
                hint = "write a list as [a, b], and a number with no commas"
            raise refusal(props.place(before), f"a comma ends this at {quote(text)}.", hint)


def _words(props: Properties, key: str, most: int) -> str:
    text = " ".join((props.text(key) or "").split())
    if len(text) > most:
        message = f"this {key} has {len(text):,} characters, and a sheet has room for {most}."
        props.error(key, message, "shorten it, and put the rest in the game's rules")
    return text


def _amount(props: Properties, key: str, most: int) -> int:
    if (text := props.text(key)) is None:
        return 1
    if not 1 <= (number := whole_number(text) or 0) <= most:
        hint = f"use a whole number from 1 to {most}"
        raise refusal(props.place(key), f"{quote(text)} is not a number that works here.", hint)
    return number


def _sized(field: SheetField, props: Properties, word: str) -> SheetField:
    text = props.text(word) or "1"
    if field.kind != "formula" and whole_number(text) is not None:
        most = MOST_BOXES if field.kind == "track" else MOST_ITEMS
        return replace(field, size=_amount(props, word, most))
    return replace(field, formula=Expression.parse(text, props.place(word)._replace(key=field.key)))


def _number(field: SheetField, props: Properties, tables: Tables) -> SheetField:
    """Dice alone, as in `number: 3d6`, give both the range and the roll."""
    said = props.values["number"] if "number" in props else field.patterns[0]
    text = " to ".join(map(str, said)) if isinstance(said, list) else str(said or "")
    if dice := find_dice(text, field.place):
        least, most = dice.totals[0], dice.totals[-1]
        field = replace(field, patterns=field.patterns or (text,))
    elif ends := read_range(text):
        least, most = ends
    else:
        hint = "write its two ends, as in number: 1 to 5, or dice such as 3d6 or 4d6kh3"
        raise refusal(field.place, f"{quote(text)} is not a range of whole numbers.", hint)
    if least > most:
        raise refusal(field.place, f"{quote(text)} runs backwards.", f"write {most} to {least}")
    roll = field.patterns[0] if field.patterns else ""
    field = replace(field, least=least, most=most, dice=find_dice(roll, field.place))
    slot = re.fullmatch(r"\{([^{}]*)\}", roll)
    is_draw = slot and ("." in roll or word_key(roll) in tables or find_dice(slot[1], field.place))
    if not roll or is_draw or dice_or_number(roll):
        return field
    try:
        formula = Expression.parse(roll, field.place)
    except PrintkitError as error:
        hint = "write dice such as 3d6 or 4d6kh3, or a formula such as 1d8 + con"
        raise refusal(field.place, error.problems[0].message, hint) from None
    # As a pattern, its names are checked and put in order with those of the other rolls.
    names = " ".join(f"{{{name}}}" for name in formula.names)
    return replace(field, rolled_as=formula, patterns=(names,))


def dice_or_number(text: str) -> Dice | None:
    """A number is a roll of no dice."""
    number = whole_number(text)
    return find_dice(text) if number is None else Dice(text, (), number)


def _choice(field: SheetField, props: Properties, tables: Tables) -> SheetField:
    place = field.place
    if isinstance(props.values["choose"], list):
        texts = (" ".join(text.split()) for text in props.texts("choose"))
        rows = tuple(Entry((text,), (n,), 1, place) for n, text in enumerate(texts, 1))
        table = RandomTable(field.key, ("",), rows, None, place)
    elif (name := word_key(typed := props.text("choose") or "")) in tables:
        table = tables[name]
    else:
        hint = "list the choices, as in choose: [Cat, Dog]"
        hint = suggest(name, tables) if tables and "," not in typed else hint
        raise refusal(place, f"there is no table called {quote(typed)}.", hint)
    if blank := [row.place for row in table.entries if not row.text] or not table.entries:
        message = f"a choice of {quote(field.key)} is blank."
        raise refusal(place if blank is True else blank[0], message, "give each choice a text")
    show, by = props.text("show"), word_key(props.text("by") or "")
    note = table.column(show, place) if show else None
    group = table.column(by, place) if by else None
    choices = {
        (row.text, "" if group is None else row.cells[group]): ""
        if note is None
        else row.cells[note]
        for row in table.entries
    }
    size, different = _amount(props, "count", MOST_ITEMS), len({text for text, _ in choices})
    if _has_rolls(table):
        if by or show:
            message = (
                f"the rows of {quote(table.name)} have rolls in them, so they cannot be ticked."
            )
            raise refusal(place, message, "write the rows out, or take out by and show")
        return replace(
            field,
            kind="list" if size > 1 else "text",
            size=size,
            table=table,
            patterns=field.patterns or (f"{{{table.name}}}",),
            repeats_roll=size > 1,
        )
    if size > different:
        message = f"this asks for {size} of {count(different, 'choice')}."
        raise refusal(place, message, f"add {size - different} more, or lower the count")
    listed = tuple(Choice(text, note, group) for (text, group), note in choices.items())
    return replace(field, size=size, choices=listed, table=table, by=by)


def _has_rolls(table: RandomTable) -> bool:
    return any("{" in row.text for row in table.entries)
