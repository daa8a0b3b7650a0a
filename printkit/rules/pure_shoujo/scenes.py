"""Scene tables: read from rows, and checked so that every roll leads somewhere."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from printkit.rules import Place, Report, Table, TableRow, plain_key, quote, suggest, whole_number

from .dice import ROLL

FIRST_TIME, EVERY_TIME = "First time", "Every time"

_WHEN = {
    **dict.fromkeys(("", "first", "first_time", "1st", "1st_time", "once"), FIRST_TIME),
    **dict.fromkeys(("every", "every_time", "each_time", "always"), EVERY_TIME),
}
_RANGE = re.compile(r"(.+?)\s*(?:[-–—−~]|\.\.+|to)\s*(.+)", re.IGNORECASE)
_SPAN = f"{ROLL.totals[0]} to {ROLL.totals[-1]}"


@dataclass(frozen=True)
class Scene:
    """`when` is FIRST_TIME, EVERY_TIME or the author's own condition; blank with no event."""

    rolls: range
    place: str
    event: str = ""
    when: str = ""
    go_to: str = ""
    source: Place = Place()

    @property
    def ways(self) -> int:
        return sum(ROLL.ways[total] for total in self.rolls)

    @property
    def label(self) -> str:
        first, last = self.rolls[0], self.rolls[-1]
        return str(first) if first == last else f"{first}–{last}"


@dataclass(frozen=True)
class SceneTable:
    name: str
    scenes: tuple[Scene, ...]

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
        hint = f"add a row for each roll from {_SPAN}"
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
    scenes: list[Scene] = []
    taken: dict[int, int] = {}
    for row in rows:
        scene = _scene(row, names, report)
        if doubled := [total for total in scene.rolls if total in taken]:
            message = f"{quote(name)} already has {_listed(doubled)}, in row {taken[doubled[0]]}."
            report.error(row.place("roll"), message, "give each roll one scene")
        taken = dict.fromkeys(scene.rolls, row.number) | taken
        if scene.rolls:
            scenes.append(scene)
    if missing := [total for total in ROLL.totals if total not in taken]:
        below = [number for total, number in sorted(taken.items()) if total < missing[0]]
        place = rows[0].place("roll")._replace(row=below[-1] if below else rows[0].number)
        hint = f"add a row, or widen a range such as 10-12; a table needs every roll from {_SPAN}"
        report.error(place, f"{quote(name)} has no scene for {_listed(missing)}.", hint)
    # A table with no readable roll is still laid out, to find its other problems or for a draft.
    scenes = scenes or [replace(scene, rolls=ROLL.totals)]
    return SceneTable(name, tuple(sorted(scenes, key=lambda scene: scene.rolls[0])))


def _scene(row: TableRow, names: Mapping[str, str], report: Report) -> Scene:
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
    return Scene(_rolls(row, report), place, event, when, link, row.place())


def _rolls(row: TableRow, report: Report) -> range:
    text = unicodedata.normalize("NFKC", row["roll"]).strip()
    span = _RANGE.fullmatch(text) if len(text) < 30 else None
    first, last = map(whole_number, span.groups() if span else (text, text))
    if first is None or last is None:
        hint = "write 7, or 2 to 4; a spreadsheet may turn 2-4 into a date"
        report.error(row.place("roll"), f"{quote(text)} is not a roll or a range of rolls.", hint)
        return range(0)
    if first > last:
        report.error(
            row.place("roll"), f"{quote(text)} runs backwards.", f"write {last} to {first}"
        )
        first, last = last, first
    if first not in ROLL.totals or last not in ROLL.totals:
        report.error(row.place("roll"), f"{quote(text)} is outside {ROLL}.", f"keep to {_SPAN}")
    return range(max(first, ROLL.totals.start), min(last + 1, ROLL.totals.stop))


def _listed(totals: Sequence[int]) -> str:
    return ", ".join(map(str, totals))
