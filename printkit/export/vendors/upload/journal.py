"""What printkit has made on the site, kept in the folder as a line of JSON for each event.

A line is added before each thing is made and another after, so a run may be cut off anywhere.
"""

import json
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from printkit.problems import Place, refusal

FILE = ".printkit-upload.jsonl"
_FORMAT = 1


class Entry(NamedTuple):
    """With no `id`, it is about to be made, and `others` are the ids that have its name already."""

    kind: str
    parent: str
    name: str
    id: str = ""
    others: tuple[str, ...] = ()


class Journal:
    """One account's entries. `unsettled` was asked for, and is not known to have been made."""

    def __init__(self, folder: Path, account: str) -> None:
        self._path, self._account = folder / FILE, account
        self._unsaved: list[Entry] = []
        self.made: dict[str, Entry] = {}
        self.unsettled: dict[tuple[str, str], Entry] = {}
        try:
            lines = self._path.read_bytes().splitlines() if self._path.exists() else []
        except OSError as error:
            raise self._unusable(error) from None
        for line in lines:
            # A run that was killed may leave half a line.
            with suppress(ValueError, TypeError, KeyError, RecursionError):
                event = json.loads(line)
                if (event["format"], event["account"]) == (_FORMAT, account):
                    *words, others = event["entry"]
                    kind, parent, name, id = map(str, words)
                    self._take(Entry(kind, parent, name, id, tuple(others)))

    def add(self, entry: Entry) -> None:
        """An entry with no name settles that nothing was made. Nothing is written until `save`."""
        self._take(entry)
        self._unsaved.append(entry)

    def _take(self, entry: Entry) -> None:
        self.unsettled.pop((entry.kind, entry.parent), None)
        if entry.id:
            self.made[entry.id] = entry
        elif entry.name:
            self.unsettled[entry.kind, entry.parent] = entry

    def save(self) -> None:
        about = {"format": _FORMAT, "account": self._account}
        lines = ["\n" + json.dumps({**about, "entry": entry}) for entry in self._unsaved]
        try:
            with self._path.open("a", encoding="utf-8") as file:
                file.write("".join(lines))
        except OSError as error:
            raise self._unusable(error) from None
        self._unsaved = []

    def _unusable(self, error: OSError) -> Exception:
        message = f"this record of what was sent cannot be used: {error.strerror}."
        return refusal(Place(str(self._path)), message, "check that you may write to its folder")
