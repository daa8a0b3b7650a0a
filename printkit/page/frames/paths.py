"""Outlines. A path keeps its operators ready-made, since formatting numbers is the slow part."""

import math
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from printkit.page.geometry import Box, around

Point = tuple[float, float]

# How far along its tangents a cubic's handles lie when it stands in for a quarter circle.
_KAPPA = 0.5522847


class Path(NamedTuple):
    """`operators` is postfix: `x y m` moves, `x y l` draws a line, `… c` a cubic, `h` closes."""

    operators: str
    bounds: Box


class Pen:
    """Builds a path. Several outlines in one path print faster than several shapes."""

    def __init__(self) -> None:
        self._operators: list[str] = []
        self._numbers: list[float] = []

    def move(self, x: float, y: float) -> "Pen":
        self._operators.append("%.3f %.3f m")
        self._numbers += (x, y)
        return self

    def line(self, x: float, y: float) -> "Pen":
        self._operators.append("%.3f %.3f l")
        self._numbers += (x, y)
        return self

    def curve(self, *three_points: float) -> "Pen":
        self._operators.append("%.3f %.3f %.3f %.3f %.3f %.3f c")
        self._numbers += three_points
        return self

    def close(self) -> "Pen":
        self._operators.append("h")
        return self

    def polyline(self, points: Sequence[Point]) -> "Pen":
        for index, (x, y) in enumerate(points):
            (self.line if index else self.move)(x, y)
        return self

    def rect(self, box: Box, radius: float = 0, radius_y: float | None = None) -> "Pen":
        left, top, right, bottom = box.x, box.y, box.right, box.bottom
        rx = min(radius, box.width / 2)
        ry = min(radius if radius_y is None else radius_y, box.height / 2)
        if radius_y is None:
            rx = ry = min(rx, ry)
        if rx <= 0 or ry <= 0:
            self.move(left, top).line(right, top).line(right, bottom).line(left, bottom)
            return self.close()
        kx, ky = rx * (1 - _KAPPA), ry * (1 - _KAPPA)
        self.move(left + rx, top).line(right - rx, top)
        self.curve(right - kx, top, right, top + ky, right, top + ry).line(right, bottom - ry)
        self.curve(right, bottom - ky, right - kx, bottom, right - rx, bottom)
        self.line(left + rx, bottom).curve(left + kx, bottom, left, bottom - ky, left, bottom - ry)
        self.line(left, top + ry).curve(left, top + ky, left + kx, top, left + rx, top)
        return self.close()

    def ellipse(self, box: Box) -> "Pen":
        return self.rect(box, box.width / 2, box.height / 2)

    def path(self) -> Path:
        numbers = self._numbers or [0, 0]
        operators = " ".join(self._operators) % tuple(self._numbers)
        return Path(operators.replace(".000 ", " "), around(numbers[::2], numbers[1::2]))


_COMMAND = re.compile(r"([MmLlHhVvCcSsQqTtAaZz])([^MmLlHhVvCcSsQqTtAaZz]*)")
NUMBER = re.compile(r"[+-]?(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?")
# An arc's two flags may be written with nothing between them.
_ARC = r"[\s,]*".join(f"({p})" for p in [NUMBER.pattern] * 3 + ["[01]"] * 2 + [NUMBER.pattern] * 2)
_ARITY = {"M": 2, "L": 2, "H": 1, "V": 1, "C": 6, "S": 4, "Q": 4, "T": 2, "A": 7}


def _commands(data: str) -> Iterator[tuple[str, list[float]]]:
    for letter, text in _COMMAND.findall(data):
        if letter in "Zz":
            yield "Z", []
            continue
        if letter in "Aa":
            numbers = [float(n) for arc in re.findall(_ARC, text) for n in arc]
        else:
            numbers = [float(n) for n in NUMBER.findall(text)]
        arity = _ARITY[letter.upper()]
        for start in range(0, len(numbers) - arity + 1, arity):
            yield letter, numbers[start : start + arity]
            letter = {"M": "L", "m": "l"}.get(letter, letter)


@lru_cache(maxsize=4096)
def svg_path(data: str) -> Path:
    """A path from SVG path data. Stored deck fingerprints depend on its exact numbers."""
    pen, previous = Pen(), ""
    x = y = start_x = start_y = handle_x = handle_y = 0.0
    for letter, n in _commands(data):
        kind = letter.upper()
        dx, dy = (0.0, 0.0) if letter == kind else (x, y)
        if kind == "H":
            kind, n = "L", [n[0] + dx, y]
        elif kind == "V":
            kind, n = "L", [x, n[0] + dy]
        elif kind == "A":
            n[5:] = n[5] + dx, n[6] + dy
        elif dx or dy:
            n = [value + (dy if i % 2 else dx) for i, value in enumerate(n)]
        if kind in "ST":
            kind = "C" if kind == "S" else "Q"
            n = [2 * x - handle_x, 2 * y - handle_y, *n] if previous == kind else [x, y, *n]
        if kind == "M" or not previous:
            start_x, start_y = n if kind == "M" else (0, 0)
            pen.move(start_x, start_y)
        if kind == "L":
            pen.line(*n)
        elif kind == "C":
            pen.curve(*n)
        elif kind == "Q":
            ends = (x, y, n[2], n[3])
            pen.curve(*((end + 2 * n[i % 2]) / 3 for i, end in enumerate(ends)), n[2], n[3])
        elif kind == "A":
            _arc(pen, x, y, *n)
        elif kind == "Z":
            pen.close()
            n = [start_x, start_y]
        if kind in "CQ":
            handle_x, handle_y = n[-4:-2]
        (x, y), previous = n[-2:], kind
    return pen.path()


def _arc(pen: Pen, x0: float, y0: float, *arc: float) -> None:
    """An elliptical arc as cubics, worked on the unit circle."""
    rx, ry, degrees, large, sweep, x1, y1 = arc
    rx, ry = abs(rx), abs(ry)
    if rx * ry < 1e-12 or math.hypot(x1 - x0, y1 - y0) < 1e-9:
        pen.line(x1, y1)
        return
    tilt = complex(math.cos(math.radians(degrees)), math.sin(math.radians(degrees)))
    chord = complex(x0 - x1, y0 - y1) / 2 / tilt
    half = complex(chord.real / rx, chord.imag / ry)
    if (reach := abs(half)) > 1:
        rx, ry, half = rx * reach, ry * reach, half / reach
    depth = math.sqrt(max(0.0, 1 / abs(half) ** 2 - 1))
    centre = half * -1j * (depth if large != sweep else -depth)
    first, last = half - centre, -half - centre
    angle = math.atan2((last / first).imag, (last / first).real) % math.tau
    angle = angle if sweep else angle - math.tau
    steps = max(1, math.ceil(abs(angle) / (math.pi / 2) - 1e-6))
    step = complex(math.cos(angle / steps), math.sin(angle / steps))
    handle = 4j / 3 * math.tan(angle / steps / 4)
    for _ in range(steps):
        after = first * step
        numbers: list[float] = []
        for unit in (first * (1 + handle), after * (1 - handle), after):
            z = complex((unit + centre).real * rx, (unit + centre).imag * ry) * tilt
            numbers += (z.real + (x0 + x1) / 2, z.imag + (y0 + y1) / 2)
        pen.curve(*numbers)
        first = after
