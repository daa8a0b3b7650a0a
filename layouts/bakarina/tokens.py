"""The chits: round for a vendor and square at home, so the design keeps to the middle."""

from functools import cache

from printkit import CHIT
from printkit.page import SERIF, Frame, Style, Text, ellipse, place_art, rect
from printkit.rules.bakarina.model import DEATH, Token

from .ornaments import bled, ornament
from .symbols import glyph

_FACE = CHIT.box

# Each result's icon, word and colour.
_LOOKS: dict[Token, tuple[str, str, str]] = {
    "great": ("great", "Great", "sweets"),
    "fine": ("fine", "Fine", "grit"),
    "bad": ("bad", "Bad", "wit"),
    "death": ("doom", "Death", DEATH),
}
_WORD = Style(SERIF, 8, bold=True, align="centre", leading=1)


@cache
def value_face(token: Token) -> Frame:
    icon, word, colour = _LOOKS[token]
    items = (
        # All tokens share a background, or a cut edge would show which is which.
        rect(bled(_FACE), "suit-deep"),
        place_art(ornament("doily"), _FACE.inset(3.5), low_ink="omit"),
        place_art(glyph(icon), _FACE.within(22, 22).moved(0, -6), colour),
        *Text(word, _WORD.but(colour=colour)).place(_FACE.within(30, 8).moved(0, 10.5)),
    )
    return Frame(_FACE.width, _FACE.height, items)


@cache
def value_back() -> Frame:
    """Dense even in low ink, so that the secret on the other side does not show through."""
    back = place_art(ornament("chit-back"), bled(_FACE), low_ink="keep")
    return Frame(_FACE.width, _FACE.height, (back,))


@cache
def flag_face() -> Frame:
    items = (
        rect(bled(_FACE), DEATH),
        ellipse(_FACE.inset(8), "crimson"),
        place_art(glyph("flag"), _FACE.within(25, 25).moved(1.5, 1), "paper"),
    )
    return Frame(_FACE.width, _FACE.height, items)
