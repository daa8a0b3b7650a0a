"""A table with a row for each character, as a sign-up form exports it."""

import dataclasses
import re
from collections.abc import Collection, Iterator, Mapping
from functools import cache
from typing import Any, NamedTuple, get_args, get_origin

from printkit.inputs.convert import field_types
from printkit.inputs.nesting import Placed, list_items, nest
from printkit.inputs.records import Record, Table, TableRow, plain_key
from printkit.problems import Place, Report, nearest, quote, refusal

_FILE_KEYS = ("game", "format")
_FILLER_WORDS = {"your", "character", "s", "the", "my"}
_NEAR_MISS = 0.78


class Target(NamedTuple):
    """A dotted key, with `#` for a list's item. A `whole_list` cell has all the items."""

    key: str
    whole_list: bool = False


# The words of a heading, in sorted order, with how it is spelt and what it names.
_Headings = dict[tuple[str, ...], tuple[str, Target]]


def _words(name: str) -> tuple[str, ...]:
    """`Asset 1 cost` and `assets.#.cost` give the same words, in any order."""
    found = re.findall(r"[^\W\d_]+|\d+|#(?![_\d])", plain_key(name))
    meant = [word for word in found if word not in _FILLER_WORDS] or found
    words = (re.sub(r"^\d+$", "#", word) for word in meant)
    return tuple(sorted(re.sub(r"ies$", "y", word).removesuffix("s") for word in words))


def _targets(kind: Any, path: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], Target]]:
    if dataclasses.is_dataclass(kind) and isinstance(kind, type):
        for name, inner in field_types(kind).items():
            yield from _targets(inner, (*path, name))
        if path[-1:] == ("#",):
            yield path, Target(".".join((*path, "name")))
    elif get_origin(kind) is tuple:
        yield path, Target(".".join(path), whole_list=True)
        yield from _targets(get_args(kind)[0], (*path, "#"))
    else:
        yield path, Target(".".join(path))


@cache
def _headings(model: type) -> _Headings:
    """Each way to name a field. A short name goes to the first field that it could mean."""
    targets = [*_targets(model, ()), *(((key,), Target(key)) for key in _FILE_KEYS)]
    names = list(targets)
    names += [(path[1:], t) for path, t in targets if len(path) > 1 and path[1] != "#"]
    names += [(("player", "name"), Target("player")), (("character",), Target("name"))]
    headings: _Headings = {}
    for path, target in names:
        spelt = " ".join(path).replace("_", " ")
        headings.setdefault(_words(spelt.replace("#", "1")), (spelt, target))
    return headings


def known_columns(headers: Collection[str], model: type) -> int:
    names = {*_headings(model), *map(_words, field_types(model))}
    return sum(_words(header) in names for header in headers)


def column_names(model: type) -> list[str]:
    return [plain_key(spelt) for spelt, _ in _headings(model).values() if "#" not in spelt]


def table_records(
    table: Table,
    rows: list[TableRow],
    model: type,
    labels: Mapping[str, str],
    derived: Collection[str],
    choices: Mapping[str, Collection[str]],
    report: Report,
) -> list[Record]:
    """`labels` has the key that each of the sheet's own labels stands for. `derived` names values
    that a table may have, but that printkit works out itself. `choices` has all that may be in
    some of the lists.
    """
    headings = {**_labelled(model, labels), **_headings(model)}
    exact = {target.key: target for _, target in _targets(model, ())}
    columns = _columns(table, headings, exact, {_words(name) for name in derived}, report)
    if all(target.key in _FILE_KEYS for target in columns.values()):
        hint = f"head the columns with keys, such as {', '.join(column_names(model)[:6])}"
        raise refusal(Place(str(table.path)), "no column names a key of a character.", hint)
    return [_record(row, columns, choices, report) for row in rows]


def _labelled(model: type, labels: Mapping[str, str]) -> _Headings:
    """`Fate Tag 1` names any tag by its number, and `Fate Tags` all of them."""
    targets = {target.key: target for _, target in _targets(model, ())}
    headings: _Headings = {}
    for label, key in labels.items():
        pattern, words = re.sub(r"\d+", "#", key), _words(label)
        if pattern in targets and ("#" in pattern) == ("#" in words):
            headings.setdefault(words, (_spelt(label), targets[pattern]))
            if pattern.endswith(".#"):
                whole = re.sub(r" *\d+", "", label)
                headings.setdefault(_words(whole), (_spelt(whole), targets[pattern[:-2]]))
    return headings


def _spelt(header: str) -> str:
    return re.sub(r"\d+", "#", re.sub(r"[\W_]+", " ", header.casefold())).strip()


def _columns(
    table: Table,
    headings: _Headings,
    exact: Mapping[str, Target],
    derived: set[tuple[str, ...]],
    report: Report,
) -> dict[str, Target]:
    targets = {
        column: exact.get(column, headings[words][1])
        for column, header in table.headers.items()
        if (words := _words(header)) in headings
    }
    if "your_name" in targets and list(targets.values()).count(Target("name")) > 1:
        # If another column has the character's name, "Your name" is the player's.
        targets["your_name"] = Target("player")
    columns: dict[str, Target] = {}
    for column, header in table.headers.items():
        place, words = Place(str(table.path), row=table.header_row, key=header), _words(header)
        target = targets.get(column)
        if column in table.hidden:
            report.note(
                place, "this column is hidden, so it is passed over.", "unhide it to use it"
            )
        elif "derived" in words or (words in derived and (not target or "tracks." in target.key)):
            report.note(place, "printkit works this out itself, so the column is passed over.")
        elif target is None:
            _report_unknown(header, headings, place, report)
        else:
            number = re.search(r"\d+", plain_key(header))
            target = target._replace(key=target.key.replace("#", number[0][:6] if number else "1"))
            if twin := next((c for c, other in columns.items() if other == target), None):
                message = f"this column and {quote(table.headers[twin])} both give {target.key}."
                report.error(place, message, "remove or rename one")
            columns[column] = target
    return columns


def _report_unknown(header: str, headings: _Headings, place: Place, report: Report) -> None:
    typed, names = _spelt(header), [spelt for spelt, _ in headings.values()]
    last = typed.rpartition(" ")[2]
    match = nearest(typed, names, _NEAR_MISS) or next(
        (name for name in names if len(last) > 3 and sorted(name) == sorted(typed)), None
    )
    if match is None:
        own = set(_words(header))
        like = (name for words, (name, _) in headings.items() if {*words} < own or own < {*words})
        related = next((name for name in like if "#" not in name), "")
        hint = f"if it is {quote(related)}, call it that" if related else ""
        report.warn(place, "no key has this name, so the column is passed over.", hint)
        return
    number = re.search(r"\d+", header)
    meant = quote(match.replace("#", number[0] if number else "1"))
    hint = f"did you mean {meant}? If not, rename the column to something unlike it"
    report.error(place, f"{quote(header)} is nearly the name of a key.", hint)


def _record(
    row: TableRow,
    columns: dict[str, Target],
    choices: Mapping[str, Collection[str]],
    report: Report,
) -> Record:
    values: dict[str, Placed] = {}
    for column, (key, whole_list) in columns.items():
        if whole_list:
            # Google Forms puts commas between the boxes that were ticked.
            known = {plain_key(choice) for choice in choices.get(key, ())}
            is_ticked = {*map(plain_key, row[column].split(","))} <= known
            is_ticked = is_ticked and plain_key(row[column]) not in known
            items = list_items(row[column], ";；" + "," * is_ticked, row.place(column), report)
            # High numbers put these after the items of numbered columns. `nest` closes the gap.
            values |= {f"{key}.{n}": (i, row.place(column)) for n, i in enumerate(items, 10**6)}
        elif row[column]:
            values[key] = row[column], row.place(column)
    record = nest(values, row.place())
    lists = {key: row.place(column) for column, (key, whole) in columns.items() if whole}
    return dataclasses.replace(record, places={**lists, **record.places})
