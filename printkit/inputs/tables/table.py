"""The one table reader: CSV, TSV, XLSX and ODS to rows of the text that their author sees."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from printkit.inputs.cells import is_all
from printkit.inputs.decoding import decode, unfenced
from printkit.inputs.files import read_bytes
from printkit.inputs.records import AS_FOUND, Reading, Table, TableRow, plain_key
from printkit.inputs.scalars import copies_in
from printkit.inputs.tables.cell_checks import cell_problems
from printkit.inputs.tables.delimited import delimited_rows
from printkit.inputs.tables.grid import (
    GridRow,
    SheetPicture,
    Worksheet,
    column_letters,
    size_refusal,
    too_long,
)
from printkit.inputs.tables.headers import TOP_ROWS, find_header, known_columns, name_columns
from printkit.inputs.tables.other_files import refuse_by_type, refuse_prose
from printkit.inputs.tables.workbooks.opening import is_workbook, open_workbook
from printkit.limits import CARDS, FIELD_CHARACTERS, TABLE_BYTES
from printkit.problems import Place, Problem, Report, count, quote, refusal, suggest

TABLE_SUFFIXES = frozenset({".csv", ".tsv", ".xlsx", ".xlsm", ".ods", ".xls"})

_SAMPLE_CHARACTERS = 20_000
_MOST_STRAY_CELLS = 3


class Grid(NamedTuple):
    """A table before its columns have names. `above` has the rows above its header."""

    path: Path
    header: GridRow
    body: list[GridRow]
    above: list[GridRow]
    hidden_columns: Collection[int]
    pictures: Sequence[SheetPicture]
    worksheet: str = ""


def read_table(
    path: Path, report: Report, reading: Reading = AS_FOUND, *, expect: Collection[str] = ()
) -> Table:
    """`expect` has the `plain_key` of columns that help to find the sheet and its header row."""
    return to_table(read_grid(path, report, reading, expect), report)


def read_grid(path: Path, report: Report, reading: Reading, expect: Collection[str]) -> Grid:
    place = Place(str(path))
    data = read_bytes(path, TABLE_BYTES, "a table", reading.content)
    refuse_by_type(path, data)
    # The content decides, since exports are often given the wrong suffix.
    if is_workbook(data):
        with open_workbook(data, place.file) as sheets:
            sheet = _choose_sheet(sheets, reading.worksheet, expect, place, report)
            rows = list(_within_limits(sheet.rows, place.file))
    else:
        text = unfenced(decode(data, place.file, report, reading.encoding))
        usual = "\t" if path.suffix.lower() == ".tsv" else ","
        refuse_prose(path, text[:_SAMPLE_CHARACTERS], expect)
        sheet = Worksheet("", delimited_rows(text, place.file, usual, expect))
        rows = list(_within_limits(sheet.rows, place.file))
    if not any(row.cells for row in rows):
        hint = "give it a row of column names, then a row for each entry"
        raise refusal(place, "this table has nothing in it.", hint)
    start = find_header(rows[:TOP_ROWS], expect)
    header, *body = rows[start:]
    return Grid(path, header, body, rows[:start], sheet.hidden_columns, sheet.pictures, sheet.name)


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


def named_sheet(sheets: Sequence[Worksheet], wanted: str, place: Place) -> Worksheet:
    named = [sheet for sheet in sheets if sheet.name == wanted]
    named = named or [sheet for sheet in sheets if plain_key(sheet.name) == plain_key(wanted)]
    if not named:
        hint = suggest(wanted, (sheet.name for sheet in sheets))
        raise refusal(place, f"there is no sheet {quote(wanted)}.", hint)
    return named[0]


def _choose_sheet(
    sheets: Iterable[Worksheet],
    wanted: str | None,
    expect: Collection[str],
    place: Place,
    report: Report,
) -> Worksheet:
    """The sheet asked for, else the first visible one that has the most expected columns."""
    sheets = list(sheets)
    names = [sheet.name for sheet in sheets]
    if wanted is not None:
        return named_sheet(sheets, wanted, place)
    tops = [(s, top) for s in sheets if not s.hidden and (top := list(islice(s.rows, TOP_ROWS)))]
    if not tops:
        return Worksheet("", iter(()))

    def likelihood(top: list[GridRow]) -> tuple[bool, int]:
        # Three known columns are enough; among such sheets the first wins.
        return len(top) > 1, min(3, max(known_columns(row, expect) for row in top))

    sheet, top = max(tops, key=lambda pair: likelihood(pair[1]))
    others = ", ".join(quote(name) for name in names if name != sheet.name)
    hint = f"--worksheet picks another: {others}" if others else ""
    report.note(place, f"read the sheet {quote(sheet.name)}.", hint)
    return sheet._replace(rows=chain(top, sheet.rows))


def to_table(
    grid: Grid, report: Report, *, styled: bool = False, unread: Collection[str] = ()
) -> Table:
    """Only a `styled` table keeps struck-out text. No fault is told of the `unread` columns."""
    file, header = str(grid.path), grid.header
    if grid.above:
        message = f"passed over {count(len(grid.above), 'row')} above it."
        report.note(Place(file, row=header.number), f"took this row for the headers, and {message}")
    body = _without_struck_rows(_without_corrupt_rows(grid, report), file, report)
    keys, headers = name_columns(header, body, file, report)
    hidden = tuple(key for column, key in keys.items() if column in grid.hidden_columns)
    records = []
    for row in body:
        cells = dict.fromkeys(headers, "")
        for column, text in row.cells.items():
            cells[keys[column]] = text if styled else "" if is_all(text, "strike") else str(text)
        records.append(TableRow(file, row.number, cells, headers))
    for row in (header, *body):
        for column, message, hint, severity in cell_problems(row, styled):
            key = keys.get(column, "")
            if key not in unread:
                name = headers.get(key, f"column {column_letters(column)}")
                report.add(Problem(severity, Place(file, row=row.number, key=name), message, hint))
    if numbers := [row.number for row in body if row.hidden]:
        message = f"read {count(len(numbers), 'hidden row')} too, starting with this one."
        report.note(Place(file, row=numbers[0]), message, "delete rows that should not print")
    return Table(grid.path, headers, tuple(records), header.number, hidden, grid.worksheet)


def _without_corrupt_rows(grid: Grid, report: Report) -> list[GridRow]:
    """A row with many cells past the last header is one error, and not one for each cell."""
    width, rows = max(grid.header.cells, default=0) + 1, []
    stray = [sum(column >= width for column in row.cells) for row in grid.body]
    is_rare = sum(map(bool, stray)) * 2 <= len(stray)
    for row, extra in zip(grid.body, stray, strict=True):
        if extra > _MOST_STRAY_CELLS and (is_rare or extra > 5 * width):
            message = f"this row has {max(row.cells) + 1:,} cells, and the headers only {width}."
            hint = "give each entry a line of its own, and put text that has commas inside quotes"
            report.error(Place(str(grid.path), row=row.number), message, hint)
        else:
            rows.append(row)
    return rows


def _without_struck_rows(rows: list[GridRow], file: str, report: Report) -> list[GridRow]:
    struck = {
        row.number
        for row in rows
        if row.cells and all(is_all(cell, "strike") for cell in row.cells.values())
    }
    if struck:
        message = f"left out {count(len(struck), 'struck-out row')}, starting with this one."
        report.note(Place(file, row=min(struck)), message)
    return [row for row in rows if row.number not in struck]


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
