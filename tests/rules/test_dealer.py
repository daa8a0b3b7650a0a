from random import Random

from printkit.rules.dealer import Dealer, best


def test_a_list_is_dealt_right_through_before_anything_repeats():
    dealer = Dealer(Random(1))
    rounds = [sorted(dealer.draw("abcde") for _ in range(5)) for _ in range(3)]
    assert rounds == [list("abcde")] * 3


def test_what_the_party_has_is_passed_over():
    dealer = Dealer(Random(1), ["a"])
    dealer.note("b")
    assert dealer.fresh("abc") == ["c"]
    assert dealer.fresh("ABC", str.lower) == ["C"]


def test_the_best_fit_is_taken_from_what_is_still_fresh():
    dealer = Dealer(Random(1))
    assert [dealer.draw((2, 9, 5), float) for _ in range(4)] == [9, 5, 2, 9]


def test_best_keeps_every_tie():
    assert best(["bee", "ox", "ant"], len) == ["bee", "ant"]
