"""Opening a user's PDF, and saying which way it is unreadable."""

import io
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from printkit import limits
from printkit.inputs.files import read_bytes
from printkit.problems import Place, PrintkitError, refusal

if TYPE_CHECKING:
    from pypdf import PdfReader

_AGAIN = "ask for the file again, or save it again from the viewer"
_UNLOCK = "save a copy without the password or protection"

# pypdf logs each quirk that it repairs, and nobody can act on those.
logging.getLogger("pypdf").addHandler(logging.NullHandler())


@contextmanager
def open_pdf(path: Path) -> Iterator["PdfReader"]:
    """pypdf reads lazily, so damage found anywhere in the `with` block is reported here."""
    from pypdf import PdfReader

    data, place = read_bytes(path, limits.PDF_BYTES, "a PDF"), Place(str(path))
    if b"%PDF-" not in data[:1024]:
        raise refusal(place, "this is not a PDF." if data else "this file is empty.", _AGAIN)
    # Viewers save by appending, so a cut-off file can look like a whole one with older answers.
    _, end, after = data.rpartition(b"%%EOF")
    if not end or b" obj" in after or after.strip()[:1].isdigit():
        raise refusal(place, "this PDF is cut off: its end is missing.", _AGAIN)
    try:
        reader = PdfReader(io.BytesIO(data))
        if reader.is_encrypted and not reader.decrypt(""):
            raise refusal(place, "this PDF is encrypted.", _UNLOCK)
        yield reader
    except PrintkitError:
        raise
    except Exception as error:  # A damaged file can fail inside pypdf in any way at all.
        if b"/Encrypt" in data:
            raise refusal(place, "this PDF is encrypted.", _UNLOCK) from error
        raise refusal(place, "this PDF is damaged and cannot be read.", _AGAIN) from error
