"""Text in which the template has markup of its own around `{column}` placeholders.

The template's stars are read before the cells go in, so no cell can leave them unpaired.
"""

import re
from collections.abc import Callable
from functools import cache

from printkit.decks.columns.cards import Card
from printkit.decks.columns.codes import is_plain, spans_of
from printkit.decks.template.scope import Pattern
from printkit.page.text.spans import Content, Icon, Span, emphasised

# Until it is filled, each placeholder stands as one private-use character.
_FIRST_PLACEHOLDER = 0x100000
_HOLE = re.compile("([\U00100000-\U0010fffd])")

Reader = Callable[[list[Span]], Content]


def styled_pattern(pattern: Pattern, in_italics: bool) -> Callable[[Card, Reader], Content]:
    """A function that gives a card's text. Its `Reader` reads the cells' own markup."""
    if not pattern.keys:
        return lambda card, read: read([Span(pattern.literals[0])])
    has_markup = not set("*:\n").isdisjoint("".join(pattern.literals))
    is_bare = pattern.literals == ("", "")
    holes = [chr(_FIRST_PLACEHOLDER + number) for number in range(len(pattern.keys))]
    first, *between, last = pattern.literals
    typed = first + "".join(map(str.__add__, holes, [*between, last]))
    # `{a}*{b}*{c}` is a product, as `2*3*4` is.
    is_product = "*" not in first + last and all(text == "*" for text in between if "*" in text)

    @cache
    def stretches(blank: str) -> list[Span]:
        text = _without(typed, blank) if blank and has_markup else typed
        return [Span(text)] if is_product else emphasised(Span(text))

    def fill(card: Card, read: Reader) -> Content:
        if is_bare and is_plain(cell := card[pattern.keys[0]]):
            return cell
        cells = {hole: card[key] for hole, key in zip(holes, pattern.keys, strict=True)}
        content: list[Span | Icon] = []
        for stretch in stretches("".join(hole for hole in holes if not cells[hole])):
            texts = (cells.get(text, text) for text in _HOLE.split(stretch.text) if text)
            spans = [span for text in texts for span in spans_of(text, in_italics)]
            parts = read(spans)
            for part in [parts] if isinstance(parts, str) else parts:
                own = Span(part) if isinstance(part, str) else part
                if isinstance(own, Span):
                    own = own._replace(
                        bold=own.bold or stretch.bold, italic=own.italic or stretch.italic
                    )
                content.append(own)
        return content

    return fill


def _without(typed: str, blank: str) -> str:
    """Drops the colons of a blank icon, and each line of only blank cells and markup."""
    hole = f"[{blank}]"
    lines = re.sub(f":({hole}):", r"\1", typed).split("\n")
    return "\n".join(
        line for line in lines if not re.search(hole, line) or line.strip(f"{blank}* ")
    )
