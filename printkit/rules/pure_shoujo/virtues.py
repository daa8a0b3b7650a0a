"""The three ways to make virtues. Each fills in whichever of the seven are missing."""

from collections.abc import Mapping
from math import comb
from random import Random

from printkit.rules import Fault

from .dice import RANDOM_DICE, SEMI_RANDOM_DICE
from .model import VIRTUES, Method, Virtue
from .numbers import HIGHEST, LOWEST, POINTS, SEMI_RANDOM_POINTS

Scores = dict[Virtue, int]


def overspent(method: Method, given: Mapping[Virtue, int]) -> Fault | None:
    """A fault if the given virtues already need more points than the method has."""
    if method == "deterministic":
        blanks, total = len(VIRTUES) - len(given), sum(given.values())
        if (over := total + blanks * LOWEST - POINTS) > 0:
            rest = f", and each blank one needs {LOWEST} more" if blanks else ""
            message = f"the virtues add up to {total}{rest}; the deterministic method has {POINTS}."
            return Fault("virtues", message, f"take off {over}, or set in_play after growth")
    if method == "semi-random" and (needed := _beyond_dice(given)) > SEMI_RANDOM_POINTS:
        message = (
            f"even after the best rolls of {SEMI_RANDOM_DICE} these virtues need {needed} points;"
            f" the semi-random method has {SEMI_RANDOM_POINTS}."
        )
        return Fault("virtues", message, f"take {needed - SEMI_RANDOM_POINTS} off the highest")
    return None


def roll_virtues(method: Method, given: Mapping[Virtue, int], rng: Random) -> Scores:
    """All seven virtues, with `given` unchanged."""
    missing = [virtue for virtue in VIRTUES if virtue not in given]
    if method == "deterministic":
        rolled = dict.fromkeys(missing, LOWEST)
        _spend(POINTS - sum(given.values()) - sum(rolled.values()), rolled, rng)
    elif method == "semi-random":
        rolled = {virtue: SEMI_RANDOM_DICE.roll(rng) for virtue in missing}
        _spend(_points_left(given, rng), rolled, rng)
    else:
        rolled = {virtue: RANDOM_DICE.roll(rng) for virtue in missing}
    return {**given, **rolled}


def _spend(points: int, scores: Scores, rng: Random) -> None:
    """Spend as a player would, with favourites, until the points or the room run out."""
    favour = {virtue: rng.uniform(1, 4) for virtue in scores}
    for _ in range(points):
        room = [virtue for virtue, score in scores.items() if score < HIGHEST]
        if not room:
            return
        scores[rng.choices(room, [favour[virtue] for virtue in room])[0]] += 1


def _beyond_dice(given: Mapping[Virtue, int]) -> int:
    return sum(max(0, score - SEMI_RANDOM_DICE.totals[-1]) for score in given.values())


def _points_left(given: Mapping[Virtue, int], rng: Random) -> int:
    """The points left, after guessing how many each given virtue had added to its roll."""
    spare = max(0, SEMI_RANDOM_POINTS - _beyond_dice(given))
    for score in given.values():
        best_roll = min(score, SEMI_RANDOM_DICE.totals[-1])
        rolls = range(max(SEMI_RANDOM_DICE.totals[0], best_roll - spare), best_roll + 1)
        odds = [SEMI_RANDOM_DICE.ways[roll] * _odds_of_share(score - roll) for roll in rolls]
        if any(odds):
            spare -= best_roll - rng.choices(rolls, odds)[0]
    return spare


def _odds_of_share(points: int) -> float:
    """The relative chance that one virtue gets `points` of those that are handed out."""
    return comb(SEMI_RANDOM_POINTS, points) / float(len(VIRTUES) - 1) ** points
