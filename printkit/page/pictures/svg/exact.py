"""Whether the plain reader draws a user's SVG exactly as a browser would.

That reader assumes well-formed input, such as the bundled art. Anything doubtful goes to resvg.
"""

import math
import re
from xml.etree.ElementTree import Element

from printkit.page.frames.frame import Frame, Shape
from printkit.page.pictures.svg.plain import BeyondPlainSvg, pixels, plain_frame

_UNSIGNED = r"(?>(?:\d+\.\d+|\.\d+|\d+)(?:[eE][+-]?\d{1,2})?)"
_N = rf"(?:\s*+[+-]?{_UNSIGNED}\s*+,?+)"
_FLAG = r"(?:\s*+[01]\s*+,?+)"
_UNIT = "(?:px|pt|mm|cm|in)?"
_SEGMENT = (
    rf"[MLT](?:{_N}{{2}})++|[HV]{_N}++|C(?:{_N}{{6}})++|[SQ](?:{_N}{{4}})++"
    rf"|A(?:{_N}{{3}}{_FLAG}{{2}}{_N}{{2}})++|Z"
)
_STEP = (
    rf"(?:translate|scale)\({_N}{{1,2}}\)|rotate\((?:{_N}|{_N}{{3}})\)"
    rf"|skew[XY]\({_N}\)|matrix\({_N}{{6}}\)"
)
_PATTERNS = {
    "d": rf"(?i)(?=M)(?:\s*+(?:{_SEGMENT}))++",
    "points": rf"(?:{_N}{{2}})++",
    "transform": rf"(?:(?:{_STEP})[\s,]*+)*+",
    "x y cx cy x1 y1 x2 y2": rf"[+-]?{_UNSIGNED}{_UNIT}",
    "rx ry stroke-width": _UNSIGNED + _UNIT,
    "width height r": rf"(?=[0.]*[1-9]){_UNSIGNED}{_UNIT}",
    "opacity fill-opacity stroke-opacity": r"[01]|0?\.\d+|1\.0*",
    "fill-rule": "nonzero|evenodd",
    # Dashes depend on where an outline starts, which the reader does not keep.
    "stroke-dasharray": "none",
    "href": "#.+",
    "clip-path": r"url\(#.+\)",
}
_VALUES = {name: re.compile(p) for names, p in _PATTERNS.items() for name in names.split()}
_NEEDS = {"rect": ("width", "height"), "circle": ("r",), "path": ("d",)}
_NEEDS |= {"polygon": ("points",), "polyline": ("points",)}
# Paths are kept to a thousandth of a unit, and scales to five places.
_FEWEST_UNITS, _MOST_UNITS = 10, 10_000


def exact_frame(root: Element) -> Frame | None:
    ids = [element.get("id") for element in root.iter() if "id" in element.attrib]
    clips = {f"url(#{clip.get('id')})" for clip in root.iter("clipPath")}
    if len(ids) != len(set(ids)) or root.attrib.keys() & {"transform", "clip-path"}:
        return None
    try:
        if not all(_is_usual(element, clips) for element in root.iter()):
            return None
        frame = plain_frame(root)
        return frame if _fills_viewport(root, frame) and _is_faithful(frame) else None
    except (BeyondPlainSvg, ValueError, OverflowError):
        return None


def _is_usual(element: Element, clips: set[str]) -> bool:
    own = element.attrib
    if any(name in _VALUES and not _VALUES[name].fullmatch(own[name].strip()) for name in own):
        return False
    if "clip-path" in own and own["clip-path"] not in clips:
        return False
    if element.tag == "clipPath":
        # Several outlines in one PDF clip cancel where they wind in opposite ways.
        parts = list(element.iter())
        return len(parts) == 2 and not any(e.tag == "use" or "clip-path" in e.attrib for e in parts)
    if element.tag == "ellipse" and not all(pixels(own.get(r, "0")) for r in ("rx", "ry")):
        return False
    is_foreign = any(name.startswith("{") for name in (element.tag, *own))
    return not is_foreign and all(name in own for name in _NEEDS.get(element.tag, ()))


def _fills_viewport(root: Element, frame: Frame) -> bool:
    if "width" not in root.attrib or "height" not in root.attrib:
        return True
    shape = pixels(root.attrib["width"]) / pixels(root.attrib["height"])
    return math.isclose(shape, frame.width / frame.height, rel_tol=0.001)


def _is_faithful(frame: Frame) -> bool:
    size = max(frame.width, frame.height)
    for shape, matrix in frame.walk(Shape):
        assert isinstance(shape, Shape)
        stretch = max(map(abs, matrix[:4]))
        if not _FEWEST_UNITS * stretch <= size <= _MOST_UNITS * matrix.scale:
            return False
        # PDF knocks a fill out from under a see-through stroke, and draws a flat fill as a line.
        bounds = shape.path.bounds
        is_odd = shape.stroke_opacity < 1 if shape.stroke else not bounds.width * bounds.height
        if (shape.fill and is_odd) or max(map(abs, bounds)) > 100 * _MOST_UNITS:
            return False
    return _FEWEST_UNITS <= size <= _MOST_UNITS
