"""The zipped XML inside an ODS workbook, read as a stream so that its size costs no memory."""

import re
from collections.abc import Iterator
from typing import Generic, TypeVar
from xml.parsers import expat
from zipfile import ZipFile

from printkit.inputs.tables.grid import too_long
from printkit.limits import FIELD_CHARACTERS
from printkit.problems import Place

T = TypeVar("T")

_CHUNK_BYTES = 1 << 16
_LONGEST_TAG = 1 << 20


class XmlReader(Generic[T]):
    """Subclasses handle `start` and `end`, and put what they find in `found`.

    Text is gathered only while `text` is a list.
    """

    def __init__(self, file: str) -> None:
        self.file = file
        self.found: list[T] = []
        self.text: list[str] | None = None
        self.finished = False
        self._gathered = 0

    def start(self, tag: str, attributes: dict[str, str]) -> None: ...

    def end(self, tag: str) -> None: ...

    def place(self) -> Place:
        return Place(self.file)

    def characters(self, text: str) -> None:
        if self.text is not None:
            self._gathered = len(text) + (self._gathered if self.text else 0)
            # The exact limit is applied to the finished cell; this only stops a runaway.
            if self._gathered > FIELD_CHARACTERS * 10:
                raise too_long(self.place())
            self.text.append(text)

    def read(self, archive: ZipFile, member: str, offset: int = 0) -> Iterator[T]:
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = self.start, self.end
        parser.CharacterDataHandler = self.characters
        parser.StartDoctypeDeclHandler = _refuse_doctype
        fed = 0
        with archive.open(member) as stream:
            stream.seek(offset)
            while not self.finished:
                chunk = stream.read(_CHUNK_BYTES)
                try:
                    parser.Parse(chunk, not chunk)
                except expat.ExpatError:
                    if not self.finished:
                        raise
                fed += len(chunk)
                if fed - parser.CurrentByteIndex > _LONGEST_TAG:
                    raise too_long(self.place())
                yield from self.found
                self.found.clear()
                self.finished |= not chunk


def scan(archive: ZipFile, member: str, pattern: bytes) -> Iterator[tuple[int, re.Match[bytes]]]:
    """Each match within a tag, and its offset: far quicker than parsing, to look ahead."""
    offset, rest = 0, b""
    with archive.open(member) as stream:
        while chunk := stream.read(_LONGEST_TAG):
            window = rest + chunk
            whole = max(window.rfind(b">") + 1, len(window) - _LONGEST_TAG)
            for match in re.compile(pattern).finditer(window, 0, whole):
                yield offset + match.start(), match
            offset, rest = offset + whole, window[whole:]


def _refuse_doctype(*declaration: object) -> None:
    raise ValueError("no spreadsheet writes a DOCTYPE, and its entities could expand for ever")
