"""Making and moving pypdf's objects."""

from typing import Any

from pypdf import PdfWriter
from pypdf.generic import (
    ArrayObject,
    DictionaryObject,
    FloatObject,
    NameObject,
    NumberObject,
    PdfObject,
)


def as_pdf(value: Any) -> Any:
    """Plain values as pypdf's. A plain string is a name, so text must be an object already."""
    if type(value) is dict:
        return DictionaryObject({NameObject(f"/{k}"): as_pdf(v) for k, v in value.items()})
    if type(value) is list:
        return ArrayObject(map(as_pdf, value))
    kind = {str: NameObject, int: NumberObject, float: FloatObject}.get(type(value))
    return kind(value) if kind else value


def indirect(writer: PdfWriter, thing: PdfObject) -> Any:
    """A reference to a copy of `thing` in the file."""
    # pypdf gives a number to any clone whose original has this attribute.
    thing.indirect_reference = None
    return thing.clone(writer).indirect_reference


def take_extra_page(writer: PdfWriter) -> list[Any]:
    """Removes the last page, and gives a reference to each drawing on it, in order."""
    extra: Any = writer.pages[-1]
    xobjects, operations = extra["/Resources"]["/XObject"], extra.get_contents().operations
    drawings = [xobjects.raw_get(names[0]) for names, do in operations if do == b"Do"]
    writer.remove_page(extra, clean=True)
    return drawings
