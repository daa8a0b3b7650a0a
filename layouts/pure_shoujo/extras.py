"""Quarter-page sheets for the characters that Kings, Queens and Jacks bring in."""

from functools import cache

from printkit.page import (
    HANDWRITING,
    LEAST_PITCH,
    NUMERALS,
    Art,
    Blank,
    Block,
    Column,
    Lines,
    Panel,
    Piece,
    Row,
    Stock,
    Text,
    inch,
)
from printkit.rules.pure_shoujo.dice import RANDOM_DICE
from printkit.rules.pure_shoujo.model import VIRTUES, Virtue
from printkit.rules.pure_shoujo.numbers import SPECIALTIES

from .cast import BOYS, GIRLS
from .ornaments import Slant, panel
from .pages import labelled
from .portraits import portrait_panel
from .theme import CREDIT, FOOTNOTE, HEADING, LABEL, SMALL, THEMES, drawing

QUARTER = Stock("quarter page", 3.75 * inch, 5 * inch)
EXTRAS_TO_A_PAGE = 4
_GUTTER, _LEAN = 4.0, 10.0
_SCORE, _VIRTUE = 27.0, 63.0
_SECRETS = {"family": "Family", "childhood": "Growing up", "recent": "Recent"}


def blank_extras() -> list[Piece]:
    """Enough to fill a page, each in a colour of its own."""
    return [_extra(number) for number in range(EXTRAS_TO_A_PAGE)]


@cache
def _extra(number: int) -> Piece:
    outline = portrait_panel(None, Slant(right=_LEAN), (GIRLS, BOYS)[number % 2][number])
    sheet = Column(
        Row(outline.wide(74), _who(), gap=_GUTTER).tall(104),
        _virtues().grow(),
        _secrets(),
        Text(CREDIT, FOOTNOTE),
        gap=_GUTTER,
    )
    frame = sheet.pad(QUARTER.safe + 1).frame(QUARTER.width, QUARTER.height)
    return Piece(f"Extra {number + 1}", QUARTER, frame, theme=THEMES[number])


def _who() -> Block:
    title = Text("New face!", HEADING.but(size=16), valign="bottom").hug().tall(LEAST_PITCH + 2)
    words = Column(
        Row(title, labelled("Gender", "gender").tall(LEAST_PITCH), gap=6, valign="bottom").grow(),
        labelled("Name", "name", width=29).tall(LEAST_PITCH),
        labelled("Concept", "concept", 3, width=29).tall(3 * LEAST_PITCH),
    )
    return panel(words.pad(0, 0, 4), Slant(left=_LEAN), padding=(2, 6))


def _virtues() -> Block:
    titles = Row(
        _titled("Virtues", f"{RANDOM_DICE} each").wide(_VIRTUE + _SCORE + 9),
        _titled("Specialties", f"{SPECIALTIES} in all"),
        gap=4,
    )
    rows = (_virtue(virtue).grow() for virtue in VIRTUES)
    return panel(Column(titles, *rows), padding=(4, 7))


def _titled(title: str, prompt: str) -> Block:
    name = Text(title, HEADING.but(size=11)).hug()
    return Row(name, Text(prompt, SMALL, valign="bottom").pad(0, 0, 1.5), gap=4)


def _virtue(virtue: Virtue) -> Block:
    name = virtue.title()
    score = Blank(f"virtues.{virtue}", name, style=NUMERALS.but(size=12))
    label = Row(
        Art(drawing(f"virtue-{virtue}"), "accent").sized(11),
        Text(name, LABEL.but(colour="ink", size=8.5), valign="middle").wide(_VIRTUE - 14),
        Panel(score, fill="paper", stroke="accent", stroke_width=0.8, radius=8).sized(_SCORE, 16),
        gap=3,
    )
    specialties = Lines(
        f"specialties.{virtue}",
        f"{name} specialties",
        separator="; ",
        style=HANDWRITING.but(size=9.5),
    )
    pill = Panel(label.hug(), padding=(0, 0, 0, 4), fill="tint", radius=8)
    return Row(pill.tall(16), specialties, gap=6)


def _secrets() -> Block:
    title = Column(
        Art(drawing("lock")).sized(24),
        Text("Secrets", HEADING.but(size=11, align="centre")),
        gap=2,
        align="centre",
        valign="middle",
    )
    lines = (
        labelled(label, f"secrets.{key}", width=39).tall(LEAST_PITCH)
        for key, label in _SECRETS.items()
    )
    return panel(Row(title.wide(40), Column(*lines).pad(0, 0, 5), gap=6), padding=(0, 7))
