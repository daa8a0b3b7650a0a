"""Finding pieces that print alike, whatever rows they came from."""

from collections.abc import Iterable
from dataclasses import replace

from printkit.page.frames.fingerprint import Fingerprints
from printkit.page.frames.pieces import Piece


class Designs(Fingerprints):
    def of_back(self, piece: Piece) -> str | None:
        palette = self._palette.within(piece.theme.roles)
        return self._frame(piece.back, palette) if piece.back else None

    def merged(self, pieces: Iterable[Piece]) -> list[Piece]:
        """The first of each design, with the copies of them all."""
        designs: dict[str, Piece] = {}
        for piece in pieces:
            first = designs.get(look := self.of(piece))
            designs[look] = replace(first, copies=first.copies + piece.copies) if first else piece
        return list(designs.values())
