"""Keeping the names in someone else's files from reaching beyond one folder."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

_ALLOWED: ContextVar[tuple[str, ...]] = ContextVar("allowed", default=())


@contextmanager
def confined_to(*folders: Path) -> Iterator[None]:
    """In this block, no picture, icon or font is found outside these folders."""
    token = _ALLOWED.set(tuple(map(os.path.realpath, (*folders, scratch_folder()))))
    try:
        yield
    finally:
        _ALLOWED.reset(token)


def is_reachable(path: Path) -> bool:
    """Links are followed."""
    if not (folders := _ALLOWED.get()):
        return True
    # Merely looking at \\host\share makes Windows contact that host.
    if "\0" in str(path) or not any(Path(each).drive == path.absolute().drive for each in folders):
        return False
    return any(map(Path(os.path.realpath(path)).is_relative_to, folders))


def scratch_folder() -> Path:
    """For pictures unpacked from workbooks and forms. It is removed when the program ends."""
    return Path(_scratch().name)


def is_scratch(path: Path) -> bool:
    return bool(_scratch.cache_info().currsize) and path.is_relative_to(scratch_folder())


@cache
def _scratch() -> TemporaryDirectory[str]:
    return TemporaryDirectory(prefix="printkit-")
