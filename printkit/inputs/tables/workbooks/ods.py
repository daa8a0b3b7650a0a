"""The sheets of an OpenDocument workbook, which stores each cell's displayed text.

python-calamine gives stored values instead (0.25 for `25%`), so the XML is read here.
"""

import posixpath
import re
from bisect import bisect
from collections.abc import Iterator
from functools import partial
from html import unescape
from zipfile import ZipFile

from printkit.inputs.cells import Mark, Stretch, cell_of
from printkit.inputs.decoding import unix_lines
from printkit.inputs.tables.grid import (
    USUAL_ROW_HEIGHT,
    CellProblem,
    GridRow,
    SheetPicture,
    Worksheet,
    failed,
    fill_merged,
    row_under,
    uncalculated,
)
from printkit.inputs.tables.workbooks.archive import XmlReader, scan
from printkit.inputs.tables.workbooks.ods_styles import Styles, points
from printkit.limits import COLUMNS, FIELD_CHARACTERS, TABLE_ROWS
from printkit.problems import Place

_CONTENT = "content.xml"
_SHEET_TAG = rb'<table:table((?:\s+[\w:-]+="[^"]*")+)'
_CELLS = ("table:table-cell", "table:covered-table-cell")
_VALUES = ("string-value", "value", "date-value", "time-value", "boolean-value")
_USUAL_STYLE = "table:default-cell-style-name"


def ods_sheets(archive: ZipFile, file: str) -> list[Worksheet]:
    """All sheets are in one member, so each is parsed from the offset of its own tag."""
    sheets, styles = [], Styles(archive, file)
    for offset, match in scan(archive, _CONTENT, _SHEET_TAG):
        found = dict(re.findall(r'([\w:-]+)="([^"]*)"', match[1].decode()))
        hidden = styles.get(found.get("table:style-name", ""), "table:display") == "false"
        reader = _Rows(file, styles)
        rows = fill_merged(reader.rows(archive, offset), reader.last_rows)
        name = unescape(found.get("table:name", ""))
        sheets.append(Worksheet(name, rows, reader.hidden_columns, reader.pictures, hidden))
    return sheets


class _Rows(XmlReader[tuple[GridRow, int]]):
    def __init__(self, file: str, styles: Styles) -> None:
        super().__init__(file)
        self.last_rows: dict[tuple[int, int], int] = {}
        self.hidden_columns: set[int] = set()
        self.pictures: list[SheetPicture] = []
        self._styles = styles
        self._number, self._column = 1, 0
        self._row: dict[str, str] = {}
        self._cell: dict[str, str] = {}
        self._cells: dict[int, str] = {}
        self._problems: list[CellProblem] = []
        self._column_styles: list[str] = []
        # Each change of row height, with the row that it starts at.
        self._heights = [(0, USUAL_ROW_HEIGHT)]
        self._frame: dict[str, str] | None = None
        self._frames: list[tuple[int, int, dict[str, str]]] = []
        self._stretches: list[Stretch] = []
        self._marks: list[frozenset[Mark]] = [frozenset()]
        self._aside = 0

    def rows(self, archive: ZipFile, offset: int) -> Iterator[GridRow]:
        for row, repeats in self.read(archive, _CONTENT, offset):
            # Repeats are expanded lazily, so that the table's limits can stop a huge run of them.
            for n in range(min(repeats, TABLE_ROWS + 1)):
                yield row._replace(number=row.number + n, cells=dict(row.cells))
        members = set(archive.namelist())
        for number, column, frame in self._frames:
            top, height = (points(frame.get(key, "")) for key in ("svg:y", "svg:height"))
            member = frame.get("xlink:href", "")
            read = partial(archive.read, member) if member in members else None
            under = row_under(number, top, height, self._height)
            self.pictures.append(SheetPicture(under, column, posixpath.basename(member), read))

    def _height(self, number: int) -> float:
        return self._heights[bisect(self._heights, number, key=lambda each: each[0]) - 1][1]

    def place(self) -> Place:
        return Place(self.file, row=self._number)

    def characters(self, text: str) -> None:
        super().characters(text)
        if self.text is not None:
            self._stretches.append(Stretch(unix_lines(text), self._marks[-1]))

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if self._aside or tag.startswith(("office:annotation", "draw:", "table:shapes")):
            self._aside += 1  # Comments and drawings have paragraphs of their own.
            self._start_drawing(tag, attributes)
        elif tag in _CELLS:
            usual = "".join(self._column_styles[self._column : self._column + 1])
            style = attributes.get("table:style-name") or self._row.get(_USUAL_STYLE, usual)
            self._cell, self._stretches = attributes, []
            self._marks = [self._styles.marks(style, frozenset())]
        elif tag in ("text:p", "text:h"):
            self.text = [each.text for each in self._stretches[-1:]]
            self.characters("\n")
        elif tag == "text:span":
            style = attributes.get("text:style-name", "")
            self._marks.append(self._styles.marks(style, self._marks[-1]))
        elif tag == "table:table-row":
            self._row, self._cells, self._problems, self._column = attributes, {}, [], 0
        elif tag == "table:table-column":
            first = len(self._column_styles)
            repeats = min(int(attributes.get("table:number-columns-repeated", 1)), COLUMNS - first)
            self._column_styles += [attributes.get(_USUAL_STYLE, "")] * repeats
            if attributes.get("table:visibility", "visible") != "visible":
                self.hidden_columns.update(range(first, first + repeats))
        elif tag == "text:s":
            self.characters(" " * min(int(attributes.get("text:c", 1)), FIELD_CHARACTERS))
        elif tag in ("text:line-break", "text:tab"):
            self.characters("\t" if tag == "text:tab" else "\n")

    def _start_drawing(self, tag: str, attributes: dict[str, str]) -> None:
        """A frame's first child is its content. An image after that is only a preview of it."""
        if tag == "draw:image" and self._frame is not None:
            self._frames.append((self._number, self._column, self._frame | attributes))
        self._frame = attributes if tag == "draw:frame" else None

    def end(self, tag: str) -> None:
        if self._aside:
            self._aside -= 1
        elif tag in ("text:p", "text:h"):
            self.text = None
        elif tag == "text:span":
            self._marks.pop()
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
        hidden = self._row.get("table:visibility", "visible") != "visible"
        if self._cells or self._problems:
            row = GridRow(self._number, self._cells, tuple(self._problems), hidden)
            self.found.append((row, repeats))
        height = points(self._styles.get(self._row.get("table:style-name", ""), "style:row-height"))
        self._heights.append((self._number, 0 if hidden else height or USUAL_ROW_HEIGHT))
        self._number += repeats

    def _end_cell(self, repeats: int) -> None:
        cell, column = self._cell, self._column
        shown = cell_of(self._stretches)
        if not self._stretches:
            stored = (cell[f"office:{v}"] for v in _VALUES if f"office:{v}" in cell)
            shown = next(stored, "").strip()
            if not shown and "table:formula" in cell and "office:string-value" not in cell:
                self._problems.append(uncalculated(column))
        if cell.get("calcext:value-type") == "error":
            self._problems.append(failed(column, shown))
        elif shown:
            self._cells.update(dict.fromkeys(range(column, min(column + repeats, COLUMNS)), shown))
            if (rows := int(cell.get("table:number-rows-spanned", 1))) > 1:
                self.last_rows[self._number, column] = self._number + rows - 1
