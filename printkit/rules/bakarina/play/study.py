"""Many seeded games at each table, and what they add up to."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from random import Random
from statistics import median

from printkit.rules import count

from ..model import SUITS, TOKEN_NAMES, Bakarina, Card, House
from .careful_player import CarefulPlayer
from .public import Player
from .random_player import RandomPlayer
from .referee import MOST_ROUNDS, Ending, Outcome, Referee

STYLES: dict[str, Callable[[int, int, House, Random], Player]] = {
    "careful": CarefulPlayer,
    "random": RandomPlayer,
}
ENDINGS: tuple[Ending, ...] = (*TOKEN_NAMES, "flags", "unfinished")
# The chi-squared value for four degrees of freedom at p = 0.01.
_BEYOND_CHANCE = 13.28


@dataclass(frozen=True)
class Series:
    """The games of one style of play at one size of table. Shares run from 0 to 1."""

    style: str
    players: int
    outcomes: tuple[Outcome, ...]
    winning: tuple[Ending, ...]

    def share(self, *endings: Ending) -> float:
        return sum(outcome.ending in endings for outcome in self.outcomes) / len(self.outcomes)

    @property
    def wins(self) -> float:
        return self.share(*self.winning)

    @property
    def median_rounds(self) -> float:
        return median(outcome.rounds for outcome in self.outcomes)

    @property
    def weddings(self) -> int:
        return sum(outcome.groom is not None for outcome in self.outcomes)

    @property
    def suitors_are_level(self) -> bool:
        """Whether chance alone explains the gaps between their shares, by a chi-squared test."""
        even = 1 / len(SUITS)
        return self.weddings * sum((s - even) ** 2 for s in self.suitors) / even < _BEYOND_CHANCE

    @property
    def suitors(self) -> tuple[float, ...]:
        """Each suitor's share of the weddings; all zero if there were none."""
        grooms = [outcome.groom for outcome in self.outcomes]
        return tuple(grooms.count(n) / (self.weddings or 1) for n in range(len(SUITS)))


def play_game(deck: Sequence[Card], house: House, style: str, players: int, seed: str) -> Outcome:
    # The players have their own random generator, so they cannot predict the shuffle.
    choices = Random(f"{seed} players")
    table = [STYLES[style](seat, players, house, choices) for seat in range(players)]
    return Referee(deck, house, table, Random(seed)).play()


def play_series(game: Bakarina, style: str, players: int, games: int, seed: int) -> Series:
    deck = [card.at_table(players) for card in game.deck]
    seeds = (f"{seed} {players} {number}" for number in range(games))
    outcomes = tuple(play_game(deck, game.house, style, players, one) for one in seeds)
    return Series(style, players, outcomes, game.house.winning)


@dataclass(frozen=True)
class Study:
    """`notes` says what could not be played, or could not be finished."""

    series: tuple[Series, ...]
    games: int
    seed: int
    notes: tuple[str, ...]

    def of(self, style: str) -> list[Series]:
        return [series for series in self.series if series.style == style]

    def pooled(self, style: str) -> Series:
        """One style's games at every size of table."""
        tables = self.of(style)
        return replace(tables[0], outcomes=tuple(o for one in tables for o in one.outcomes))

    @property
    def margin(self) -> float:
        """The widest that a 95% confidence interval reaches on either side of a share."""
        return float(0.98 / self.games**0.5)


def study(game: Bakarina, player_counts: Sequence[int], games: int, seed: int) -> Study:
    obstacles = {players: _obstacle(game, players) for players in player_counts}
    playable = [players for players, why in obstacles.items() if not why]
    series = [play_series(game, style, n, games, seed) for style in STYLES for n in playable]
    notes = [f"Not played with {n} players: {why}." for n, why in obstacles.items() if why]
    if stopped := sum(outcome.ending == "unfinished" for one in series for outcome in one.outcomes):
        notes.append(f"Stopped, unfinished, after {MOST_ROUNDS} rounds: {count(stopped, 'game')}.")
    if not any(reward.kind == "heart" for card in game.cards for reward in card.rewards):
        notes.append("No card has a heart, so there can be no wedding.")
    return Study(tuple(series), games, seed, tuple(notes))


def _obstacle(game: Bakarina, players: int) -> str:
    if players not in game.house.player_counts:
        return "the house values do not allow that many"
    needed, size = game.house.cards_needed(players), len(game.deck)
    return f"a round needs {needed} cards and the deck has {size}" if size < needed else ""
