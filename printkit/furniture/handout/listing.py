"""One random table as rows under headers."""

import math
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import cached_property

from printkit.furniture.handout.odds import die, odds_bar, percent, table_row
from printkit.furniture.handout.wording import cell_content, how_to_roll, is_nearly_even, labelled
from printkit.furniture.look import Look
from printkit.page import (
    Block,
    Box,
    Column,
    Frame,
    Item,
    Panel,
    Row,
    Text,
    clipped,
    group,
    line,
    rect,
)
from printkit.rules.chance.tables import Entry, RandomTable

_GUTTER = 14.0
FEW_ROWS = 12


class Listing:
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
        self.is_even = is_nearly_even(table)
        widest = max(Text(entry.label, self.figure).width() for entry in entries)
        self.roll_width = max(widest + size * 0.9, size * 2.1) + size * 0.9
        self.wants = [
            max(cell.width() for cell in column) for column in zip(*self.cells, strict=True)
        ]
        self.across = self._across()
        self.column_width = (width + _GUTTER) / self.across - _GUTTER

    def _cell(self, entry: Entry, column: int) -> Text:
        style = self.body.but(bold=len(self.table.columns) > 1 and not column)
        return Text(cell_content(entry.cells[column]), style, valign="middle", place=entry.place)

    def _across(self) -> int:
        """Enough columns to keep lines short, but not so many that most rows wrap."""
        many, ends = len(self.cells), self.roll_width + self._odds_width(2)
        widths = sorted(sum(cell.width() + self.size for cell in row) for row in self.cells)
        usual = widths[int(many * 0.9)] + ends
        most = int((self.width + _GUTTER) / (usual + _GUTTER))
        if len(self.table.columns) == 1 and many > 14 and self.width > 28 * self.size:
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

    @property
    def is_unwrapped(self) -> bool:
        """Whether every row fits on one line."""
        return sum(self._shares or ()) >= sum(self.wants)

    def _words(self, entry: Entry, cells: Sequence[Block]) -> Block:
        if self._shares:
            pairs = zip(cells, self._shares, strict=True)
            return Row(*(cell.grow(share) for cell, share in pairs), gap=self.size)
        facts = labelled(self.table, entry)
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

        rows = list(map(row, self.table.entries, self.cells))
        if len(rows) > FEW_ROWS:
            return rows
        # Among a few rows, one that is a line taller looks like a mistake.
        heights = [each.height(self.column_width) for each in rows]
        if max(heights) - min(heights) > size * 1.5:
            return rows
        return [r.pad((max(heights) - h) / 2, 0) for r, h in zip(rows, heights, strict=True)]

    @cached_property
    def _heights(self) -> list[float]:
        return [row.height(self.column_width) for row in self.rows]

    @cached_property
    def _heads(self) -> Block:
        table = self.table
        if self.titled and self.is_even and len(table.columns) == 1:
            return Block().tall(2)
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
        sides, content = how_to_roll(table)
        size = 10.5 if self.titled else max(11.5, min(self.size, 14))
        dice = [] if self.titled else [die(n, theme.heading, size * 3) for n in sides[:4]]
        blurb = Text(content, theme.body.but(size=size, leading=1.2), valign="middle")
        row = Row(Row(*dice, gap=3).hug() if dice else None, blurb, gap=10)
        return Column(heading, row, gap=5).pad(0, 0, 2 if self.titled else 7)


def _stripe(box: Box) -> list[Item]:
    return [group([rect(box, "tint")], low_ink=Frame(0, 0, tuple(_ruled_off(box, 0.3))))]


def _ruled_off(box: Box, width: float = 0.9) -> list[Item]:
    return [line([(box.x, y), (box.right, y)], "accent", width) for y in (box.y, box.bottom)]
