"""The values in a PDF's form fields.

Read from the pages' widgets, since some viewers detach them from the form when they save.
"""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from pypdf.generic import NullObject, StreamObject, create_string_object

from printkit import limits
from printkit.inputs.forms.pdfs import open_pdf

_OBJECTS_KEPT = 20_000


class Widget(NamedTuple):
    page: int
    parent: str
    name: str
    value: str | bool
    default: str


class Annotations(NamedTuple):
    """`comments` counts text that was typed on the pages but not into a field."""

    widgets: list[Widget]
    comments: int


def read_widgets(path: Path) -> Annotations:
    widgets, comments = [], 0
    with open_pdf(path) as reader:
        for number, page in enumerate(reader.pages, 1):
            for reference in _resolved(page.get("/Annots")) or ():
                annotation = _resolved(reference) or {}
                comments += annotation.get("/Subtype") in ("/FreeText", "/Ink")
                if annotation.get("/Subtype") == "/Widget":
                    widgets.append(_widget(number, annotation))
            # pypdf keeps all that it has parsed, which is a megabyte for each sheet.
            if len(reader.resolved_objects) > _OBJECTS_KEPT:
                reader.resolved_objects.clear()
    return Annotations(widgets, comments)


def _resolved(thing: Any) -> Any:
    found = None if thing is None else thing.get_object()
    return None if isinstance(found, NullObject) else found


def _lineage(field: Any) -> Iterator[Any]:
    for _ in range(limits.NESTING_LEVELS):
        if field is None:
            return
        yield field
        field = _resolved(field.get("/Parent"))


def _widget(page: int, annotation: Any) -> Widget:
    lineage = list(_lineage(annotation))

    def inherited(key: str) -> Any:
        return next((_resolved(field[key]) for field in lineage if key in field), None)

    names = ".".join(_text(field["/T"]) for field in reversed(lineage) if "/T" in field)
    parent, _, name = names.rpartition(".")
    value = inherited("/V")
    if inherited("/FT") != "/Btn":
        return Widget(page, parent, name, _text(value), _text(inherited("/DV")))
    # Some viewers update only the appearance state, which is what the player saw.
    state = _text(_resolved(annotation.get("/AS")) or value).lstrip("/")
    return Widget(page, parent, name, state not in ("", "Off"), "")


def _text(value: Any) -> str:
    data = value.get_data() if isinstance(value, StreamObject) else value
    if isinstance(data, bytes):
        data = create_string_object(data)
    if isinstance(data, bytes):
        data = data.decode("utf-8-sig", "replace")
    text = "" if data is None else str(data)
    if text.startswith("ï»¿"):
        text = getattr(data, "original_bytes", b"").decode("utf-8-sig", "replace")
    return text.replace("\r\n", "\n").replace("\r", "\n")
