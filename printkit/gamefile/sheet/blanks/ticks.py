"""Choices to tick, and tracks of boxes."""

from collections.abc import Callable, Sequence
from itertools import groupby

from printkit.gamefile.characters.schema import Choice, SheetField
from printkit.gamefile.sheet import wording
from printkit.gamefile.sheet.blanks.setting import Setting, columns_in, downwards, even
from printkit.gamefile.sheet.packing import Tile
from printkit.page import Block, Column, Grid, Layers, Newspaper, Row, Rule, Span, Text, Tick, mm
from printkit.page.text.spans import emphasised

# More choices than this are written on a line, and not ticked.
_MOST_TICKS, _MOST_DESCRIBED = 18, 60
# The narrowest column for choices that have descriptions.
_PROSE_COLUMN = 156.0
_SHORT_GROUP = 8
_BOX_GAP, _TRACK_GAP = 3.5, 16.0


def is_ticked(setting: Setting, field: SheetField) -> bool:
    offered = setting.offered.get(field.key, field.choices)
    # A choice with a roll in it, such as "{2d6} coins", differs each time.
    if not offered or any("{" in choice.text for choice in offered):
        return False
    described = any(choice.note or choice.group for choice in offered)
    return len(offered) <= (_MOST_DESCRIBED if described else _MOST_TICKS)


def choices(setting: Setting, fields: list[SheetField]) -> list[Tile]:
    return [_choice(setting, field) for field in fields]


def _option(setting: Setting, field: SheetField, choice: Choice, is_grouped: bool) -> Block:
    size, body = 3.8 * mm * setting.type_scale, setting.body
    # As on any form, a ring takes one tick and a square takes several.
    radius = setting.dress.tick_radius if field.is_list else size / 2
    box = Tick(field.key, f"{field.label}: {choice.text}", choice.text, size=size, radius=radius)
    content = [Span(choice.text)]
    if choice.note:
        name = choice.text + ":" * choice.text[-1:].isalnum()
        # Under a group's name, the accent is that name's alone.
        colour = "ink" if is_grouped else "accent"
        content = [Span(f"{name} ", bold=True, colour=colour), *emphasised(Span(choice.note))]
    drop = max(0, (body.size * body.leading - size) / 2)
    beside = Column(box.pad(drop, 0, 0)).wide(size)
    return Row(beside, Text(content, body, place=field.place), gap=4.5)


def _choice(setting: Setting, field: SheetField) -> Tile:
    offered = setting.offered.get(field.key, field.choices)
    is_grouped = len({choice.group for choice in offered}) > 1
    groups = [
        (name, [_option(setting, field, choice, is_grouped) for choice in run])
        for name, run in groupby(sorted(offered, key=_by_group(offered)), lambda each: each.group)
    ]
    options = [option for _, own in groups for option in own]
    widest = max(option.width() for option in options)
    is_prose = widest > 200 and len(options) > 1
    column = _PROSE_COLUMN * setting.type_scale if is_prose else min(widest, 200)
    gap = max(3.8, setting.gap * 0.7)
    picks = "" if field.key == setting.headed else wording.picks(field, ticked=True)
    caption = setting.caption(field, picks)

    def group(name: str, own: Sequence[Block]) -> Block:
        style = setting.dress.heading.but(size=setting.body.size * 1.25, colour="accent", floor=7)
        words = Text(name or "Anyone", style, place=field.place)
        title = Column(words, Rule("mid", 0.8), gap=1).keep_with_next()
        listed = Column(title, *(option.grow() for option in own), gap=gap)
        # A short group stays in one piece.
        return Layers(listed) if len(own) <= _SHORT_GROUP else listed

    def under_names(columns: int) -> Block:
        """Short groups that fill their rows stand level, and the rest run down the columns."""
        named = [group(*each) for each in groups]
        if not len(groups) % columns and all(len(own) <= _SHORT_GROUP for _, own in groups):
            return Grid(named, columns, 12, gap * 1.8)
        return Newspaper(Column(*named, gap=gap * 2.2), columns, 12)

    def make(width: float) -> Block:
        most = columns_in(width, column, 12)
        if is_grouped:
            ways = map(under_names, range(1, min(most, len(groups)) + 1))
            listed = min(ways, key=lambda way: way.height(width))
        else:
            if is_prose and len(options) > most:
                # Sentences read better in wide columns.
                most = columns_in(width, column * 1.4, 12) if len(options) > 3 else 1
            listed = downwards(options, even(len(options), most), gap, 12)
        return Column(caption, listed.grow(), gap=gap)

    return Tile(make, max(column * (1.3 if is_prose else 1), 120))


def _by_group(offered: Sequence[Choice]) -> Callable[[Choice], int]:
    order = list(dict.fromkeys(choice.group for choice in offered))
    return lambda choice: order.index(choice.group)


def tracks(setting: Setting, fields: list[SheetField]) -> list[Tile]:
    """Tracks that follow each other have boxes of one size, and share a row where they fit."""
    longest = max(1, *(field.size for field in fields))
    least = max(4 * mm, 4.6 * mm * setting.scale)
    largest = least * (1.35 if longest > 6 or setting.is_airy else 1.6 if longest > 4 else 1.9)

    def make(width: float) -> Block:
        across = even(longest, columns_in(width, least, _BOX_GAP))
        size = min(largest, (width + _BOX_GAP) / across - _BOX_GAP)
        rows: list[list[Block]] = []
        for field in fields:
            caption = setting.sized_caption(field, "boxes")
            boxes = _boxes(setting, field, size, across, is_numbered=longest > 3)
            track = Column(caption, *boxes.children, gap=4)
            if setting.is_airy and caption and boxes.width() + caption.width() + 10 < width:
                # A short track is centred, like the badges that it usually follows.
                words = caption.hug().align().hug()
                rows.append([Row(words, boxes.hug(), gap=10, align="centre")])
            elif rows and not setting.is_airy and _beside(*rows[-1], track).width() <= width:
                rows[-1].append(track)
            else:
                rows.append([track])
        lines = (_beside(*row) if len(row) > 1 else row[0] for row in rows)
        return Column(*(line.grow() for line in lines), gap=setting.gap)

    narrowest = max(120, min(longest, 10) * (least + _BOX_GAP))
    widest = sum(max(150, field.size * (largest + _BOX_GAP)) for field in fields)
    return [Tile(make, narrowest, widest=widest)]


def _beside(*tracks: Block) -> Block:
    return Row(*(track.grow(track.width()) for track in tracks), gap=_TRACK_GAP)


def _boxes(
    setting: Setting, field: SheetField, size: float, most: int, is_numbered: bool
) -> Column:
    figure = setting.hint.but(size=8, italic=False, align="centre", leading=1)
    radius, across = setting.dress.tick_radius * size / 14, even(max(1, field.size), most)

    def box(n: int) -> Block:
        tick = Tick(field.value_key, f"{field.label} {n}", n, size=size, radius=radius)
        number = Text(str(n) if n < 100 else "", figure) if is_numbered else None
        return Column(tick, number, gap=1.5).wide(size)

    starts = range(1, field.size + 1, across)
    rows = (range(start, min(start + across, field.size + 1)) for start in starts)
    return Column(*(Row(*map(box, row), gap=_BOX_GAP) for row in rows), gap=4)
