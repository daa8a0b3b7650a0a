"""Users' pictures."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache
from pathlib import Path

from printkit import limits
from printkit.page.blocks.base import Block
from printkit.page.frames.frame import Flaw, Frame, Item, Picture, group
from printkit.page.frames.paths import Pen
from printkit.page.geometry import Box, inch
from printkit.page.pictures.bitmaps import Bitmap, read_bitmap
from printkit.page.pictures.drawings import Fit, fitted, place_art
from printkit.problems import NOWHERE, Place, PrintkitError, Problem, quote, refusal

LOWEST_DPI = 150

_named: ContextVar[list[Path] | None] = ContextVar("named", default=None)


@contextmanager
def pictures_named() -> Iterator[list[Path]]:
    """Gathers the file of each `Photo` that is laid out meanwhile, missing or not."""
    token = _named.set(paths := list[Path]())
    try:
        yield paths
    finally:
        _named.reset(token)


def load_picture(path: Path, place: Place) -> Frame | Bitmap:
    """The same object each time for an unchanged file, so that a PDF embeds it once."""
    try:
        stat = path.stat()
        found = _load(path, stat.st_size, (stat.st_mtime_ns, stat.st_ctime_ns, stat.st_ino))
    except OSError as error:
        message = f"{quote(path.name)} cannot be read: {error.strerror}."
        raise refusal(place, message, "check the file's name and permissions") from error
    if isinstance(found, Problem):
        raise refusal(place, f"{quote(path.name)} {found.message}", found.hint)
    return found


@lru_cache(maxsize=1024)
def _load(path: Path, size: int, version: object) -> Frame | Bitmap | Problem:
    """A refusal is remembered too, since every card may name the same bad file."""
    with path.open("rb") as file:
        is_svg = file.read(200).lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"<")
    try:
        if size > (limit := limits.SVG_BYTES if is_svg else limits.PICTURE_BYTES):
            found, most = size / limits.MEGABYTE, limit // limits.MEGABYTE
            message = f"is {found:,.1f} MB; the limit is {most} MB."
            raise refusal(NOWHERE, message, "export it as a JPEG, at 300 dpi at its printed size")
        if not is_svg:
            return read_bitmap(path)
        from printkit.page.pictures.svg.files import read_drawing

        return read_drawing(path)
    except PrintkitError as error:
        return error.problems[0]


class Photo(Block):
    """The picture that a table's cell names, never stretched. `name` starts at `folder`.

    One that is missing or unreadable is an error at `place`, and a coarse one is a warning.
    """

    def __init__(self, folder: Path, name: str, place: Place, fit: Fit = "cover") -> None:
        self.folder, self.name, self.source, self.fit = folder, name, place, fit

    def draw(self, box: Box) -> list[Item]:
        from printkit.inputs.files import find_file

        path = find_file(self.folder, self.name)
        if (named := _named.get()) is not None:
            named.append(path or self.folder / self.name.strip().replace("\\", "/"))
        if path is None:
            hint = "paths start at the table's folder; a blank cell gives a stand-in"
            return [Flaw(box, f"the picture {quote(self.name)} is missing.", hint, self.source)]
        try:
            return place_picture(load_picture(path, self.source), box, self.fit, self.source)
        except PrintkitError as error:
            return [Flaw(box, p.message, p.hint, p.place) for p in error.problems]


def place_picture(picture: Frame | Bitmap, box: Box, fit: Fit, place: Place) -> list[Item]:
    if box.width <= 0 or box.height <= 0:
        return []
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
