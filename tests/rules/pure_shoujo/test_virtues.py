from collections import Counter
from random import Random
from statistics import mean

import pytest

from printkit.rules.pure_shoujo import CHARACTERS
from printkit.rules.pure_shoujo.dice import RANDOM_DICE, ROLL
from printkit.rules.pure_shoujo.model import VIRTUES, Shoujo
from printkit.rules.pure_shoujo.virtues import overspent, roll_virtues

FOUR_D4 = dict(zip(range(4, 17), (1, 4, 10, 20, 31, 40, 44, 40, 31, 20, 10, 4, 1), strict=True))
# One chance in a thousand, at twelve degrees of freedom.
CHI_SQUARE_LIMIT = 32.9


def distance_from_4d4(scores):
    seen = Counter(scores)
    assert set(seen) <= set(FOUR_D4)
    expected = {total: len(scores) * ways / 256 for total, ways in FOUR_D4.items()}
    return sum((seen[total] - due) ** 2 / due for total, due in expected.items())


def many(method, given, times=1500):
    rng = Random(1)
    return [roll_virtues(method, given, rng) for _ in range(times)]


def test_the_exact_odds():
    assert [ROLL.ways[n] for n in ROLL.totals] == [1, 2, 3, 4, 5, *[6] * 7, 5, 4, 3, 2, 1]
    assert (ROLL.ways_under(10), ROLL.ways_under(10, equal_succeeds=True)) == (33, 39)
    assert dict(RANDOM_DICE.ways) == FOUR_D4
    assert (str(ROLL), str(RANDOM_DICE)) == ("d6 + d12", "4d4")


@pytest.mark.parametrize("given", [{}, {"honor": 16, "style": 4}])
def test_random_is_4d4_for_each_missing_virtue(given):
    rolls = many("random", given)
    assert all(given.items() <= scores.items() for scores in rolls)
    for virtue in VIRTUES:
        if virtue not in given:
            assert distance_from_4d4([scores[virtue] for scores in rolls]) < CHI_SQUARE_LIMIT


def test_choosing_concepts_does_not_bend_the_dice(data):
    rng = Random(2)
    party = [one for _ in range(150) for one in CHARACTERS.roll([Shoujo()] * 6, rng, data, {})]
    scores = [score for one in party for score in one.virtues.given.values()]
    assert distance_from_4d4(scores) < CHI_SQUARE_LIMIT


def test_semi_random_totals_are_14d6_and_15():
    rolls = many("semi-random", {})
    totals = [sum(scores.values()) for scores in rolls]
    assert mean(totals) == pytest.approx(64, abs=0.5)
    assert mean((total - 64) ** 2 for total in totals) == pytest.approx(14 * 35 / 12, rel=0.12)
    assert all(2 <= score <= 16 for scores in rolls for score in scores.values())


def test_semi_random_counts_the_points_that_given_virtues_used():
    # Three 16s and a 15 need all fifteen points, so the rest are plain 2d6.
    given = {"honor": 16, "cunning": 16, "passion": 16, "style": 15}
    rest = [s[v] for s in many("semi-random", given) for v in VIRTUES if v not in given]
    assert (min(rest), max(rest)) == (2, 12)
    assert mean(rest) == pytest.approx(7, abs=0.15)
    # A 2 can have had none, so the other six share them all.
    totals = [sum(scores.values()) for scores in many("semi-random", {"honor": 2})]
    assert mean(totals) == pytest.approx(2 + 42 + 15, abs=0.5)


@pytest.mark.parametrize("given", [{}, {"honor": 2}, {"honor": 16, "style": 16, "beauty": 16}])
def test_deterministic_spends_exactly_sixty(given):
    for scores in many("deterministic", given, 200):
        assert sum(scores.values()) == 60
        assert all(2 <= score <= 16 for score in scores.values())
        assert given.items() <= scores.items()
        assert overspent("deterministic", scores) is None
