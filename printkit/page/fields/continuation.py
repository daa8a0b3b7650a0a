"""Pages for answers that their sheet had no room for."""

import re
from collections.abc import Sequence
from itertools import groupby, islice, takewhile
from typing import NamedTuple

from printkit.page.blocks.base import Block, Draw, Rule
from printkit.page.blocks.stacks import Column, Row
from printkit.page.fields.blanks import LINE_PITCH, Lines
from printkit.page.fields.handwriting import lines_needed, write
from printkit.page.fonts import SANS
from printkit.page.frames.frame import Field, Flaw, Frame, Item
from printkit.page.frames.pieces import Answers, Piece, Stationery, Stock
from printkit.page.frames.shapes import line
from printkit.page.geometry import Box, mm
from printkit.page.text.bidi import isolated
from printkit.page.text.block import Text, clipped
from printkit.page.theme import HANDWRITING, Style, Theme
from printkit.problems import Place

_MARGIN = 16 * mm
_HEADING, _CAPTIONS, _GAP, _GUTTER = 20.0, 11.0, 12.0, 9.0
_NUMBERS = 20.0
_LEAST_NOTES = 3
_FOOTER = Style(SANS, 7, "muted")
_WRITING = HANDWRITING._replace(floor=None)
# For pieces that are not pages themselves: a size that both Letter and A4 can hold.
_ANY_PAPER = Stock("continuation", 190 * mm, 255 * mm)
_LIST_KEY = re.compile(r"(?P<list>.+)\.(?P<number>\d+)(?:\.(?P<column>\w+))?")


class Overflow(NamedTuple):
    """Text still to be written, and the field that it belongs to."""

    field: Field
    text: str
    place: Place

    @classmethod
    def of(cls, key: str, label: str, text: str, place: Place) -> "Overflow":
        return cls(Field(key, label, Box(0, 0, 0, 0), "text", HANDWRITING), text, place)


class _Cell(NamedTuple):
    """Where a value of a list stands in that list's table."""

    table: str
    number: str
    column: str
    overflow: Overflow


def continuation(overflows: list[Overflow], sheet: Piece, answers: Answers) -> list[Piece]:
    """As many leaves as `overflows` need; two-sided if `sheet` is."""
    stock = sheet.stock if sheet.stock.kind == "page" else _ANY_PAPER
    stationery = sheet.stationery or _plain(answers.credit)
    pages, writer = [], _Writer(overflows, sheet.theme)
    while writer.pending:
        pages.append(stationery(stock, _title(answers, sheet.theme), Draw(writer.page)))
    sides = len(sheet.sides)
    leaves = [[*pages[i : i + sides], None] for i in range(0, len(pages), sides)]
    name = f"{sheet.name}, continued"
    return [
        Piece(name, stock, face, back, sheet.theme, answers=answers)
        for face, back, *_ in leaves
        if face
    ]


def _plain(credit: str) -> Stationery:
    def page(stock: Stock, title: Block, body: Block) -> Frame:
        parts = title.tall(30), Rule("accent", 1.2), body.grow(), Text(credit, _FOOTER)
        return Column(*parts, gap=8).pad(_MARGIN).frame(stock.width, stock.height)

    return page


def _title(answers: Answers, theme: Theme) -> Block:
    """The heading drops its flaws, since the name's own field already reports them."""
    name = clipped(answers.title, 40)
    style = theme.heading.but(size=24, floor=9, leading=1.05, colour="accent", align="left")
    title = Text(f"{isolated(name)}, continued" if name else "Continued", style, valign="middle")
    return Draw(lambda box: (item for item in title.place(box) if not isinstance(item, Flaw)))


def key_as_label(key: str) -> str:
    return key.replace(".", " ").replace("_", " ").capitalize()


def _cell(overflow: Overflow) -> _Cell | None:
    match = None if overflow.field.part else _LIST_KEY.fullmatch(overflow.field.key)
    return _Cell(match["list"], match["number"], match["column"] or "", overflow) if match else None


class _Writer:
    """Each page takes what fits off the front of `pending`, working down from `y`."""

    def __init__(self, overflows: Sequence[Overflow], theme: Theme) -> None:
        self.pending = list(overflows)
        self.heading_style = theme.heading.but(
            size=13, floor=7, leading=1.1, colour="accent", align="left"
        )
        self.label_style = theme.label.but(size=8, floor=7, leading=1.1, align="left")
        self.area, self.y = Box(0, 0, 0, 0), 0.0

    def page(self, area: Box) -> list[Item]:
        self.area, self.y = area, area.y
        items: list[Item] = []
        while self.pending and self.room(_HEADING + _CAPTIONS) > 0:
            items += self.table() or self.paragraph()
            self.y += _GAP
        return items + self.notes()

    def room(self, below: float = 0) -> int:
        """How many more lines would fit under something that tall."""
        return int((self.area.bottom - self.y - below) / LINE_PITCH)

    def take(self, height: float) -> Box:
        self.y += height
        return Box(self.area.x, self.y - height, self.area.width, height)

    def heading(self, label: str) -> list[Item]:
        words = Text(clipped(label, 48), self.heading_style, valign="middle", max_lines=1)
        return words.place(self.take(_HEADING))

    def written(self, overflow: Overflow, box: Box, lines: int) -> list[Item]:
        field, text, place = overflow
        ruled = field._replace(box=box, style=_WRITING, lines=lines, ruled=True)
        answer, tail = write(ruled, text, place)
        if tail:
            self.pending.insert(0, Overflow(field._replace(part=field.part + 1), tail, place))
        return [*Lines(field.key, field.label, lines).place(box)[:-1], answer]

    def paragraph(self) -> list[Item]:
        overflow = self.pending.pop(0)
        heading = self.heading(overflow.field.label)
        lines = min(self.room(), lines_needed(overflow.text[:10_000], _WRITING, self.area.width))
        return heading + self.written(overflow, self.take(lines * LINE_PITCH), lines)

    def table(self) -> list[Item]:
        """The next items of a list, one to a line; empty if they are too wide for a line."""
        rows, room = self.rows(), self.area.width - _NUMBERS
        while rows and not (widths := _column_widths([c for row in rows for c in row], room)):
            rows.pop()
        if not rows:
            return []
        del self.pending[: sum(map(len, rows))]
        items = self.heading(key_as_label(rows[0][0].table))
        if any(name for name in widths):
            names = (Text(key_as_label(c), self.label_style).wide(w) for c, w in widths.items())
            items += Row(*names, gap=_GUTTER).place(self.take(_CAPTIONS).inset(2, 0, 0, _NUMBERS))
        for row in rows:
            box, cells = self.take(LINE_PITCH), {cell.column: cell.overflow for cell in row}
            items += Text(row[0].number, self.label_style, valign="bottom").place(box.inset(3, 0))
            x = box.x + _NUMBERS
            for column, width in widths.items():
                at = box._replace(x=x, width=width)
                items += self.written(cells[column], at, 1) if column in cells else [_rule(at)]
                x += width + _GUTTER
        return items

    def rows(self) -> list[list[_Cell]]:
        """The values at the front of `pending` that are of one list, as far as this page goes."""
        if not (first := _cell(self.pending[0])):
            return []
        run = takewhile(lambda cell: cell and cell.table == first.table, map(_cell, self.pending))
        rows = groupby(filter(None, run), key=lambda cell: cell.number)
        return [list(row) for _, row in islice(rows, self.room(_HEADING + _CAPTIONS))]

    def notes(self) -> list[Item]:
        """What is left of the last page is ruled for the player's own use."""
        if (lines := self.room(_HEADING)) < _LEAST_NOTES:
            return []
        heading, pitch = self.heading("Notes"), (self.area.bottom - self.y) / lines
        return [*heading, *(_rule(self.take(pitch)) for _ in range(lines))]


def _rule(box: Box) -> Item:
    return line([(box.x, box.bottom), (box.right, box.bottom)], "rule", 0.5)


def _column_widths(cells: Sequence[_Cell], width: float) -> dict[str, float]:
    """Widths in proportion to each column's longest value; empty if they do not fit."""
    needs: dict[str, float] = {}
    for cell in cells:
        if "\n" in cell.overflow.text:
            return {}
        longest = max(Text(text, _WRITING).width() for text in (cell.overflow.text, cell.column))
        needs[cell.column] = max(needs.get(cell.column, 0), longest + 12)
    room, needed = width - _GUTTER * (len(needs) - 1), sum(needs.values())
    return {column: need * room / needed for column, need in needs.items() if needed <= room}
