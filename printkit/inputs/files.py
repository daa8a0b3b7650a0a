"""Finding and opening the user's files."""

import os
import stat
import unicodedata
from pathlib import Path

from printkit.limits import MEGABYTE
from printkit.problems import Place, PrintkitError, nearest, quote, refusal


def read_bytes(path: Path, limit: int, what: str) -> bytes:
    """The whole file. `what` names its kind in messages, as in "a table"."""
    place = Place(str(path))
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            kind = "a folder" if stat.S_ISDIR(status.st_mode) else "not an ordinary file"
            raise refusal(place, f"this is {kind}, where {what} belongs.", "name a saved file")
        if status.st_size > limit:
            size, most = status.st_size / MEGABYTE, limit // MEGABYTE
            message = f"this file is {size:,.1f} MB, over the limit of {most:,} MB for {what}."
            raise refusal(place, message, "split it, or take out what is not needed")
        return path.read_bytes()
    except (FileNotFoundError, NotADirectoryError, ValueError):
        raise _missing(path) from None
    except OSError as error:
        hint = "close any program that has it open, and check that you may read it"
        raise refusal(place, f"this file cannot be read: {error.strerror}.", hint) from None


def find_file(folder: Path, name: str) -> Path | None:
    """The file that `name` means, as typed on any system: `Art\\A.PNG` finds `art/a.png`."""
    typed = Path(name.strip().replace("\\", "/"))
    if os.path.isfile(folder / typed):  # noqa: PTH113 (Path.is_file raises on a very long name)
        return folder / typed
    found = folder
    for part in typed.parts:
        if not os.path.exists(found / part):  # noqa: PTH110
            part = next((n for n in names_in(found) if _folded(n) == _folded(part)), part)
        found /= part
    return found if os.path.isfile(found) else None  # noqa: PTH113


def names_in(folder: Path) -> list[str]:
    """The sorted names in a folder; none if it cannot be listed."""
    try:
        return sorted(os.listdir(folder))  # noqa: PTH208
    except (OSError, ValueError):
        return []


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def _missing(path: Path) -> PrintkitError:
    match = nearest(path.name, names_in(path.parent), cutoff=0.75)
    hint = f"did you mean {quote(match)}?" if match else "check its name and folder"
    return refusal(Place(str(path)), "there is no such file.", hint)
