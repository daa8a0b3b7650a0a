"""A magical girl, and the Wishgranter's notes."""

from dataclasses import dataclass
from typing import Literal, get_args

from printkit.rules import Character

Archetype = Literal["guardian", "prodigy", "wallflower", "keeper", "seeker", "rebel"]
ARCHETYPES: tuple[Archetype, ...] = get_args(Archetype)

# The keys that a girl answers in words.
ANSWERS = (
    "concept",
    "life",
    "wish",
    "surface",
    "beneath",
    "hopes",
    "response",
    "power",
    "magic_name",
)


@dataclass(frozen=True, kw_only=True)
class Tie:
    """What she feels about the girl called `name`."""

    name: str = ""
    bond: str = ""


@dataclass(frozen=True, kw_only=True)
class Tracks:
    """Counts of ticked boxes, and the Grief Seeds that she holds."""

    hate: int = 0
    horror: int = 0
    physical: int = 0
    permanent_magic: int = 0
    grief_seeds: int | None = None


@dataclass(frozen=True, kw_only=True)
class Witch:
    name: str = ""
    wish: str = ""
    maze: str = ""
    familiars: str = ""
    prey: str = ""
    entropy: int | None = None


@dataclass(frozen=True, kw_only=True)
class Contract:
    """The Wishgranter's note on one girl."""

    name: str = ""
    wish: str = ""
    price: str = ""


@dataclass(frozen=True, kw_only=True)
class Wishgranter:
    look: str = ""
    never_says: str = ""
    hope: int | None = None
    horrible_truths: int | None = None
    contracts: tuple[Contract, ...] = ()
    witches: tuple[Witch, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Signatory(Character):
    """Either party to the contract: a magical girl or, with `wishgranter`, the creature."""

    playbook: Literal[Archetype, "wishgranter", ""] = ""
    concept: str = ""
    life: str = ""
    wish: str = ""
    surface: str = ""
    beneath: str = ""
    hopes: str = ""
    response: str = ""
    hate: int | None = None
    horror: int | None = None
    power: str = ""
    magic_name: str = ""
    ties: tuple[Tie, ...] = ()
    tracks: Tracks = Tracks()
    grief_seed_rule: str = ""
    wishgranter: Wishgranter = Wishgranter()

    @property
    def is_wishgranter(self) -> bool:
        if self.playbook:
            return self.playbook == "wishgranter"
        return self.wishgranter != Wishgranter()
