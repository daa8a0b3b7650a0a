"""Scene tables: read from rows, and checked so that every roll leads somewhere."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from printkit.rules import (
    Dice,
    Place,
    PrintkitError,
    Report,
    Table,
    TableRow,
    plain_key,
    quote,
    read_rolls,
    span_label,
    suggest,
)

from .dice import ROLL

FIRST_TIME, EVERY_TIME = "First time", "Every time"

_WHEN = {
    **dict.fromkeys(("", "first", "first_time", "1st", "1st_time", "once"), FIRST_TIME),
    **dict.fromkeys(("every", "every_time", "each_time", "always"), EVERY_TIME),
}


@dataclass(frozen=True)
class Scene:
    """`when` is FIRST_TIME, EVERY_TIME or the author's own condition; blank with no event."""

    rolls: tuple[int, ...]
    place: str
    event: str = ""
    when: str = ""
    go_to: str = ""
    source: Place = Place()
    dice: Dice = ROLL

    @property
    def ways(self) -> int:
        return sum(self.dice.ways[total] for total in self.rolls)

    @property
    def label(self) -> str:
        return span_label(self.rolls)


@dataclass(frozen=True)
class SceneTable:
    name: str
    scenes: tuple[Scene, ...]

    @property
    def dice(self) -> Dice:
        return self.scenes[0].dice

    @property
    def links(self) -> tuple[Scene, ...]:
        return tuple(scene for scene in self.scenes if scene.go_to)


def read_scene_tables(
    table: Table, report: Report, built_in: Sequence[SceneTable] = ()
) -> tuple[SceneTable, ...]:
    """The tables in the order they first appear, and then any `built_in` ones that they lead to.

    A blank `table` cell continues the one above. A table replaces the built-in one of its name.
    """
    if not all(column in table.headers for column in ("table", "roll", "place")):
        return ()
    if not table.rows:
        hint = f"add a row for each roll from {ROLL.span}"
        report.error(Place(str(table.path)), "there are no scenes in this file.", hint)
    names: dict[str, str] = {}
    groups: dict[str, list[TableRow]] = {}
    name = ""
    for row in table.rows:
        name = " ".join(row["table"].split()) or name
        if name:
            groups.setdefault(names.setdefault(plain_key(name), name), []).append(row)
        else:
            report.error(row.place("table"), "this scene is in no table.", "name its table")
    spare = {one.name: one for one in built_in if plain_key(one.name) not in names}
    names |= {plain_key(name): name for name in spare}
    tables = [_table(name, rows, names, report) for name, rows in groups.items()]
    # The list grows as it is read, so a built-in table brings the ones that it links to.
    for reached in tables:
        for target in [scene.go_to for scene in reached.links]:
            if target in spare:
                tables.append(_relinked(spare.pop(target), names))
    return tuple(tables)


def _relinked(table: SceneTable, names: Mapping[str, str]) -> SceneTable:
    """With its links spelled as the user spells any table that replaces their target."""
    scenes = (replace(one, go_to=names.get(plain_key(one.go_to), "")) for one in table.scenes)
    return replace(table, scenes=tuple(scenes))


def _table(
    name: str, rows: Sequence[TableRow], names: Mapping[str, str], report: Report
) -> SceneTable:
    dice, cells = _dice(rows, report), [(row["roll"], row.place("roll")) for row in rows]
    spans = read_rolls(name, dice, cells, report, "scene")
    read = [_scene(row, rolls, dice, names, report) for row, rolls in zip(rows, spans, strict=True)]
    # A table with no readable roll is still laid out, to find its other problems or for a draft.
    scenes = [scene for scene in read if scene.rolls] or [replace(read[-1], rolls=dice.totals)]
    return SceneTable(name, tuple(sorted(scenes, key=lambda scene: scene.rolls[0])))


def _scene(
    row: TableRow, rolls: tuple[int, ...], dice: Dice, names: Mapping[str, str], report: Report
) -> Scene:
    place, event, when, go_to = (row[key].strip() for key in ("place", "event", "when", "go_to"))
    if not place:
        report.error(row.place("place"), "this scene has no place.", "say where it happens")
    if when and not event:
        message = f"{quote(when)} has no event to go with it."
        report.error(row.place("when"), message, "write the event, or clear this cell")
    if go_to and plain_key(go_to) not in names:
        message = f"there is no table called {quote(go_to)} in this file or built in."
        report.error(row.place("go_to"), message, suggest(go_to, names.values()))
    when = _WHEN.get(plain_key(when), when) if event else ""
    link = names.get(plain_key(go_to), "")
    return Scene(rolls, place, event, when, link, row.place(), dice)


def _dice(rows: Sequence[TableRow], report: Report) -> Dice:
    """Those that any of a table's rows names, or else the game's own."""
    found: list[Dice] = []
    for row in (row for row in rows if row["dice"]):
        try:
            found.append(Dice.parse(row["dice"], row.place("dice")))
        except PrintkitError as error:
            report.add(*error.problems)
        if found[1:] and found[-1].ways != found[0].ways:
            message = f"this table is already rolled with {found[0]}."
            report.error(row.place("dice"), message, "name its dice once, in its first row")
            found.pop()
    return found[0] if found else ROLL
