"""Writing one answer into one field."""

import re
from bisect import bisect_left

from printkit.page.frames.frame import Field, Frame, Item, Shape
from printkit.page.frames.paths import svg_path
from printkit.page.geometry import Box
from printkit.page.pictures.drawings import place_art
from printkit.page.text.bidi import starts_right
from printkit.page.text.scripts import clusters
from printkit.page.text.typeset import (
    break_lines,
    glyph_flaws,
    set_line,
    set_lines,
    sizes,
    with_room,
    without_runts,
)
from printkit.page.text.words import Reach, Words, split_words
from printkit.page.theme import Style
from printkit.problems import Place

CONTINUES, _CONTINUES_LEFT = " …→", " …←"

_TICK = svg_path("M2 5.4Q3.5 6.6 4.2 8.2Q5.8 4 8.6 1.6")
_TICK_MARK = Frame(10, 10, (Shape(_TICK, None, "pen", 1.35, cap="round", join="round"),))
_INDENT = 2.0
_FIRST_TRY = 2000
_MAY_END = r"[\s\u200b]+|[^\x00-\u2e7f]|[^\s\u200b]{24}"
# Rather than shrink below this size, set two lines of writing on each ruled line.
_LEAST_ON_RULES = 8.5


def tick_mark(field: Field) -> Frame:
    """How the box looks when ticked."""
    box = field.box._replace(x=0, y=0)
    return Frame(box.width, box.height, (place_art(field.mark or _TICK_MARK, box),))


def write(field: Field, text: str, place: Place) -> tuple[Field, str]:
    """The field with as much of `text` as fits at its floor, and the text that is left."""
    # Setting all the rest of a long list, for each of its pages, would take quadratic time.
    tried = _FIRST_TRY
    while (shown := _set(field, text[:tried], place)) and tried < len(text):
        tried *= 2
    if shown:
        return field._replace(value=text, shown=shown), ""

    def too_long(end: int) -> bool:
        return _set(field, _continued(text[:end]), place) is None

    most = min(len(text) - 1, tried, int(field.box.width * field.box.height / 8))
    whole = {end for _, end in clusters(text[: most + 1])}
    ends = [match.end() for match in re.finditer(_MAY_END, text[:most]) if match.end() in whole]
    fitting = bisect_left(ends, True, key=too_long)
    end = ends[fitting - 1] if fitting else 0
    if field.kind == "list" and field.separator in text[:end]:
        end = text.rindex(field.separator, 0, end) + len(field.separator)
    shown = _set(field, _continued(text[:end]).lstrip(), place)
    return field._replace(value=text[:end], shown=shown), text[end:]


def _continued(text: str) -> str:
    text = text.rstrip()
    return text + (_CONTINUES_LEFT if starts_right(text.rpartition("\n")[2]) else CONTINUES)


def lines_needed(text: str, style: Style, width: float) -> int:
    ems = (width - 2 * _INDENT) / style.size
    return len(break_lines(split_words(text, style), ems, style.tracking))


def _set(field: Field, text: str, place: Place) -> Frame | None:
    words = split_words(text, field.style)
    box = Box(0, 0, field.box.width, field.box.height)
    inner = box.inset(0, _INDENT) if field.ruled else box
    items = (_on_rules if field.ruled else _centred)(field, words, inner, place)
    if items is None:
        return None
    return Frame(box.width, box.height, (*items, *glyph_flaws(words, box, place)))


def _on_rules(field: Field, words: Words, box: Box, place: Place) -> list[Item] | None:
    style, pitch, allowed = field.style, box.height / field.lines, sizes(field.style)
    # A form clips an answer to its field, so tails and stacked marks must stay inside.
    above, below = words.reach or Reach()
    tall = above + below
    least = min(_LEAST_ON_RULES, style.size)
    trials = [(size, 1) for size in allowed if size >= least and size * tall <= pitch]
    trials += [(size, 2) for size in allowed if size * max(2.3, 2 * tall + 0.1) <= pitch]
    for size, to_a_rule in [*trials, (allowed[-1], 1)]:
        lines = break_lines(words, box.width / size, style.tracking)
        if len(lines) > field.lines * to_a_rule:
            continue
        if style.avoid_runts:
            lines = without_runts(lines)
        items: list[Item] = []
        lift = size * max(below, 0.32 if to_a_rule == 1 else 0.27)
        for number, line in enumerate(lines):
            rule, step = divmod(number, to_a_rule)
            baseline = (rule + 1) * pitch - lift - (to_a_rule - 1 - step) * size * max(1.1, tall)
            items += set_line(line, style, size, box, baseline, place)
        return items
    return None


def _centred(field: Field, words: Words, box: Box, place: Place) -> list[Item] | None:
    style, allowed = with_room(field.style, words), sizes(field.style)
    for size in allowed:
        may_split = size == allowed[-1] and field.kind != "number"
        lines = break_lines(words, box.width / size, style.tracking if may_split else None)
        height = len(lines) * size * style.leading
        one_line = max(0.95, sum(words.reach or ()) if size > allowed[-1] else 0)
        tall_enough = (size * one_line if len(lines) == 1 else height) <= box.height + 0.01
        if tall_enough and max(line.width for line in lines) * size <= box.width + 0.1:
            return set_lines(lines, style, size, box.within(box.width, height), place)
    return None
