"""The worksheets of an Excel workbook, read by openpyxl, with each cell as it is displayed."""

import warnings
from collections.abc import Iterator
from datetime import date, time, timedelta
from typing import Any
from zipfile import ZipFile

from openpyxl import load_workbook
from openpyxl.utils.cell import range_boundaries
from openpyxl.utils.datetime import to_excel
from openpyxl.utils.escape import unescape

from printkit.inputs.decoding import unix_lines
from printkit.inputs.tables.grid import GridRow, Worksheet, failed, fill_merged, uncalculated
from printkit.inputs.tables.number_formats import BUILT_IN_FORMATS, display_number, display_text
from printkit.inputs.tables.xlsx_package import Package, SheetPart


def xlsx_sheets(archive: ZipFile, file: str) -> list[Worksheet]:
    package = Package(archive, file)
    if not package.sheets:
        return []
    # openpyxl warns of what it would lose on saving, and nothing is saved here.
    with warnings.catch_warnings(action="ignore"):
        # One load gives either values or formulas; both are needed to find uncalculated ones.
        values = load_workbook(package.copy, data_only=True, rich_text=True)
        formulas = load_workbook(package.copy, read_only=True)
    return [
        Worksheet(part.name, _rows(values.worksheets[n], formulas.worksheets[n], part), part.hidden)
        for n, part in enumerate(package.sheets)
    ]


def _rows(values: Any, formulas: Any, part: SheetPart) -> Iterator[GridRow]:
    merges = map(range_boundaries, part.merges)
    last_rows = {(top, left - 1): end for left, top, _, end in merges if left and top and end}
    yield from fill_merged(_filled_rows(values, formulas), last_rows)
    if part.over_limit:
        raise part.over_limit


def _filled_rows(values: Any, formulas: Any) -> Iterator[GridRow]:
    for number, typed_row in enumerate(formulas.iter_rows(), 1):
        cells, errors = {}, []
        for typed in (cell for cell in typed_row if cell.value is not None):
            cell, column = values.cell(number, typed.column), typed.column - 1
            code = BUILT_IN_FORMATS.get(typed.style_array.numFmtId) or cell.number_format
            if cell.data_type == "e":
                errors.append(failed(column, cell.value))
            elif cell.value is None and cell.data_type != "str":
                errors.append(uncalculated(column))
            elif shown := _displayed(cell.value, code, values.parent.epoch).strip():
                cells[column] = shown
        if cells or errors:
            yield GridRow(number, cells, tuple(errors), values.row_dimensions[number].hidden)


def _displayed(value: Any, code: str, epoch: date) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, date | time | timedelta):
        value = to_excel(value, epoch)  # type: ignore[no-untyped-call]
    if isinstance(value, int | float):
        return display_number(value, code, from_1904=epoch.year == 1904)
    return display_text(_unescaped(str(value or "")), code)


def _unescaped(text: str) -> str:
    """Excel writes what XML cannot hold as `_x000D_`, and an emoji as two such codes."""
    if "_x" in text:
        text = unescape(text).encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    return unix_lines(text)
