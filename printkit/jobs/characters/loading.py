"""Reading characters from any kind of file."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from printkit import limits
from printkit.game import CHARACTER_FORMAT, Game, copy_key
from printkit.inputs.convert import convert
from printkit.inputs.documents.document import read_records
from printkit.inputs.forms.answers import read_form
from printkit.inputs.records import Record, Table, TableRow, plain_key
from printkit.inputs.tables.filler import without_filler
from printkit.inputs.tables.sign_ups import column_names, table_records
from printkit.inputs.tables.table import TABLE_SUFFIXES, read_table
from printkit.jobs.characters.finding import Finder, finder
from printkit.jobs.characters.npcs import NPC_KEY, Extra
from printkit.jobs.characters.party import Member, characters_of
from printkit.jobs.registry import find_game
from printkit.jobs.run.gathering import Run
from printkit.problems import Place, refusal
from printkit.rules.characters import Npc
from printkit.rules.data import check_format

_FILE_KEYS = ("game", "format", "derived")
_EVERY_GAMES_COLUMNS = ("game", "name", "player")


def load_members(
    run: Run, path: Path, game: str | None, extras: list[Extra] | None = None
) -> list[Member]:
    """The file's characters. `game` is for those that do not name their own.

    Its NPCs are added to `extras`. Without that list, an NPC is an error.
    """
    run.inputs.append(path)
    find = finder(path, game)
    records, members = _records(run, path, game, find), []
    refuse_too_many(len(records), Place(str(path)))
    for record in records:
        with run.attempt():
            found = _character(run, record, find)
            if isinstance(found, Member):
                members.append(found)
            elif extras is not None:
                extras.append(found)
            else:
                message = "this is one of the game master's people, and not a player's character."
                raise refusal(record.place, message, "print it with `printkit sheet`")
    return members


def refuse_too_many(characters: int, place: Place) -> None:
    if characters > limits.CHARACTERS:
        message = f"{characters:,} characters is over the limit of {limits.CHARACTERS:,} in a run."
        raise refusal(place, message, "do them in several runs")


def _records(run: Run, path: Path, game: str | None, find: Finder) -> Sequence[Record]:
    if path.suffix.lower() == ".pdf":
        return read_form(path, run.report)
    if path.suffix.lower() in TABLE_SUFFIXES:
        return _table_records(run, path, game, find)
    return read_records(path, run.report, run.reading)


def _table_records(run: Run, path: Path, game: str | None, find: Finder) -> list[Record]:
    expect = column_names(characters_of(find_game(game)).rules.model) if game else []
    table = read_table(path, run.report, run.reading, expect=[*_EVERY_GAMES_COLUMNS, *expect])
    table = without_filler(table, (), "character", run.report)
    refuse_too_many(len(table.rows), Place(str(path)))
    if not table.rows:
        raise refusal(Place(str(path)), "this table has no characters.", "add a row for each")
    records = []
    for found, rows in _rows_by_game(run, table, find).items():
        rules, labels = characters_of(found).rules, _labels(run, found)
        choices = {key.removesuffix(".*"): asked.choices for key, asked in rules.questions.items()}
        records += table_records(
            table, rows, rules.model, labels, rules.formulas, choices, run.report
        )
    return sorted(records, key=lambda record: record.place.row or 0)


def _labels(run: Run, game: Game[Any]) -> dict[str, str]:
    """The sheet's labels and their keys, since a sign-up form often uses them as questions."""
    characters = characters_of(game)
    blank = characters.sheet(run.context(game), characters.rules.model())
    fields = (field for piece in blank for side in piece.sides for field in side.fields)
    return {field.label: field.key for field in fields if field.kind not in ("tick", "caption")}


def _rows_by_game(run: Run, table: Table, find: Finder) -> dict[Game[Any], list[TableRow]]:
    if "game" not in table.headers:
        return {find("", Place(str(table.path))): list(table.rows)}
    rows: dict[Game[Any], list[TableRow]] = {}
    for row in table.rows:
        with run.attempt():
            rows.setdefault(find(row["game"], row.place("game")), []).append(row)
    return rows


def _character(run: Run, record: Record, find: Finder) -> Member | Extra:
    named = next((value for key, value in record.data.items() if plain_key(key) == "game"), "")
    game = find(str(named or ""), record.place_of("game"))
    check_format(record, CHARACTER_FORMAT)
    characters, context = characters_of(game), run.context(game)
    ignore = (*_FILE_KEYS, *map(copy_key, characters.rules.pictures))
    if NPC_KEY in record.data and characters.npc_pages:
        npc = convert(record, Npc, run.report, ignore=(*ignore, NPC_KEY))
        return Extra(context, npc or Npc(), record)
    character = convert(record, characters.rules.model, run.report, ignore=ignore)
    assert character, "every key of a character has a blank default"
    return Member(context, character, record)
