"""Users' pictures."""

import io
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from printkit import limits
from printkit.page.blocks import Block
from printkit.page.drawings import Fit, fitted, place_art
from printkit.page.frames import Flaw, Frame, Item, Picture, group
from printkit.page.geometry import Box, inch
from printkit.page.paths import Pen
from printkit.problems import Place, PrintkitError, quote, refusal

if TYPE_CHECKING:
    from PIL.Image import Image

LOWEST_DPI = 150
_FORMATS = ("PNG", "JPEG", "WEBP")
_ORIENTATION = 0x0112
_USE = "save it again as PNG, JPEG, WebP or SVG"


@dataclass(frozen=True, eq=False)
class Bitmap:
    """A picture file's bytes, and its size in pixels once it is turned upright."""

    path: Path
    data: bytes
    width: int
    height: int

    def open(self) -> "Image":
        return _open(self.data)


def load_picture(path: Path, place: Place) -> Frame | Bitmap:
    """The same object each time for an unchanged file, so that a PDF embeds it once."""
    try:
        stat = path.stat()
        return _load(path.resolve(), stat.st_mtime_ns, stat.st_size)
    except OSError as error:
        message = f"{quote(path.name)} cannot be read: {error.strerror}."
        raise refusal(place, message, "check the file's name and permissions") from error
    except PrintkitError as error:
        problem = error.problems[0]
        raise refusal(place, f"{quote(path.name)} {problem.message}", problem.hint) from error


@lru_cache(maxsize=1024)
def _load(path: Path, modified: int, size: int) -> Frame | Bitmap:
    data = path.read_bytes()
    if path.suffix.lower() == ".svg":
        from printkit.page.svg import BeyondPlainSvg, read_svg

        try:
            return read_svg(data)
        except BeyondPlainSvg as error:
            raise refusal(Place(), f"cannot be drawn: {error}.", _USE) from error
    try:
        image = _open(data)
        width, height = image.size
        if width * height <= limits.PICTURE_PIXELS:
            turned = image.getexif().get(_ORIENTATION) in (5, 6, 7, 8)
            # Decoding now, as coarsely as the format allows, finds a cut-off file in time.
            image.draft(None, (1, 1))
            image.load()
            return Bitmap(path, data, *((height, width) if turned else (width, height)))
    except (OSError, ValueError, SyntaxError) as error:
        raise refusal(Place(), "is damaged, or is not a picture.", _USE) from error
    megapixels, most = width * height / 1e6, limits.PICTURE_PIXELS // 1_000_000
    message = f"has {megapixels:.0f} megapixels; the limit is {most} megapixels."
    raise refusal(Place(), message, "scale it down; 300 dpi at its printed size is enough")


def _open(data: bytes) -> "Image":
    from PIL import Image

    # Pillow's own limit would warn about pictures that ours allows, and hide the size of others.
    limit, Image.MAX_IMAGE_PIXELS = Image.MAX_IMAGE_PIXELS, None
    try:
        return Image.open(io.BytesIO(data), formats=_FORMATS)
    finally:
        Image.MAX_IMAGE_PIXELS = limit


class Photo(Block):
    """The picture that a table's cell names, never stretched. `name` starts at `folder`.

    One that is missing or unreadable is an error at `place`, and a coarse one is a warning.
    """

    def __init__(self, folder: Path, name: str, place: Place, fit: Fit = "cover") -> None:
        self.folder, self.name, self.source, self.fit = folder, name, place, fit

    def draw(self, box: Box) -> list[Item]:
        from printkit.inputs.files import find_file

        path = find_file(self.folder, self.name)
        if path is None:
            hint = (
                f"paths start at the table's folder, {self.folder}; a blank cell gives a stand-in"
            )
            return [Flaw(box, f"the picture {quote(self.name)} is missing.", hint, self.source)]
        try:
            return place_picture(load_picture(path, self.source), box, self.fit, self.source)
        except PrintkitError as error:
            return [Flaw(box, p.message, p.hint, p.place) for p in error.problems]


def place_picture(picture: Frame | Bitmap, box: Box, fit: Fit, place: Place) -> list[Item]:
    at = fitted(picture.width, picture.height, box, fit)
    clip = Pen().rect(box if fit == "cover" else at).path()
    if isinstance(picture, Frame):
        return [place_art(picture, at, "#000000")._replace(clip=clip)]
    items: list[Item] = [group([Picture(picture, at)], clip=clip)]
    if (dpi := picture.width / at.width * inch) < LOWEST_DPI:
        message = f"{quote(picture.path.name)} prints at {dpi:.0f} dpi, and will look coarse."
        hint = f"use a picture at least {at.width / inch * 300:.0f} pixels wide"
        items.append(Flaw(box, message, hint, place, "warning"))
    return items
