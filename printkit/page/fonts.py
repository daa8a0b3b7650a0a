"""Font files, their kerned measures, and what to fall back on."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

import uharfbuzz

from printkit.page.resources import resource

# In Latin and its kin, each character stays one glyph, so that it can be letter-spaced.
_ONLY_KERNING = dict.fromkeys(("liga", "clig", "calt", "rlig", "ccmp", "locl", "rvrn"), False)


class Glyph(NamedTuple):
    """One glyph of a word and the text that it stands for. Its measures are in ems.

    Where several glyphs draw one cluster of text, the leftmost has it and the others have none.
    """

    id: int
    text: str
    advance: float
    dx: float = 0
    dy: float = 0


class Shaped(NamedTuple):
    """A word's width in ems, and its glyphs from left to right."""

    width: float
    glyphs: tuple[Glyph, ...]


def clustered(glyphs: Sequence[Glyph]) -> list[tuple[Glyph, ...]]:
    """The glyphs in groups that each stand for their own text."""
    starts = [index for index, glyph in enumerate(glyphs) if glyph.text]
    return [tuple(glyphs[start:end]) for start, end in pairwise([*starts, len(glyphs)])]


class Font:
    """One TrueType face, read on first use. `data` stands in for the file's own bytes.

    `lining` asks for capital-height figures: in rules, an old-style 1 is taken for an I.
    """

    def __init__(self, path: Path, data: bytes | None = None, lining: bool = False) -> None:
        self.path, self._data = path, data
        self._features = {**_ONLY_KERNING, "lnum": lining}
        self._shaped: dict[str, Shaped] = {}
        self._has: dict[str, bool] = {}
        self._fully: dict[tuple[str, bool, str, str], Shaped] = {}

    def __repr__(self) -> str:
        return f"Font({self.path.name})"

    @cached_property
    def data(self) -> bytes:
        return self._data or self.path.read_bytes()

    @cached_property
    def harfbuzz(self) -> Any:
        return uharfbuzz.Font(uharfbuzz.Face(self.data))

    @cached_property
    def em(self) -> int:
        return int(self.harfbuzz.face.upem)

    @cached_property
    def postscript_name(self) -> str:
        name = self.harfbuzz.face.get_name(uharfbuzz.OTNameIdPredefined.POSTSCRIPT_NAME)
        return re.sub(r"[^A-Za-z0-9-]", "", name or "") or "Font"

    @cached_property
    def cap_height(self) -> float:
        glyph = self.harfbuzz.get_nominal_glyph(ord("H"))
        return float(self.harfbuzz.get_glyph_extents(glyph).y_bearing / self.em) if glyph else 0.7

    @cached_property
    def weight(self) -> int:
        return int.from_bytes(self.harfbuzz.face.reference_table("OS/2").data[4:6])

    def has(self, text: str) -> bool:
        """Whether there is a glyph for every character of `text`."""
        if text not in self._has:
            glyph = self.harfbuzz.get_nominal_glyph
            self._has[text] = all(glyph(ord(character)) for character in text)
        return self._has[text]

    def advance(self, glyph: int) -> float:
        """In ems, before kerning."""
        return float(self.harfbuzz.get_glyph_h_advance(glyph) / self.em)

    def ink(self, glyph: int) -> tuple[float, float]:
        """The heights of a glyph's top and bottom above the baseline, in ems."""
        extents = self.harfbuzz.get_glyph_extents(glyph)
        top, height = (extents.y_bearing, extents.height) if extents else (0, 0)
        return top / self.em, (top + height) / self.em

    def glyph(self, character: str) -> int:
        """A character's glyph id, or 0 if the font lacks it. Digits follow `lining`."""
        if character in "0123456789":
            return next(self._glyphs(character))[0]
        return int(self.harfbuzz.get_nominal_glyph(ord(character)) or 0)

    def plain_advance(self, character: str) -> float:
        """A character's width in ems, without kerning."""
        return self.advance(self.glyph(character))

    def shape(self, word: str) -> Shaped:
        if word not in self._shaped:
            glyphs = tuple(self._glyphs(word))
            self._shaped[word] = Shaped(sum(glyph.advance for glyph in glyphs), glyphs)
        return self._shaped[word]

    def shape_fully(self, word: str, right_to_left: bool, before: str, after: str) -> Shaped:
        """With all that its script needs. It joins to the letters `before` and `after` it."""
        if (key := (word, right_to_left, before, after)) not in self._fully:
            buffer, em, glyphs = uharfbuzz.Buffer(), self.em, []
            buffer.add_codepoints(list(map(ord, before + word + after)), len(before), len(word))
            buffer.direction = "rtl" if right_to_left else "ltr"
            # Left alone, the language would come from the computer's locale.
            buffer.language = "und"
            buffer.flags = uharfbuzz.BufferFlags.REMOVE_DEFAULT_IGNORABLES
            buffer.guess_segment_properties()
            uharfbuzz.shape(self.harfbuzz, buffer, {"lnum": self._features["lnum"]})
            starts = [info.cluster - len(before) for info in buffer.glyph_infos]
            texts = {a: word[a:b] for a, b in pairwise([*sorted(set(starts)), len(word)])}
            shaped = zip(starts, buffer.glyph_infos, buffer.glyph_positions or (), strict=True)
            for start, info, at in shaped:
                measures = at.x_advance / em, at.x_offset / em, at.y_offset / em
                glyphs.append(Glyph(info.codepoint, texts.pop(start, ""), *measures))
            self._fully[key] = Shaped(sum(glyph.advance for glyph in glyphs), tuple(glyphs))
        return self._fully[key]

    def _glyphs(self, word: str) -> Iterator[Glyph]:
        buffer, em = uharfbuzz.Buffer(), self.em
        buffer.add_str(word)
        buffer.guess_segment_properties()
        uharfbuzz.shape(self.harfbuzz, buffer, self._features)
        if len(buffer) != len(word):
            for character in word:
                glyph = self.harfbuzz.get_nominal_glyph(ord(character)) or 0
                yield Glyph(glyph, character, self.advance(glyph))
        elif word:
            shaped = zip(word, buffer.glyph_infos, buffer.glyph_positions, strict=True)
            for text, info, at in shaped:
                offset = at.x_offset / em, at.y_offset / em
                yield Glyph(info.codepoint, text, at.x_advance / em, *offset)


@cache
def bundled_font(name: str) -> Font:
    """A file under fonts/, such as `alegreya/Alegreya_400Regular.ttf`."""
    return Font(resource("fonts", name), lining=True)


@dataclass(frozen=True, eq=False)
class Family:
    """A face and its bold and italics. A missing one is stood in for by the nearest."""

    regular: Font
    bold: Font | None = None
    italic: Font | None = None
    bold_italic: Font | None = None
    fallback: "Family | None" = None

    def face(self, bold: bool, italic: bool) -> Font:
        both = self.bold_italic if bold and italic else None
        return both or (self.bold if bold else self.italic if italic else None) or self.regular


def family(*names: str, fallback: Family | None = None) -> Family:
    """A family from files under fonts/: regular, then bold, italic and bold italic if any."""
    faces: list[Font | None] = [*map(bundled_font, names[1:]), None, None, None]
    return Family(bundled_font(names[0]), faces[0], faces[1], faces[2], fallback)


def _text_family(stem: str, bold: str) -> Family:
    styles = ("400Regular", bold, "400Regular_Italic", f"{bold}_Italic")
    return family(*(f"{stem}_{style}.ttf" for style in styles))


SERIF = _text_family("alegreya/Alegreya", "700Bold")
SANS = _text_family("fira-sans/FiraSans", "600SemiBold")
CONDENSED = _text_family("fira-sans-condensed/FiraSansCondensed", "600SemiBold")
HAND = family("shantell-sans/ShantellSans_400Regular.ttf")
JAPANESE = bundled_font("zen-kaku-gothic-new/ZenKakuGothicNew_400Regular.ttf")
CHINESE_KOREAN = bundled_font("droid-sans-fallback/DroidSansFallback.ttf")
# The regular weight has lines too fine to print at the size of rules text.
EMOJI = bundled_font("noto-emoji/NotoEmoji_600SemiBold.ttf")


def _noto(*names: str) -> tuple[Family, ...]:
    stems = (f"noto-{name.lower().replace(' ', '-')}/Noto{name.replace(' ', '')}" for name in names)
    return tuple(family(f"{stem}_400Regular.ttf", f"{stem}_700Bold.ttf") for stem in stems)


SANS_SCRIPTS = _noto("Sans Hebrew", "Sans Arabic", "Sans Thai Looped", "Sans Devanagari")
SERIF_SCRIPTS = _noto("Serif Hebrew", "Naskh Arabic", "Sans Thai Looped", "Serif Devanagari")


@cache
def font_chain(chosen: Family, bold: bool, italic: bool, chinese: bool = False) -> tuple[Font, ...]:
    """The fonts to try, in order. Chinese text skips the Japanese face, to stay in one font."""
    families = [chosen, *([chosen.fallback] if chosen.fallback else []), SANS]
    eastern = (CHINESE_KOREAN, JAPANESE) if chinese else (JAPANESE, CHINESE_KOREAN)
    faces = [each.face(bold, italic) for each in families]
    faces += [*eastern, SERIF.face(bold, italic), HAND.regular]
    scripts = SERIF_SCRIPTS if SERIF in families else SANS_SCRIPTS
    heavy = bold or faces[0].weight >= 700
    return tuple(dict.fromkeys([*faces, *(each.face(heavy, False) for each in scripts), EMOJI]))
