"""What the styles of an OpenDocument workbook say about text, rows and sheets."""

import re
from zipfile import ZipFile

from printkit.inputs.cells import Mark
from printkit.inputs.tables.workbooks.archive import XmlReader

_POINTS_IN = {"cm": 72 / 2.54, "mm": 72 / 25.4, "in": 72, "pt": 1, "pc": 12, "px": 0.75}


class Styles(XmlReader[None]):
    def __init__(self, archive: ZipFile, file: str) -> None:
        super().__init__(file)
        self._styles: dict[str, dict[str, str]] = {}
        self._open: dict[str, str] = {}
        for member in ("styles.xml", "content.xml"):
            if member in archive.namelist():
                self.finished = False
                list(self.read(archive, member))

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if tag == "style:style":
            self._open = self._styles[attributes.get("style:name", "")] = attributes
        elif tag == "table:table":
            self.finished = True
        elif tag.endswith("-properties"):
            self._open.update(attributes)

    def end(self, tag: str) -> None:
        if tag == "style:style":
            self._open = {}

    def get(self, name: str, key: str) -> str:
        """A property of a style, or of the nearest of its parents that has it."""
        for _ in range(10):
            style = self._styles.get(name)
            if style is None or key in style:
                return style[key] if style else ""
            name = style.get("style:parent-style-name", "")
        return ""

    def marks(self, name: str, around: frozenset[Mark]) -> frozenset[Mark]:
        """The marks of text in this style, inside text that has the marks `around`."""
        marks = set(around)
        if weight := self.get(name, "fo:font-weight"):
            _switch(marks, "bold", weight in ("bold", "600", "700", "800", "900"))
        if slant := self.get(name, "fo:font-style"):
            _switch(marks, "italic", slant != "normal")
        lines = {self.get(name, f"style:text-line-through-{key}") for key in ("style", "type")}
        if any(lines):
            _switch(marks, "strike", "none" not in lines)
        if position := self.get(name, "style:text-position"):
            _switch(marks, "superscript", bool(re.match("super|[1-9]", position)))
            _switch(marks, "subscript", bool(re.match("sub|-[1-9]", position)))
        return frozenset(marks)


def _switch(marks: set[Mark], mark: Mark, on: bool) -> None:
    (marks.add if on else marks.discard)(mark)


def points(length: str) -> float:
    match = re.fullmatch(r"(-?[\d.]+)(\w\w)", length)
    return float(match[1]) * _POINTS_IN.get(match[2], 1) if match else 0
