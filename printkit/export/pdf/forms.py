"""Form fields over the pages' own frames.

Each character is a parent field. Every answer has its appearance drawn by printkit, so that it
shows in any script with no click; `NeedAppearances` is left out, as it blanks CJK in poppler.
"""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from printkit.export.pdf.form_scripts import calculation
from printkit.export.pdf.objects import dictionary, numbers, text_string
from printkit.export.pdf.painting import Content, Painter
from printkit.inputs.forms.index import INDEX_FIELD, Entry, index_text
from printkit.page.colours import Palette
from printkit.page.fields.handwriting import tick_mark
from printkit.page.frames.frame import Field, Frame, Group
from printkit.page.frames.pieces import Answers
from printkit.page.geometry import IDENTITY, Matrix
from printkit.press.sheets import Page

_READ_ONLY, _MULTILINE, _NO_SPELL_CHECK = 1, 1 << 12, 1 << 22
_HIDDEN, _PRINTS = 2, 4
_QUADDING = {"left": 0, "centre": 1, "right": 2}
# For typing only: what a viewer redraws an edited field in.
_TYPING_FONTS = {
    "Helv": "<</Type /Font /Subtype /Type1 /BaseFont /Helvetica /Encoding /WinAnsiEncoding>>",
    "ZaDb": "<</Type /Font /Subtype /Type1 /BaseFont /ZapfDingbats>>",
}


class _Widget(NamedTuple):
    """A field where it stands. `matrix` leads to the page's own upward coordinates."""

    field: Field
    matrix: Matrix
    palette: Palette
    page: str
    reference: str


def add_form(
    painter: Painter, pages: Sequence[Page], references: Sequence[str], catalog: dict[str, object]
) -> list[str | None]:
    """Adds the form to `catalog`, and returns each page's widgets in tab order."""
    form, annotations = _Form(painter), []
    characters: dict[Answers, list[_Widget]] = {}
    for page, reference in zip(pages, references, strict=True):
        upwards = Matrix(1, 0, 0, -1, 0, page.frame.height)
        widgets = [
            _Widget(field, matrix.then(upwards), palette, reference, painter.file.reserve())
            for field, matrix, palette in _fields(page.frame, IDENTITY, painter.palette)
        ]
        annotations.append([widget.reference for widget in widgets])
        if widgets and page.answers:
            characters.setdefault(page.answers, []).extend(widgets)
    numbers_of = {reference: number for number, reference in enumerate(references)}
    for answers, widgets in characters.items():
        annotations[numbers_of[widgets[0].page]].append(form.add(answers, widgets))
    catalog["AcroForm"] = form.finish()
    return [_array(own) for own in annotations]


def _fields(
    frame: Frame, matrix: Matrix, palette: Palette
) -> Iterator[tuple[Field, Matrix, Palette]]:
    for item in frame.items:
        if isinstance(item, Field) and item.kind != "caption":
            yield item, matrix, palette
        elif isinstance(item, Group) and Field in item.frame.kinds:
            yield from _fields(item.frame, item.matrix.then(matrix), palette.within(item.colours))


def _array(references: Sequence[str]) -> str | None:
    return f"[{' '.join(references)}]" if references else None


def _named(widgets: list[_Widget]) -> dict[str, list[_Widget]]:
    """Widgets that show the same thing are one field, so typing in one fills the others."""
    same: dict[tuple[str, bool, str | int], list[_Widget]] = {}
    for widget in widgets:
        field = widget.field
        is_tick = field.kind == "tick"
        which = field.option if is_tick else field.part
        same.setdefault((field.key, is_tick, which), []).append(widget)
    named: dict[str, list[_Widget]] = {}
    for (key, is_tick, which), twins in same.items():
        stem = "".join(c if c.isascii() and c.isalnum() else "_" for c in key)
        stem += "_box" if is_tick else "_more" if which else ""
        name, number = (f"{stem}1" if is_tick or which else stem), 1
        while name in named:
            number += 1
            name = f"{stem}{number}"
        named[name] = twins
    return named


class _Form:
    def __init__(self, painter: Painter) -> None:
        self.painter, self.file = painter, painter.file
        self.parents: list[str] = []
        self.calculated: list[str] = []
        self.appearances: dict[tuple[bytes, float, float, str], str] = {}

    def finish(self) -> str:
        fields, order = _array(self.parents) or "[]", _array(self.calculated)
        resources = dictionary({"Font": dictionary(_TYPING_FONTS)})
        return self.file.add(
            {"Fields": fields, "CO": order, "DR": resources, "DA": "(/Helv 0 Tf 0 g)"}
        )

    def add(self, answers: Answers, widgets: list[_Widget]) -> str:
        """One character's fields. Returns the hidden one that says how to read them back."""
        parent, prefix = self.file.reserve(), f"character{len(self.parents) + 1}"
        self.parents.append(parent)
        named = _named(widgets)
        fields = {name: twins[0].field for name, twins in named.items()}
        kids = []
        for name, twins in named.items():
            entries = {"Parent": parent, "T": f"({name})", **_meaning(twins[0])}
            if formula := answers.formulas.get(fields[name].key if entries["FT"] == "/Tx" else ""):
                script = text_string(calculation(formula, prefix, fields, answers.values))
                entries |= {"AA": f"<</C <</S /JavaScript /JS {script}>>>>", "Ff": _READ_ONLY}
            kids.append(self.field(entries, twins))
            if formula:
                self.calculated.append(kids[-1])
        index = self.index(answers, fields, parent, widgets[0].page)
        self.file.put(parent, dictionary({"T": f"({prefix})", "Kids": _array([*kids, index])}))
        return index

    def field(self, entries: dict[str, object], twins: list[_Widget]) -> str:
        if len(twins) == 1:
            return self.file.put(twins[0].reference, dictionary(entries | self.widget(twins[0])))
        reference = self.file.add({**entries, "Kids": _array([twin.reference for twin in twins])})
        for twin in twins:
            own = {"Parent": reference, "TU": entries["TU"], **self.widget(twin)}
            self.file.put(twin.reference, dictionary(own))
        return reference

    def index(self, answers: Answers, fields: dict[str, Field], parent: str, page: str) -> str:
        """A field and not the catalog, because some viewers keep only fields when they save."""
        entries = {
            name: Entry(
                f.key, f.label, f.kind, f.option if f.kind == "tick" else f.separator, f.value
            )
            for name, f in fields.items()
        }
        text = index_text(answers.record, entries)
        value = "({})".format(text.replace("\\", "\\\\").replace("(", "\\(").replace(")", "\\)"))
        field = {"FT": "/Tx", "Ff": _READ_ONLY, "T": f"({INDEX_FIELD})", "V": value, "DV": value}
        widget = {"Type": "/Annot", "Subtype": "/Widget", "F": _HIDDEN, "Rect": "[20 20 21 21]"}
        blank = self.appearance(None, self.painter.palette, 1, 1, "")
        placed = {"Parent": parent, "P": page, "AP": f"<</N {blank}>>"}
        return self.file.add({**field, **widget, **placed, "TU": "(Lets printkit read this sheet)"})

    def widget(self, widget: _Widget) -> dict[str, object]:
        field, matrix = widget.field, widget.matrix
        at = matrix.box(field.box)
        quarter_turns = round(math.atan2(matrix.b, matrix.a) / (math.pi / 2)) % 4
        looks: dict[str, object] = {"R": quarter_turns * 90 or None}

        def drawn(frame: Frame | None) -> str:
            turn = numbers(matrix.a, matrix.b, -matrix.c, -matrix.d, 0, 0)
            return self.appearance(frame, widget.palette, field.box.width, field.box.height, turn)

        entries: dict[str, object] = {"Type": "/Annot", "Subtype": "/Widget", "F": _PRINTS}
        entries |= {"P": widget.page, "Rect": f"[{numbers(at.x, at.y, at.right, at.bottom)}]"}
        if field.kind == "tick":
            normal = f"<</Yes {drawn(tick_mark(field))} /Off {drawn(None)}>>"
            entries["AS"], looks["CA"] = "/Yes" if field.value else "/Off", "(4)"
        else:
            normal = drawn(field.shown)
        return entries | {"AP": f"<</N {normal}>>", "MK": dictionary(looks), "BS": "<</W 0>>"}

    def appearance(
        self, frame: Frame | None, palette: Palette, width: float, height: float, turn: str
    ) -> str:
        content = Content()
        if frame:
            content.operators.append(f"/Tx BMC q 1 0 0 -1 0 {height:.3f} cm")
            self.painter.paint(frame, palette, content)
            content.operators.append("Q EMC")
        key = content.data(), width, height, turn
        if key not in self.appearances:
            matrix = f"[{turn}]" if turn else None
            self.appearances[key] = self.painter.form(content, 0, 0, width, height, matrix=matrix)
        return self.appearances[key]


def _meaning(widget: _Widget) -> dict[str, object]:
    field = widget.field
    tooltip = field.label + (", continued" if field.part else "")
    if field.kind == "list" and field.separator.strip():
        tooltip += f" (put {field.separator.strip()} between them)"
    colour = numbers(*widget.palette[field.style.colour])
    entries: dict[str, object] = {"TU": text_string(tooltip)}
    if field.kind == "tick":
        value = "/Yes" if field.value else "/Off"
        return entries | {"FT": "/Btn", "V": value, "DA": f"(/ZaDb 0 Tf {colour} rg)"}
    wraps = field.lines > 1 or "\n" in str(field.value) or field.box.height > 3 * field.style.size
    # Size 0 has the viewer shrink what is typed until it fits.
    size = f"{min(field.style.size, field.box.height * 0.8):.1f}" if field.kind == "number" else 0
    return entries | {
        "FT": "/Tx",
        "V": text_string(str(field.value)) if field.value else "()",
        "Ff": _NO_SPELL_CHECK | (_MULTILINE if wraps and field.kind != "number" else 0),
        "DA": f"(/Helv {size} Tf {colour} rg)",
        "Q": _QUADDING[field.style.align],
    }
