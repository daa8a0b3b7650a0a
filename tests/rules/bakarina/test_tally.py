from random import Random

from printkit.rules.bakarina.tally import counts_in, tally, within


def test_tallies_add_and_compare_count_by_count():
    rng, verdicts = Random(1), set()
    for _ in range(300):
        one, other = ([rng.choice((0, 0, 0, 1, 127)) for _ in range(8)] for _ in range(2))
        pairs = list(zip(one, other, strict=True))
        assert list(counts_in(tally(one) + tally(other))) == [a + b for a, b in pairs]
        verdicts.add(fits := within(tally(one), tally(other)))
        assert fits == all(a <= b for a, b in pairs)
    assert verdicts == {True, False}
