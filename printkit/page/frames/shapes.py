"""The everyday shapes. For any other, give `Shape` a path from `svg_path` or a `Pen`."""

from collections.abc import Sequence

from printkit.page.frames.frame import Shape
from printkit.page.frames.paths import Pen, Point
from printkit.page.geometry import Box


def rect(
    box: Box,
    fill: str | None = None,
    stroke: str | None = None,
    width: float = 0.6,
    *,
    radius: float = 0,
    dash: tuple[float, ...] = (),
) -> Shape:
    return Shape(Pen().rect(box, radius).path(), fill, stroke, width, dash)


def ellipse(
    box: Box,
    fill: str | None = None,
    stroke: str | None = None,
    width: float = 0.6,
    *,
    dash: tuple[float, ...] = (),
) -> Shape:
    return Shape(Pen().ellipse(box).path(), fill, stroke, width, dash)


def polygon(
    points: Sequence[Point], fill: str | None = None, stroke: str | None = None, width: float = 0.6
) -> Shape:
    return Shape(Pen().polyline(points).close().path(), fill, stroke, width)


def line(
    points: Sequence[Point],
    stroke: str = "rule",
    width: float = 0.6,
    *,
    dash: tuple[float, ...] = (),
) -> Shape:
    return Shape(Pen().polyline(points).path(), None, stroke, width, dash)
