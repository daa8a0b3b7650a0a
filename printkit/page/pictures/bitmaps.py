"""PNG, JPEG and WebP files: checked cheaply, and decoded only at the size that is needed."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from io import SEEK_END, BytesIO
from pathlib import Path
from threading import Lock
from typing import IO, TYPE_CHECKING, ClassVar, NamedTuple

from zlib_ng.zlib_ng import crc32

from printkit import limits
from printkit.problems import NOWHERE, refusal

if TYPE_CHECKING:
    from PIL.Image import Image

SAVE_AGAIN = "save it again as PNG, JPEG, WebP or SVG"
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF")
_OPENING = Lock()
_ORIENTATION = 0x0112
_STRIP_PIXELS = 2_000_000
# Pillow's Transpose for each EXIF orientation. From 5 up, width and height change places.
_TURNS = {2: 0, 3: 3, 4: 1, 5: 5, 6: 4, 7: 6, 8: 2}


@dataclass(frozen=True, eq=False)
class Bitmap:
    """A picture file, and its size in pixels once it is turned upright.

    Its bytes stay on the disk, since a deck's photos may add up to more than the memory.
    `memory` is roughly how many bytes it takes to decode. The size includes a `border` of that
    many pixels, which repeats the file's outermost ones.
    """

    path: Path
    width: int
    height: int
    checksum: int
    memory: int = 0
    border: int = 0
    colours: ClassVar[tuple[str, ...]] = ()

    def extended(self, border: int) -> "Bitmap":
        width, height = self.width + 2 * border, self.height + 2 * border
        return replace(self, width=width, height=height, border=border)


def read_bitmap(path: Path) -> Bitmap:
    with path.open("rb") as file:
        with opened(file) as image:
            size, memory = upright_size(image), image.width * image.height * _kind(image).bytes
            _check_whole(image, file)
        file.seek(0)
        checksum = 0
        while block := file.read(2**16):
            checksum = crc32(block, checksum)
    return Bitmap(path, *size, checksum, memory)


@contextmanager
def opened(file: IO[bytes]) -> Iterator["Image"]:
    """Reads the header only. A refusal's message is to follow the file's name."""
    from PIL import Image

    try:
        # Pillow's own limit would warn about pictures that ours allows, and hide others' size.
        with _OPENING:
            limit, Image.MAX_IMAGE_PIXELS = Image.MAX_IMAGE_PIXELS, None
            try:
                image = Image.open(file, formats=_FORMATS)
            finally:
                Image.MAX_IMAGE_PIXELS = limit
        if (pixels := image.width * image.height) > (kind := _kind(image)).most_pixels:
            found, most = math.ceil(pixels / 1e6), kind.most_pixels // 1_000_000
            message = f"has {found:,} megapixels; the limit is {most} megapixels{kind.name}."
            raise refusal(NOWHERE, message, "scale it down; 300 dpi at its printed size is enough")
        # After each block, a thread that decodes has to wait for the interpreter.
        image.decodermaxblock = 2**19
        yield image
    except (OSError, ValueError, SyntaxError, EOFError) as error:
        raise refusal(NOWHERE, "is damaged, or is not a picture.", SAVE_AGAIN) from error


class _Kind(NamedTuple):
    """`bytes` is what decoding takes for each pixel."""

    name: str
    most_pixels: int
    bytes: int


def _kind(image: "Image") -> _Kind:
    if image.format == "WEBP":
        return _Kind(" for WebP", limits.WEBP_PIXELS, 16)
    if image.info.get("progressive"):
        return _Kind(" for a progressive JPEG", limits.PROGRESSIVE_JPEG_PIXELS, 8)
    return _Kind("", limits.PICTURE_PIXELS, 2 if is_photo(image) else 8)


def _check_whole(image: "Image", file: IO[bytes]) -> None:
    """Finds a cut-off file before anything is written, with as little decoding as will do."""
    if image.format == "PNG":
        try:
            image.verify()
        except (OSError, SyntaxError):
            # Viewers forgive a wrong checksum or a missing end mark if the pixels are all there.
            with opened(file) as again:
                again.load()
    # Opening a WebP has checked its length.
    elif image.format != "WEBP" and not (is_photo(image) and _has_end_mark(file)):
        image.draft(None, (1, 1))
        image.load()


def _has_end_mark(jpeg: IO[bytes]) -> bool:
    jpeg.seek(-2, SEEK_END)
    return jpeg.read() == b"\xff\xd9"


def _orientation(image: "Image") -> int:
    from PIL.Image import Image

    # A PNG's own getexif decodes every pixel first.
    found = Image.getexif(image).get(_ORIENTATION)
    return found if isinstance(found, int) and found in _TURNS else 1


def upright_size(image: "Image") -> tuple[int, int]:
    return (image.height, image.width) if _orientation(image) >= 5 else image.size


def is_photo(image: "Image") -> bool:
    """Phones write MPO: a JPEG with a depth or brightness map after it."""
    return image.format in ("JPEG", "MPO")


def as_shown(image: "Image", size: tuple[int, int], tolerance: float = 1) -> "Image":
    """Upright, in sRGB, as RGB or RGBA, and at that size or up to `tolerance` times it.

    It is shrunk first, to spare memory.
    """
    from PIL.Image import Resampling, Transpose

    orientation, profile = _orientation(image), image.info.get("icc_profile")
    stored = (size[1], size[0]) if orientation >= 5 else size
    image.draft(None, stored)
    image.load()
    image = _reduced(image, stored)
    if not all(s <= own <= s * tolerance for s, own in zip(stored, image.size, strict=True)):
        image = image.resize(stored, Resampling.LANCZOS, reducing_gap=2)
    if orientation in _TURNS:
        image = image.transpose(Transpose(_TURNS[orientation]))
    return _in_srgb(image, profile)


def with_border(image: "Image", bitmap: Bitmap) -> "Image":
    """The file's picture, at any scale, inside the border that `bitmap` has."""
    from PIL.Image import Resampling

    if not bitmap.border:
        return image
    edge = round(bitmap.border * image.width / (bitmap.width - 2 * bitmap.border))
    image = _with_corners_filled(image)
    image = image.crop((-edge, -edge, image.width + edge, image.height + edge))
    width, height = image.size
    for x, to in ((edge, 0), (width - edge - 1, width - edge)) if edge else ():
        strip = image.crop((x, 0, x + 1, height))
        image.paste(strip.resize((edge, height), Resampling.NEAREST), (to, 0))
    for y, to in ((edge, 0), (height - edge - 1, height - edge)) if edge else ():
        strip = image.crop((0, y, width, y + 1))
        image.paste(strip.resize((width, edge), Resampling.NEAREST), (0, to))
    return image


def _with_corners_filled(image: "Image") -> "Image":
    """A card with round corners, a disc or a hex is clear outside its cut, where bleed is needed.

    The colours at its edge spread over that. Any other clear part is meant, and stays.
    """
    from PIL import Image

    if image.mode != "RGBA" or image.getchannel("A").getextrema()[0] == 255:
        return image
    small = image.reduce(max(1, min(image.size) // 150))
    solid = small.getchannel("A").point(lambda level: 255 * (level > 250))
    # The diamond between the middles of the sides is inside all of those shapes.
    middle = solid.resize((100, 100), Image.Resampling.NEAREST).rotate(45).crop((20, 20, 80, 80))
    if middle.getextrema()[0] == 0:
        return image
    small.putalpha(solid)
    for step in (2**power for power in range(7)):
        for way in ((step, 0), (-step, 0), (0, step), (0, -step)):
            small = Image.alpha_composite(small.rotate(0, translate=way), small)
    return Image.alpha_composite(small.resize(image.size, Image.Resampling.BILINEAR), image)


def _reduced(image: "Image", size: tuple[int, int]) -> "Image":
    """With plain channels. A large one is shrunk strip by strip, since each step makes a copy."""
    from PIL.Image import new

    width, height = image.size
    factor = min(width // size[0], height // size[1])
    if width * height <= _STRIP_PIXELS * 4 or factor < 2:
        return _with_plain_channels(image)
    factor = max(2, factor // 2)
    rows = max(1, _STRIP_PIXELS // width // factor) * factor
    mode = _with_plain_channels(image.crop((0, 0, 1, 1))).mode
    small = new(mode, (math.ceil(width / factor), math.ceil(height / factor)))
    for top in range(0, height, rows):
        strip = _with_plain_channels(image.crop((0, top, width, min(top + rows, height))))
        small.paste(strip.reduce(factor), (0, top // factor))
    # The whole picture's memory is needed for the next step.
    image.close()
    return small


def _with_plain_channels(image: "Image") -> "Image":
    """Eight bits a channel and no palette or key colour, which cannot be resampled."""
    if image.mode.startswith("I"):
        key = image.info.get("transparency")
        image = image.point(lambda level: level * (1 / 257) + 0.5).convert("L")
        image.info = {} if key is None else {"transparency": round(key / 257)}
    if image.has_transparency_data and image.mode not in ("RGBA", "LA"):
        return image.convert("RGBA")
    return image.convert("RGB") if image.mode in ("P", "1") else image


def _in_srgb(image: "Image", profile: bytes | None) -> "Image":
    mode = "RGBA" if image.has_transparency_data else "RGB"
    if profile:
        from PIL import ImageCms

        try:
            srgb = ImageCms.createProfile("sRGB")
            own = ImageCms.ImageCmsProfile(BytesIO(profile))
            return ImageCms.profileToProfile(image, own, srgb, outputMode=mode) or image
        except (ImageCms.PyCMSError, OSError):
            pass  # Viewers pass over a broken profile too.
    return image if image.mode == mode else image.convert(mode)
