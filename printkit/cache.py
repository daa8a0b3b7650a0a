"""Results kept between runs, by content. A missing, damaged or read-only cache only costs time."""

import os
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from zlib import crc32

from printkit.folders import cache_folder
from printkit.hashing import blake2b
from printkit.version import VERSION

_MOST_FILES, _LARGEST_FILE = 500, 1_000_000
_SUFFIX = ".kept"


def cached(make: Callable[[], bytes | None], *sources: bytes) -> bytes | None:
    """What `make` gave for the same `sources` before, or gives now. None is not kept."""
    key = blake2b(_code_version(), digest_size=16)
    for source in sources:
        key.update(b"%d:%b" % (len(source), source))
    path = cache_folder() / (key.hexdigest() + _SUFFIX)
    with suppress(OSError):
        kept = path.read_bytes()
        # The checksum also covers a file that another run is still writing.
        if len(kept) > 4 and kept[:4] == _checksum(kept[4:]):
            return kept[4:]
    made = make()
    if made and len(made) <= _LARGEST_FILE and path.is_absolute():
        with suppress(OSError):
            _make_room(path.parent)
            path.write_bytes(_checksum(made) + made)
    return made


def _checksum(data: bytes) -> bytes:
    return crc32(data).to_bytes(4)


@cache
def _code_version() -> bytes:
    """Changes with the code that makes cached results, in a checkout as well as in a release."""
    folders = (Path(__file__).with_name(name) for name in ("inputs", "page", "export"))
    files = (entry for folder in folders for entry in os.scandir(folder) if entry.is_file())
    return f"{VERSION} {max(file.stat().st_mtime_ns for file in files)}".encode()


@cache
def _make_room(folder: Path) -> None:
    """Once a run, the oldest files go."""
    folder.mkdir(0o700, parents=True, exist_ok=True)
    files = list(folder.glob(f"*{_SUFFIX}"))
    if len(files) > _MOST_FILES:
        for old in sorted(files, key=lambda file: file.stat().st_mtime)[: -_MOST_FILES // 2]:
            old.unlink(missing_ok=True)
