from dataclasses import replace
from fractions import Fraction
from itertools import product

import pytest

from printkit.rules.soulgem.dice import read_roll
from printkit.rules.soulgem.odds import chance_to_win


@pytest.mark.parametrize("tie", ["girl", "entropy"])
def test_odds_match_counting_every_roll(data, tie):
    house = replace(data.house, tie_goes_to=tie, success_up_to=2)
    margins = [
        sum(die <= 2 for die in dice[:3]) - sum(die <= 2 for die in dice[3:])
        for dice in product(range(1, 7), repeat=5)
    ]
    wins = sum(margin > 0 or (margin == 0 and tie == "girl") for margin in margins)
    assert chance_to_win(3, 2, house) == Fraction(wins, 6**5)


@pytest.mark.parametrize(
    ("pools", "expected"),
    [
        ({"Emotion": (2, 3, 5), "Magic": (6,), "Entropy": (1, 1, 2)}, (2, 3, False, "Magic")),
        ({"Emotion": (6, 4, 4), "Entropy": (6, 5)}, (0, 0, True, "Entropy")),
        ({"Emotion": (5, 4), "Physical": (4, 5), "Entropy": (1, 2)}, (2, 2, True, "Emotion")),
    ],
)
def test_reading_a_roll_forces_success_and_settles_ties(data, pools, expected):
    assert read_roll(pools, data.house) == expected
