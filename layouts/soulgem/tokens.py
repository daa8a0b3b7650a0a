"""Tokens with Hope on one side and a Horrible Truth on the other."""

from printkit import CHIT
from printkit.page import BLEED, Art, Box, Column, Frame, Item, Panel, Piece, Text, ellipse, rect

from .theme import HEADING, LABEL, LICENCE, picture, theme

TOKENS = 30


def tokens(copies: int = TOKENS) -> list[Piece]:
    hope = _side(
        "hope", Text("Hope", HEADING.but(size=11, colour="brass", align="centre")), "paper"
    )
    name = LABEL.but(size=7, colour="ink", align="centre", tracking=0, leading=0.95)
    truth = _side("truth", Text("Horrible\nTruth", name), "#d9cbe8")
    return [Piece("Hope and Horrible Truth", CHIT, hope, truth, theme(), copies, credit=LICENCE)]


def _side(art: str, name: Text, ground: str) -> Frame:
    def paint(box: Box) -> list[Item]:
        return [rect(box.inset(-BLEED), ground), ellipse(box.inset(4), "paper", "second", 0.8)]

    words = Column(Art(picture(art)).grow(), name)
    return Panel(words, padding=(7.5, 9, 11.5), behind=paint).frame(CHIT.width, CHIT.height)
