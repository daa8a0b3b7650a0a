"""What every table format is first read into: numbered lines of filled cells."""

from collections.abc import Iterator
from typing import NamedTuple

from printkit.limits import FIELD_CHARACTERS
from printkit.problems import Place, PrintkitError, refusal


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
