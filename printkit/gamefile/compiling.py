"""A folder to a `Game`."""

import os
from functools import partial
from pathlib import Path
from typing import Any

from printkit.game import Game
from printkit.gamefile.about import read_about
from printkit.gamefile.components.reading import read_components
from printkit.gamefile.components.shelf import Made, Shelf
from printkit.gamefile.folder import Folder
from printkit.gamefile.kit_cover import kit_cover
from printkit.gamefile.roleplay import read_roleplay
from printkit.inputs.files import FileState, file_state
from printkit.problems import Problem, Report
from printkit.rules.data import DataFiles, GameData

_compiled: dict[tuple[Path, str], tuple[Game[Any], dict[Path, FileState]]] = {}


def load_game(game_file: Path) -> Game[Any]:
    """The same object for as long as its files are unchanged.

    This raises only if game.yaml cannot be read at all. Its other faults are reported when a run
    loads the game's data, so that they are listed with those of its tables and texts.
    """
    key = game_file, os.path.realpath(game_file)
    game, states = _compiled.get(key, (None, {}))
    if game is None or any(file_state(path) != state for path, state in states.items()):
        before = file_state(game_file)
        game = _compile(Folder(game_file))
        _compiled[key] = game, {path: file_state(path) for path in game.files} | {game_file: before}
    return game


def _where(problem: Problem) -> tuple[str, int]:
    return problem.place.file, problem.place.line or problem.place.row or 0


def _compile(folder: Folder) -> Game[Any]:
    about = read_about(folder)
    roleplay = read_roleplay(folder, about)
    shelf = Shelf(folder, about)
    parts = (*roleplay.parts, *read_components(shelf, roleplay))
    if not parts and not folder.report.errors:
        hint = "list its parts under components:, as in cards: {table: cards.csv}"
        folder.keys.error("components", "this game has nothing to print.", hint)

    def load(files: DataFiles, report: Report) -> Made:
        report.add(*sorted(folder.report.problems, key=_where))
        files.usable = roleplay.sound
        return {}

    return Game(
        id=about.id,
        title=about.title,
        summary=about.players,
        credit=about.credit,
        data=GameData(folder.root, (), load),
        parts=parts,
        characters=roleplay.characters,
        to_buy=about.bring,
        cover=partial(kit_cover, shelf),
        files=tuple(folder.files),
    )
