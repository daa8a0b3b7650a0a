"""The pictures in an XLSX worksheet: those that float over it, and those placed in cells.

openpyxl knows nothing of the second kind, and drops any of the first that it cannot read.
"""

import posixpath
from collections.abc import Callable, Iterator
from functools import cache, partial
from xml.etree.ElementTree import Element

from openpyxl.utils.cell import coordinate_to_tuple

from printkit.inputs.tables.grid import SheetPicture, row_under
from printkit.inputs.tables.workbooks.xlsx_package import Package, SheetPart, link_id

_EMU_PER_POINT = 12_700


def floating_pictures(
    package: Package, sheet: SheetPart, row_height: Callable[[int], float]
) -> Iterator[SheetPicture]:
    drawings = [part for kind, part in package.links(sheet.path).values() if kind == "drawing"]
    for drawing in filter(package.has, drawings):
        links = package.links(drawing)
        for anchor in package.tree(drawing):
            column, row, offset = (
                int(anchor.findtext(f".//{{*}}from/{{*}}{name}") or 0)
                for name in ("col", "row", "rowOff")
            )
            offset += _length(anchor, "{*}pos", "y")
            height = _length(anchor, ".//{*}ext[@cy]", "cy") / _EMU_PER_POINT
            row = row_under(row + 1, offset / _EMU_PER_POINT, height, row_height)
            for blip in anchor.iterfind(".//{*}pic//{*}blip"):
                yield _picture(package, row, column, links.get(link_id(blip), ("", ""))[1])


def _length(anchor: Element, path: str, key: str) -> int:
    return next((int(found.get(key, 0)) for found in anchor.iterfind(path)), 0)


def pictures_in_cells(package: Package, sheet: SheetPart) -> Iterator[SheetPicture]:
    """Such a cell holds `#VALUE!`, and an index that leads through four parts to the picture."""
    parts = {posixpath.basename(part): part for _, part in package.links(package.main).values()}

    @cache
    def listed(name: str, path: str = "*") -> list[Element]:
        return package.tree(parts[name]).findall(path) if name in parts else []

    links = package.links(parts["richvaluerel.xml"]) if "richvaluerel.xml" in parts else {}
    for cell, index in sheet.rich_values.items():
        try:
            block = int(listed("metadata.xml", "{*}valueMetadata/*/{*}rc")[index - 1].attrib["v"])
            number = int(listed("metadata.xml", ".//{*}rvb")[block].attrib["i"])
            value = listed("rdrichvalue.xml")[number]
            structure = listed("rdrichvaluestructure.xml")[int(value.attrib["s"])]
        except LookupError:
            continue
        if "image" in structure.get("t", "").lower():
            fields = {key.get("n"): v.text for key, v in zip(structure, value, strict=False)}
            local = fields.get("_rvRel:LocalImageIdentifier")
            part = links[link_id(listed("richvaluerel.xml")[int(local)])][1] if local else ""
            row, column = coordinate_to_tuple(cell)
            yield _picture(package, row, column - 1, part)


def _picture(package: Package, row: int, column: int, part: str) -> SheetPicture:
    read = partial(package.read, part) if package.has(part) else None
    return SheetPicture(row, column, posixpath.basename(part), read)
