"""The type and spacing of a sheet at one scale."""

import math
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from printkit.gamefile.characters.schema import Choice, Schema, SheetField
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
    Panel,
    Row,
    Style,
    Text,
    markup,
)

GUTTER = 14.0


@dataclass(frozen=True)
class Setting:
    """`scale` is 1 for a page that is comfortably full. `samples` has each key's longest answer.

    `offered` has the choices to print, for a field that should not print all of its own.
    The field that is `headed` has its section's title for a label. `bodies` keeps the sections
    that are laid out, since a party's sheets differ in few of them.
    """

    schema: Schema
    dress: Dress
    scale: float
    samples: Mapping[str, str]
    offered: Mapping[str, Sequence[Choice]]
    bodies: dict[Hashable, Tile]
    headed: str = ""

    @property
    def is_airy(self) -> bool:
        """Whether there is so little on the sheet that nothing need share a line."""
        return self.scale > 1.4

    @property
    def is_crowded(self) -> bool:
        return self.scale < 0.8

    def packer(self, width: float, across: float, down: float, divider: str = "") -> Packer:
        """On a crowded sheet little but height matters, and on an airy one height is welcome."""
        if self.is_crowded:
            return Packer(width, across, down, 0, divider, fuss=0.15)
        # Fields read best one under another, so they go side by side only to save some height.
        saving = 150 if self.is_airy else 16 * bool(divider)
        return Packer(width, across, down, saving, divider, fuss=2.5 if self.is_airy else 1)

    @property
    def type_scale(self) -> float:
        """Type grows and shrinks less than boxes do."""
        return 1 + (self.scale - 1) * (0.5 if self.scale > 1 else 0.25)

    @property
    def pitch(self) -> float:
        return LEAST_PITCH if self.scale < 1 else LINE_PITCH * self.type_scale

    @property
    def gap(self) -> float:
        return 7 * self.scale

    def _scaled(self, style: Style) -> Style:
        return style.but(size=round(style.size * self.type_scale * 4) / 4, floor=7)

    @cached_property
    def label(self) -> Style:
        return self._scaled(self.dress.label)

    @cached_property
    def hint(self) -> Style:
        return self._scaled(self.dress.hint)

    @cached_property
    def body(self) -> Style:
        return self._scaled(self.dress.body)

    @cached_property
    def hand(self) -> Style:
        return HANDWRITING.but(size=round(HANDWRITING.size * self.type_scale * 4) / 4)

    def small_print(self, field: SheetField, words: str) -> Text:
        return Text(markup(words), self.hint, place=field.place)

    def caption(self, field: SheetField, *remarks: str) -> Block | None:
        """The label, with its small print after it."""
        words = wording.sentences(*remarks, field.hint)
        name = (
            None if field.key == self.headed else Text(field.label, self.label, place=field.place)
        )
        hint = self.small_print(field, words) if words else None
        caption = _RunIn(name, hint) if name and hint else name or hint
        return caption and caption.keep_with_next()

    def sized_caption(self, field: SheetField, noun: str, *remarks: str) -> Block | None:
        """Says how many of the boxes or lines are hers, if a formula decides that."""
        if not field.size_key:
            return self.caption(field, *remarks)
        is_named = any(field.in_words == other.label for other in self.schema.fields.values())
        caption = self.caption(field, wording.allowance(field, noun, is_named))
        if is_named:
            return caption
        own = Blank(field.size_key, f"{field.label}: how many", style=NUMERALS.but(size=12))
        box = Panel(own, behind=lambda at: self.dress.cell(at, derived=True)).sized(30, 20)
        return Row(box, caption and caption.align("left"), gap=6).keep_with_next()


class _RunIn(Block):
    """A label, with small print beside it where that fits, and otherwise under it."""

    def __init__(self, name: Text, hint: Text) -> None:
        self.name, self.hint = name, hint

    def _chosen(self, width: float) -> Block:
        name, hint = self.name, self.hint
        if name.width() + hint.width() + 6 > width:
            return Column(name, hint, gap=1.5)
        return Row(name.hug(), hint.pad(max(0, _baseline(name) - _baseline(hint)), 0, 0), gap=6)

    def measure(self, width: float) -> float:
        return self._chosen(width).height(width)

    def natural_width(self) -> float:
        return self.name.width() + self.hint.width() + 6

    def draw(self, box: Box) -> list[Item]:
        return self._chosen(box.width).place(box)


def _baseline(text: Text) -> float:
    style = text.style
    return style.size * (style.leading + style.family.regular.cap_height) / 2


def main_numbers(schema: Schema) -> set[str]:
    """The keys of the first section that has several numbers, or else the first that has any."""
    runs = [{f.key for f in each.fields if f.kind == "number"} for each in schema.sections]
    return max(runs, key=lambda run: min(len(run), 2), default=set())


def shaded_keys(schema: Schema) -> set[str]:
    """The fields that lie on a tint: the section of the main numbers, and the secrets."""
    main = main_numbers(schema)
    own = (s.fields for s in schema.sections if len(main) > 1 and main & {f.key for f in s.fields})
    return {f.key for f in (*next(own, ()), *(f for f in schema.fields.values() if f.secret))}


def even(many: int, most: int) -> int:
    """The fewest columns that hold `many` in as few rows as `most` columns would."""
    return math.ceil(many / math.ceil(many / max(1, most)))


def columns_in(width: float, each: float, gap: float = GUTTER) -> int:
    return max(1, int((width + gap) / (each + gap)))


def side_by_side(tiles: Sequence[Tile], gap: float) -> Tile:
    """In equal columns, or unequal ones if that keeps them to one row."""
    narrowest = max(tile.narrowest for tile in tiles)

    def make(width: float) -> Block:
        across = even(len(tiles), columns_in(width, narrowest, 22))
        if across < len(tiles) and (spare := width + 22 - sum(t.narrowest + 22 for t in tiles)) > 0:
            widths = {tile: tile.narrowest + spare / len(tiles) for tile in tiles}
            return Row(*(tile.at(own)[0].grow(own) for tile, own in widths.items()), gap=22)
        cells = [tile.at((width + 22) / across - 22)[0] for tile in tiles]
        return Grid(cells, across, 22, gap)

    return Tile(make, narrowest)


def downwards(cells: Sequence[Block], columns: int, gap: float, across: float = GUTTER) -> Block:
    """Equal columns, each read from the top down."""
    rows = math.ceil(len(cells) / columns)
    padded = [*cells, *[Block()] * (rows * columns - len(cells))]
    return Grid([cell for row in range(rows) for cell in padded[row::rows]], columns, across, gap)
