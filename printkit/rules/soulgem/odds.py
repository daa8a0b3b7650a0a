"""Exact chances for a roll against Entropy."""

from fractions import Fraction
from math import comb

from .house import House
from .numbers import DIE_SIDES


def chance_to_win(dice: int, entropy: int, house: House) -> Fraction:
    """The chance that `dice` Emotion and Magic dice beat `entropy` dice, before any tokens."""
    margin = 0 if house.tie_goes_to == "girl" else 1
    against = _successes(entropy, house)
    return sum(
        (
            hers * theirs
            for scored, hers in enumerate(_successes(dice, house))
            for theirs in against[: scored + 1 - margin]
        ),
        Fraction(),
    )


def _successes(dice: int, house: House) -> list[Fraction]:
    """The chance of each number of successes, from none up."""
    hit = Fraction(house.success_up_to, DIE_SIDES)
    return [comb(dice, n) * hit**n * (1 - hit) ** (dice - n) for n in range(dice + 1)]
