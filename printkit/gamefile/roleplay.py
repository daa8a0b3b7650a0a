"""The keys of a role-playing game: `tables`, `character`, `budgets`, `ties` and `npcs`."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any

from printkit.decks.template.properties import Properties
from printkit.furniture.game_master import NPCS_TO_A_PAGE
from printkit.game import Characters, Context, Kit, Part, Seat, Section
from printkit.gamefile.about import About
from printkit.gamefile.characters.reading import SchemaReader
from printkit.gamefile.characters.roll import roll_npcs
from printkit.gamefile.characters.rules import rules_of
from printkit.gamefile.characters.schema import OTHER, TIES, Schema
from printkit.gamefile.components.shelf import Maker
from printkit.gamefile.folder import Folder
from printkit.gamefile.sheet import Pages, table_pages
from printkit.inputs.records import word_key
from printkit.problems import PrintkitError, quote, suggest
from printkit.rules.chance.patterns import Scope
from printkit.rules.chance.reading import by_name, read_tables, table_files, written_tables
from printkit.rules.chance.tables import RandomTable, as_label
from printkit.rules.characters import Character, Npc


@dataclass(frozen=True)
class RolePlay:
    """`parts`, such as the blank sheet, come before the folder's components.

    One that is not `sound` has faults, after which no character can be read or rolled.
    """

    about: About
    scope: Scope
    characters: Characters[Any, Any] | None = None
    parts: tuple[Part[Any], ...] = ()
    sound: bool = True
    # Each handout adds its tables, so that the kit can ask for their dice.
    printed: list[RandomTable] = field(default_factory=list)

    def handout(self, props: Properties) -> Maker | None:
        """A `random_table` component. None if its fault has been reported."""
        tables, about = self.scope.tables, self.about
        if (table := tables.get(word_key(name := props.text("random_table") or ""))) is None:
            hint = suggest(name, tables) if tables else "name the tables' folder as tables:"
            props.error("random_table", f"there is no table called {quote(name)}.", hint)
            return None
        called = self.scope.called_by(table)
        self.printed.extend([table, *called])
        return lambda context: table_pages(
            [table, *called], context.paper.page, about.look, about.credit, about.title
        )


def read_roleplay(folder: Folder, about: About) -> RolePlay:
    """Faults go to the folder's report."""
    keys, report = folder.keys, folder.report
    before = len(report.errors)
    reader = SchemaReader(folder, tables := _tables(folder))
    has_people = "character" in keys or "npcs" in keys
    if not has_people:
        for key in {"budgets", TIES}.intersection(keys.values):
            keys.error(key, "this game has no characters.", "list their fields under character:")
    schema, npcs = (reader.character(), reader.npcs()) if has_people else (Schema(()), [])
    # Any table may be printed or rolled, whether or not a field leads to it.
    fields = {key: f.table for each in (*npcs, schema) for key, f in each.fields.items()}
    scope = Scope(tables, {k: t for k, t in (fields | {OTHER: None}).items() if k not in tables})
    if len(report.errors) == before:
        scope.check_tables(tables.values(), report)
    if not has_people:
        return RolePlay(about, scope, sound=len(report.errors) == before)
    if len(report.errors) == before:
        try:
            return _playable(about, scope, schema, npcs)
        except PrintkitError as error:
            report.add(*error.problems)
    return replace(_playable(about, scope, Schema(()), []), sound=False)


def _tables(folder: Folder) -> dict[str, RandomTable]:
    keys, report = folder.keys, folder.report
    try:
        if isinstance(keys.values.get("tables"), dict):
            return by_name(written_tables(folder.record, keys.typed["tables"], report), report)
        if (path := folder.path(keys, "tables")) is None:
            return {}
        place = keys.place("tables")
        files = [folder.find(file.name, place, file.parent) for file in table_files(path)]
    except PrintkitError as error:
        report.add(*error.problems)
        return {}
    game_file = next(iter(folder.files))
    return read_tables([file for file in files if file != game_file], report)


def _playable(about: About, scope: Scope, schema: Schema, npcs: Sequence[Schema]) -> RolePlay:
    rules = rules_of(about, schema, npcs)
    samples = {key: each.sample for key, each in schema.fields.items()}
    pages = Pages(schema, about.look, lambda: samples | {TIES: schema.sample_tie})
    sheet: Part[Any] = Part(
        "sheet",
        "The blank character sheet.",
        lambda context: context.sheets(rules.model()),
        fillable=True,
    )
    printed: list[RandomTable] = []

    def kit(context: Context[Any], seats: Sequence[Seat[Any]], rng: Random) -> Kit:
        handouts = [
            Section(as_label(part.name), "The table", list(part.pieces(context)))
            for part in context.game.parts
            if part is not sheet and part.in_kit
        ]
        cast = _cast(npcs, [seat.character for seat in seats], rng)
        return pages.kit(context, seats, cast, handouts, printed)

    characters = Characters(
        rules=rules, sheet=pages.sheet, kit=kit, faces=pages.faces, npc_pages=pages.npc_pages
    )
    return RolePlay(about, scope, characters, (sheet,), printed=printed)


def _cast(kinds: Sequence[Schema], party: Sequence[Character], rng: Random) -> list[Npc]:
    """A page of people, or as many different ones as the tables can give."""
    for number in range(NPCS_TO_A_PAGE if kinds else 0, 0, -1):
        with suppress(PrintkitError):
            npcs = roll_npcs(number, party, rng, kinds)
            return list({npc.name or n: npc for n, npc in enumerate(npcs)}.values())
    return []
