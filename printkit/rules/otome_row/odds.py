"""Exact chances for a pool of d10s."""

from dataclasses import dataclass
from fractions import Fraction
from math import comb

from .numbers import DIE, THRESHOLD


@dataclass(frozen=True)
class Odds:
    """`clean[n]` is the chance of exactly n successes and no botch; with `botch` they total 1."""

    clean: tuple[Fraction, ...]
    botch: Fraction

    def at_least(self, successes: int) -> Fraction:
        """A roll that botches does not count, whatever successes it has."""
        return sum(self.clean[successes:], Fraction(0))


def pool_odds(dice: int, threshold: int = THRESHOLD) -> Odds:
    """A die succeeds on `threshold` or more; the roll botches if 1s outnumber successes."""
    if not 1 < threshold <= DIE:
        raise ValueError(f"a threshold is 2 to {DIE}, not {threshold}")
    hit_faces, idle_faces = DIE - threshold + 1, threshold - 2

    def ways(hits: int, ones: int) -> int:
        places = comb(dice, hits) * comb(dice - hits, ones)
        return int(places * hit_faces**hits * idle_faces ** (dice - hits - ones))

    clean = tuple(
        Fraction(sum(ways(hits, ones) for ones in range(min(hits, dice - hits) + 1)), DIE**dice)
        for hits in range(dice + 1)
    )
    return Odds(clean, 1 - sum(clean, Fraction(0)))
