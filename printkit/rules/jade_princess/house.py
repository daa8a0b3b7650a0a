"""House values: our answers where the game's text is silent."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from printkit.rules import Fault, outside

from . import numbers as n


@dataclass(frozen=True, kw_only=True)
class House:
    lowest_spy_bid: int
    losing_spy_bids: Literal["spent", "returned"]
    court_cards: Literal["equal", "ranked"]
    minister_grease: int = 30
    servant_grease: int = 10
    minister_favour: int = 5


def check_house(house: House) -> Iterator[Fault]:
    for key, value in vars(house).items():
        if isinstance(value, int):
            yield from outside(key, value, 0, n.CLOUT)
