"""House values: our answers where the game's text is silent."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass

from printkit.rules import Fault, outside

from .model import Kind
from .numbers import CAKEWALK, INSANE

LARGEST_MODIFIER = 20
# These are added or subtracted depending on the action, so they cannot be negative.
_BONDS = ("friend_or_enemy", "significant_other_or_nemesis", "true_love")


@dataclass(frozen=True, kw_only=True)
class House:
    easy: int
    average: int
    hard: int
    daunting: int
    heroic: int
    hurt: int
    specialty: int
    friend_or_enemy: int
    significant_other_or_nemesis: int
    true_love: int
    equal_succeeds: bool

    @property
    def difficulties(self) -> dict[str, int]:
        between = ("Easy", "Average", "Hard", "Daunting", "Heroic")
        ladder = {name: getattr(self, name.lower()) for name in between}
        return {"Cakewalk": CAKEWALK, **ladder, "Insane": INSANE}

    def bond(self, kind: Kind) -> int:
        if kind in ("friend", "enemy"):
            return self.friend_or_enemy
        return self.true_love if kind == "true love" else self.significant_other_or_nemesis


def check_house(house: House) -> Iterator[Fault]:
    for key, value in asdict(house).items():
        yield from outside(key, value, 0 if key in _BONDS else -LARGEST_MODIFIER, LARGEST_MODIFIER)
