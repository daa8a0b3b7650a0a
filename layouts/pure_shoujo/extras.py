"""Quarter-page sheets for the characters that Kings, Queens and Jacks bring in."""

from dataclasses import replace
from functools import cache

from printkit.inputs.convert import flatten, to_plain
from printkit.page import (
    HANDWRITING,
    NUMERALS,
    Answers,
    Art,
    Blank,
    Block,
    Box,
    Column,
    Item,
    Lines,
    Panel,
    Piece,
    Row,
    Stock,
    Text,
    fill,
    inch,
)
from printkit.rules.pure_shoujo.dice import RANDOM_DICE
from printkit.rules.pure_shoujo.model import SPECIALTIES, VIRTUES, Shoujo, Virtue

from .manga import Slant, drift, panel, screentone, spot
from .style import CREDIT, HEADING, LABEL, SMALL, THEME, drawing
from .widgets import labelled

QUARTER = Stock("quarter page", 3.75 * inch, 5 * inch)
EXTRAS_TO_A_PAGE = 4


def filled_extra(character: Shoujo) -> list[Piece]:
    answers = Answers(flatten(to_plain(character)), character.name, CREDIT, ("method",))
    return fill([replace(blank_extras(), name=character.name, copies=1)], answers)


@cache
def blank_extras() -> Piece:
    """Enough to fill a page."""

    def backdrop(box: Box) -> list[Item]:
        corner = box.within(84, box.height, 1, 0)
        return [
            screentone(box.inset(-6), -3, 2.2),
            *drift("petal", corner, 5, 10),
            spot("crown", box, 0.92, 0.46, 19, 12),
        ]

    title = panel(
        Text("A new face!", HEADING.but(size=16)), Slant(bottom=5), backdrop, padding=(1, 7)
    )
    prompt = f"Virtues ({RANDOM_DICE} each is quickest), and {SPECIALTIES} specialties beside them"
    body = Column(
        Row(labelled("Name", "name", width=29), labelled("Gender", "gender").wide(78), gap=5),
        labelled("Concept", "concept", 2, width=29),
        Text(prompt, SMALL).pad(3, 0, 1, 0),
        *(_virtue(virtue).grow() for virtue in VIRTUES),
        labelled("Family secret", "secrets.family", width=47),
        labelled("Growing up", "secrets.childhood", width=47),
        labelled("Recent secret", "secrets.recent", width=47),
    )
    sheet = Column(
        title,
        panel(body.grow().pad(0, 0, 6, 0), Slant(top=5), padding=(0, 7)).grow(),
        Text(CREDIT, SMALL),
        gap=4,
    )
    face = sheet.pad(QUARTER.safe + 2).frame(QUARTER.width, QUARTER.height)
    return Piece("Extra", QUARTER, face, theme=THEME, copies=EXTRAS_TO_A_PAGE)


def _virtue(virtue: Virtue) -> Block:
    name = virtue.title()
    score = Blank(f"virtues.{virtue}", name, style=NUMERALS.but(size=12))
    return Row(
        Art(drawing(f"virtue-{virtue}"), "accent").sized(12),
        Text(name, LABEL.but(colour="ink", size=8.5), valign="middle").wide(48),
        Panel(score, stroke="accent", stroke_width=0.8, radius=5).sized(28, 17),
        Lines(
            f"specialties.{virtue}",
            f"{name} specialties",
            separator="; ",
            style=HANDWRITING.but(size=9.5),
        ),
        gap=4,
    )
