"""House values: our answers where the game's text is silent."""

from collections.abc import Iterator
from dataclasses import dataclass

from printkit.rules import Fault, outside

from .numbers import DIE, HEALTH_BASE


@dataclass(frozen=True)
class House:
    least_damage: int
    successes_needed: int
    dice_lost_per_defence: int
    out_at_health: int


def check_house(house: House) -> Iterator[Fault]:
    yield from outside("least_damage", house.least_damage, 0, DIE)
    yield from outside("successes_needed", house.successes_needed, 1, DIE)
    yield from outside("dice_lost_per_defence", house.dice_lost_per_defence, 0, DIE)
    yield from outside("out_at_health", house.out_at_health, 0, HEALTH_BASE)
