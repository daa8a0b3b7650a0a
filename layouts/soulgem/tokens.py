"""Tokens with Hope on one side, in gold, and a Horrible Truth on the other, in the dark."""

from printkit import CHIT
from printkit.page import BLEED, Art, Box, Column, Frame, Piece, Text, group, rect

from .theme import HEADING, LICENCE, picture, theme

TOKENS = 30


def tokens(copies: int = TOKENS) -> list[Piece]:
    hope = _side("hope", "Hope", "ink", "#ffe9a3")
    truth = _side("truth", "Truth", "paper", "#35204a")
    return [Piece("Hope and Horrible Truth", CHIT, hope, truth, theme(), copies, credit=LICENCE)]


def _side(art: str, name: str, colour: str, ground: str) -> Frame:
    """In low ink the ground goes, and a tile of it stays so that the sides still differ."""
    title = Text(name, HEADING.but(size=11, colour=colour, align="centre", leading=1))
    words = Column(Art(picture(art), "#c9b3e6").grow(), title)
    box = Box(0, 0, CHIT.width, CHIT.height)
    tile = [rect(box.inset(4), ground, radius=9), *words.place(box.inset(5.5, 4, 9.5))]
    return Frame(
        box.width, box.height, (rect(box.inset(-BLEED), ground), group(tile, low_ink="keep"))
    )
