"""Modern: heavy rules, cut corners and condensed capitals, as in a dossier."""

from printkit.gamefile.look import Look
from printkit.gamefile.sheet.dresses.base import Dress, wash
from printkit.page import (
    CONDENSED,
    SANS,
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
    ellipse,
    group,
    line,
    polygon,
    rect,
    turn,
)
from printkit.page.frames.paths import Path

_BAR = 18.0


class Modern(Dress):
    gaps = (14.0, 11.0)
    padding = 14.0
    tick_radius = 0.0
    hint = Style(SANS, 8, "muted", leading=1.15, avoid_runts=True)
    body = Style(SANS, 9.5, leading=1.22, avoid_runts=True)

    def __init__(self, look: Look) -> None:
        self.label = look.label.but(size=9.5, colour="ink", leading=1.05, tracking=0.05)
        super().__init__(look)

    def colours(self, shades: dict[str, str]) -> dict[str, str]:
        return {"rule": "#8b929c"}

    def banner(self, title: str, kicker: str) -> Block:
        def paint(box: Box) -> list[Item]:
            shape, step = _cut(box, min(22, box.height * 0.26)), min(box.height, 110)
            slope = box.height * 0.42
            reach = min(step * 1.5, box.width * 0.26)

            def stripe(start: float, colour: str) -> Item:
                x = box.right - reach * start
                foot = [(box.right, box.bottom), (x - slope / 2, box.bottom)]
                return polygon([(x + slope / 2, box.y), (box.right, box.y), *foot], colour)

            stripes = map(stripe, (0.92, 0.62, 0.38, 0.2), ("strong", "bright", "mid", "soft"))
            size = max(10, min(15, box.height / 9))
            small = self.label.but(size=size, colour="soft", tracking=0.18, floor=7)
            words = self.lettering(
                title,
                self.heading.but(colour="paper", leading=0.95),
                Text(kicker, small, max_lines=1) if kicker else None,
            )
            inside = box.inset(
                6, reach * 0.92 + slope / 2, 7 + box.height / 30, max(14, box.height / 8)
            )
            return [Shape(shape, "deep"), wash(stripes, shape), *words.place(inside)]

        return Draw(paint)

    def section(self, mark: str | Frame, title: str, body: Block, is_shaded: bool) -> Block:
        def spine(box: Box) -> list[Item]:
            ground = wash([rect(box, "ground")] * is_shaded)
            return [ground, line([(box.x + 0.5, box.y), (box.x + 0.5, box.bottom)], "strong", 1)]

        inside = Panel(
            body.grow(), padding=(6, 5, 6 if is_shaded else 3, self.padding - 5), behind=spine
        )
        return Column(self._bar(mark, title), inside)

    def _bar(self, mark: str | Frame | None, title: str) -> Block:
        def tab(box: Box) -> list[Item]:
            corners = [(box.x, box.y), (box.right, box.y), (box.right - 7, box.bottom)]
            return [polygon([*corners, (box.x, box.bottom)], "strong")]

        def behind(box: Box) -> list[Item]:
            rule = line([(box.x, box.y + 0.7), (box.right, box.y + 0.7)], "ink", 1.4)
            return [rule]

        figure = Style(CONDENSED, 12.5, "paper", 1, bold=True, align="centre", floor=8)
        sign = (
            Art(mark, "paper").pad(4, 3, 3)
            if isinstance(mark, Frame)
            else Text(mark.zfill(2) if mark else "", figure, valign="middle").pad(1.5, 0, 0)
        )
        lead = Panel(sign, padding=(0, 5, 0, 0), behind=tab).sized(29 if mark else 15, _BAR)
        words = Text(title, self.heading.but(size=14, floor=8, tracking=0.02), valign="middle")
        row = Row(lead, words.pad(3, 0, 0), gap=4, valign="top")
        return Panel(row, behind=lambda box: [wash([rect(box, "tint")])], in_front=behind)

    def headline(self, title: str) -> Block:
        return self._bar(None, title)

    def card(self, body: Block) -> Block:
        def behind(box: Box) -> list[Item]:
            bar = group([rect(box.within(44, 3, 0, 0), "strong")], low_ink="keep")
            return [Shape(_cut(box, 11), None, "ink", 0.8), bar]

        return Panel(body, padding=(11, 10, 9), behind=behind)

    def badge(self, box: Box, derived: bool, number: int) -> list[Item]:
        if derived:
            outer = box.inset(1, -1)
            return [
                Shape(_hexagon(outer), "soft", "strong", 1.2),
                Shape(_hexagon(outer.inset(3.4, 3.9)), "paper"),
            ]
        square = box.inset(1)
        x, y, reach = square.x, square.y, square.width * 0.26
        corner = polygon([(x, y), (x + reach - 3, y), (x, y + reach - 3)], "bright")
        sides = [(square.right, y), (square.right, square.bottom), (x, square.bottom)]
        return [polygon([(x + reach, y), *sides, (x, y + reach)], "paper", "ink", 1.4), corner]

    def tag(self, words: str, scale: float) -> Block:
        text = Text(
            words, Style(CONDENSED, 8.5 * scale, "deep", 1, bold=True, align="centre", floor=7)
        )
        return Panel(text.hug(), padding=(1.3, 4), fill="tint", stroke="ink")

    def plate(self, value: Block) -> Block:
        return Panel(value, behind=lambda box: [Shape(_cut(box, 6), "paper", "strong", 0.9)])

    def mount(self, picture: Block) -> Block:
        def paint(box: Box) -> list[Item]:
            window = _cut(box.inset(0.6), min(22, box.width / 6))
            return [group(picture.place(box), clip=window), Shape(window, None, "ink", 1.2)]

        return Draw(paint)

    def device(self, box: Box, charge: Block, variant: int) -> list[Item]:
        """A mission patch, with stripes at an angle of its own."""
        patch = box.within(box.width * 1.1, box.height * 0.96)
        shape, weight = _hexagon(patch), box.width / 60
        shades = ("strong", "bright", "mid", "soft")[: 2 + variant % 3]
        stripes = (
            rect(box.inset(-box.width / 2).moved(0, box.height * (0.9 + n * 0.14)), shade)
            for n, shade in enumerate(shades)
        )
        slanted = group(stripes, turn(variant // 3 % 6 * 60 - 30, box.centre))
        boss = box.inset(box.width * 0.2)
        return [
            Shape(shape, "paper"),
            wash([Shape(shape, "deep"), slanted], shape),
            Shape(shape, None, "ink", weight),
            ellipse(boss, "paper", "ink", weight),
            *charge.place(boss.inset(boss.width * 0.19)),
        ]

    def supporter(self, box: Box, is_right: bool) -> list[Item]:
        """Wings, as on a pilot's badge."""
        root, reach = (box.x, box.width) if is_right else (box.right, -box.width)
        thick, feathers = box.height * 0.11, list[Item]()
        for n, shade in enumerate(("deep", "strong", "mid", "soft")):
            top, tip = box.y + thick * (1.9 + n * 1.35), root + reach * (0.94 - n * 0.17)
            foot = [(tip - reach * 0.12, top + thick), (root - reach / 2, top + thick)]
            feathers.append(polygon([(root - reach / 2, top), (tip, top), *foot], shade))
        return feathers

    def backdrop(self, box: Box) -> list[Item]:
        grid, step, (x, y) = Pen(), 9.0, box.centre
        for n in range(-int(box.width / step / 2), int(box.width / step / 2) + 1):
            grid.move(x + n * step, box.y).line(x + n * step, box.bottom)
        for n in range(-int(box.height / step / 2), int(box.height / step / 2) + 1):
            grid.move(box.x, y + n * step).line(box.right, y + n * step)
        return [rect(box, "tint"), Shape(grid.path(), None, "paper", 0.6)]


def _cut(box: Box, depth: float) -> Path:
    """A rectangle without its bottom right corner."""
    top = [(box.x, box.y), (box.right, box.y)]
    corner = [(box.right, box.bottom - depth), (box.right - depth, box.bottom)]
    return Pen().polyline([*top, *corner, (box.x, box.bottom)]).close().path()


def _hexagon(box: Box) -> Path:
    depth, middle = box.width / 4.4, box.centre[1]
    left = [(box.x + depth, box.bottom), (box.x, middle), (box.x + depth, box.y)]
    right = [(box.right - depth, box.y), (box.right, middle), (box.right - depth, box.bottom)]
    return Pen().polyline([*left, *right]).close().path()
