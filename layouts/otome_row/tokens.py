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
# Enough for six players, in whole rows on either paper.
_TOKENS = 45


def tokens_for(players: int) -> int:
    return players * FATE_POOL + _BANK


def token(solid: bool = False) -> Block:
    """In outline, for low ink and for a page that it shares, or on solid colour."""

    def paint(box: Box) -> list[Item]:
        chit = box.within(CHIT.width, CHIT.height)
        ring, wings = chit.inset(3), chit.within(45, 27).moved(0, -6)
        small = place_art(drawing("emblem"), wings.within(37, 22).moved(0, 1))
        outline = group([ellipse(ring, None, "spray", 0.8), small], low_ink="keep")
        painted: list[Item] = [
            rect(box.inset(-BLEED), "spray"),
            ellipse(ring, None, "paper", 1.2),
            place_art(drawing("emblem"), wings, colours={"spray": "paper"}),
        ]
        return [
            group(painted, low_ink=group([outline]).frame) if solid else outline,
            *Text("Fate", CENTRED.but(size=10)).place(chit.inset(33.5, 9, 9)),
        ]

    return Draw(paint)


def tokens(context: Context[Data]) -> list[Piece]:
    face = token(solid=True).frame(CHIT.width, CHIT.height)
    return [Piece("Fate", CHIT, face, face, THEME, _TOKENS, credit=CREDIT)]
