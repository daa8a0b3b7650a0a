"""Headings, banners and the page around them."""

import math
import re
from collections.abc import Sequence

from printkit import furniture
from printkit.page import (
    Art,
    Block,
    Box,
    Column,
    Draw,
    Frame,
    Item,
    Layers,
    Lines,
    Panel,
    Row,
    Rule,
    Stock,
    Style,
    Text,
    markup,
    mm,
)
from printkit.rules import Place
from printkit.rules.pure_shoujo.model import Variant

from .cast import couple
from .headliners import headliner
from .ornaments import GUTTER, Point, Slant, framed, panel, screentone, spot
from .places import distant
from .theme import (
    BODY,
    CREDIT,
    FOOTNOTE,
    HEADING,
    LABEL,
    LOGO,
    PROMPT,
    drawing,
)

_MARGINS = (8.5 * mm, 8.5 * mm, 7 * mm)
BANNER_HEIGHT = 76.0
_FOOTER = 8.5
_LEAN = 22.0


def tied(text: str) -> str:
    """With each paragraph's last two words tied, so that its last line is never one word."""
    return re.sub(r"(?<=\S) (?=\S{1,14}$)", "\u00a0", text, flags=re.MULTILINE)


def prose(text: str, style: Style = PROMPT) -> Text:
    """Our own words, which may have bold and italics. A user's go straight into Text."""
    return Text(markup(tied(text.replace(" + ", "\u00a0+\u00a0"))), style, valign="middle")


def step_number(step: int, size: float, heart: str = "accent", figure: str = "paper") -> Block:
    """A number in a heart, which always means a step to take in order."""
    style = BODY.but(size=min(10, size * 0.6), bold=True, colour=figure, align="centre")
    number = Text(str(step), style, valign="middle")
    return Layers(Art(drawing("badge"), heart), number).sized(size)


def heading(title: str, step: int | None = None, prompt: str = "", style: Style = PROMPT) -> Block:
    """A panel's title. A step of making a character has its number in a heart."""
    badge = None if step is None else step_number(step, 19)
    words = prose(prompt, style).pad(0, 0, 0, 4) if prompt else None
    return Row(badge, Text(title, HEADING, valign="middle").hug(), words, gap=4).keep_with_next()


def labelled(label: str, key: str, lines: int = 1, width: float | None = None) -> Block:
    """Writing lines with their label at the start of the first."""
    name = Text(label, LABEL).pad(9, 0, 0, 0)
    return Row(name.wide(width) if width else name.hug(), Lines(key, label, lines), gap=3)


def leader(name: str, value: str, style: Style) -> Block:
    """A line of a small table."""
    number = Text(value, style.but(bold=True, colour="accent", align="right"))
    dots = Rule("rule", 0.6, (0.6, 2.4)).pad(style.size * 0.5, 0, 0, 0)
    return Row(prose(name, style).hug(), dots, number.hug(), gap=3)


def tiles(cells: Sequence[Sequence[Block]], gap: float = 2) -> Block:
    """Tinted boxes of one width, each with a few things one above another."""
    boxes = (
        Panel(
            Column(*cell, valign="middle"),
            padding=(3, 0, 2),
            stripe="tint",
            stroke="tone",
            stroke_width=0.4,
            radius=3,
        )
        for cell in cells
    )
    return Row(*boxes, gap=gap)


def logo(variant: Variant, size: float, lean: float) -> Block:
    """The panel that names the game, or a variant of it."""

    def paint(box: Box) -> list[Item]:
        if variant:
            picture = headliner(variant, box, 0.73 if variant == "maho" else 0.755)
        else:
            roses = ((0.8, 0.97, 1.2), (0.05, 1.03, 1.2), (0.9, 0.14, 0.87))
            picture = [screentone(box.inset(-10), -1.8, 2.8)]
            picture += [spot("rose", box, x, y, size * k, k * 270) for x, y, k in roses]
        name = Text(f"{variant.title() or 'Pure'}\nShoujo", LOGO.but(size=size, leading=0.98))
        return [*framed(Slant(right=lean).corners(box), picture), *name.place(box.inset(9))]

    return Draw(paint)


def banner(
    title: str,
    blurb: str,
    pair: int,
    moods: tuple[str, str],
    setting: str,
    place: Place = Place(),
    *,
    named: bool = False,
) -> Block:
    """The top tier of a page: the logo if `named`, its title, and a couple in that `setting`."""
    name = Text(title, LOGO, max_lines=3, place=place, valign="middle")
    return _top_tier(name, blurb, pair, moods, setting, named)


def _top_tier(
    title: Block, blurb: str, pair: int, moods: tuple[str, str], setting: str, named: bool = False
) -> Block:
    def picture(box: Box) -> list[Item]:
        ground = distant(setting, box.inset(0, 0, 0, -_LEAN / 2))
        pupils = couple(box, pair, moods, box.height * 0.88)
        return framed(Slant(left=_LEAN).corners(box), [*ground, *pupils])

    words = Column(title.tall(36), prose(blurb, BODY.but(leading=1.2)), valign="middle")
    return Row(
        logo("", 22, _LEAN).wide(112) if named else None,
        panel(words, Slant(left=_LEAN * named, right=_LEAN), padding=(2, 12)),
        Draw(picture).wide(170),
        gap=GUTTER,
    ).tall(BANNER_HEIGHT)


def body_box(stock: Stock) -> Box:
    """The room that `page` has for its tiers."""
    return stock.box.inset(*_MARGINS).inset(0, 0, _FOOTER + 5, 0)


def page(stock: Stock, tiers: Sequence[Block | None], remark: str = "") -> Frame:
    """Tiers of panels over the credit."""
    foot = furniture.footer(CREDIT, remark, FOOTNOTE).tall(_FOOTER)
    return furniture.page(stock, Column(*tiers, gap=GUTTER), foot, margin=_MARGINS)


def stationery(stock: Stock, title: Block, body: Block) -> Frame:
    """The continuation page, for answers too long for the sheet."""
    top = _top_tier(title, "But wait, there’s more!", 1, ("oops", "gaze"), "library")
    return page(stock, [top, panel(body.grow(), padding=(14, 16))])


def ring(box: Box, seats: int) -> list[Point]:
    """Points evenly round an oval from its top, stretched until they fill `box`."""
    angles = [math.tau * seat / seats for seat in range(seats)]
    xs, ys = [math.sin(angle) for angle in angles], [-math.cos(angle) for angle in angles]

    def share(value: float, among: list[float]) -> float:
        span = max(among) - min(among)
        return (value - min(among)) / span if span > 0.01 else 0.5

    return [
        (box.x + box.width * share(x, xs), box.y + box.height * share(y, ys))
        for x, y in zip(xs, ys, strict=True)
    ]
