"""The PDF file itself. reportlab numbers the objects, embeds the fonts and writes the index."""

from collections.abc import Mapping
from typing import Any

from isal import isal_zlib
from reportlab.pdfbase import pdfdoc


def text_string(text: str) -> str:
    """Any text as a PDF string. Hexadecimal, so that no character in it can act as syntax."""
    return f"<feff{text.encode('utf-16-be', 'replace').hex()}>"


def numbers(*values: float) -> str:
    return " ".join(f"{value:.5f}".rstrip("0").rstrip(".") for value in values)


def dictionary(entries: Mapping[str, object]) -> str:
    """Entries that are None are left out."""
    return "<<" + " ".join(f"/{k} {v}" for k, v in entries.items() if v is not None) + ">>"


class _Verbatim(pdfdoc.PDFObject):
    def __init__(self, body: bytes = b"null") -> None:
        self.body = body

    def format(self, document: object) -> bytes:
        return self.body


class PdfFile:
    """Objects are given as PDF source, and known by their references, such as `7 0 R`."""

    def __init__(self) -> None:
        self.document: Any = pdfdoc.PDFDocument(compression=1, invariant=1, pdfVersion=(1, 6))
        self.fonts = self._reference(self.document.idToObject[pdfdoc.BasicFonts])
        self._objects: dict[str, _Verbatim] = {}

    def _reference(self, thing: object) -> str:
        return str(self.document.Reference(thing).format(self.document).decode())

    def reserve(self) -> str:
        """A reference for an object that others must point to before it is complete."""
        thing = _Verbatim()
        reference = self._reference(thing)
        self._objects[reference] = thing
        return reference

    def put(self, reference: str, body: str | bytes) -> str:
        self._objects[reference].body = body.encode("latin-1") if isinstance(body, str) else body
        return reference

    def add(self, entries: Mapping[str, object]) -> str:
        return self.put(self.reserve(), dictionary(entries))

    def stream(self, entries: Mapping[str, object], data: bytes) -> str:
        """Compressed, unless `entries` names the filter that `data` already has."""
        if "Filter" not in entries:
            entries, data = {**entries, "Filter": "/FlateDecode"}, isal_zlib.compress(data, 2)
        head = dictionary({**entries, "Length": len(data)}).encode("latin-1")
        return self.put(self.reserve(), b"%b\nstream\n%b\nendstream" % (head, data))

    def finish(self, catalog: Mapping[str, object], info: Mapping[str, object]) -> bytes:
        document = self.document
        for font in document.delayedFonts:
            font.addObjects(document)
        for thing in self._objects.values():
            document.updateSignature(thing.body[-200:])
        document.Catalog = self._objects[self.add({"Type": "/Catalog", **catalog})]
        document.info = self._objects[self.add(info)]
        return bytes(document.format())
