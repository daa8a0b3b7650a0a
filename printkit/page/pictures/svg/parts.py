"""One element of an SVG, as `file.svg#id` names it."""

import re
from io import BytesIO
from itertools import pairwise
from xml.etree.ElementTree import Element

from printkit.page.pictures.svg.artwork import Artwork
from printkit.problems import NOWHERE, quote, refusal, suggest

_PART = re.compile(r"(.+\.svg)#(.+)", re.IGNORECASE)
_GROUP_MODE = "{http://www.inkscape.org/namespaces/inkscape}groupmode"


def file_and_part(name: str) -> tuple[str, str]:
    """`icons.svg#fire` is `icons.svg` and `fire`. Any other name has no part."""
    match = _PART.fullmatch(name.strip())
    return (match[1], match[2]) if match else (name, "")


def find_part(root: Element, name: str) -> Element:
    ids = {element.attrib["id"]: element for element in root.iter() if "id" in element.attrib}
    alike = (element for own, element in ids.items() if own.casefold() == name.casefold())
    if (part := ids.get(name, next(alike, None))) is None:
        hint = suggest(name, ids) if ids else "give the object an id in your drawing program"
        raise refusal(NOWHERE, f"has nothing with the id {quote(name)}.", hint)
    return part


def is_layer(part: Element) -> bool:
    """Whether it is one of Inkscape's layers, which are drawn to line up with each other."""
    return part.get(_GROUP_MODE) == "layer"


def keep_only(root: Element, part: Element) -> None:
    """All else moves into `defs`, where the part can still refer to it. Styles must be resolved."""
    parents = {child: parent for parent in root.iter() for child in parent}
    line = [part]
    while line[-1] in parents:
        line.append(parents[line[-1]])
    for element in line:
        for hiding in ("display", "visibility"):
            element.attrib.pop(hiding, None)
    if part.tag == "symbol" and "viewBox" in part.attrib:
        _resize(root, part.attrib.pop("viewBox"))
    for child, parent in pairwise(line):
        (unused := Element("defs")).extend(other for other in parent if other is not child)
        parent[:] = [unused, child]
        if child.tag in ("defs", "symbol"):
            child.tag = "g"


def crop(root: Element, drawn: Artwork) -> None:
    """Shrinks the page to what is on it. `drawn` is `root` as it stands, with a viewBox."""
    from PIL import Image

    size = max(1, round(drawn.width)), max(1, round(drawn.height))
    png = drawn.png(size, dict.fromkeys(drawn.colours, "#000000"))
    if not (inked := Image.open(BytesIO(png)).convert("RGBA").getbbox()):
        hint = "name a shape or a group that lies on the page"
        raise refusal(NOWHERE, "draws nothing for that id.", hint)
    x, y, width, height = map(float, root.attrib["viewBox"].replace(",", " ").split())
    left, top, right, bottom = inked
    across, down = width / size[0], height / size[1]
    view = x + left * across, y + top * down, (right - left) * across, (bottom - top) * down
    _resize(root, " ".join(f"{number:.4f}" for number in view))


def _resize(root: Element, view: str) -> None:
    root.set("viewBox", view)
    for side in ("width", "height"):
        root.attrib.pop(side, None)
