"""Styled stretches of text and inline icons, and the markup that makes them."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from printkit.page.colours import Roles
from printkit.page.fonts import Family
from printkit.page.frames import Frame


class Span(NamedTuple):
    """Text that differs from its paragraph's style. `scale` is a share of the size."""

    text: str
    bold: bool = False
    italic: bool = False
    colour: str | None = None
    family: Family | None = None
    scale: float = 1.0


class Icon(NamedTuple):
    """A drawing in a line of text, `scale` ems tall, in the text's colour unless it has one."""

    drawing: Frame
    colour: str | None = None
    scale: float = 1.0
    colours: Roles = ()


Content: TypeAlias = str | Sequence[str | Span | Icon]

# A star opens only at a word's start and closes only at its end, so `2*3*4` is left alone.
_EMPHASIS = r"(?<![0-9A-Za-z*])(\*{1,3})(?=[^\s*])(.{1,2000}?)(?<=\S)\1(?![0-9A-Za-z*])"
_ICON = r"(?<![0-9A-Za-z]):([^\W\d_][\w-]*|\d[\w-]*):|(?<=\d):([^\W\d_][\w-]*):"


def markup(
    text: str,
    icons: Mapping[str, Icon] | None = None,
    unknown: Callable[[str], None] | None = None,
) -> Content:
    """Reads `**bold**`, `*italic*` and `:icon:`; all else stays as typed.

    An icon name that `icons` lacks stays as typed too, and is passed to `unknown`.
    """
    if "*" not in text and ":" not in text:
        return text
    content: list[str | Span | Icon] = []
    for span in _emphasised(Span(text)):
        start = 0
        for match in re.finditer(_ICON, span.text):
            name = match[1] or match[2]
            if icon := icons.get(name) if icons else None:
                content += [span._replace(text=span.text[start : match.start()]), icon]
                start = match.end()
            elif unknown and not name.isdigit():
                unknown(name)
        content.append(span._replace(text=span.text[start:]))
    return content


def _emphasised(span: Span) -> list[Span]:
    spans, start = [], 0
    for match in re.finditer(_EMPHASIS, span.text):
        stars = len(match[1])
        inner = Span(match[2], span.bold or stars > 1, span.italic or stars != 2)
        spans += [span._replace(text=span.text[start : match.start()]), *_emphasised(inner)]
        start = match.end()
    return [*spans, span._replace(text=span.text[start:])]
