"""Telling a row of headers from a first card, so that a table with no headers loses none."""

import re
from collections.abc import Callable

from printkit.decks.columns.roles import is_picture, role_named
from printkit.inputs.tables.grid import GridRow, column_letters
from printkit.inputs.tables.table import Grid
from printkit.problems import Place, Report, quote

_ADD_HEADERS = "add a row above it that names the columns, such as Name,Qty,Text"
_ROWS_COMPARED = 50


def with_headers(grid: Grid, is_known: Callable[[str], bool], report: Report) -> Grid:
    """`is_known` says whether a cell names a role, or a column that the template uses."""
    first, place = grid.header, Place(str(grid.path), row=grid.header.number)
    known = [cell for cell in first.cells.values() if is_known(cell)]
    roles = {role_named(cell) for cell in known}
    numbers = [int(cell) for cell in first.cells.values() if re.fullmatch(r"\d{1,4}", cell)]
    # Numbers may head the columns of levels or player counts.
    counts_up = len(numbers) > 1 and numbers == list(range(numbers[0], numbers[0] + len(numbers)))
    has_header = any(roles) or len(known) > 1 or bool(known and counts_up)
    below = grid.body[:_ROWS_COMPARED]
    signs = [
        cell
        for column, cell in first.cells.items()
        if cell not in known
        and _is_like(cell, [row.cells[column] for row in below if column in row.cells], has_header)
    ]
    if roles & {"title", "quantity"} or len(known) > len(signs) + 1 or not signs:
        if not known and first.cells:
            message = f"took this row, {quote(', '.join(first.cells.values()))}, for the headers."
            report.warn(place, message, f"if it is a card, {_ADD_HEADERS}")
        return grid
    rows = [*grid.above, first, *grid.body]
    message = f"{quote(signs[0])} does not look like a header, so every row is a card."
    report.warn(place, message, f"to say what the columns are, {_ADD_HEADERS}")
    names = {column: f"Column {column_letters(column)}" for row in rows for column in row.cells}
    return grid._replace(header=GridRow(0, names), body=rows, above=[])


def _is_like(cell: str, below: list[str], beside_a_header: bool) -> bool:
    """Whether `cell` is of a kind with the cells below it, in a way that no header would be."""
    if is_picture(cell):
        return True
    if cell.lstrip("+-x").isdecimal() or cell in below:
        return not beside_a_header
    if ending := re.search(r"(?<!\bno)(?<!\bnr)(?<!\bqty)[.!?。]$", cell, re.IGNORECASE):
        marks = "?" if ending[0] == "?" else ".!。"
        is_sentence = ending[0] != "?" and len(cell.split()) > 2
        return is_sentence or not below or any(other[-1] in marks for other in below)
    is_rule = len(cell.split()) > (2 if re.search(r"\b\d+\b", cell) else 4)
    return is_rule and any(len(other.split()) > 2 for other in below)
