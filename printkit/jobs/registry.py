"""Finding a game: an installed one by its id, or a game folder by its path."""

import os
from contextlib import suppress
from functools import cache
from importlib.metadata import EntryPoint, entry_points
from pathlib import Path
from typing import Any

from printkit.game import Game
from printkit.inputs.files import find_file
from printkit.problems import NOWHERE, Place, PrintkitError, quote, refusal, suggest

GAME_FILES = ("game.yaml", "game.yml")


@cache
def _registered() -> dict[str, EntryPoint]:
    return {point.name: point for point in entry_points(group="printkit.games")}


def game_ids() -> list[str]:
    return sorted(_registered())


def _installed(name: str | Path) -> EntryPoint | None:
    """`Otome Row` and `otome_row` both find `otome-row`. A `Path` is never an id."""
    if isinstance(name, Path):
        return None
    return _registered().get("-".join(name.casefold().replace("_", " ").split()))


def game_file(name: str | Path) -> Path | None:
    """The game.yaml that `name` is, or is the folder of. An installed game's id wins."""
    if not name or _installed(name):
        return None
    path = Path(name)
    if path.name.lower() in GAME_FILES:
        return find_file(path.parent, path.name)
    return next(filter(None, (find_file(path, file) for file in GAME_FILES)), None)


def game_with_table(path: Path) -> Path | None:
    """The game.yaml whose `tables` is this file or folder, or the folder of this file."""
    for found in filter(
        None, map(game_file, (path.parent, path.parent.parent, path.parent / ".."))
    ):
        from printkit.gamefile.folder import Folder

        # Another game's faults are no concern of this file's.
        with suppress(PrintkitError):
            folder = Folder(found)
            tables = folder.path(folder.keys, "tables")
            if (
                tables
                and path.exists()
                and tables.resolve() in (path.resolve(), path.resolve().parent)
            ):
                return found
    return None


def find_game(name: str | Path, place: Place = NOWHERE) -> Game[Any]:
    if file := game_file(name):
        from printkit.gamefile.compiling import load_game

        return load_game(file)
    if (point := _installed(name)) is None:
        if os.path.isdir(name):  # noqa: PTH112 (Path.is_dir raises on a very long name)
            hint = f"write one, or start with `printkit new game -o {name}`"
            raise refusal(place, f"the folder {quote(name)} has no game.yaml.", hint)
        raise refusal(place, f"{quote(name)} is not a game.", suggest(str(name), game_ids()))
    game: Game[Any] = point.load()
    return game


def games() -> list[Game[Any]]:
    """Every installed game."""
    return [find_game(name) for name in game_ids()]
