"""Users' pictures as PDF objects that fill the unit square, no finer than paper can show."""

import io
import math
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from isal import isal_zlib

from printkit.export.pdf.objects import PdfFile
from printkit.page.geometry import inch
from printkit.page.pictures.bitmaps import SAVE_AGAIN, Bitmap, as_shown, is_photo, opened
from printkit.page.pictures.svg.artwork import Artwork
from printkit.problems import Place, PrintkitError, refusal

if TYPE_CHECKING:
    from PIL.Image import Image

_DPI = 300
# A picture only this much finer than needed is not worth resampling.
_TOLERANCE = 1.25
# Drawings have hard edges, so they get twice the resolution unless they are very large.
_DRAWING_DPI, _DRAWING_PIXELS = 600, 12_000_000


class _Pixels(NamedTuple):
    """Compressed, so that many can be kept for the run's other files."""

    size: tuple[int, int]
    filter: str
    colours: bytes
    alpha: bytes | None


def embed(file: PdfFile, picture: Bitmap | Artwork, widest: float, colours: tuple[str, ...]) -> str:
    """`widest` is the largest width, in points, at which the file shows it.

    `colours` has `#rrggbb` for each colour that artwork leaves to its piece.
    """
    if isinstance(picture, Bitmap):
        scale = widest / inch * _DPI / picture.width
        size = _scaled(picture, scale if scale * _TOLERANCE < 1 else 1)
        return _image(file, _resampled(picture, size))
    from printkit.export.pdf.vectors import as_form

    if picture.as_vectors and (form := as_form(file, picture, colours)):
        return form
    most = math.sqrt(_DRAWING_PIXELS / picture.width / picture.height)
    size = _scaled(picture, min(most, widest / inch * _DRAWING_DPI / picture.width))
    return _image(file, _rasterised(picture, size, colours))


def _scaled(picture: Bitmap | Artwork, scale: float) -> tuple[int, int]:
    return max(1, math.ceil(picture.width * scale)), max(1, math.ceil(picture.height * scale))


@lru_cache(maxsize=100)
def _resampled(bitmap: Bitmap, size: tuple[int, int]) -> _Pixels:
    try:
        with bitmap.path.open("rb") as file, opened(file) as image:
            return _packed(as_shown(image, size), is_photo(image))
    except (OSError, PrintkitError) as error:
        message = "this picture is damaged, or changed while it was being read."
        raise refusal(Place(str(bitmap.path)), message, SAVE_AGAIN) from error


@lru_cache(maxsize=100)
def _rasterised(artwork: Artwork, size: tuple[int, int], colours: tuple[str, ...]) -> _Pixels:
    try:
        png = artwork.png(size, dict(zip(artwork.colours, colours, strict=True)))
    except ValueError as error:
        raise refusal(Place(str(artwork.path)), "this SVG cannot be drawn.", SAVE_AGAIN) from error
    with opened(io.BytesIO(png)) as image:
        return _packed(image, False)


def _packed(image: "Image", lossy: bool) -> _Pixels:
    if lossy:
        image.save(saved := io.BytesIO(), "JPEG", quality=93, subsampling=0)
        return _Pixels(image.size, "/DCTDecode", saved.getvalue(), None)
    alpha = None
    if image.mode == "RGBA" and image.getchannel("A").getextrema() != (255, 255):
        alpha = isal_zlib.compress(image.getchannel("A").tobytes(), 2)
    colours = isal_zlib.compress(image.convert("RGB").tobytes(), 2)
    return _Pixels(image.size, "/FlateDecode", colours, alpha)


def _image(file: PdfFile, pixels: _Pixels) -> str:
    width, height = pixels.size
    entries = {"Subtype": "/Image", "Width": width, "Height": height, "BitsPerComponent": 8}
    grey = {**entries, "ColorSpace": "/DeviceGray", "Filter": "/FlateDecode"}
    mask = pixels.alpha and file.stream(grey, pixels.alpha)
    entries |= {"SMask": mask, "ColorSpace": "/DeviceRGB", "Filter": pixels.filter}
    return file.stream(entries, pixels.colours)
