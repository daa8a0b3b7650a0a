"""Playful: sunshine, thick outlines and hard shadows."""

from printkit.decks.template.shapes import outline
from printkit.gamefile.manners.base import Manner
from printkit.page import (
    Block,
    Box,
    Content,
    Draw,
    Item,
    Panel,
    Pen,
    Row,
    Shape,
    Style,
    Text,
    ellipse,
    family,
    group,
    mix,
    mm,
    rect,
)
from printkit.problems import NOWHERE, Place

_NUNITO = ("600SemiBold", "900Black", "600SemiBold_Italic", "900Black_Italic")
_ROUNDED = family(*(f"nunito/Nunito_{face}.ttf" for face in _NUNITO))


def _sticker(inside: Block, padding: tuple[float, ...], fill: str, line: float) -> Block:
    def behind(box: Box) -> list[Item]:
        radius = min(line * 6, box.height / 2)
        shadow = rect(box.moved(line * 1.1, line * 1.5), "ink", radius=radius)
        return [group([shadow], low_ink="omit"), rect(box, fill, "ink", line, radius=radius)]

    return Panel(inside, padding=padding, behind=behind)


def _dots(box: Box) -> list[Item]:
    dots, step = Pen(), box.height * 2.4
    for n in range(int((box.width + step - box.height) / step)):
        dots.ellipse(Box(box.right - box.height - n * step, box.y, box.height, box.height))
    return [group([Shape(dots.path(), "soft")], low_ink="omit")]


class _Playful(Manner):
    def section(self, words: Content, size: float, place: Place = NOWHERE) -> Block:
        style = self.heading.but(size=size * 0.88, floor=max(7, size * 0.6))
        text = Text(words, style, place=place).hug()
        tag = _sticker(text, (size * 0.2, size * 0.5, size * 0.16), "trim", 0.5 + size / 20)
        return Row(tag, Draw(_dots).tall(size * 0.2), gap=size * 0.5).pad(0, 0, size * 0.12)

    def panel(self, inside: Block, padding: float) -> Block:
        sides = (padding * 0.8, padding * 1.1)
        return Panel(
            inside, padding=sides, fill="wash", stroke="ink", stroke_width=1, radius=padding
        )

    def plate(self, inside: Block, padding: float) -> Block:
        return _sticker(inside, (padding, padding, padding * 0.9), "paper", 1 + padding / 11)

    def edging(self, page: Box) -> list[Item]:
        band = rect(page.inset(8.6 * mm), None, "#ffdf6b", 3 * mm, radius=7 * mm)
        inner = rect(page.inset(10.2 * mm), None, "ink", 1, radius=5.4 * mm)
        return [group([band], low_ink="omit"), inner]

    def pattern(self, box: Box) -> list[Item]:
        reach = 2.6 * max(box[2:])
        sun = box.within(reach, reach).moved(0, box.height * 0.2)
        return [rect(box, "strong"), Shape(outline("rays", sun), mix("strong", "mid", 0.68))]

    def bullet(self, box: Box) -> list[Item]:
        return [ellipse(box.inset(-box.width * 0.1), "trim", "ink", 0.8)]

    def badge(self, box: Box) -> list[Item]:
        return [rect(box.inset(0.3), "soft", "ink", 0.8, radius=box.height / 2 - 0.3)]

    def border(self, box: Box) -> list[Item]:
        return [Shape(self.outline(box), None, "ink", 1.6)]

    def table_head(self, box: Box) -> list[Item]:
        return [rect(box, "soft", "ink", 0.9, radius=min(self.radius, box.height / 2))]


PLAYFUL = _Playful(
    "#7a52e0",
    {"ink": "#241a3d", "muted": "#584f70", "trim": "#ffd43b", "wash": "tint"},
    Style(_ROUNDED, 20, "ink", leading=1.05, bold=True),
    Style(_ROUNDED, 10, leading=1.38),
    Style(_ROUNDED, 8.5, "deep", bold=True, upper=True, tracking=0.04),
    radius=7,
    line=1.3,
)
