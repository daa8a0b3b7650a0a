"""A vendor's folder, which remembers what printkit put in it."""

import json
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple
from zlib import crc32

from printkit.export.writing import Batch
from printkit.page.frames.pieces import Piece
from printkit.problems import Place, Report

_RECORD = ".printkit.json"
_FORMAT = 1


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


@dataclass
class VendorFolder:
    """`parts` ends up with what was kept from the last run, and what this one wrote."""

    path: Path
    batch: Batch
    report: Report
    progress: Callable[[Sequence[Any], str], Iterable[Any]]
    parts: dict[str, Filed] = field(default_factory=dict)
    _earlier: dict[str, Filed] = field(default_factory=dict)

    def open(self, rebuilt: Collection[str], keep_others: bool) -> None:
        self._earlier = self._read_record()
        for name, filed in self._earlier.items():
            whole = all((self.path / file).is_file() for file in filed.files)
            if keep_others and whole and name not in rebuilt:
                self.parts[name] = filed

    @property
    def existed(self) -> bool:
        return bool(self._earlier)

    @property
    def entries(self) -> list[dict[str, Any]]:
        return [entry for filed in self.parts.values() for entry in filed.entries]

    def write(self, part: str, name: str, data: bytes) -> None:
        self.batch.write(self.path / name, data)
        self.parts.setdefault(part, Filed()).files[name] = crc32(data)

    def enter(self, part: str, **entry: Any) -> None:
        self.parts.setdefault(part, Filed()).entries.append({"part": part, **entry})

    def write_index(self, name: str, text: str) -> None:
        """A file about the whole folder, which every run writes again."""
        self.batch.write(self.path / name, text.encode())

    def close(self) -> None:
        current = {name for filed in self.parts.values() for name in filed.files}
        for filed in self._earlier.values():
            for name, checksum in filed.files.items():
                if name not in current:
                    self._remove(self.path / name, checksum)
        parts = {name: vars(filed) for name, filed in self.parts.items()}
        self.write_index(_RECORD, json.dumps({"seal": _seal(parts), "parts": parts}))

    def _remove(self, path: Path, checksum: int) -> None:
        if not (path.is_file() and path.resolve().is_relative_to(self.path.resolve())):
            return
        try:
            ours = crc32(path.read_bytes()) == checksum
        except OSError:
            ours = False
        if ours:
            self.batch.remove(path)
        else:
            message = "is no longer part of the set, but was changed by hand, so it was left."
            self.report.warn(Place(str(path)), message, "move it away before you upload")

    def _read_record(self) -> dict[str, Filed]:
        try:
            record = json.loads((self.path / _RECORD).read_bytes())
            if record["seal"] == _seal(record["parts"]):
                return {name: Filed(**filed) for name, filed in record["parts"].items()}
        except (OSError, ValueError, TypeError, KeyError, RecursionError):
            pass
        if any(self.path.rglob("[!.]*.p[dn][fg]")):
            message = "has files that printkit has no record of writing, so none was removed."
            self.report.warn(Place(str(self.path)), message, "empty the folder and build again")
        return {}


def _seal(parts: object) -> int:
    """A record that was damaged or edited is not trusted to name files for deletion."""
    return crc32(json.dumps([_FORMAT, parts]).encode())
