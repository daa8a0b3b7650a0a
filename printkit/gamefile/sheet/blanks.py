"""The blanks for each kind of field, at one scale, and how a section's fields share its room."""

import math
from collections.abc import Callable, Mapping, Sequence
from itertools import groupby

from printkit.gamefile.characters.schema import MOST_TIES, TIES, Budget, Choice, Schema, SheetField
from printkit.gamefile.sheet import wording
from printkit.gamefile.sheet.dresses import Dress
from printkit.gamefile.sheet.packing import Packer, Tile
from printkit.page import (
    HANDWRITING,
    LEAST_PITCH,
    LINE_PITCH,
    NUMERALS,
    Blank,
    Block,
    Box,
    Column,
    Grid,
    Item,
    Layers,
    Lines,
    Newspaper,
    Panel,
    Row,
    Span,
    Text,
    Tick,
    markup,
    mm,
)
from printkit.page.fields.handwriting import lines_needed

_GAP = 14.0
# More choices than this are written on a line, and not ticked.
_MOST_TICKS, _MOST_TICKS_WITH_NOTES = 18, 48
# A roll's longest answer gets no more lines than this.
_MOST_LINES = 8
_SHORTEST_LINE = 96.0


class Blanks:
    """`scale` is 1 for a page that is comfortably full. `samples` has each key's longest answer.

    `offered` has the choices to print, for a field that should not print all of its own.
    """

    def __init__(
        self,
        schema: Schema,
        dress: Dress,
        scale: float,
        samples: Mapping[str, str],
        offered: Mapping[str, Sequence[Choice]],
        pictures: Mapping[str, Block | None],
    ) -> None:
        self.schema, self.dress, self.scale = schema, dress, scale
        self.samples, self.offered, self.pictures = samples, offered, pictures
        # Type grows more slowly than boxes do.
        type_scale = 1 + (scale - 1) * 0.5
        self.label = dress.label.but(size=dress.label.size * type_scale, floor=7)
        self.hint = dress.hint.but(size=dress.hint.size * type_scale, floor=7)
        self.body = dress.body.but(size=dress.body.size * type_scale, floor=7)
        self.hand = HANDWRITING.but(size=HANDWRITING.size * type_scale)
        self.pitch = LEAST_PITCH if scale < 1 else LINE_PITCH * type_scale
        self.tick = 3.8 * mm * type_scale
        self.gap = 7 * scale**2

    def body_of(self, fields: Sequence[SheetField]) -> Tile:
        """Fields of one sort that follow each other are set together."""
        runs = [make(list(run)) for make, run in groupby(fields, self._maker)]
        tiles = [tile for run in runs for tile in run]

        def make(width: float) -> Block:
            packer = Packer(width, _GAP + 2, self.gap)
            return packer.block(packer.prefixes(tiles)[-1])

        return Tile(make, max(t.narrowest for t in tiles), any(t.supple for t in tiles))

    def _maker(self, field: SheetField) -> Callable[[list[SheetField]], list[Tile]]:
        if field.kind in ("number", "formula"):
            return self._numbers
        if field.kind == "choice" and self._is_ticked(field):
            return self._choices
        if field.is_list:
            return self._lists
        return {"track": self._tracks, "picture": self._pictures}.get(field.kind, self._texts)

    def _is_ticked(self, field: SheetField) -> bool:
        choices = self.offered.get(field.key, field.choices)
        # A choice with a roll in it, such as "{2d6} coins", differs each time.
        if not choices or any("{" in choice.text for choice in choices):
            return False
        described = any(choice.note or choice.group for choice in choices)
        return len(choices) <= (_MOST_TICKS_WITH_NOTES if described else _MOST_TICKS)

    def _name(self, field: SheetField) -> Text:
        return Text(field.label, self.label, place=field.place)

    def _caption(self, field: SheetField, *remarks: str) -> Block:
        """The label, with its small print after it."""
        label, hint = self.label, self.hint
        name = Text(field.label, label, place=field.place)
        if not (words := wording.sentences(*remarks, field.hint)):
            return name.keep_with_next()
        return _RunIn(name, Text(markup(words), hint, place=field.place)).keep_with_next()

    def _lines(self, key: str, label: str, lines: int = 1) -> Block:
        return Lines(key, label, lines, style=self.hand).tall(self.pitch * lines)

    def _answer_width(self, key: str) -> float:
        written = Text(self.samples.get(key, ""), self.hand).width()
        # The longest answer is the one with the most letters, which may not be the widest.
        return max(_SHORTEST_LINE * self.scale, written * 1.06 + 6)

    def _lines_for(self, key: str, width: float) -> int:
        sample = self.samples.get(key, "")
        return min(_MOST_LINES, lines_needed(sample, self.hand, max(20, width) * 0.96))

    def _texts(self, fields: list[SheetField]) -> list[Tile]:
        names = {field.key: min(self._name(field).width(), 92 * self.scale) for field in fields}

        def need(field: SheetField) -> float:
            hint = Text(wording.text_hint(field), self.hint).width()
            line = max(self._answer_width(field.key), min(hint, 220))
            return math.inf if field.size > 1 else names[field.key] + 6 + line

        needs = {field.key: need(field) for field in fields}

        def make(width: float) -> Block:
            rows: list[list[SheetField]] = []
            for field in fields:
                row = [*rows[-1], field] if rows else []
                share = (width + _GAP) / (len(row) or 1) - _GAP
                if 1 < len(row) <= 3 and all(needs[each.key] + 12 <= share for each in row):
                    rows[-1] = row
                else:
                    rows.append([field])
            short = [row for row in rows if needs[row[0].key] <= width]

            def one(field: SheetField, row: list[SheetField], at: int) -> Block:
                # Lines start under one another, unless that would leave one too short.
                alike = (r[at] for r in short if at == 0 or len(r) == len(row))
                room = (width + _GAP) / len(row) - _GAP - needs[field.key] + names[field.key]
                return self._line(field, min(room, max(names[each.key] for each in alike)))

            blocks = (
                Row(*(one(field, row, at) for at, field in enumerate(row)), gap=_GAP).grow()
                if row in short
                else self._paragraph(row[0], width).pad(self.gap * 0.8 * bool(n), 0, 0)
                for n, row in enumerate(rows)
            )
            return Column(*blocks, gap=1)

        wanted = max((n for n in needs.values() if n < 240), default=150)
        return [Tile(make, wanted, supple=True)]

    def _line(self, field: SheetField, indent: float) -> Block:
        name = Text(field.label, self.label, valign="bottom", place=field.place).pad(2, 0, 0.5)
        line = Row(name.wide(indent), self._lines(field.key, field.label), gap=6, valign="bottom")
        hint = wording.text_hint(field)
        under = hint and Text(markup(hint), self.hint, place=field.place).pad(0, 0, 0, indent + 6)
        return Column(line, under or None, gap=1.5, valign="bottom")

    def _paragraph(self, field: SheetField, width: float) -> Block:
        lines = max(field.size, self._lines_for(field.key, width))
        ruled = _Ruled(Lines(field.key, field.label, lines, style=self.hand), self.pitch * lines)
        caption = self._caption(field, wording.source(field))
        return Column(caption, ruled.grow()).grow(lines + 1)

    def _lists(self, fields: list[SheetField]) -> list[Tile]:
        return [self._list(field) for field in fields]

    def _list(self, field: SheetField) -> Tile:
        figure = self.label.but(colour="accent", align="right")
        indent = Text(str(field.size), figure).width()
        need = indent + 5 + max(self._answer_width(field.key), 120 * self.scale)

        def make(width: float) -> Block:
            across = _even(field.size, min(3, int((width + _GAP) / (need + _GAP))))
            lines = self._lines_for(field.key, (width + _GAP) / across - _GAP - indent - 5)

            def item(n: int) -> Block:
                number = Text(str(n), figure, valign="bottom").sized(indent, self.pitch - 1)
                ruled = self._lines(f"{field.key}.{n}", f"{field.label} {n}", lines)
                return Row(number, ruled, gap=5, valign="top").align(down="bottom")

            items = _down([item(n) for n in range(1, field.size + 1)], across, 0)
            caption = self._sized(field, "lines", wording.picks(field), wording.source(field))
            return Column(caption, items.grow())

        return Tile(make, min(need, 240), supple=True)

    def _sized(self, field: SheetField, noun: str, *remarks: str) -> Block:
        """A caption which says how many boxes or lines are hers, if a formula decides that."""
        if not field.size_key:
            return self._caption(field, *remarks)
        caption = self._caption(field, wording.allowance(field, noun))
        if any(field.in_words == other.label for other in self.schema.fields.values()):
            return caption
        own = Blank(field.size_key, f"{field.label}: how many", style=NUMERALS.but(size=12))
        box = Panel(own, stroke="ink", stroke_width=0.7, radius=self.dress.tick_radius)
        return Row(caption.align("left"), box.sized(26, 18), gap=6).keep_with_next()

    def _choices(self, fields: list[SheetField]) -> list[Tile]:
        return [self._choice(field) for field in fields]

    def _choice(self, field: SheetField) -> Tile:
        choices = self.offered.get(field.key, field.choices)
        described = any(choice.note for choice in choices)
        # As on any form, a ring takes one tick and a square takes several.
        radius = self.dress.tick_radius if field.is_list else self.tick / 2

        def option(choice: Choice) -> Block:
            label = f"{field.label}: {choice.text}"
            box = Tick(field.key, label, choice.text, size=self.tick, radius=radius)
            name = Span(choice.text, bold=described, colour="deep" if described else None)
            note = markup(choice.note)
            content = [name, "  ", *([note] if isinstance(note, str) else note)]
            words = Text(content if choice.note else [name], self.body, place=field.place)
            drop = max(0, (self.body.size * self.body.leading - self.tick) / 2)
            return Row(box.pad(drop, 0, 0).align(down="top").wide(self.tick), words, gap=4.5)

        options = {choice: option(choice) for choice in choices}
        widest = 215.0 if described else min(200, max(each.width() for each in options.values()))
        groups = [(name, list(run)) for name, run in groupby(choices, lambda each: each.group)]
        picks = wording.picks(field, ticked=True)

        def make(width: float) -> Block:
            most, gap = max(1, int((width + 10) / (widest + 10))), self.gap * 0.6
            parts = [self._caption(field, picks)]
            for name, run in groups:
                if name and len(groups) > 1:
                    title = Text(name, self.label.but(colour="accent"), place=field.place)
                    parts.append(title.pad(2, 0, 0).keep_with_next())
                own = [options[choice] for choice in run]
                across = _even(len(own), most)
                listed = Column(*own, gap=gap, spread=True)
                grid = Newspaper(listed, across) if described else _down(own, across, gap, 10)
                parts.append(grid.grow(len(own)))
            return Column(*parts, gap=gap).pad(1, 0, 0)

        return Tile(make, max(widest, 130))

    def _tracks(self, fields: list[SheetField]) -> list[Tile]:
        return [self._track(field) for field in fields]

    def _track(self, field: SheetField) -> Tile:
        size, key = 4.6 * mm * self.scale, field.value_key
        figure = self.hint.but(size=7.5, italic=False, align="centre", leading=1)

        def box(n: int) -> Block:
            tick = Tick(key, f"{field.label} {n}", n, size=size, radius=self.dress.tick_radius)
            number = Text(str(n) if n < 100 else "", figure) if field.size > 3 else None
            return Column(tick, number, gap=1.5).wide(size)

        def make(width: float) -> Block:
            most = max(1, int((width + 3) / (size + 3)))
            across = most if field.size <= most or most < 5 else most // 5 * 5
            starts = range(1, field.size + 1, across)
            rows = (range(n, min(n + across, field.size + 1)) for n in starts)
            boxes = (Row(*map(box, row), gap=3) for row in rows)
            return Column(self._sized(field, "boxes"), *boxes, gap=4, valign="middle")

        return Tile(make, max(130, min(field.size, 10) * (size + 3)))

    def _pictures(self, fields: list[SheetField]) -> list[Tile]:
        def tile(field: SheetField) -> Tile:
            frame = self.dress.mount(self.pictures.get(field.key) or Block())
            body = Column(self._caption(field), _Ruled(frame, 110 * self.scale).grow(), gap=4)
            return Tile(lambda width: body, 110, supple=True)

        return [tile(field) for field in fields]

    def _numbers(self, fields: list[SheetField]) -> list[Tile]:
        """Numbers come before what is worked out from them."""
        chosen = [field for field in fields if field.kind == "number"]
        derived = [field for field in fields if field.kind == "formula"]
        keys = {field.key for field in chosen}
        budgets = [budget for budget in self.schema.budgets if keys & set(budget.keys)]
        side = 50 * self.scale
        words = (word for field in fields for word in field.label.split())
        cell = max(side + 10, *(Text(word, self.label).width() + 4 for word in words))
        if any(len(wording.number_hint(field)) > 40 for field in fields):
            cell = max(cell, 84)

        def make(width: float) -> Block:
            most = max(1, int((width + 4) / (cell + 4)))
            groups = [chosen + derived] if len(fields) <= most else [chosen, derived]
            rows = [self._badges(group, most, width, side) for group in groups if group]
            rules = (self._budget(budget, keys) for budget in budgets)
            return Column(*rules, *rows, gap=self.gap)

        return [Tile(make, max(130, min(len(fields), 2) * (cell + 4)))]

    def _budget(self, budget: Budget, beside: set[str]) -> Block:
        words = markup(wording.budget(budget, self.schema, beside))
        return Text(words, self.body, place=budget.place).keep_with_next()

    def _badges(self, fields: list[SheetField], most: int, width: float, side: float) -> Block:
        across = _even(len(fields), most)
        cell = (width + 4) / across - 4
        cells = [self._badge(field, n, side, cell) for n, field in enumerate(fields)]
        rows = []
        for start in range(0, len(cells), across):
            run = cells[start : start + across]
            # In a row, the badges stay level however many lines their labels take.
            tallest = max(name.height(cell) for name, _ in run)
            if cell >= side * 2.7:
                row = Row(*(self._beside(*each, side).wide(cell) for each in run), gap=4)
            else:
                stacked = (self._under(*each, tallest).wide(cell) for each in run)
                row = Row(*stacked, gap=4, align="centre")
            rows.append(row.align().grow())
        return Column(*rows, gap=self.gap).grow()

    def _badge(
        self, field: SheetField, number: int, side: float, cell: float
    ) -> tuple[Block, tuple[Block, Block | None]]:
        is_beside = cell >= side * 2.7
        label = self.label.but(size=self.label.size * 1.1, align="left" if is_beside else "centre")
        name = Text(field.label, label, valign="bottom", place=field.place)
        style = NUMERALS.but(size=19 * self.scale)
        value = Blank(field.value_key, field.label, style=style)
        badge = Panel(
            value,
            padding=(side * 0.2, side * 0.14, side * 0.22),
            behind=lambda box: self.dress.badge(box, field.kind == "formula", number),
        ).sized(side)
        tag = self.dress.tag(words) if (words := wording.span(field)) else Block()
        marked = Layers(Column(badge, align="centre"), tag.align(down="bottom")).tall(side + 4)
        hint = wording.number_hint(field)
        small = Text(markup(hint), self.hint.but(align=label.align), place=field.place)
        return name, (marked, small if hint else None)

    def _beside(self, name: Block, rest: tuple[Block, Block | None], side: float) -> Block:
        words = Column(name, rest[1], gap=2, valign="middle").pad(0, 4, 4, 0)
        return Row(rest[0].wide(side + 4), words, gap=6)

    def _under(self, name: Block, rest: tuple[Block, Block | None], name_height: float) -> Block:
        return Column(name.tall(name_height), *rest, gap=3)

    def ties(self) -> Tile:
        """A row for each other member of the party."""
        who = min(self._answer_width("name"), 130 * self.scale)

        def make(width: float) -> Block:
            names = min(who, width * 0.34)
            lines = self._lines_for(TIES, width - names - 10)

            def row(n: int) -> Block:
                name = self._lines(f"{TIES}.{n}.name", f"Tie {n}: who").wide(names)
                note = self._lines(f"{TIES}.{n}.note", f"Tie {n}", lines)
                return Row(name, note, gap=10, valign="top").align(down="bottom").grow()

            titles = Text("Who", self.label).wide(names), Text("What is between you", self.label)
            rows = map(row, range(1, MOST_TIES + 1))
            return Column(Row(*titles, gap=10).keep_with_next(), *rows)

        return Tile(make, 250, supple=True)

    def notes(self) -> Tile:
        ruled = _Ruled(Lines("notes", "Notes", 2), 2 * LINE_PITCH).grow()
        return Tile(lambda width: ruled, 110, supple=True)


class _Ruled(Layers):
    """A block that is at least this tall, and can still grow."""

    def __init__(self, block: Block, least: float) -> None:
        super().__init__(block)
        self.least = least

    def measure(self, width: float) -> float:
        return self.least

    squeezed = measure


class _RunIn(Block):
    """A label, with small print beside it where that fits, and otherwise under it."""

    def __init__(self, name: Text, hint: Text) -> None:
        drop = max(0, name.style.size * name.style.leading * 0.8 - hint.style.size * 0.92)
        self.beside = Row(name.hug(), hint.pad(drop, 0, 0), gap=6)
        self.under = Column(name, hint, gap=1.5)
        self.widths = name.width(), hint.width()

    def _chosen(self, width: float) -> Block:
        return self.beside if sum(self.widths) + 6 <= width else self.under

    def measure(self, width: float) -> float:
        return self._chosen(width).height(width)

    def draw(self, box: Box) -> list[Item]:
        return self._chosen(box.width).place(box)


def _even(many: int, most: int) -> int:
    """The fewest columns that hold `many` in as few rows as `most` columns would."""
    return math.ceil(many / math.ceil(many / max(1, most)))


def _down(cells: Sequence[Block], columns: int, gap: float, across: float = _GAP) -> Block:
    """Equal columns, each read from the top down."""
    rows = math.ceil(len(cells) / columns)
    padded = [*cells, *[Block()] * (rows * columns - len(cells))]
    return Grid([cell for row in range(rows) for cell in padded[row::rows]], columns, across, gap)
