"""Modern: white space, square corners and geometric tiles."""

import math
from itertools import product

from printkit.gamefile.manners.base import Manner
from printkit.page import (
    CONDENSED,
    SANS,
    Block,
    Box,
    Column,
    Content,
    Draw,
    Frame,
    Item,
    Panel,
    Row,
    Rule,
    Style,
    Text,
    art_sheet,
    group,
    mix,
    mm,
    place_art,
    rect,
)
from printkit.problems import NOWHERE, Place

_FIGURES = ("quarter", "leaf", "dome")
_BRIGHT = (("deep", "sunshine"), ("soft", "strong"), ("strong", "tint"), ("tint", "accent"))


def _tile(box: Box, number: int, ground: str, figure: str) -> Item:
    shape = Frame(100, 100, art_sheet("stand_ins/tiles")[_FIGURES[number % 3]].items)
    return place_art(shape, box, colours={"ground": ground, "figure": figure}, rotate=90 * number)


class _Modern(Manner):
    def section(self, words: Content, size: float, place: Place = NOWHERE) -> Block:
        text = Text(words, self.heading.but(size=size, floor=size * 0.7), place=place)
        mark = Draw(lambda box: [_tile(box, 0, "strong", "sunshine")]).sized(size * 0.78)
        title = Row(mark.align().tall(size).wide(size * 0.78), text, gap=size * 0.4, valign="top")
        return Column(title, Rule("ink", size / 14), gap=size * 0.18)

    def panel(self, inside: Block, padding: float) -> Block:
        def spine(box: Box) -> list[Item]:
            return [rect(box._replace(width=padding * 0.4), "strong")]

        sides = (padding * 0.8, padding, padding * 0.8, padding * 1.4)
        return Panel(inside, padding=sides, fill="wash", behind=spine)

    def plate(self, inside: Block, padding: float) -> Block:
        def foot(box: Box) -> list[Item]:
            return [rect(box.within(box.width, padding * 0.3, down=1), "sunshine")]

        sides = (padding, padding, padding * 1.2)
        return Panel(inside, padding=sides, fill="paper", behind=foot)

    def edging(self, page: Box) -> list[Item]:
        side, corner = 4 * mm, page.inset(7 * mm)
        first = Box(corner.x, corner.y, side, side)
        tiles = [_tile(first.moved(0, n * side), n, *_BRIGHT[n % 4]) for n in range(7)]
        spine = Box(corner.x, corner.y + 7 * side, 1, corner.height - 7 * side)
        return [group(tiles, low_ink="omit"), rect(spine, "strong")]

    def pattern(self, box: Box) -> list[Item]:
        side = box.height / max(1, round(box.height / (24 * mm)))
        side = max(side, 12 * mm)
        cells = product(range(math.ceil(box.width / side)), range(math.ceil(box.height / side)))
        first, darker = Box(box.x, box.y, side, side), mix("strong", "deep", 0.62)
        tiles = (
            _tile(first.moved(x * side, y * side), x * 5 + y * 7 + x * y, "strong", darker)
            for x, y in cells
        )
        return [rect(box, "strong"), *tiles]

    def bullet(self, box: Box) -> list[Item]:
        return [rect(box, "strong")]

    def badge(self, box: Box) -> list[Item]:
        return [rect(box.inset(0.4), "soft")]


MODERN = _Modern(
    "#0b7f8f",
    {"ink": "#15181d", "muted": "#4d545e", "trim": "accent", "wash": "tint", "sunshine": "#ffc233"},
    Style(CONDENSED, 20, "ink", leading=1.0, bold=True, upper=True),
    Style(SANS, 10, leading=1.4),
    Style(CONDENSED, 8.5, "strong", bold=True, upper=True, tracking=0.08),
    radius=0,
    line=1.0,
)
