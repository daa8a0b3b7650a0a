"""The sheets of an Excel workbook, with each cell as it is displayed."""

import posixpath
import re
from collections.abc import Iterator
from datetime import datetime
from itertools import islice
from zipfile import ZipFile

from printkit.inputs.decoding import unix_lines
from printkit.inputs.tables.archive import XmlReader, local, outline, scan
from printkit.inputs.tables.date_formats import serial_number
from printkit.inputs.tables.grid import Fault, Line, Sheet, failed, fill_merged, uncalculated
from printkit.inputs.tables.number_formats import BUILT_IN_FORMATS, display_number, display_text
from printkit.problems import Place

_TRUE = ("1", "true")
_MERGED = rb'mergeCell ref="([A-Z]{1,3})(\d+):[A-Z]+(\d+)"'


def xlsx_sheets(archive: ZipFile, file: str) -> list[Sheet]:
    main = next(
        (p for kind, p in _links(archive, "", file).values() if kind == "officeDocument"), ""
    )
    if not main.endswith(".xml") or not main.startswith("xl/"):
        return []
    links = _links(archive, main, file)
    elements = list(outline(archive, main, file))
    from_1904 = any(found.get("date1904") in _TRUE for _, found in elements)
    book = _Book(archive, file, dict(links.values()), from_1904)
    return [
        Sheet(found["name"], book.lines(links[found["id"]][1]), "idden" in found.get("state", ""))
        for tag, found in elements
        if tag == "sheet" and links.get(found["id"], ("",))[0] == "worksheet"
    ]


def _links(archive: ZipFile, member: str, file: str) -> dict[str, tuple[str, str]]:
    """The kind and the path of each part that `member` refers to, by id."""
    folder, name = posixpath.split(member)
    return {
        link["Id"]: (
            posixpath.basename(link["Type"]),
            posixpath.normpath(posixpath.join(folder, link["Target"])).lstrip("/"),
        )
        for tag, link in outline(archive, posixpath.join(folder, "_rels", f"{name}.rels"), file)
        if tag == "Relationship"
    }


class _Book:
    """What the sheets share: strings, number formats and the calendar."""

    def __init__(self, archive: ZipFile, file: str, parts: dict[str, str], from_1904: bool) -> None:
        self.archive, self.file, self.from_1904 = archive, file, from_1904
        self.formats = self._formats(parts["styles"]) if "styles" in parts else {}
        self._strings: list[str] = []
        self._unread = _SharedStrings(file).read(archive, parts.get("sharedStrings", ""))

    def string(self, index: int) -> str:
        if index >= len(self._strings):
            self._strings += islice(self._unread, index + 1 - len(self._strings))
        return self._strings[index]

    def lines(self, member: str) -> Iterator[Line]:
        merged = (match for _, match in scan(self.archive, member, _MERGED))
        last_rows = {(int(m[2]), _column(m[1].decode())): int(m[3]) for m in merged}
        yield from fill_merged(_Rows(self).read(self.archive, member), last_rows)

    def _formats(self, member: str) -> dict[str, str]:
        codes = {str(number): code for number, code in BUILT_IN_FORMATS.items()}
        formats: dict[str, str] = {}
        in_cell_styles = False
        for tag, found in outline(self.archive, member, self.file):
            if tag == "numFmt":
                codes[found["numFmtId"]] = found["formatCode"]
            elif tag in ("cellXfs", "cellStyleXfs"):
                in_cell_styles = tag == "cellXfs"
            elif tag == "xf" and in_cell_styles:
                formats[str(len(formats))] = codes.get(found.get("numFmtId", ""), "General")
        return formats


class _SharedStrings(XmlReader[str]):
    def __init__(self, file: str) -> None:
        super().__init__(file)
        self._runs: list[str] = []
        self._phonetic = False

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        tag = local(tag)
        if tag == "t" and not self._phonetic:
            self.text = self._runs
        elif tag == "rPh":  # The reading that Japanese Excel keeps beside a name.
            self._phonetic = True

    def end(self, tag: str) -> None:
        self.text = None
        if local(tag) == "si":
            self.found.append(_unescaped("".join(self._runs)))
            self._runs, self._phonetic = [], False


class _Rows(XmlReader[Line]):
    padding = re.compile(rb'<c r="\w+"(?: [st]="\w+")*+ ?(?:/>|></c>)|<row r="[^<>]*/>')

    def __init__(self, book: _Book) -> None:
        super().__init__(book.file)
        self._book = book
        self._number, self._column, self._hidden = 0, -1, False
        self._cells: dict[int, str] = {}
        self._faults: list[Fault] = []
        self._cell: dict[str, str] = {}
        self._value: list[str] = []
        self._formula = self._stored = self._phonetic = False

    def place(self) -> Place:
        return Place(self.file, row=self._number)

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        tag = local(tag)
        if tag == "c":
            self._column = _column(attributes["r"]) if "r" in attributes else self._column + 1
            self._cell, self._value = attributes, []
            self._formula = self._stored = self._phonetic = False
        elif tag in ("v", "t") and not self._phonetic:
            self.text, self._stored = self._value, True
        elif tag == "row":
            self._number, self._column = int(attributes.get("r", self._number + 1)), -1
            self._cells, self._faults, self._hidden = {}, [], attributes.get("hidden") in _TRUE
        elif tag == "f":
            self._formula = True
        elif tag == "rPh":
            self._phonetic = True

    def end(self, tag: str) -> None:
        tag, self.text = local(tag), None
        if tag == "c":
            self._end_cell("".join(self._value), self._cell.get("t", "n"))
        elif tag == "row" and (self._cells or self._faults):
            self.found.append(Line(self._number, self._cells, tuple(self._faults), self._hidden))
        elif tag == "sheetData":
            self.finished = True

    def _end_cell(self, value: str, kind: str) -> None:
        if kind == "e":
            self._faults.append(failed(self._column, value))
        elif value:
            if shown := self._displayed(value, kind).strip():
                self._cells[self._column] = shown
        elif self._formula and not (kind == "str" and self._stored):
            self._faults.append(uncalculated(self._column))

    def _displayed(self, value: str, kind: str) -> str:
        book = self._book
        code = book.formats.get(self._cell.get("s", "0"), "General")
        if kind == "b":
            return "TRUE" if value in _TRUE else "FALSE"
        if kind == "d":
            return display_number(serial_number(datetime.fromisoformat(value)), code)
        if kind == "n":
            return display_number(float(value), code, from_1904=book.from_1904)
        return display_text(book.string(int(value)) if kind == "s" else _unescaped(value), code)


def _column(reference: str) -> int:
    """`A7` is 0 and `AA7` is 26."""
    number = 0
    for letter in reference.rstrip("0123456789")[:3]:
        number = number * 26 + int(letter, 36) - 9
    return number - 1


def _unescaped(text: str) -> str:
    """Excel writes a carriage return, and whatever else XML cannot hold, as `_x000D_`."""
    if "_x" in text:
        text = re.sub("_x([0-9A-Fa-f]{4})_", lambda match: chr(int(match[1], 16)), text)
        text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    return unix_lines(text)
