from collections import Counter
from dataclasses import replace

import pytest

from printkit.rules.bakarina.example import PLAYERS, example_round
from printkit.rules.bakarina.problem_phase import covers


def test_the_example_shows_a_gain_a_prevention_and_a_forced_reward(game):
    example = example_round(game)
    shown = {
        (one.problem.compulsory, bool(one.spent), bool(one.rewards)) for one in example.settled
    }
    assert shown == {(False, True, True), (True, True, False), (True, False, True)}
    assert len(example.came_out) == 1


@pytest.mark.parametrize("cards", [slice(90), slice(1), slice(16), slice(80, 90)])
@pytest.mark.parametrize("picks", [2, 4])
def test_the_example_is_legal_with_any_deck(game, cards, picks):
    edited = replace(game, cards=game.cards[cards], house=replace(game.house, picks=picks))
    example = example_round(edited)
    assert len(example.resources) == PLAYERS * picks
    assert len(example.settled) + len(example.dropped) == PLAYERS * picks + len(example.came_out)
    spent = Counter(card for one in example.settled for card in one.spent)
    assert spent <= Counter(example.resources)
    for one in example.settled:
        assert not one.spent or covers(one.problem.at_table(PLAYERS), one.spent)
        assert all(one.problem.value > card.value for card in example.dropped)
