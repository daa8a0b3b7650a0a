"""Measured pieces of text, and which font draws each.

Measures are in ems, so that trying a smaller size needs no new shaping.
"""

import re
import unicodedata
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from printkit.page.fonts import CHINESE_KOREAN, JAPANESE, Font, Glyph
from printkit.page.text.scripts import INVISIBLE
from printkit.page.text.spans import Icon


class Look(NamedTuple):
    """How a fragment is drawn. `rise` is how far it stands above the baseline.

    Raised or lowered text is measured at `scale`, which keeps it legible at the style's floor,
    and drawn at `ideal` where the size allows. `level` is odd if it runs right to left.
    """

    font: Font
    colour: str
    scale: float = 1.0
    strike: bool = False
    rise: float = 0.0
    ideal: float = 1.0
    level: int = 0
    shaped: bool = False
    icon: Icon | None = None


class Fragment(NamedTuple):
    """Part of a word in one font, or an icon. Neighbours with the same `look` make one run.

    Fully shaped text carries its `glyphs`, since they depend on its direction and neighbours.
    """

    text: str
    width: float
    look: Look
    glyphs: tuple[Glyph, ...] = ()


class Word(NamedTuple):
    """Text with no line break inside. `gap` is the space after it, dropped at a line's end.

    `hyphen` is shown only at a line's end.
    """

    fragments: tuple[Fragment, ...]
    width: float
    gap: Fragment | None = None
    hyphen: Fragment | None = None


_EASTERN = "\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff"
_NEVER_FIRST = (
    "、。，．・：；？！ー）」』】〕〉》｝］々ゝゞぁぃぅぇぉっゃゅょァィゥェォッャュョ…,.!?:;)"
)
_NEVER_LAST = "（「『【〔〈《｛［("
_EASTERN_BREAK = (
    f"(?:(?<=[{_EASTERN}])|(?=[{_EASTERN}]))(?<![{_NEVER_LAST}])(?![{_NEVER_FIRST}])(?<=.)(?=.)"
)
_DASHES = frozenset("-–—/")
_DASH_BREAK = r"(?<=[^\W\d]{2}[-–—/])(?=[^\W\d]{2})"


def widened(space: tuple[Glyph, ...], ems: float) -> tuple[Glyph, ...]:
    return tuple(glyph._replace(advance=glyph.advance + ems) for glyph in space)


def _can_draw(font: Font, text: str) -> bool:
    if text.isascii():
        return text.isprintable() and font.has(text)
    return font.has(text.replace("\xa0", " "))


class Setter(dict[tuple[str, bool], tuple[list[Word], str]]):
    """Caches each token's words and undrawable characters, for one font list and look."""

    def __init__(self, fonts: tuple[Font, ...], look: Look, tracking: float) -> None:
        self.fonts, self.look, self.tracking = fonts, look, tracking
        self.space = self.fragment(" ", self.font_for(" ") or fonts[0])

    def __missing__(self, key: tuple[str, bool]) -> tuple[list[Word], str]:
        token, spaced = key
        pieces = [token] if _DASHES.isdisjoint(token) else re.split(_DASH_BREAK, token)
        if max(token) >= "\u2e80":
            pieces = [each for piece in pieces for each in re.split(_EASTERN_BREAK, piece)]
        words = [self.word(piece) for piece in pieces]
        if spaced:
            words[-1] = words[-1]._replace(gap=self.space)
        whole = _can_draw(self.fonts[0], token)
        self[key] = words, "" if whole else "".join(c for c in token if not self.font_for(c))
        return self[key]

    def font_for(self, text: str) -> Font | None:
        return next((font for font in self.fonts if _can_draw(font, text)), None)

    def fragment(self, text: str, font: Font) -> Fragment:
        text = text.replace("\xa0", " ")
        width = (font.shape(text).width + self.tracking * len(text)) * self.look.scale
        look = self.look if font is self.look.font else self.look._replace(font=font)
        return Fragment(text, width, look)

    def word(self, text: str) -> Word:
        if _can_draw(self.fonts[0], text):
            fragment = self.fragment(text, self.fonts[0])
            return Word((fragment,), fragment.width)
        # A word's letters fall back together, so that one accent does not change font alone.
        alphabetic = "".join(c for c in text if unicodedata.category(c)[0] in "LM")
        shared = self.font_for(alphabetic)
        drawable = "".join(c if self.font_for(c) else "?" for c in text)
        runs = groupby(
            drawable, lambda c: shared if shared and c in alphabetic else self.font_for(c)
        )
        fragments = tuple(self.fragment("".join(run), font or self.fonts[0]) for font, run in runs)
        return Word(fragments, sum(fragment.width for fragment in fragments))

    def script_font(self, text: str) -> Font | None:
        """The font for fully shaped text. The large eastern fonts have none, so are not read."""
        text = text.translate(INVISIBLE)
        fonts = (font for font in self.fonts if font not in (JAPANESE, CHINESE_KOREAN))
        return next((font for font in fonts if _can_draw(font, text)), None)

    def shaped(self, text: str, font: Font, before: str = "", after: str = "") -> Fragment:
        """Never letter-spaced, which would pull joined letters and their marks apart."""
        text, look = text.replace("\xa0", " "), self.look._replace(font=font, shaped=True)
        width, glyphs = font.shape_fully(text, look.level % 2 == 1, before, after)
        return Fragment(text, width * look.scale, look, glyphs)

    def at_level(self, level: int) -> "Setter":
        return setter_for(self.fonts, self.look._replace(level=level), self.tracking)


setter_for = lru_cache(maxsize=512)(Setter)
