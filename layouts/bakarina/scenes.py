"""Every picture of the cast, staged from one set of figures, props and backdrops.

art/bakarina/scenes.yaml says what stands where, and explains its own notation.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from importlib.resources import files
from typing import Any

import yaml

from printkit.page import (
    Box,
    Frame,
    Item,
    Matrix,
    art_sheet,
    group,
    line_drawing,
    rect,
    shift,
    turn,
)
from printkit.rules.bakarina.model import SUITOR_OF

from .theme import HOUSE_SUIT, suit_colours

STAGE = Box(0, 0, 180, 140)

_OUTLINE = "#45203a"
_WASH = 0.36
_NECK = (0.0, 28.0)
# The features sit a little to one side, so that a figure seems to face that way.
_GLANCE = shift(1.5, 0)
_ABOVE_THE_LAP = rect(Box(-40, 0, 80, 92)).path
_MIRRORED, _AS_DRAWN = Matrix(a=-1), Matrix()

Direction = str | Mapping[str, Sequence[str]]


@cache
def script() -> dict[str, Any]:
    text = (files("printkit.art") / "bakarina" / "scenes.yaml").read_bytes()
    return dict(yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader)))


@cache
def parts() -> dict[str, Frame]:
    sheets = (art_sheet(f"bakarina/{name}") for name in ("cast", "props", "backdrops"))
    return {name: drawing for sheet in sheets for name, drawing in sheet.items()}


@cache
def scene(name: str, suit: str = HOUSE_SUIT, view: Box = STAGE) -> Frame:
    """The part of that picture in `view`, with the suit's colours and suitor.

    In low ink it is a line drawing, with a wash of colour on all but the backdrop.
    """
    suitor = SUITOR_OF.get(suit, "prince")
    directions = (script()["scenes"] | script()["portraits"])[name]
    staged = Frame(0, 0, tuple(_staged(each, suitor) for each in directions))
    lines = (
        line_drawing(Frame(0, 0, (item,)), _OUTLINE, _WASH if depth else 0).at()
        for depth, item in enumerate(staged.items)
    )
    picture = group(
        staged.items,
        shift(-view.x, -view.y),
        clip=rect(view._replace(x=0, y=0)).path,
        colours=suit_colours(suit),
        low_ink=Frame(0, 0, tuple(lines)),
    )
    return Frame(view.width, view.height, (picture,))


def _staged(direction: Direction, suitor: str = "") -> Item:
    line, held = (direction, ()) if isinstance(direction, str) else next(iter(direction.items()))
    name, *words = (word for word in line.replace("suitor", suitor).split() if word[0].isalpha())
    numbers = [float(word) for word in line.split() if not word[0].isalpha()]
    x, y, scale, lean, tilt = numbers + [0, 0, 1, 0, 0][len(numbers) :]
    matrix = Matrix(a=scale, d=abs(scale)).then(turn(lean, (0, 0))).then(shift(x, y))
    if colours := script()["cast"].get(name):
        return group(_figure(name, words, tilt, held), matrix, colours=colours)
    return _part(name, matrix)


def _part(name: str, matrix: Matrix) -> Item:
    return parts()[name].at()._replace(matrix=matrix)


def _figure(who: str, words: Sequence[str], tilt: float, held: Sequence[str]) -> Iterator[Item]:
    expression, *poses = (word for word in words if word not in ("hatless", "seated"))
    face, tilted = "her" if who in script()["women"] else "his", turn(tilt, _NECK)

    def own(part: str, matrix: Matrix = _AS_DRAWN) -> list[Item]:
        return [_part(f"{who}-{part}", matrix)] if f"{who}-{part}" in parts() else []

    def both(limb: str) -> list[Item]:
        sides = zip(poses, (_MIRRORED, _AS_DRAWN), strict=False)
        return [_part(f"{limb}-{pose}", side) for pose, side in sides]

    yield from own("back", tilted)
    if poses:
        yield group(own("body"), clip=_ABOVE_THE_LAP if "seated" in words else None)
        yield from (*both("arm"), *own("trim"))
    yield from own("head", tilted)
    yield _part(f"{face}-{expression}", _GLANCE.then(tilted))
    if "hatless" not in words:
        yield from own("hat", tilted)
    yield from map(_staged, held)
    yield from both("hand")
