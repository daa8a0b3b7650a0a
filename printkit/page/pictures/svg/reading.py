"""A user's SVG file as a frame: plain shapes if they can show it exactly, else artwork."""

from dataclasses import replace
from pathlib import Path
from xml.etree.ElementTree import Element

from printkit.page.frames.frame import Flaw, Frame, Group, Item, Picture
from printkit.page.frames.paths import Pen
from printkit.page.pictures.bitmaps import SAVE_AGAIN
from printkit.page.pictures.svg.cost import checked_cost
from printkit.page.pictures.svg.exact import exact_frame
from printkit.page.pictures.svg.parsing import Warn, parse
from printkit.problems import NOWHERE, Place, quote, refusal

# resvg reads longer paths far faster.
_PLAIN_PATH_BYTES = 3_000_000


def read_drawing(path: Path) -> Frame:
    """Warnings go in the frame as flaws. The caller puts the file's name before an error."""
    warnings: dict[str, str] = {}
    try:
        root = parse(path.read_bytes(), warnings.__setitem__)
        frame = _plain(root) or _beyond_plain(root, path, warnings.__setitem__)
    except RecursionError:
        raise refusal(NOWHERE, "has groups nested too deeply to draw.", SAVE_AGAIN) from None
    items: list[Item] = [Group(frame, clip=Pen().rect(frame.box).path())]
    items += (Flaw(frame.box, *told, Place(str(path)), "warning") for told in warnings.items())
    return Frame(frame.width, frame.height, tuple(items))


def _plain(root: Element) -> Frame | None:
    return exact_frame(root) if checked_cost(root).path_bytes <= _PLAIN_PATH_BYTES else None


def _beyond_plain(root: Element, path: Path, warn: Warn) -> Frame:
    # The CSS libraries are slow to import, and most icons do not need them.
    from printkit.page.pictures.svg.cleaning import Cleaner

    cleaner = Cleaner(warn)
    cleaner.clean(root)
    # Much of what editors save is plain once its styles are resolved, and then low ink works on it.
    if frame := _plain(root):
        return frame
    layers = 1 + checked_cost(root).layers
    artwork = replace(cleaner.artwork(root, path), layers=layers)
    try:
        artwork.png((4, 4), dict.fromkeys(artwork.colours, "#000000"))
    except ValueError as error:
        raise refusal(NOWHERE, f"cannot be drawn: {quote(error, 100)}.", SAVE_AGAIN) from error
    frame = Frame(artwork.width, artwork.height)
    return frame.adding([Picture(artwork, frame.box)])
