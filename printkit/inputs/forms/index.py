"""The hidden field of a fillable sheet, which says what its other fields mean.

Filled PDFs are kept for good, so a change here needs a new FORM_FORMAT and a way to read the old.
"""

import json
from collections.abc import Mapping
from typing import Any, NamedTuple

INDEX_FIELD = "printkit"
FORM_FORMAT = 1


class Entry(NamedTuple):
    """`detail` is a tick's option or a list's separator. `written` is its first value."""

    key: str
    label: str
    kind: str
    detail: str | int | bool
    written: str | bool


class NewerForm(ValueError):
    """The form's format is not one that this release knows."""


def index_text(record: Mapping[str, Any], entries: Mapping[str, Entry]) -> str:
    index = {"form": FORM_FORMAT, "record": record, "fields": entries}
    return json.dumps(index, separators=(",", ":"))


def parse_index(text: str) -> tuple[dict[str, Any], dict[str, Entry]]:
    """Raises ValueError if the text is no index."""
    try:
        index = json.loads(text)
        if index["form"] != FORM_FORMAT:
            raise NewerForm(index["form"])
        entries = {name: Entry(*entry) for name, entry in index["fields"].items()}
        for key, label, kind, detail, written in entries.values():
            texts = (key, label, kind) if kind == "tick" else (key, label, kind, detail, written)
            if not all(isinstance(each, str) for each in texts) or not isinstance(
                detail, str | int
            ):
                raise TypeError(key)
        return dict(index["record"]), entries
    except (LookupError, TypeError, AttributeError, RecursionError) as error:
        raise ValueError(error) from error
