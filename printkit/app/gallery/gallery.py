"""One subject's state as JSON. Each side in it is named by its fingerprint."""

import json
import time
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from hashlib import blake2b
from threading import Lock
from typing import Any

from printkit.app.engine import Engine
from printkit.app.gallery.subjects import Facts, Snapshot, Subject
from printkit.app.gallery.watching import Watcher
from printkit.page import BLEED, Piece
from printkit.page.frames.fingerprint import Fingerprints
from printkit.press.imposition import impose
from printkit.press.low_ink import low_ink
from printkit.press.marks import guide_lines
from printkit.press.preflight import preflight
from printkit.press.sheets import Printer
from printkit.problems import Place, PrintkitError, Problem

_SETTLE_SECONDS, _SETTLE_TRIES = 0.02, 20


class Gallery:
    def __init__(self, subject: Subject, engine: Engine) -> None:
        self.subject, self.sides = subject, dict[str, Piece]()
        self._engine, self._watcher, self._looking = engine, Watcher(), Lock()
        self._parts: list[dict[str, Any]] = []
        self._facts: Facts = {}
        self._state: dict[str, Any] = {}

    def state(self) -> dict[str, Any]:
        """Laid out again if a file has been saved since the last time."""
        with self._looking:
            if not self._state or self._is_saved():
                self._watcher.about_to_read()
                with self._engine.working():
                    self._refresh(self.subject.lay_out())
            return self._state

    def forget(self) -> None:
        """The next state is laid out again, for a change that no file shows."""
        with self._looking:
            self._state = {}

    def _is_saved(self) -> bool:
        if not self._watcher.changed():
            return False
        # A save may be several writes and a rename.
        for _ in range(_SETTLE_TRIES):
            before = self._watcher.states()
            time.sleep(_SETTLE_SECONDS)
            if self._watcher.states() == before:
                break
        return True

    def _refresh(self, snapshot: Snapshot) -> None:
        """If nothing could be laid out, the last good pieces stay."""
        general = self._take(snapshot) if snapshot.parts else snapshot.run.report.problems
        self._facts = self._facts | snapshot.facts
        state = {
            "title": self.subject.name,
            **self._facts,
            "stale": not snapshot.parts,
            "problems": self._engine.as_data(general),
            "parts": self._parts,
        }
        version = blake2b(json.dumps(state).encode(), digest_size=8).hexdigest()
        self._state = {**state, "version": version}
        self._watcher.watch(snapshot.files, self.subject.homes, failed=not snapshot.parts)

    def _take(self, snapshot: Snapshot) -> list[Problem]:
        """Returns the problems that belong to no piece."""
        run, pieces = snapshot.run, [piece for part in snapshot.parts.values() for piece in part]
        by_row = defaultdict(list)
        for problem in run.report.problems:
            by_row[_row(problem.place)].append(problem)
        rows = {_row(piece.place) for piece in pieces} - {None}
        found, prints = preflight(pieces), Fingerprints()
        saved = low_ink(pieces) if run.settings.low_ink else pieces
        self.sides, tiles = {}, {}
        for piece, shown in zip(pieces, saved, strict=True):
            own = by_row[row] if (row := _row(piece.place)) else []
            tiles[piece] = self._tile(shown, [*own, *found.get(piece, [])], prints)
        self._parts = [
            {"name": name, "pieces": [tiles[piece] for piece in part]}
            for name, part in snapshot.parts.items()
        ]
        general = [problem for problem in run.report.problems if _row(problem.place) not in rows]
        return [*general, *_too_large(pieces, run.printer)]

    def _tile(self, piece: Piece, problems: list[Problem], prints: Fingerprints) -> dict[str, Any]:
        stock, row = piece.stock, _row(piece.place)
        face = piece.face.adding(guide_lines(piece.guides, stock.box)) if piece.guides else None
        faces = [face or piece.face, *piece.sides[1:]]
        sides = [replace(piece, face=side, back=None) for side in faces]
        fingerprints = [prints.of(side) for side in sides]
        self.sides.update(zip(fingerprints, sides, strict=True))
        # The tile's caption names the row, so each problem names only its column.
        problems = [
            replace(p, place=Place(key=p.place.key))
            if piece.place.row and _row(p.place) == row
            else p
            for p in problems
        ]
        return {
            "name": piece.name,
            "copies": piece.copies,
            "row": piece.place.row,
            "kind": stock.kind,
            "shape": stock.shape,
            "size": {"w": stock.width, "h": stock.height, "safe": stock.safe, "bleed": BLEED},
            "sides": fingerprints,
            "problems": self._engine.as_data(problems),
        }


def _row(place: Place) -> Place | None:
    return place._replace(key="") if place.row or place.line else None


def _too_large(pieces: Iterable[Piece], printer: Printer) -> Iterator[Problem]:
    """Puts one piece of each kind on the paper, as printing would."""
    for piece in {(piece.stock, bool(piece.back)): piece for piece in pieces}.values():
        try:
            impose([replace(piece, copies=1)], printer, "")
        except PrintkitError as error:
            yield from error.problems
