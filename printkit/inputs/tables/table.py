"""The one table reader: CSV, TSV, XLSX and ODS to rows of the text that their author sees."""

from collections.abc import Collection, Iterable, Iterator
from itertools import chain, islice
from pathlib import Path

from printkit.inputs.decoding import decode, unfenced
from printkit.inputs.files import read_bytes
from printkit.inputs.records import AS_FOUND, Reading, Row, Table, plain_key
from printkit.inputs.scalars import whole_number
from printkit.inputs.tables.delimited import delimited_lines
from printkit.inputs.tables.grid import Line, Sheet, column_letters, too_long
from printkit.inputs.tables.headers import TOP_ROWS, find_header, known_columns, name_columns
from printkit.limits import CARDS, FIELD_CHARACTERS, TABLE_BYTES, TABLE_CELLS, TABLE_ROWS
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
        from printkit.inputs.tables.workbooks import open_workbook

        with open_workbook(data, place.file) as sheets:
            lines = _choose_sheet(sheets, reading.worksheet, expect, place, report)
            return _table(path, lines, expect, report)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        message = "this is an old .xls workbook, or one locked with a password."
        raise refusal(place, message, f"{_SAVE_AS}, with no password")
    if data[:200].lstrip().lower().startswith((b"%pdf-", b"<?xml", b"<!doctype", b"<html")):
        raise refusal(place, "this is a PDF or a web page, not a table.", _SAVE_AS)
    if path.suffix.lower() in (".xlsx", ".xlsm", ".ods") and b"\0" in data[:200]:
        raise refusal(place, "this workbook is damaged.", f"open it and {_SAVE_AS} again")
    text = unfenced(decode(data, place.file, report, reading.encoding))
    usual = "\t" if path.suffix.lower() == ".tsv" else ","
    return _table(path, delimited_lines(text, place.file, usual, expect), expect, report)


def copies_in(cell: str) -> int | None:
    """`2`, `x2` and `2×` are two, and a blank is one."""
    return whole_number(cell.strip("xX×")) if cell else 1


def quantity(row: Row, column: str, report: Report) -> int:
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
    sheets: Iterable[Sheet],
    wanted: str | None,
    expect: Collection[str],
    place: Place,
    report: Report,
) -> Iterator[Line]:
    """The sheet asked for, else the first visible one that has the most expected columns."""
    sheets = list(sheets)
    names = [sheet.name for sheet in sheets]
    if wanted is not None:
        named = [sheet for sheet in sheets if sheet.name == wanted]
        named = named or [s for s in sheets if plain_key(s.name) == plain_key(wanted)]
        if not named:
            raise refusal(place, f"there is no sheet {quote(wanted)}.", suggest(wanted, names))
        return named[0].lines
    tops = [(s, top) for s in sheets if not s.hidden and (top := list(islice(s.lines, TOP_ROWS)))]
    if not tops:
        return iter(())

    def promise(top: list[Line]) -> tuple[bool, int]:
        # Past a few, more known columns do not outweigh coming first.
        return len(top) > 1, min(3, max(known_columns(line, expect) for line in top))

    sheet, top = max(tops, key=lambda pair: promise(pair[1]))
    others = ", ".join(quote(name) for name in names if name != sheet.name)
    hint = f"--worksheet picks another: {others}" if others else ""
    report.note(place, f"read the sheet {quote(sheet.name)}.", hint)
    return chain(top, sheet.lines)


def _table(path: Path, lines: Iterator[Line], expect: Collection[str], report: Report) -> Table:
    file = str(path)
    filled = list(_within_limits(lines, file))
    if not any(line.cells for line in filled):
        hint = "give it a row of column names, then a row for each entry"
        raise refusal(Place(file), "this table has nothing in it.", hint)
    start = find_header(filled[:TOP_ROWS], expect)
    header, body = filled[start], filled[start + 1 :]
    if start:
        message = f"took this row for the headers, and passed over {count(start, 'row')} above it."
        report.note(Place(file, row=header.number), message)
    keys, headers = name_columns(header, body, file, report)
    rows = []
    for line in body:
        cells = dict.fromkeys(headers, "")
        for column, text in line.cells.items():
            cells[keys[column]] = text
        rows.append(Row(file, line.number, cells, headers))
    for line in (header, *body):
        for column, message, hint in line.faults:
            name = headers[keys[column]] if column in keys else f"column {column_letters(column)}"
            report.error(Place(file, row=line.number, key=name), message, hint)
    if hidden := [line.number for line in body if line.hidden]:
        message = f"read {count(len(hidden), 'hidden row')} too, starting with this one."
        report.note(Place(file, row=hidden[0]), message, "delete rows that should not print")
    return Table(path, headers, tuple(rows), header.number)


def _within_limits(lines: Iterator[Line], file: str) -> Iterator[Line]:
    columns: set[int] = set()
    for seen, line in enumerate(lines, 1):
        columns.update(line.cells)
        if seen > TABLE_ROWS:
            message = (
                f"this table has over {TABLE_ROWS:,} filled rows, "
                f"and the limit for one run is {CARDS:,} cards or characters."
            )
            raise refusal(Place(file), message, "split it into smaller tables")
        if seen * len(columns) > TABLE_CELLS:
            message = f"this table is over the limit of {TABLE_CELLS:,} cells."
            raise refusal(Place(file), message, "delete the columns that are not needed")
        if max(map(len, line.cells.values()), default=0) > FIELD_CHARACTERS:
            column = max(line.cells, key=lambda n: len(line.cells[n]))
            raise too_long(Place(file, row=line.number, key=f"column {column_letters(column)}"))
        yield line
