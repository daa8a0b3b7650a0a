"""Damask, cartouches, ribbons and cameos, in whichever suit's colours surround them."""

from functools import cache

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
    ellipse,
    group,
    mix,
    place_art,
    rect,
    svg_path,
)
from printkit.rules import Place
from printkit.rules.bakarina.model import Mood, Suitor

from .scenes import scene
from .theme import DISPLAY, HOUSE_SUIT, MOOD_SUITS

BORDER = 5.5

# Where the oval of a portrait lies in each frame's drawing.
_WINDOWS = {"cameo-frame": Box(22, 28, 100, 124), "oval": Box(9, 9, 100, 124)}
# The ribbon's band, in its drawing's units.
_RIBBON_BAND = Box(15, 2.8, 150, 22)
_DAMASK_TILE = Box(0, 0, 96, 96)
_SITTER = Box(40, 8, 100, 124)


def ornament(name: str) -> Frame:
    """A drawing in art/bakarina/ornaments, such as `rose`, `spray`, `crest` or `divider`."""
    return art(f"bakarina/ornaments/{name}")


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


def border(card: Box) -> list[Item]:
    """Cream, from the bleed in to a gilt line. Cards that share it forgive a miscut."""
    window = card.inset(BORDER)
    outside = Pen().rect(bled(card)).rect(window, 4).path()
    return [Shape(outside, "cream", even_odd=True), rect(window, None, "gold", 1.2, radius=4)]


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
def cameo(portrait: str, suit: str, *, ornate: bool = False) -> Frame:
    name = "cameo-frame" if ornate else "oval"
    gilt, window = ornament(name), _WINDOWS[name]
    sitter = place_art(scene(portrait, suit, _SITTER), window)._replace(clip=ellipse(window).path)
    return Frame(gilt.width, gilt.height, (sitter, gilt.at()))


def suitor_cameo(suitor: Suitor) -> Frame:
    return cameo(suitor.id, suitor.suit)


def mood_cameo(mood: Mood) -> Frame:
    return cameo(mood.id, MOOD_SUITS[mood.id], ornate=True)


def heroine_cameo() -> Frame:
    return cameo("heroine", HOUSE_SUIT, ornate=True)
