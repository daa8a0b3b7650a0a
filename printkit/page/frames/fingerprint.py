"""A digest of how a piece looks, the same in every run and wherever its row has moved to."""

from hashlib import blake2b
from zlib import crc32

from printkit.page.colours import Palette
from printkit.page.fonts import Font
from printkit.page.frames.frame import Field, Frame, Group, Picture, Shape, TextRun
from printkit.page.frames.pieces import Piece


def _digest(parts: list[str]) -> str:
    return blake2b("\n".join(parts).encode("utf-8", "replace"), digest_size=10).hexdigest()


def _pen(shape: Shape) -> str:
    """Printed decks hold digests of this exact text, in which a width of 1 is not one of 1.0.

    A new field of `Shape` may be added only where it differs from its default.
    """
    stroke = f"{shape.width!r}, {shape.dash!r}, {shape.cap!r}, {shape.join!r}"
    return f"({stroke}, {shape.even_odd!r}, {shape.fill_opacity!r}, {shape.stroke_opacity!r})"


class _Checksums(dict[Font, int]):
    def __missing__(self, file: Font) -> int:
        self[file] = crc32(file.data)
        return self[file]


class _Colours(dict[str | None, str]):
    def __init__(self, palette: Palette) -> None:
        self.palette = palette

    def __missing__(self, colour: str | None) -> str:
        self[colour] = "{:.3f} {:.3f} {:.3f}".format(*self.palette[colour]) if colour else ""
        return self[colour]


class Fingerprints:
    """Remembers the frames that a deck's cards share."""

    def __init__(self) -> None:
        self._palette, self._files = Palette(), _Checksums()
        self._frames: dict[tuple[Frame, int], str] = {}
        self._colours: dict[int, _Colours] = {}
        # By identity, which is safe while `_frames` keeps the groups alive.
        self._groups: dict[tuple[int, int], list[str]] = {}

    def of(self, piece: Piece) -> str:
        palette = self._palette.within(piece.theme.roles)
        size = f"{piece.stock.width:.2f} {piece.stock.height:.2f}"
        size += piece.stock.shape.replace("rect", "")
        return _digest([size, *(self._frame(side, palette) for side in piece.sides)])

    def _frame(self, frame: Frame, palette: Palette) -> str:
        key = frame, id(palette)
        if key not in self._frames:
            self._frames[key] = _digest(self._parts(frame, palette))
        return self._frames[key]

    def _group(self, group: Group, palette: Palette) -> list[str]:
        if (key := (id(group), id(palette))) not in self._groups:
            inner = self._frame(group.frame, palette.within(group.colours))
            clip = group.clip.operators if group.clip else ""
            matrix = "{:.4f} {:.4f} {:.4f} {:.4f} {:.2f} {:.2f}".format(*group.matrix)
            faded = [f"{group.opacity:.3f}"] if group.opacity < 1 else []
            self._groups[key] = [f"{inner} {clip} {matrix}", *faded]
        return self._groups[key]

    def _parts(self, frame: Frame, palette: Palette) -> list[str]:
        colours = self._colours.setdefault(id(palette), _Colours(palette))
        parts = []
        for item in frame.items:
            if type(item) is TextRun:
                look = f"{self._files[item.font]} {item.size:.2f} {colours[item.colour]}"
                parts.append(f"{item.x:.2f} {item.y:.2f} {item.width:.2f} {look} {item.text}")
            elif type(item) is Shape:
                paint = f"{colours[item.fill]}/{colours[item.stroke]} {_pen(item)}"
                parts.append(f"{item.path.operators} {paint}")
                if gradient := item.gradient:
                    parts += (colours[colour] for colour in gradient.colours)
                    parts.append(f"{gradient.opacities} {gradient.angle}")
            elif type(item) is Group:
                parts += self._group(item, palette)
            elif type(item) is Picture:
                parts.append(
                    "{} {:.2f} {:.2f} {:.2f} {:.2f}".format(item.source.checksum, *item.box)
                )
                parts += (colours[colour] for colour in item.source.colours)
                parts += [colours[item.ink]] if item.ink else []
            elif type(item) is Field and item.shown:
                parts.append(self._frame(item.shown, palette))
        return parts
