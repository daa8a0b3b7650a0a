"""Tokens with Hope on one side, in gold, and a Horrible Truth on the other, in the dark."""

from printkit import CHIT
from printkit.page import BLEED, Frame, Piece, Text, ellipse, group, place_art, rect

from .theme import HEADING, LICENCE, picture, theme

TOKENS = 36
_GOLD, _CREAM = "#e9bb58", "#fff3c9"


def tokens(copies: int = TOKENS) -> list[Piece]:
    hope, truth = _side("hope", "Hope", _CREAM), _side("truth", "Truth", "#35204a")
    return [Piece("Hope and Horrible Truth", CHIT, hope, truth, theme(), copies, credit=LICENCE)]


def _side(art: str, name: str, disc: str) -> Frame:
    """Both sides share a ground, which hides a miscut. Low ink keeps the middle solid."""
    box = CHIT.box
    ribbon = box.within(33, 11).moved(0, 13)
    title = Text(name, HEADING.but(size=10, colour="ink", align="centre", leading=1))
    rim = place_art(picture("token-rim"), box.inset(1.5))
    middle = [
        ellipse(box.inset(6.5), disc, "second", 0.6),
        place_art(picture(art), box.within(31, 30).moved(0, -4), "#d9c8f0"),
        rect(ribbon, _GOLD, "ink", 0.5, radius=3),
        *title.place(ribbon),
    ]
    ground = group([rect(box.inset(-BLEED), "lilac")], low_ink="omit")
    return Frame(box.width, box.height, (ground, rim, group(middle, low_ink="keep")))
