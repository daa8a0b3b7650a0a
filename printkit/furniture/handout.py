"""Random tables as handouts, in any game's look, with their exact odds."""

import math
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from typing import NamedTuple

from printkit.furniture.game_master import Look, note_lines
from printkit.furniture.odds import die, odds_bar, odds_chart, percent, table_row
from printkit.page import (
    Block,
    Box,
    Column,
    Draw,
    Frame,
    Icon,
    Item,
    Panel,
    Piece,
    Row,
    Span,
    Stock,
    Text,
    art,
    clipped,
    group,
    line,
    rect,
)
from printkit.page.text.spans import emphasised
from printkit.problems import PrintkitError
from printkit.rules.chance.patterns import Slot, split_pattern
from printkit.rules.chance.tables import Entry, RandomTable, as_label

_SIZES = (22, 20, 18, 16, 15, 14, 13, 12, 11.5, 11, 10.5, 10, 9.5)
# Where tables share a page, none is set larger than this.
_LARGEST_SHARED = 14
_GAP, _GUTTER = 16.0, 14.0
_REAL_DICE = (4, 6, 8, 10, 12, 20, 100)
_LEAST_CHART, _TALLEST_CHART = 84.0, 210.0
# The most that a page's rows are stretched, as a share of their height.
_STRETCH = 0.6


class _Page(NamedTuple):
    blocks: list[Block]
    height: float


def table_pages(
    tables: Sequence[RandomTable], stock: Stock, look: Look, title: str = ""
) -> list[Piece]:
    """The tables in order, in the largest type that needs no more pages than the smallest.

    With no `title`, the pages take that of the first table.
    """
    room = _room(stock, look)
    sizes = [size for size in _SIZES if len(tables) == 1 or size <= _LARGEST_SHARED]

    @cache
    def at(size: float) -> list[_Page]:
        listings = (
            _Listing(t, look, size, room.width, bool(n or title)) for n, t in enumerate(tables)
        )
        return _paginated(list(listings), room.height)

    fewest = len(at(sizes[-1]))
    pages = at(sizes[bisect_left(sizes, True, key=lambda size: len(at(size)) <= fewest)])
    title, first, pieces = clipped(title or tables[0].title, 70), tables[0], []
    for number, (blocks, height) in enumerate(pages, 1):
        name = title if number == 1 else f"{title}, page {number}"
        spare = room.height - height
        chart = _chart(first, look) if number == 1 and spare > _LEAST_CHART + _GAP else None
        if chart:
            tall = min(_TALLEST_CHART, spare - _GAP)
            chart, spare = chart.tall(tall), spare - tall - _GAP
        # What stretching would not hide is ruled for notes.
        stretch = spare if spare < height * _STRETCH + 70 else height * _STRETCH
        notes = Column(look.heading("Notes"), note_lines()).grow() if stretch < spare else None
        body = Column(Column(*blocks, gap=_GAP).tall(height + stretch), chart, notes, gap=_GAP)
        face = look.page(stock, name, body.grow())
        pieces.append(Piece(name, stock, face, theme=look.theme, place=first.place))
    return pieces


def _room(stock: Stock, look: Look) -> Box:
    """The box that the look's page gives to its body."""
    boxes: list[Box] = []

    def probe(box: Box) -> list[Item]:
        boxes.append(box)
        return []

    look.page(stock, "", Draw(probe).grow())
    return boxes[0]


def _chart(table: RandomTable, look: Look) -> Block | None:
    runs = [entry.rolls for entry in table.entries]
    bars = table.dice and odds_chart(table.dice.ways, runs, look.theme.label)
    if not bars:
        return None
    title = f"Ways to roll each total, out of {table.outcomes:,}"
    return Column(look.heading(title), bars.grow(), gap=6)


def _paginated(listings: Sequence["_Listing"], height: float) -> list[_Page]:
    pages: list[_Page] = []
    blocks: list[Block] = []
    used = -_GAP
    for listing in listings:
        done = 0
        while done < len(listing.rows):
            opening = listing.opening(continued=done > 0)
            above = opening.height(listing.width) + listing.heads_height
            ends = listing.columns(done, height - used - _GAP - above)
            is_cut = ends[-1] < len(listing.rows)
            # A table starts a new page rather than leave a few rows at the foot of this one.
            if blocks and is_cut and (ends[-1] == done or height - used < height * 0.3):
                pages.append(_Page(blocks, used))
                blocks, used = [], -_GAP
                continue
            ends = ends if ends[-1] > done else [done + 1]
            block = Column(opening, listing.block(done, ends).grow())
            tall = block.height(listing.width)
            blocks.append(block.grow(tall))
            used, done = used + _GAP + tall, ends[-1]
            if is_cut and done < len(listing.rows):
                pages.append(_Page(blocks, used))
                blocks, used = [], -_GAP
    return [*pages, _Page(blocks, used)]


class _Listing:
    """One table's rows at one size. Short rows run in several columns."""

    def __init__(
        self, table: RandomTable, look: Look, size: float, width: float, titled: bool
    ) -> None:
        self.table, self.look, self.size, self.width, self.titled = table, look, size, width, titled
        theme, entries = look.theme, table.entries
        self.body = theme.body.but(size=size, leading=1.16, avoid_runts=True, floor=7)
        self.small = theme.body.but(size=max(8.5, min(11, size * 0.7)), colour="muted", leading=1.1)
        self.figure = theme.heading.but(size=size * 1.12, align="centre", upper=False, floor=7)
        self.label = theme.label.but(size=max(8.5, min(11, size * 0.7)), floor=7)
        self.cells = [[self._cell(e, n) for n in range(len(table.columns))] for e in entries]
        self.most = max(entry.ways for entry in entries)
        self.is_even = all(entry.ways == self.most for entry in entries)
        widest = max(Text(entry.label, self.figure).width() for entry in entries)
        self.roll_width = max(widest + size * 0.9, size * 2.1) + size * 0.9
        self.wants = [
            max(cell.width() for cell in column) for column in zip(*self.cells, strict=True)
        ]
        self.across = self._across()
        self.column_width = (width + _GUTTER) / self.across - _GUTTER

    def _cell(self, entry: Entry, column: int) -> Text:
        style = self.body.but(bold=len(self.table.columns) > 1 and not column)
        return Text(_content(entry.cells[column]), style, valign="middle", place=entry.place)

    def _across(self) -> int:
        """Enough columns to keep lines short, but not so many that most rows wrap."""
        many, ends = len(self.cells), self.roll_width + self._odds_width(2)
        widths = sorted(sum(cell.width() + self.size for cell in row) for row in self.cells)
        usual = widths[int(many * 0.9)] + ends
        most = int((self.width + _GUTTER) / (usual + _GUTTER))
        if len(self.table.columns) == 1 and many > 24 and self.width > 40 * self.size:
            most = max(most, 2)
        return max(1, min(most, 5, many // (2 if self.titled else 6)))

    def _odds_width(self, across: int) -> float:
        if self.is_even:
            return 4.0
        longest = max(
            Text(self._odds_words(e, across), self.small).width() for e in self.table.entries
        )
        return longest + self._bar_length(across) + 20

    def _bar_length(self, across: int) -> float:
        return min(self.size * 3.4, self.width * 0.1) if across == 1 else 16

    def _odds_words(self, entry: Entry, across: int) -> str:
        outcomes = self.table.outcomes
        share, exact = percent(entry.ways, outcomes), f"{entry.ways:,} in {outcomes:,}"
        if outcomes == 100 or len(exact) > 24:
            return share
        if across > 1:
            return exact
        return f"{share}\n{exact}" if self.size >= 14 else f"{exact} · {share}"

    def _odds(self, entry: Entry, width: float) -> Block:
        if self.is_even:
            return Block().wide(width)
        length, thickness = self._bar_length(self.across), max(4, self.size * 0.4)
        bar = odds_bar(entry.ways, self.most, length, "accent", thickness)
        words = self._odds_words(entry, self.across)
        text = Text(words, self.small.but(align="right"), valign="middle")
        return Row(text, bar, gap=5).pad(0, 5, 0, 6).wide(width)

    @cached_property
    def _shares(self) -> list[float] | None:
        """Each column's width. None if they are too many to stand side by side."""
        room = self.column_width - self.roll_width - self._odds_width(self.across)
        room -= self.size * (len(self.wants) - 1)
        columns = zip(self.table.columns, zip(*self.cells, strict=True), strict=True)
        least = [
            max(cell.least_width() for cell in (*cells, Text(head, self.label))) + 1
            for head, cells in columns
        ]
        least = [
            max(low, min(want, self.size * 6)) for low, want in zip(least, self.wants, strict=True)
        ]
        if sum(least) > room:
            return None if len(least) > 1 else [room]
        more = [max(1.0, want - low) for want, low in zip(self.wants, least, strict=True)]
        if sum(more) < room - sum(least):
            more = [extra + (room - sum(least) - sum(more)) / len(more) for extra in more]
        return [
            low + (room - sum(least)) * extra / sum(more)
            for low, extra in zip(least, more, strict=True)
        ]

    def _words(self, entry: Entry, cells: Sequence[Block]) -> Block:
        if self._shares:
            pairs = zip(cells, self._shares, strict=True)
            return Row(*(cell.grow(share) for cell, share in pairs), gap=self.size)
        facts: list[str | Span | Icon] = []
        for head, text in zip(self.table.columns[1:], entry.cells[1:], strict=True):
            if text:
                facts += [
                    Span(f"{head}:\u00a0", italic=True, colour="accent"),
                    *_content(text),
                    "   ",
                ]
        rest = Text(facts, self.body, place=entry.place) if facts else None
        return Column(cells[0], rest, valign="middle")

    @cached_property
    def rows(self) -> list[Block]:
        size, odds = self.size, self._odds_width(self.across)

        def row(entry: Entry, cells: Sequence[Block]) -> Block:
            figure = Text(entry.label, self.figure, valign="middle", max_lines=1)
            # A long table has no room for a plate under each roll.
            plate = self.look.number(figure).tall(size * 1.8) if size >= 13 else figure
            roll = plate.pad(0, size * 0.6, 0, size * 0.3).wide(self.roll_width)
            padding = size * (0.55 if size >= 13 else 0.22)
            return table_row(roll, self._words(entry, cells), self._odds(entry, odds), padding)

        return list(map(row, self.table.entries, self.cells))

    @cached_property
    def _heights(self) -> list[float]:
        return [row.height(self.column_width) for row in self.rows]

    @cached_property
    def _heads(self) -> Block:
        table = self.table
        names = table.columns if self._shares else table.columns[:1]
        words = [Text(name or "Result", self.label, valign="bottom") for name in names]
        roll = Text("Roll", self.label.but(align="centre"), valign="bottom")
        odds = Text("" if self.is_even else "Odds", self.label.but(align="right"), valign="bottom")
        return table_row(
            roll.pad(0, self.size * 0.3, 3, 0).wide(self.roll_width),
            self._words(table.entries[0], words) if self._shares else words[0],
            odds.pad(0, 0 if self.is_even else self._bar_length(self.across) + 10, 3, 0).wide(
                self._odds_width(self.across)
            ),
            3,
        )

    @cached_property
    def heads_height(self) -> float:
        return self._heads.height(self.column_width)

    def columns(self, start: int, height: float) -> list[int]:
        """Where each column ends. If the table ends here too, its columns are made even."""

        def filled(limit: float) -> Iterator[int]:
            end = start
            for _ in range(self.across):
                used = 0.0
                while end < len(self.rows) and (used := used + self._heights[end]) <= limit:
                    end += 1
                yield end

        limits = range(1, math.floor(height) + 1)
        enough = bisect_left(limits, len(self.rows), key=lambda limit: max(filled(limit)))
        return list(filled(limits[enough] if enough < len(limits) else height))

    def block(self, start: int, ends: Sequence[int]) -> Block:
        spans = [range(a, b) for a, b in zip([start, *ends], ends, strict=False) if b > a]
        tallest = max(sum(self._heights[n] for n in span) for span in spans)

        def column(span: range) -> Block:
            rows = (
                Panel(self.rows[n], behind=_stripe if (n - span.start) % 2 else None).grow(
                    self._heights[n]
                )
                for n in span
            )
            listed = Panel(Column(*rows), in_front=_ruled_off)
            own = sum(self._heights[n] for n in span)
            # A column that is a whole row short keeps its rows level with its neighbours'.
            short = tallest - own if tallest - own > min(self._heights) - 0.1 else 0
            rest = Block().grow(short).pad(short, 0, 0) if short else None
            return Column(self._heads, listed.grow(own), rest).wide(self.column_width)

        return Row(*map(column, spans), gap=_GUTTER)

    def opening(self, continued: bool) -> Block:
        """Its title, unless that is the page's, and what to roll."""
        table, theme = self.table, self.look.theme
        title = clipped(table.title, 60) + ", continued" * continued
        heading = self.look.heading(title) if self.titled else None
        if continued:
            return Column(heading).pad(0, 0, 3)
        sides, words = _how_to_roll(table, self.is_even)
        size = 10.5 if self.titled else max(11.5, min(self.size, 14))
        dice = [] if self.titled else [die(n, theme.heading, size * 3) for n in sides[:4]]
        content: list[str | Span | Icon] = [*emphasised(Span(words))]
        if any(isinstance(p, Icon) for e in table.entries for c in e.cells for p in _content(c)):
            content += [" At ", _icon(), ", roll again: those dice, or on the table of that name."]
        blurb = Text(content, theme.body.but(size=size, leading=1.2), valign="middle")
        row = Row(Row(*dice, gap=3).hug() if dice else None, blurb, gap=10)
        return Column(heading, row, gap=5).pad(0, 0, 2 if self.titled else 7)


def _how_to_roll(table: RandomTable, is_even: bool) -> tuple[list[int], str]:
    """The sides of each die to roll, and what to do with them, in markup."""
    many = len(table.entries)
    each = f" Each result is 1 in {many:,}, or {percent(1, many)}." if is_even and many > 1 else ""
    if dice := table.dice:
        pool, words = dice.pools[0], f"Roll **{dice}**."
        if pool.faces[0] > 10:
            digits = len(str(pool.faces[0]))
            return [6] * digits, f"Roll **{dice}**: a six-sided die for each digit.{each}"
        sides = [6 if p.faces[0] < 0 else len(p.faces) for p in dice.pools for _ in range(p.count)]
        return sides, words + each
    if not (least := next((sides for sides in _REAL_DICE if sides >= many), 0)):
        return [], f"Pick a number from **1 to {many:,}** at random.{each}"
    again = f", and again if it is over {many}" * (least > many)
    return [least], f"Roll **d{least}**{again}.{each}"


def _icon() -> Icon:
    return Icon(art("icons/die"), "accent", 0.8)


@cache
def _content(text: str) -> list[str | Span | Icon]:
    """A cell, with a die before each roll that is in it."""
    try:
        parts = split_pattern(text)
    except PrintkitError:
        parts = (text,)
    content: list[str | Span | Icon] = []
    for part in parts:
        if isinstance(part, Slot):
            name = str(part.dice) if part.dice else as_label(part.typed.replace(".", "’s "))
            content += [_icon(), Span(f"\u00a0{name}", bold=True, colour="accent")]
        else:
            content += emphasised(Span(part))
    return content or [""]


def _stripe(box: Box) -> list[Item]:
    return [group([rect(box, "tint")], low_ink=Frame(0, 0, tuple(_ruled_off(box, 0.3))))]


def _ruled_off(box: Box, width: float = 0.9) -> list[Item]:
    return [line([(box.x, y), (box.right, y)], "accent", width) for y in (box.y, box.bottom)]
