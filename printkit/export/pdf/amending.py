"""What pypdf adds to reportlab's file: a form, and records for a later run to read."""

import io
from collections.abc import Mapping, Sequence

from pypdf import PdfWriter
from pypdf.generic import NameObject, StreamObject

from printkit.export.pdf.appearances import Widget
from printkit.export.pdf.forms import add_form, indirect


def amended(pdf: bytes, widgets: Sequence[Widget], records: Mapping[str, bytes]) -> bytes:
    writer = PdfWriter(clone_from=io.BytesIO(pdf), keep_initial_header=True)
    if widgets:
        add_form(writer, widgets)
    for key, record in records.items():
        stream = StreamObject()
        stream.set_data(record)
        writer.root_object[NameObject(f"/{key}")] = indirect(writer, stream.flate_encode())
    writer.write(file := io.BytesIO())
    return file.getvalue()
