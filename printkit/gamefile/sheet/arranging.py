"""A character sheet from its fields alone.

The sheet is tried at several scales. The best is the one with the fewest sides, and of those,
the one that has to stretch the least to fill them.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from printkit.gamefile.characters.schema import SheetField
from printkit.gamefile.sheet.blanks import Blanks
from printkit.gamefile.sheet.dresses.base import MASTHEAD
from printkit.gamefile.sheet.packing import Band, Packer, Tile
from printkit.page import Block, Box, Column, Frame, Row, Rule, Text, art

# Each scale, and how much worse than a plain one it is, in points of wasted height.
_SCALES = {1.5: 30, 1.3: 10, 1.15: 0, 1.0: 0, 0.88: 60}
_PORTRAIT_WIDTHS, _PORTRAIT_SHAPE = (104, 122, 140, 160, 184), 1.28
# With more spare height than this, a side takes the start of a section that it cannot finish.
_GAP_TO_FILL = 150.0
_AMPLE_NOTES, _EASE = 150.0, 0.08


class Step(NamedTuple):
    """A section, led by its number or an icon."""

    mark: str | Frame
    title: str
    body: Tile


class Plan(NamedTuple):
    sides: list[Block]
    cost: float


def arrange(blanks: Callable[[float], Blanks], title: str, room: Box) -> list[Block]:
    """The body of each side."""

    def plan(scale: float) -> Plan:
        sides, cost = _Sheet(blanks(scale), title, room).plan()
        return Plan(sides, cost + _SCALES[scale])

    plans: list[Plan] = []
    for scale in reversed(_SCALES):
        plans.append(plan(scale))
        if len(plans[-1].sides) > len(plans[0].sides):
            break
    return min(plans, key=lambda each: (len(each.sides), each.cost)).sides


class _Sheet:
    def __init__(self, blanks: Blanks, title: str, room: Box) -> None:
        self.blanks, self.dress, self.title, self.room = blanks, blanks.dress, title, room
        self.packer = Packer(room.width, *self.dress.gaps)
        self.steps: dict[Tile, Step] = {}
        fields = blanks.schema.fields
        self.secrets = [field for field in fields.values() if field.secret]
        pictures = (f.key for f in fields.values() if f.kind == "picture" and not f.secret)
        self.portrait = next(pictures, "portrait" if blanks.pictures.get("portrait") else "")

    def plan(self) -> Plan:
        head, tiles = self._opening()
        notes = None if "notes" in self.blanks.schema.fields else self._notes()
        secrets = self._secrets(len(self.steps) + 1)
        sides: list[Block] = []
        cost = 0.0
        while True:
            free = self._under(head)
            if secrets and sides:
                # On the back, secrets need no fold, and so can run on like any section.
                tiles, secrets = [*tiles, secrets], None
            strip = secrets and self._fold(secrets)
            folded = strip.height(self.room.width) + self.packer.down if strip else 0
            ending = self._ending(tiles, notes, free - folded) if folded < free * 0.5 else None
            if ending:
                body, waste = ending
                side = Column(head, body.grow(), strip, gap=self.packer.down)
                return Plan([*sides, side], cost + waste)
            bands, tiles = self._as_many(tiles, free, is_first=not sides)
            spare = free - self.packer.height(bands)
            if not tiles and (ending := self._ending(_tiles(bands), notes, free)):
                (body, waste), notes = ending, None
            else:
                body, waste = self.packer.block(bands), _waste(bands) + _stretching(spare, free)
            sides.append(Column(head, body.grow(), gap=self.packer.down))
            head, cost = self._running_head(len(sides) + 1), cost + waste

    def _under(self, head: Block) -> float:
        return self.room.height - head.height(self.room.width) - self.packer.down

    def _tile(self, step: Step) -> Tile:
        def make(width: float) -> Block:
            body, _ = step.body.at(width - self.dress.padding)
            return self.dress.section(step.mark, step.title, body)

        heading = Text(step.title, self.dress.heading.but(size=13)).width() + 70
        narrowest = max(step.body.narrowest + self.dress.padding, heading)
        self.steps[tile := Tile(make, narrowest, step.body.supple)] = step
        return tile

    def _opening(self) -> tuple[Block, list[Tile]]:
        """The top of the first side, and the sections that follow it."""
        fields = self.blanks.schema.fields
        sections = [(s.heading, self._shown(s.fields)) for s in self.blanks.schema.sections]
        sections = [(heading, own) for heading, own in sections if own]
        head = sections and self._head(self._tile(self._step(1, *sections[0])))
        taken = 1 if head else 0
        if not head:
            # The first section is too long to stand beside the portrait.
            self.steps.clear()
            who = self._shown([fields["name"], fields["player"]])
            rest = ((h, [f for f in own if f not in who]) for h, own in sections)
            sections = [(heading, own) for heading, own in rest if own]
            lines = self.blanks.body_of(who) if who else Tile(lambda width: Block(), 0)
            head = self._head(lines) or Column(self._masthead(), lines.at(self.room.width)[0])
        steps = [self._step(n, *section) for n, section in enumerate(sections, 1)][taken:]
        if self.blanks.schema.ties:
            steps.append(Step(str(len(sections) + 1), "Ties", self.blanks.ties()))
        return head, [self._tile(step) for step in steps]

    def _step(self, number: int, heading: str, fields: Sequence[SheetField]) -> Step:
        return Step(str(number), heading, self.blanks.body_of(fields))

    def _shown(self, fields: Sequence[SheetField]) -> list[SheetField]:
        """Without secrets and the portrait, and with the player just after the name."""
        shown = [field for field in fields if not field.secret and field.key != self.portrait]
        keys = [field.key for field in shown]
        if "name" in keys[1:] and keys[0] == "player":
            shown.insert(keys.index("name"), shown.pop(0))
        return shown

    def _masthead(self) -> Block:
        return self.dress.masthead(self.title, "Character sheet", MASTHEAD * self.blanks.scale)

    def _head(self, first: Tile) -> Block | None:
        """The title and `first`, beside a portrait of a good shape, if there is such a way."""
        masthead, width, scale = self._masthead(), self.room.width, self.blanks.scale
        across, down = self.dress.gaps
        if not self.portrait and scale < 1.3:
            block, height = first.at(width)
            return Column(masthead, block, gap=down) if height < self.room.height / 3 else None
        picture = self.blanks.pictures.get(self.portrait) or self.dress.sitter()
        ways = []
        for wide in (
            w for w in _PORTRAIT_WIDTHS if width - w - across >= max(first.narrowest, 2 * w)
        ):
            block, height = first.at(width - wide - across)
            frame = self.dress.mount(picture).wide(wide)
            both = height + down + masthead.height(width)
            beside_both = Row(Column(masthead, block.grow(), gap=down), frame, gap=across)
            tall = max(both, wide * 1.15)
            ways.append((tall / wide, tall, beside_both.tall(tall)))
            tall = max(height, wide * 1.15)
            under = Column(masthead, Row(block.grow(), frame, gap=across).tall(tall), gap=down)
            ways.append((tall / wide, tall + both - height + (tall - height), under))
        # A squat head leaves more for the rest, and a well-shaped portrait is worth some height.
        fair = [
            (tall + 200 * abs(shape - _PORTRAIT_SHAPE), block)
            for shape, tall, block in ways
            if shape < 1.62
        ]
        return min(fair, key=lambda way: way[0])[1] if fair else None

    def _running_head(self, side: int) -> Block:
        words = "Secrets: keep this side hidden" if self.secrets else f"Side {side}"
        return self.dress.masthead(self.title, words, MASTHEAD * 0.84)

    def _notes(self) -> Tile:
        tile = self._tile(Step(art("icons/book"), "Notes", self.blanks.notes()))
        del self.steps[tile]
        return tile

    def _secrets(self, number: int) -> Tile | None:
        if not self.secrets:
            return None
        return self._tile(Step(art("icons/lock"), "Secrets", self.blanks.body_of(self.secrets)))

    def _fold(self, secrets: Tile) -> Block:
        style = self.dress.hint.but(align="centre")
        words = Text("Fold back along this line to hide your secrets", style).hug()
        dashes = Rule("muted", 0.7, (4, 3))
        line = Row(dashes, words, dashes, gap=6)
        return Column(line, secrets.at(self.room.width)[0], gap=self.packer.down * 0.6)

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
        lacking = 90 * bool(notes)
        ways.append(
            (packer.block(bands), _waste(bands) + _stretching(height - used, height) + lacking)
        )
        if notes and (shared := self._all([*tiles, notes], height)):
            spare = height - packer.height(shared)
            ways.append((packer.block(shared), _waste(shared) + _stretching(spare, height)))
        if notes and (spare := height - used - packer.down - notes.at(packer.width)[1]) >= 0:
            eased = packer.block(bands).tall(used + min(spare / 3, used * _EASE))
            ruled = notes.at(packer.width)[0].grow()
            body = Column(eased if bands else None, ruled, gap=packer.down)
            ways.append((body, _waste(bands) + max(0, spare - _AMPLE_NOTES) * 0.7))
        return min(ways, key=lambda way: way[1])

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
        return [
            self._tile(Step(step.mark, title, Tile(lambda _, b=block: b, width, tile.supple)))  # type: ignore[misc]
            for title, block in ((step.title, head), (again, tail))
        ]


def _tiles(bands: Sequence[Band]) -> list[Tile]:
    return [tile for band in bands for tile in band.tiles]


def _waste(bands: Sequence[Band]) -> float:
    return sum(band.waste for band in bands)


def _stretching(spare: float, height: float) -> float:
    """A little extra height goes unnoticed."""
    return spare * 0.2 + max(0, spare - height * _EASE) * 1.5
