"""The folder that the app was started in: its only state, and all that it may reach."""

import os
import re
from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import lru_cache
from hashlib import blake2b
from itertools import islice
from pathlib import Path
from typing import Any, Literal

from flask import current_app

from printkit.app.engine import Engine
from printkit.app.gallery.galleries import Galleries
from printkit.app.gallery.gallery import Gallery
from printkit.app.gallery.subjects import Facts, Parts, Subject
from printkit.inputs.documents.document import DOCUMENT_SUFFIXES, read_records
from printkit.inputs.records import plain_key
from printkit.inputs.tables.table import TABLE_SUFFIXES
from printkit.jobs.characters.npcs import NPC_KEY
from printkit.jobs.config import config_path, local_paper, read_config
from printkit.jobs.registry import GAME_FILES
from printkit.jobs.run.gathering import Run
from printkit.jobs.settings import Settings
from printkit.limits import MEGABYTE
from printkit.problems import NOWHERE, PrintkitError, Report, quote, refusal

Kind = Literal["table", "template", "party", "game", "picture", "other"]
PICTURE_SUFFIXES = frozenset({".png", ".jpg", ".jpeg", ".webp", ".svg"})
OUTPUT = "output"

# It may be someone's whole home folder.
_DEEPEST, _MOST_FILES, _LARGEST_DOCUMENT = 3, 5_000, MEGABYTE
_NOT_LOOKED_IN = ("node_modules", "site-packages", "__pycache__", "AppData", "Library")


class Folder:
    def __init__(self, root: Path) -> None:
        self.root, self.engine = root, Engine(root)
        self.galleries = Galleries(self.engine)

    def path(self, name: str) -> Path:
        """A name from a request. It cannot lead outside, even by a link, or to a hidden file."""
        parts = [part for part in re.split(r"[/\\]", name) if part != "."]
        is_plain = all(re.fullmatch(r"[^.\0][^\0]{0,240}", part) for part in parts)
        path = self.root.joinpath(*parts)
        # On Windows a part may name a drive, which joining would jump to.
        if not (is_plain and path.is_relative_to(self.root) and self.holds(path)):
            message = f"{quote(name, 80)} is not a file in printkit's folder."
            raise refusal(NOWHERE, message, "copy it into the folder, or drop it on this page")
        return path

    def holds(self, path: Path) -> bool:
        return Path(os.path.realpath(path)).is_relative_to(self.root)

    def name(self, path: Path) -> str:
        return path.relative_to(self.root).as_posix()

    def settings(self, **chosen: Any) -> Settings:
        """As a command that is run in this folder would have them."""
        values: dict[str, Any] = {"paper": local_paper(), **read_config(), **chosen}
        return Settings(out=self.path(OUTPUT), **values)

    def gallery(
        self,
        key: Hashable,
        name: str,
        parts: Callable[[Run, Facts], Parts],
        named: Sequence[Path] = (),
        others: Sequence[Path] = (),
        settings: Callable[[], Settings] | None = None,
    ) -> Gallery:
        """It follows those files, and the printer's settings."""
        subject = Subject(name, parts, settings or self.settings, named, (config_path(), *others))
        return self.galleries.of(key, subject)

    def files(self, *kinds: Kind) -> list[Path]:
        """The newest first."""
        found = [path for path in islice(self._walk(), _MOST_FILES) if self.holds(path)]
        with self.engine.working():
            found = [path for path in found if kind_of(path) in kinds]
        return sorted(found, key=saved_at, reverse=True)

    def _walk(self) -> Iterator[Path]:
        """Shallow files first, so that the limit never hides them."""
        waiting = [self.root]
        for folder in waiting:
            _, folders, files = next(os.walk(folder), ("", [], []))
            yield from (folder / name for name in sorted(files) if not name.startswith((".", "~$")))
            if len(folder.relative_to(self.root).parts) < _DEEPEST and len(waiting) < _MOST_FILES:
                inner = (n for n in sorted(folders) if n[0] != "." and n not in _NOT_LOOKED_IN)
                waiting += [folder / name for name in inner if not (folder / name).is_symlink()]


def this_folder() -> Folder:
    folder: Folder = current_app.config["FOLDER"]
    return folder


def saved_at(path: Path) -> float:
    return path.stat().st_mtime if path.exists() else 0


def digest(data: bytes) -> str:
    """Names one version of a file, so that a change can say which version it is meant for."""
    return blake2b(data, digest_size=8).hexdigest()


def kind_of(path: Path) -> Kind:
    suffix = path.suffix.lower()
    if path.name.lower() in GAME_FILES:
        return "game"
    if suffix not in DOCUMENT_SUFFIXES:
        is_table = suffix in TABLE_SUFFIXES
        return "table" if is_table else "picture" if suffix in PICTURE_SUFFIXES else "other"
    first = next(iter(records_in(path)), None)
    if first is None or NPC_KEY in first:
        return "other"
    if first.get("game"):
        return "party"
    is_template = first.get("kind") == "template" or isinstance(first.get("front"), list)
    if is_template or isinstance(first.get("layouts"), dict):
        return "template"
    return "table" if len(records_in(path)) > 1 or "cards" in first else "other"


def records_in(path: Path) -> list[dict[str, Any]]:
    """What a small YAML or JSON file holds, for a list of files. Nothing if it is unreadable."""
    try:
        stat = path.stat()
    except OSError:
        return []
    return _records(path, stat.st_mtime_ns) if stat.st_size <= _LARGEST_DOCUMENT else []


@lru_cache(maxsize=500)
def _records(path: Path, version: int) -> list[dict[str, Any]]:
    try:
        records = read_records(path, Report())
    except PrintkitError:
        return []
    return [{plain_key(key): value for key, value in each.data.items()} for each in records]
