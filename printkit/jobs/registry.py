"""Finding the installed games."""

from functools import cache
from importlib.metadata import EntryPoint, entry_points
from typing import Any

from printkit.game import Game
from printkit.problems import NOWHERE, Place, quote, refusal, suggest


@cache
def _registered() -> dict[str, EntryPoint]:
    return {point.name: point for point in entry_points(group="printkit.games")}


def game_ids() -> list[str]:
    return sorted(_registered())


def find_game(name: str, place: Place = NOWHERE) -> Game[Any]:
    """`Otome Row` and `otome_row` both find `otome-row`."""
    point = _registered().get("-".join(name.casefold().replace("_", " ").split()))
    if point is None:
        raise refusal(place, f"{quote(name)} is not a game.", suggest(name, game_ids()))
    game: Game[Any] = point.load()
    return game


def games() -> list[Game[Any]]:
    """Every installed game."""
    return [find_game(name) for name in game_ids()]
