"""Breaking words into lines, and lines into text runs."""

import unicodedata
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from printkit.page.frames.frame import Flaw, Item, TextRun
from printkit.page.frames.shapes import line as rule
from printkit.page.geometry import Box
from printkit.page.pictures.drawings import place_art
from printkit.page.text.spans import Icon
from printkit.page.text.words import ICON_MARGIN, Fragment, Look, Word, Words, letters
from printkit.page.theme import SHARE, SMALLEST_TYPE, Style
from printkit.problems import Place

SLACK = 0.01
_SHRINK_STEP = 0.25
_STRIKE_HEIGHT, _STRIKE_WEIGHT = 0.42, 0.07


class TextLine(NamedTuple):
    """`width` is in ems. A line that `opens` a paragraph has the paragraph gap above it."""

    words: list[Word]
    width: float
    opens: bool


def break_lines(words: Words, ems: float, split_long: float | None = None) -> list[TextLine]:
    """Fills each line in turn. A word wider than a line sticks out, unless `split_long` gives
    the tracking with which to set it letter by letter.
    """
    lines, limit = [], ems + SLACK / 10
    for paragraph in words.paragraphs:
        if split_long is not None:
            split = (letters(w, split_long) if w.width > limit else [w] for w in paragraph)
            paragraph = [piece for pieces in split for piece in pieces]
        start, width, gap = 0, 0.0, 0.0
        for index, word in enumerate(paragraph):
            if index > start and width + gap + word.width > limit:
                lines.append(TextLine(paragraph[start:index], width, start == 0))
                start, width, gap = index, 0.0, 0.0
            width += gap + word.width
            gap = word.gap.width if word.gap else 0.0
        lines.append(TextLine(paragraph[start:], width, start == 0))
    return lines


def balance(words: Words, lines: list[TextLine], ems: float) -> list[TextLine]:
    """The same number of lines, as even as they can be."""
    narrow = max((word.width for line in lines for word in line.words), default=0.0)
    while ems - narrow > 0.5:
        middle = (narrow + ems) / 2
        if len(trial := break_lines(words, middle)) == len(lines):
            lines, ems = trial, middle
        else:
            narrow = middle
    return lines


def sizes(style: Style) -> list[float]:
    """The sizes to try, from the style's own down to its floor."""
    floor = min(style.floor or style.size, style.size)
    step = max(_SHRINK_STEP, (style.size - floor) / 24)
    steps = int((style.size - floor) / step + 0.999)
    return [*(style.size - n * step for n in range(steps)), floor]


def height_of(lines: list[TextLine], style: Style, size: float) -> float:
    gaps = sum(line.opens for line in lines[1:]) * style.paragraph_gap if style.paragraph_gap else 0
    return (len(lines) * style.leading + gaps) * size


def cap_height(style: Style) -> float:
    return style.family.face(style.bold, style.italic).cap_height


def set_lines(
    lines: list[TextLine], style: Style, size: float, box: Box, place: Place
) -> list[Item]:
    """Lines from the top of `box`, each with its capitals centred in its leading."""
    items: list[Item] = []
    baseline = box.y + (cap_height(style) - style.leading) / 2 * size
    for number, line in enumerate(lines):
        baseline += (style.leading + (style.paragraph_gap if number and line.opens else 0)) * size
        items += set_line(line, style, size, box, baseline, place)
    return items


def set_line(
    line: TextLine, style: Style, size: float, box: Box, baseline: float, place: Place
) -> list[Item]:
    runs, spared = _runs(line, size)
    x = box.x + (box.width - (line.width - style.tracking) * size + spared) * SHARE[style.align]
    items: list[Item] = []
    for look, texts, width in runs:
        if isinstance(look, Icon):
            middle, tall = baseline - cap_height(style) * size / 2, look.scale * size
            at = Box(x, middle - tall / 2, width, tall).inset(0, ICON_MARGIN * size)
            items.append(place_art(look.drawing, at, look.colour, colours=dict(look.colours)))
        else:
            y, own = baseline - look.rise * size, size * look.scale
            items.append(
                TextRun(x, y, width, texts, look.font, own, look.colour, style.tracking, place)
            )
            if look.strike:
                y -= look.font.cap_height * own * _STRIKE_HEIGHT
                items.append(rule([(x, y), (x + width, y)], look.colour, own * _STRIKE_WEIGHT))
        x += width
    return items


class _Run(NamedTuple):
    """An icon, or neighbouring fragments with one look. `width` is in points."""

    look: Look | Icon
    texts: tuple[str, ...]
    width: float


def _runs(line: TextLine, size: float) -> tuple[list[_Run], float]:
    """The runs, and how much narrower they are than they were measured."""
    fragments: list[Fragment] = []
    for word in line.words:
        fragments += word.fragments
        if word.gap:
            fragments.append(word.gap)
    if line.words and line.words[-1].gap:
        fragments.pop()
    runs, spared = [], 0.0
    for look, alike in groupby(fragments, attrgetter("look")):
        if isinstance(look, Icon):
            runs += [_Run(look, (), icon.width * size) for icon in alike]
            continue
        texts, widths, _ = zip(*alike, strict=True)
        width = sum(widths) * size
        if look.rise:
            scale = min(look.scale, max(look.ideal, SMALLEST_TYPE / size))
            spared += width * (1 - scale / look.scale)
            look, width = look._replace(scale=scale), width * scale / look.scale
        runs.append(_Run(look, texts, width))
    return runs, spared


def glyph_flaws(words: Words, box: Box, place: Place) -> list[Item]:
    if not words.undrawable:
        return []
    names = [
        f"U+{ord(c):04X} {unicodedata.name(c, 'unnamed character')}" for c in words.undrawable[:4]
    ]
    more = f" and {len(words.undrawable) - 4} more" if len(words.undrawable) > 4 else ""
    hint = "replace it; printkit sets Latin, Greek, Cyrillic, Japanese, Chinese and Korean text"
    return [Flaw(box, f"no font here can draw {', '.join(names)}{more}.", hint, place)]
