"""Placing vector art."""

from collections.abc import Mapping
from functools import cache
from typing import Literal

from printkit.page.colours import CURRENT, roles
from printkit.page.frames.frame import Frame, Group, LowInk
from printkit.page.frames.paths import Pen
from printkit.page.geometry import Box, Matrix, turn
from printkit.page.pictures.svg.plain import read_svg
from printkit.page.resources import resource

Fit = Literal["contain", "cover", "stretch"]


@cache
def art(name: str) -> Frame:
    """A drawing under art/, such as `bakarina/rose`."""
    return read_svg(resource("art", f"{name}.svg").read_bytes())


def fitted(width: float, height: float, box: Box, fit: Fit) -> Box:
    """Where something of that size lands, centred on `box`."""
    if fit == "stretch":
        return box
    scale = (min if fit == "contain" else max)(box.width / width, box.height / height)
    return box.within(width * scale, height * scale)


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
