"""Classic: a ruled border, laurels, ribbons and shields, as on an old charter."""

import math

from printkit.decks.template.shapes import outline
from printkit.gamefile.look import Look
from printkit.gamefile.sheet.dresses.base import Dress, wash
from printkit.page import (
    SERIF,
    Art,
    Block,
    Box,
    Column,
    Draw,
    Frame,
    Item,
    Panel,
    Pen,
    Row,
    Shape,
    Style,
    Text,
    art,
    ellipse,
    group,
    line,
    mix,
    mm,
    place_art,
    polygon,
    rect,
)
from printkit.page.frames.paths import Path

_RIBBON = 19.0
# Per pale, per fess, per bend, quarterly, per saltire and per chevron.
_PARTINGS = (
    ((0.5, 0), (1, 0), (1, 1), (0.5, 1)),
    ((0, 0.46), (1, 0.46), (1, 1), (0, 1)),
    ((0, 0.06), (1, 0.9), (1, 1), (0, 1)),
    ((0.5, 0), (1, 0), (1, 0.46), (0, 0.46), (0, 1), (0.5, 1)),
    ((0, 0.06), (1, 0.86), (1, 0.06), (0, 0.86)),
    ((0, 0.8), (0.5, 0.3), (1, 0.8), (1, 1), (0, 1)),
)
_TINCTURES = ("#dcb84f", "soft", "deep")


class Classic(Dress):
    margin = (12 * mm, 12 * mm, 10.5 * mm)
    gaps = (9.0, 8.0)
    tick_radius = 0.4
    foot_indent = 10.0
    liveries = ("#2b5797", "#a12f2b", "#2f7040", "#64408f", "#b8681a", "#b04a7c")
    hint = Style(SERIF, 9, "muted", leading=1.1, italic=True, avoid_runts=True)
    body = Style(SERIF, 10.5, leading=1.15, avoid_runts=True)

    def __init__(self, look: Look) -> None:
        self.label = look.label.but(size=10, colour="deep", leading=1.0, tracking=0.02)
        super().__init__(look)

    def colours(self, shades: dict[str, str]) -> dict[str, str]:
        metals = {"brass": "#e2c475", "bronze": "#8a6a24"}
        return metals | {"rule": "#9c8f78", "wash": "#fbf5e4", "ground": "#fcf7ea"}

    def edging(self, page: Box) -> list[Item]:
        outer, corner = page.inset(2), art("sheets/corner")
        corners = (
            place_art(corner, outer.within(26, 26, x, y), flip_x=bool(x), flip_y=bool(y))
            for x in (0, 1)
            for y in (0, 1)
        )
        inner = Shape(outline("plaque", outer.inset(3.5), 11), None, "trim", 0.6)
        return [rect(outer, None, "deep", 1.5), inner, *corners]

    def banner(self, title: str, kicker: str) -> Block:
        def paint(box: Box) -> list[Item]:
            shape = outline("plaque", box, 8)
            rays = outline("rays", box.within(box.width * 1.3, box.width * 1.3))
            items: list[Item] = [
                Shape(shape, "deep"),
                wash([Shape(rays, mix("strong", "deep", 0.3))], shape),
                Shape(outline("plaque", box.inset(3.5), 7.5), None, "brass", 0.8),
            ]
            inside = box.inset(8, 14)
            reach = min(inside.height * 0.56, box.width * 0.1)
            for side in (0, 1):
                at = inside.within(reach, inside.height, side)
                laurel = place_art(art("sheets/laurel"), at, "brass", flip_x=bool(side))
                plain = place_art(art("sheets/laurel"), at, "bronze", flip_x=bool(side))
                items.append(group([laurel], low_ink=Frame(0, 0, (plain,))))
            size = max(10, min(15, box.height / 9))
            small = self.label.but(
                size=size, colour="brass", align="centre", tracking=0.12, floor=7
            )
            words = self.lettering(
                title,
                self.heading.but(colour="paper", align="centre"),
                Text(kicker, small, max_lines=1) if kicker else None,
            )
            return [*items, *words.place(inside.inset(-1, reach + 4, 1))]

        return Draw(paint)

    def section(self, mark: str | Frame, title: str, body: Block, is_shaded: bool) -> Block:
        def behind(box: Box) -> list[Item]:
            box = box.inset(_RIBBON / 2, 0, 0)
            ground = [Shape(outline("plaque", box, 6), "ground")] * is_shaded
            return [wash(ground), *_border(box)]

        inside = Column(self._ribbon(mark, title), body.grow(), gap=4, align="centre")
        return Panel(inside, padding=(0, self.padding / 2, 9), behind=behind)

    def _ribbon(self, mark: str | Frame, title: str) -> Block:
        def behind(box: Box) -> list[Item]:
            return [
                Shape(outline("hexagon", box, 7), "wash", "bronze", 0.7),
                *(
                    Shape(
                        outline("diamond", Box(x - 2.5, box.y + _RIBBON / 2 - 2.5, 5, 5)), "bronze"
                    )
                    for x in (box.x - 4, box.right + 4)
                ),
            ]

        figure = Style(SERIF, 11, "paper", bold=True, align="centre", leading=1, floor=8)
        sign = (
            Text(mark, figure, valign="middle").pad(0, 0, 1)
            if isinstance(mark, str)
            else Art(mark, "paper").pad(3.2)
        )
        seal = Panel(sign, behind=lambda box: [ellipse(box, "strong")]).sized(14.5)
        words = Text(title, self.heading.but(size=12.5, floor=8, leading=1), valign="middle")
        row = Row(seal, words.hug(), gap=5, valign="middle").hug()
        return Panel(
            row, padding=((_RIBBON - 14.5) / 2, 13, (_RIBBON - 14.5) / 2, 9), behind=behind
        )

    def headline(self, title: str) -> Block:
        def rule(box: Box) -> list[Item]:
            y = box.centre[1]
            gem = outline("diamond", box.within(5, 5, 0))
            return [line([(box.x, y), (box.right, y)], "trim", 0.7), Shape(gem, "bronze")]

        words = Text(title, self.heading.but(size=16, floor=9)).hug()
        return Row(words, Draw(rule), gap=7)

    def card(self, body: Block) -> Block:
        return Panel(body, padding=(10, 11), behind=_border)

    def badge(self, box: Box, derived: bool, number: int) -> list[Item]:
        if not derived:
            return [
                Shape(_shield(box.inset(0.7, 2)), "wash", "deep", 1.3, join="round"),
                Shape(_shield(box.inset(4, 5, 4.4)), "paper", "trim", 0.6, join="round"),
            ]
        ring, (x, y), beads = box.inset(1), box.centre, Pen()
        for step in range(28):
            angle, radius = math.tau * step / 28, ring.width / 2 - 2.6
            at = Box(x + radius * math.sin(angle), y + radius * math.cos(angle), 0, 0)
            beads.ellipse(at.inset(-0.8))
        return [
            ellipse(ring, "wash", "deep", 1.1),
            group([Shape(beads.path(), "bronze")], low_ink="keep"),
            ellipse(ring.inset(5), "paper", "trim", 0.6),
        ]

    def tag(self, words: str, scale: float) -> Block:
        text = Text(words, Style(SERIF, 9 * scale, "deep", 1, bold=True, align="centre", floor=7))
        return Panel(
            text.hug(),
            padding=(1, 7, 1.6),
            behind=lambda box: [Shape(outline("banner", box, 3), "wash", "bronze", 0.6)],
        )

    def plate(self, value: Block) -> Block:
        return Panel(value, behind=lambda box: [Shape(outline("plaque", box, 3), "wash", "trim")])

    def mount(self, picture: Block) -> Block:
        def paint(box: Box) -> list[Item]:
            rim = min(5, box.width / 16)
            window = _arch(box.inset(rim))
            return [
                Shape(_arch(box.inset(0.6)), "wash", "deep", min(1.3, rim / 3)),
                Shape(window, "paper"),
                group(picture.place(box.inset(rim)), clip=window),
                Shape(window, None, "trim", 0.7),
            ]

        return Draw(paint)

    def device(self, box: Box, charge: Block, variant: int) -> list[Item]:
        """A coat of arms, whose field is parted in one of heraldry's ways."""
        # It keeps its shoulders clear of the arch that it usually stands in.
        box = box.within(box.width * 0.88, box.height * 0.88, 0.5, 0.9)
        field = box.within(box.width * 0.92, box.height * 1.1)
        shield, weight = _shield(field), box.width / 60
        parting = [
            (field.x + x * field.width, field.y + y * field.height)
            for x, y in _PARTINGS[variant % len(_PARTINGS)]
        ]
        tincture = _TINCTURES[variant // len(_PARTINGS) % len(_TINCTURES)]
        boss = field.within(box.width * 0.56, box.width * 0.56, 0.5, 0.44)
        return [
            Shape(shield, "paper"),
            wash([Shape(shield, "strong"), polygon(parting, tincture)], shield),
            Shape(shield, None, "deep", weight * 1.3, join="round"),
            Shape(
                _shield(field.inset(weight * 3, weight * 2.8, weight * 3.4)),
                None,
                "brass",
                weight * 0.6,
            ),
            ellipse(boss, "wash", "deep", weight),
            *charge.place(boss.inset(boss.width * 0.18)),
        ]

    def supporter(self, box: Box, is_right: bool) -> list[Item]:
        at = box.within(box.width * 0.8, box.height * 0.84, 0.1 if is_right else 0.9)
        return [place_art(art("sheets/laurel"), at, "trim", flip_x=is_right)]

    def backdrop(self, box: Box) -> list[Item]:
        reach = 2 * max(box.width, box.height)
        return [Shape(outline("rays", box.within(reach, reach)), "wash")]


def _border(box: Box) -> list[Item]:
    return [
        Shape(outline("plaque", box, 6), None, "bronze", 0.8),
        Shape(outline("plaque", box.inset(2), 6), None, "trim", 0.3),
    ]


def _shield(box: Box) -> Path:
    left, right, middle = box.x, box.right, box.centre[0]
    brow, waist = box.y + box.height * 0.09, box.y + box.height * 0.55
    pull, low = box.width * 0.2, box.y + box.height * 0.84
    pen = Pen().move(middle, box.y).curve(middle + pull, brow, right - pull, brow, right, brow)
    pen.line(right, waist).curve(right, low, middle + pull, box.bottom - 2, middle, box.bottom)
    pen.curve(middle - pull, box.bottom - 2, left, low, left, waist).line(left, brow)
    return pen.curve(left + pull, brow, middle - pull, brow, middle, box.y).close().path()


def _arch(box: Box) -> Path:
    rise = min(box.width / 2, box.height * 0.4)
    (middle, _), spring, pull = box.centre, box.y + rise, box.width * 0.276
    pen = Pen().move(box.x, box.bottom).line(box.x, spring)
    pen.curve(box.x, spring - rise * 0.55, middle - pull, box.y, middle, box.y)
    pen.curve(middle + pull, box.y, box.right, spring - rise * 0.55, box.right, spring)
    return pen.line(box.right, box.bottom).close().path()
