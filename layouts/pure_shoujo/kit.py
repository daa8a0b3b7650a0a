"""What one table needs for an evening."""

from collections.abc import Sequence
from math import ceil
from random import Random

from printkit import Contents, Context, Kit, Seat, Section
from printkit.furniture import cover_text
from printkit.page import Block, Box, Column, Draw, Item, Piece, Row, Stock, Text
from printkit.rules.pure_shoujo import Data, Shoujo
from printkit.rules.pure_shoujo.dice import RANDOM_DICE, ROLL
from printkit.rules.pure_shoujo.model import VIRTUES
from printkit.rules.pure_shoujo.roll import roll_newcomers

from .cast import couple
from .extras import EXTRAS_TO_A_PAGE, blank_extras, filled_extras
from .ornaments import GUTTER, Slant, drift, framed, panel, screentone, spot
from .pages import close_up, heading, page, prose
from .reference import reference_page
from .relationship_map import relationship_map
from .roster import roster
from .scenes import handouts
from .theme import BODY, HEADING, LOGO, THEME

_PLAYERS_TO_A_REFERENCE = 3
_OPENING = (
    ("Meet", "Fold back your secrets. Read out your name, concept and relationships."),
    ("Deal", "Choose a dealer, who gives everyone a card for each character they play."),
    ("Swoon", f"The dealer rolls {ROLL} on a scene table. Now scheme towards your goal!"),
)


def kit(context: Context[Data], seats: Sequence[Seat[Shoujo]], rng: Random) -> Kit:
    data, stock = context.data, context.paper.page
    party = [seat.character for seat in seats]
    named = [character for character in party if character.name]
    references = [reference_page(data.house, stock)] * ceil(len(seats) / _PLAYERS_TO_A_REFERENCE)
    newcomers = roll_newcomers(party, EXTRAS_TO_A_PAGE, rng, data)
    extras = filled_extras(newcomers, named, data.words)
    spares = blank_extras() * ceil(len(seats) / 4)
    sections = [
        *(seat.section for seat in seats),
        Section("How to play, with every card’s goal", "To share", references),
        Section("Relationship map", "To share", relationship_map(data, stock, named)),
        Section("The sample class", "To share", roster(data, stock)),
        Section("Scene tables", "The dealer", handouts(data.tables, stock)),
        Section("Ready-made extras, for Kings and Queens", "The dealer", extras),
        Section("Blank extras", "The dealer", spares),
    ]
    unmade = any(len(character.virtues.given) < len(VIRTUES) for character in party)
    bring = [
        "A deck of playing cards, with no jokers",
        "A d6 and a d12 (a pair each is best)",
        f"{RANDOM_DICE}, to roll {'virtues' if unmade else 'more extras'}",
        "Pencils, an eraser and scissors",
    ]
    return Kit(sections, bring, lambda contents: _cover(contents, stock))


def _cover(contents: Contents, stock: Stock) -> Piece:

    aside = close_up("twintails", "joy", "Everyone’s here!", Slant(left=26, bottom=4))
    words = cover_text(contents, heading, BODY.but(size=14), "tint")
    tiers = [
        Row(Draw(_splash), aside.wide(132), gap=GUTTER).tall(206),
        panel(words, Slant(top=16), padding=(10, 16)),
        Row(*(_step(number, *step) for number, step in enumerate(_OPENING, 1)), gap=GUTTER),
    ]
    face = page(stock, tiers, remark=contents.note)
    return Piece("Cover", stock, face, theme=THEME)


def _step(number: int, title: str, words: str) -> Block:
    slant = Slant(left=-14 * (number > 1), right=-14 * (number < len(_OPENING)))
    return panel(Column(heading(title, number), prose(words, BODY), gap=3), slant, padding=(8, 10))


def _splash(box: Box) -> list[Item]:
    stage = box.within(250, box.height, 1, 0).moved(-6, 8)
    picture = [
        screentone(box.inset(-14), -1.2, 3),
        *drift("bubble", stage.inset(0, 0, 0, 60), 7, 46),
        *drift("sparkle", stage, 12, 24, 20),
        *couple(stage, 0, ("gaze", "wink"), 150),
        *drift("petal", box.within(170, 60, 0, 1), 6, 14),
        *(
            spot("rose", box, x, y, size, size * 9)
            for x, y, size in ((0.2, 0.98, 56), (0.06, 0.92, 80))
        ),
    ]
    return [
        *framed(Slant(right=26, bottom=12).corners(box), picture),
        *Text("Pure\nShoujo", LOGO.but(size=45, leading=0.95)).place(box.inset(12, 16)),
        *Text("Tonight’s episode", HEADING.but(colour="ink")).place(box.inset(116, 16, 0)),
    ]
