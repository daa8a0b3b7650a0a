"""What every table format is first read into: numbered rows of filled cells."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

from printkit.limits import CARDS, FIELD_CHARACTERS, TABLE_CELLS, TABLE_ROWS
from printkit.problems import Place, PrintkitError, Severity, quote, refusal

USUAL_ROW_HEIGHT = 15.0
NAME_A_FILE = "save the picture beside the table as PNG or JPEG, and give its file name in the cell"


class CellProblem(NamedTuple):
    column: int
    message: str
    hint: str
    severity: Severity = "error"


class GridRow(NamedTuple):
    """A row with something in it. `cells` has its filled cells, by column from 0."""

    number: int
    cells: dict[int, str]
    problems: tuple[CellProblem, ...] = ()
    hidden: bool = False


class SheetPicture(NamedTuple):
    """A picture in or over a cell. It has no `read` if the workbook only links to it."""

    row: int
    column: int
    name: str
    read: Callable[[], bytes] | None


class Worksheet(NamedTuple):
    """`rows` is read on demand. `hidden_columns` and `pictures` are complete once it has been."""

    name: str
    rows: Iterator[GridRow]
    hidden_columns: Collection[int] = ()
    pictures: Sequence[SheetPicture] = ()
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


def uncalculated(column: int) -> CellProblem:
    hint = "open the workbook in a spreadsheet program, recalculate it and save it"
    return CellProblem(column, "this formula has no stored value.", hint)


def failed(column: int, shown: str) -> CellProblem:
    return CellProblem(column, f"this cell shows the error {quote(shown)}.", "mend its formula")


def web_picture(column: int) -> CellProblem:
    return CellProblem(column, "this formula shows a picture that cannot be read.", NAME_A_FILE)


def row_under(row: int, top: float, height: float, height_of: Callable[[int], float]) -> int:
    """The row of a picture that starts `top` points below the top of `row`.

    A picture dropped by hand often starts just inside the row above the one that it is for.
    """
    while row < TABLE_ROWS and top >= (room := height_of(row)) - min(room, height or room) / 2:
        row, top = row + 1, top - room
    return row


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
