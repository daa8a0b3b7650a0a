"""Reading a roll by the house values."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from .house import House, Pool


class Outcome(NamedTuple):
    successes: int
    against: int
    wins: bool
    dominant: Pool


def read_roll(pools: Mapping[Pool, Sequence[int]], house: House) -> Outcome:
    """What the dice say, with success forced wherever the Physical dice allow it."""
    hits = {pool: sum(die <= house.success_up_to for die in dice) for pool, dice in pools.items()}
    against = hits.pop("Entropy", 0)
    successes = max(sum(hits.values()), len(pools.get("Physical", ())))
    wins = successes > against or (successes == against and house.tie_goes_to == "girl")
    # `max` returns the first of equal pools, so `dominance_order` settles ties.
    dominant = max(house.dominance_order, key=lambda p: sorted(pools.get(p, ()), reverse=True))
    return Outcome(successes, against, wins, dominant)
