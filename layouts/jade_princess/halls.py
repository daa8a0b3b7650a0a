"""Halls of the palace: a tiled roof with a signboard, on cinnabar pillars, round any block."""

from printkit.page import Block, Box, Column, Draw, Item, Layers, Panel, Pen, Shape, place_art, rect

from .ornaments import plaque
from .theme import CINNABAR, GOLD, JADE, drawing

ROOF_HEIGHT = 24.0
# How far the eaves reach past the pillars, and how far the ridge stops short of the eaves.
_EAVES, _HIP = 6.0, 24.0
_PILLAR, _TILE = 2.6, 5.5


def hall(sign: Block, inside: Block, *padding: float, lanterns: bool = False) -> Block:
    """`padding` is measured from the pillars. Lanterns need the room of deeper eaves."""
    eaves = _EAVES * (2 if lanterns else 1)
    board = plaque(sign.hug(), 2, 9, fill="paper").align("centre", "bottom").pad(0, 0, 1.5)
    roof = Layers(Draw(_roof), board).tall(ROOF_HEIGHT)

    def pillars(box: Box) -> list[Item]:
        walls = box.inset(0, eaves)
        posts = [walls.within(_PILLAR, walls.height, side) for side in (0, 1)]
        feet = [post.inset(0, -1.2).within(_PILLAR + 2.4, 2.6, down=1) for post in posts]
        hung = [box.moved(0, -3).within(9.5, 30, side, 0) for side in (0, 1) if lanterns]
        return [
            *(rect(post, CINNABAR) for post in posts),
            *(rect(foot, GOLD) for foot in feet),
            *(place_art(drawing("lantern"), place) for place in hung),
        ]

    room = Panel(inside.pad(*padding), padding=(0, eaves + _PILLAR), behind=pillars)
    return Column(roof, room.grow())


def _roof(box: Box) -> list[Item]:
    left, right, ridge, eave = box.x, box.right, box.y + 4, box.bottom
    tip, start, end = eave - 10, left + _HIP, right - _HIP
    outline = Pen().move(start, ridge).line(end, ridge)
    outline.curve(end + 4, tip - 1, right - 9, tip + 3.5, right, tip)
    outline.curve(right - 1.5, eave - 3, right - 6, eave, right - 14, eave).line(left + 14, eave)
    outline.curve(left + 6, eave, left + 1.5, eave - 3, left, tip)
    outline.curve(left + 9, tip + 3.5, start - 4, tip - 1, start, ridge).close()

    tiles, rows = Pen(), int((end - start) / _TILE)
    for row in range(rows + 1):
        lean = 2 * row / rows - 1
        x = start + 2 + (end - start - 4) * row / rows
        tiles.move(x, ridge).curve(x, tip - 2, x + lean * 5, eave - 4, x + lean * 13, eave)

    crest = Pen().move(start - 4, box.y + 0.5)
    crest.curve(start - 3, ridge, start - 1, ridge, start + 3, ridge).line(end - 3, ridge)
    crest.curve(end + 1, ridge, end + 3, ridge, end + 4, box.y + 0.5)
    return [
        Shape(outline.path(), "mid", JADE, 0.9, join="round"),
        Shape(tiles.path(), None, JADE, 0.4),
        Shape(crest.path(), None, JADE, 2, cap="round"),
    ]
