"""Landscapes, and an icon against the sun: what a template gets if it names no stand-in."""

import re
from zlib import crc32

from printkit.decks.template.shapes import outline
from printkit.page.blocks.base import Block, Painter
from printkit.page.frames.frame import Frame, Item, Shape, group
from printkit.page.frames.paths import Pen
from printkit.page.frames.shapes import ellipse, rect
from printkit.page.geometry import Box
from printkit.page.pictures.drawings import art, place_art

_SCENES = {
    "castle": "castle keep palace siege knight gate",
    "dunes": "desert sand pyramid ancient obelisk",
    "forest": "forest tree woods elf ranger",
    "hills": "farm field mill village meadow",
    "night": "night dream shadow lake bog swamp ghost space",
    "peaks": "mountain peak cave mine giant dwarf troll",
    "sea": "sea ship boat galleon pirate island tide wave",
    "town": "town city street guild inn",
}
_SCENE_OF = {word: scene for scene, words in _SCENES.items() for word in words.split()}


def landscape_for(clues: str, seed: str) -> str:
    """A landscape that a word of the clues suggests; otherwise one chosen by the seed's hash."""
    words = re.findall(r"\w+", clues.lower())
    named = (_SCENE_OF[word] for word in words if word in _SCENE_OF)
    return next(named, list(_SCENES)[crc32(seed.encode()) % len(_SCENES)])


def scene(name: str, kind: str) -> Painter:
    drawing = art("scenes/" + landscape_for(f"{name} {kind}", name))
    hashed = crc32(name.encode())

    def paint(box: Box) -> list[Item]:
        side = max(box.width, box.height)
        # A wide crop keeps more sky than ground, so that towers keep their tops.
        placed = place_art(drawing, box.within(side, side, down=0.4), flip_x=bool(hashed & 256))
        return [placed._replace(clip=Pen().rect(box).path())]

    return paint


def spotlight(icon: Frame, box: Box, safe: Box) -> list[Item]:
    """An icon against a rising sun, which stays in the `safe` part of the card."""
    seen = _seen(box, safe)
    side = max(1, min(seen.width * 0.66, seen.height * 0.76))
    sun = seen.within(side, side, down=0.4)
    reach = max(box.width, box.height) * 2
    backdrop: list[Item] = [
        rect(box, "soft"),
        Shape(outline("rays", sun.within(reach, reach)), "tint", fill_opacity=0.55),
        _hill(box, 0.74, 0.84, "mid"),
        _hill(box, 0.92, 0.8, "accent"),
    ]
    return [
        group(backdrop, clip=Pen().rect(box).path(), low_ink="omit"),
        ellipse(sun, "paper", "deep", side / 45),
        place_art(icon, sun.inset(side * 0.19), "deep"),
    ]


def backed(drawing: Block, box: Box, safe: Box) -> list[Item]:
    """A drawing with a clear ground, whole, and clear of a frame's corners and of the cut."""
    seen = _seen(box, safe)
    room = seen.inset(min(seen.width, seen.height) * 0.08)
    return [group([rect(box, "soft")], low_ink="omit"), *drawing.place(room)]


def _seen(box: Box, safe: Box) -> Box:
    left, top = max(box.x, safe.x), max(box.y, safe.y)
    return Box(left, top, min(box.right, safe.right) - left, min(box.bottom, safe.bottom) - top)


def _hill(box: Box, left: float, right: float, colour: str) -> Shape:
    start, end = box.y + box.height * left, box.y + box.height * right
    swell, middle = box.height * 0.12, box.centre[0]
    pen = Pen().move(box.x, start).curve(middle, start - swell, middle, end + swell, box.right, end)
    return Shape(pen.line(box.right, box.bottom).line(box.x, box.bottom).close().path(), colour)
