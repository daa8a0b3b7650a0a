"""The furniture of a manga page: slanted panels, screentone, focus lines and balloons."""

import math
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from printkit.page import (
    Block,
    Box,
    Draw,
    Item,
    Layers,
    Painter,
    Panel,
    Pen,
    Shape,
    Style,
    Text,
    ellipse,
    group,
    place_art,
    polygon,
)

from .theme import SPEECH, drawing

Point = tuple[float, float]

BORDER = 1.3
GUTTER = 6.0
_TONE_PITCH = 4.4


class Slant(NamedTuple):
    """How far each edge leans, end to end. Neighbours with the same lean share a gutter."""

    top: float = 0
    right: float = 0
    bottom: float = 0
    left: float = 0

    def corners(self, box: Box) -> list[Point]:
        top, right, bottom, left = (lean / 2 for lean in self)
        return [
            (box.x + left, box.y + top),
            (box.right + right, box.y - top),
            (box.right - right, box.bottom - bottom),
            (box.x - left, box.bottom + bottom),
        ]


UPRIGHT = Slant()


def framed(corners: Sequence[Point], picture: Iterable[Item]) -> list[Item]:
    """A picture cropped to its panel, and the panel's border."""
    outline = Pen().polyline(corners).close().path()
    return [group(picture, clip=outline), Shape(outline, None, "ink", BORDER)]


def panel(
    child: Block,
    slant: Slant = UPRIGHT,
    backdrop: Painter | None = None,
    padding: tuple[float, float] = (6, 9),
) -> Block:
    """`child` in a bordered panel, clear of its leaning edges."""

    def paint(box: Box) -> list[Item]:
        return framed(slant.corners(box), backdrop(box) if backdrop else ())

    sides = tuple(padding[side % 2] + abs(lean) / 3 for side, lean in enumerate(slant))
    return Panel(child, padding=sides, behind=paint)


def in_colours(child: Block, palette: Mapping[str, str], *, measured: bool = True) -> Block:
    """`child` in another palette. Unless `measured`, it asks for no height of its own."""
    painted = Draw(lambda box: [group(child.place(box), colours=palette)])
    return Layers(_Room(child), painted) if measured else painted


class _Room(Block):
    """As tall as a block, and empty."""

    def __init__(self, child: Block) -> None:
        self.child = child

    def measure(self, width: float) -> float:
        return self.child.height(width)


def screentone(box: Box, top: float, bottom: float, colour: str = "tone") -> Item:
    """Dots that swell from one diameter to another. Each row is a single dotted line."""
    rows = max(2, int(box.height * 2 / _TONE_PITCH) + 2)
    dots: list[Item] = []
    for row in range(rows):
        size = top + (bottom - top) * row / (rows - 1)
        if size >= 0.45:
            x, y = box.x - row % 2 * _TONE_PITCH / 2, box.y + row * _TONE_PITCH / 2
            path = Pen().move(x, y).line(box.right + _TONE_PITCH, y).path()
            dots.append(Shape(path, None, colour, size, (0.05, _TONE_PITCH - 0.05), "round"))
    return group(dots, low_ink="omit")


def focus_lines(box: Box, colour: str = "tone", rays: int = 72) -> Item:
    """Lines that rush in from the edges."""
    (x, y), pen = box.centre, Pen()

    def at(angle: float, reach: float) -> Point:
        return x + math.cos(angle) * box.width * reach, y + math.sin(angle) * box.height * reach

    for ray in range(rays):
        # The golden ratio varies the rays without repeating, and needs no seed.
        wobble = ray * 0.618 % 1
        angle, half = math.tau * (ray + wobble / 2) / rays, 0.008 + 0.02 * (ray * 0.382 % 1)
        tip = at(angle, 0.16 + 0.2 * wobble)
        pen.polyline([at(angle - half, 0.9), tip, at(angle + half, 0.9)]).close()
    return group([Shape(pen.path(), colour)], low_ink="omit")


def lace(box: Box, scallop: float, stroke: str = "ink") -> list[Item]:
    """A white oval that fills `box`, with a scalloped edge and an eyelet in each scallop."""
    (x, y), depth = box.centre, scallop * 0.42
    many = 4 * round(math.pi * (box.width + box.height) / 8 / scallop)

    def at(step: float, inwards: float) -> Point:
        angle = math.tau * step / many
        a, b = box.width / 2 - inwards, box.height / 2 - inwards
        return x + math.cos(angle) * a, y + math.sin(angle) * b

    edge, eyelets = Pen().move(*at(0, depth)), Pen()
    for step in range(many):
        edge.curve(*at(step + 0.1, -depth / 3), *at(step + 0.9, -depth / 3), *at(step + 1, depth))
        eyelets.ellipse(Box(*at(step + 0.5, depth * 1.1), 0, 0).inset(-scallop * 0.12))
    return [
        Shape(edge.close().path(), "paper", stroke, 1, join="round"),
        Shape(eyelets.path(), "tone"),
    ]


def spot(name: str, box: Box, across: float, down: float, size: float, turn: float = 0) -> Item:
    """A drawing centred on a point that is given in shares of `box`."""
    x, y = box.x + box.width * across, box.y + box.height * down
    return place_art(
        drawing(name), Box(x - size / 2, y - size / 2, size, size), "tone", rotate=turn
    )


def drift(name: str, box: Box, many: int, size: float, start: int = 0) -> list[Item]:
    """Petals, sparkles or bubbles, spread evenly with no pattern to be seen."""
    return [
        spot(
            name,
            box,
            n * 0.7549 % 1,
            n * 0.5698 % 1,
            size * (0.5 + n * 0.618 % 1 / 2),
            n * 67 if name in ("petal", "blossom") else 0,
        )
        for n in range(start + 1, start + many + 1)
    ]


def balloon(
    words: str, box: Box, speaker: Point, *, shout: bool = False, style: Style = SPEECH
) -> list[Item]:
    """A speech balloon whose tail points at the speaker, or a spiked one for a shout."""
    (x, y), a, b = box.centre, box.width / 2, box.height / 2

    def rim(angle: float, beyond: float = 0) -> Point:
        return x + math.cos(angle) * (a + beyond), y + math.sin(angle) * (b + beyond)

    shapes: list[Item]
    if shout:
        spikes = [rim(math.tau * n / 36, 5.5 if n % 2 else -0.5) for n in range(36)]
        shapes = [polygon(spikes, "paper", "ink", 0.8)]
    else:
        aim = math.atan2((speaker[1] - y) / b, (speaker[0] - x) / a)
        tail = [rim(aim - 4 / a), rim(aim, 8), rim(aim + 4 / a)]
        # Outlines are drawn first, so that the white fills hide the line where they join.
        shapes = [ellipse(box, None, "ink", 1.6), polygon(tail, None, "ink", 1.6)]
        shapes += [ellipse(box, "paper"), polygon(tail, "paper")]
    inside = box.inset(box.height * 0.1, box.width * 0.12)
    return [*shapes, *Text(words, style, valign="middle").place(inside)]
