from collections import Counter
from itertools import product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from printkit import PrintkitError
from printkit.rules.chance.dice import Dice, find_dice

KEPT = {
    "": lambda dice, n: dice,
    "kh": lambda dice, n: dice[-n:],
    "kl": lambda dice, n: dice[:n],
    "dl": lambda dice, n: dice[n:],
    "dh": lambda dice, n: dice[:-n],
}


@given(
    st.integers(2, 4), st.integers(1, 6), st.sampled_from([*KEPT]), st.integers(-3, 3), st.data()
)
def test_odds_are_those_of_every_throw_counted(many, sides, rule, bonus, data):
    n = data.draw(st.integers(1, many - 1))
    dice = Dice.parse(f"{many}d{sides}{rule and f'{rule}{n}'} - d4 {bonus:+}")
    throws = product(product(range(1, sides + 1), repeat=many), range(1, 5))
    ways = Counter(sum(KEPT[rule](sorted(pool), n)) - d4 + bonus for pool, d4 in throws)
    assert dice.ways == ways
    assert {dice.roll(Random(seed)) for seed in range(20)} <= set(ways)


def test_rolls_follow_the_odds():
    dice, rng = Dice.parse("4d6kh3"), Random(1)
    mean = sum(dice.roll(rng) for _ in range(4000)) / 4000
    assert mean == pytest.approx(15869 / 1296, abs=0.15)


@pytest.mark.parametrize(
    ("text", "span", "totals"),
    [
        ("d66", "11 to 66", 36),
        ("D%", "1 to 100", 100),
        ("4dF", "-4 to 4", 9),
        ("d6 + d12", "2 to 18", 17),
        ("3d6×10", "30 to 180", 16),
        ("(1d4+1)x5", "10 to 25", 4),
    ],
)
def test_dice_as_games_write_them(text, span, totals):
    assert (Dice.parse(text).span, len(Dice.parse(text).totals)) == (span, totals)


def test_words_are_not_dice():
    assert [find_dice(text) for text in ("d", "dread", "12", "2d6 rats")] == [None] * 4


@pytest.mark.parametrize("text", ["999999d6", "d999999", "100d100", "0d6", "2d0", "2d6kh3"])
def test_dice_that_cannot_be_rolled_are_refused(text):
    with pytest.raises(PrintkitError, match=text):
        Dice.parse(text)
