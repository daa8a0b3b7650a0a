"""Telling a PDF that is just as printkit wrote it from one that a user has saved.

The file's ID is a digest of everything before its cross-reference table. Stored PDFs have this
seal, so it must not change. Files are read in blocks, since a deck of photos can be very large.
"""

import re
from hashlib import blake2b
from io import SEEK_END
from pathlib import Path
from typing import BinaryIO

from printkit.limits import MEGABYTE

_END = re.compile(rb"startxref\s+(\d+)\s+%%EOF\s*\Z")


def seal(pdf: BinaryIO) -> None:
    """The trailer comes after every object, so replacing its ID moves no offset."""
    table = _table(pdf)
    digest = _digest(pdf, table)
    trailer = re.sub(rb"/ID\s*\[.*?[>)]\s*\]", b"", pdf.read(), flags=re.DOTALL)
    pdf.seek(table)
    pdf.write(trailer.replace(b"/Root", b"/ID [%b%b]\n/Root" % (digest, digest)))
    pdf.truncate()


def is_as_written(pdf: BinaryIO) -> bool:
    """Whether this is a PDF of printkit's that no other program has saved since."""
    if not (table := _table(pdf)):
        return False
    digest, trailer = _digest(pdf, table), pdf.read(100 * MEGABYTE)
    return b"/ID [" + digest in trailer and trailer.count(b"%%EOF") == 1


def is_the_users(path: Path) -> bool:
    """Whether a PDF written to `path` would replace anything but printkit's own work."""
    try:
        if not path.is_file() or not path.stat().st_size:
            return False
    except OSError:
        return False  # Writing will say what is wrong with the folder.
    try:
        with path.open("rb") as pdf:
            return not is_as_written(pdf)
    except OSError:
        return True


def _table(pdf: BinaryIO) -> int:
    """Where the last cross-reference table starts, or 0."""
    pdf.seek(max(0, pdf.seek(0, SEEK_END) - 64))
    return int(end[1]) if (end := _END.search(pdf.read())) else 0


def _digest(pdf: BinaryIO, length: int) -> bytes:
    pdf.seek(0)
    digest = blake2b(digest_size=16)
    while block := pdf.read(min(MEGABYTE, length - pdf.tell())):
        digest.update(block)
    return b"<%b>" % digest.hexdigest().encode()
