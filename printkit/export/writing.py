"""Writing files so that a failed or interrupted run leaves the last good ones whole."""

import errno
import os
import re
import time
import unicodedata
from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import chain, count
from pathlib import Path
from types import TracebackType

from printkit.problems import Place, PrintkitError, Report, refusal

_UNFINISHED = ".printkit-part"
_ABANDONED_AFTER_SECONDS = 3600
_WINDOWS_DEVICES = r"(?i)(con|prn|aux|nul|com\d|lpt\d)"


class Batch:
    """Files are written beside their targets, and all renamed when the `with` block succeeds."""

    def __init__(self, inputs: Iterable[Path] = ()) -> None:
        self._inputs = {path.resolve() for path in inputs}
        self._staged: dict[Path, Path] = {}
        self._stale: list[Path] = []
        self._folders: set[Path] = set()

    def __enter__(self) -> "Batch":
        return self

    def write(self, path: Path, data: bytes) -> None:
        try:
            # Try the real name now. The temporary one is ASCII, and would hide a bad name.
            os.fsencode(path)
            if path.parent not in self._folders:
                path.parent.mkdir(parents=True, exist_ok=True)
                self._folders.add(path.parent)
                _sweep(path.parent)
            if self._inputs and path.resolve() in self._inputs:
                message = "this is an input, and would be overwritten."
                raise refusal(Place(str(path)), message, "choose another folder with --out")
            beside = path.with_name(f".{os.getpid()}-{len(self._staged)}{_UNFINISHED}")
            self._staged.setdefault(path, beside).write_bytes(data)
        except UnicodeEncodeError as error:
            message = "this name has characters that the system's locale does not allow in one."
            raise refusal(Place(str(path)), message, "run with PYTHONUTF8=1") from error
        except OSError as error:
            raise _cannot_write(path, error) from error

    def remove(self, path: Path) -> None:
        """Delete a file that an earlier run wrote, unless this run writes it again."""
        self._stale.append(path)

    def __exit__(
        self, kind: type[BaseException] | None, error: object, trace: TracebackType | None
    ) -> None:
        try:
            if kind is None:
                self._commit()
        finally:
            for beside in self._staged.values():
                with suppress(OSError):
                    beside.unlink()

    def _commit(self) -> None:
        path = Path()
        try:
            # Finding a locked file first keeps old and new files from being mixed.
            for path in self._staged:
                if path.exists():
                    path.open("r+b").close()
            for path in self._stale:
                if path not in self._staged:
                    path.unlink(missing_ok=True)
            for path in list(self._staged):
                self._staged[path].replace(path)
                del self._staged[path]
        except OSError as error:
            raise _cannot_write(path, error) from error


def _sweep(folder: Path) -> None:
    """Remove what a killed run left behind."""
    for left in folder.glob(f".*{_UNFINISHED}"):
        with suppress(OSError):
            if time.time() - left.stat().st_mtime > _ABANDONED_AFTER_SECONDS:
                left.unlink()


def _cannot_write(path: Path, error: OSError) -> PrintkitError:
    hint = "choose another folder with --out"
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        hint = f"free some space, or {hint}"
    elif isinstance(error, PermissionError):
        hint = f"close it if a viewer has it open, or {hint}"
    return refusal(Place(str(path)), f"cannot be written: {error.strerror or error}.", hint)


def free_path(path: Path, is_the_users: Callable[[Path], bool], report: Report) -> Path:
    """`path`, or a numbered one beside it if the user's own work is there."""
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
    free = next(each for each in chain([path], numbered) if not is_the_users(each))
    if free != path:
        report.note(Place(str(path)), f"is yours now, so the new one is {free.name}.")
    return free


def file_stem(name: str, fallback: str = "untitled") -> str:
    """Users' text as part of a file name that every system allows."""
    stem = re.sub(r"[\W_]+", "-", unicodedata.normalize("NFC", name))[:48].strip("-") or fallback
    return f"{stem}-file" if re.fullmatch(_WINDOWS_DEVICES, stem) else stem


def distinct(stems: Iterable[str]) -> list[str]:
    """The stems, numbered where they clash, even on a disk that ignores case."""
    taken: dict[str, str] = {}
    for stem in stems:
        name, number = stem, 1
        while name.casefold() in taken:
            number += 1
            name = f"{stem}-{number}"
        taken[name.casefold()] = name
    return list(taken.values())
