"""Choices to tick, and tracks of boxes."""

from collections.abc import Callable, Sequence
from itertools import groupby

from printkit.gamefile.characters.schema import Choice, SheetField
from printkit.gamefile.sheet import wording
from printkit.gamefile.sheet.blanks.setting import Setting, columns_in, downwards, even
from printkit.gamefile.sheet.packing import Tile
from printkit.page import Block, Column, Layers, Newspaper, Row, Span, Text, Tick, mm
from printkit.page.text.spans import emphasised

# More choices than this are written on a line, and not ticked.
_MOST_TICKS, _MOST_DESCRIBED = 18, 60
# The narrowest column for choices that have descriptions.
_PROSE_COLUMN = 156.0


def is_ticked(setting: Setting, field: SheetField) -> bool:
    offered = setting.offered.get(field.key, field.choices)
    # A choice with a roll in it, such as "{2d6} coins", differs each time.
    if not offered or any("{" in choice.text for choice in offered):
        return False
    described = any(choice.note or choice.group for choice in offered)
    return len(offered) <= (_MOST_DESCRIBED if described else _MOST_TICKS)


def choices(setting: Setting, fields: list[SheetField]) -> list[Tile]:
    return [_choice(setting, field) for field in fields]


def _option(setting: Setting, field: SheetField, choice: Choice) -> Block:
    size, body = 3.8 * mm * setting.type_scale, setting.body
    # As on any form, a ring takes one tick and a square takes several.
    radius = setting.dress.tick_radius if field.is_list else size / 2
    box = Tick(field.key, f"{field.label}: {choice.text}", choice.text, size=size, radius=radius)
    content = [Span(choice.text)]
    if choice.note:
        name = choice.text + ":" * choice.text[-1:].isalnum()
        content = [Span(f"{name} ", bold=True, colour="accent"), *emphasised(Span(choice.note))]
    drop = max(0, (body.size * body.leading - size) / 2)
    beside = Column(box.pad(drop, 0, 0)).wide(size)
    return Row(beside, Text(content, body, place=field.place), gap=4.5)


def _choice(setting: Setting, field: SheetField) -> Tile:
    offered = setting.offered.get(field.key, field.choices)
    groups = [
        (name, [_option(setting, field, choice) for choice in run])
        for name, run in groupby(sorted(offered, key=_by_group(offered)), lambda each: each.group)
    ]
    options = [option for _, own in groups for option in own]
    widest = max(option.width() for option in options)
    is_prose = widest > 200 and len(options) > 1
    column = _PROSE_COLUMN * setting.type_scale if is_prose else min(widest, 200)
    gap = max(3.8, setting.gap * 0.7)
    caption = setting.caption(field, wording.picks(field, ticked=True))

    def under_names() -> Column:
        def group(name: str, own: Sequence[Block]) -> Block:
            style = setting.label.but(colour="muted")
            title = Text(name or "Anyone", style, place=field.place).keep_with_next()
            listed = Column(title, *own, gap=gap)
            # A short group stays in one piece.
            return Layers(listed) if len(own) <= 8 else listed

        return Column(*(group(*each) for each in groups), gap=gap * 2.2)

    def make(width: float) -> Block:
        most = columns_in(width, column, 12)
        if len(groups) > 1:
            ways = (Newspaper(under_names(), n, 12) for n in range(1, min(most, len(groups)) + 1))
            listed: Block = min(ways, key=lambda way: way.height(width))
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
    """Tracks that follow each other stay together, with boxes of one size."""
    longest = max(field.size for field in fields)
    tiles = [_track(setting, field, longest) for field in fields]

    def make(width: float) -> Block:
        packer = setting.packer(width, 16, setting.gap)
        return packer.block(packer.prefixes(tiles)[-1])

    return [Tile(make, max(t.narrowest for t in tiles), widest=sum(t.widest for t in tiles))]


def _track(setting: Setting, field: SheetField, longest: int) -> Tile:
    least, gap = max(4 * mm, 4.6 * mm * setting.scale), 3.5
    largest = least * (1.35 if longest > 6 or setting.is_airy else 1.6)
    figure = setting.hint.but(size=8, italic=False, align="centre", leading=1)
    caption = setting.sized_caption(field, "boxes")

    def make(width: float) -> Block:
        most = columns_in(width, least, gap)
        across = even(max(1, field.size), most)
        size = min(
            largest, (width + gap) / even(max(1, longest), most) - gap, (width + gap) / across - gap
        )

        def box(n: int) -> Block:
            radius = setting.dress.tick_radius * size / least
            tick = Tick(field.value_key, f"{field.label} {n}", n, size=size, radius=radius)
            number = Text(str(n) if n < 100 else "", figure) if longest > 3 else None
            return Column(tick, number, gap=1.5).wide(size)

        starts = range(1, field.size + 1, across)
        rows = (range(start, min(start + across, field.size + 1)) for start in starts)
        boxes = Column(*(Row(*map(box, row), gap=gap) for row in rows), gap=4)
        if setting.is_airy and caption and boxes.width() + caption.width() + 10 < width:
            # A short track is centred, like the badges that it usually follows.
            return Row(caption.hug().align().hug(), boxes.hug(), gap=10, align="centre")
        return Column(caption, *boxes.children, gap=4)

    widest = max(150, field.size * (largest + gap))
    return Tile(make, max(120, min(field.size, 10) * (least + gap)), widest=widest)
