"""Telling characters, a game's data and a deck apart, for a command that takes any of them."""

from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Any, Literal

from printkit.decks.columns.roles import is_picture
from printkit.game import Game
from printkit.inputs.documents.document import DOCUMENT_SUFFIXES, read_records
from printkit.inputs.files import names_in
from printkit.inputs.records import Reading, plain_key
from printkit.inputs.tables.sign_ups import known_columns
from printkit.inputs.tables.table import TABLE_SUFFIXES, read_table
from printkit.jobs.registry import find_game, game_ids, games
from printkit.problems import Place, PrintkitError, Report, refusal

Kind = tuple[Literal["characters", "data", "deck"], str]

# Anyone's deck may share a few column names with a game's table, or with its characters.
_DATA_SHARE, _CHARACTER_COLUMNS = 0.75, 5


def recognise(path: Path, game: str | None, reading: Reading) -> Kind:
    """What the file is, and for a game's data, which game's."""
    if path.suffix.lower() == ".pdf":
        return "characters", ""
    if path.is_dir():
        return ("data", game) if game else _kind_of_folder(path, reading)
    if path.suffix.lower() in (".txt", ".md") and not game and not _is_document(path, reading):
        return "deck", ""
    if path.suffix.lower() in TABLE_SUFFIXES:
        table = read_table(path, Report(), reading)
        names, kind = list(table.headers), ""
        named_game = next((row["game"] for row in table.rows if row["game"]), "")
    else:
        first = read_records(path, Report(), reading)[0].data
        keys = {plain_key(key): str(value) for key, value in first.items()}
        names, kind, named_game = list(keys), keys.get("kind", ""), keys.get("game", "")
        if named_game:
            return "characters", ""
    if kind == "template":
        hint = f"check it with its table: printkit check TABLE --template {path}"
        raise refusal(Place(str(path)), "this is a card template.", hint)
    candidates = [find_game(game)] if game else games()
    for each in candidates:
        if _is_data(each, names, kind, 0.5 if game else _DATA_SHARE):
            return "data", each.id
    is_a_game = plain_key(named_game) in map(plain_key, game_ids())
    return ("characters" if game or is_a_game or _is_cast(candidates, names) else "deck"), ""


def _is_document(path: Path, reading: Reading) -> bool:
    """A text file may hold YAML, or a table such as Anki's export."""
    try:
        return bool(read_records(path, Report(), reading))
    except PrintkitError:
        return False


def _is_data(game: Game[Any], columns: Collection[str], kind: str, share: float) -> bool:
    return any(
        file.kind == kind if file.kind else not kind and file.share_of(columns) >= share
        for file in game.data.files
    )


def _is_cast(candidates: Sequence[Game[Any]], names: Collection[str]) -> bool:
    models = (game.characters.rules.model for game in candidates if game.characters)
    enough = min(_CHARACTER_COLUMNS, max(2, len(names)))
    return any(known_columns(names, model) >= enough for model in models)


def _kind_of_folder(folder: Path, reading: Reading) -> Kind:
    for path in sorted(folder.iterdir()):
        if path.is_file() and path.suffix.lower() in TABLE_SUFFIXES | DOCUMENT_SUFFIXES:
            try:
                kind, owner = recognise(path, None, reading)
            except PrintkitError:
                continue
            if kind == "data":
                return kind, owner
    if any(map(is_picture, names_in(folder))):
        return "deck", ""
    hint = "name the files to check, or give --game for a folder of its data"
    raise refusal(Place(str(folder)), "this folder has no game's data.", hint)
