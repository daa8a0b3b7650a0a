"""The chits: square at home, and round from a vendor."""

from functools import cache

from printkit import CHIT
from printkit.page import SERIF, Box, Frame, Item, Style, Text, group, line, place_art, rect
from printkit.rules.bakarina.model import DEATH, Token

from .ornaments import bled
from .scenes import scene
from .symbols import glyph
from .theme import DISPLAY

_FACE = CHIT.box
_PANEL = _FACE.inset(5)
_SQUARE, _ROUND = 3.0, _FACE.width / 2
_EMBLEM = Box(-30, -26, 60, 42)
_BAND = _PANEL.inset(28.5, 0, 0)
_WORD = Style(SERIF, 10, "paper", bold=True, align="centre", leading=1)
_COLOURS: dict[Token, str] = {"great": "grace", "fine": "grit", "bad": "wit", "death": DEATH}


def corner_radius(target: str) -> float:
    """The shape that tokens are cut to, for that printer."""
    return _SQUARE if target in ("home", "shop") else _ROUND


def _token(radius: float, ground: str, marks: list[Item]) -> Frame:
    """Both sides of every token have the same plain margin, in low ink too, so that no miscut
    leaves an edge that tells one from another.
    """
    panel = rect(_PANEL, ground, radius=min(radius, _PANEL.width / 2))
    edge = panel._replace(fill=None, stroke="gold", width=1.2)
    items = (rect(bled(_FACE), "cream"), panel, group(marks, clip=panel.path), edge)
    return Frame(_FACE.width, _FACE.height, (group(items, low_ink="keep"),))


@cache
def value_face(token: Token, radius: float) -> Frame:
    """An emblem of the marriage, over its name."""
    colour = _COLOURS[token]
    emblem = place_art(scene(f"{token}-match", view=_EMBLEM), _PANEL.within(44, 31, down=0))
    word = Text(token.title(), _WORD, valign="middle").place(_BAND._replace(height=12))
    return _token(radius, f"{colour}-pale", [emblem, rect(_BAND, colour), *word])


@cache
def value_back(radius: float) -> Frame:
    """A dense lattice, so that the secret on the other side does not show through."""
    size = _FACE.width
    lattice = [
        line([(x, 0), (x + lean, size)], "suit", 0.8)
        for x in range(-56, 112, 4)
        for lean in (size, -size)
    ]
    disc = rect(_FACE.within(28, 28), "suit-deep", "gold", 1, radius=14)
    query = Text("?", Style(DISPLAY, 24, "gold-pale", align="centre", leading=1), valign="middle")
    return _token(radius, "suit-deep", [*lattice, disc, *query.place(_FACE.inset(14))])


@cache
def flag_face(radius: float) -> Frame:
    flag = place_art(glyph(DEATH), _FACE.within(28, 28).moved(1.5, 0.5), "paper")
    return _token(radius, "crimson", [flag])
