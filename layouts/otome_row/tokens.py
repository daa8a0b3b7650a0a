"""Fate tokens."""

from printkit import CHIT, Context
from printkit.page import (
    BLEED,
    Block,
    Box,
    Draw,
    Item,
    Piece,
    Text,
    ellipse,
    group,
    place_art,
    rect,
)
from printkit.rules.otome_row import Data
from printkit.rules.otome_row.numbers import FATE_POOL

from .theme import CENTRED, CREDIT, THEME, drawing

# For the Fate that the GM hands out, and that foes earn.
_BANK = 2 * FATE_POOL
# One sheet of either paper, in whole rows.
_TOKENS = 54


def tokens_for(players: int) -> int:
    return players * FATE_POOL + _BANK


def token(solid: bool = False) -> Block:
    """A white disc: on solid colour, or in outline for a page that it shares."""

    def paint(box: Box) -> list[Item]:
        chit = box.within(CHIT.width, CHIT.height)
        ground = [rect(box.inset(-BLEED), "spray")] if solid else []
        ring = ("ink", 1.8) if solid else ("spray", 0.8)
        disc: list[Item] = [
            ellipse(chit.inset(3), "paper", *ring),
            place_art(drawing("emblem"), chit.within(38, 22).moved(0, -4.5)),
        ]
        return [
            group(ground, low_ink="omit"),
            group(disc, low_ink="keep"),
            *Text("Fate", CENTRED.but(size=10)).place(chit.inset(33.5, 9, 9)),
        ]

    return Draw(paint)


def tokens(context: Context[Data]) -> list[Piece]:
    face = token(solid=True).frame(CHIT.width, CHIT.height)
    return [Piece("Fate", CHIT, face, face, THEME, _TOKENS, credit=CREDIT)]
