"""The sheets of an OpenDocument workbook, which stores each cell's displayed text.

python-calamine gives stored values instead (0.25 for `25%`), so the XML is read here.
"""

import re
from collections.abc import Iterator
from html import unescape
from zipfile import ZipFile

from printkit.inputs.decoding import unix_lines
from printkit.inputs.tables.archive import XmlReader, scan
from printkit.inputs.tables.grid import (
    CellError,
    GridRow,
    Worksheet,
    failed,
    fill_merged,
    uncalculated,
)
from printkit.limits import COLUMNS, FIELD_CHARACTERS, TABLE_ROWS
from printkit.problems import Place

_CONTENT = "content.xml"
_LANDMARKS = rb'<(table:table|style:style|style:table-properties)((?:\s+[\w:-]+="[^"]*")+)'
_CELLS = ("table:table-cell", "table:covered-table-cell")
_VALUES = ("string-value", "value", "date-value", "time-value", "boolean-value")


def ods_sheets(archive: ZipFile, file: str) -> list[Worksheet]:
    """All sheets are in one member, so each is parsed from the offset of its own tag."""
    sheets, hidden_styles, style = [], set(), ""
    for offset, match in scan(archive, _CONTENT, _LANDMARKS):
        found = dict(re.findall(r'([\w:-]+)="([^"]*)"', match[2].decode()))
        style = found.get("style:name", style)
        if found.get("table:display") == "false":
            hidden_styles.add(style)
        if "table:name" in found:
            hidden = found.get("table:style-name") in hidden_styles
            rows = _rows(archive, file, offset)
            sheets.append(Worksheet(unescape(found["table:name"]), rows, hidden))
    return sheets


def _rows(archive: ZipFile, file: str, offset: int) -> Iterator[GridRow]:
    reader = _Rows(file)
    # Repeated rows are expanded lazily, so that the table's limits can stop a huge run of them.
    rows = (
        row._replace(number=row.number + n, cells=dict(row.cells))
        for row, repeats in reader.read(archive, _CONTENT, offset)
        for n in range(min(repeats, TABLE_ROWS + 1))
    )
    return fill_merged(rows, reader.last_rows)


class _Rows(XmlReader[tuple[GridRow, int]]):
    def __init__(self, file: str) -> None:
        super().__init__(file)
        self.last_rows: dict[tuple[int, int], int] = {}
        self._number, self._column = 1, 0
        self._row: dict[str, str] = {}
        self._cell: dict[str, str] = {}
        self._cells: dict[int, str] = {}
        self._errors: list[CellError] = []
        self._paragraphs: list[str] = []
        self._aside = 0

    def place(self) -> Place:
        return Place(self.file, row=self._number)

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if self._aside or tag.startswith(("office:annotation", "draw:", "table:shapes")):
            self._aside += 1  # Comments and drawings have paragraphs of their own.
        elif tag in _CELLS:
            self._cell, self._paragraphs = attributes, []
        elif tag in ("text:p", "text:h"):
            self.text = self._paragraphs
            self.characters("\n")
        elif tag == "table:table-row":
            self._row, self._cells, self._errors, self._column = attributes, {}, [], 0
        elif tag == "text:s":
            self.characters(" " * min(int(attributes.get("text:c", 1)), FIELD_CHARACTERS))
        elif tag in ("text:line-break", "text:tab"):
            self.characters("\t" if tag == "text:tab" else "\n")

    def end(self, tag: str) -> None:
        if self._aside:
            self._aside -= 1
        elif tag in ("text:p", "text:h"):
            self.text = None
        elif tag in _CELLS:
            repeats = int(self._cell.get("table:number-columns-repeated", 1))
            if tag == "table:table-cell":
                self._end_cell(repeats)
            self._column += repeats
        elif tag == "table:table-row" and not self.finished:
            self._end_row()
        elif tag == "table:table":
            self.finished = True

    def _end_row(self) -> None:
        repeats = int(self._row.get("table:number-rows-repeated", 1))
        if self._cells or self._errors:
            hidden = self._row.get("table:visibility", "visible") != "visible"
            row = GridRow(self._number, self._cells, tuple(self._errors), hidden)
            self.found.append((row, repeats))
        self._number += repeats

    def _end_cell(self, repeats: int) -> None:
        cell, column = self._cell, self._column
        shown = unix_lines("".join(self._paragraphs)).strip()
        if not self._paragraphs:
            shown = next(
                (cell[f"office:{v}"] for v in _VALUES if f"office:{v}" in cell), ""
            ).strip()
            if not shown and "table:formula" in cell and "office:string-value" not in cell:
                self._errors.append(uncalculated(column))
        if cell.get("calcext:value-type") == "error":
            self._errors.append(failed(column, shown))
        elif shown:
            self._cells.update(dict.fromkeys(range(column, min(column + repeats, COLUMNS)), shown))
            if (rows := int(cell.get("table:number-rows-spanned", 1))) > 1:
                self.last_rows[self._number, column] = self._number + rows - 1
