from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from printkit.rules.otome_row.odds import pool_odds


@pytest.mark.parametrize("threshold", [2, 5, 6, 7, 10])
@pytest.mark.parametrize("dice", [0, 1, 2, 3, 4])
def test_odds_match_every_possible_roll(dice, threshold):
    seen = Counter()
    for roll in product(range(1, 11), repeat=dice):
        hits = sum(die >= threshold for die in roll)
        seen["botch" if roll.count(1) > hits else hits] += Fraction(1, 10**dice)
    odds = pool_odds(dice, threshold)
    assert odds.botch == seen["botch"]
    assert odds.clean == tuple(seen[hits] for hits in range(dice + 1))


@pytest.mark.parametrize("threshold", [5, 6, 7])
def test_large_pools_match_a_count_made_one_die_at_a_time(threshold):
    rolls = Counter({(0, 0): 1})
    for dice in range(1, 11):
        before, rolls = rolls, Counter()
        for ((hits, ones), ways), die in product(before.items(), range(1, 11)):
            rolls[hits + (die >= threshold), ones + (die == 1)] += ways
        odds = pool_odds(dice, threshold)
        assert odds.botch * 10**dice == sum(w for (h, o), w in rolls.items() if o > h)
        for need in range(dice + 2):
            good = sum(w for (h, o), w in rolls.items() if h >= max(o, need))
            assert odds.at_least(need) * 10**dice == good


def test_a_one_cannot_be_a_success():
    with pytest.raises(ValueError, match="threshold"):
        pool_odds(3, 1)
