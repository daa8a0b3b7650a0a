"""A deck's cards as a table, whether they come from a spreadsheet or from YAML or JSON."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from pathlib import Path

from printkit.inputs.documents.document import DOCUMENT_SUFFIXES, read_records
from printkit.inputs.records import Plain, Reading, Record, Table, TableRow, join_key, plain_key
from printkit.inputs.tables.grid import too_long
from printkit.inputs.tables.table import read_table
from printkit.limits import FIELD_CHARACTERS, TABLE_CELLS
from printkit.problems import Place, Report, quote, refusal


@dataclass(frozen=True)
class _Entry(TableRow):
    """A mapping read as a row. Its number counts the cards, and its places are lines."""

    record: Record

    def place(self, column: str = "") -> Place:
        return self.record.place_of(self.headers.get(column, column))


def read_cards(path: Path, report: Report, reading: Reading, expect: Collection[str]) -> Table:
    if path.suffix.lower() not in DOCUMENT_SUFFIXES:
        return read_table(path, report, reading, expect=expect)
    records = read_records(path, report, reading)
    if len(records) == 1:
        if _is_template(records[0].data):
            hint = f"name your table, then the template: printkit deck TABLE --template {path}"
            raise refusal(Place(str(path)), "this is a card template, not a table of cards.", hint)
        records = _unwrapped(records[0], report)
    headers: dict[str, str] = {}
    rows = []
    for number, record in enumerate(records, 1):
        cells: dict[str, str] = {}
        for typed, text in _cells(record.data, ""):
            if (column := plain_key(typed)) in cells:
                report.error(record.place_of(typed), f"{quote(typed)} is given twice.", "keep one")
            if len(text) > FIELD_CHARACTERS:
                raise too_long(record.place_of(typed))
            headers.setdefault(column, typed)
            cells[column] = text
        rows.append(_Entry(str(path), number, cells, headers, record))
    if len(rows) * len(headers) > TABLE_CELLS:
        message = f"as a table, this is over the limit of {TABLE_CELLS:,} cells."
        raise refusal(Place(str(path)), message, "give every card the same few keys")
    return Table(path, headers, tuple(rows))


def _is_template(data: dict[str, Plain]) -> bool:
    """A template's `front` is a list of elements, while a flash card's `front` is text."""
    keys = {plain_key(key): value for key, value in data.items()}
    front, layouts = keys.get("front"), keys.get("layouts")
    return (
        keys.get("kind") == "template"
        or (isinstance(front, list) and _all_cards(front))
        or (isinstance(layouts, dict) and _all_cards(list(layouts.values())))
    )


def _unwrapped(record: Record, report: Report) -> list[Record]:
    """The cards in `cards: [...]`, or in a mapping from each name to its card."""
    data = record.data
    lists = [key for key, value in data.items() if isinstance(value, list) and _all_cards(value)]
    if len(lists) == 1:
        for key in data:
            if key != lists[0]:
                report.warn(record.place_of(key), f"only the cards in {quote(lists[0])} print.")
        cards = data[lists[0]]
        numbered = enumerate(cards if isinstance(cards, list) else [], 1)
        return [_inner(record, join_key(lists[0], n), card, {}) for n, card in numbered]
    if _all_cards(list(data.values())):
        return [_inner(record, name, card, {"name": name}) for name, card in data.items()]
    return [record]


def _all_cards(values: list[Plain]) -> bool:
    return bool(values) and all(isinstance(value, dict) for value in values)


def _inner(record: Record, key: str, card: Plain, named: dict[str, Plain]) -> Record:
    data = card if isinstance(card, dict) else {}
    if named and "name" in map(plain_key, data):
        named = {"id": key}
    places = {name: record.place_of(join_key(key, name))._replace(key=name) for name in data}
    return Record(named | data, record.place_of(key)._replace(key=""), places)


def _cells(data: dict[str, Plain], under: str) -> Iterator[tuple[str, str]]:
    for key, value in data.items():
        if isinstance(value, dict):
            yield from _cells(value, join_key(under, key))
        else:
            yield join_key(under, key), _text(value)


def _text(value: Plain) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key}: {_text(item)}" for key, item in value.items())
    if isinstance(value, list):
        texts = [text for item in value if (text := _text(item))]
        return (", " if all(len(text) < 20 for text in texts) else "\n").join(texts)
    return "" if value is None else str(value).strip()
