"""Writing files all or nothing, even if the run fails, is interrupted or meets another."""

import errno
import os
import re
import shutil
import signal
import threading
import time
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import chain, count
from pathlib import Path
from types import TracebackType
from typing import BinaryIO

from filelock import FileLock, Timeout

from printkit.problems import Place, PrintkitError, Report, refusal

# A file's bytes, or a function that writes them, for a file that may not fit in memory.
Contents = bytes | Callable[[BinaryIO], object]

STOP_SIGNALS = [getattr(signal, n) for n in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, n)]
_UNFINISHED, _LOCK = ".printkit-part", ".printkit-lock"
_ABANDONED_AFTER_SECONDS = 3600
_WAIT_SECONDS = 30
_WINDOWS_DEVICES = r"(?i)(con|prn|aux|nul|com\d|lpt\d)"


class Batch:
    """Files are written beside their targets, and all renamed when the `with` block succeeds."""

    def __init__(self, inputs: Iterable[Path] = ()) -> None:
        self._inputs = set(map(os.path.realpath, inputs))
        self._staged: dict[Path, Path] = {}
        self._stale: list[Path] = []
        self._folders: set[Path] = set()
        self._hidden: list[Path] = []
        self._made: list[Path] = []
        self._locks = ExitStack()

    def __enter__(self) -> "Batch":
        return self

    def reserve(self, folders: Iterable[Path]) -> None:
        """Waits for any other run that has reserved these, and keeps others out until the end."""
        for folder in sorted(set(folders)):
            with _writing(folder):
                self._prepare(folder)
                try:
                    self._locks.enter_context(FileLock(folder / _LOCK, timeout=_WAIT_SECONDS))
                except Timeout:
                    message = "another run of printkit is writing here."
                    hint = "wait for it to finish, or choose another folder with --out"
                    raise refusal(Place(str(folder)), message, hint) from None
                # Deleted while it is held, which filelock allows for: a waiter takes a new one.
                self._locks.callback(_discard, folder / _LOCK)

    def write(self, path: Path, contents: Contents) -> Path:
        """Gives the hidden file in which the contents wait."""
        with _writing(path):
            # Try the real name now. The temporary one is ASCII, and would hide a bad name.
            os.fsencode(path)
            self._prepare(path.parent)
            if self._inputs and os.path.realpath(path) in self._inputs:
                message = "this is an input, and would be overwritten."
                raise refusal(Place(str(path)), message, "choose another folder with --out")
            with self._staged.setdefault(path, self._beside(path)).open("w+b") as file:
                file.write(contents) if isinstance(contents, bytes) else contents(file)
        return self._staged[path]

    def remove(self, path: Path) -> None:
        """Delete a file that an earlier run wrote, unless this run writes it again."""
        self._stale.append(path)

    def __exit__(
        self, kind: type[BaseException] | None, error: object, trace: TracebackType | None
    ) -> None:
        with _uninterrupted():
            try:
                if kind is None:
                    self._commit()
            finally:
                for hidden in self._hidden:
                    _discard(hidden)
                self._locks.close()
                for folder in reversed(self._made):
                    # Only an empty one goes.
                    with suppress(OSError):
                        folder.rmdir()

    def _prepare(self, folder: Path) -> None:
        if folder not in self._folders:
            self._made += [p for p in (*reversed(folder.parents), folder) if not os.path.lexists(p)]
            folder.mkdir(parents=True, exist_ok=True)
            self._folders.add(folder)
            _sweep(folder)

    def _beside(self, path: Path) -> Path:
        self._hidden.append(path.with_name(f".{os.urandom(6).hex()}{_UNFINISHED}"))
        return self._hidden[-1]

    def _commit(self) -> None:
        stale = [path for path in self._stale if path not in self._staged]
        old = {path: self._kept(path) for path in (*stale, *self._staged)}
        begun = []
        try:
            for path in old:
                begun.append(path)
                with _writing(path):
                    if path in self._staged:
                        self._staged[path].replace(path)
                    else:
                        path.unlink(missing_ok=True)
        except BaseException:
            for path in reversed(begun):
                with suppress(OSError):
                    kept.replace(path) if (kept := old[path]) else path.unlink()
            raise

    def _kept(self, path: Path) -> Path | None:
        """A second name for the old file, from which a failure puts it back."""
        with _writing(path):
            if not path.exists():
                return None
            # This finds a file that is read-only, or that a viewer has locked.
            path.open("r+b").close()
            kept = self._beside(path)
            try:
                os.link(path, kept)
            except OSError:
                shutil.copyfile(path, kept)  # Memory sticks have no links.
            return kept


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Ctrl-C and its like take effect after the block. Only the main thread ever gets them."""
    caught: list[int] = []
    is_main = threading.current_thread() is threading.main_thread()
    ours = [number for number in STOP_SIGNALS if is_main and signal.getsignal(number) is not None]
    usual = {n: signal.signal(n, lambda number, _: caught.append(number)) for n in ours}
    try:
        yield
    finally:
        for number, handler in usual.items():
            signal.signal(number, handler)
        if caught:
            signal.raise_signal(caught[0])


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except UnicodeEncodeError as error:
        message = "this name has characters that the system's locale does not allow in one."
        raise refusal(Place(str(path)), message, "run with PYTHONUTF8=1") from error
    except OSError as error:
        raise _cannot_write(path, error) from error


def _discard(path: Path) -> None:
    with suppress(OSError):
        path.unlink()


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
    elif isinstance(error, PermissionError) and os.path.isfile(path):  # noqa: PTH113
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


def plain_name(name: str, fallback: str) -> str:
    """As `file_stem`, but it keeps spaces and whatever else every system allows."""
    kept = "".join(c if c.isprintable() and c not in '<>:"/\\|?*' else " " for c in name)
    kept = " ".join(kept.split())[:60].strip(". ") or fallback
    return file_stem(kept) if re.match(rf"{_WINDOWS_DEVICES} *(\.|$)", kept) else kept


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
