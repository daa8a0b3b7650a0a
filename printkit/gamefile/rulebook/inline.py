"""What lies inside one paragraph, heading or cell: words with their marks, icons and pictures."""

import re
from collections.abc import Iterator
from typing import Any

from markdown_it.tree import SyntaxTreeNode as Node

from printkit.gamefile.rulebook.manuscript import (
    Figure,
    Manuscript,
    is_all_parts,
    plain_text,
    without_comments,
)
from printkit.inputs.html_tags import MARKS
from printkit.page import SANS, Icon, Span, markup
from printkit.problems import Place, quote

_TAG = re.compile(r"<(/?)(\w+)[^>]*>")
# These change nothing on paper.
_PLAIN_TAGS = ("span", "font", "u", "a", "kbd", "small", "mark")


class Inline:
    """`shows_all_parts` is for `![](parts)`."""

    def __init__(self, node: Node, source: Manuscript) -> None:
        self.words: list[str | Span | Icon] = []
        self.figures: list[Figure] = []
        self.shows_all_parts = False
        self._node, self._source, self._lines_down = node, source, 0
        self._read(node, Span(""))

    @property
    def has_words(self) -> bool:
        return any(not isinstance(word, Span) or word.text.strip() for word in self.words)

    @property
    def _place(self) -> Place:
        return self._source.place(self._node, self._lines_down)

    def _read(self, parent: Node, span: Span) -> None:
        words = self.words
        for child in parent.children:
            match child.type:
                case "text":
                    words += self._with_icons(span._replace(text=breakable(child.content)))
                case "image" if is_all_parts(child):
                    self.shows_all_parts = True
                case "image":
                    self.figures += filter(None, [self._source.figure(child, self._place)])
                case "softbreak" | "hardbreak":
                    self._lines_down += 1
                    words.append(span._replace(text=" " if child.type == "softbreak" else "\n"))
                case "code_inline":
                    typed = breakable(child.content)
                    words.append(span._replace(text=typed, family=SANS, colour="deep"))
                case "footnote_ref":
                    words.append(Span(str(child.meta["id"] + 1), colour="strong", superscript=True))
                case "html_inline":
                    span = self._after_tag(child, span)
                case _:
                    self._read(child, _marked(span, child.tag, True))
                    words += _address(child)

    def _after_tag(self, node: Node, span: Span) -> Span:
        """The style of the words that follow. A tag that means nothing here prints as typed."""
        typed = without_comments(node.content)
        if not (tag := _TAG.fullmatch(typed)):
            self.words.append(span._replace(text=typed))
        elif (name := tag[2].lower()) == "br":
            self.words.append(span._replace(text="\n"))
        elif name in (*MARKS, *_PLAIN_TAGS) and f"</{name}" in _source_of(node).lower():
            return _marked(span, name, not tag[1])
        elif not is_tick_box(node):
            self.words.append(span._replace(text=typed))
            if "=" in typed:
                warn_of_html(self._source, typed, self._place)
        return span

    def _with_icons(self, span: Span) -> Iterator[Span | Icon]:
        # A number stays with its icon, and any star that Markdown left is meant to print.
        for text in re.split(r"(\*)", re.sub(r"(?<=\d) (?=:\w[\w-]*:)", "\xa0", span.text)):
            for each in markup([span._replace(text=text)], self._source.icons, self._unknown):
                if isinstance(each, Icon):
                    yield each._replace(colour="strong")
                elif isinstance(each, Span) and each.text:
                    yield each

    def _unknown(self, icon: str) -> None:
        message = f"there is no icon {quote(icon)}, so it prints as typed."
        self._source.report.warn(self._place, message, self._source.icons.hint(icon))


def is_tick_box(node: Node) -> bool:
    """What the parser makes of `- [ ]`."""
    return node.type == "html_inline" and "task-list-item-checkbox" in node.content


def warn_of_html(source: Manuscript, typed: str, place: Place) -> None:
    hint = "write it in Markdown, where a picture is ![](file.png)"
    source.report.warn(place, f"{quote(typed)} is HTML, and prints as typed.", hint)


def breakable(text: str) -> str:
    """A long address or rule may break after any sign, or failing that anywhere."""

    def broken(word: re.Match[str]) -> str:
        return re.sub(r"([^/.?&=_-]{14}|[/.?&=_-]+)(?=.)", "\\1\u200b", word[0])

    return re.sub(r"[!-9;-~]{24,}", broken, text)


def _marked(span: Span, tag: str, is_on: bool) -> Span:
    change: dict[str, Any] = {MARKS[tag]: is_on} if tag in MARKS else {}
    return span._replace(**change)


def _source_of(node: Node) -> str:
    while node.type != "inline" and node.parent:
        node = node.parent
    return node.content


def _address(link: Node) -> list[Span]:
    """Paper cannot be clicked, so a link's address prints after its words."""
    address = str(link.attrs.get("href", "")) if link.type == "link" else ""
    short = re.sub(r"^https?://|/$", "", address)
    if not address.startswith("http") or short in plain_text(link):
        return []
    return [Span(f" ({breakable(short)})", colour="muted")]
