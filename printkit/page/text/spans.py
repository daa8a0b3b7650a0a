"""Styled stretches of text and inline icons, and the markup that makes them."""

import re
from bisect import bisect
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import accumulate
from typing import NamedTuple, TypeAlias

from printkit.page.colours import Roles
from printkit.page.fonts import Family
from printkit.page.frames.frame import Frame


class Span(NamedTuple):
    """Text that differs from its paragraph's style. `scale` is a share of the size."""

    text: str
    bold: bool = False
    italic: bool = False
    colour: str | None = None
    family: Family | None = None
    scale: float = 1.0
    superscript: bool = False
    subscript: bool = False
    strike: bool = False


class Icon(NamedTuple):
    """A drawing in a line of text, `scale` ems tall, in the text's colour unless it has one."""

    drawing: Frame
    colour: str | None = None
    scale: float = 1.0
    colours: Roles = ()


Content: TypeAlias = str | Sequence[str | Span | Icon]

# Each choice has two groups: its stars, and its words.
_EMPHASIS = "|".join(
    [
        # One star opens only at a word's start and closes only at its end, unlike those in `2*3*4`.
        r"(?<![0-9A-Za-z*])(\*)(?=[^\s*])(.{1,2000}?)(?<=\S)(?<![^*]\*)\*(?![0-9A-Za-z*])",
        r"(?<![0-9A-Za-z*])(\*{2,3})(?=[^\s*])(.{1,2000}?)(?<=\S)\3(?!\*)",
        # Bold that opens inside a word must close in it or at a word's end, unlike `x**2 + y**2`.
        r"(?:(?<=[A-Za-z])|(?<=\d)(?!\*+\d))(\*{2,3})(?=[^\s*])"
        r"([^\s*]{1,2000}+|[^*\n]{1,2000}+(?<=\S)(?!\*+[0-9A-Za-z]))\5(?!\*)",
    ]
)
# After a digit, a name starts with a letter, so `1:30:45` is left alone.
_ICON = r"(?:(?<!\d):(?=\d)|:(?=[^\W\d_]))([\w-]++)(?=:)"


def markup(
    text: str | Sequence[Span],
    icons: Mapping[str, Icon] | None = None,
    unknown: Callable[[str], None] | None = None,
) -> Content:
    """Reads `**bold**`, `*italic*` and `:icon:`; all else stays as typed, in its span's style.

    An icon name that `icons` lacks stays as typed too, and is passed to `unknown`.
    """
    if isinstance(text, str) and "*" not in text and ":" not in text:
        return text
    content: list[str | Span | Icon] = []
    for span in emphasised(*([Span(text)] if isinstance(text, str) else text)):
        start = 0
        for match in re.finditer(_ICON, span.text):
            if match.start() < start:
                continue  # This colon is the end of the previous icon.
            if icon := icons.get(match[1]) if icons else None:
                content += [span._replace(text=span.text[start : match.start()]), icon]
                start = match.end() + 1
            elif unknown and _is_meant(match):
                unknown(match[1])
        content.append(span._replace(text=span.text[start:]))
    return content


def _is_meant(name: re.Match[str]) -> bool:
    """Whether it looks like an icon, and not like a ratio or the middle of `a:b:c`."""
    before, after = name.string[: name.start()][-1:], name.string[name.end() + 1 :][:1]
    return not name[1].isdigit() and not re.fullmatch("[A-Za-z][0-9A-Za-z]", before + after)


def emphasised(*spans: Span) -> list[Span]:
    """The spans in stretches of plain, bold and italic, without their stars."""
    text = "".join(span.text for span in spans)
    if "*" not in text:
        return list(spans)
    ends = list(accumulate(len(span.text) for span in spans))
    stretches = []
    for start, end, bold, italic in _emphasis(text, 0, False, False):
        for number in range(bisect(ends, start), min(bisect(ends, end) + 1, len(spans))):
            span = spans[number]
            own = text[max(start, ends[number] - len(span.text)) : min(end, ends[number])]
            stretches.append(
                span._replace(text=own, bold=span.bold or bold, italic=span.italic or italic)
            )
    return stretches


def _emphasis(
    text: str, at: int, bold: bool, italic: bool
) -> Iterator[tuple[int, int, bool, bool]]:
    """Where each stretch starts and ends, counting from `at`, and whether it is bold or italic."""
    start = 0
    for match in re.finditer(_EMPHASIS, text):
        opening, words = filter(None, match.groups())
        stars = len(opening)
        yield at + start, at + match.start(), bold, italic
        yield from _emphasis(
            words, at + match.start() + stars, bold or stars > 1, italic or stars != 2
        )
        start = match.end()
    yield at + start, at + len(text), bold, italic
