"""The blanks for each kind of field, and how a section's fields share its room."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import groupby, takewhile

from printkit.gamefile.characters.schema import SheetField
from printkit.gamefile.sheet import wording
from printkit.gamefile.sheet.blanks import lines, numbers, ticks
from printkit.gamefile.sheet.blanks.setting import Setting, side_by_side
from printkit.gamefile.sheet.packing import Tile
from printkit.page import Block, Column, Draw, Layers, Space
from printkit.page.frames.frame import Field

Maker = Callable[[Setting, list[SheetField]], list[Tile]]

# A picture's frame is left empty, and marked by a caption whose key starts like this.
PICTURE = "picture:"
WHO = ("name", "player")
_COUNTERS = (numbers.numbers, ticks.tracks)


def body_of(setting: Setting, heading: str, fields: Sequence[SheetField]) -> Tile:
    own = tuple((field.key, setting.offered.get(field.key)) for field in fields)
    if (key := (setting.scale, heading, own)) not in setting.bodies:
        setting.bodies[key] = _body(setting, heading, fields)
    return setting.bodies[key]


def _body(setting: Setting, heading: str, fields: Sequence[SheetField]) -> Tile:
    """Fields of one sort that follow each other are set together."""
    if _is_headed(heading, fields):
        setting = replace(setting, headed=fields[0].key)
    named = [f for f in fields if f.key in WHO and f.kind == "text" and f.size == 1]
    named.sort(key=lambda field: field.key)
    fields = [field for field in fields if field not in named]
    if setting.is_airy:
        # Every answer has a line to itself, and the names are only the first of them.
        named, fields = [], named + fields
    above = [lines.names(setting, named)] if named else []
    runs = [(make, list(run)) for make, run in groupby(fields, lambda f: _maker(setting, f))]
    tiles = [tile for make, run in runs for tile in make(setting, run)]
    # Numbers and tracks that end a section of writing have a row of their own.
    counters = len(list(takewhile(lambda run: run[0] in _COUNTERS, reversed(runs))))
    has_lists = any(make is lines.lists for make, _ in runs)
    cut = len(tiles) - (counters if counters > 1 and has_lists else 0)
    foot = [side_by_side(tiles[cut:], setting.gap)] if tiles[cut:] else []

    def make(width: float) -> Block:
        packer = setting.packer(
            width, 22, setting.gap * (1.3 if setting.scale < 1 else 1.7), "soft"
        )
        rest = packer.block([*packer.prefixes(tiles[:cut])[-1], *packer.prefixes(foot)[-1]])
        if not above:
            return rest
        return Column(above[0].at(width)[0], rest.grow() if tiles else None, gap=packer.down)

    every = above + tiles
    narrowest = max(tile.narrowest for tile in every)
    # On an airy sheet they stand one under another, however wide the section is.
    widest = (max if setting.is_airy else sum)(tile.widest for tile in every)
    return Tile(make, narrowest, any(tile.supple for tile in tiles), widest)


def picture_place(setting: Setting, key: str) -> Block:
    """Pictures are added to a finished side, so that a whole party shares one layout."""
    return Draw(lambda box: [Field(PICTURE + key, key, box, "caption", setting.hint)])


def title_of(setting: Setting, heading: str, fields: Sequence[SheetField]) -> str:
    """A section that is one list of ticks says in its title how many to make."""
    if _is_headed(heading, fields) and _maker(setting, fields[0]) is ticks.choices:
        return f"{heading} · {wording.picks(fields[0], ticked=True)}"
    return heading


def _is_headed(heading: str, fields: Sequence[SheetField]) -> bool:
    return len(fields) == 1 and _stem(fields[0].label) == _stem(heading)


def _stem(words: str) -> str:
    return words.casefold().removesuffix("s")


def _maker(setting: Setting, field: SheetField) -> Maker:
    if field.kind in ("number", "formula"):
        return numbers.numbers
    if field.kind == "choice" and ticks.is_ticked(setting, field):
        return ticks.choices
    if field.is_list:
        return lines.lists
    others: dict[str, Maker] = {"track": ticks.tracks, "picture": _pictures}
    return others.get(field.kind, lines.texts)


def _pictures(setting: Setting, fields: list[SheetField]) -> list[Tile]:
    def tile(field: SheetField) -> Tile:
        frame = Layers(Column(Space(120 * setting.scale)), picture_place(setting, field.key))
        body = Column(setting.caption(field), frame.grow(), gap=4)
        return Tile(lambda width: body, 110, supple=True)

    return [tile(field) for field in fields]
