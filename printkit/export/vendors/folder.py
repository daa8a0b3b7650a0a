"""A vendor's folder, which remembers what printkit put in it."""

import json
import os
from collections.abc import Callable, Collection, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from zlib_ng.zlib_ng import crc32

from printkit.export.pdf.seal import is_the_users
from printkit.export.writing import Batch, Contents
from printkit.limits import MEGABYTE
from printkit.page.frames.pieces import Piece
from printkit.problems import Place, Report

_RECORD = ".printkit.json"
_FORMAT = 1

# What a folder remembers of one of its pieces or files.
Entry = dict[str, Any]


class Lot(NamedTuple):
    """The pieces of one part that a vendor can take."""

    part: str
    title: str
    pieces: Sequence[Piece]


@dataclass
class Filed:
    """One part's files with their checksums, and its entries for the folder's index."""

    files: dict[str, int] = field(default_factory=dict)
    entries: list[dict[str, Any]] = field(default_factory=list)


class FolderRecord(NamedTuple):
    """What the last run wrote. `indexes` has the checksums of the files about the whole folder."""

    parts: dict[str, Filed]
    indexes: dict[str, int]
    title: str
    to_buy: list[str]
    left_out: dict[str, list[str]]


def read_record(folder: Path) -> FolderRecord | None:
    """None if it is missing or damaged."""
    with suppress(OSError, ValueError, TypeError, KeyError, RecursionError):
        record = json.loads((folder / _RECORD).read_bytes())
        if record["seal"] == _seal(record["parts"]):
            parts = {name: Filed(**filed) for name, filed in record["parts"].items()}
            about = str(record.get("title", "")), list(map(str, record.get("to_buy", ())))
            indexes, left_out = dict(record.get("indexes", {})), dict(record.get("left_out", {}))
            left_out = {part: list(map(str, names)) for part, names in left_out.items()}
            return FolderRecord(parts, indexes, *about, left_out)
    return None


@dataclass
class VendorFolder:
    """`parts` ends up with what was kept from the last run, and what this one wrote."""

    path: Path
    batch: Batch
    report: Report
    progress: Callable[[Sequence[Any], str], Iterable[Any]]
    parts: dict[str, Filed] = field(default_factory=dict)
    # The names of each part's pieces that the vendor cannot make.
    left_out: dict[str, list[str]] = field(default_factory=dict)
    _earlier: dict[str, Filed] = field(default_factory=dict)
    # The checksum of each file of the last run, and of each index of this one.
    _known: dict[str, int] = field(default_factory=dict)
    _indexes: dict[str, int] = field(default_factory=dict)

    def open(self, rebuilt: Collection[str], keep_others: bool) -> None:
        self._earlier = self._read_record()
        self.left_out = {p: n for p, n in self.left_out.items() if keep_others and p not in rebuilt}
        for name, filed in self._earlier.items():
            self._known |= filed.files
            whole = all(_is_file(self.path / file) for file in filed.files)
            if keep_others and whole and name not in rebuilt:
                self.parts[name] = filed

    @property
    def existed(self) -> bool:
        return bool(self._earlier)

    @property
    def entries(self) -> list[dict[str, Any]]:
        return [entry for filed in self.parts.values() for entry in filed.entries]

    def write(self, part: str, name: str, contents: Contents) -> None:
        self.parts.setdefault(part, Filed()).files[name] = self._write(name, contents)

    def enter(self, part: str, **entry: Any) -> None:
        self.parts.setdefault(part, Filed()).entries.append({"part": part, **entry})

    def write_index(self, name: str, text: str) -> None:
        """A file about the whole folder, which every run writes again."""
        if name not in self._known:
            # An older record has no checksum for it.
            self._known[name] = _checksum(self.path / name)
        self._indexes[name] = self._write(name, text.encode())

    def _write(self, name: str, contents: Contents) -> int:
        path = self.path / name
        waiting = self.batch.write(path, contents)
        checksum = crc32(contents) if isinstance(contents, bytes) else _checksum(waiting)
        replaces = _is_file(path) and _checksum(path) not in (checksum, self._known.get(name))
        if replaces and (path.suffix != ".pdf" or is_the_users(path)):
            message = "is not as printkit wrote it, and this run would replace it."
            hint = "move it away or delete it, or choose another folder with --out"
            self.report.error(Place(str(path)), message, hint)
        return checksum

    def close(self, title: str = "", to_buy: Sequence[str] = ()) -> None:
        current = {name for filed in self.parts.values() for name in filed.files}
        for filed in self._earlier.values():
            for name, checksum in filed.files.items():
                if name not in current:
                    self._remove(self.path / name, checksum)
        parts = {name: vars(filed) for name, filed in self.parts.items()}
        record: dict[str, object] = {"seal": _seal(parts), "parts": parts, "indexes": self._indexes}
        record |= {"title": title, "to_buy": list(to_buy), "left_out": self.left_out}
        self.batch.write(self.path / _RECORD, json.dumps(record).encode())

    def _remove(self, path: Path, checksum: int) -> None:
        if not (_is_file(path) and path.resolve().is_relative_to(self.path.resolve())):
            return
        if _checksum(path) == checksum:
            self.batch.remove(path)
        else:
            message = "is no longer part of the set, but was changed by hand, so it was left."
            self.report.warn(Place(str(path)), message, "move it away before you upload")

    def _read_record(self) -> dict[str, Filed]:
        if record := read_record(self.path):
            self._known, self.left_out = record.indexes, record.left_out
            return record.parts
        if os.path.isdir(self.path) and any(self.path.rglob("[!.]*.p[dn][fg]")):  # noqa: PTH112
            message = "has files that printkit has no record of writing, so none was removed."
            self.report.warn(Place(str(self.path)), message, "empty the folder and build again")
        return {}


def _is_file(path: Path) -> bool:
    return os.path.isfile(path)  # noqa: PTH113 (Path.is_file raises if a parent is unreadable)


def _checksum(path: Path) -> int:
    """-1 for a file that cannot be read."""
    checksum = 0
    try:
        with path.open("rb") as file:
            while block := file.read(MEGABYTE):
                checksum = crc32(block, checksum)
    except OSError:
        return -1
    return checksum


def _seal(parts: object) -> int:
    """A record that was damaged or edited is not trusted to name files for deletion."""
    return crc32(json.dumps([_FORMAT, parts]).encode())
