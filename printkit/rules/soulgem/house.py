"""House values: our answers where the game's text is silent."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, get_args

from printkit.rules import Fault, outside

from .numbers import DIE_SIDES, PHYSICAL_DICE

Pool = Literal["Emotion", "Magic", "Physical", "Entropy"]
POOLS: tuple[Pool, ...] = get_args(Pool)

MOST_THREATS = 6
MOST_ENTROPY = 30
MOST_HOPE_PER_TRUTH = 9
MOST_STARTING_TOKENS = 9


@dataclass(frozen=True, kw_only=True)
class Threat:
    name: str
    dice: int


@dataclass(frozen=True, kw_only=True)
class House:
    success_up_to: int
    tie_goes_to: Literal["girl", "entropy"]
    dominance_order: tuple[Pool, ...]
    physical_rise: int
    hope_per_truth: int
    hope_on_response: Literal["clears", "checks"]
    threats: tuple[Threat, ...]
    starting_hope: int = 0
    starting_truths: int = 0


def check_house(house: House) -> Iterator[Fault]:
    yield from outside("success_up_to", house.success_up_to, 1, DIE_SIDES - 1)
    yield from outside("physical_rise", house.physical_rise, 1, PHYSICAL_DICE)
    yield from outside("hope_per_truth", house.hope_per_truth, 1, MOST_HOPE_PER_TRUTH)
    yield from outside("starting_hope", house.starting_hope, 0, MOST_STARTING_TOKENS)
    yield from outside("starting_truths", house.starting_truths, 0, MOST_STARTING_TOKENS)
    if sorted(house.dominance_order) != sorted(POOLS):
        message = f"[{', '.join(house.dominance_order)}] does not name each pool once."
        yield Fault("dominance_order", message, f"put {', '.join(POOLS)} in any order")
    if not 1 <= len(house.threats) <= MOST_THREATS:
        message = f"there are {len(house.threats)} threats."
        yield Fault("threats", message, f"list from 1 to {MOST_THREATS}")
    for number, threat in enumerate(house.threats, 1):
        yield from outside(f"threats.{number}.dice", threat.dice, 1, MOST_ENTROPY)
