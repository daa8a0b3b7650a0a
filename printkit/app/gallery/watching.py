"""Noticing saves. Polling sees renames, network drives and synced folders alike."""

import time
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path

from printkit.inputs.files import FileState, file_state, names_in

_MOST_NEIGHBOURS = 300
# File systems keep time more coarsely than the clock does.
_CLOCK_SLACK_NS = 20_000_000


def _inside(folder: Path) -> Iterator[Path]:
    names = (name for name in names_in(folder) if not name.startswith("."))
    return (folder / name for name in islice(names, _MOST_NEIGHBOURS))


class Watcher:
    """Watches folders as well as files, since a missing picture or icon may yet appear."""

    def __init__(self) -> None:
        self._seen: dict[Path, FileState] = {}
        self._started = time.time_ns()

    def states(self) -> dict[Path, FileState]:
        return {path: file_state(path) for path in self._seen}

    def changed(self) -> bool:
        return self.states() != self._seen

    def about_to_read(self) -> None:
        self._seen, self._started = self.states(), time.time_ns() - _CLOCK_SLACK_NS

    def watch(self, files: Iterable[Path], homes: Iterable[Path], failed: bool) -> None:
        """`homes` are the folders that users' paths start at. A read that `failed` may not have
        named the bad file, so then every file in and just under `homes` is watched.
        """
        paths = dict.fromkeys(self._seen if failed else ())
        for file in files:
            paths |= dict.fromkeys([file, file.parent])
        for home in homes:
            folders = [path for path in _inside(home) if path.is_dir()]
            paths |= dict.fromkeys([home, *folders])
            if failed:
                paths |= dict.fromkeys(p for folder in (home, *folders) for p in _inside(folder))
        self._seen = {p: self._seen[p] if p in self._seen else self._first_seen(p) for p in paths}

    def _first_seen(self, path: Path) -> FileState:
        """None for a file that was saved during the read, so that it counts as changed."""
        state = file_state(path)
        return None if state and self._started <= max(state[:2]) <= time.time_ns() else state
