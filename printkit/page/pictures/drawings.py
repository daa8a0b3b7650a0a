"""Placing vector art."""

from collections.abc import Mapping
from functools import cache
from typing import Literal
from xml.etree.ElementTree import fromstring

from printkit.page.colours import CURRENT, WHITE, roles, tint
from printkit.page.frames.frame import Frame, Group, Item, LowInk, Shape
from printkit.page.frames.paths import Pen, Point
from printkit.page.geometry import Box, Matrix, turn
from printkit.page.pictures.svg.plain import plain_frame, read_svg
from printkit.page.resources import resource

Fit = Literal["contain", "cover", "stretch"]
CENTRE = (0.5, 0.5)

# In a line drawing's own units: the largest shape and the widest stroke that keep their colour.
_ACCENT_AREA, _WIDEST_LINE = 100.0, 1.85


@cache
def art(name: str) -> Frame:
    """A drawing under art/, such as `bakarina/rose`."""
    return read_svg(resource("art", f"{name}.svg").read_bytes())


@cache
def art_sheet(name: str) -> Mapping[str, Frame]:
    """The drawings in one file under art/. Each is a top-level group, with its name as its
    `class` and a `transform` that only places it on the sheet.
    """
    root = fromstring(resource("art", f"{name}.svg").read_bytes())
    names = [element.attrib["class"] for element in root if "class" in element.attrib]
    drawings = [item.frame for item in plain_frame(root).items if isinstance(item, Group)]
    return dict(zip(names, drawings, strict=True))


@cache
def line_drawing(drawing: Frame, outline: str, wash: float = 0) -> Frame:
    """Art that is outlined in the colour `outline`, as those lines on white.

    See-through shading is left out. Only small shapes and thin lines keep their colour.
    Other fills keep the share `wash` of theirs.
    """
    items: list[Item] = []
    for item in drawing.items:
        if isinstance(item, Group):
            items.append(item._replace(frame=line_drawing(item.frame, outline, wash)))
        elif isinstance(item, Shape) and min(item.fill_opacity, item.stroke_opacity) == 1:
            items.append(_in_line(item, outline, wash))
    return Frame(drawing.width, drawing.height, tuple(items))


def _in_line(shape: Shape, outline: str, wash: float) -> Shape:
    def washed(colour: str) -> str:
        return tint(colour, wash) if wash else WHITE

    if shape.stroke and shape.stroke != outline and shape.width > _WIDEST_LINE:
        return shape._replace(stroke=washed(shape.stroke))  # the inside of a limb or a rod
    box = shape.path.bounds
    is_ink = shape.fill == outline and not shape.stroke
    if not shape.fill or is_ink or box.width * box.height <= _ACCENT_AREA:
        return shape
    return shape._replace(fill=washed(shape.fill))


def fitted(width: float, height: float, box: Box, fit: Fit, anchor: Point = CENTRE) -> Box:
    """Where something of that size lands on `box`. `anchor` is in shares, as for `Box.within`."""
    if fit == "stretch":
        return box
    scale = (min if fit == "contain" else max)(box.width / width, box.height / height)
    return box.within(width * scale, height * scale, *anchor)


def place_art(
    drawing: Frame,
    box: Box,
    colour: str | None = None,
    *,
    colours: Mapping[str, str] | None = None,
    fit: Fit = "contain",
    flip_x: bool = False,
    flip_y: bool = False,
    rotate: float = 0,
    low_ink: LowInk = "auto",
) -> Group:
    """`drawing` scaled into `box`. `colour` is its currentColor; `colours` overrides roles."""
    at = fitted(drawing.width, drawing.height, box, fit)
    sx, sy = at.width / drawing.width, at.height / drawing.height
    x, y = at.right if flip_x else at.x, at.bottom if flip_y else at.y
    matrix = Matrix(-sx if flip_x else sx, 0, 0, -sy if flip_y else sy, x, y)
    if rotate:
        matrix = matrix.then(turn(rotate, box.centre))
    own = roles(colours) + (((CURRENT, colour),) if colour else ())
    clip = Pen().rect(box).path() if fit == "cover" else None
    return Group(drawing, matrix, clip, own, True, low_ink)
