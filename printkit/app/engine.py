"""The one way from a request into printkit's jobs."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, nullcontext
from importlib.metadata import entry_points
from importlib.util import find_spec
from pathlib import Path
from threading import RLock
from typing import Any

from printkit.inputs.confinement import confined_to
from printkit.page.resources import resource
from printkit.problems import NOWHERE, Problem, refusal

# Neither pdfium nor the layout caches are thread-safe.
_ONE_AT_A_TIME = RLock()
_WORST_FIRST = ("error", "warning", "note")


class Engine:
    """With a `root`, users' files can name nothing outside it, and messages start from it."""

    def __init__(self, root: Path | None = None) -> None:
        self._root, self._is_closed = root, False
        self._allowed = [root, *_installed()] if root else []

    @contextmanager
    def working(self) -> Iterator[None]:
        with _ONE_AT_A_TIME, confined_to(*self._allowed) if self._root else nullcontext():
            if self._is_closed:
                raise refusal(NOWHERE, "printkit has stopped.", "run the command again")
            yield

    def close(self) -> None:
        """Finishes the work in hand and takes no more, since pdfium must be idle at exit."""
        self._is_closed = True
        with _ONE_AT_A_TIME:
            pass

    def shortened(self, text: str) -> str:
        return text.replace(f"{self._root}{os.sep}", "") if self._root else text

    def as_data(self, problems: Iterable[Problem]) -> list[dict[str, Any]]:
        return [
            {
                "severity": p.severity,
                "place": self.shortened(str(p.place)),
                "key": p.place.key,
                "message": self.shortened(p.message),
                "hint": self.shortened(p.hint),
            }
            for p in sorted(dict.fromkeys(problems), key=lambda p: _WORST_FIRST.index(p.severity))
        ]


def _installed() -> list[Path]:
    """The folders of printkit's own art, and of each game that is a package."""
    specs = (find_spec(point.module) for point in entry_points(group="printkit.games"))
    games = [Path(spec.origin).parent for spec in specs if spec and spec.origin and spec.parent]
    return [*(resource(name, "") for name in ("art", "fonts", "layouts")), *games]
