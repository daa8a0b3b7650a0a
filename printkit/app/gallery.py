"""The gallery's state, and each side's image. An image is named by its fingerprint, so it is
drawn only when a browser first asks for it, and never again while it looks the same.
"""

import json
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from hashlib import blake2b
from threading import Condition, Lock
from typing import Any

from printkit.app.subjects import Snapshot, Subject
from printkit.export.images import render_pngs
from printkit.page import BLEED, Matrix, Piece, shift
from printkit.page.frames.fingerprint import Fingerprints
from printkit.page.frames.frame import Frame, Group
from printkit.press.low_ink import low_ink
from printkit.press.preflight import preflight
from printkit.press.vendors import PIXEL
from printkit.problems import Place, Problem

# The longest side of an image, in pixels.
SIZES = {"small": 600, "large": 2000}
_IMAGES_KEPT = 600
_WORST_FIRST = ("error", "warning", "note")


class Gallery:
    def __init__(self, subject: Subject) -> None:
        self.subject = subject
        # Neither pdfium nor the engine's caches are thread-safe.
        self._engine, self._updated = Lock(), Condition()
        self._sides: dict[str, Piece] = {}
        self._image = lru_cache(_IMAGES_KEPT)(lambda side, size: _png(self._sides[side], size))
        self._parts: list[dict[str, Any]] = []
        self._version, self._state = "", b"{}"

    def refresh(self) -> Snapshot:
        """Lays everything out again. If nothing can be, the last good pieces stay."""
        with self._engine:
            snapshot = self.subject.lay_out()
            general = self._take(snapshot) if snapshot.parts else list(snapshot.problems)
        state = {
            "title": self.subject.name,
            "stale": not snapshot.parts,
            "problems": _as_data(general),
            "parts": self._parts,
        }
        version = blake2b(json.dumps(state).encode(), digest_size=8).hexdigest()
        with self._updated:
            self._version, self._state = version, json.dumps({**state, "version": version}).encode()
            self._updated.notify_all()
        return snapshot

    def state(self, known: str = "", timeout: float = 0) -> bytes:
        """As JSON, once its version is not the `known` one or `timeout` seconds have passed."""
        with self._updated:
            self._updated.wait_for(lambda: self._version not in ("", known), timeout)
            return self._state

    def image(self, fingerprint: str, size: str) -> bytes | None:
        with self._engine:
            if fingerprint not in self._sides or size not in SIZES:
                return None
            return self._image(fingerprint, SIZES[size])

    def close(self) -> None:
        """Finishes the current image and draws no more, since pdfium must be idle at exit."""
        with self._engine:
            self._sides = {}

    def _take(self, snapshot: Snapshot) -> list[Problem]:
        """Returns the problems that belong to no piece."""
        pieces = [piece for part in snapshot.parts.values() for piece in part]
        by_row = defaultdict(list)
        for problem in snapshot.problems:
            by_row[_row(problem.place)].append(problem)
        rows = {_row(piece.place) for piece in pieces} - {None}
        found, prints = preflight(pieces), Fingerprints()
        saved = low_ink(pieces) if self.subject.settings.low_ink else pieces
        self._sides, tiles = {}, {}
        for piece, shown in zip(pieces, saved, strict=True):
            own = by_row[row] if (row := _row(piece.place)) else []
            tiles[piece] = self._tile(shown, [*own, *found.get(piece, [])], prints)
        self._parts = [
            {"name": name, "pieces": [tiles[piece] for piece in part]}
            for name, part in snapshot.parts.items()
        ]
        return [problem for problem in snapshot.problems if _row(problem.place) not in rows]

    def _tile(self, piece: Piece, problems: list[Problem], prints: Fingerprints) -> dict[str, Any]:
        sides = [replace(piece, face=side, back=None) for side in piece.sides]
        fingerprints = [prints.of(side) for side in sides]
        self._sides.update(zip(fingerprints, sides, strict=True))
        stock, row = piece.stock, _row(piece.place)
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
            "size": {"w": stock.width, "h": stock.height, "safe": stock.safe, "bleed": BLEED},
            "sides": fingerprints,
            "problems": _as_data(problems),
        }


def _row(place: Place) -> Place | None:
    return place._replace(key="") if place.row or place.line else None


def _as_data(problems: Iterable[Problem]) -> list[dict[str, str]]:
    return [
        {"severity": p.severity, "place": str(p.place), "message": p.message, "hint": p.hint}
        for p in sorted(dict.fromkeys(problems), key=lambda p: _WORST_FIRST.index(p.severity))
    ]


def _png(piece: Piece, longest: int) -> bytes:
    """The face with its bleed."""
    whole = piece.stock.box.inset(-BLEED)
    scale = longest * PIXEL / max(whole.width, whole.height)
    matrix = shift(BLEED, BLEED).then(Matrix(scale, 0, 0, scale))
    face = Group(piece.face, matrix, colours=piece.theme.roles)
    (png,) = render_pngs([Frame(whole.width * scale, whole.height * scale, (face,))])
    return png
