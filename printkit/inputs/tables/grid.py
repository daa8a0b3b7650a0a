"""What every table format is first read into: numbered lines of filled cells."""

from collections.abc import Iterator
from typing import NamedTuple

from printkit.limits import FIELD_CHARACTERS
from printkit.problems import Place, PrintkitError, quote, refusal


class Fault(NamedTuple):
    """A cell that has no value to print."""

    column: int
    message: str
    hint: str


class Line(NamedTuple):
    """A row with something in it. `cells` has its filled cells, by column from 0."""

    number: int
    cells: dict[int, str]
    faults: tuple[Fault, ...] = ()
    hidden: bool = False


class Sheet(NamedTuple):
    """`lines` is read on demand, so a sheet that is not used costs little."""

    name: str
    lines: Iterator[Line]
    hidden: bool = False


def column_letters(column: int) -> str:
    """0 is A and 26 is AA."""
    return (column_letters(column // 26 - 1) if column > 25 else "") + chr(65 + column % 26)


def too_long(place: Place) -> PrintkitError:
    message = f"a cell here is over the limit of {FIELD_CHARACTERS:,} characters."
    return refusal(place, message, "shorten it, or look for a quote left open")


def uncalculated(column: int) -> Fault:
    hint = "open the workbook in a spreadsheet program, recalculate it and save it"
    return Fault(column, "this formula has no stored value.", hint)


def failed(column: int, shown: str) -> Fault:
    return Fault(column, f"this cell shows the error {quote(shown)}.", "mend its formula")


def fill_merged(lines: Iterator[Line], last_rows: dict[tuple[int, int], int]) -> Iterator[Line]:
    """A cell merged down over several rows belongs to each of them.

    `last_rows` has the last row of each such cell, under its first row and its column.
    """
    spans: dict[int, tuple[int, str]] = {}
    for line in lines:
        if last_rows:
            spans = {column: span for column, span in spans.items() if span[0] >= line.number}
            for column, text in line.cells.items():
                if last := last_rows.get((line.number, column)):
                    spans[column] = (last, text)
            line.cells.update({column: text for column, (_, text) in spans.items()})
        yield line
