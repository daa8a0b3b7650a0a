from printkit.rules.formulas import Sum


def test_a_key_of_weight_zero_starts_a_sum_and_adds_nothing():
    total = Sum({"name": 0, "hats.*": 0, "hats.*.cost": -1}, start=20, needs="any")
    assert total.of({"player": "Ann"}) is None
    assert total.of({"name": "Oom"}) == 20
    assert total.of({"hats.1.name": "Fez", "hats.1.size": 7, "hats.1.cost": 3}) == 17
