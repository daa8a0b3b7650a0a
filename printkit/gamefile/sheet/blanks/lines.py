"""Ruled lines, long enough for any answer that a roll can give."""

import math
from itertools import groupby

from printkit.gamefile.characters.schema import MOST_TIES, TIES, SheetField
from printkit.gamefile.sheet import wording
from printkit.gamefile.sheet.blanks.setting import (
    GUTTER,
    Setting,
    columns_in,
    downwards,
    even,
    side_by_side,
)
from printkit.gamefile.sheet.packing import Tile
from printkit.page import (
    LEAST_PITCH,
    Block,
    Box,
    Column,
    Draw,
    Item,
    Lines,
    Pen,
    Row,
    Shape,
    Text,
    clipped,
    mm,
)
from printkit.page.fields.handwriting import lines_needed

_SHORTEST_LINE, _MOST_LINES = 104.0, 12
# Text that wants more width than this takes more lines instead.
_WIDEST_WANT = 240.0
_NAME_SCALE = 1.4
_SHORT_LIST = 5


def _ruled(setting: Setting, key: str, label: str, lines: int) -> Block:
    return Lines(key, label, lines, style=setting.hand, pitch=setting.pitch)


def _exactly(setting: Setting, key: str, label: str, lines: int = 1) -> Block:
    return _ruled(setting, key, label, lines).tall(setting.pitch * lines)


def _answer_width(setting: Setting, key: str) -> float:
    written = Text(setting.samples.get(key, ""), setting.hand).width()
    # The longest answer is the one with the most letters, which may not be the widest.
    return max(_SHORTEST_LINE * setting.type_scale, written * 1.06 + 6)


def _lines_for(setting: Setting, key: str, width: float) -> int:
    """The longest answer is rare, so it may be written a little smaller to save a line."""
    sample, hand = setting.samples.get(key, ""), setting.hand
    return min(_MOST_LINES, lines_needed(sample, hand.but(size=hand.size * 0.92), max(20, width)))


def names(setting: Setting, fields: list[SheetField]) -> Tile:
    """Her name, written larger than anything else, and her player's."""
    indents = [Text(field.label, setting.label).width() for field in fields]
    need = indents[0] + 6 + min(_answer_width(setting, "name") * _NAME_SCALE, 220)

    def line(field: SheetField, indent: float) -> Block:
        return (
            _line(setting, field, indent)
            .align(down="bottom")
            .grow(1.8 if field.key == "name" else 1)
        )

    def make(width: float) -> Block:
        is_roomy = width * 0.6 >= need * 0.85 and width * 0.34 >= indents[-1] + 60
        if is_roomy and not any(field.hint for field in fields):
            return Row(*map(line, fields, indents), gap=GUTTER)
        return Column(*(line(field, min(max(indents), width / 3)) for field in fields))

    return Tile(make, min(need, _WIDEST_WANT))


def name_again(setting: Setting, field: SheetField) -> Block:
    label = Text(clipped(field.label, 14), setting.label, max_lines=1)
    return Column(label, _exactly(setting, field.key, field.label), valign="middle")


def texts(setting: Setting, fields: list[SheetField]) -> list[Tile]:
    """Short answers follow their labels, and share a line. Long ones go under their labels."""
    labels = {field.key: Text(field.label, setting.label).width() for field in fields}

    def need(field: SheetField) -> float:
        hint = setting.small_print(field, wording.text_hint(field)).width()
        if field.size > 1 or labels[field.key] > 120 or hint > 300 or field.key == setting.headed:
            return math.inf
        return labels[field.key] + 6 + max(_answer_width(setting, field.key), hint)

    needs = {field.key: need(field) for field in fields}

    def make(width: float) -> Block:
        def share(many: int) -> float:
            return (width + GUTTER) / many - GUTTER

        rows: list[list[SheetField]] = []
        for field in fields:
            row = [*rows[-1], field] if rows and not setting.is_airy else []
            if 1 < len(row) <= 3 and all(needs[each.key] <= share(len(row)) for each in row):
                rows[-1] = row
            else:
                rows.append([field])
        short = [row for row in rows if needs[row[0].key] <= width]

        def one(field: SheetField, row: list[SheetField], at: int) -> Block:
            # Lines start under one another, unless that would leave one too short.
            alike = (other[at] for other in short if at == 0 or len(other) == len(row))
            most = share(len(row)) - needs[field.key] + labels[field.key]
            return _line(setting, field, min(most, max(labels[each.key] for each in alike)))

        blocks = (
            Row(*(one(field, row, at) for at, field in enumerate(row)), gap=GUTTER).grow()
            if row in short
            else _paragraph(setting, row[0], width).pad(setting.gap * bool(number), 0, 0)
            for number, row in enumerate(rows)
        )
        return Column(*blocks, spread=True)

    wanted = max((each for each in needs.values() if each < _WIDEST_WANT), default=0)
    # A long answer is awkward to write in a narrow column.
    is_long = any(_WIDEST_WANT <= each < math.inf for each in needs.values())
    return [Tile(make, max(wanted, 200 if is_long else 138), supple=True)]


def _line(setting: Setting, field: SheetField, indent: float) -> Block:
    if field.key == "name":
        large, pitch = setting.hand.but(size=round(setting.hand.size * _NAME_SCALE)), setting.pitch
        ruled: Block = Lines(field.key, field.label, style=large, pitch=pitch * 1.2).tall(
            pitch * 1.2
        )
    else:
        ruled = _exactly(setting, field.key, field.label)
    name = Text(field.label, setting.label, valign="bottom", place=field.place).pad(0, 0, 0.5)
    line = Row(name.wide(indent + 0.1), ruled, gap=6)
    hint = wording.text_hint(field)
    under = setting.small_print(field, hint).pad(0, 0, 0, indent + 6) if hint else None
    return Column(line, under, gap=1.5)


def _paragraph(setting: Setting, field: SheetField, width: float) -> Block:
    lines = max(field.size, _lines_for(setting, field.key, width))
    ruled = _ruled(setting, field.key, field.label, lines).grow()
    return Column(setting.caption(field, wording.source(field)), ruled).grow(lines * 3)


def lists(setting: Setting, fields: list[SheetField]) -> list[Tile]:
    """Short lists of one length that follow each other stand as matching columns."""
    tiles: list[Tile] = []
    for size, alike in groupby(fields, lambda field: field.size):
        run = list(alike)
        if len(run) > 1 and size <= _SHORT_LIST:
            tiles.append(
                side_by_side([_list(setting, field, 1) for field in run], setting.pitch / 2)
            )
        else:
            tiles += [_list(setting, field) for field in run]
    return tiles


def _list(setting: Setting, field: SheetField, columns: int = 3) -> Tile:
    figure = setting.label.but(colour="accent", align="right", tracking=0)
    indent = Text("0" * len(str(field.size)), figure).width() + 1
    need = (
        indent
        + 5
        + max(_answer_width(setting, field.key), (125 if columns > 1 else 100) * setting.scale)
    )
    caption = setting.sized_caption(field, "lines", wording.picks(field), wording.source(field))

    def make(width: float) -> Block:
        most = min(
            columns_in(width, need), 1 if setting.is_airy and field.size <= _SHORT_LIST else columns
        )
        across = even(field.size, most)
        # A short list with a hole in its last row looks as if a line were missing.
        across = 1 if field.size == 3 and across == 2 else across
        lines = _lines_for(setting, field.key, (width + GUTTER) / across - GUTTER - indent - 5)

        def item(n: int) -> Block:
            number = Text(str(n), figure, valign="bottom").sized(indent, setting.pitch - 1)
            ruled = _exactly(setting, f"{field.key}.{n}", f"{field.label} {n}", lines)
            return Row(number, ruled, gap=5, valign="top").align(down="bottom")

        items = downwards([item(n) for n in range(1, field.size + 1)], across, 0)
        return Column(caption, items.grow())

    return Tile(make, min(need, _WIDEST_WANT))


def ties(setting: Setting) -> Tile:
    """A row for each other member of the party."""
    who = min(_answer_width(setting, "name"), 130 * setting.type_scale)

    def make(width: float) -> Block:
        names = min(who, width * 0.4)
        lines = _lines_for(setting, TIES, width - names - 10)

        def row(n: int) -> Block:
            name = _exactly(setting, f"{TIES}.{n}.name", f"Tie {n}: who").wide(names)
            note = _exactly(setting, f"{TIES}.{n}.note", f"Tie {n}", lines)
            return Row(name, note, gap=10, valign="top").align(down="bottom").grow()

        label = setting.label
        titles = Row(Text("Who", label).wide(names), Text("What is between you", label), gap=10)
        return Column(titles.keep_with_next(), *map(row, range(1, MOST_TIES + 1)))

    return Tile(make, who + max(150, min(_answer_width(setting, TIES) * 0.85, 260)))


def notes(setting: Setting) -> Tile:
    # Lines close up a little to fit one more in, and must still take a pencil then.
    ruled = Lines("notes", "Notes", 2, pitch=LEAST_PITCH * max(1.06, setting.type_scale)).grow()
    return Tile(lambda width: ruled, 110, supple=True)


def sketches() -> Tile:
    """Dots to draw maps on."""

    def paint(box: Box) -> list[Item]:
        step, pen = 5 * mm, Pen()
        across, down = int((box.width - 4) / step), int((box.height - 4) / step)
        grid = box.within(across * step, down * step)
        for row in range(down + 1):
            pen.move(grid.x, grid.y + row * step).line(grid.right + 0.1, grid.y + row * step)
        return [Shape(pen.path(), None, "rule", 1.1, (0.01, step - 0.01), cap="round")]

    return Tile(lambda width: Draw(paint).grow(), 110, supple=True)
