"""Users' pictures made ready for a PDF, no finer than paper can show, a few at a time."""

import io
import math
import os
from collections import deque
from collections.abc import Generator, Iterable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from tempfile import TemporaryFile
from threading import Lock
from typing import NamedTuple

from PIL import Image
from zlib_ng import zlib_ng

from printkit.limits import MEGABYTE
from printkit.page.colours import Palette, to_hex
from printkit.page.frames.frame import Frame, Picture
from printkit.page.geometry import inch
from printkit.page.pictures.bitmaps import (
    SAVE_AGAIN,
    Bitmap,
    as_shown,
    is_photo,
    opened,
    with_border,
)
from printkit.page.pictures.svg.artwork import Artwork
from printkit.problems import Place, PrintkitError, refusal

_DPI = 300
# A picture only this much finer than needed is not worth resampling.
_TOLERANCE = 1.3
# Drawings have hard edges, so they get twice the resolution unless they are very large.
_DRAWING_DPI, _DRAWING_PIXELS = 600, 12_000_000
# The most memory that one drawing may take, and that pictures being prepared together may.
_DRAWING_BYTES, _BYTES_AT_ONCE = 300 * MEGABYTE, 200 * MEGABYTE
# Each thread reserves 72 MB of address space.
_MOST_THREADS = 3
_KEPT_BYTES = 50 * MEGABYTE

Size = tuple[int, int]


class Variant(NamedTuple):
    """A picture, with `#rrggbb` for each colour that it leaves to its piece, and for its ink."""

    source: Bitmap | Artwork
    colours: tuple[str, ...]
    ink: str | None
    strength: float


class Encoded(NamedTuple):
    """`colours` is a JPEG, or deflated RGB. `alpha` is deflated too, or empty if all is opaque."""

    size: Size
    colours: bytes
    is_jpeg: bool = False
    alpha: bytes = b""


# For the run's other files and for the preview, as a photo takes 30 ms or more.
_kept: dict[tuple[Variant, Size], Encoded] = {}
_keeping = Lock()


def variant_of(picture: Picture, palette: Palette) -> Variant:
    colours = tuple(to_hex(palette[colour]) for colour in picture.source.colours)
    ink = picture.ink and to_hex(palette[picture.ink])
    return Variant(picture.source, colours, ink, picture.strength)


def prepared(
    variants: Sequence[Variant], frames: Iterable[Frame]
) -> Generator[Encoded, None, None]:
    """In order, each at the size that its largest place in `frames` needs."""
    widest: dict[Bitmap | Artwork, float] = {}
    for frame in frames:
        for item, matrix in frame.walk(Picture):
            if isinstance(item, Picture):
                widest[item.source] = max(item.box.width * matrix.scale, widest.get(item.source, 0))
    threads = min(os.cpu_count() or 1, _MOST_THREADS)
    pool = ThreadPoolExecutor(threads)
    waiting: deque[tuple[Future[Encoded], float]] = deque()
    try:
        for variant in variants:
            size = _size(variant.source, widest[variant.source])
            needs = _memory(variant.source, size)
            while waiting and (
                len(waiting) > 6 * threads or needs + sum(n for _, n in waiting) > _BYTES_AT_ONCE
            ):
                yield waiting.popleft()[0].result()
            if needs > _BYTES_AT_ONCE:
                yield _encoded(variant, size)
            else:
                waiting.append((pool.submit(_encoded, variant, size), needs))
        while waiting:
            yield waiting.popleft()[0].result()
    finally:
        pool.shutdown(cancel_futures=True)


def _size(picture: Bitmap | Artwork, points: float) -> Size:
    """In pixels, for a picture that is shown that wide."""
    if isinstance(picture, Bitmap):
        scale = min(1, points / inch * _DPI / picture.width)
    else:
        pixels = min(_DRAWING_PIXELS, _DRAWING_BYTES / 4 / picture.layers)
        most = math.sqrt(pixels / picture.width / picture.height)
        scale = min(most, points / inch * _DRAWING_DPI / picture.width)
    return max(1, math.ceil(picture.width * scale)), max(1, math.ceil(picture.height * scale))


def _memory(picture: Bitmap | Artwork, size: Size) -> float:
    """Roughly, in bytes."""
    shown = 4 * size[0] * size[1]
    return 4 * shown + (picture.memory if isinstance(picture, Bitmap) else shown * picture.layers)


def _encoded(variant: Variant, size: Size) -> Encoded:
    if encoded := _kept.get((variant, size)):
        return encoded
    image, lossy = _decoded(variant, size)
    if variant.ink:
        alpha = image.convert("RGBA").getchannel("A")
        image, lossy = Image.new("RGB", image.size, variant.ink), False
        image.putalpha(alpha)
    if variant.strength < 1:
        thinned = [round(255 - (255 - level) * variant.strength) for level in range(256)]
        image = image.point(thinned * 3 + list(range(256)) * (image.mode == "RGBA"))
    encoded = _packed(image, lossy)
    with _keeping:
        _kept[variant, size] = encoded
        while len(_kept) > 200 or sum(len(e.colours) for e in _kept.values()) > _KEPT_BYTES:
            del _kept[next(iter(_kept))]
    return encoded


def _decoded(variant: Variant, size: Size) -> tuple[Image.Image, bool]:
    """As RGB or RGBA, and whether it was a photo."""
    source, place = variant.source, Place(str(variant.source.path))
    if isinstance(source, Artwork):
        try:
            png = source.png(size, dict(zip(source.colours, variant.colours, strict=True)))
        except ValueError as error:
            raise refusal(place, "this SVG cannot be drawn.", SAVE_AGAIN) from error
        return Image.open(io.BytesIO(png)).convert("RGBA"), False
    border = 2 * round(source.border * size[0] / source.width)
    inner = max(1, size[0] - border), max(1, size[1] - border)
    try:
        with source.path.open("rb") as file, opened(file) as image:
            return with_border(as_shown(image, inner, _TOLERANCE), source), is_photo(image)
    except (OSError, PrintkitError) as error:
        message = "this picture is damaged, or changed while it was being read."
        raise refusal(place, message, SAVE_AGAIN) from error


def _packed(image: Image.Image, lossy: bool) -> Encoded:
    if lossy:
        # Its profile and key colour have been applied already.
        image.info = {}
        # Pillow lets other threads run while it encodes, but only to a real file.
        with TemporaryFile() as file:
            image.save(file, "JPEG", quality=93, subsampling=0)
            file.seek(0)
            return Encoded(image.size, file.read(), is_jpeg=True)
    colours = zlib_ng.compress(image.tobytes("raw", "RGB"))
    if image.mode == "RGB" or (alpha := image.getchannel("A")).getextrema() == (255, 255):
        return Encoded(image.size, colours)
    return Encoded(image.size, colours, alpha=zlib_ng.compress(alpha.tobytes()))
