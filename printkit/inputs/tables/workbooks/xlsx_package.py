"""A copy of an XLSX archive with only the parts that hold cells, for openpyxl to load.

openpyxl loads everything at once, and refuses a whole workbook for a flaw in a border, a chart or
a file name that spreadsheet programs accept. The copy has none of those, and no sheet too large.
"""

import io
import posixpath
import re
from typing import NamedTuple
from xml.etree.ElementTree import Element, fromstring
from zipfile import ZipFile

from openpyxl import Workbook
from openpyxl.utils.datetime import CALENDAR_MAC_1904
from openpyxl.xml.constants import SHARED_STRINGS, SHEET_MAIN_NS

from printkit.inputs.tables.grid import USUAL_ROW_HEIGHT, size_refusal, too_long
from printkit.limits import MEGABYTE
from printkit.problems import Place, PrintkitError

_STRICT_NAMESPACE = b"http://purl.oclc.org/ooxml/spreadsheetml/main"
_UNUSED = re.compile(
    rb"<((?:\w+:)?(?:fills|borders|dxfs|cellStyles|cellStyleXfs|tableStyles|colors|extLst|alignment"
    rb"|protection|color|family|scheme|charset|sz|u|name|rFont|rPh|phoneticPr|dimension"
    rb"|sheetPr|sheetViews|sheetFormatPr))"
    rb"(?: [^>]*)?(?:/>|(?<!/)>.*?(?:</\1>|\Z))",
    re.DOTALL,
)
# Empty cells and rows that only carry a style. Some programs write millions of them.
_PADDING = re.compile(
    rb'<row r="[^<>]*(?:/>|>(?:<c r="[^<>]*/>)*+</row>)|<c r="\w+"(?: [st]="\w+")*+ ?(?:/>|></c>)'
)
_TYPES = "[Content_Types].xml"
_STRINGS = f'<Override PartName="/xl/sharedStrings.xml" ContentType="{SHARED_STRINGS}"/></Types>'
_MERGED = rb'mergeCell ref="([A-Z]+\d+:[A-Z]+\d+)"'
_RICH_VALUE = rb'c r="([A-Z]+\d+)"[^>]* vm="(\d+)"'
_AFTER_CELLS = re.compile(rb"(</(\w+:)?sheetData>|<(\w+:)?sheetData ?/>).*", re.DOTALL)
_END = rb"\1</\2\3worksheet>"
_AFTER_TOP = rb"(?s)\A((?:.*?</(\w+:)?row>){1,20}).*"


class SheetPart(NamedTuple):
    """A sheet that is `over_limit` keeps only its first rows in the copy.

    `rich_values` has the index of each cell that holds an object, such as a picture.
    """

    name: str
    path: str
    hidden: bool
    merges: list[str]
    rich_values: dict[str, int]
    row_height: float
    over_limit: PrintkitError | None


class Package:
    def __init__(self, archive: ZipFile, file: str) -> None:
        self._archive, self._place = archive, Place(file)
        self._members = {_normal(name): name for name in archive.namelist()}
        self.copy = io.BytesIO()
        self.sheets: list[SheetPart] = []
        self.main = dict(self.links("").values()).get("officeDocument", "")
        self.never_calculated = False
        if self.main.endswith(".xml"):
            self._copy_cells()

    def tree(self, part: str) -> Element:
        return fromstring(self.read(part))

    def links(self, part: str) -> dict[str, tuple[str, str]]:
        """The kind and the path of each part that `part` refers to, by id."""
        folder, name = posixpath.split(part)
        listing = posixpath.join(folder, "_rels", f"{name}.rels")
        return {
            link.attrib["Id"]: (
                posixpath.basename(link.attrib["Type"]),
                _normal(posixpath.join(folder, link.attrib["Target"].replace("\\", "/"))),
            )
            for link in (self.tree(listing) if listing in self._members else ())
        }

    def has(self, part: str) -> bool:
        return part in self._members

    def read(self, part: str) -> bytes:
        return self._archive.read(self._members[part])

    def _copy_cells(self) -> None:
        """Puts the strings, styles and sheets into an empty workbook that openpyxl wrote."""
        book, links = self.tree(self.main), self.links(self.main)
        empty, parts = Workbook(), {}
        if any(found.get("date1904") in ("1", "true") for found in book):
            empty.epoch = CALENDAR_MAC_1904
        self.never_calculated = any(each.get("fullCalcOnLoad") in ("1", "true") for each in book)
        for tab in book.iterfind("{*}sheets/*"):
            kind, part = links.get(link_id(tab), ("", ""))
            if kind == "worksheet":
                xml, over_limit = self._sheet(part)
                self.sheets.append(_described(tab, part, xml, over_limit))
                parts[f"xl/worksheets/sheet{len(self.sheets)}.xml"] = _AFTER_CELLS.sub(_END, xml)
                empty.create_sheet()
        if self.sheets and (error := self.sheets[0].over_limit) and len(self.sheets) == 1:
            raise error
        for kind, part in links.values():
            if kind in ("styles", "sharedStrings") and part in self._members:
                parts[f"xl/{kind}.xml"] = self.read(part)
        empty.save(saved := io.BytesIO())
        with ZipFile(saved) as skeleton, ZipFile(self.copy, "w") as copy:
            if "xl/sharedStrings.xml" in parts:
                parts[_TYPES] = skeleton.read(_TYPES).replace(b"</Types>", _STRINGS.encode())
            for name in dict.fromkeys([*skeleton.namelist(), *parts]):
                copy.writestr(name, _plain(parts[name]) if name in parts else skeleton.read(name))

    def _sheet(self, part: str) -> tuple[bytes, PrintkitError | None]:
        chunks, rows, cells = [], 0, 0
        with self._archive.open(self._members[part]) as stream:
            while chunk := stream.read(MEGABYTE):
                if len(chunk) == MEGABYTE and b">" not in chunk:
                    raise too_long(self._place)
                chunks.append(chunk := _PADDING.sub(b"", chunk))
                rows += len(re.findall(rb"[/:](?:v|is)>\s*</[\w:]+>\s*</(?:\w+:)?row>", chunk))
                cells += len(re.findall(rb"</(?:\w+:)?c>", chunk))
                if over_limit := size_refusal(rows, cells, self._place):
                    return re.sub(_AFTER_TOP, rb"\1</\2sheetData>", b"".join(chunks)), over_limit
        return b"".join(chunks), None


def link_id(element: Element) -> str:
    return next((value for key, value in element.items() if key.endswith(("}id", "}embed"))), "")


def _described(tab: Element, part: str, xml: bytes, over_limit: PrintkitError | None) -> SheetPart:
    merges = [found.decode() for found in re.findall(_MERGED, xml)]
    rich = {cell.decode(): int(index) for cell, index in re.findall(_RICH_VALUE, xml)}
    usual = re.search(rb'defaultRowHeight="([\d.]+)"', xml)
    height = float(usual[1]) if usual else USUAL_ROW_HEIGHT
    hidden = "idden" in tab.get("state", "")
    return SheetPart(tab.attrib["name"], part, hidden, merges, rich, height, over_limit)


def _plain(xml: bytes) -> bytes:
    xml = _UNUSED.sub(b"", xml.replace(_STRICT_NAMESPACE, SHEET_MAIN_NS.encode()))
    # openpyxl would parse a shared formula, and cannot tell one with no result from empty text.
    xml = re.sub(rb"<f [^>]*?(/?)>", rb"<f\1>", xml)
    return re.sub(rb' t="str"(?=[^>]*><f>[^<]*</f></c>)', b"", xml)


def _normal(name: str) -> str:
    """The names of parts match in any case."""
    return posixpath.normpath(name.replace("\\", "/")).lstrip("/").lower()
