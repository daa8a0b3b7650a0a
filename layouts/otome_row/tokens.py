"""Fate tokens."""

from printkit import CHIT, Context
from printkit.page import Block, Column, Layers, Piece, Text
from printkit.rules import PARTY_SIZE
from printkit.rules.otome_row import Data
from printkit.rules.otome_row.numbers import FATE_POOL

from .theme import CENTRED, CREDIT, THEME, picture

# For the Fate that the GM hands out, and that foes earn.
_BANK = 2 * FATE_POOL


def tokens_for(players: int) -> int:
    return players * FATE_POOL + _BANK


def token() -> Block:
    mark = Column(picture("heart", "spray").tall(17), Text("Fate", CENTRED.but(size=9.5)), gap=1)
    ring = picture("spray-ring").sized(CHIT.width - 6)
    return Layers(ring, mark.sized(30, 29))


def tokens(context: Context[Data]) -> list[Piece]:
    face = token().frame(CHIT.width, CHIT.height)
    return [Piece("Fate", CHIT, face, face, THEME, tokens_for(PARTY_SIZE), credit=CREDIT)]
