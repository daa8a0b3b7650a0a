"""Playful: thick outlines, stickers and spots, as in a comic."""

from colorsys import hls_to_rgb, rgb_to_hls

from printkit.decks.template.shapes import outline
from printkit.gamefile.look import Look
from printkit.gamefile.sheet.dresses.base import Dress, wash
from printkit.page import (
    Art,
    Block,
    Box,
    Column,
    Draw,
    Frame,
    Item,
    Layers,
    Panel,
    Pen,
    Row,
    Shape,
    Text,
    Turned,
    art,
    ellipse,
    group,
    mm,
    place_art,
    rect,
    shift,
    tint,
    turn,
)
from printkit.page.colours import Palette, to_hex

_STICKER, _LINE = 21.0, 1.5
# Turns of the colour wheel from the accent, for stickers that take turns.
_HUES = (0.0, 0.3, 0.82, 0.14, 0.62)


class Playful(Dress):
    liveries = ("#2196f3", "#ff4a4f", "#2fb568", "#8b55f0", "#ff9f10", "#f25cc0")
    margin = (11.5 * mm, 11.5 * mm, 10.5 * mm)
    foot_indent = 6.0
    gaps = (10.0, 7.0)
    padding = 24.0
    tick_radius = 3.0

    def __init__(self, look: Look) -> None:
        self.label = look.label.but(size=9.5, colour="ink", leading=1.05, upper=False, tracking=0)
        self.hint = look.body.but(size=8, colour="muted", leading=1.12, avoid_runts=True)
        self.body = look.body.but(size=9.5, leading=1.2, avoid_runts=True)
        super().__init__(look)

    def colours(self, shades: dict[str, str]) -> dict[str, str]:
        hue, _, _ = rgb_to_hls(*Palette()[shades["accent"]])
        sweets = (to_hex(hls_to_rgb((hue + turn) % 1, 0.78, 0.78)) for turn in _HUES)
        own = {"sun": "#ffd43b", "rule": "#9a93ad", "ground": "#fffbe6"}
        return own | {f"sweet{n}": colour for n, colour in enumerate(sweets)}

    def edging(self, page: Box) -> list[Item]:
        """A spotted ribbon."""
        path = Pen().rect(page.inset(4), 16).path()
        spots = Shape(path, None, "paper", 3, (0.01, 9), cap="round")
        return [wash([Shape(path, None, "sweet0", 7), spots])]

    def banner(self, title: str, kicker: str) -> Block:
        def paint(box: Box) -> list[Item]:
            # The plate stands proud of the banner, which leaves its title the most height.
            whole = box.inset(1, 1, 9 if kicker else 3)
            ground = whole.inset(whole.height * 0.1, 0)
            shape = Pen().rect(ground, 14).path()
            spots = Shape(outline("dots", ground.inset(-8), 2.4), "mid")
            items: list[Item] = [
                wash([Shape(shape, "bright"), spots], shape),
                Shape(shape, None, "ink", _LINE),
            ]
            card = whole.inset(1, min(34, ground.height * 0.55, ground.width * 0.075) + 13, 0)
            snug = Text(title, self.heading.but(size=card.height - 8)).width() + card.height
            card = card.within(min(card.width, max(snug, card.width * 0.7)), card.height)
            ends = ground.inset(4, max(7, (card.x - ground.x) / 2 - 22))
            star = min(34, ground.height * 0.55, card.x - ground.x - 13)
            name = self.lettering(title, self.heading.but(align="centre", leading=0.98))
            words = name.place(card.inset(3, max(10, card.height / 4), 12 if kicker else 3))
            lean = -min(1.2, 5 * card.height / card.width)
            items.append(group([*_bubble(card, 10), *words], turn(lean, card.centre)))
            for across, down, share, lean in (
                (0, 0.2, 1, -14),
                (1, 0.95, 0.9, 12),
                (1, 0, 0.4, -8),
            ):
                at = ends.within(star * share, star * share, across, down)
                items.append(place_art(art("sheets/star"), at, rotate=lean))
            if kicker:
                size = max(8, min(11, box.height / 9))
                small = self.label.but(
                    size=size, upper=True, tracking=0.08, align="centre", leading=1, floor=7
                )
                text = Text(kicker, small, valign="middle", max_lines=1).hug()
                padding = (size * 0.55, size * 1.3, size * 0.45)
                pill = Panel(text, padding=padding, behind=lambda at: _pill(at, "sun"))
                items += pill.align().place(Box(card.x, card.bottom - 7.5, card.width, size * 2))
            return items

        return Draw(paint)

    def section(self, mark: str | Frame, title: str, body: Block, is_shaded: bool) -> Block:
        def behind(box: Box) -> list[Item]:
            box = box.inset(_STICKER / 2 + 1, 2, 2.5, 0)
            ground = [rect(box.inset(_LINE / 2), "ground", radius=11 - _LINE / 2)] * is_shaded
            return [*_bubble(box, 11), wash(ground)]

        figure = self.label.but(size=12, align="centre", leading=1, floor=8)
        is_step = isinstance(mark, str)
        sign = Text(mark, figure, valign="middle") if isinstance(mark, str) else Art(mark).pad(7)
        burst = Panel(sign, behind=_burst).sized(_STICKER + 4)
        sticker = self._sticker(title, int(str(mark)) - 1 if is_step else len(title), 15)
        head = Layers(Row(sticker).align("left").pad(0, 0, 0, 14), Row(burst, valign="middle"))
        inside = Column(head, body.grow(), gap=3)
        return Panel(
            inside, padding=(0, self.padding / 2 + 1, 12, self.padding / 2 - 1), behind=behind
        )

    def _sticker(self, title: str, number: int, indent: float) -> Block:
        words = Text(title, self.heading.but(size=12.5, floor=8, leading=1), valign="middle")
        colour = f"sweet{number % len(_HUES)}"
        padding = (3.6, 11, 3.2, indent)
        return Panel(words.hug(), padding=padding, behind=lambda box: _pill(box, colour))

    def headline(self, title: str) -> Block:
        def dots(box: Box) -> list[Item]:
            y = box.centre[1]
            path = Pen().move(box.x, y).line(box.right, y).path()
            return [Shape(path, None, "mid", 2.2, (0.01, 6), cap="round")]

        return Row(self._sticker(title, 0, 11), Draw(dots), gap=8)

    def cell(self, box: Box, derived: bool) -> list[Item]:
        radius = box.height / 2 if derived else 6
        shadow = rect(box.moved(1.6, 1.8), "sun" if derived else "sweet0", radius=radius)
        return [wash([shadow]), rect(box, "paper", "ink", 1.1, radius=radius)]

    def card(self, body: Block) -> Block:
        return Panel(
            body, padding=(9, 12, 11, 10), behind=lambda b: _bubble(b.inset(0, 2, 2, 0), 11)
        )

    def badge(self, box: Box, derived: bool, number: int) -> list[Item]:
        if derived:
            ring = box.inset(-1.5)
            spikes = Shape(outline("burst", ring), "sun", "ink", 1.3, join="round")
            return [spikes, ellipse(ring.inset(ring.width * 0.14), "paper", "ink", 0.8)]
        square = box.inset(1.5)
        shapes = [
            rect(square, f"sweet{number % len(_HUES)}", "ink", _LINE, radius=square.width * 0.3),
            rect(square.inset(4), "paper", "ink", 0.8, radius=square.width * 0.3 - 4),
        ]
        return [group(shapes, turn(3 if number % 2 else -3, box.centre))]

    def tag(self, words: str, scale: float) -> Block:
        text = Text(words, self.label.but(size=8 * scale, leading=1, align="centre", floor=7))
        return Panel(text.hug(), padding=(1.8, 5, 1.4), behind=lambda box: _pill(box, "paper", 1))

    def plate(self, value: Block) -> Block:
        return Panel(value, fill=tint("sun", 0.45), stroke="ink", stroke_width=1.1, radius=7)

    def mount(self, picture: Block) -> Block:
        def paint(box: Box) -> list[Item]:
            card, rim = box.inset(2, 3, 3, 2), min(6, box.width / 18)
            window = Pen().rect(card.inset(rim), rim * 1.2).path()
            return [
                *_bubble(card, rim * 2),
                group(picture.place(card.inset(rim)), clip=window),
                Shape(window, None, "ink", 0.8),
            ]

        # A tall picture leans less, to keep clear of its neighbours.
        return Draw(lambda box: Turned(Draw(paint), min(1.5, 240 / box.height)).place(box))

    def device(self, box: Box, charge: Block, variant: int) -> list[Item]:
        """A prize rosette."""
        box = box.inset(box.width * 0.05)
        rosette, weight = box.moved(0, -box.height * 0.1), max(0.8, box.width / 60)
        colour, other = tint("bright", 0.75), "sun" if variant % 2 else "soft"
        tail = outline("banner", rosette.within(box.width * 1.3, box.width * 0.26), box.width / 9)
        below = Pen().rect(box.inset(-box.width).moved(0, box.height * 1.5)).path()
        ribbon = Shape(tail, other, "ink", weight, join="round")
        tails = (group([ribbon], turn(lean, rosette.centre)) for lean in (66, 114))
        boss = rosette.inset(box.width * 0.17)
        return [
            group(tails, shift(0, box.height * 0.08), clip=below),
            Shape(outline("burst", rosette), colour, "ink", weight, join="round"),
            ellipse(boss, "paper", "ink", weight),
            *Turned(charge, variant % 3 * 8 - 8).place(boss.inset(boss.width * 0.19)),
        ]

    def supporter(self, box: Box, is_right: bool) -> list[Item]:
        def star(across: float, down: float, share: float, lean: float) -> Item:
            side = min(box.width, box.height) * share
            place = (1 - across, 1 - down) if is_right else (across, down)
            return place_art(
                art("sheets/star"), box.inset(10).within(side, side, *place), rotate=lean
            )

        return [star(0.75, 0.1, 0.5, -14), star(0.05, 0.6, 0.3, 12), star(0.7, 0.95, 0.22, -6)]

    def backdrop(self, box: Box) -> list[Item]:
        spots = Shape(outline("dots", box.inset(-8), 2), tint("sun", 0.6))
        return [rect(box, tint("sun", 0.22)), spots]


def _bubble(box: Box, radius: float) -> list[Item]:
    shadow = wash([rect(box.moved(2.2, 2.6), "ink", radius=radius)])
    return [shadow, rect(box, "paper", "ink", _LINE, radius=radius)]


def _pill(box: Box, colour: str, width: float = 1.3) -> list[Item]:
    return [rect(box, colour, "ink", width, radius=min(10, box.height / 2))]


def _burst(box: Box) -> list[Item]:
    return [Shape(outline("burst", box), "sun", "ink", 1.2, join="round")]
