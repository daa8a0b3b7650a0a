"""A text's structure, and its flow through columns and pages."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from markdown_it.tree import SyntaxTreeNode as Node

from printkit.gamefile.rulebook.manuscript import Manuscript, is_all_parts, plain_text
from printkit.gamefile.rulebook.typesetter import Typesetter, space_above
from printkit.gamefile.showcase import Showcase, title_of
from printkit.page import Block, Column, Frame, Newspaper, Row, Rule, Text, clipped, paginate
from printkit.page.frames.frame import TextRun
from printkit.problems import Place

_LONGEST_LEAD = 260
_MOST_CONTENTS = 16


class Heading(NamedTuple):
    """`level` is 0 for a chapter, and 1 for a section of one."""

    level: int
    words: str
    place: Place


@dataclass(frozen=True)
class Book:
    """`lead` is a short paragraph that opens the text, and `body` is all that follows it."""

    source: Manuscript
    name: str
    title: str
    title_place: Place
    lead: Node | None
    body: Sequence[Node]
    top: int

    @classmethod
    def of(cls, nodes: list[Node], source: Manuscript, name: str) -> "Book":
        """The title is an opening `#` heading. With none, it is the game's."""
        about, lead = source.showcase.about, None
        title, place = about.title, about.place
        if nodes[0].tag == "h1" and plain_text(nodes[0]):
            is_chapter = sum(node.tag == "h1" for node in nodes) > 1
            if not is_chapter or title.casefold() in plain_text(nodes[0]).casefold():
                title, place, nodes = plain_text(nodes[0]), source.place(nodes[0]), nodes[1:]
        if len(nodes) > 1 and (nodes[0].type, nodes[1].type) == ("paragraph", "heading"):
            has_picture = any(inner.type == "image" for inner in nodes[0].walk())
            if len(plain_text(nodes[0])) <= _LONGEST_LEAD and not has_picture:
                lead, nodes = nodes[0], nodes[1:]
        top = min((int(node.tag[1]) for node in nodes if node.type == "heading"), default=1)
        return cls(source, name, title, place, lead, nodes, top)

    @property
    def showcase(self) -> Showcase:
        return self.source.showcase

    @property
    def subtitle(self) -> str:
        """What the title leaves unsaid: the game's name, or else the part's."""
        about, title = self.showcase.about, self.title.casefold()
        words = title_of(self.name) if about.title.casefold() in title else about.title
        return " · ".join(w for w in (words, about.players) if w and w.casefold() not in title)

    @property
    def headings(self) -> list[Heading]:
        found: list[Heading] = []
        for node in self.body:
            if node.type == "heading" and (depth := int(node.tag[1]) - self.top) < 2:
                level = depth if any(not heading.level for heading in found) else 0
                found.append(Heading(level, plain_text(node), self.source.place(node)))
        return [heading for heading in found if heading.words]

    @property
    def lists_parts(self) -> bool:
        return any(is_all_parts(inner) for node in self.body for inner in node.walk())

    def typesetter(self, size: float, width: float, height: float) -> Typesetter:
        return Typesetter(self.source, size, width, height, self.top)

    def flow(
        self, size: float, width: float, height: float, columns: int, opening: Block | None
    ) -> list[Block]:
        """The text's pages, after `opening`. A table too wide for one column spans them all."""
        gutter = size * 2
        narrow = self.typesetter(size, (width + gutter) / columns - gutter, height)
        pages: list[list[Block]] = [[opening] if opening else []]
        for spans, run in groupby(self._with_spans(narrow, columns), lambda pair: pair[1]):
            setter = self.typesetter(size, width, height) if spans else narrow
            rest: Block | None = setter.column([node for node, _ in run])
            while rest:
                room = height - sum(block.height(width) + size for block in pages[-1])
                head, rest = _fill(rest, 1 if spans else columns, width, gutter, room, height)
                pages[-1] += [head] if head else []
                pages += [[]] if rest else []
        return [Column(*blocks, gap=size) for blocks in pages]

    def _with_spans(self, setter: Typesetter, columns: int) -> list[tuple[Node, bool]]:
        spans = [columns > 1 and setter.needs_room(node) for node in self.body]
        for n in reversed(range(len(spans) - 1)):
            spans[n] |= spans[n + 1] and self.body[n].type == "heading"
        return list(zip(self.body, spans, strict=True))

    def starts(self, faces: Sequence[Frame]) -> dict[Place, int]:
        """The index of the page that each heading is on."""
        wanted, found = {heading.place for heading in self.headings}, dict[Place, int]()
        for number, face in enumerate(faces):
            for run, _ in face.walk(TextRun):
                if isinstance(run, TextRun) and run.place in wanted:
                    found.setdefault(run.place, number)
        return found

    def contents(self, starts: dict[Place, int], size: float, columns: int) -> Block:
        """Its size does not depend on the numbers, so it can be laid out before they are known."""
        look, listed = self.showcase.about.look, self.headings
        if len(listed) > _MOST_CONTENTS or columns == 1:
            listed = [heading for heading in listed if not heading.level]

        def entry(heading: Heading) -> Block:
            style = look.body.but(size=size, bold=not heading.level, leading=1.2, floor=7)
            number = str(starts.get(heading.place, 0) + 1)
            return Row(
                Text(clipped(heading.words, 60), style).hug(),
                Rule("rule", 0.6, (0.6, 2.4)).pad(0, 0, size * 0.25).align(down="bottom"),
                Text(number, style.but(align="right", colour="strong"), valign="bottom").wide(
                    size * 1.6
                ),
                gap=3,
            ).pad(0, 0, 0, size * heading.level)

        # A chapter stays with its first section.
        levels = [*(heading.level for heading in listed[1:]), 0]
        rows = (
            entry(heading).keep_with_next() if following > heading.level else entry(heading)
            for heading, following in zip(listed, levels, strict=True)
        )
        entries = Column(*rows, gap=size * 0.3)
        title = look.manner.section("Contents", size * (1.6 if columns > 1 else 1.35))
        listing = Newspaper(entries, columns, size * 2) if columns > 1 else entries
        return Column(title.keep_with_next(), listing, gap=size * 0.65)


def _fill(
    text: Block, columns: int, width: float, gutter: float, room: float, page: float
) -> tuple[Block | None, Block | None]:
    """What fits in columns `room` tall, and the rest. Columns that end the text are levelled."""
    narrow = (width + gutter) / columns - gutter

    def poured(height: float) -> tuple[list[Block], Block | None]:
        parts: list[Block] = []
        rest: Block | None = text
        while rest and len(parts) < columns:
            lift = space_above(rest)
            head, rest = rest.split(narrow, height + lift)
            if head is None and rest and height >= page:
                # Nothing can make this fit, so it takes a column, and preflight reports it.
                head, *others = paginate(rest, narrow, height)
                rest = Column(*others, gap=gutter / 3) if others else None
            if head is None:
                break
            parts.append(head.pad(-lift, 0, 0))
        return parts, rest

    parts, rest = poured(room)
    if not parts:
        return None, text
    short, tall = 0.0, min(room, page - 1)
    while columns > 1 and rest is None and tall - short > 2:
        levelled, over = poured(middle := (short + tall) / 2)
        if over is None:
            parts, tall = levelled, middle
        else:
            short = middle
    return Row(*parts, *[Block()] * (columns - len(parts)), gap=gutter), rest
