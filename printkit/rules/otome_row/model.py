"""A member of the Angel Street Otome."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from printkit.rules import Character, Sum, find_name, folded

from .numbers import HEALTH_BASE, STAT_TOTAL, STATS

Rank = Literal["", "D", "C", "B", "A", "S"]


@dataclass(frozen=True, kw_only=True)
class Backstory:
    origin: str = ""
    kanako: str = ""
    gang: str = ""
    occupation: str = ""
    motivation: str = ""


@dataclass(frozen=True, kw_only=True)
class Stats:
    melee: int | None = None
    physique: int | None = None
    shoot: int | None = None
    charm: int | None = None
    presence: int | None = None
    smarts: int | None = None
    tech: int | None = None

    @property
    def given(self) -> dict[str, int]:
        """The stats that are not blank."""
        return {stat: value for stat in STATS if (value := getattr(self, stat)) is not None}


@dataclass(frozen=True, kw_only=True)
class Link:
    name: str = ""
    rank: Rank = ""
    nature: str = ""
    effect: str = ""


@dataclass(frozen=True, kw_only=True)
class Tracks:
    """Ticked boxes: damage taken, and Fate in hand."""

    damage: int = 0
    fate: int = 0


@dataclass(frozen=True, kw_only=True)
class Otome(Character):
    concept: str = ""
    backstory: Backstory = Backstory()
    stats: Stats = Stats()
    skills: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()
    links: tuple[Link, ...] = ()
    gear: tuple[str, ...] = ()
    tracks: Tracks = Tracks()


FORMULAS = {
    "initiative": Sum({"stats.smarts": 1, "stats.physique": 1}),
    "health": Sum({"stats.melee": 1, "stats.physique": 1}, start=HEALTH_BASE),
    "soak": Sum({"stats.melee": 1}),
    "points_left": Sum({f"stats.{stat}": -1 for stat in STATS}, start=STAT_TOTAL, needs="any"),
}

_NICKNAME = re.compile(r'["“„«「]([^"“”»」]+)["“”»」]')


def short_name(name: str) -> str:
    """What the gang calls her: the nickname in quotes if she has one, else her first name."""
    nickname = _NICKNAME.search(name)
    return nickname[1].strip() if nickname else next(iter(name.split()), "")


def call_names(party: Sequence[Otome]) -> list[str]:
    """Short names that tell a gang apart: namesakes get an initial, a full name or a number."""
    names = [short_name(girl.name) for girl in party]
    longer = (
        [_with_initial(girl.name) for girl in party],
        [girl.name for girl in party],
        [f"{name} {seat}" for seat, name in enumerate(names, 1)],
    )
    for forms in longer:
        uses = Counter(map(folded, names))
        pairs = zip(names, forms, strict=True)
        names = [form if name and uses[folded(name)] > 1 else name for name, form in pairs]
    return names


def _with_initial(name: str) -> str:
    short, words = short_name(name), _NICKNAME.sub(" ", name).split()
    return f"{short} {words[-1][0]}." if words and words[-1] != short else short


def known_as(name: str) -> tuple[str, ...]:
    """In full, without her nickname, by her nickname, and by her first name."""
    plain = " ".join(_NICKNAME.sub(" ", name).split())
    return name, plain, short_name(name), short_name(plain)


def link_to(girl: Otome, other: Otome) -> int | None:
    """The index of her link to `other`, who may be named in full or as the gang would name her."""
    return find_name((link.name for link in girl.links), known_as(other.name))
