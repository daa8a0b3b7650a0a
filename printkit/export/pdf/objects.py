"""The PDF file itself: numbered objects and their index.

reportlab's own writer would do, but importing it takes longer than drawing a deck.
"""

from collections.abc import Mapping
from hashlib import blake2b
from itertools import accumulate

from isal import isal_zlib

# The high bytes tell other programs that the file is binary.
_HEADER = b"%PDF-1.6\n%\xe2\xe3\xcf\xd3\n"


def text_string(text: str) -> str:
    """Any text as a PDF string. Hexadecimal, so that no character in it can act as syntax."""
    return f"<feff{text.encode('utf-16-be', 'replace').hex()}>"


def is_as_written(data: bytes) -> bool:
    """Whether this is a PDF of printkit's that no other program has saved since."""
    body, index, tail = data.rpartition(b"xref\n0 ")
    return bool(index) and f"/ID [{_digest(body)}".encode() in tail and tail.count(b"%%EOF") == 1


def _digest(body: bytes) -> str:
    return f"<{blake2b(body, digest_size=16).hexdigest()}>"


def numbers(*values: float) -> str:
    return " ".join(f"{value:.5f}".rstrip("0").rstrip(".") for value in values)


def dictionary(entries: Mapping[str, object]) -> str:
    """Entries that are None are left out."""
    return "<<" + " ".join(f"/{k} {v}" for k, v in entries.items() if v is not None) + ">>"


class PdfFile:
    """Objects are given as PDF source, and known by their references, such as `7 0 R`."""

    def __init__(self) -> None:
        self._objects: dict[str, bytes] = {}

    def reserve(self) -> str:
        """A reference for an object that others must point to before it is complete."""
        return self.put(f"{len(self._objects) + 1} 0 R", "null")

    def put(self, reference: str, body: str | bytes) -> str:
        self._objects[reference] = body.encode("latin-1") if isinstance(body, str) else body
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
        ends = {"Root": self.add({"Type": "/Catalog", **catalog}), "Info": self.add(info)}
        bodies = enumerate(self._objects.values(), 1)
        parts = [_HEADER, *(b"%d 0 obj\n%b\nendobj\n" % numbered for numbered in bodies)]
        *starts, end = accumulate(map(len, parts))
        body, size = b"".join(parts), len(parts)
        index = "".join(f"{start:010} 00000 n \n" for start in starts)
        digest = _digest(body)
        trailer = dictionary({"Size": size, **ends, "ID": f"[{digest}{digest}]"})
        tail = f"xref\n0 {size}\n0000000000 65535 f \n{index}trailer\n{trailer}\n"
        return body + f"{tail}startxref\n{end}\n%%EOF\n".encode()
