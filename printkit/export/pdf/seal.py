"""Telling a PDF that is just as printkit wrote it from one that a user has saved.

The file's ID is a digest of everything before its cross-reference table. Stored PDFs have this
seal, so it must not change.
"""

import re
from hashlib import blake2b

_TABLE = b"xref\n0 "


def sealed(pdf: bytes) -> bytes:
    """The trailer comes after every object, so replacing its ID moves no offset."""
    table = pdf.rindex(_TABLE)
    body, digest = memoryview(pdf)[:table], _digest(pdf, table)
    trailer = re.sub(rb"/ID\s*\[.*?[>)]\s*\]", b"", pdf[table:], flags=re.DOTALL)
    return b"".join((body, trailer.replace(b"/Root", b"/ID [%b%b]\n/Root" % (digest, digest))))


def is_as_written(pdf: bytes) -> bool:
    """Whether this is a PDF of printkit's that no other program has saved since."""
    table = pdf.rfind(_TABLE)
    trailer = pdf[table:]
    return table > 0 and b"/ID [" + _digest(pdf, table) in trailer and trailer.count(b"%%EOF") == 1


def _digest(pdf: bytes, length: int) -> bytes:
    return b"<%b>" % blake2b(memoryview(pdf)[:length], digest_size=16).hexdigest().encode()
