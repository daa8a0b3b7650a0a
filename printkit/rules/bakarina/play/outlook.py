"""A careful player's estimate of the chance to win from a position."""

from functools import lru_cache
from itertools import combinations
from math import exp, factorial

from printkit.rules.bakarina.model import DIE_GOAL, FLAGS_TO_LOSE
from printkit.rules.bakarina.play.referee import swapped

Dice = tuple[int, ...]
Chances = tuple[float, ...]  # by suitor: how likely his token is to win

# Varying these weights one at a time finds no higher win rate with the standard deck.
_LEAD = 2.2  # how much likelier each pip makes a suitor to reach the goal first
_DRIFT = 0.15  # how readily a suitor known to be wrong advances all the same
_FLAGS_PER_HEART = 0.3  # flags to expect for each heart still needed
_FLAGS_PER_ROUND = 0.2  # flags to expect just for playing on


@lru_cache(maxsize=1 << 16)
def outlook(dice: Dice, flags: int, chances: Chances, flags_beat_wedding: bool) -> float:
    """Below zero once the game is lost, so that each flag prevented still counts as progress."""
    ready = [chance for die, chance in zip(dice, chances, strict=True) if die >= DIE_GOAL]
    if flags >= FLAGS_TO_LOSE and (flags_beat_wedding or not ready):
        return (FLAGS_TO_LOSE - 1 - flags) / 10
    if ready:
        return max(ready)
    total = match = distance = 0.0
    for die, chance in zip(dice, chances, strict=True):
        weight = _LEAD**die * (_DRIFT + chance)
        total += weight
        match += weight * chance
        distance += weight * (DIE_GOAL - die)
    expected = _FLAGS_PER_ROUND + _FLAGS_PER_HEART * distance / total
    survival = sum(expected**n / factorial(n) for n in range(FLAGS_TO_LOSE - flags))
    return survival * exp(-expected) * match / total


@lru_cache(maxsize=1 << 14)
def best_swap(
    dice: Dice, flags: int, chances: Chances, flags_beat_wedding: bool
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
