"""Breaking words into lines, and lines into text runs."""

import math
import unicodedata
from itertools import chain, groupby
from operator import attrgetter
from typing import NamedTuple

from printkit.page.fonts import Glyph
from printkit.page.frames.frame import Flaw, Item, TextRun
from printkit.page.frames.shapes import line as rule
from printkit.page.geometry import Box
from printkit.page.pictures.drawings import place_art
from printkit.page.text.bidi import left_to_right
from printkit.page.text.fragments import Fragment, Look, Word, widened
from printkit.page.text.words import ICON_MARGIN, Reach, Words, letters
from printkit.page.theme import SHARE, SMALLEST_TYPE, Align, Style
from printkit.problems import Place

SLACK = 0.01
_SHRINK_STEP = 0.25
_BETWEEN_LINES = 0.06
# In ems. A line that would need more than this added to each space is not justified.
_LOOSEST = 1.0
_WIDEST_SPACE = 1.0
_STRIKE_HEIGHT, _STRIKE_WEIGHT = 0.42, 0.07
_LOOK, _OPENS = attrgetter("look"), attrgetter("opens")


class TextLine(NamedTuple):
    """`width` is in ems. A line that `opens` a paragraph has the paragraph gap above it."""

    words: list[Word]
    width: float
    opens: bool
    right_to_left: bool = False
    reach: Reach | None = None


def break_lines(words: Words, ems: float, split_long: float | None = None) -> list[TextLine]:
    """Fills each line in turn. A word wider than a line sticks out, unless `split_long` gives
    the tracking with which to set it letter by letter.
    """
    lines, limit = [], ems + SLACK / 10
    for number, paragraph in enumerate(words.paragraphs):
        if split_long is not None:
            split = (letters(w, split_long) if _at_end(w) > limit else [w] for w in paragraph)
            paragraph = [piece for pieces in split for piece in pieces]
        start, right = 0, number in words.right_to_left
        while start < len(paragraph) or not start:
            end, width = _fill(paragraph, start, limit)
            lines.append(TextLine(paragraph[start:end], width, start == 0, right, words.reach))
            start = end or 1
    return lines


def _fill(words: list[Word], start: int, limit: float) -> tuple[int, float]:
    """Where the line that begins at `start` ends, and its width."""
    end, ended, width, gap = start, 0.0, 0.0, 0.0
    for index in range(start, len(words)):
        _, own, space, hyphen = words[index]
        width += gap + own
        if width > limit and index > start:
            break
        gap = space.width if space else 0.0
        if not hyphen:
            end, ended = index + 1, width
        elif index == start or width + hyphen.width <= limit:
            end, ended = index + 1, width + hyphen.width
    return end, ended


def _at_end(word: Word) -> float:
    return word.width + (word.hyphen.width if word.hyphen else 0.0)


def balance(words: Words, lines: list[TextLine], ems: float) -> list[TextLine]:
    """The same number of lines, as even as they can be."""
    narrow = max((_at_end(word) for line in lines for word in line.words), default=0.0)
    # Nothing narrower than the mean line can hold the words, even with a space lost at each break.
    least = sum(line.width for line in lines) / len(lines) - _WIDEST_SPACE
    while ems - narrow > 0.5:
        middle = (narrow + ems) / 2
        if middle > least and len(trial := break_lines(words, middle)) == len(lines):
            lines, ems = trial, middle
        else:
            narrow = middle
    return lines


def without_runts(lines: list[TextLine]) -> list[TextLine]:
    """The same number of lines, with a word brought down to join any that ends a paragraph alone.

    The line above must keep two words, and stay the longer of the two.
    """
    lines = list(lines)
    for number in range(1, len(lines)):
        above, last = lines[number - 1 : number + 1]
        ends = number + 1 == len(lines) or lines[number + 1].opens
        spaces = [n for n, word in enumerate(above.words[:-1], 1) if _is_spaced(word)]
        if not ends or last.opens or len(spaces) < 2 or any(map(_is_spaced, last.words[:-1])):
            continue
        kept, moved = above.words[: spaces[-1]], above.words[spaces[-1] :] + last.words
        (_, upper), (_, lower) = _fill(kept, 0, math.inf), _fill(moved, 0, math.inf)
        if lower <= upper:
            lines[number - 1] = above._replace(words=kept, width=upper)
            lines[number] = last._replace(words=moved, width=lower)
    return lines


def _is_spaced(word: Word) -> bool:
    return bool(word.gap and word.gap.text)


def floor_of(style: Style) -> float:
    return min(style.floor or style.size, style.size)


def sizes(style: Style) -> list[float]:
    """The sizes to try, from the style's own down to its floor."""
    floor = floor_of(style)
    step = max(_SHRINK_STEP, (style.size - floor) / 24)
    steps = int((style.size - floor) / step + 0.999)
    return [*(style.size - n * step for n in range(steps)), floor]


def height_of(lines: list[TextLine], style: Style, size: float) -> float:
    gaps = sum(map(_OPENS, lines[1:])) * style.paragraph_gap if style.paragraph_gap else 0
    return float(len(lines) * style.leading + gaps) * size


def with_room(style: Style, words: Words) -> Style:
    """The style with enough leading that the marks of one line do not touch the next."""
    if not words.reach or not any(words.reach):
        return style
    return style.but(leading=max(style.leading, sum(words.reach) + _BETWEEN_LINES))


def cap_height(style: Style) -> float:
    return style.family.face(style.bold, style.italic).cap_height


def side_of(style: Style, right_to_left: bool) -> Align:
    """Right-to-left text starts at the right, unless it is centred."""
    return "right" if right_to_left and style.align == "left" else style.align


def set_lines(
    lines: list[TextLine], style: Style, size: float, box: Box, place: Place
) -> list[Item]:
    """Lines from the top of `box`, each with its capitals centred in its leading."""
    items: list[Item] = []
    baseline = box.y + (cap_height(style) - style.leading) / 2 * size
    if (reach := lines[0].reach) and any(reach):
        above, below = reach
        baseline = min(max(baseline, box.y + (above - style.leading) * size), box.y - below * size)
    for number, line in enumerate(lines):
        baseline += (style.leading + (style.paragraph_gap if number and line.opens else 0)) * size
        spacing = 0.0
        if style.justify and number + 1 < len(lines) and not lines[number + 1].opens:
            line, spacing = _justified(line, box.width / size + style.tracking)
        items += set_line(line, style, size, box, baseline, place, spacing)
    return items


def _justified(line: TextLine, ems: float) -> tuple[TextLine, float]:
    """The line with its spaces widened to fill `ems`, and how much each gained."""
    spaces = sum(f.text == " " for word in line.words for f in word.fragments)
    spaces += sum(map(_is_spaced, line.words[:-1]))
    if not spaces or not 0 < (extra := (ems - line.width) / spaces) <= _LOOSEST:
        return line, 0.0

    def wider(part: Fragment) -> Fragment:
        if part.text != " ":
            return part
        glyphs = widened(part.glyphs, extra / part.look.scale)
        return part._replace(width=part.width + extra, glyphs=glyphs)

    words = [
        word._replace(fragments=tuple(map(wider, word.fragments)), gap=word.gap and wider(word.gap))
        for word in line.words
    ]
    return line._replace(words=words, width=ems), extra


def set_line(
    line: TextLine,
    style: Style,
    size: float,
    box: Box,
    baseline: float,
    place: Place,
    spacing: float = 0.0,
) -> list[Item]:
    """The items come in reading order, wherever they stand."""
    runs, spared = _runs(line, size)
    share = SHARE[side_of(style, line.right_to_left)]
    x = box.x + (box.width - (line.width - style.tracking) * size + spared) * share
    items: list[Item] = []
    starts = _starts(runs, x) if line.reach else None
    for look, texts, width, glyphs in runs:
        left = starts.pop() if starts else x
        x += width
        if icon := look.icon:
            middle, tall = baseline - cap_height(style) * size / 2, icon.scale * size
            at = Box(left, middle - tall / 2, width, tall).inset(0, ICON_MARGIN * size)
            items.append(place_art(icon.drawing, at, look.colour, colours=dict(icon.colours)))
        if not any(texts):
            continue
        y, own = baseline - look.rise * size, size * look.scale
        tracking = 0.0 if look.shaped else style.tracking
        run = TextRun(left, y, width, texts, look.font, own, look.colour, tracking, place, glyphs)
        if spacing or style.allows:
            run = run._replace(spacing=spacing * size, allows=style.allows)
        items.append(run)
        if look.strike:
            y -= look.font.cap_height * own * _STRIKE_HEIGHT
            items.append(rule([(left, y), (left + width, y)], look.colour, own * _STRIKE_WEIGHT))
    return items


# An icon, or neighbouring fragments with one look: their texts, width in points, and glyphs.
_Run = tuple[Look, tuple[str, ...], float, tuple[Glyph, ...]]


def _starts(runs: list[_Run], x: float) -> list[float]:
    """Where each run of a line with right-to-left text starts, the last run first."""
    starts = [0.0] * len(runs)
    for index in left_to_right([look.level for look, *_ in runs]):
        starts[index], x = x, x + runs[index][2]
    return starts[::-1]


def _runs(line: TextLine, size: float) -> tuple[list[_Run], float]:
    """The runs, and how much narrower they are than they were measured."""
    fragments: list[Fragment] = []
    gap = hyphen = None
    for own, _, gap, hyphen in line.words:  # noqa: B007 (the last word's hyphen is used below)
        fragments += own
        if gap and gap.text:
            fragments.append(gap)
    if gap and gap.text:
        fragments.pop()
    elif hyphen:
        fragments.append(hyphen)
    runs: list[_Run] = []
    spared = 0.0
    for look, alike in groupby(fragments, _LOOK):
        if look.icon:
            runs += [(look, (), icon.width * size, ()) for icon in alike]
            continue
        texts, widths, _, shaped = zip(*alike, strict=True)
        width, glyphs = sum(widths) * size, ()
        if look.shaped:
            glyphs = tuple(chain(*shaped[:: -1 if look.level % 2 else 1]))
        if look.rise:
            scale = min(look.scale, max(look.ideal, SMALLEST_TYPE / size))
            spared += width * (1 - scale / look.scale)
            look, width = look._replace(scale=scale), width * scale / look.scale
        runs.append((look, texts, width, glyphs))
    return runs, spared


def glyph_flaws(words: Words, box: Box, place: Place) -> list[Item]:
    if not words.undrawable:
        return []
    names = [
        f"U+{ord(c):04X} {unicodedata.name(c, 'unnamed character')}" for c in words.undrawable[:4]
    ]
    more = f" and {len(words.undrawable) - 4} more" if len(words.undrawable) > 4 else ""
    hint = "replace it, or in a card template name a font that has it"
    return [Flaw(box, f"no font here can draw {', '.join(names)}{more}.", hint, place)]
