"""A careful player's estimate of the chance to win from a position."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations
from math import exp

from ..numbers import DIE_GOAL, FLAGS_TO_LOSE
from ..tally import Tally, counts_in
from .referee import swapped

Chances = tuple[float, ...]  # by suitor: how likely his token is to win

# Varying these weights one at a time finds no higher win rate with the standard deck.
_LEAD = 2.2  # how much likelier each pip makes a suitor to reach the goal first
_DRIFT = 0.15  # how readily a suitor known to be wrong advances all the same
_FLAGS_PER_HEART = 0.3  # flags to expect for each heart still needed
_FLAGS_PER_ROUND = 0.2  # flags to expect just for playing on
_PEEK = 0.03  # a peek while no token is known
_PULL = [_LEAD**die for die in range(DIE_GOAL)]


@lru_cache(maxsize=1 << 17)
def prospects(position: Tally, chances: Chances, flags_beat_wedding: bool) -> float:
    """The outlook from the dice, flags, peeks and swaps in `position`: see `Card.effect`."""
    counts = counts_in(position)
    dice, (flags, peeks, swaps) = counts[:-3], counts[-3:]
    if swaps:
        value = best_swap(dice, flags, chances, flags_beat_wedding)[0]
    else:
        value = outlook(dice, flags, chances, flags_beat_wedding)
    if peeks:
        value += peeks * _PEEK * sum(0 < chance < 1 for chance in chances) / len(chances)
    return value


def outlook(dice: Sequence[int], flags: int, chances: Chances, flags_beat_wedding: bool) -> float:
    """Below zero once the game is lost, so that each flag prevented still counts as progress."""
    married = max(dice) >= DIE_GOAL
    if flags >= FLAGS_TO_LOSE and (flags_beat_wedding or not married):
        return (FLAGS_TO_LOSE - 1 - flags) / 10
    if married:
        return max([chances[n] for n, die in enumerate(dice) if die >= DIE_GOAL])
    total = match = distance = 0.0
    for n, die in enumerate(dice):
        chance = chances[n]
        weight = _PULL[die] * (_DRIFT + chance)
        total += weight
        match += weight * chance
        distance += weight * (DIE_GOAL - die)
    expected = _FLAGS_PER_ROUND + _FLAGS_PER_HEART * distance / total
    survival = term = 1.0  # Poisson: fewer flags to come than would lose the game
    for more in range(1, FLAGS_TO_LOSE - flags):
        term *= expected / more
        survival += term
    return survival * exp(-expected) * match / total


def best_swap(
    dice: Sequence[int], flags: int, chances: Chances, flags_beat_wedding: bool
) -> tuple[float, tuple[int, int] | None]:
    """The outlook after the best swap, and its two suitors: None if no swap helps."""
    best, choice = outlook(dice, flags, chances, flags_beat_wedding), None
    for pair in combinations(range(len(dice)), 2):
        one, other = pair
        # Only moving the better token to the higher die can help.
        if (dice[one] - dice[other]) * (chances[other] - chances[one]) > 0:
            after = outlook(dice, flags, swapped(chances, pair), flags_beat_wedding)
            if after > best:
                best, choice = after, pair
    return best, choice
