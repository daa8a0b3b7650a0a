"""Which game a character file is for: an installed one, or a folder near the file."""

import os
from collections.abc import Callable, Iterator
from functools import cache, partial
from pathlib import Path
from typing import Any

from printkit.game import Game
from printkit.inputs.files import names_in
from printkit.inputs.records import word_key
from printkit.jobs.registry import find_game, game_file, game_ids, games
from printkit.problems import Place, PrintkitError, nearest, quote, refusal

Finder = Callable[[str, Place], Game[Any]]

_MOST_NEIGHBOURS = 100


def address(game: Game[Any]) -> str:
    """What `find_game` and `--game` take for it."""
    if not game.files:
        return game.id
    folder = str(game.files[0].parent)
    return folder if game_file(folder) else f"./{folder}"


def finder(file: Path, given: str | None) -> Finder:
    """Gives the game for each name in the file, looking for it once. `given` is `--game`."""
    found: dict[str, Game[Any]] = {}
    nearby = cache(partial(nearby_game, file))

    def find(named: str, place: Place) -> Game[Any]:
        if named not in found:
            found[named] = _game(named, given, place, nearby)
        return found[named]

    return find


def _game(
    named: str, given: str | None, place: Place, nearby: Callable[[str], Game[Any] | None]
) -> Game[Any]:
    if given:
        game = find_game(given, place)
        if named and word_key(named) != word_key(game.id):
            if not game.files:
                _game(named, None, place, nearby)
            message = f"{quote(named)} is not {game.id}, the game of this run."
            hint = "print each game's characters in a run of their own"
            if game.files:
                hint += f"; if the folder was renamed, add id: {named} to {game.files[0]}"
            raise refusal(place, message, hint)
        return game
    if word_key(named) in map(word_key, game_ids()):
        return find_game(named, place)
    if folder := nearby(named):
        return folder
    if not named:
        known = ", ".join(game.id for game in games() if game.characters)
        hint = f"give --game, or add a `game` key or column: {known}"
        raise refusal(place, "this does not say which game it is for.", hint)
    if game_file(named):
        return find_game(named, place)
    near = nearest(named, game_ids())
    hint = (
        f"if it is your own game, give its folder as --game; or use one of: {', '.join(game_ids())}"
    )
    hint = f"did you mean {quote(near)}?" if near else hint
    raise refusal(place, f"{quote(named)} is not a game.", hint)


def nearby_game(file: Path, named: str = "") -> Game[Any] | None:
    """The game folder with that id; or with none, the role-playing game that the file is in."""
    for path in filter(None, map(game_file, _folders(file, named))):
        try:
            game = find_game(path)
        except PrintkitError:
            # Another game's faults are no concern of this file's.
            if word_key(path.absolute().parent.name) == word_key(named):
                raise
            continue
        if game.characters and word_key(named) in ("", word_key(game.id)):
            return game
    return None


def option_for(file: Path, game: Game[Any]) -> str:
    """` --game PATH`, if a command that is given this file would need it."""
    found = nearby_game(file, game.id) if game.files else game
    is_same = found is game or (found and found.files[0].samefile(game.files[0]))
    is_found = is_same and not (game.files and game.id in game_ids())
    path = address(game)
    return "" if is_found else f' --game "{path}"' if " " in path else f" --game {path}"


def _folders(file: Path, named: str) -> Iterator[Path]:
    """The file's own folders come first, since a copy of a game may have its own parties."""
    here = Path.cwd()
    above = Path(os.path.abspath(file)).parents  # noqa: PTH100 (it also takes out any "..")
    around = [*(p.relative_to(here) if p.is_relative_to(here) else p for p in above), Path()]
    yield from around
    if named:
        for folder in around:
            yield from (folder / n for n in names_in(folder) if word_key(n) == word_key(named))
        yield from map(Path, names_in(Path())[:_MOST_NEIGHBOURS])
