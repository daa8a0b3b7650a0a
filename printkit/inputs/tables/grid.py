"""What every table format is first read into: numbered rows of filled cells."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from printkit.limits import CARDS, FIELD_CHARACTERS, TABLE_CELLS, TABLE_ROWS
from printkit.problems import Place, PrintkitError, quote, refusal


class CellError(NamedTuple):
    """A cell that has no value to print."""

    column: int
    message: str
    hint: str


class GridRow(NamedTuple):
    """A row with something in it. `cells` has its filled cells, by column from 0."""

    number: int
    cells: dict[int, str]
    errors: tuple[CellError, ...] = ()
    hidden: bool = False


class Worksheet(NamedTuple):
    """`rows` is read on demand, so a sheet that is not used costs little."""

    name: str
    rows: Iterator[GridRow]
    hidden: bool = False


def column_letters(column: int) -> str:
    """0 is A and 26 is AA."""
    return (column_letters(column // 26 - 1) if column > 25 else "") + chr(65 + column % 26)


def too_long(place: Place) -> PrintkitError:
    message = f"a cell here is over the limit of {FIELD_CHARACTERS:,} characters."
    return refusal(place, message, "shorten it, or look for a quote left open")


def size_refusal(rows: int, cells: int, place: Place) -> PrintkitError | None:
    if rows > TABLE_ROWS:
        message = (
            f"this table has over {TABLE_ROWS:,} filled rows, "
            f"and the limit for one run is {CARDS:,} cards or characters."
        )
        return refusal(place, message, "split it into smaller tables")
    if cells > TABLE_CELLS:
        message = f"this table is over the limit of {TABLE_CELLS:,} cells."
        return refusal(place, message, "delete the columns that are not needed")
    return None


def uncalculated(column: int) -> CellError:
    hint = "open the workbook in a spreadsheet program, recalculate it and save it"
    return CellError(column, "this formula has no stored value.", hint)


def failed(column: int, shown: str) -> CellError:
    return CellError(column, f"this cell shows the error {quote(shown)}.", "mend its formula")


def fill_merged(
    rows: Iterable[GridRow], last_rows: dict[tuple[int, int], int]
) -> Iterator[GridRow]:
    """A cell merged down over several rows belongs to each of them.

    `last_rows` has the last row of each such cell, under its first row and its column.
    """
    spans: dict[int, tuple[int, str]] = {}
    for row in rows:
        if last_rows:
            spans = {column: span for column, span in spans.items() if span[0] >= row.number}
            for column, text in row.cells.items():
                if last := last_rows.get((row.number, column)):
                    spans[column] = (last, text)
            row.cells.update({column: text for column, (_, text) in spans.items()})
        yield row
