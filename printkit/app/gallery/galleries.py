"""The galleries that are open, and their images.

An image is drawn only when a browser first asks for it, and never again while it looks the same.
"""

from collections.abc import Hashable
from functools import lru_cache
from threading import Lock

from printkit.app.engine import Engine
from printkit.app.gallery.gallery import Gallery
from printkit.app.gallery.subjects import Subject
from printkit.export.images import render_pngs
from printkit.page import BLEED, Matrix, Piece, shift
from printkit.page.frames.frame import Frame, Group
from printkit.press.vendors import PIXEL

# The longest side of an image, in pixels.
SIZES = {"small": 600, "medium": 1300, "large": 2000, "zoomed": 3600}
_GALLERIES_KEPT, _IMAGES_KEPT = 40, 400


class Galleries:
    def __init__(self, engine: Engine) -> None:
        self._engine, self._listing = engine, Lock()
        self._open: dict[Hashable, Gallery] = {}
        self._image = lru_cache(_IMAGES_KEPT)(self._draw)

    def of(self, key: Hashable, subject: Subject) -> Gallery:
        """The one that was asked for longest ago makes room."""
        with self._listing:
            gallery = self._open.pop(key, None) or Gallery(subject, self._engine)
            self._open = dict([*self._open.items(), (key, gallery)][-_GALLERIES_KEPT:])
            return gallery

    def image(self, fingerprint: str, size: str) -> bytes:
        """Raises `KeyError` if there is no such side or size."""
        with self._engine.working():
            return self._image(fingerprint, SIZES[size])

    def _draw(self, fingerprint: str, longest: int) -> bytes:
        with self._listing:
            holder = next((g for g in self._open.values() if fingerprint in g.sides), None)
        if holder is None:
            raise KeyError(fingerprint)
        return _png(holder.sides[fingerprint], longest)


def _png(piece: Piece, longest: int) -> bytes:
    """The face with its bleed."""
    whole = piece.stock.box.inset(-BLEED)
    scale = longest * PIXEL / max(whole.width, whole.height)
    matrix = shift(BLEED, BLEED).then(Matrix(scale, 0, 0, scale))
    face = Group(piece.face, matrix, colours=piece.theme.roles)
    (png,) = render_pngs([Frame(whole.width * scale, whole.height * scale, (face,))])
    return png
