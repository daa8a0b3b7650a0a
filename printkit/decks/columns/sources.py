"""A deck's cards as a table, whether they come from a spreadsheet or from YAML or JSON."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from printkit.decks.columns.embedded import with_pictures
from printkit.decks.columns.headerless import with_headers
from printkit.decks.columns.roles import USUAL_HEADERS, is_usual_header, role_named, words_of
from printkit.inputs.cells import Stretch, cell_of, stretches_of
from printkit.inputs.documents.document import DOCUMENT_SUFFIXES, read_records
from printkit.inputs.html_tags import read_html
from printkit.inputs.records import Plain, Reading, Record, Table, TableRow, join_key, plain_key
from printkit.inputs.tables.filler import without_filler
from printkit.inputs.tables.grid import too_long
from printkit.inputs.tables.table import read_grid, to_table
from printkit.limits import FIELD_CHARACTERS, TABLE_CELLS
from printkit.problems import Place, Report, quote, refusal

_PARTS_OF_A_CARD = {"attacks", "abilities", "moves", "effects"}


@dataclass(frozen=True)
class _Entry(TableRow):
    """A mapping read as a row. Its number counts the cards, and its places are lines."""

    record: Record

    def place(self, column: str = "") -> Place:
        return self.record.place_of(self.headers.get(column, column))


class Mentions(NamedTuple):
    """What a template's text and the `--column` options say about a table's headers."""

    template: str
    columns: Sequence[tuple[str, str]]

    def names(self, header: str) -> bool:
        key = plain_key(header[:100])
        chosen = (plain_key(name) for _, name in self.columns)
        return key in chosen or (f"{{{key}}}" in self.template and not role_named(header))

    def knows(self, header: str) -> bool:
        return self.names(header) or is_usual_header(header)

    def looks_inside(self, key: str) -> bool:
        """Whether they name an item of this list, as `{attacks.1.name}` does."""
        texts = [self.template, *(plain_key(name) for _, name in self.columns)]
        return any(re.search(rf"{re.escape(plain_key(key))}\.\d", text) for text in texts)


def read_cards(path: Path, report: Report, reading: Reading, mentions: Mentions) -> Table:
    if path.suffix.lower() in DOCUMENT_SUFFIXES:
        table = _document_table(path, report, reading, mentions)
    else:
        expect = USUAL_HEADERS | {plain_key(header) for _, header in mentions.columns}
        grid = with_headers(read_grid(path, report, reading, expect), mentions.knows, report)
        grid = with_pictures(grid, report)
        # A fault in a column that does not print spoils no card.
        unread = {plain_key(header) for role, header in mentions.columns if role.lower() == "skip"}
        for column, header in grid.header.cells.items():
            if column in grid.hidden_columns and not mentions.names(header):
                unread |= set() if role_named(header) == "quantity" else {plain_key(header)}
        table = to_table(grid, report, styled=True, unread=unread)
        counts = [c for c, header in table.headers.items() if role_named(header) == "quantity"]
        table = without_filler(table, counts, "card", report)
    rows = (
        replace(row, cells={column: read_html(cell) for column, cell in row.cells.items()})
        for row in table.rows
    )
    return table._replace(rows=tuple(rows))


def _document_table(path: Path, report: Report, reading: Reading, mentions: Mentions) -> Table:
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
        for typed, text in _cells(record.data, "", mentions):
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
    is_named = any(role_named(key) == "title" for key in data)
    if is_named and "cards" not in lists and (record.in_list or set(lists) & _PARTS_OF_A_CARD):
        return [record]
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


def _cells(data: dict[str, Plain], under: str, mentions: Mentions) -> Iterator[tuple[str, str]]:
    for name, value in data.items():
        key = join_key(under, name)
        if isinstance(value, dict):
            yield from _cells(value, key, mentions)
        elif isinstance(value, list) and mentions.looks_inside(key):
            yield from _cells({str(n): item for n, item in enumerate(value, 1)}, key, mentions)
            if mentions.names(key):
                yield key, _text(value)
        else:
            yield key, _text(value)


def _text(value: Plain) -> str:
    if isinstance(value, dict):
        return _line(value)
    if isinstance(value, list):
        texts = [text for item in value if (text := _text(item))]
        is_short = all(len(text) < 20 for text in texts) and not _all_cards(value)
        between = Stretch(", " if is_short else "\n")
        return cell_of([each for text in texts for each in (between, *stretches_of(text))][1:])
    return "" if value is None else str(value).strip()


def _line(item: dict[str, Plain]) -> str:
    """One item of a list: `Dig (damage 30): Flip a coin.`, with its name in bold."""
    texts = {key: text for key, value in item.items() if (text := _text(value))}
    name, prose = (
        texts.pop(next((key for key in texts if role_named(key) == role), ""), "")
        for role in ("title", "text")
    )
    values = "; ".join(f"{' '.join(words_of(key))} {text}" for key, text in texts.items())
    rest = f" ({values})" if name and values else values
    rest += f": {prose}" if prose and (name or values) else prose
    return cell_of([Stretch(name, frozenset({"bold"})), Stretch(rest)])
