"""Lengths, boxes and transforms. Everything is in points, from the top left, y downwards."""

import math
import re
from typing import NamedTuple

inch = 72.0
mm = inch / 25.4
BLEED = inch / 8

# Card artwork is drawn at 300 pixels to the inch.
_UNITS = {"mm": mm, "cm": 10 * mm, "in": inch, '"': inch, "pt": 1.0, "px": inch / 300}
_LENGTH = r'\s*([+-]?(?:\d{1,6}(?:[.,]\d*)?|[.,]\d+))\s*(mm|cm|in|pt|px|")?\s*'


def parse_length(text: str, unit: float = mm) -> float | None:
    """`3mm`, `0.125 in`, `9pt` or `75px` in points; a bare number is in `unit`."""
    match = re.fullmatch(_LENGTH, text.lower())
    return float(match[1].replace(",", ".")) * _UNITS.get(match[2], unit) if match else None


def parse_measures(text: str) -> tuple[float, float] | None:
    """`63x88mm` or `2.5 × 3.5 in` in points. The last unit serves for both."""
    first, *rest = re.split("[x×*]", text.lower())
    unit = next((size for name, size in _UNITS.items() if text.lower().strip().endswith(name)), mm)
    sides = [parse_length(side, unit) for side in (first, *rest)]
    return (sides[0], sides[1]) if len(sides) == 2 and sides[0] and sides[1] else None


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def inset(self, *sides: float) -> "Box":
        """Shrunk by one, two or four lengths, in CSS order. Negative lengths grow it."""
        top, right, bottom, left = four_sides(sides)
        return Box(
            self.x + left, self.y + top, self.width - left - right, self.height - top - bottom
        )

    def moved(self, dx: float, dy: float) -> "Box":
        return Box(self.x + dx, self.y + dy, self.width, self.height)

    def within(self, width: float, height: float, across: float = 0.5, down: float = 0.5) -> "Box":
        """A box of that size in this one: 0 is flush left or top, 1 flush right or bottom."""
        x, y = (self.width - width) * across, (self.height - height) * down
        return Box(self.x + x, self.y + y, width, height)

    def overlaps(self, other: "Box") -> bool:
        across = self.x < other.x + other.width and other.x < self.x + self.width
        return across and self.y < other.y + other.height and other.y < self.y + self.height

    def contains(self, other: "Box", slack: float = 0.05) -> bool:
        return (
            other.x >= self.x - slack
            and other.y >= self.y - slack
            and other.x + other.width <= self.x + self.width + slack
            and other.y + other.height <= self.y + self.height + slack
        )


def four_sides(sides: tuple[float, ...]) -> tuple[float, float, float, float]:
    top, right, bottom, left = (*sides, sides[1]) if len(sides) == 3 else (sides * 4)[:4]
    return top, right, bottom, left


def around(xs: list[float], ys: list[float]) -> Box:
    left, top = min(xs), min(ys)
    return Box(left, top, max(xs) - left, max(ys) - top)


class Matrix(NamedTuple):
    """An affine transform, in the order that SVG and PDF write it."""

    a: float = 1.0
    b: float = 0.0
    c: float = 0.0
    d: float = 1.0
    e: float = 0.0
    f: float = 0.0

    def then(self, outer: "Matrix") -> "Matrix":
        a, b, c, d, e, f = self
        p, q, r, s, t, u = outer
        return Matrix(
            a * p + b * r,
            a * q + b * s,
            c * p + d * r,
            c * q + d * s,
            e * p + f * r + t,
            e * q + f * s + u,
        )

    def point(self, x: float, y: float) -> tuple[float, float]:
        return self.a * x + self.c * y + self.e, self.b * x + self.d * y + self.f

    def box(self, box: Box) -> Box:
        """The upright box around the transformed one."""
        if self is IDENTITY:
            return box
        if self[:4] == (1, 0, 0, 1):
            return Box(box.x + self.e, box.y + self.f, box.width, box.height)
        corners = [self.point(x, y) for x in (box.x, box.right) for y in (box.y, box.bottom)]
        return around([x for x, _ in corners], [y for _, y in corners])

    def inverse(self) -> "Matrix":
        a, b, c, d, e, f = self
        det = (a * d - b * c) or 1e-12
        return Matrix(*(n / det for n in (d, -b, -c, a, c * f - d * e, b * e - a * f)))

    @property
    def scale(self) -> float:
        return math.sqrt(abs(self.a * self.d - self.b * self.c))


IDENTITY = Matrix()


def shift(dx: float, dy: float) -> Matrix:
    return Matrix(1, 0, 0, 1, dx, dy)


def turn(degrees: float, about: tuple[float, float] = (0, 0)) -> Matrix:
    """A clockwise turn."""
    angle = math.radians(degrees)
    cos, sin = round(math.cos(angle), 12), round(math.sin(angle), 12)
    return shift(-about[0], -about[1]).then(Matrix(cos, sin, -sin, cos, *about))
