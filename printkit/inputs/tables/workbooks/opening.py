"""Opening a workbook of either kind, and saying which way it is unreadable."""

import io
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from xml.parsers.expat import ExpatError
from zipfile import BadZipFile, ZipFile

from printkit.inputs.tables.grid import Worksheet
from printkit.inputs.tables.workbooks.ods import ods_sheets
from printkit.limits import MEGABYTE, UNPACKED_WORKBOOK_BYTES
from printkit.problems import Place, refusal

# zipfile raises RuntimeError for a password or an unknown compression.
DAMAGE = (BadZipFile, zlib.error, ExpatError, EOFError, OSError, RuntimeError)
_NONSENSE = (ValueError, LookupError, ArithmeticError, SyntaxError, TypeError, AttributeError)


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


@contextmanager
def open_workbook(data: bytes, file: str) -> Iterator[list[Worksheet]]:
    """Sheets are read lazily, so damage found inside the `with` block is refused too."""
    try:
        # The archive is in memory, and stays open for its pictures.
        yield _sheets(ZipFile(io.BytesIO(data)), file)
    except DAMAGE + _NONSENSE:
        message = "this workbook is damaged, cut short or locked with a password."
        raise refusal(Place(file), message, "open it and save it again, with no password") from None


def _sheets(archive: ZipFile, file: str) -> list[Worksheet]:
    unpacked = sum(member.file_size for member in archive.infolist())
    if unpacked > UNPACKED_WORKBOOK_BYTES:
        message = (
            f"this workbook unpacks to {unpacked / MEGABYTE:,.0f} MB, "
            f"over the limit of {UNPACKED_WORKBOOK_BYTES // MEGABYTE} MB."
        )
        raise refusal(Place(file), message, "copy the table into a new workbook")
    if "content.xml" in archive.namelist():
        sheets = ods_sheets(archive, file) if b"spreadsheet" in archive.read("mimetype") else []
    else:
        from printkit.inputs.tables.workbooks.xlsx import (
            xlsx_sheets,  # openpyxl takes 0.1 s to import.
        )

        sheets = xlsx_sheets(archive, file)
    if not sheets:
        message = "this is not a workbook that printkit reads."
        raise refusal(Place(file), message, "export the table as .xlsx, .ods or .csv")
    return sheets
