"""Plain SVG to frames: solid shapes, groups, transforms, `use` and clip paths.

Anything else raises `BeyondPlainSvg`. Users' files are checked by `exact` first.
"""

import math
import re
from functools import reduce
from typing import Any, cast
from xml.etree.ElementTree import Element, fromstring

from printkit.page.colours import CURRENT
from printkit.page.frames.frame import Frame, Group, Item, Shape, group
from printkit.page.frames.paths import NUMBER, Path, Pen, svg_path
from printkit.page.geometry import IDENTITY, Box, Matrix, mm, shift, turn

_PAINT = {
    "fill": "#000000",
    "stroke": "none",
    "stroke-width": "1",
    "stroke-linecap": "butt",
    "stroke-linejoin": "miter",
    "stroke-dasharray": "none",
    "fill-rule": "nonzero",
    "fill-opacity": "1",
    "stroke-opacity": "1",
}
_GEOMETRY = {"d", "x", "y", "width", "height", "rx", "ry", "cx", "cy", "r", "points"}
_GEOMETRY |= {"x1", "y1", "x2", "y2", "viewBox", "href", "transform", "clip-path", "opacity"}
_KNOWN = {*_PAINT, *_GEOMETRY, "id", "class", "version", "role", "aria-label"}
_UNDRAWN = {"defs", "title", "desc", "metadata", "clipPath"}
_NAMED = {"none": None, "currentColor": CURRENT, "white": "#ffffff", "black": "#000000"}
_PIXELS = {"mm": mm / 0.75, "cm": 10 * mm / 0.75, "in": 96.0, "pt": 1 / 0.75, "px": 1.0}
_MOST_ELEMENTS = 100_000


class BeyondPlainSvg(ValueError):
    """The file uses a feature that this reader does not draw."""


def read_svg(data: bytes) -> Frame:
    return plain_frame(fromstring(data))


def plain_frame(root: Element) -> Frame:
    """The drawing in its viewBox's units, with the viewBox's corner at the origin."""
    try:
        return _Reader(root).frame()
    except (LookupError, ValueError, TypeError, RecursionError) as error:
        raise BeyondPlainSvg(str(error)) from error


def _tag(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _numbers(text: str) -> list[float]:
    if NUMBER.sub("", text).strip(" ,\t\r\n"):
        raise ValueError(f"the numbers {text}")
    return [float(number) for number in NUMBER.findall(text)]


def pixels(length: str) -> float:
    unit = _PIXELS.get(length[-2:])
    return float(length[:-2]) * unit if unit else float(length)


def _colour(text: str) -> str | None:
    if re.fullmatch(r"#([0-9a-fA-F]{3}){1,2}", text):
        return text
    if role := re.fullmatch(r"var\(--([\w-]+),\s*(#(?:[0-9a-fA-F]{3}){1,2})\s*\)", text):
        return f"{role[1]}|{role[2]}"
    return _NAMED[text]


def _transform(text: str) -> Matrix:
    steps = [_step(name, _numbers(n)) for name, n in re.findall(r"(\w+)\s*\(([^)]*)\)", text)]
    return reduce(Matrix.then, reversed(steps), IDENTITY)


def _step(name: str, n: list[float]) -> Matrix:
    match name:
        case "translate":
            return shift(n[0], n[1] if len(n) > 1 else 0)
        case "scale":
            return Matrix(a=n[0], d=n[-1])
        case "rotate":
            return turn(n[0], (n[1], n[2]) if len(n) > 1 else (0, 0))
        case "skewX":
            return Matrix(c=math.tan(math.radians(n[0])))
        case "skewY":
            return Matrix(b=math.tan(math.radians(n[0])))
        case "matrix":
            return Matrix(*n)
    raise ValueError(f"the transform {name}")


def _outline(element: Element) -> Path:
    def lengths(*names: str) -> list[float]:
        return [pixels(element.get(name, "0")) for name in names]

    match tag := _tag(element):
        case "path":
            return svg_path(element.get("d", ""))
        case "rect":
            rx, ry = element.get("rx"), element.get("ry")
            radii = pixels(rx or ry or "0"), pixels(ry or rx or "0")
            return Pen().rect(Box(*lengths("x", "y", "width", "height")), *radii).path()
        case "circle" | "ellipse":
            x, y, a, b = lengths("cx", "cy", *(("r", "r") if tag == "circle" else ("rx", "ry")))
            return Pen().ellipse(Box(x - a, y - b, 2 * a, 2 * b)).path()
        case "line":
            return Pen().move(*lengths("x1", "y1")).line(*lengths("x2", "y2")).path()
        case "polygon" | "polyline":
            return svg_path(f"M{element.get('points', '')}{'Z' if tag == 'polygon' else ''}")
    raise ValueError(f"the element {tag}")


def _shape(path: Path, paint: dict[str, str], opacity: float) -> Shape:
    fill, stroke = _colour(paint["fill"]), _colour(paint["stroke"])
    cap, join, dashes = (paint[f"stroke-{name}"] for name in ("linecap", "linejoin", "dasharray"))
    if cap not in ("butt", "round", "square") or join not in ("miter", "round", "bevel"):
        raise ValueError(f"the line ends {cap} and {join}")
    if opacity < 1 and fill and stroke:
        raise ValueError("opacity on a filled and stroked shape")
    width = pixels(paint["stroke-width"])
    return Shape(
        path,
        fill,
        stroke if width > 0 else None,
        width,
        () if dashes == "none" else tuple(_numbers(dashes)),
        cast(Any, cap),
        cast(Any, join),
        paint["fill-rule"] == "evenodd",
        float(paint["fill-opacity"]) * opacity,
        float(paint["stroke-opacity"]) * opacity,
    )


class _Reader:
    def __init__(self, root: Element) -> None:
        self.root, self.drawn = root, 0
        self.by_id = {element.get("id"): element for element in root.iter()}
        if _tag(root) != "svg" or any(_tag(element) == "style" for element in root.iter()):
            raise ValueError("a style sheet, or no svg element")

    def frame(self) -> Frame:
        if view := self.root.get("viewBox"):
            x, y, width, height = _numbers(view)
        else:
            x = y = 0
            width, height = (pixels(self.root.attrib[side]) for side in ("width", "height"))
        if not (0 < width < math.inf and 0 < height < math.inf):
            raise ValueError("an empty viewBox")
        items = self.items(self.root, _PAINT)
        return Frame(width, height, (group(items, shift(-x, -y)),) if x or y else tuple(items))

    def items(self, element: Element, inherited: dict[str, str]) -> list[Item]:
        tag, self.drawn = _tag(element), self.drawn + 1
        if tag in _UNDRAWN:
            return []
        own = {name.rpartition("}")[2]: value.strip() for name, value in element.attrib.items()}
        if unknown := own.keys() - _KNOWN:
            raise ValueError(f"the attribute {min(unknown)}")
        if self.drawn > _MOST_ELEMENTS:
            raise ValueError("too many elements")
        paint, opacity = inherited | own, float(own.get("opacity", 1))
        matrix = _transform(own["transform"]) if "transform" in own else IDENTITY
        if tag in ("g", "use") or element is self.root:
            if opacity < 1:
                raise ValueError("opacity on a group")
            children = [self.by_id[own["href"][1:]]] if tag == "use" else list(element)
            items = [item for child in children for item in self.items(child, paint)]
            if tag == "use" and ("x" in own or "y" in own):
                matrix = shift(pixels(own.get("x", "0")), pixels(own.get("y", "0"))).then(matrix)
        else:
            items = [_shape(_outline(element), paint, opacity)]
        if "clip-path" in own:
            items = [self.clipped(items, own["clip-path"])]
        return items if matrix == IDENTITY else [group(items, matrix)]

    def clipped(self, items: list[Item], reference: str) -> Group:
        clip = self.by_id[reference.removeprefix("url(#").removesuffix(")")]
        shapes = [self.by_id[e.attrib["href"][1:]] if _tag(e) == "use" else e for e in clip]
        if any(e.attrib.keys() - (_KNOWN - {"transform"}) for e in (clip, *clip, *shapes)):
            raise ValueError("a transformed clip path")
        paths = [_outline(shape) for shape in shapes]
        return group(items, clip=Path(" ".join(p.operators for p in paths), paths[0].bounds))
