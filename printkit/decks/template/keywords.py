"""A game's terms, which have their own style or icon wherever they occur in a card's text."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from printkit.decks.template.properties import Properties
from printkit.decks.template.scope import Scope
from printkit.page.pictures.inks import recolourable
from printkit.page.text.spans import Content, Icon, Span

KEYWORD_KEYS = ["font", "colour", "bold", "italic", "upper", "icon", "word", "match_case"]

# Scripts that put no spaces between words have no word's edge to look for.
_LETTER = r"[^\W\u0e00-\u0eff\u2e80-\u9fff]"


class Keyword(NamedTuple):
    """`pattern` is a regular expression with no groups. `look` is a span with no text."""

    pattern: str
    look: Span
    upper: bool
    icon: Icon | None
    has_word: bool

    def parts(self, found: Span) -> Iterator[Span | Icon]:
        text, look = found.text, self.look
        if self.icon:
            yield self.icon
            # Without its word, `Guard 2` is the icon and the 2.
            text = f"\xa0{text}" if self.has_word else "".join(re.findall(r"\s(\d+|X)$", text))
        yield found._replace(
            text=re.sub(r" (?=(\d+|X)$)", "\xa0", text.upper() if self.upper else text),
            bold=found.bold or look.bold,
            italic=found.italic or look.italic,
            colour=look.colour or found.colour,
            family=look.family or found.family,
        )


class Keywords:
    def __init__(self, listed: Properties, scope: Scope) -> None:
        terms = [
            (term.strip(), keyword)
            for name, typed in listed.typed.items()
            for term in typed.split("|")
            if term.strip() and (keyword := _keyword(term.strip(), listed, name, scope))
        ]
        # The longest first, so that `First strike` is found before `First`.
        self._keywords = [keyword for _, keyword in sorted(terms, key=lambda t: -len(t[0]))]
        self._any = re.compile("|".join(f"({keyword.pattern})" for keyword in self._keywords))

    def __call__(self, content: Content) -> Content:
        if not self._keywords:
            return content
        parts = [content] if isinstance(content, str) else content
        spans = (Span(part) if isinstance(part, str) else part for part in parts)
        return [each for s in spans for each in (self._split(s) if isinstance(s, Span) else [s])]

    def _split(self, span: Span) -> Iterator[Span | Icon]:
        start = 0
        for match in self._any.finditer(span.text):
            keyword, before = (
                self._keywords[(match.lastindex or 1) - 1],
                span.text[start : match.start()],
            )
            # An amount stays on the line of its icon.
            yield span._replace(
                text=re.sub(r"(?<=\d) $", "\xa0", before) if keyword.icon else before
            )
            yield from keyword.parts(span._replace(text=match[0]))
            start = match.end()
        yield span._replace(text=span.text[start:])


def _keyword(term: str, listed: Properties, name: str, scope: Scope) -> Keyword | None:
    props = listed.inner(name)
    props.allow(KEYWORD_KEYS)
    if not props.values:
        if not listed.values[name]:
            hint = "give it a look, such as {bold: true} or {icon: shield}"
            listed.error(name, "this keyword has no style or icon.", hint)
        return None
    colour = scope.fixed_colour(props, "colour")
    family = scope.families.get(props.choice("font", scope.families) or "")
    look = Span("", bool(props.flag("bold")), bool(props.flag("italic")), colour, family)
    icon = None
    if icon_name := props.text("icon"):
        icon = scope.icon(icon_name.strip(":"), scope.folder, props.place("icon"))
    elif props.flag("word") is False:
        props.error("word", "nothing would be left of this keyword.", "give it an icon")
    if icon and colour:
        icon = icon._replace(drawing=recolourable(icon.drawing, True), colour=colour)
    pattern = _pattern(term, bool(props.flag("match_case")))
    return Keyword(pattern, look, bool(props.flag("upper")), icon, props.flag("word") is not False)


def _pattern(term: str, match_case: bool) -> str:
    """Whole words only. A word that is just `N` stands for a number or an X."""
    first, *others = term.split()
    words = [re.escape(first), *(r"(?:\d+|X)" if w == "N" else re.escape(w) for w in others)]
    before = f"(?<!{_LETTER})" if re.match(_LETTER, term[0]) else ""
    after = f"(?!{_LETTER})" if re.match(_LETTER, term[-1]) else ""
    spaced = "[ \xa0]+".join(words)
    return f"{before}(?{'' if match_case else 'i'}:{spaced}){after}"
