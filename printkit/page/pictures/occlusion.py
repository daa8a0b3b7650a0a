"""What lies on top of what: whether a shape or a picture hides a point, and what is under it."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from io import BytesIO
from typing import IO, NamedTuple

from printkit.page.colours import Palette
from printkit.page.frames.frame import Frame, Group, Item, Picture, Shape
from printkit.page.frames.paths import Path, Point
from printkit.page.geometry import IDENTITY, Box, Matrix
from printkit.page.pictures.bitmaps import Bitmap, as_shown, opened
from printkit.page.pictures.svg.artwork import Artwork
from printkit.problems import PrintkitError

_OPAQUE = 0.95
_MASK_SIDE = 64
_CURVE_STEPS = 6
# The box is tried at this many points, across and down.
_ACROSS, _DOWN = 9, 3


class Layer(NamedTuple):
    """An item of a side, with the groups that it is in and its index at each depth."""

    item: Item
    palette: Palette
    matrix: Matrix = IDENTITY
    groups: tuple[Group, ...] = ()
    trail: tuple[int, ...] = ()

    def hides(self, point: Point) -> bool:
        for outer in self.groups:
            if outer.opacity < _OPAQUE:
                return False
            if not outer.matrix.scale or (outer.clip and not _is_inside(point, outer.clip, False)):
                return False
            point = outer.matrix.inverse().point(*point)
        return _hides(self.item, point)


def layers(side: Frame, palette: Palette, is_whole: Callable[[Group], object]) -> list[Layer]:
    """From back to front. A group is opened unless it `is_whole`."""

    def inside(frame: Frame, at: Layer) -> Iterator[Layer]:
        for number, item in enumerate(frame.items):
            trail = (*at.trail, number)
            if isinstance(item, Group) and not is_whole(item):
                own, matrix = at.palette.within(item.colours), item.matrix.then(at.matrix)
                yield from inside(item.frame, Layer(item, own, matrix, (*at.groups, item), trail))
            else:
                yield Layer(item, at.palette, at.matrix, at.groups, trail)

    return list(inside(side, Layer(Group(side), palette)))


def ground(below: Sequence[Layer], point: Point) -> Layer | None:
    """The shape or picture that shows at this point."""
    return next((layer for layer in reversed(below) if layer.hides(point)), None)


@lru_cache(maxsize=1024)
def is_cut_out(picture: Frame | Bitmap) -> bool:
    """Whether its ground is clear. Round corners alone do not make it so."""
    box = Box(0, 0, picture.width, picture.height)
    item = Group(picture) if isinstance(picture, Frame) else Picture(picture, box)
    shares = [(step + 0.5) / 8 for step in range(8)]
    rim = [at for s in shares for at in ((s, 0.02), (s, 0.98), (0.02, s), (0.98, s))]
    return sum(not _hides(item, (x * box.width, y * box.height)) for x, y in rim) > len(rim) / 4


def covers(item: Item, box: Box) -> bool:
    """A frame with a clear middle, or a see-through wash, covers nothing."""
    # Sample just inside the box, so that an item of exactly its size covers it.
    x, y, width, height = box.inset(0.1)
    return all(
        _hides(item, (x + width * i / (_ACROSS - 1), y + height * j / (_DOWN - 1)))
        for i in range(_ACROSS)
        for j in range(_DOWN)
    )


def _hides(item: Item, point: Point) -> bool:
    if isinstance(item, Shape):
        is_solid = item.fill is not None and item.fill_opacity >= _OPAQUE
        return is_solid and _is_inside(point, item.path, item.even_odd)
    if isinstance(item, Picture):
        x, y = (point[0] - item.box.x) / item.box.width, (point[1] - item.box.y) / item.box.height
        if not (0 <= x < 1 and 0 <= y < 1):
            return False
        index = int(y * _MASK_SIDE) * _MASK_SIDE + int(x * _MASK_SIDE)
        return thumbnail(item.source)[4 * index + 3] >= 255 * _OPAQUE
    if isinstance(item, Group) and item.matrix.scale and item.opacity >= _OPAQUE:
        if item.clip and not _is_inside(point, item.clip, False):
            return False
        inner = item.matrix.inverse().point(*point)
        return any(_hides(child, inner) for child in item.frame.items)
    return False


@lru_cache(maxsize=256)
def thumbnail(source: Bitmap | Artwork, even_if_opaque: bool = False) -> bytes:
    """Coarse RGBA pixels. A damaged picture counts as clear here; export reports it."""
    size = _MASK_SIDE, _MASK_SIDE
    try:
        file: IO[bytes]
        if isinstance(source, Bitmap):
            file = source.path.open("rb")
        else:
            file = BytesIO(source.png(size, defaultdict(lambda: "#000000")))
        with file, opened(file) as image:
            if not (image.has_transparency_data or even_if_opaque):
                return b"\xff" * 4 * _MASK_SIDE**2
            return as_shown(image, size).convert("RGBA").tobytes()
    except (PrintkitError, OSError, ValueError):
        return bytes(4 * _MASK_SIDE**2)


def _is_inside(point: Point, path: Path, even_odd: bool) -> bool:
    x, y = point
    if not path.bounds.contains(Box(x, y, 0, 0), 0):
        return False
    winding = 0
    for outline in _outlines(path):
        for (x0, y0), (x1, y1) in zip(outline, [*outline[1:], outline[0]], strict=True):
            if (y0 <= y) != (y1 <= y) and x < x0 + (y - y0) * (x1 - x0) / (y1 - y0):
                winding += 1 if y1 > y0 else -1
    return bool(winding % 2 if even_odd else winding)


@lru_cache(maxsize=256)
def _outlines(path: Path) -> list[list[Point]]:
    """The path as polygons."""
    outlines: list[list[Point]] = []
    n: list[float] = []
    for word in path.operators.split():
        if not word.isalpha():
            n.append(float(word))
            continue
        if word == "m" or not outlines:
            outlines.append([(n[-2], n[-1])] if n else [(0, 0)])
        elif word == "l":
            outlines[-1].append((n[0], n[1]))
        elif word == "c":
            x, y = outlines[-1][-1]
            steps = (step / _CURVE_STEPS for step in range(1, _CURVE_STEPS + 1))
            outlines[-1] += [(_cubic(t, x, *n[::2]), _cubic(t, y, *n[1::2])) for t in steps]
        n = []
    return outlines


def _cubic(t: float, a: float, b: float, c: float, d: float) -> float:
    return (1 - t) ** 3 * a + 3 * t * (1 - t) * ((1 - t) * b + t * c) + t**3 * d
