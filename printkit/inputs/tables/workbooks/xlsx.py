"""The worksheets of an Excel workbook, read by openpyxl, with each cell as it is displayed."""

import re
import warnings
from collections.abc import Iterator
from datetime import date, time, timedelta
from typing import Any
from zipfile import ZipFile

from openpyxl import load_workbook
from openpyxl.cell.rich_text import CellRichText
from openpyxl.utils.cell import range_boundaries
from openpyxl.utils.datetime import to_excel
from openpyxl.utils.escape import unescape

from printkit.inputs.cells import Mark, Stretch, cell_of
from printkit.inputs.decoding import unix_lines
from printkit.inputs.tables.grid import (
    CellProblem,
    GridRow,
    SheetPicture,
    Worksheet,
    failed,
    fill_merged,
    uncalculated,
    web_picture,
)
from printkit.inputs.tables.workbooks.number_formats import (
    BUILT_IN_FORMATS,
    display_number,
    display_text,
    is_foreign,
)
from printkit.inputs.tables.workbooks.xlsx_package import Package, SheetPart
from printkit.inputs.tables.workbooks.xlsx_pictures import floating_pictures, pictures_in_cells
from printkit.problems import quote

_PICTURE_FORMULA = re.compile(r"=(_xlfn\.)?(IMAGE|DISPIMG)\(", re.IGNORECASE)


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
        _worksheet(package, part, values.worksheets[n], formulas.worksheets[n])
        for n, part in enumerate(package.sheets)
    ]


def _worksheet(package: Package, part: SheetPart, values: Any, formulas: Any) -> Worksheet:
    hidden = [each for each in values.column_dimensions.values() if each.hidden]
    hidden_columns = {column for each in hidden for column in range(each.min - 1, each.max)}
    pictures: list[SheetPicture] = []

    def height(number: int) -> float:
        row = values.row_dimensions[number]
        return 0 if row.hidden else float(row.height or part.row_height)

    def rows() -> Iterator[GridRow]:
        pictures.extend(pictures_in_cells(package, part))
        taken = {(picture.row, picture.column) for picture in pictures}
        merges = map(range_boundaries, part.merges)
        last_rows = {(top, left - 1): end for left, top, _, end in merges if left and top and end}
        yield from fill_merged(_filled_rows(values, formulas, taken, package), last_rows)
        if part.over_limit:
            raise part.over_limit
        pictures.extend(floating_pictures(package, part, height))

    return Worksheet(part.name, rows(), hidden_columns, pictures, part.hidden)


def _filled_rows(
    values: Any, formulas: Any, pictures: set[tuple[int, int]], package: Package
) -> Iterator[GridRow]:
    for number, typed_row in enumerate(formulas.iter_rows(), 1):
        cells, problems = {}, []
        for typed in typed_row:
            if typed.value is None or (number, column := typed.column - 1) in pictures:
                continue
            cell, is_formula = values.cell(number, typed.column), typed.data_type == "f"
            code = BUILT_IN_FORMATS.get(typed.style_array.numFmtId) or cell.number_format
            if is_formula and _PICTURE_FORMULA.match(typed.value):
                problems.append(web_picture(column))
            elif cell.data_type == "e":
                problems.append(failed(column, cell.value))
            elif cell.value is None and cell.data_type != "str":
                problems.append(uncalculated(column))
            elif shown := cell_of(_stretches(cell, code, values.parent.epoch)):
                cells[column] = shown
                if cell.data_type in "nd" and is_foreign(code):
                    problems.append(_foreign_format(column, shown))
                elif is_formula and cell.value == 0 and package.never_calculated:
                    message = (
                        "this formula's stored value is 0, and may never have been calculated."
                    )
                    problems.append(
                        uncalculated(column)._replace(message=message, severity="warning")
                    )
        if cells or problems:
            yield GridRow(number, cells, tuple(problems), values.row_dimensions[number].hidden)


def _foreign_format(column: int, shown: str) -> CellProblem:
    message = (
        f"this cell's format is in another language or calendar, so it prints as {quote(shown)}."
    )
    return CellProblem(column, message, "type it as text, just as it should print", "warning")


def _stretches(cell: Any, code: str, epoch: date) -> list[Stretch]:
    value, marks = cell.value, _marks(cell.font)
    if isinstance(value, CellRichText):
        # A run with a font of its own takes nothing from the cell's.
        return [
            Stretch(_unescaped(str(run)), marks if isinstance(run, str) else _marks(run.font))
            for run in value
        ]
    if isinstance(value, bool):
        return [Stretch(str(value).upper(), marks)]
    if isinstance(value, date | time | timedelta):
        value = to_excel(value, epoch)  # type: ignore[no-untyped-call]
    if isinstance(value, int | float):
        return [Stretch(display_number(value, code, from_1904=epoch.year == 1904), marks)]
    return [Stretch(display_text(_unescaped(value or ""), code), marks)]


def _marks(font: Any) -> frozenset[Mark]:
    marks: dict[Mark, bool] = {
        "bold": font.b,
        "italic": font.i,
        "strike": font.strike,
        "superscript": font.vertAlign == "superscript",
        "subscript": font.vertAlign == "subscript",
    }
    return frozenset(mark for mark, on in marks.items() if on)


def _unescaped(text: str) -> str:
    """Excel writes what XML cannot hold as `_x000D_`, and an emoji as two such codes."""
    if "_x" in text:
        text = unescape(text).encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    return unix_lines(text)
