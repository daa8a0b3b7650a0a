"""A table with a row for each character, as a sign-up form exports it."""

import dataclasses
import re
from collections.abc import Collection, Iterator
from functools import cache
from typing import Any, NamedTuple, get_args, get_origin

from printkit.inputs.convert import field_types
from printkit.inputs.nesting import Placed, nest
from printkit.inputs.records import Record, Row, Table, plain_key
from printkit.problems import Place, Report, nearest, quote

_FILE_KEYS = ("game", "format")
_FILLER_WORDS = {"your", "character", "s", "the", "my"}
_NEAR_MISS = 0.78


class Target(NamedTuple):
    """A dotted key, with `#` for a list's item. A `whole_list` cell has all the items."""

    key: str
    whole_list: bool = False


def _words(name: str) -> tuple[str, ...]:
    """`Asset 1 cost` and `assets.#.cost` give the same words, in any order."""
    found = re.findall(r"[^\W\d_]+|\d+|#(?![_\d])", plain_key(name))
    words = (re.sub(r"^\d+$", "#", word) for word in found if word not in _FILLER_WORDS)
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
def _headings(model: type) -> dict[tuple[str, ...], tuple[str, Target]]:
    """Each way to name a field. A short name goes to the first field that it could mean."""
    targets = [*_targets(model, ()), *(((key,), Target(key)) for key in _FILE_KEYS)]
    names = [(path, target) for path, target in targets]
    names += [(path[1:], t) for path, t in targets if len(path) > 1 and path[1] != "#"]
    names.append((("player", "name"), Target("player")))
    headings: dict[tuple[str, ...], tuple[str, Target]] = {}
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
    table: Table, rows: list[Row], model: type, derived: Collection[str], report: Report
) -> list[Record]:
    """`derived` names values that a table may have, but that printkit works out itself."""
    columns = _columns(table, model, {_words(name) for name in derived}, report)
    return [_record(row, columns) for row in rows]


def _columns(
    table: Table, model: type, derived: set[tuple[str, ...]], report: Report
) -> dict[str, Target]:
    headings = _headings(model)
    columns: dict[str, Target] = {}
    for column, header in table.headers.items():
        place, words = Place(str(table.path), row=table.header_row, key=header), _words(header)
        target = headings[words][1] if words in headings else None
        if "derived" in words or (words in derived and (not target or "tracks." in target.key)):
            report.note(place, "printkit works this out itself, so the column is passed over.")
        elif target is None:
            _report_unknown(header, [spelt for spelt, _ in headings.values()], place, report)
        else:
            number = re.search(r"\d+", plain_key(header))
            target = target._replace(key=target.key.replace("#", number[0][:6] if number else "1"))
            if twin := next((c for c, other in columns.items() if other == target), None):
                message = f"this column and {quote(table.headers[twin])} both give {target.key}."
                report.error(place, message, "remove or rename one")
            columns[column] = target
    return columns


def _report_unknown(header: str, names: list[str], place: Place, report: Report) -> None:
    typed = re.sub(r"\d+", "#", re.sub(r"[\W_]+", " ", header.casefold())).strip()
    last = typed.rpartition(" ")[2]
    match = nearest(typed, names, _NEAR_MISS) or next(
        (name for name in names if len(last) > 3 and sorted(name) == sorted(typed)), None
    )
    if match is None:
        report.warn(place, "no key has this name, so the column is passed over.")
        return
    number = re.search(r"\d+", header)
    meant = quote(match.replace("#", number[0] if number else "1"))
    hint = f"did you mean {meant}? If not, rename the column to something unlike it"
    report.error(place, f"{quote(header)} is nearly the name of a key.", hint)


def _record(row: Row, columns: dict[str, Target]) -> Record:
    values: dict[str, Placed] = {}
    for column, (key, whole_list) in columns.items():
        if whole_list:
            items = filter(None, map(str.strip, re.split(r"[\n;；]", row[column])))
            # Numbered after any that numbered columns give; the gaps close up.
            values |= {f"{key}.{n}": (i, row.place(column)) for n, i in enumerate(items, 10**6)}
        elif row[column]:
            values[key] = row[column], row.place(column)
    record = nest(values, row.place())
    lists = {key: row.place(column) for column, (key, whole) in columns.items() if whole}
    return dataclasses.replace(record, places={**lists, **record.places})
