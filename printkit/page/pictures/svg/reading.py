"""A user's SVG file as a frame: plain shapes if they can show it exactly, else artwork."""

from copy import deepcopy
from dataclasses import replace
from pathlib import Path
from xml.etree.ElementTree import Element

from printkit.page.frames.frame import Flaw, Frame, Group, Item, Picture
from printkit.page.frames.paths import Pen
from printkit.page.pictures.bitmaps import SAVE_AGAIN
from printkit.page.pictures.svg.cost import checked_cost
from printkit.page.pictures.svg.exact import exact_frame
from printkit.page.pictures.svg.parsing import Warn, parse
from printkit.page.pictures.svg.parts import crop, find_part, is_layer, keep_only
from printkit.problems import NOWHERE, Place, quote, refusal

# resvg reads longer paths far faster.
_PLAIN_PATH_BYTES = 3_000_000


def read_drawing(path: Path, part: str = "") -> Frame:
    """Warnings go in the frame as flaws. The caller puts the file's name before an error."""
    warnings: dict[str, str] = {}
    try:
        root = parse(path.read_bytes(), warnings.__setitem__)
        if part:
            _cut_to(part, root, path, warnings.__setitem__)
        frame = _plain(root) or _beyond_plain(root, path, warnings.__setitem__)
    except RecursionError:
        raise refusal(NOWHERE, "has groups nested too deeply to draw.", SAVE_AGAIN) from None
    items: list[Item] = [Group(frame, clip=Pen().rect(frame.box).path())]
    items += (Flaw(frame.box, *told, Place(str(path)), "warning") for told in warnings.items())
    return Frame(frame.width, frame.height, tuple(items))


def _cut_to(name: str, root: Element, path: Path, warn: Warn) -> None:
    """A layer keeps its place on the page, and a symbol its viewBox. Others lose their margins."""
    from printkit.page.pictures.svg.cleaning import Cleaner

    checked_cost(root)
    part, cleaner = find_part(root, name), Cleaner(warn)
    has_page = is_layer(part) or (part.tag == "symbol" and "viewBox" in part.attrib)
    cleaner.clean(root)
    keep_only(root, part)
    if has_page:
        return
    checked_cost(root)
    whole = deepcopy(root)
    if "viewBox" in whole.attrib:
        # The page then has the viewBox's own proportions.
        whole.attrib.pop("width", None)
    drawn = cleaner.artwork(whole, path)
    root.set("viewBox", whole.attrib["viewBox"])
    try:
        crop(root, drawn)
    except ValueError as error:
        raise refusal(NOWHERE, f"cannot be drawn: {quote(error, 100)}.", SAVE_AGAIN) from error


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
