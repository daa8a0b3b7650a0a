"""The one table reader: CSV, TSV, XLSX and ODS to rows of the text that their author sees."""

from collections.abc import Collection, Iterable, Iterator
from itertools import chain, islice
from pathlib import Path

from printkit.inputs.decoding import decode, unfenced
from printkit.inputs.files import read_bytes
from printkit.inputs.records import AS_FOUND, Reading, Table, TableRow, plain_key
from printkit.inputs.scalars import whole_number
from printkit.inputs.tables.delimited import delimited_rows
from printkit.inputs.tables.grid import GridRow, Worksheet, column_letters, size_refusal, too_long
from printkit.inputs.tables.headers import TOP_ROWS, find_header, known_columns, name_columns
from printkit.inputs.tables.workbooks import open_workbook
from printkit.limits import CARDS, FIELD_CHARACTERS, TABLE_BYTES
from printkit.problems import Place, Report, count, quote, refusal, suggest

TABLE_SUFFIXES = frozenset({".csv", ".tsv", ".xlsx", ".xlsm", ".ods", ".xls"})

_SAVE_AS = "save it as .xlsx, .ods or .csv"


def read_table(
    path: Path, report: Report, reading: Reading = AS_FOUND, *, expect: Collection[str] = ()
) -> Table:
    """`expect` has the `plain_key` of columns that help to find the sheet and its header row."""
    place = Place(str(path))
    data = read_bytes(path, TABLE_BYTES, "a table")
    # The content decides, since exports are often given the wrong suffix.
    if data.startswith(b"PK\x03\x04"):
        with open_workbook(data, place.file) as sheets:
            rows = _choose_sheet(sheets, reading.worksheet, expect, place, report)
            return _table(path, rows, expect, report)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        message = "this is an old .xls workbook, or one locked with a password."
        raise refusal(place, message, f"{_SAVE_AS}, with no password")
    if data[:200].lstrip().lower().startswith((b"%pdf-", b"<?xml", b"<!doctype", b"<html")):
        raise refusal(place, "this is a PDF or a web page, not a table.", _SAVE_AS)
    if path.suffix.lower() in (".xlsx", ".xlsm", ".ods") and b"\0" in data[:200]:
        raise refusal(place, "this workbook is damaged.", f"open it and {_SAVE_AS} again")
    text = unfenced(decode(data, place.file, report, reading.encoding))
    usual = "\t" if path.suffix.lower() == ".tsv" else ","
    return _table(path, delimited_rows(text, place.file, usual, expect), expect, report)


def copies_in(cell: str) -> int | None:
    """`2`, `x2` and `2×` are two, and a blank is one."""
    return whole_number(cell.strip("xX×")) if cell else 1


def quantity(row: TableRow, column: str, report: Report) -> int:
    """How many copies a row asks for. A blank is 1; so is a faulty value, once reported."""
    typed = row[column]
    number = copies_in(typed)
    if number is not None and 0 <= number <= CARDS:
        return number
    if (number or 0) > CARDS or (number is None and typed.isdecimal()):
        message = f"{quote(typed)} copies is over the limit of {CARDS:,} cards."
        report.error(row.place(column), message, "print fewer at a time")
    else:
        hint = "use a whole number such as 2; a blank means 1, and 0 leaves the row out"
        report.error(row.place(column), f"{quote(typed)} is not a number of copies.", hint)
    return 1


def _choose_sheet(
    sheets: Iterable[Worksheet],
    wanted: str | None,
    expect: Collection[str],
    place: Place,
    report: Report,
) -> Iterator[GridRow]:
    """The sheet asked for, else the first visible one that has the most expected columns."""
    sheets = list(sheets)
    names = [sheet.name for sheet in sheets]
    if wanted is not None:
        named = [sheet for sheet in sheets if sheet.name == wanted]
        named = named or [s for s in sheets if plain_key(s.name) == plain_key(wanted)]
        if not named:
            raise refusal(place, f"there is no sheet {quote(wanted)}.", suggest(wanted, names))
        return named[0].rows
    tops = [(s, top) for s in sheets if not s.hidden and (top := list(islice(s.rows, TOP_ROWS)))]
    if not tops:
        return iter(())

    def likelihood(top: list[GridRow]) -> tuple[bool, int]:
        # Three known columns are enough; among such sheets the first wins.
        return len(top) > 1, min(3, max(known_columns(row, expect) for row in top))

    sheet, top = max(tops, key=lambda pair: likelihood(pair[1]))
    others = ", ".join(quote(name) for name in names if name != sheet.name)
    hint = f"--worksheet picks another: {others}" if others else ""
    report.note(place, f"read the sheet {quote(sheet.name)}.", hint)
    return chain(top, sheet.rows)


def _table(path: Path, rows: Iterator[GridRow], expect: Collection[str], report: Report) -> Table:
    file = str(path)
    filled = list(_within_limits(rows, file))
    if not any(row.cells for row in filled):
        hint = "give it a row of column names, then a row for each entry"
        raise refusal(Place(file), "this table has nothing in it.", hint)
    start = find_header(filled[:TOP_ROWS], expect)
    header, body = filled[start], filled[start + 1 :]
    if start:
        message = f"took this row for the headers, and passed over {count(start, 'row')} above it."
        report.note(Place(file, row=header.number), message)
    keys, headers = name_columns(header, body, file, report)
    records = []
    for row in body:
        cells = dict.fromkeys(headers, "")
        for column, text in row.cells.items():
            cells[keys[column]] = text
        records.append(TableRow(file, row.number, cells, headers))
    for row in (header, *body):
        for column, message, hint in row.errors:
            name = headers[keys[column]] if column in keys else f"column {column_letters(column)}"
            report.error(Place(file, row=row.number, key=name), message, hint)
    if hidden := [row.number for row in body if row.hidden]:
        message = f"read {count(len(hidden), 'hidden row')} too, starting with this one."
        report.note(Place(file, row=hidden[0]), message, "delete rows that should not print")
    return Table(path, headers, tuple(records), header.number)


def _within_limits(rows: Iterator[GridRow], file: str) -> Iterator[GridRow]:
    columns: set[int] = set()
    for seen, row in enumerate(rows, 1):
        columns.update(row.cells)
        if error := size_refusal(seen, seen * len(columns), Place(file)):
            raise error
        if max(map(len, row.cells.values()), default=0) > FIELD_CHARACTERS:
            column = max(row.cells, key=lambda n: len(row.cells[n]))
            raise too_long(Place(file, row=row.number, key=f"column {column_letters(column)}"))
        yield row
