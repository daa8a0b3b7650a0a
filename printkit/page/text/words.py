"""Text to measured words: where a line may break, and which way each part runs."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import Any, NamedTuple

from printkit.page.fonts import JAPANESE, Font, clustered, font_chain
from printkit.page.text.bidi import levels_of, starts_right
from printkit.page.text.fragments import Fragment, Look, Setter, Word, setter_for
from printkit.page.text.scripts import (
    COMPLEX,
    EMOJI_SEQUENCE,
    INVISIBLE,
    SOFT_HYPHEN,
    ZERO_WIDTH_SPACE,
    clusters,
    needs_shaping,
)
from printkit.page.text.spans import Content, Icon, Span
from printkit.page.theme import SMALLEST_TYPE, Style


class Reach(NamedTuple):
    """How far fully shaped text stands above and hangs below the baseline, in ems."""

    above: float = 0.0
    below: float = 0.0


class Words(NamedTuple):
    """`right_to_left` numbers the paragraphs that start at the right.

    Only text that was fully shaped has a `reach`.
    """

    paragraphs: list[list[Word]]
    undrawable: str
    right_to_left: frozenset[int] = frozenset()
    reach: Reach | None = None


ICON_MARGIN = 0.06

_SMALL, _RAISED, _LOWERED = 0.66, 0.34, -0.14
_SUPERIORS = str.maketrans("0123456789+-−=()", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾")
_INFERIORS = str.maketrans("0123456789+-−=()", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎")

_SPACES = dict.fromkeys([9, 0x1680, *range(0x2000, 0x2007), 0x2008, 0x2009, 0x200A, 0x3000], " ")
_LINE_ENDS = dict.fromkeys([11, 12, 13, 0x85, 0x2028, 0x2029], "\n")
_TIDY: dict[int, str] = {**_SPACES, **_LINE_ENDS, 0x2007: "\xa0", 0x202F: "\xa0"}
_UNSEEN_BREAK = re.compile(f"([{SOFT_HYPHEN}{ZERO_WIDTH_SPACE}])")
# What an icon counts as among letters: a neutral, which takes its neighbours' direction.
_OBJECT = "\ufffc"
_CONTEXT = 5
_PLAIN = Span("")

_Part = tuple[str, Setter]


def split_words(content: Content, style: Style) -> Words:
    if isinstance(content, str):
        text, setter = _part(content, style)
        parts = [(text, setter)]
    else:
        parts = [_part(part, style) for part in content]
        text = "".join([text for text, _ in parts])
    splitter = _Splitter()
    if needs_shaping(text):
        return splitter.shaped(text, [setter for own, setter in parts for _ in own])
    for own, setter in parts:
        splitter.plain(own, setter)
    return Words(splitter.paragraphs, splitter.lacking())


def _part(part: str | Span | Icon, style: Style) -> _Part:
    if isinstance(part, Icon):
        fonts = font_chain(style.family, style.bold, style.italic)
        return _OBJECT, setter_for(fonts, Look(fonts[0], part.colour or style.colour, icon=part), 0)
    span, text = (_PLAIN, part) if isinstance(part, str) else (part, part.text)
    text, chinese = text.upper() if style.upper else text, False
    if not (text.isascii() and text.isprintable()):
        text = text.replace("\r\n", "\n").translate(_TIDY)
        chinese = _is_chinese(text)
    setter = _setter(span[1:], style, chinese)
    if span.superscript or span.subscript:
        text, look = _off_the_baseline(text, setter.look, span.superscript, style)
        setter = setter_for(setter.fonts, look, style.tracking)
    return text, setter


@lru_cache(maxsize=512)
def _setter(emphasis: tuple[Any, ...], style: Style, chinese: bool) -> Setter:
    """`emphasis` is all of a span but its text."""
    span = Span("", *emphasis)
    bold, italic = span.bold or style.bold, span.italic != style.italic
    fonts = font_chain(span.family or style.family, bold, italic, chinese)
    look = Look(fonts[0], span.colour or style.colour, span.scale, span.strike)
    return setter_for(fonts, look, style.tracking)


def _off_the_baseline(text: str, look: Look, up: bool, style: Style) -> tuple[str, Look]:
    """A font's own small figures look best and copy out as 10². Anything else is scaled."""
    figures = _SUPERIORS if up else _INFERIORS
    if all(ord(c) in figures for c in text) and look.font.has(small := text.translate(figures)):
        return small, look
    ideal, floor = look.scale * _SMALL, min(style.floor or style.size, style.size)
    scale = min(look.scale, max(ideal, SMALLEST_TYPE / floor))
    rise = look.scale * (_RAISED if up else _LOWERED)
    return text, look._replace(scale=scale, rise=rise, ideal=ideal)


def _is_chinese(text: str) -> bool:
    if text.isascii() or any("\u3040" <= c <= "\u30ff" for c in text):
        return False
    composed = unicodedata.normalize("NFC", text)
    return any("\u4e00" <= c <= "\u9fff" and not JAPANESE.has(c) for c in composed)


def letters(word: Word, tracking: float) -> list[Word]:
    """A word too long for any line, as pieces that a line may break between."""
    pieces = [letter for fragment in word.fragments for letter in _letters(fragment, tracking)]
    words = [Word((piece,), piece.width) for piece in pieces]
    return [*words[:-1], words[-1]._replace(gap=word.gap, hyphen=word.hyphen)]


def _letters(fragment: Fragment, tracking: float) -> Iterator[Fragment]:
    look = fragment.look
    if look.icon or (look.shaped and not fragment.glyphs):
        yield fragment
    elif look.shaped:
        for glyphs in clustered(fragment.glyphs)[:: -1 if look.level % 2 else 1]:
            width = sum(glyph.advance for glyph in glyphs) * look.scale
            yield Fragment(glyphs[0].text, width, look, glyphs)
    else:
        for character in fragment.text:
            width = (look.font.shape(character).width + tracking) * look.scale
            yield Fragment(character, width, look)


class _Splitter:
    """Collects words. One that only a change of style or an icon parts from the last joins it."""

    undrawable, reach = "", Reach()
    soft_hyphen: Fragment | None = None

    def __init__(self) -> None:
        self.paragraphs: list[list[Word]] = [[]]

    def lacking(self) -> str:
        return self.undrawable and "".join(dict.fromkeys(self.undrawable))

    def add(self, word: Word) -> None:
        words = self.paragraphs[-1]
        if words and words[-1].gap is None:
            last = words.pop()
            if self.soft_hyphen:
                hyphen = self.soft_hyphen
                words.append(last._replace(gap=Fragment("", 0, hyphen.look), hyphen=hyphen))
            else:
                word = Word(last.fragments + word.fragments, last.width + word.width, word.gap)
        words.append(word)
        self.soft_hyphen = None

    def gap(self, gap: Fragment) -> None:
        words = self.paragraphs[-1]
        if words and (gap.text or not words[-1].gap):
            words[-1] = Word(*words[-1][:2], gap)
        self.soft_hyphen = None

    def plain(self, text: str, setter: Setter) -> None:
        """Left-to-right text in which each character is one glyph."""
        if icon := setter.look.icon:
            width = icon.drawing.width / icon.drawing.height * icon.scale + 2 * ICON_MARGIN
            for _ in text:
                self.add(Word((Fragment("", width, setter.look),), width))
        elif text.isascii():
            self._tokens(text, setter)
        else:
            for piece in _UNSEEN_BREAK.split(text.translate(INVISIBLE)):
                if piece == SOFT_HYPHEN:
                    self.soft_hyphen = setter.word("-").fragments[0]
                elif piece == ZERO_WIDTH_SPACE:
                    self.gap(Fragment("", 0, setter.look))
                else:
                    self._tokens(unicodedata.normalize("NFC", piece), setter)

    def _tokens(self, text: str, setter: Setter) -> None:
        for number, line in enumerate(text.split("\n")):
            if number:
                self.paragraphs.append([])
            words, tokens = self.paragraphs[-1], line.split(" ")
            last = len(tokens)
            for index, token in enumerate(tokens, 1):
                if token:
                    pieces, lacking = setter[token, index < last]
                    if lacking:
                        self.undrawable += lacking
                    if index == 1:
                        self.add(pieces[0])
                        pieces = pieces[1:]
                    words += pieces
                elif index < last:
                    self.gap(setter.space)

    def shaped(self, text: str, setters: Sequence[Setter]) -> Words:
        """Text with a complex script or an emoji sequence. Each character has its setter."""
        right, start, right_to_left = starts_right(text), 0, set()
        self.paragraphs = []
        for number, paragraph in enumerate(text.split("\n")):
            self.paragraphs.append([])
            # A paragraph with no letters, such as a cost, follows the one before it.
            if right := starts_right(paragraph, right):
                right_to_left.add(number)
            self._paragraph(paragraph, setters[start : start + len(paragraph)], right)
            start += len(paragraph) + 1
        return Words(self.paragraphs, self.lacking(), frozenset(right_to_left), self.reach)

    def _paragraph(self, text: str, setters: Sequence[Setter], right: bool) -> None:
        levels = levels_of(text, int(right))

        def alike(cluster: tuple[int, int]) -> tuple[int, int, str]:
            level = levels[cluster[0]]
            return id(setters[cluster[0]]), level, _kind(text[slice(*cluster)], level)

        script: Font | None = None
        for (_, level, kind), stretch in groupby(clusters(text), alike):
            spans = list(stretch)
            start, end = spans[0][0], spans[-1][1]
            setter = setters[start].at_level(level)
            if kind == "plain" or setter.look.icon:
                self.plain(text[start:end], setter)
                script = None
            elif kind == "space":
                # A script's own space suits it better than the narrow one of a Latin font.
                if not script and COMPLEX.match(text, end):
                    script = setter.script_font(text[end])
                font = script or setter.space.look.font
                self.gap(setter.shaped(" ", font) if script or level % 2 else setter.space)
            elif kind == "unseen":
                # A direction mark prints nothing, but its level can part its neighbours.
                if (words := self.paragraphs[-1]) and not words[-1].gap:
                    self.add(Word((Fragment("", 0, setter.look),), 0))
            else:
                last = self._shape(text, spans, setter, kind)
                script = last if kind == "script" else script

    def _shape(
        self, text: str, spans: list[tuple[int, int]], setter: Setter, kind: str
    ) -> Font | None:
        """Adds clusters of one kind, in one font if any has them all. Returns the last font."""
        start, end, font = spans[0][0], spans[-1][1], None
        shared = None if kind == "neutral" else setter.script_font(text[start:end])

        def font_of(span: tuple[int, int]) -> Font | None:
            own = text[slice(*span)].translate(INVISIBLE)
            return shared or (
                setter.font_for(own) if kind == "neutral" else setter.script_font(own)
            )

        for font, same in groupby(spans, font_of):
            own = list(same)
            start, end = own[0][0], own[-1][1]
            if font is None:
                seen = text[start:end].translate(INVISIBLE)
                self.undrawable += "".join(c for c in seen if not setter.font_for(c)) or seen
                fragment = setter.shaped("?" * len(own), setter.font_for("?") or setter.fonts[0])
            else:
                before = text[max(0, start - _CONTEXT) : start].rpartition(" ")[2]
                after = text[end : end + _CONTEXT].partition(" ")[0]
                fragment = setter.shaped(text[start:end], font, before, after)
            if font and kind == "script":
                self._make_room(fragment)
            self.add(Word((fragment,), fragment.width))
        return font

    def _make_room(self, fragment: Fragment) -> None:
        look, (above, below) = fragment.look, self.reach
        for glyph in fragment.glyphs:
            top, bottom = look.font.ink(glyph.id)
            above = max(above, (top + glyph.dy) * look.scale + look.rise)
            below = max(below, -(bottom + glyph.dy) * look.scale - look.rise)
        self.reach = Reach(above, below)


def _kind(cluster: str, level: int) -> str:
    if cluster == " ":
        return "space"
    if not cluster.translate(INVISIBLE):
        return "unseen"
    if COMPLEX.search(cluster):
        return "script"
    if EMOJI_SEQUENCE.search(cluster):
        return "emoji"
    return "neutral" if level % 2 and not _UNSEEN_BREAK.match(cluster) else "plain"
