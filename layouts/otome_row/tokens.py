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


def token(bleed: float = 0) -> Block:
    def paint(box: Box) -> list[Item]:
        chit = box.within(CHIT.width, CHIT.height)
        ring, wings = chit.inset(3), chit.within(45, 27).moved(0, -6)
        outline = [ellipse(ring, None, "spray", 1.2), place_art(drawing("emblem"), wings)]
        solid = [
            rect(box.inset(-bleed), "spray"),
            ellipse(ring, None, "paper", 1.2),
            place_art(drawing("emblem"), wings, colours={"spray": "paper"}),
        ]
        return [
            group(solid, low_ink=group([group(outline, low_ink="keep")]).frame),
            *Text("Fate", CENTRED.but(size=10)).place(chit.inset(33.5, 9, 9)),
        ]

    return Draw(paint)


def tokens(context: Context[Data]) -> list[Piece]:
    face = token(BLEED).frame(CHIT.width, CHIT.height)
    return [Piece("Fate", CHIT, face, face, THEME, _TOKENS, credit=CREDIT)]
