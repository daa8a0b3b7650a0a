"""Form fields over the pages' own frames, added with pypdf.

Each character is a parent field. `NeedAppearances` is left out, as it blanks CJK in poppler.
"""

import codecs
import math
from collections.abc import Sequence
from typing import Any

from pypdf import PdfWriter
from pypdf.generic import (
    ArrayObject,
    ByteStringObject,
    DictionaryObject,
    NameObject,
    PdfObject,
    TextStringObject,
)

from printkit.export.pdf.appearances import Widget
from printkit.export.pdf.form_scripts import calculation
from printkit.export.pdf.objects import as_pdf, indirect, take_extra_page
from printkit.export.pdf.painting import numbers
from printkit.inputs.forms.index import INDEX_FIELD, Entry, index_text
from printkit.page.frames.frame import Field
from printkit.page.text.bidi import starts_right
from printkit.page.text.typeset import side_of

Entries = dict[str, Any]

_READ_ONLY, _MULTILINE, _NO_SPELL_CHECK = 1, 1 << 12, 1 << 22
_HIDDEN, _PRINTS = 2, 4
_QUADDING = {"left": 0, "centre": 1, "right": 2}
_WIDGET = {"Type": "/Annot", "Subtype": "/Widget"}
# For typing only: what a viewer redraws an edited field in.
_TYPE_1 = {"Type": "/Font", "Subtype": "/Type1"}
_TYPING_FONTS = {
    "Helv": {**_TYPE_1, "BaseFont": "/Helvetica", "Encoding": "/WinAnsiEncoding"},
    "ZaDb": {**_TYPE_1, "BaseFont": "/ZapfDingbats"},
}


def add_form(writer: PdfWriter, widgets: Sequence[Widget]) -> None:
    form = _Form(writer, widgets)
    characters: dict[object, list[Widget]] = {}
    for widget in widgets:
        characters.setdefault(widget.answers, []).append(widget)
    parents = [form.add(own, f"character{n}") for n, own in enumerate(characters.values(), 1)]
    entries = {"Fields": parents, "DR": {"Font": _TYPING_FONTS}, "DA": _text("/Helv 0 Tf 0 g")}
    order = {"CO": form.calculated} if form.calculated else {}
    writer.root_object[NameObject("/AcroForm")] = form.new(entries | order)


class _Form:
    def __init__(self, writer: PdfWriter, widgets: Sequence[Widget]) -> None:
        self.writer, self.pages = writer, list(writer.pages)
        self.calculated: list[Any] = []
        self.appearances = take_extra_page(writer)
        # Made first and in order, since a page's annotations give its tab order.
        self.annotations = {id(w): self.annotate(w.page, self.looks(w)) for w in widgets}

    def new(self, entries: Entries) -> Any:
        return _update(indirect(self.writer, DictionaryObject()), entries)

    def annotate(self, number: int, entries: Entries) -> Any:
        page = self.pages[number]
        annotation = self.new({**_WIDGET, "P": page.indirect_reference, **entries})
        page.setdefault(NameObject("/Annots"), ArrayObject()).append(annotation)
        return annotation

    def add(self, widgets: list[Widget], prefix: str) -> Any:
        """One character's fields, under a parent field."""
        parent, answers, named = self.new({"T": _text(prefix)}), widgets[0].answers, _named(widgets)
        fields = {name: twins[0].field for name, twins in named.items()}
        kids = []
        for name, twins in named.items():
            entries = {"Parent": parent, "T": _text(name), **_meaning(twins[0])}
            kids.append(self.field(entries, [self.annotations[id(twin)] for twin in twins]))
            if entries["FT"] == "/Tx" and (formula := answers.formulas.get(fields[name].key)):
                script = _text(calculation(formula, prefix, fields, answers.values))
                action = {"C": {"S": "/JavaScript", "JS": script}}
                self.calculated.append(_update(kids[-1], {"AA": action, "Ff": _READ_ONLY}))
        return _update(parent, {"Kids": [*kids, self.index(widgets[0], fields, parent)]})

    def field(self, entries: Entries, annotations: list[Any]) -> Any:
        if len(annotations) == 1:
            return _update(annotations[0], entries)
        field = self.new({**entries, "Kids": annotations})
        for annotation in annotations:
            _update(annotation, {"Parent": field, "TU": entries["TU"]})
        return field

    def index(self, first: Widget, fields: dict[str, Field], parent: Any) -> Any:
        """The hidden field that says how to read the others back.

        It is not in the catalog, because some viewers keep only fields when they save.
        """
        entries = {
            name: Entry(
                f.key, f.label, f.kind, f.option if f.kind == "tick" else f.separator, f.value
            )
            for name, f in fields.items()
        }
        value = _text(index_text(first.answers.record, entries))
        field = {"FT": "/Tx", "Ff": _READ_ONLY, "T": _text(INDEX_FIELD), "V": value, "DV": value}
        hidden = {
            "F": _HIDDEN,
            "Rect": [20, 20, 21, 21],
            "AP": {"N": self.appearances[first.blank]},
        }
        tooltip = _text("Lets printkit read this sheet")
        return self.annotate(first.page, {**field, **hidden, "Parent": parent, "TU": tooltip})

    def looks(self, widget: Widget) -> Entries:
        field, matrix, shown = widget.field, widget.matrix, self.appearances[widget.shown]
        at = matrix.box(field.box)
        degrees = round(math.atan2(matrix.b, matrix.a) / (math.pi / 2)) % 4 * 90
        turn: Entries = {"R": degrees} if degrees else {}
        entries = {"F": _PRINTS, "Rect": [at.x, at.y, at.right, at.bottom], "BS": {"W": 0}}
        if field.kind != "tick":
            return entries | {"AP": {"N": shown}, "MK": turn}
        states = {"Yes": shown, "Off": self.appearances[widget.blank]}
        return entries | {"AP": {"N": states}, "AS": _state(field), "MK": turn | {"CA": _text("4")}}


def _named(widgets: list[Widget]) -> dict[str, list[Widget]]:
    """Widgets that show the same thing are one field, so typing in one fills the others."""
    same: dict[tuple[str, bool, str | int], list[Widget]] = {}
    for widget in widgets:
        field = widget.field
        is_tick = field.kind == "tick"
        which = field.option if is_tick else field.part
        same.setdefault((field.key, is_tick, which), []).append(widget)
    named: dict[str, list[Widget]] = {}
    for (key, is_tick, which), twins in same.items():
        stem = "".join(c if c.isascii() and c.isalnum() else "_" for c in key)
        stem += "_box" if is_tick else "_more" if which else ""
        name, number = (f"{stem}1" if is_tick or which else stem), 1
        while name in named:
            number += 1
            name = f"{stem}{number}"
        named[name] = twins
    return named


def _meaning(widget: Widget) -> Entries:
    field = widget.field
    tooltip = field.label + (", continued" if field.part else "")
    if field.kind == "list" and field.separator.strip():
        tooltip += f" (put {field.separator.strip()} between them)"
    colour = numbers(*widget.palette[field.style.colour])
    if field.kind == "tick":
        looks = _text(f"/ZaDb 0 Tf {colour} rg")
        return {"TU": _text(tooltip), "FT": "/Btn", "V": _state(field), "DA": looks}
    wraps = field.lines > 1 or "\n" in str(field.value) or field.box.height > 3 * field.style.size
    # Size 0 has the viewer shrink what is typed until it fits.
    size = f"{min(field.style.size, field.box.height * 0.8):.1f}" if field.kind == "number" else 0
    return {
        "TU": _text(tooltip),
        "FT": "/Tx",
        "V": _text(str(field.value or "")),
        "Ff": _NO_SPELL_CHECK | (_MULTILINE if wraps and field.kind != "number" else 0),
        "DA": _text(f"/Helv {size} Tf {colour} rg"),
        "Q": _QUADDING[side_of(field.style, starts_right(str(field.value)))],
    }


def _state(tick: Field) -> str:
    return "/Yes" if tick.value else "/Off"


def _text(text: str) -> PdfObject:
    if text.isascii():
        return TextStringObject(text)
    # Viewers disagree about the other one-byte characters.
    return ByteStringObject(codecs.BOM_UTF16_BE + text.encode("utf-16-be", "replace"))


def _update(reference: Any, entries: Entries) -> Any:
    reference.get_object().update(as_pdf(entries))
    return reference
