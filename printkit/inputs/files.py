"""Finding and opening the user's files."""

import os
import re
import stat
import unicodedata
from functools import lru_cache
from pathlib import Path

from printkit.inputs.confinement import is_reachable
from printkit.limits import MEGABYTE
from printkit.problems import Place, PrintkitError, nearest, quote, refusal

FileState = tuple[int, int, int, int] | None

_DEEPEST_FOLDER, _MOST_FOLDERS = 3, 200


def read_bytes(path: Path, limit: int, what: str, content: bytes | None = None) -> bytes:
    """The whole file, or the `content` given for it. `what` is its kind, as in "a table"."""
    place = Place(str(path))

    def check_size(size: int) -> None:
        if size > limit:
            given, most = size / MEGABYTE, limit // MEGABYTE
            message = f"this file is {given:,.1f} MB, over the limit of {most:,} MB for {what}."
            raise refusal(place, message, "split it, or take out what is not needed")

    if content is not None:
        check_size(len(content))
        return content
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            kind = "a folder" if stat.S_ISDIR(status.st_mode) else "not an ordinary file"
            raise refusal(place, f"this is {kind}, where {what} belongs.", "name a saved file")
        check_size(status.st_size)
        return path.read_bytes()
    except (FileNotFoundError, NotADirectoryError, ValueError):
        raise _missing(path) from None
    except OSError as error:
        hint = "close any program that has it open, and check that you may read it"
        raise refusal(place, f"this file cannot be read: {error.strerror}.", hint) from None


def find_file(folder: Path, name: str) -> Path | None:
    """The file that `name` means, as typed on any system: `Art\\A.PNG` finds `art/a.png`."""
    typed = Path(name.strip().replace("\\", "/"))
    if not is_reachable(folder / typed):
        return None
    if os.path.isfile(folder / typed):  # noqa: PTH113 (Path.is_file raises on a very long name)
        return folder / typed
    found = folder
    for part in typed.parts:
        if not os.path.exists(found / part):  # noqa: PTH110
            part = next((n for n in names_in(found) if _folded(n) == _folded(part)), part)
        found /= part
    return found if is_reachable(found) and os.path.isfile(found) else None  # noqa: PTH113


def find_nearby(folder: Path, name: str) -> list[Path]:
    """The file that `name` means or, failing that, each such file in a sub-folder."""
    if found := find_file(folder, name):
        return [found]
    first = name.strip().replace("\\", "/").removeprefix("./").partition("/")[0]
    waiting = [(folder, 0)]
    matches: list[Path] = []
    for inner, depth in waiting:
        names, folders = _listing(inner)
        if depth and _folded(first) in names and (found := find_file(inner, name)):
            matches.append(found)
        if depth < _DEEPEST_FOLDER:
            # What printkit wrote is never a deck's art.
            waiting += [(inner / each, depth + 1) for each in folders if each != "output"]
            del waiting[_MOST_FOLDERS:]
    return matches


def _listing(folder: Path) -> tuple[set[str], list[str]]:
    try:
        return _listed(folder.absolute(), folder.stat().st_mtime_ns)
    except OSError:
        return set(), []


@lru_cache(maxsize=2 * _MOST_FOLDERS)
def _listed(folder: Path, version: int) -> tuple[set[str], list[str]]:
    """The folded names in a folder, and its visible sub-folders. Every row may ask for them."""
    with os.scandir(folder) as listing:
        entries = [entry for entry in listing if not entry.name.startswith(".")]
    folders = sorted(entry.name for entry in entries if entry.is_dir())
    return {_folded(entry.name) for entry in entries}, folders


def is_web_address(name: str) -> bool:
    return bool(re.fullmatch(r"(https?://|ftp://|www\.|data:image/)\S+", name.strip(), re.I))


def find_picture(folder: Path, name: str, place: Place) -> Path:
    """The one file that a cell or a template names."""
    if is_web_address(name):
        message = "this picture is a web address, and pictures are not fetched."
        raise refusal(place, message, "save it beside the table, and give its file name instead")
    if not is_reachable(folder / name.strip().replace("\\", "/")):
        message = f"the picture {quote(name)} is outside the folder that may be read."
        raise refusal(place, message, "copy it into the folder, and name the copy")
    found = find_nearby(folder, name)
    if len(found) > 1:
        paths = [quote(path.relative_to(folder).as_posix()) for path in found[:3]]
        message = f"the picture {quote(name)} is in more than one folder."
        raise refusal(place, message, f"write {' or '.join(paths)}")
    if not found:
        hint = "paths start at the table's folder; a blank cell gives a stand-in"
        raise refusal(place, f"the picture {quote(name)} is missing.", hint)
    return found[0]


def file_state(path: Path) -> FileState:
    """What changes when a file is saved. None if there is no such file."""
    try:
        stat = path.stat()
    except (OSError, ValueError):
        return None
    return stat.st_mtime_ns, stat.st_ctime_ns, stat.st_size, stat.st_ino


def names_in(folder: Path) -> list[str]:
    """The sorted names in a folder; none if it cannot be listed."""
    try:
        return sorted(os.listdir(folder)) if is_reachable(folder) else []  # noqa: PTH208
    except (OSError, ValueError):
        return []


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def _missing(path: Path) -> PrintkitError:
    # With `--backs manual`, a PDF is written as two files, and the fronts stand for both.
    names, fronts = names_in(path.parent), f"{path.stem}-fronts{path.suffix}"
    match = fronts if fronts in names else nearest(path.name, names, cutoff=0.75)
    hint = f"did you mean {quote(match)}?" if match else "check its name and folder"
    return refusal(Place(str(path)), "there is no such file.", hint)
