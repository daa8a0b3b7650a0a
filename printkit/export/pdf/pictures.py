"""Users' pictures made ready for a PDF, no finer than paper can show, on all cores."""

import io
import math
import os
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from functools import lru_cache
from threading import Lock
from typing import NamedTuple

from PIL.Image import Image, frombytes
from reportlab.lib.utils import ImageReader

from printkit.page.colours import Palette, to_hex
from printkit.page.frames.frame import Frame, Picture
from printkit.page.geometry import inch
from printkit.page.pictures.bitmaps import SAVE_AGAIN, Bitmap, as_shown, is_photo, opened
from printkit.page.pictures.svg.artwork import Artwork
from printkit.problems import Place, PrintkitError, refusal

_DPI = 300
# A picture only this much finer than needed is not worth resampling.
_TOLERANCE = 1.3
# Drawings have hard edges, so they get twice the resolution unless they are very large.
_DRAWING_DPI, _DRAWING_PIXELS = 600, 12_000_000
# Larger pictures are decoded one at a time, to spare memory.
_LARGE_PIXELS, _LARGE = 16_000_000, Lock()
_MOST_THREADS = 8
_JPEG = b"\xff\xd8"


class Variant(NamedTuple):
    """A picture, with `#rrggbb` for each colour that it leaves to its piece."""

    source: Bitmap | Artwork
    colours: tuple[str, ...]


class _Jpeg(ImageReader):  # type: ignore[misc]
    """reportlab embeds a JPEG as it is, but first decodes it to name it by its pixels.

    Giving it the file's bytes as those pixels saves a fifth of a photo deck's time.
    """

    def __init__(self, file: bytes) -> None:
        super().__init__(frombytes("L", (len(file), 1), file))
        self.file = file

    def jpeg_fh(self) -> io.BytesIO:
        return io.BytesIO(self.file)


def variant_of(source: Bitmap | Artwork, palette: Palette) -> Variant:
    return Variant(source, tuple(to_hex(palette[colour]) for colour in source.colours))


def prepared(
    variants: Sequence[Variant], frames: Iterable[Frame]
) -> Iterator[tuple[Variant, ImageReader]]:
    """Each at the size that its largest place in `frames` needs. They wait compressed."""
    if not variants:
        return
    widest: dict[Bitmap | Artwork, float] = {}
    for frame in frames:
        for item, matrix in frame.walk(Picture):
            if isinstance(item, Picture):
                widest[item.source] = max(item.box.width * matrix.scale, widest.get(item.source, 0))
    pool = ThreadPoolExecutor(min(os.cpu_count() or 1, _MOST_THREADS))
    try:
        files = pool.map(_encoded, variants, [_size(v.source, widest[v.source]) for v in variants])
        for variant, file in zip(variants, files, strict=True):
            yield variant, _Jpeg(file) if file.startswith(_JPEG) else ImageReader(io.BytesIO(file))
    finally:
        pool.shutdown(cancel_futures=True)


def _size(picture: Bitmap | Artwork, points: float) -> tuple[int, int]:
    """In pixels, for a picture that is shown that wide."""
    if isinstance(picture, Bitmap):
        scale = min(1, points / inch * _DPI / picture.width)
    else:
        most = math.sqrt(_DRAWING_PIXELS / picture.width / picture.height)
        scale = min(most, points / inch * _DRAWING_DPI / picture.width)
    return max(1, math.ceil(picture.width * scale)), max(1, math.ceil(picture.height * scale))


# Kept for the run's other files and for the preview, as a photo takes 30 ms or more.
@lru_cache(maxsize=100)
def _encoded(variant: Variant, size: tuple[int, int]) -> bytes:
    """A JPEG or a PNG."""
    source, place = variant.source, Place(str(variant.source.path))
    if isinstance(source, Artwork):
        try:
            return source.png(size, dict(zip(source.colours, variant.colours, strict=True)))
        except ValueError as error:
            raise refusal(place, "this SVG cannot be drawn.", SAVE_AGAIN) from error
    try:
        turn = _LARGE if source.width * source.height > _LARGE_PIXELS else nullcontext()
        with turn, source.path.open("rb") as file, opened(file) as image:
            return _saved(as_shown(image, size, _TOLERANCE), is_photo(image))
    except (OSError, PrintkitError) as error:
        message = "this picture is damaged, or changed while it was being read."
        raise refusal(place, message, SAVE_AGAIN) from error


def _saved(image: Image, lossy: bool) -> bytes:
    file = io.BytesIO()
    # Its profile and key colour have been applied already.
    image.info = {}
    if lossy:
        image.save(file, "JPEG", quality=93, subsampling=0)
    else:
        opaque = image.mode == "RGBA" and image.getchannel("A").getextrema() == (255, 255)
        (image.convert("RGB") if opaque else image).save(file, "PNG", compress_level=1)
    return file.getvalue()
