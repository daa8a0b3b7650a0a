"""Filled PDFs to records.

A form stores the character that it was written with. The player's changes are laid over that, so
keys that have no field survive, and an untouched form reads back exactly.
"""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from printkit import limits
from printkit.inputs.convert import flatten
from printkit.inputs.forms.index import INDEX_FIELD, Entry, NewerForm, parse_index
from printkit.inputs.forms.widgets import Widget, read_widgets
from printkit.inputs.nesting import Placed, after_gaps, list_items, nest
from printkit.inputs.records import Record
from printkit.problems import Place, Report, count, quote, refusal

_USE_OURS = "fill in a PART-fillable.pdf from `printkit build`, and save it rather than print it"


@dataclass
class _CharacterForm:
    """One character's part of a form."""

    index: Widget
    record: dict[str, Any]
    entries: dict[str, Entry]
    widgets: dict[str, Widget] = field(default_factory=dict)

    def take(self, widget: Widget) -> None:
        """If a field has two widgets, keep the one whose value changed."""
        if widget.name in self.entries and not self.changed(widget.name):
            self.widgets[widget.name] = widget

    def now(self, name: str) -> str | bool:
        return self.widgets[name].value if name in self.widgets else self.entries[name].written

    def changed(self, name: str) -> bool:
        written = str(self.entries[name].written).replace("\r\n", "\n").replace("\r", "\n")
        return name in self.widgets and str(self.now(name)) != written

    @property
    def is_changed(self) -> bool:
        return any(map(self.changed, self.entries))


def read_form(path: Path, report: Report) -> list[Record]:
    """A record for each character. Never an empty list."""
    place, (widgets, comments) = Place(str(path)), read_widgets(path)
    sheets = _sheets(widgets, place)
    if comments:
        message = f"{count(comments, 'note')} written on the pages, outside the fields, not read."
        report.warn(place, message, "type the answers into the fields")
    records = [_record(sheet, place, report) for sheet in sheets]
    for sheet in sheets:
        if lost := len(sheet.entries) - len(sheet.widgets):
            message = f"{count(lost, 'field')} missing from the sheet on page {sheet.index.page}."
            report.warn(place, message, "they keep the values they were sent with; is a page gone?")
    used = [any(map(sheet.now, sheet.entries)) for sheet in sheets]
    touched = [s.is_changed or bool(s.record.get("name")) for s in sheets]
    if not any(used):
        report.warn(place, "nothing is filled in.", "check that the viewer saved the answers")
    if any(touched) and not all(touched) and not any(s.record.get("name") for s in sheets):
        report.note(place, f"passed over {count(touched.count(False), 'untouched blank sheet')}.")
        return [record for record, kept in zip(records, touched, strict=True) if kept]
    return records


def _sheets(widgets: list[Widget], place: Place) -> list[_CharacterForm]:
    if not widgets:
        message = "this PDF has no form fields; it may be a plain sheet, or a printed-to-PDF copy."
        raise refusal(place, message, _USE_OURS)
    sheets = [_sheet(widget, place) for widget in widgets if widget.name == INDEX_FIELD]
    if not sheets:
        message = "this is someone else's form, or a printkit sheet without its first page."
        raise refusal(place, message, _USE_OURS)
    by_parent: dict[str, list[_CharacterForm]] = {}
    for sheet in sheets:
        by_parent.setdefault(sheet.index.parent, []).append(sheet)
    for widget in widgets:
        # Merged files repeat a parent's name, and detached widgets may have none.
        own = by_parent.get(widget.parent, sheets)
        next((s for s in reversed(own) if s.index.page <= widget.page), own[0]).take(widget)
    return sheets


def _sheet(index: Widget, place: Place) -> _CharacterForm:
    try:
        return _CharacterForm(index, *parse_index(str(index.value or index.default)))
    except NewerForm as error:
        message = f"this form's format, {quote(error)}, is not one that this printkit reads."
        raise refusal(place, message, "upgrade printkit") from error
    except ValueError as error:
        message = "this form is damaged: its hidden printkit field has been changed."
        raise refusal(place, message, _USE_OURS) from error


def _record(sheet: _CharacterForm, file: Place, report: Report) -> Record:
    def place(key: str, name: str | None) -> Place:
        page = sheet.widgets.get(name or "", sheet.index).page
        label = f"{sheet.entries[name].label} ({key})" if name else key
        return file._replace(page=page, key=label)

    names: dict[str, list[str]] = {}
    for name, entry in sheet.entries.items():
        names.setdefault(entry.key, []).append(name)
    values: dict[str, Placed] = {
        key: (value, place(key, names[key][0] if key in names else None))
        for key, value in flatten(sheet.record).items()
    }
    for key, own in names.items():
        if key.startswith("derived.") or not any(map(sheet.changed, own)):
            continue
        at = place(key, own[0])
        values = {k: v for k, v in values.items() if k != key and k.rpartition(".")[0] != key}
        values |= {k: (value, at) for k, value in _answer(sheet, key, own, at, report).items()}
    for key in after_gaps(values):
        report.note(values[key][1], "a line above this one is empty, so it moves up the list.")
    return nest(values, file._replace(page=sheet.index.page))


def _answer(
    sheet: _CharacterForm, key: str, names: list[str], place: Place, report: Report
) -> dict[str, str | int | bool]:
    """The value of one key, combined from all of its fields."""
    ticks = [
        sheet.entries[n].detail for n in names if sheet.entries[n].kind == "tick" and sheet.now(n)
    ]
    parts = [name for name in names if sheet.entries[name].kind != "tick"]
    first = sheet.entries[parts[0]] if parts else None
    separator = str(first.detail) if first and first.kind == "list" else ""
    text = _joined(sheet, parts, separator or " ")
    if len(text) > limits.FIELD_CHARACTERS:
        message = f"{len(text):,} characters is over the limit of {limits.FIELD_CHARACTERS:,}."
        report.error(place, message, "shorten it")
        return {}
    if separator or isinstance(sheet.record.get(key), list):
        items = [*ticks, *list_items(text, separator.strip(), place, report)]
        return {f"{key}.{number}": item for number, item in enumerate(items, 1)}
    if ticks and not isinstance(ticks[0], str):
        return {key: text or (True if ticks[0] is True else len(ticks))}
    if len(ticks) > 1:
        message = f"{quote(ticks[0])} and {quote(ticks[1])} are both ticked."
        report.error(place, message, "tick only one")
    answer = " ".join(map(str, [*ticks[:1], text])).strip()
    return {key: answer} if answer else {}


def _joined(sheet: _CharacterForm, parts: list[str], glue: str) -> str:
    """An answer and its continuations. An edit may have lost the space that was between them."""
    text = ""
    for before, name in zip([None, *parts], parts, strict=False):
        if before and text and sheet.changed(before):
            was_cut_at_a_gap = str(sheet.entries[before].written)[-1:].isspace()
            text += glue if was_cut_at_a_gap and not text.endswith(glue) else ""
        text += str(sheet.now(name))
    return text.strip()
