"""Markdown's blocks and inline marks as the page's blocks, at one size of type."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from markdown_it.tree import SyntaxTreeNode as Node

from printkit.gamefile.look import Look
from printkit.gamefile.rulebook.blocks import Hanging, Table, column_widths, table_row
from printkit.gamefile.rulebook.manuscript import (
    Figure,
    Manuscript,
    is_all_parts,
    is_comment,
    plain_text,
    without_comments,
)
from printkit.page import SANS, Block, Column, Draw, Icon, Row, Span, Style, Text, markup
from printkit.page.theme import Align
from printkit.problems import Place, quote

_ALIGNS: dict[object, Align] = {"text-align:center": "centre", "text-align:right": "right"}
# In ems: the narrowest column in which a picture may stand beside its paragraph.
_ROOM_BESIDE = 19
_MARKS = {"strong": "bold", "em": "italic", "s": "strike"}


class _Inline(NamedTuple):
    words: list[str | Span | Icon]
    figures: list[Figure]
    shows_all_parts: bool = False

    @property
    def has_words(self) -> bool:
        return any(not isinstance(word, Span) or word.text.strip() for word in self.words)


@dataclass(frozen=True)
class Typesetter:
    """`width` and `height` are a column's. Headings of level `top` are the chapters."""

    source: Manuscript
    size: float
    width: float
    height: float
    top: int

    @property
    def look(self) -> Look:
        return self.source.showcase.about.look

    @property
    def style(self) -> Style:
        body = self.look.body
        leading = body.leading - 0.1 * (self.width < _ROOM_BESIDE * self.size)
        return body.but(size=self.size, leading=leading, avoid_runts=True)

    @property
    def gap(self) -> float:
        return self.size * 0.65

    def column(self, nodes: Sequence[Node], gap: float | None = None) -> Column:
        blocks = (self.block(node) for node in nodes if not is_comment(node))
        return Column(*blocks, gap=self.gap if gap is None else gap)

    def block(self, node: Node) -> Block:
        place, manner = self.source.place(node), self.look.manner
        match node.type:
            case "heading":
                return self._heading(node, place)
            case "paragraph":
                return self._paragraph(node, place)
            case "bullet_list" | "ordered_list":
                return self._list(node)
            case "table":
                return self._table(node)
            case "blockquote":
                inside = self._narrower(2 * self.size).column(node.children)
                panel = manner.panel(inside, self.size * 0.75).pad(self.size * 0.2, 0.5)
                # A set height keeps a short one from being divided.
                height = panel.height(self.width)
                return panel.tall(height) if height < min(self.height / 2, 9 * self.size) else panel
            case "hr":
                dot = Draw(manner.bullet).sized(self.size * 0.36)
                return Row(dot, dot, dot, gap=self.size, align="centre").pad(self.size * 0.3, 0)
            case "html_block":
                message = f"{quote(node.content)} is HTML, and prints as typed."
                self.source.report.warn(place, message, "write it in Markdown")
                return Text(_breakable(without_comments(node.content)), self.style, place=place)
        lines = re.sub(r"(?m)^ +", lambda spaces: "\xa0" * len(spaces[0]), node.content.rstrip())
        typed = Text(_breakable(lines), self.style.but(family=SANS, floor=7), place=place)
        return manner.panel(typed, self.size * 0.75)

    def lead(self, node: Node, size: float) -> Block:
        """The opening paragraph, set large."""
        style = self.style.but(size=size, floor=self.size, align="centre", colour="deep")
        return Text(self._inline(node).words, style, place=self.source.place(node))

    def needs_room(self, node: Node) -> bool:
        """Whether this is a table with too many columns for this width."""
        if node.type != "table":
            return False
        least, _ = self._extents(self._cells(node))
        return sum(least) + len(least) * self.size * (2.2 if len(least) > 3 else 1) > self.width

    def _narrower(self, by: float) -> "Typesetter":
        return replace(self, width=max(self.size, self.width - by), height=self.height - by)

    def _heading(self, node: Node, place: Place) -> Block:
        words, depth, size = self._inline(node).words, int(node.tag[1]) - self.top, self.size
        if depth <= 0:
            scale = 1.35 if self.width < _ROOM_BESIDE * size else 1.6
            return _Heading(self.look.manner.section(words, size * scale, place), size * 0.8)
        style = self.look.heading.but(size=size * 1.2, colour="strong", floor=size)
        if depth > 1:
            style = self.style.but(bold=True, italic=True, colour="deep")
        return _Heading(Text(words, style, place=place), size * 0.35, size * 0.35)

    def _paragraph(self, node: Node, place: Place) -> Block:
        inline = self._inline(node)
        text = (
            Text(inline.words, self.style.but(floor=7), place=place) if inline.has_words else None
        )
        figures = inline.figures
        if inline.shows_all_parts:
            columns = max(2, int(self.width / self.size / 7.5))
            parts = self.source.showcase.inventory(max(8, self.size * 0.85), columns)
            return Column(text, parts, gap=self.gap)
        if text and not figures:
            # A line that introduces a list or a table stays with it.
            return text.keep_with_next() if plain_text(node).endswith(":") else text
        if text and len(figures) == 1 and self.width >= _ROOM_BESIDE * self.size:
            shown = self._figure(figures[0], min(self.width * 0.4, self.size * 11))
            pair = Row(shown, text.align("left"), gap=self.size)
            if pair.height(self.width) < self.height / 2:
                return pair
        return Column(text, *self._rows_of(figures), gap=self.gap)

    def _rows_of(self, figures: Sequence[Figure]) -> Iterator[Block]:
        most = max(2, int(self.width / self.size / 6))
        rows = -(-len(figures) // most)
        across = -(-len(figures) // (rows or 1))
        room = (self.width + self.gap) / (across or 1) - self.gap - 1
        for row in range(rows):
            shown = (self._figure(f, room) for f in figures[row * across : (row + 1) * across])
            yield Row(*shown, gap=self.gap, align="centre", valign="bottom").pad(self.gap / 3, 0)

    def _figure(self, figure: Figure, room: float) -> Block:
        tallest = min(self.height * 0.6, self.size * 16 if figure.is_piece else self.height)
        scale = min(1, room / figure.width, tallest / figure.height)
        width = figure.width * scale
        picture = figure.block.sized(width, figure.height * scale)
        if not figure.caption:
            return picture
        size = max(8, self.size * 0.85)
        style = self.style.but(size=size, italic=True, colour="muted", align="centre", floor=7)
        caption = Text(figure.caption, style.but(leading=1.15))
        width = min(room, max(width, min(caption.width(), size * 9)))
        return Column(picture, caption, gap=size * 0.5, align="centre").wide(width)

    def _list(self, node: Node) -> Block:
        manner, size, first = self.look.manner, self.size, int(node.attrs.get("start", 1))
        markers = [
            manner.numeral(first + n, size)
            if node.type == "ordered_list"
            else Draw(manner.bullet).sized(size * 0.36)
            for n in range(len(node.children))
        ]
        indent = max(size * 0.8, markers[-1].width()) + size * 0.45
        inner, line = self._narrower(indent), size * self.style.leading
        items = (
            Hanging(marker, indent, line, inner.column(item.children, size * 0.35))
            for marker, item in zip(markers, node.children, strict=True)
        )
        return Column(*items, gap=size * 0.4)

    def _table(self, node: Node) -> Block:
        grid, padding = self._cells(node), self.size * 0.45
        least, natural = self._extents(grid)
        widths = column_widths(least, natural, self.width - 2 * padding * len(least))
        head, *rows = (table_row(cells, widths, padding) for cells in grid)
        has_head = bool(plain_text(node.children[0]))
        return Table(head if has_head else None, rows, self.look.manner).pad(self.size * 0.2, 0)

    def _cells(self, table: Node) -> list[list[Block]]:
        body = self.style.but(size=max(8, self.size * 0.92), leading=1.2, floor=7)

        def cell(node: Node, is_first: bool) -> Block:
            style = body.but(align=_ALIGNS.get(node.attrs.get("style"), "left"))
            if node.type == "th" or (is_first and len(plain_text(node)) < 16):
                style = style.but(bold=True, colour="deep")
            inline = self._inline(node)
            text = Text(inline.words, style, valign="middle", place=self.source.place(node))
            if not inline.figures:
                return text
            shown = (self._figure(f, self.size * 3.6).align(style.align) for f in inline.figures)
            return Column(*shown, text if inline.has_words else None, gap=2, valign="middle")

        rows = (row for section in table.children for row in section.children)
        return [[cell(node, not n) for n, node in enumerate(row.children)] for row in rows]

    def _extents(self, grid: list[list[Block]]) -> tuple[list[float], list[float]]:
        """Each column's longest word, and its longest cell."""

        def least(cell: Block) -> float:
            if not isinstance(cell, Text):
                return min(cell.width(), self.size * 6)
            return max(line.width for line in cell.lines(0.01, 1)) * cell.style.size + 0.5

        columns = list(zip(*grid, strict=True))
        natural = [max(cell.width() for cell in column) + 0.5 for column in columns]
        return [max(map(least, column)) for column in columns], natural

    def _inline(self, node: Node) -> _Inline:
        words: list[str | Span | Icon] = []
        figures: list[Figure] = []
        lines_down, all_parts = 0, False

        def unknown(name: str) -> None:
            place, hint = self.source.place(node, lines_down), self.source.icons.hint(name)
            message = f"there is no icon {quote(name)}, so it prints as typed."
            self.source.report.warn(place, message, hint)

        def walk(parent: Node, span: Span) -> None:
            nonlocal lines_down, all_parts
            for child in parent.children:
                kind, typed = child.type, "" if child.children else child.content
                if kind == "text":
                    words.extend(self._with_icons(span._replace(text=_breakable(typed)), unknown))
                elif is_all_parts(child):
                    all_parts = True
                elif kind == "image":
                    figure = self.source.figure(child, self.source.place(node, lines_down))
                    figures.extend([figure] if figure else [])
                elif kind in ("softbreak", "hardbreak") or re.fullmatch(r"(?i)<br ?/?>", typed):
                    lines_down += kind != "html_inline"
                    words.append(span._replace(text=" " if kind == "softbreak" else "\n"))
                elif kind == "code_inline":
                    words.append(span._replace(text=_breakable(typed), family=SANS, colour="deep"))
                elif kind == "html_inline":
                    words.append(span._replace(text=without_comments(typed)))
                else:
                    mark = _MARKS.get(kind)
                    bold, italic = span.bold or mark == "bold", span.italic or mark == "italic"
                    strike = span.strike or mark == "strike"
                    walk(child, span._replace(bold=bold, italic=italic, strike=strike))
                    words.extend(_address(child))

        walk(node, Span(""))
        return _Inline(words, figures, all_parts)

    def _with_icons(self, span: Span, unknown: Callable[[str], None]) -> Iterator[Span | Icon]:
        # A number stays with its icon, and any star that Markdown left is meant to print.
        for text in re.split(r"(\*)", re.sub(r"(?<=\d) (?=:\w[\w-]*:)", "\xa0", span.text)):
            for each in markup([span._replace(text=text)], self.source.icons, unknown):
                if isinstance(each, Icon):
                    yield each._replace(colour="strong")
                elif isinstance(each, Span) and each.text:
                    yield each


class _Heading(Column):
    """A heading with space above it, which it gives up at the top of a column."""

    def __init__(self, child: Block, above: float, closer: float = 0) -> None:
        super().__init__(child.pad(above, 0, -closer))
        self.keeps_next, self.above = True, above

    def divide(self, width: float, height: float) -> tuple[None, Block]:
        return None, self


def space_above(block: Block) -> float:
    """The space over a heading that opens this block."""
    while isinstance(block, Column) and block.children and not isinstance(block, _Heading):
        block = block.children[0]
    return block.above if isinstance(block, _Heading) else 0


def _address(link: Node) -> list[Span]:
    """Paper cannot be clicked, so a link's address prints after its words."""
    address = str(link.attrs.get("href", "")) if link.type == "link" else ""
    short = re.sub(r"^https?://|/$", "", address)
    if not address.startswith("http") or short in plain_text(link):
        return []
    return [Span(f" ({_breakable(short)})", colour="muted")]


def _breakable(text: str) -> str:
    """A long address or rule may break after any sign, or failing that anywhere."""

    def broken(word: re.Match[str]) -> str:
        return re.sub(r"([^/.?&=_-]{14}|[/.?&=_-]+)(?=.)", "\\1\u200b", word[0])

    return re.sub(r"[!-9;-~]{24,}", broken, text)
