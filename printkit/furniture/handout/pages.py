"""Random tables on pages that they fill."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from printkit.furniture.handout.listing import FEW_ROWS, Listing
from printkit.furniture.handout.odds import die, odds_chart
from printkit.furniture.handout.wording import cell_content, how_to_roll, is_even
from printkit.furniture.look import Look, note_lines
from printkit.page import (
    Block,
    Column,
    Fitted,
    Frame,
    Panel,
    Piece,
    Row,
    Stock,
    Text,
    clipped,
)
from printkit.page.frames.frame import Flaw
from printkit.rules.chance.tables import Entry, RandomTable

_SIZES = (18, 17, 16, 15, 14, 13, 12, 11.5, 11, 10.5, 10, 9.5)
# Where tables share a page, none is set larger than this.
_LARGEST_SHARED = 14
_GAP = 16.0
_MOST_PANELS = 12
_LEAST_CHART, _TALLEST_CHART = 90.0, 118.0
_LEAST_LOG = 130.0
# The most that rows over a log are stretched, as a share of their height.
_STRETCH = 0.08


class _Page(NamedTuple):
    blocks: list[Block]
    height: float


def table_pages(
    tables: Sequence[RandomTable], stock: Stock, look: Look, title: str = ""
) -> list[Piece]:
    """The tables in order, in the largest type that needs no more pages than the smallest.

    With no `title`, the pages take that of the first table.
    """
    room = look.room(stock, "")
    title, is_named = clipped(title or tables[0].title, 70), bool(title)
    if len(tables) == 1 and (face := _in_panels(tables[0], stock, look, title)):
        return [Piece(title, stock, face, theme=look.theme, place=tables[0].place)]
    sizes = [size for size in _SIZES if len(tables) == 1 or size <= _LARGEST_SHARED]

    @cache
    def at(size: float) -> list[_Page]:
        listings = (
            Listing(t, look, size, room.width, bool(n or is_named)) for n, t in enumerate(tables)
        )
        return _paginated(list(listings), room.height)

    if (is_wide := len(tables[0].columns) > 2) or len(tables[0].entries) <= FEW_ROWS:
        # Many columns, or a few sentences, are easier to scan with each row on one line.
        unwrapped = (
            s
            for s in sizes
            if (is_wide or s >= _LARGEST_SHARED)
            and Listing(tables[0], look, s, room.width, False).is_unwrapped
        )
        sizes = sizes[sizes.index(next(unwrapped, sizes[0])) :]
    fewest = len(at(sizes[-1]))
    pages = at(sizes[bisect_left(sizes, True, key=lambda size: len(at(size)) <= fewest)])
    first, pieces = tables[0], []
    for number, (blocks, height) in enumerate(pages, 1):
        name = title if number == 1 else f"{title}, page {number}"
        spare = room.height - height
        chart = _chart(first, look) if number == 1 and spare > _LEAST_CHART + _GAP else None
        if chart:
            tall = min(_TALLEST_CHART, spare - _GAP)
            chart, spare = chart.tall(tall), spare - tall - _GAP
        # The rows take the spare room only if it is too little for a log.
        stretch = spare if spare < _LEAST_LOG else min(spare - _LEAST_LOG, height * _STRETCH)
        notes = _log(look) if stretch < spare else None
        tall = height + stretch + (chart.height(room.width) + _GAP if chart else 0)
        listed = Column(blocks[0], chart, *blocks[1:], gap=_GAP).tall(tall)
        body = Column(listed, notes, gap=_GAP)
        face = look.page(stock, name, body.grow())
        pieces.append(Piece(name, stock, face, theme=look.theme, place=first.place))
    return pieces


def _in_panels(table: RandomTable, stock: Stock, look: Look, title: str) -> Frame | None:
    """A panel for each result, under the face of its die. It suits a short roll of one die."""
    (sides, words), many, theme = how_to_roll(table), len(table.entries), look.theme
    if len(sides) != 1 or not is_even(table) or not 3 <= many <= _MOST_PANELS:
        return None

    across = 3 if many in (3, 9, 11, 12) else 2
    # Results of a few words are set as titles.
    is_named = all(len(entry.text) <= 30 for entry in table.entries)
    largest = 26 if is_named and len(table.columns) == 1 else 21

    def panel(entry: Entry, size: float) -> Block:
        body = theme.body.but(size=size, leading=1.12, align="centre")
        label = theme.label.but(size=max(8.5, size * 0.55), colour="accent", align="centre")
        sign = look.number(
            Text(entry.label, theme.heading.but(size=size * 1.3, align="centre"), valign="middle")
        ).sized(size * 5, size * 2.4)
        if len(entry.rolls) == 1 and 0 < entry.rolls[0] <= sides[0]:
            sign = die(sides[0], theme.heading, size * 2.9, entry.rolls[0])
        facts = [
            Column(
                Text(head, label),
                Text(cell_content(text), body.but(size=size * 0.76), place=entry.place),
                gap=1,
            )
            for head, text in zip(table.columns[1:], entry.cells[1:], strict=True)
            if text
        ]
        name = theme.heading.but(size=size, leading=1.05, align="centre", floor=size)
        style = name if is_named else body.but(bold=bool(facts))
        result = Text(cell_content(entry.text), style, valign="middle", place=entry.place)
        stage = Panel(
            Column(sign, align="centre", valign="middle"), padding=size * 0.2, behind=look.backdrop
        )
        words = Column(result.grow(), *facts, gap=size * 0.4)
        return look.panel(Column(stage, words.grow(), gap=size * 0.3))

    def at(size: float) -> Block:
        panels = [panel(entry, size) for entry in table.entries]
        return Column(
            *(Row(*panels[n : n + across], gap=12).grow() for n in range(0, many, across)), gap=12
        )

    room, panels = look.room(stock, title), Fitted(at, largest, 14)
    # A few short results would be lost in panels that filled the page.
    tall = at(largest).height(room.width) * 1.25
    notes = _log(look) if tall < room.height * 0.7 else None
    blurb = Text(words, theme.body.but(size=13, align="centre"))
    face = look.page(
        stock,
        title,
        Column(blurb, panels.tall(tall) if notes else panels.grow(), notes, gap=12).grow(),
    )
    return None if Flaw in face.kinds else face


def _log(look: Look) -> Block:
    def column(head: str, share: float) -> Block:
        return Column(Text(head, look.theme.label.but(size=10)), note_lines()).grow(share)

    columns = Row(column("Roll", 1), column("Where", 3), column("What came of it", 7), gap=10)
    return Column(look.heading("Log"), columns.grow(), gap=6).grow()


def _chart(table: RandomTable, look: Look) -> Block | None:
    runs = [entry.rolls for entry in table.entries]
    bars = table.dice and odds_chart(table.dice.ways, runs, look.theme.label)
    if not bars:
        return None
    title = f"Ways to roll each total, out of {table.outcomes:,}"
    return Column(look.heading(title), bars.pad(0, 0, 5).grow(), gap=6)


def _paginated(listings: Sequence[Listing], height: float) -> list[_Page]:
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
