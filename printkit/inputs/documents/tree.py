"""Builds plain values from a parser's events, keeping each key's line and enforcing the limits."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from printkit.inputs.records import Plain, join_key
from printkit.limits import (
    ALIASED_VALUES,
    CARDS,
    DOCUMENT_ENTRIES,
    DOCUMENT_VALUES,
    FIELD_CHARACTERS,
    NESTING_LEVELS,
    SPELT_OUT_CHARACTERS,
)
from printkit.problems import Place, PrintkitError, Report, quote, refusal

SPLIT_IT = f"split it; one run takes {CARDS:,} cards or characters at most"


class Places(Mapping[str, Place]):
    """The places under one key of a document, made only when asked for."""

    def __init__(self, file: str, lines: dict[str, int], under: str) -> None:
        self._file, self._lines, self._prefix = file, lines, f"{under}." if under else ""

    def __getitem__(self, key: str) -> Place:
        return Place(self._file, line=self._lines[self._prefix + key], key=key)

    def __iter__(self) -> Iterator[str]:
        prefix = self._prefix
        return (key[len(prefix) :] for key in self._lines if key and key.startswith(prefix))

    def __len__(self) -> int:
        return sum(1 for _ in self)


class Document(NamedTuple):
    value: Plain
    lines: dict[str, int]


@dataclass(slots=True)
class _Open:
    """A list or mapping whose end has not been reached."""

    value: list[Plain] | dict[str, Plain]
    path: str
    anchor: str | None
    values_before: int
    characters_before: int
    depth: int = 1
    key: str | None = None
    merging: bool = False
    merged: list[Plain] = field(default_factory=list)


class TreeBuilder:
    """Takes `scalar`, `alias`, `start` and `end` in document order; fills `documents`."""

    def __init__(self, file: str, report: Report) -> None:
        self.documents: list[Document] = []
        self._file, self._report = file, report
        self._open: list[_Open] = []
        self._lines: dict[str, int] = {}
        self._anchors: dict[str, tuple[Plain, int, int, int]] = {}
        self._values = self._aliased = self._characters = 0

    def scalar(self, text: str, line: int, bare: bool, anchor: str | None = None) -> None:
        """`bare` means unquoted. Only an unquoted value can be null or the merge key `<<`."""
        if len(text) > FIELD_CHARACTERS:
            message = f"this value is over the limit of {FIELD_CHARACTERS:,} characters."
            raise self._refusal(line, message, "shorten it, or look for a quote left open")
        value = None if bare and text in ("", "~", "null") else text
        self._count(1, len(text), line)
        if anchor:
            self._anchors[anchor] = (value, 1, len(text), 0)
        if self._wants_key():
            self._key(text, line, merging=bare and text == "<<")
        else:
            self._locate(line)
            self._attach(value, 0)

    def alias(self, anchor: str, line: int) -> None:
        if anchor not in self._anchors:
            message = f"{quote('*' + anchor)} refers to nothing complete above it."
            raise self._refusal(line, message, "put text that starts with * inside quotes")
        value, size, characters, depth = self._anchors[anchor]
        self._aliased += size
        if self._aliased > ALIASED_VALUES:
            message = f"aliases add more than the limit of {ALIASED_VALUES:,} values."
            raise self._refusal(line, message, "use fewer aliases inside aliases")
        self._count(size, characters, line)
        self._check_depth(depth, line)
        if self._wants_key() and isinstance(value, str):
            self._key(value, line, merging=False)
        else:
            self._locate(line)
            self._attach(value, depth)

    def start(self, empty: list[Plain] | dict[str, Plain], line: int, anchor: str | None) -> None:
        self._check_depth(1, line)
        self._open.append(_Open(empty, self._locate(line), anchor, self._values, self._characters))
        self._count(1, 0, line)

    def end(self) -> None:
        done = self._open.pop()
        if isinstance(done.value, dict):
            self._merge(done.value, done)
        if done.anchor:
            size = self._values - done.values_before, self._characters - done.characters_before
            self._anchors[done.anchor] = (done.value, *size, done.depth)
        self._attach(done.value, done.depth)

    def _count(self, values: int, characters: int, line: int) -> None:
        self._values += values
        self._characters += characters
        if self._values > DOCUMENT_VALUES:
            raise too_many_values(Place(self._file))
        if self._characters > SPELT_OUT_CHARACTERS:
            message = (
                "with its keys and aliases written out for each value, "
                f"this file is over the limit of {SPELT_OUT_CHARACTERS:,} characters."
            )
            raise self._refusal(line, message, "use shorter keys, and fewer aliases of long text")

    def _wants_key(self) -> bool:
        top = self._open[-1] if self._open else None
        return top is not None and top.key is None and isinstance(top.value, dict)

    def _key(self, key: str, line: int, merging: bool) -> None:
        top = self._open[-1]
        top.key, top.merging = key, merging
        path = join_key(top.path, key)
        self._characters += len(path)
        if key in top.value:
            message = f"{quote(key)} is given twice; the first is on line {self._lines[path]}."
            place = Place(self._file, line=line, key=key)
            self._report.error(place, message, "keep one of the two")
        self._lines[path] = line

    def _locate(self, line: int) -> str:
        """The dotted key of the value that starts here."""
        if not self._open:
            self._lines = {"": line}
            return ""
        top = self._open[-1]
        if isinstance(top.value, list):
            path = join_key(top.path, len(top.value) + 1)
            self._characters += len(path)
            self._lines[path] = line
            return path
        if top.key is None:
            hint = "put text that starts with { or [ inside quotes"
            raise self._refusal(line, "a list or a set of keys cannot itself be a key.", hint)
        return join_key(top.path, top.key)

    def _attach(self, value: Plain, depth: int) -> None:
        if not self._open:
            self.documents.append(Document(value, self._lines))
            if len(self.documents) > DOCUMENT_ENTRIES:
                raise too_many_entries(Place(self._file))
            return
        top = self._open[-1]
        if len(top.value) >= DOCUMENT_ENTRIES:
            raise too_many_entries(Place(self._file))
        if depth >= top.depth:
            top.depth = depth + 1
        if isinstance(top.value, list):
            top.value.append(value)
        elif top.merging:
            top.merged += value if isinstance(value, list) else [value]
        elif top.key is not None:
            top.value[top.key] = value
        top.key = None

    def _merge(self, mapping: dict[str, Plain], done: _Open) -> None:
        for source in done.merged:
            if not isinstance(source, dict):
                line = self._lines[join_key(done.path, "<<")]
                hint = "write <<: *name, where &name marks a set of keys"
                raise self._refusal(line, "only a set of keys can be merged in.", hint)
            for key, value in source.items():
                mapping.setdefault(key, value)

    def _check_depth(self, more: int, line: int) -> None:
        if len(self._open) + more > NESTING_LEVELS:
            raise too_deep(Place(self._file, line=line))

    def _refusal(self, line: int, message: str, hint: str) -> PrintkitError:
        return refusal(Place(self._file, line=line), message, hint)


def too_deep(place: Place) -> PrintkitError:
    message = f"values are nested deeper than the limit of {NESTING_LEVELS} levels."
    return refusal(place, message, "look for brackets left open, or flatten the file")


def too_many_values(place: Place) -> PrintkitError:
    message = f"this file is over the limit of {DOCUMENT_VALUES:,} keys and values."
    return refusal(place, message, SPLIT_IT)


def too_many_entries(place: Place) -> PrintkitError:
    message = (
        f"a list or a set of keys here is over the limit of {DOCUMENT_ENTRIES:,} entries, "
        f"and the limit for one run is {CARDS:,} cards or characters."
    )
    return refusal(place, message, "split it into smaller files")
