"""Breaking words into lines, and lines into text runs."""

import unicodedata
from typing import NamedTuple

from printkit.page.frames.frame import Flaw, Item, TextRun
from printkit.page.geometry import Box
from printkit.page.pictures.drawings import place_art
from printkit.page.text.spans import Icon
from printkit.page.text.words import ICON_MARGIN, Fragment, Word, Words, letters
from printkit.page.theme import SHARE, Style
from printkit.problems import Place

SLACK = 0.01
_SHRINK_STEP = 0.25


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
    x = box.x + (box.width - (line.width - style.tracking) * size) * SHARE[style.align]
    fragments: list[Fragment] = []
    for word in line.words:
        fragments += word.fragments
        if word.gap:
            fragments.append(word.gap)
    if line.words and line.words[-1].gap:
        fragments.pop()
    items: list[Item] = []
    start = 0
    while start < len(fragments):
        look, end = fragments[start].look, start + 1
        if isinstance(look, Icon):
            width = fragments[start].width * size
            middle, tall = baseline - cap_height(style) * size / 2, look.scale * size
            at = Box(x, middle - tall / 2, width, tall).inset(0, ICON_MARGIN * size)
            items.append(place_art(look.drawing, at, look.colour, colours=dict(look.colours)))
        else:
            while end < len(fragments) and fragments[end].look == look:
                end += 1
            texts, widths, _ = zip(*fragments[start:end], strict=True)
            width, (font, colour, scale) = sum(widths) * size, look
            tracking = style.tracking
            items.append(
                TextRun(x, baseline, width, texts, font, size * scale, colour, tracking, place)
            )
        x, start = x + width, end
    return items


def glyph_flaws(words: Words, box: Box, place: Place) -> list[Item]:
    if not words.undrawable:
        return []
    names = [
        f"U+{ord(c):04X} {unicodedata.name(c, 'unnamed character')}" for c in words.undrawable[:4]
    ]
    more = f" and {len(words.undrawable) - 4} more" if len(words.undrawable) > 4 else ""
    hint = "replace it; printkit sets Latin, Greek, Cyrillic, Japanese, Chinese and Korean text"
    return [Flaw(box, f"no font here can draw {', '.join(names)}{more}.", hint, place)]
