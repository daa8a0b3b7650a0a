"""Classic: parchment, gilt lines and damask."""

import math
from functools import cache
from itertools import product

from printkit.decks.template.shapes import outline
from printkit.gamefile.manners.base import Manner
from printkit.page import (
    SERIF,
    Block,
    Box,
    Content,
    Draw,
    Frame,
    Item,
    Panel,
    Row,
    Shape,
    Style,
    Text,
    art,
    ellipse,
    family,
    line,
    mm,
    place_art,
    rect,
    svg_path,
)
from printkit.page.frames.paths import Path
from printkit.problems import NOWHERE, Place

_SMALL_CAPS = family("alegreya-sc/AlegreyaSC_700Bold.ttf", fallback=SERIF)
# A leaf between two curls, pointing right, in a box of 22 by 12.
_FLEURON = (
    "M22 6C18 5.4 16.5 3 13.5 3C11.5 3 10 4.4 9 5.5C7.5 4.8 7 3.6 7.4 2.2"
    "C7.8 0.6 5.6 -0.4 4.4 0.9C3 2.5 4.6 5 6.5 5.7L0 5.7L0 6.3L6.5 6.3"
    "C4.6 7 3 9.5 4.4 11.1C5.6 12.4 7.8 11.4 7.4 9.8C7 8.4 7.5 7.2 9 6.5"
    "C10 7.6 11.5 9 13.5 9C16.5 9 18 6.6 22 6Z"
)


@cache
def _fleuron() -> Frame:
    return Frame(22, 12, (Shape(svg_path(_FLEURON), "trim"),))


def _flourish(box: Box) -> list[Item]:
    """A line that ends in a fleuron, if there is room for it."""
    end = box.within(box.height * 22 / 12, box.height, 1)
    if end.x < box.x:
        return []
    y = box.centre[1]
    return [line([(box.x, y), (end.x + 1, y)], "trim", 0.6), place_art(_fleuron(), end)]


class _Classic(Manner):
    def section(self, words: Content, size: float, place: Place = NOWHERE) -> Block:
        text = Text(words, self.heading.but(size=size, floor=size * 0.7), place=place)
        return Row(text.hug(), Draw(_flourish).tall(size * 0.55), gap=size * 0.35)

    def panel(self, inside: Block, padding: float) -> Block:
        def behind(box: Box) -> list[Item]:
            return [Shape(outline("plaque", box, padding * 0.55), "wash", "trim", 0.7)]

        return Panel(inside, padding=(padding * 0.85, padding * 1.15), behind=behind)

    def plate(self, inside: Block, padding: float) -> Block:
        def behind(box: Box) -> list[Item]:
            notch, gap = padding * 0.6, padding * 0.25
            return [
                Shape(outline("plaque", box, notch), "wash", "brass", 1 + padding / 14),
                Shape(outline("plaque", box.inset(gap + 0.5), notch), None, "trim", 0.4),
            ]

        return Panel(inside, padding=(padding, padding * 1.2), behind=behind)

    def edging(self, page: Box) -> list[Item]:
        edge, notch = page.inset(8 * mm), 3.2 * mm
        corners = product((edge.x + 1.5, edge.right - 1.5), (edge.y + 1.5, edge.bottom - 1.5))
        return [
            Shape(outline("plaque", edge, notch), None, "trim", 1.3),
            Shape(outline("plaque", edge.inset(2.8), notch), None, "trim", 0.4),
            *(Shape(outline("diamond", Box(*c, 0, 0).inset(-4.2)), "strong") for c in corners),
        ]

    def pattern(self, box: Box) -> list[Item]:
        side = 15 * mm
        across, down = (math.ceil(length / side / 2) for length in box[2:])
        cells = product(range(-across, across + 1), range(-down, down + 1))
        middle, weave = box.within(side, side), art("stand_ins/damask")
        return [
            rect(box, "deep"),
            *(place_art(weave, middle.moved(x * side, y * side)) for x, y in cells),
        ]

    def bullet(self, box: Box) -> list[Item]:
        return [Shape(outline("diamond", box.inset(-box.width * 0.12)), "trim")]

    def badge(self, box: Box) -> list[Item]:
        return [ellipse(box, "wash", "trim", 0.7)]

    def outline(self, box: Box) -> Path:
        return outline("plaque", box, 9)

    def border(self, box: Box) -> list[Item]:
        inner = outline("plaque", box.inset(4), 9)
        return [Shape(self.outline(box), None, "trim", 1.3), Shape(inner, None, "brass", 0.6)]

    def table_head(self, box: Box) -> list[Item]:
        edges = ([(box.x, y), (box.right, y)] for y in (box.y, box.bottom))
        return [rect(box, "gilt"), *(line(edge, "trim", 0.7) for edge in edges)]


CLASSIC = _Classic(
    "#27406e",
    {
        "ink": "#241c14",
        "muted": "#5d4f3d",
        "trim": "#a8842f",
        "brass": "#d6b25e",
        "gilt": "#f1e2b8",
        "wash": "#fbf5e4",
    },
    Style(_SMALL_CAPS, 20, "deep", leading=1.05),
    Style(SERIF, 11, leading=1.3),
    Style(_SMALL_CAPS, 9, "strong", tracking=0.03),
    radius=0,
    line=0.7,
)
