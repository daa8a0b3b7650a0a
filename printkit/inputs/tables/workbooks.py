"""XLSX and ODS files as sheets.

The usual libraries give stored values, not what a cell shows, cannot tell a formula that was
never calculated from a blank, or spell out a million repeated rows. So we read the XML.
"""

import io
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from xml.parsers.expat import ExpatError
from zipfile import BadZipFile, ZipFile

from printkit.inputs.tables.grid import Sheet
from printkit.inputs.tables.ods import ods_sheets
from printkit.inputs.tables.xlsx import xlsx_sheets
from printkit.limits import MEGABYTE, UNPACKED_WORKBOOK_BYTES
from printkit.problems import Place, refusal

# zipfile raises RuntimeError for a password or an unknown compression.
_DAMAGE = (BadZipFile, zlib.error, ExpatError, EOFError, OSError, RuntimeError)
_NONSENSE = (ValueError, LookupError, ArithmeticError)


@contextmanager
def open_workbook(data: bytes, file: str) -> Iterator[list[Sheet]]:
    """Sheets are read lazily, so damage found inside the `with` block is refused too."""
    try:
        with ZipFile(io.BytesIO(data)) as archive:
            yield _sheets(archive, file)
    except _DAMAGE + _NONSENSE:
        message = "this workbook is damaged, cut short or locked with a password."
        raise refusal(Place(file), message, "open it and save it again, with no password") from None


def _sheets(archive: ZipFile, file: str) -> list[Sheet]:
    unpacked = sum(member.file_size for member in archive.infolist())
    if unpacked > UNPACKED_WORKBOOK_BYTES:
        message = (
            f"this workbook unpacks to {unpacked / MEGABYTE:,.0f} MB, "
            f"over the limit of {UNPACKED_WORKBOOK_BYTES // MEGABYTE} MB."
        )
        raise refusal(Place(file), message, "copy the table into a new workbook")
    names, sheets = archive.namelist(), []
    if "content.xml" in names and b"spreadsheet" in archive.read("mimetype"):
        sheets = ods_sheets(archive, file)
    elif "_rels/.rels" in names:
        sheets = xlsx_sheets(archive, file)
    if not sheets:
        message = "this is not a workbook that printkit reads."
        raise refusal(Place(file), message, "export the table as .xlsx, .ods or .csv")
    return sheets
