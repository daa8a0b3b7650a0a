"""Text to measured words: where a line may break, and which font draws what.

Measures are in ems, so that trying a smaller size needs no new shaping.
"""

import re
import unicodedata
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from printkit.page.fonts import JAPANESE, Font, font_chain
from printkit.page.text.spans import Content, Icon, Span
from printkit.page.theme import SMALLEST_TYPE, Style


class Look(NamedTuple):
    """How a fragment is drawn. `rise` is how far it stands above the baseline.

    Raised or lowered text is measured at `scale`, which keeps it legible at the style's floor,
    and drawn at `ideal` where the size allows.
    """

    font: Font
    colour: str
    scale: float = 1.0
    strike: bool = False
    rise: float = 0.0
    ideal: float = 1.0


class Fragment(NamedTuple):
    """Part of a word in one font, or an icon. Neighbours with the same `look` make one run."""

    text: str
    width: float
    look: Look | Icon


class Word(NamedTuple):
    """Text with no line break inside. `gap` is the space after it, dropped at a line's end."""

    fragments: tuple[Fragment, ...]
    width: float
    gap: Fragment | None = None


class Words(NamedTuple):
    paragraphs: list[list[Word]]
    undrawable: str


ICON_MARGIN = 0.06

_SMALL, _RAISED, _LOWERED = 0.66, 0.34, -0.14
_SUPERIORS = str.maketrans("0123456789+-−=()", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾")
_INFERIORS = str.maketrans("0123456789+-−=()", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎")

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
# Hebrew to Myanmar, Khmer, Mongolian and the Arabic forms need reordering or joining.
_COMPLEX = (
    (0x0590, 0x109F),
    (0x1780, 0x18AF),
    (0xFB1D, 0xFDFF),
    (0xFE70, 0xFEFE),
)
_SPACES = dict.fromkeys([9, 0x1680, *range(0x2000, 0x2007), 0x2008, 0x2009, 0x200A, 0x3000], " ")
_LINE_ENDS = dict.fromkeys([11, 12, 13, 0x85, 0x2028, 0x2029], "\n")
_INVISIBLE = [0xAD, *range(0x200B, 0x2010), *range(0x202A, 0x202F), 0x2060, 0xFE0E, 0xFE0F, 0xFEFF]
_TIDY: dict[int, str] = {**_SPACES, **_LINE_ENDS, **dict.fromkeys(_INVISIBLE, "")}
_TIDY |= {0x2007: "\xa0", 0x202F: "\xa0"}


def split_words(content: Content, style: Style) -> Words:
    paragraphs: list[list[Word]] = [[]]
    undrawable, joins = "", False
    for part in [content] if isinstance(content, str) else content:
        if isinstance(part, Icon):
            width = part.drawing.width / part.drawing.height * part.scale + 2 * ICON_MARGIN
            icon = Fragment("", width, part._replace(colour=part.colour or style.colour))
            _append(paragraphs[-1], Word((icon,), width), joins)
            joins = True
            continue
        span = Span(part) if isinstance(part, str) else part
        text = _tidy(span.text.upper() if style.upper else span.text)
        bold, italic = span.bold or style.bold, span.italic != style.italic
        fonts = font_chain(span.family or style.family, bold, italic, _is_chinese(text))
        look = Look(fonts[0], span.colour or style.colour, span.scale, span.strike)
        if span.superscript or span.subscript:
            text, look = _off_the_baseline(text, look, span.superscript, style)
        setter = _setter(fonts, look, style.tracking)
        for number, line in enumerate(text.split("\n")):
            if number:
                paragraphs.append([])
            words, tokens = paragraphs[-1], line.split(" ")
            for index, token in enumerate(tokens, 1):
                if token:
                    pieces, lacking = setter[token, index < len(tokens)]
                    undrawable += lacking
                    if index == 1 and joins:
                        _append(words, pieces[0], joins)
                        pieces = pieces[1:]
                    words += pieces
                elif index < len(tokens) and words:
                    words[-1] = words[-1]._replace(gap=setter.space)
        joins = joins or bool(text)
    return Words(paragraphs, "".join(dict.fromkeys(undrawable)))


def _off_the_baseline(text: str, look: Look, up: bool, style: Style) -> tuple[str, Look]:
    """A font's own small figures look best and copy out as 10². Anything else is scaled."""
    figures = _SUPERIORS if up else _INFERIORS
    if all(ord(c) in figures for c in text) and look.font.has(small := text.translate(figures)):
        return small, look
    ideal, floor = look.scale * _SMALL, min(style.floor or style.size, style.size)
    scale = min(look.scale, max(ideal, SMALLEST_TYPE / floor))
    rise = look.scale * (_RAISED if up else _LOWERED)
    return text, look._replace(scale=scale, rise=rise, ideal=ideal)


def letters(word: Word, tracking: float) -> list[Word]:
    """A word too long for any line, as pieces that a line may break between."""
    pieces: list[Word] = []
    for fragment in word.fragments:
        if isinstance(fragment.look, Icon):
            pieces.append(Word((fragment,), fragment.width))
            continue
        font, scale = fragment.look.font, fragment.look.scale
        for character in fragment.text:
            width = (font.shape(character).width + tracking) * scale
            pieces.append(Word((Fragment(character, width, fragment.look),), width))
    return [*pieces[:-1], pieces[-1]._replace(gap=word.gap)]


def _append(words: list[Word], word: Word, joins: bool) -> None:
    """Joins `word` to the last one if only a change of style or an icon separates them."""
    if joins and words and words[-1].gap is None:
        last = words.pop()
        word = Word(last.fragments + word.fragments, last.width + word.width, word.gap)
    words.append(word)


def _tidy(text: str) -> str:
    if text.isascii() and text.isprintable():
        return text
    return unicodedata.normalize("NFC", text.replace("\r\n", "\n").translate(_TIDY))


def _is_chinese(text: str) -> bool:
    if text.isascii() or any("\u3040" <= c <= "\u30ff" for c in text):
        return False
    return any("\u4e00" <= c <= "\u9fff" and not JAPANESE.has(c) for c in text)


def _can_draw(font: Font, text: str) -> bool:
    if text.isascii():
        return text.isprintable() and font.has(text)
    simple = not any(low <= ord(c) <= high for c in text for low, high in _COMPLEX)
    return simple and font.has(text.replace("\xa0", " "))


class _Setter(dict[tuple[str, bool], tuple[list[Word], str]]):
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


_setter = lru_cache(maxsize=512)(_Setter)
