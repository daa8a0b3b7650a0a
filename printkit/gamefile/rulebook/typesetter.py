"""Markdown's blocks as the page's blocks, at one size of type."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from string import ascii_lowercase

from markdown_it.tree import SyntaxTreeNode as Node

from printkit.gamefile.look import Look
from printkit.gamefile.rulebook.blocks import Hanging, Shrinking, Table, column_widths, table_row
from printkit.gamefile.rulebook.inline import Inline, breakable, is_tick_box, warn_of_html
from printkit.gamefile.rulebook.manuscript import (
    Figure,
    Manuscript,
    is_comment,
    plain_text,
    without_comments,
)
from printkit.page import (
    SANS,
    Block,
    Box,
    Column,
    Draw,
    Icon,
    Item,
    Row,
    Rule,
    Span,
    Style,
    Text,
    line,
    rect,
)
from printkit.page.theme import Align
from printkit.problems import Place

_ALIGNS: dict[object, Align] = {"text-align:center": "centre", "text-align:right": "right"}
# In ems: the narrowest column in which a picture may stand beside its paragraph.
_ROOM_BESIDE = 19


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
        shown = (node for node in nodes if not is_comment(node) and node.type != "footnote_anchor")
        blocks = map(self.block, shown)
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
                raised = inside.pad(-space_above(inside), 0, 0)
                panel = manner.panel(raised, self.size * 0.75).pad(self.size * 0.2, 0.5)
                return self._whole_if_short(panel)
            case "footnote_block":
                rule = Rule("soft", 0.8).keep_with_next()
                notes = replace(self, size=max(8, self.size * 0.88))._list(node)
                return Column(rule, notes, gap=self.gap)
            case "hr":
                dot = Draw(manner.bullet).sized(self.size * 0.36)
                return Row(dot, dot, dot, gap=self.size, align="centre").pad(self.size * 0.3, 0)
            case "html_block":
                warn_of_html(self.source, node.content, place)
                return Text(breakable(without_comments(node.content)), self.style, place=place)
        # Runs of spaces are kept, each as wide as a digit.
        lines = re.sub(r"(?m)^ +| {2,}", lambda run: "\u2007" * len(run[0]), node.content.rstrip())
        typed = Text(breakable(lines), self.style.but(family=SANS, floor=7), place=place)
        return self._whole_if_short(manner.panel(typed, self.size * 0.75))

    def lead(self, node: Node, size: float) -> Block:
        """The opening paragraph, set large."""
        style = self.style.but(size=size, floor=self.size, align="centre", colour="deep")
        return Text(self._inline(node).words, style, place=self.source.place(node))

    def needs_room(self, node: Node) -> bool:
        """Whether this is a table with too many columns for this width."""
        if node.type != "table":
            return False
        least, natural = self._extents(self._cells(node))
        # A column of sentences needs room for a few words on each line.
        sentences = (min(most / 2.5, self.size * 6) for most in natural)
        return sum(map(max, least, sentences)) + len(least) * self.size * 0.9 > self.width

    def _whole_if_short(self, block: Block) -> Block:
        """A set height keeps a block from being divided."""
        height = block.height(self.width)
        return block.tall(height) if height < min(self.height / 2, 14 * self.size) else block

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
        return _Heading(Text(words, style, place=place), size * 0.35, size * 0.25)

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
            return text.keep_with_next() if self._introduces(node) else text
        if text and len(figures) == 1 and self.width >= _ROOM_BESIDE * self.size:
            shown = self._figure(figures[0], min(self.width * 0.4, self.size * 11))
            pair = Row(shown, text, gap=self.size).pad(self.size * 0.2, 0)
            if pair.height(self.width) < self.height / 2:
                return pair
        return Column(text, *self._rows_of(figures), gap=self.gap)

    def _introduces(self, node: Node) -> bool:
        """Whether a paragraph belongs with what follows. A small page cannot spare the room."""
        words, following = plain_text(node), node.next_sibling
        is_caption = following is not None and following.type == "table" and len(words) < 160
        return words.endswith(":") or (is_caption and self.height > 30 * self.size)

    def _rows_of(self, figures: Sequence[Figure]) -> Iterator[Block]:
        most = max(3, int(self.width / self.size / 6))
        rows = -(-len(figures) // most)
        across = -(-len(figures) // (rows or 1))
        room = (self.width + self.gap) / (across or 1) - self.gap - 1
        for row in range(rows):
            yield Shrinking(partial(self._row, figures[row * across : (row + 1) * across], room))

    def _row(self, figures: Sequence[Figure], room: float, share: float) -> Block:
        shown = (self._figure(figure, room, share) for figure in figures)
        return Row(*shown, gap=self.gap, align="centre", valign="bottom").pad(self.gap / 3, 0)

    def _figure(self, figure: Figure, room: float, share: float = 1) -> Block:
        tallest = min(self.height * 0.6, self.size * 16 if figure.is_piece else self.height)
        scale = share * min(1, room / figure.width, tallest / figure.height)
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
        size = self.size
        markers = [self._marker(item, n) for n, item in enumerate(node.children)]
        indent = max(size * 0.8, markers[-1].width()) + size * 0.45
        inner, pitch = self._narrower(indent), size * self.style.leading
        items = (
            Hanging(marker, indent, pitch, inner.column(item.children, size * 0.35))
            for marker, item in zip(markers, node.children, strict=True)
        )
        return Column(*items, gap=size * 0.4)

    def _marker(self, item: Node, index: int) -> Block:
        """Steps within a step have letters."""
        manner, size, kinds, outer = self.look.manner, self.size, [], item.parent
        number = index + int(outer.attrs.get("start", 1) if outer else 1)
        while outer:
            kinds.append(outer.type)
            outer = outer.parent
        if box := next(filter(is_tick_box, item.children[0].walk() if item.children else ()), None):
            return Draw(partial(_tick_box, "checked" in box.content)).sized(size * 0.8)
        if kinds[0] == "bullet_list":
            return Draw(manner.bullet).sized(size * 0.36)
        is_lettered = kinds.count("ordered_list") == 2 and 0 < number <= len(ascii_lowercase)
        return manner.numeral(ascii_lowercase[number - 1] if is_lettered else number, size)

    def _table(self, node: Node) -> Block:
        grid, padding = self._cells(node), self.size * 0.45
        head: Block | None = None
        rows: list[Block]
        if len(grid[0]) > 2 and len(grid) > 1 and self.needs_room(node):
            titles, *records = (row for section in node.children for row in section.children)
            rows = [self._record(titles, row).pad(padding) for row in records]
        else:
            least, natural = self._extents(grid)
            widths = column_widths(least, natural, self.width - 2 * padding * len(least))
            head, *rows = (table_row(cells, widths, padding) for cells in grid)
        head = head if plain_text(node.children[0]) else None
        table = Table(head, rows, self.look.manner, self.height)
        return self._whole_if_short(table.pad(self.size * 0.2, 0))

    def _record(self, titles: Node, row: Node) -> Block:
        """A row of a table that is too wide for the page, with each cell after its header."""
        style, place = self._cell_style, self.source.place(row)
        first, *others = cells = [self._inline(cell) for cell in row.children]
        words: list[str | Span | Icon] = []
        for title, cell, typed in zip(titles.children[1:], others, row.children[1:], strict=True):
            if cell.has_words:
                # A sentence has a line to itself.
                between = "\n" if " " in plain_text(typed) else "\xa0\xa0 "
                label = Span(f"{plain_text(title)}:\xa0", bold=True, colour="muted")
                words += [between * bool(words), label, *cell.words]
        name = style.but(size=self.size * 1.05, bold=True, colour="deep")
        text = Column(Text(first.words, name, place=place), Text(words, style, place=place), gap=2)
        shown = [self._figure(f, self.size * 3.6) for cell in cells for f in cell.figures]
        beside = Column(*shown, gap=2).wide(self.size * 3.6) if shown else None
        return Row(beside, text, gap=self.gap)

    @property
    def _cell_style(self) -> Style:
        return self.style.but(size=max(8, self.size * 0.92), leading=1.2, floor=7)

    def _cells(self, table: Node) -> list[list[Block]]:
        rows = [row for section in table.children for row in section.children]
        # A first column of short names is bold, in every row or in none.
        is_named = all(len(plain_text(row.children[0])) < 22 for row in rows[1:])

        def cell(node: Node, is_first: bool) -> Block:
            style = self._cell_style.but(align=_ALIGNS.get(node.attrs.get("style"), "left"))
            if node.type == "th" or (is_first and is_named):
                style = style.but(bold=True, colour="deep")
            inline = self._inline(node)
            text = Text(inline.words, style, valign="middle", place=self.source.place(node))
            if not inline.figures:
                return text
            shown = (self._figure(f, self.size * 3.6).align(style.align) for f in inline.figures)
            return Column(*shown, text if inline.has_words else None, gap=2, valign="middle")

        return [[cell(node, not n) for n, node in enumerate(row.children)] for row in rows]

    def _extents(self, grid: list[list[Block]]) -> tuple[list[float], list[float]]:
        """Each column's longest word, and its longest cell."""

        def least(cell: Block) -> float:
            if not isinstance(cell, Text):
                return min(cell.width(), self.size * 6)
            return max(each.width for each in cell.lines(0.01, 1)) * cell.style.size + 0.5

        columns = list(zip(*grid, strict=True))
        natural = [max(cell.width() for cell in column) + 0.5 for column in columns]
        return [max(map(least, column)) for column in columns], natural

    def _inline(self, node: Node) -> Inline:
        return Inline(node, self.source)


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


def _tick_box(is_ticked: bool, box: Box) -> list[Item]:
    at = box.inset(box.width * 0.2)
    tick = [(at.x, at.centre[1]), (at.x + at.width * 0.4, at.bottom), (at.right, at.y)]
    return [rect(box, None, "ink", 0.7, radius=1.5), *[line(tick, "strong", 1.2)] * is_ticked]
