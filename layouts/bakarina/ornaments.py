"""Damask, cartouches, ribbons and cameos, in whichever suit's colours surround them."""

from functools import cache
from itertools import groupby

from printkit.page import (
    BLEED,
    Block,
    Box,
    Draw,
    Frame,
    Item,
    Pen,
    Shape,
    Style,
    Text,
    art,
    group,
    mix,
    place_art,
    rect,
    svg_path,
)
from printkit.rules import Place
from printkit.rules.bakarina.model import Mood, Suitor

from .theme import DISPLAY, HOUSE_SUIT, MOOD_SUITS, suit_colours

# Where the oval of a portrait lies in each frame's drawing.
_WINDOWS = {"cameo-frame": Box(22, 28, 100, 124), "oval": Box(9, 9, 100, 124)}
# The ribbon's band, in its drawing's units.
_RIBBON_BAND = Box(15, 2.8, 150, 22)
_DAMASK_TILE = Box(0, 0, 96, 96)
_BACKDROP_WIDTH = 170


def ornament(name: str) -> Frame:
    """A drawing in art/bakarina/ornaments, such as `rose`, `spray`, `crest` or `divider`."""
    return art(f"bakarina/ornaments/{name}")


@cache
def scene(name: str) -> Frame:
    """A card's picture. Low ink leaves out its backdrop, which would clutter the outlines."""
    drawing = art(f"bakarina/scenes/{name}")
    items: list[Item] = []
    for behind, run in groupby(drawing.items, _is_backdrop):
        shapes = list(run)
        items += [group(shapes, low_ink="omit")] if behind else shapes
    return Frame(drawing.width, drawing.height, tuple(items))


def _is_backdrop(item: Item) -> bool:
    """Walls, floors, rain and rays are painted across the whole scene in the suit's tones."""
    if not isinstance(item, Shape) or item.path.bounds.width < _BACKDROP_WIDTH:
        return False
    return all(paint.startswith("suit") for paint in (item.fill, item.stroke) if paint)


@cache
def _damask_sheet(width: float, height: float) -> Frame:
    tile, step = ornament("damask"), _DAMASK_TILE.width
    across, down = int(width / 2 // step) + 1, int(height / 2 // step) + 1
    tiles = [
        tile.at(width / 2 + column * step, height / 2 + row * step)
        for row in range(-down, down)
        for column in range(-across, across)
    ]
    box = Box(0, 0, width, height)
    pattern = group(
        tiles, clip=Pen().rect(box).path(), colours={"suit": mix("suit", "suit-dark", 0.45)}
    )
    return Frame(width, height, (rect(box, "suit-dark"), pattern))


def damask(box: Box) -> Item:
    """Wallpaper, centred on `box`."""
    return _damask_sheet(box.width, box.height).at(box.x, box.y)._replace(low_ink="omit")


def bled(box: Box) -> Box:
    return box.inset(-BLEED)


def _notched(box: Box, notch: float) -> str:
    arc = f"A{notch},{notch} 0 0 0"
    left, top, right, bottom = box.x, box.y, box.right, box.bottom
    return (
        f"M{left + notch},{top}H{right - notch}{arc} {right},{top + notch}"
        f"V{bottom - notch}{arc} {right - notch},{bottom}H{left + notch}"
        f"{arc} {left},{bottom - notch}V{top + notch}{arc} {left + notch},{top}Z"
    )


def cartouche(box: Box) -> list[Item]:
    """A cream panel with scooped corners and a gilt edge. Keep text 7 pt inside it."""
    return [
        Shape(svg_path(_notched(box, 6)), "cream", "gold", 1.6),
        Shape(svg_path(_notched(box.inset(2.6), 6)), None, "rule", 0.4),
    ]


def corners(box: Box, size: float, name: str = "rose-corner") -> list[Item]:
    """That ornament in each corner of `box`."""
    return [
        place_art(ornament(name), box.within(size, size, x, y), flip_x=bool(x), flip_y=bool(y))
        for y in (0, 1)
        for x in (0, 1)
    ]


def ribbon_band(box: Box) -> Box:
    """Where words go on a ribbon that is stretched over `box`."""
    drawing = ornament("ribbon")
    across, down = box.width / drawing.width, box.height / drawing.height
    x, y, width, height = _RIBBON_BAND
    return Box(box.x + x * across, box.y + y * down, width * across, height * down)


def ribbon(box: Box) -> Item:
    return place_art(ornament("ribbon"), box, fit="stretch")


def ribbon_words(box: Box, words: str, size: float, place: Place = Place()) -> list[Item]:
    style = Style(DISPLAY, size, "on-ribbon", leading=1.02, align="centre", floor=10)
    return Text(words, style, valign="middle", place=place).place(ribbon_band(box))


def Banner(words: str, size: float, place: Place = Place()) -> Block:
    """A title on a ribbon as wide as its box."""
    banner = Draw(lambda box: [ribbon(box), *ribbon_words(box, words, size, place)])
    return banner.tall(size * 2.1)


@cache
def _cameo(portrait: str, suit: str, ornate: bool) -> Frame:
    name = "cameo-frame" if ornate else "oval"
    gilt = ornament(name)
    sitter = place_art(art(f"bakarina/{portrait}"), _WINDOWS[name], colours=suit_colours(suit))
    return Frame(gilt.width, gilt.height, (sitter, gilt.at()))


def suitor_cameo(suitor: Suitor, *, ornate: bool = False) -> Frame:
    return _cameo(f"suitors/{suitor.id}", suitor.suit, ornate)


def mood_cameo(mood: Mood, *, ornate: bool = False) -> Frame:
    return _cameo(f"moods/{mood.id}", MOOD_SUITS[mood.id], ornate)


def heroine_cameo() -> Frame:
    return _cameo("ornaments/heroine", HOUSE_SUIT, True)
