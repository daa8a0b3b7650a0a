"""A character sheet from its fields alone.

The sheet is tried at several scales. The best is the one with the fewest sides, and of those,
the one that has to stretch the least to fill them.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from printkit.gamefile.characters.schema import Schema, SheetField
from printkit.gamefile.sheet.blanks import WHO, body_of, lines, picture_place, title_of
from printkit.gamefile.sheet.blanks.numbers import bonuses_of
from printkit.gamefile.sheet.blanks.setting import Setting, shaded_keys
from printkit.gamefile.sheet.dresses.base import MASTHEAD
from printkit.gamefile.sheet.packing import Band, Tile
from printkit.page import Block, Box, Column, Frame, Row, Rule, Text, art

# Each scale, and how much worse than a plain one it is, in points of wasted height.
_SCALES = {0.88: 60, 1.0: 0, 1.15: 0, 1.3: 0, 1.45: 10, 1.7: 30}
# These are used only if they save a side.
_TIGHT, _TIGHTEST = 0.8, 0.76
_PORTRAIT_WIDTHS, _PORTRAIT_SHAPE = (104, 122, 140, 160, 184, 210), 1.28
_LEAST_BANNER = 330.0
# What a point of the head's height costs below each scale. On an airy sheet it is welcome.
_HEIGHT_PRICES = ((0.8, 8), (1.1, 1), (1.4, 0.3), (2, -0.6))
# With more spare height than this, a side takes the start of a section that it cannot finish.
_GAP_TO_FILL = 150.0
# A section that is cut in two, and a name that has left its section, read less well.
_SPLIT_COST, _PARTED_COST = 400.0, 90.0
_FREE_NOTES, _AMPLE_NOTES, _LEAST_SKETCH, _EASE = 30.0, 130.0, 100.0, 0.08


class Step(NamedTuple):
    """A section, led by its number or an icon."""

    mark: str | Frame
    title: str
    body: Tile
    is_shaded: bool = False


class Plan(NamedTuple):
    sides: list[Block]
    cost: float


def arrange(setting: Setting, title: str, room: Box, has_portrait: bool = False) -> list[Block]:
    """The body of each side. `has_portrait` makes room for one, even if no field asks for it."""

    def at(scale: float) -> Plan:
        return _Sheet(replace(setting, scale=scale), title, room, has_portrait).plan()

    plans: list[Plan] = []
    for scale, cost in _SCALES.items():
        sides, waste = at(scale)
        if plans and len(sides) > len(plans[0].sides):
            break
        if not plans and len(sides) > 1 and len(fewer := at(_TIGHTEST).sides) < len(sides):
            return min(at(_TIGHT).sides, fewer, key=len)
        plans.append(Plan(sides, waste + cost))
    return min(plans, key=lambda each: (len(each.sides), each.cost)).sides


def portrait_key(schema: Schema) -> str:
    """The first picture, which stands at the head of the sheet."""
    return next((f.key for f in schema.fields.values() if f.kind == "picture" and not f.secret), "")


class _Sheet:
    """One try at the sheet, at one scale."""

    def __init__(self, setting: Setting, title: str, room: Box, has_portrait: bool) -> None:
        self.setting, self.dress, self.title, self.room = setting, setting.dress, title, room
        self.packer = setting.packer(room.width, *self.dress.gaps)
        self.steps: dict[Tile, Step] = {}
        self.fields = setting.schema.fields
        self.secrets = [field for field in self.fields.values() if field.secret]
        is_wanted = has_portrait or setting.is_airy
        self.portrait = portrait_key(setting.schema) or "portrait" * is_wanted

    def plan(self) -> Plan:
        head, tiles, cost = self._opening()
        notes = (
            None
            if "notes" in self.fields
            else self._extra("book", "Notes", lines.notes(self.setting))
        )
        secrets = self._secrets()
        sides: list[Block] = []
        while True:
            free = self._under(head)
            strip = self._fold(secrets) if secrets and not sides else None
            folded = strip.height(self.room.width) + self.packer.down if strip else 0
            ending = self._ending(tiles, notes, free - folded) if folded < free * 0.6 else None
            if ending:
                # Height that the rest is no worse without loosens the first section.
                own = head.height(self.room.width)
                less = None if sides else self._ending(tiles, notes, free - folded - own * _EASE)
                if less and less[1] < ending[1] and not self.setting.is_airy:
                    head, ending = head.tall(own * (1 + _EASE)), less
                body, waste = ending
                side = Column(
                    self._warned(head, sides, tiles), body.grow(), strip, gap=self.packer.down
                )
                return Plan([*sides, side], cost + waste)
            bands, rest = self._as_many(tiles, free, is_first=not sides)
            if not rest and (ending := self._ending(tiles, notes, free)):
                body, waste = ending
            else:
                body, waste = self._filled(bands, free)
                waste += _SPLIT_COST * bool(set(rest) - set(tiles))
            side = Column(
                self._warned(head, sides, _tiles(bands)), body.grow(), gap=self.packer.down
            )
            # On a back, secrets need no fold, and so can run on like any section.
            tiles = [*rest, secrets] if secrets and not sides else rest
            sides.append(side)
            head, cost = self._running_head(f"Side {len(sides) + 1}"), cost + waste
            if not tiles:
                return Plan(sides, cost)

    def _warned(self, head: Block, before: Sequence[Block], tiles: Sequence[Tile]) -> Block:
        if before and any(self.steps[tile].mark is art("icons/lock") for tile in tiles):
            return self._running_head("Secrets here: keep this side hidden")
        return head

    def _under(self, head: Block) -> float:
        return self.room.height - head.height(self.room.width) - self.packer.down

    def _tile(self, step: Step) -> Tile:
        def make(width: float) -> Block:
            body, _ = step.body.at(width - self.dress.padding)
            return self.dress.section(step.mark, step.title, body, step.is_shaded)

        heading = Text(step.title, self.dress.heading.but(size=13)).width() + 70
        narrowest = max(step.body.narrowest + self.dress.padding, heading)
        widest = step.body.widest + self.dress.padding
        self.steps[tile := Tile(make, narrowest, step.body.supple, widest)] = step
        return tile

    def _opening(self) -> tuple[Block, list[Tile], float]:
        """The top of the first side, the sections that follow it, and its cost."""
        tiles = self._numbered(self._sections(()))
        # A sheet with little on it has a portrait as tall as two sections.
        for taken in (2, 1) if self.setting.is_airy and self.portrait else (1,):
            if len(tiles) >= taken and (head := self._head(self._stacked(tiles[:taken]))):
                return head, tiles[taken:], 0
        # The first section is too long to stand beside the portrait.
        who = self._shown([self.fields[key] for key in WHO])
        names = self._boxed(body_of(self.setting, "", who)) if who else Tile(lambda _: Block(), 0)
        head = self._head(names) or self._narrow_head(names)
        return head, self._numbered(self._sections(who)), _PARTED_COST

    def _sections(self, without: Sequence[SheetField]) -> list[tuple[str, list[SheetField]]]:
        """A section of nothing but bonuses joins the numbers that they come from."""
        sections: list[tuple[str, list[SheetField]]] = []
        for section in self.setting.schema.sections:
            own = [field for field in self._shown(section.fields) if field not in without]
            if own and sections and list(bonuses_of(sections[-1][1] + own).values()) == own:
                heading, scores = sections.pop()
                sections.append((f"{heading} & {section.heading}", scores + own))
            elif own:
                sections.append((section.heading, own))
        return sections

    def _numbered(self, sections: Sequence[tuple[str, list[SheetField]]]) -> list[Tile]:
        setting, shaded = self.setting, shaded_keys(self.setting.schema)
        steps = [
            Step(str(n), title_of(setting, h, own), body_of(setting, h, own), own[0].key in shaded)
            for n, (h, own) in enumerate(sections, 1)
        ]
        if setting.schema.ties:
            steps.append(Step(str(len(steps) + 1), "Ties", lines.ties(setting)))
        return [self._tile(step) for step in steps]

    def _stacked(self, tiles: Sequence[Tile]) -> Tile:
        def make(width: float) -> Block:
            return Column(*(tile.at(width)[0].grow() for tile in tiles), gap=self.packer.down)

        return Tile(make, max(tile.narrowest for tile in tiles))

    def _boxed(self, body: Tile) -> Tile:
        return Tile(lambda width: self.dress.card(body.at(width - 24)[0]), body.narrowest + 24)

    def _shown(self, fields: Sequence[SheetField]) -> list[SheetField]:
        return [field for field in fields if not field.secret and field.key != self.portrait]

    def _masthead(self) -> Block:
        height = MASTHEAD * min(
            1.45, max(0.85 if self.setting.is_crowded else 0.94, self.setting.scale)
        )
        return self.dress.masthead(self.title, "Character sheet", height)

    def _head(self, first: Tile) -> Block | None:
        """The title and `first`, beside a portrait of a good shape, if there is such a way."""
        masthead, width = self._masthead(), self.room.width
        across, down = self.dress.gaps
        above = masthead.height(width) + down
        if not self.portrait:
            block, height = first.at(width)
            return (
                Column(masthead, block.grow(), gap=down) if height < self.room.height / 3 else None
            )
        ways: list[tuple[float, float, float, float, Block]] = []
        for wide in (*_PORTRAIT_WIDTHS, *[(width - across) / 2] * self.setting.is_airy):
            if (left := width - wide - across) < max(first.narrowest, wide - 1):
                continue
            block, height = first.at(left)
            frame = picture_place(self.setting, self.portrait).wide(wide)
            # The portrait is as tall as the title and the section, or as the section alone.
            tall = max(height + above, wide * 1.15)
            both = Row(Column(masthead, block.grow(), gap=down), frame, gap=across).tall(tall)
            if left >= _LEAST_BANNER + masthead.height(width) * bool(self.dress.look.logo):
                ways.append((tall / wide, tall, tall - height - above, wide, both))
            tall = max(height, wide * 1.15)
            alone: Block = Column(masthead, Row(block, frame, gap=across).grow(), gap=down)
            alone = alone.tall(tall + above)
            ways.append((tall / wide, tall + above, tall - height, wide, alone))
        price = next(price for scale, price in _HEIGHT_PRICES if self.setting.scale < scale)
        strain = 0.8 if self.setting.is_airy else 2
        fair = [
            (tall * price + strain * stretch + 160 * abs(shape - _PORTRAIT_SHAPE) - wide / 2, block)
            for shape, tall, stretch, wide, block in ways
            if shape < (1.9 if 1.1 < self.setting.scale < 1.4 else 1.66)
        ]
        return min(fair, key=lambda way: way[0])[1] if fair else None

    def _narrow_head(self, names: Tile) -> Block:
        """On paper too narrow for anything to stand beside the portrait."""
        frame = picture_place(self.setting, self.portrait).sized(80, 100) if self.portrait else None
        parts = self._masthead(), frame, names.at(self.room.width)[0]
        return Column(*parts, gap=self.packer.down, align="centre")

    def _running_head(self, words: str) -> Block:
        """It says whose side this is, in case the sides are printed apart."""
        masthead = self.dress.masthead(self.title, words, MASTHEAD * 0.8)
        name = self.fields["name"]
        if self.room.width < 480 or name.secret or name.kind != "text":
            return masthead
        return Row(masthead, lines.name_again(self.setting, name).wide(136), gap=14)

    def _extra(self, icon: str, title: str, body: Tile) -> Tile:
        return self._tile(Step(art(f"icons/{icon}"), title, body, is_shaded=icon == "lock"))

    def _secrets(self) -> Tile | None:
        if not self.secrets:
            return None
        title = title_of(self.setting, "Secrets", self.secrets)
        return self._extra("lock", title, body_of(self.setting, "Secrets", self.secrets))

    def _fold(self, secrets: Tile) -> Block:
        style = self.dress.hint.but(align="centre")
        words = Text("Fold back along this line to hide your secrets", style).hug()
        dashes = Rule("muted", 0.7, (4, 3))
        line = Row(dashes, words, dashes, gap=6)
        return Column(line, secrets.at(self.room.width)[0], gap=self.packer.down * 0.8)

    def _all(self, tiles: Sequence[Tile], height: float) -> list[Band] | None:
        bands = self.packer.prefixes(tiles, height)[-1]
        return bands if len(_tiles(bands)) == len(tiles) else None

    def _ending(
        self, tiles: Sequence[Tile], notes: Tile | None, height: float
    ) -> tuple[Block, float] | None:
        """All these tiles in that height, with notes in any room that is left; and its cost."""
        packer, ways = self.packer, []
        if (bands := self._all(tiles, height)) is None:
            return None
        used = packer.height(bands)
        # A crowded sheet is not squeezed any further to make room for notes.
        lacking = 0 if not notes else -20 if self.setting.is_crowded else 90
        ways.append(
            (packer.block(bands), _waste(bands) + _stretching(height - used, height) + lacking)
        )
        if notes and (shared := self._all([*tiles, notes], height)):
            spare = height - packer.height(shared)
            ways.append((packer.block(shared), _waste(shared) + _stretching(spare, height)))
        if notes and (spare := height - used - packer.down - notes.at(packer.width)[1]) >= 0:
            eased = packer.block(bands).tall(used + min(spare / 3, used * _EASE))
            ruled = self._spare_room(notes, spare).grow()
            body = Column(eased if bands else None, ruled, gap=packer.down)
            ways.append((body, _waste(bands) + max(0, spare - _FREE_NOTES) * 0.7))
        return min(ways, key=lambda way: way[1])

    def _filled(self, bands: Sequence[Band], height: float) -> tuple[Block, float]:
        """A side that the next section does not fit on. A large gap is given to sketches."""
        packer = self.packer
        spare, body = height - packer.height(bands), packer.block(bands)
        if spare > _LEAST_SKETCH:
            pad = self._extra("flag", "Scratch pad", lines.sketches()).at(packer.width)[0]
            ground = pad.tall(max(_LEAST_SKETCH, spare * 0.8) - packer.down)
            body = Column(body.grow() if bands else None, ground, gap=packer.down)
        return body, _waste(bands) + _stretching(spare, height)

    def _spare_room(self, notes: Tile, spare: float) -> Block:
        """Half a page of ruled lines is more than anyone needs."""
        packer = self.packer
        if spare < _AMPLE_NOTES * 0.8 or packer.width < 400:
            return notes.at(packer.width)[0]
        half = (packer.width - packer.across) / 2
        sketches = self._extra("flag", "Maps and sketches", lines.sketches())
        return Row(notes.at(half)[0], sketches.at(half)[0], gap=packer.across)

    def _as_many(
        self, tiles: list[Tile], height: float, is_first: bool
    ) -> tuple[list[Band], list[Tile]]:
        """The bands of one full side, and the tiles that are left."""
        packer = self.packer
        bands = packer.prefixes(tiles, height)[-1]
        rest = tiles[len(_tiles(bands)) :]
        spare = height - packer.height(bands) - packer.down * bool(bands)
        if rest and spare > _GAP_TO_FILL and (halves := self._split(rest[0], spare)):
            return [*bands, *packer.prefixes(halves[:1])[-1]], [halves[1], *rest[1:]]
        if rest and not bands and not is_first:
            # Nothing will make it fit, so it gets a side of its own and preflight reports it.
            return packer.prefixes(rest[:1])[-1], rest[1:]
        return bands, rest

    def _split(self, tile: Tile, height: float) -> list[Tile]:
        step, width = self.steps[tile], self.room.width - self.dress.padding
        body, own = step.body.at(width)
        head, tail = body.split(width, height - (tile.at(self.room.width)[1] - own))
        if not (head and tail):
            return []
        again = step.title.removesuffix(", continued") + ", continued"

        def part(title: str, block: Block) -> Tile:
            return self._tile(
                step._replace(title=title, body=Tile(lambda _: block, width, tile.supple))
            )

        return [part(step.title, head), part(again, tail)]


def _tiles(bands: Sequence[Band]) -> list[Tile]:
    return [tile for band in bands for tile in band.tiles]


def _waste(bands: Sequence[Band]) -> float:
    return sum(band.waste for band in bands)


def _stretching(spare: float, height: float) -> float:
    """A little extra height goes unnoticed."""
    return spare * 0.2 + max(0, spare - height * _EASE) * 1.5
