"""Headings, banners and the page around them."""

import math
from collections.abc import Sequence

from printkit import furniture
from printkit.page import (
    SERIF,
    Art,
    Block,
    Box,
    Column,
    Draw,
    Frame,
    Icon,
    Item,
    Layers,
    Lines,
    Row,
    Rule,
    Span,
    Stock,
    Style,
    Text,
    markup,
    mm,
)
from printkit.rules import Place

from .cast import couple, figure
from .ornaments import GUTTER, Point, Slant, balloon, drift, framed, panel, screentone, spot
from .theme import BODY, CREDIT, HEADING, LABEL, LOGO, PROMPT, SMALL, SPEECH, TITLE, drawing

_MARGINS = (8.5 * mm, 8.5 * mm, 7 * mm)
BANNER_HEIGHT = 92.0
_FOOTER = 8.0
_KICKER = LABEL.but(upper=True, tracking=0.18)
# The sans-serif dagger is too easily read as a t.
_DAGGER = Span("†", colour="accent", family=SERIF)


def prose(text: str, style: Style = PROMPT) -> Text:
    """Our own words, which may have bold and italics. A user's go straight into Text."""
    content: list[str | Span | Icon] = []
    for number, stretch in enumerate(text.replace(" + ", "\u00a0+\u00a0").split("†")):
        marked = markup(stretch)
        content += [_DAGGER] * bool(number) + ([marked] if isinstance(marked, str) else [*marked])
    return Text(content, style, valign="middle")


def heading(title: str, step: int | None = None, prompt: str = "") -> Block:
    """A panel's title. A step of making a character has its number in a heart."""
    if step is None:
        badge: Block = Art(drawing("glint"), "accent").sized(11)
    else:
        number = Text(
            str(step), BODY.but(bold=True, colour="paper", align="centre"), valign="middle"
        )
        badge = Layers(Art(drawing("badge"), "accent"), number)
        badge = badge.sized(19)
    words = prose(prompt).pad(0, 0, 0, 4) if prompt else None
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


def shimmer(box: Box) -> list[Item]:
    """A backdrop for a picture panel."""
    return [
        screentone(box.inset(-10), 2.9, 0),
        *drift("bubble", box, 3 + int(box.width * box.height / 4000), 34),
        *drift("sparkle", box, 4 + int(box.width * box.height / 2500), 17, 30),
    ]


def couple_panel(pair: int, moods: tuple[str, str], slant: Slant) -> Block:
    def paint(box: Box) -> list[Item]:
        width = min(box.height * 0.98, box.width * 0.62)
        return framed(slant.corners(box), [*shimmer(box), *couple(box, pair, moods, width)])

    return Draw(paint)


def close_up(who: str, mood: str, words: str, slant: Slant) -> Block:
    """An upright panel in which one of the cast says something."""

    def paint(box: Box) -> list[Item]:
        width = box.width * 1.05
        top = box.bottom + 9 - min(width * 1.35, box.height - 52)
        speech = box.inset(16, 14).within(box.width - 28, 50, 0.5, 0)
        picture = [
            *shimmer(box),
            figure(who, mood, box.centre[0], top, width, left=True),
            *balloon(words, speech, box.centre, style=SPEECH.but(size=10)),
        ]
        return framed(slant.corners(box), picture)

    return Draw(paint)


def banner(
    title: str,
    blurb: str,
    pair: int = 0,
    moods: tuple[str, str] = ("gaze", "shy"),
    emblem: str = "letter",
    place: Place = Place(),
) -> Block:
    """The top tier of a page: its title, and a picture panel."""
    words = Column(
        Text(TITLE, _KICKER),
        Text(title, LOGO, max_lines=3, place=place, valign="middle").tall(38),
        prose(blurb, BODY.but(leading=1.2)),
        valign="middle",
    )
    return _top_tier(words, pair, moods, emblem)


def _top_tier(words: Block, pair: int, moods: tuple[str, str], emblem: str) -> Block:
    def corner(box: Box) -> list[Item]:
        petals = drift("petal", box.within(70, box.height, 1, 0), 7, 11)
        return [*petals, spot(emblem, box.within(76, box.height, 1, 0), 0.46, 0.5, 54)]

    return Row(
        panel(words.pad(0, 62, 0, 3), Slant(right=22), corner),
        couple_panel(pair, moods, Slant(left=22)).wide(150),
        gap=GUTTER,
    ).tall(BANNER_HEIGHT)


def body_box(stock: Stock) -> Box:
    """The room that `page` has for its tiers."""
    return stock.box.inset(*_MARGINS).inset(0, 0, _FOOTER + 5, 0)


def page(stock: Stock, tiers: Sequence[Block | None], remark: str = "") -> Frame:
    """Tiers of panels over the credit."""
    foot = furniture.footer(CREDIT, remark, SMALL).tall(_FOOTER)
    return furniture.page(stock, Column(*tiers, gap=GUTTER), foot, margin=_MARGINS)


def stationery(stock: Stock, title: Block, body: Block) -> Frame:
    """The continuation page, for answers too long for the sheet."""
    words = Column(Text(TITLE, _KICKER), title.tall(40), prose("But wait, there’s more!", BODY))
    top = _top_tier(words.align("left"), 1, ("oops", "gaze"), "book")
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
