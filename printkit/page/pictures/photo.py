"""Users' pictures."""

from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path

from printkit import limits
from printkit.inputs.files import find_picture
from printkit.page.blocks.base import Block
from printkit.page.frames.frame import Flaw, Frame, Group, Item, Picture, group
from printkit.page.frames.paths import Pen, Point
from printkit.page.geometry import Box, inch
from printkit.page.pictures.bitmaps import Bitmap, read_bitmap
from printkit.page.pictures.drawings import CENTRE, Fit, fitted, place_art
from printkit.page.pictures.occlusion import is_cut_out
from printkit.page.pictures.svg.parts import file_and_part
from printkit.page.pictures.svg.reading import read_drawing
from printkit.problems import NOWHERE, Place, PrintkitError, Problem, quote, refusal

LOWEST_DPI = 150


def load_picture(path: Path, place: Place, part: str = "") -> Frame | Bitmap:
    """The same object each time for an unchanged file, so that a PDF embeds it once."""
    try:
        stat = path.stat()
        found = _load(path, stat.st_size, (stat.st_mtime_ns, stat.st_ctime_ns, stat.st_ino), part)
    except OSError as error:
        message = f"{quote(path.name)} cannot be read: {error.strerror}."
        raise refusal(place, message, "check the file's name and permissions") from error
    if isinstance(found, Problem):
        raise refusal(place, f"{quote(path.name)} {found.message}", found.hint)
    return found


@lru_cache(maxsize=1024)
def _load(path: Path, size: int, version: object, part: str) -> Frame | Bitmap | Problem:
    """A refusal is remembered too, since every card may name the same bad file."""
    with path.open("rb") as file:
        is_svg = file.read(200).lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"<")
    try:
        if size > (limit := limits.SVG_BYTES if is_svg else limits.PICTURE_BYTES):
            found, most = size / limits.MEGABYTE, limit // limits.MEGABYTE
            message = f"is {found:,.1f} MB; the limit is {most} MB."
            raise refusal(NOWHERE, message, "export it as a JPEG, at 300 dpi at its printed size")
        return read_drawing(path, part) if is_svg else read_bitmap(path)
    except PrintkitError as error:
        return error.problems[0]


class Photo(Block):
    """The picture that a table's cell names, never stretched. `name` starts at `folder`.

    One that is missing or unreadable is an error at `place`, and a coarse one is a warning.
    The file is read here, and not when the block is drawn. `name.svg#id` is one element of an SVG.
    `anchor` is the part that a crop keeps: (0, 0) is the top left, and (1, 1) the bottom right.
    """

    def __init__(
        self, folder: Path, name: str, place: Place, fit: Fit = "cover", anchor: Point = CENTRE
    ) -> None:
        (name, part), self.anchor = file_and_part(name), anchor
        self.folder, self.name, self.source, self.fit = folder, name, place, fit
        self.file = folder / name.strip().replace("\\", "/")
        self._picture: Frame | Bitmap | Problem
        try:
            self.file = find_picture(folder, name, place)
            self._picture = load_picture(self.file, place, part)
        except PrintkitError as error:
            self._picture = error.problems[0]

    def typed_at(self, place: Place) -> "Photo":
        """The same picture, named in another place."""
        return self._with(source=place)

    @property
    def is_cut_out(self) -> bool:
        """Whether it is a drawing on a clear ground, which cropping would spoil."""
        return not isinstance(self._picture, Problem) and is_cut_out(self._picture)

    def draw(self, box: Box) -> list[Item]:
        picture, file = self._picture, self.file
        if isinstance(picture, Problem):
            return [Flaw(box, picture.message, picture.hint, self.source, file=file)]
        if box.width <= 0 or box.height <= 0:
            return []
        at = fitted(picture.width, picture.height, box, self.fit, self.anchor)
        clip = Pen().rect(box if self.fit == "cover" else at).path()
        if isinstance(picture, Frame):
            return [place_art(picture, at, "#000000")._replace(clip=clip, file=file)]
        shown = group([Picture(picture, at)], clip=clip)._replace(file=file)
        return [shown, *coarseness(picture, at, self.source)]


def coarseness(picture: Bitmap, at: Box, place: Place) -> list[Item]:
    """A warning, if the picture has too few pixels to fill that box."""
    if (dpi := picture.width / at.width * inch) >= LOWEST_DPI:
        return []
    message = f"{quote(picture.path.name)} prints at {dpi:.0f} dpi, and will look coarse."
    hint = f"use a picture at least {at.width / inch * 300:.0f} pixels wide"
    return [Flaw(at, message, hint, place, "warning")]


def picture_files(frames: Iterable[Frame]) -> list[Path]:
    """The file of each `Photo` in these frames, including any that is missing."""
    items = (item for frame in frames for item, _ in frame.walk(Group, Flaw))
    return [item.file for item in items if isinstance(item, Group | Flaw) and item.file]
