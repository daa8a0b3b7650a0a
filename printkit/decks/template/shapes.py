"""The shapes that a template's element can have, each fitted to a box."""

import math
from functools import lru_cache

from printkit.page.frames.paths import Path, Pen, Point
from printkit.page.geometry import Box

SHAPES = (
    "rect",
    "ellipse",
    "line",
    "diamond",
    "hexagon",
    "banner",
    "plaque",
    "burst",
    "rays",
    "dots",
)


@lru_cache(maxsize=512)
def outline(shape: str, box: Box, radius: float = 0) -> Path:
    """`radius` is the size of the shape's detail: a corner, a notch, a point or a dot."""
    pen = Pen()
    if shape == "rect":
        pen.rect(box, radius)
    elif shape == "ellipse":
        pen.ellipse(box)
    elif shape == "line":
        x, y = box.centre
        level = box.width >= box.height
        pen.polyline([(box.x, y), (box.right, y)] if level else [(x, box.y), (x, box.bottom)])
    elif shape == "plaque":
        _plaque(pen, box, min(radius or 5, box.width / 2, box.height / 2))
    elif shape == "rays":
        rim = _around(box, [1] * 32)
        for one, other in zip(rim[::2], rim[1::2], strict=True):
            pen.polyline([box.centre, one, other]).close()
    elif shape == "dots":
        _dots(pen, box, max(radius or 2, max(box.width, box.height) / 250))
    else:
        pen.polyline(_corners(shape, box, radius or box.height * 0.3)).close()
    return pen.path()


def _corners(shape: str, box: Box, depth: float) -> list[Point]:
    if shape == "diamond":
        return _around(box, [1] * 4)
    if shape == "burst":
        return _around(box, [1, 0.84] * 12)
    # A hexagon's ends point outwards, and a banner's are notched.
    edge, tip = (depth, 0.0) if shape == "hexagon" else (0.0, depth)
    side = [(edge, box.y), (tip, box.centre[1]), (edge, box.bottom)]
    return [(box.x + x, y) for x, y in side] + [(box.right - x, y) for x, y in reversed(side)]


def _around(box: Box, reaches: list[float]) -> list[Point]:
    (x, y), step = box.centre, math.tau / len(reaches)
    return [
        (x + math.sin(n * step) * r * box.width / 2, y - math.cos(n * step) * r * box.height / 2)
        for n, r in enumerate(reaches)
    ]


def _plaque(pen: Pen, box: Box, r: float) -> None:
    """A rectangle with a quarter circle scooped out of each corner."""
    left, top, right, bottom, k = box.x, box.y, box.right, box.bottom, r * 0.55
    pen.move(left + r, top).line(right - r, top)
    pen.curve(right - r, top + k, right - k, top + r, right, top + r).line(right, bottom - r)
    pen.curve(right - k, bottom - r, right - r, bottom - k, right - r, bottom).line(
        left + r, bottom
    )
    pen.curve(left + r, bottom - k, left + k, bottom - r, left, bottom - r).line(left, top + r)
    pen.curve(left + k, top + r, left + r, top + k, left + r, top).close()


def _dots(pen: Pen, box: Box, radius: float) -> None:
    step, (x, y) = radius * 3.5, box.centre
    across, down = (int((side / 2 - radius) / step) for side in (box.width, box.height))
    for row in range(-down, down + 1):
        for column in range(-across + (across + row) % 2, across + 1, 2):
            pen.ellipse(Box(x + column * step, y + row * step, 0, 0).inset(-radius))
