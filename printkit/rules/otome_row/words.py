"""The word lists that rolled girls are made from."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from printkit.rules import Fault, empty_lists, stray_placeholders

from .foes import Foes
from .house import House

Stat = Literal["melee", "physique", "shoot", "charm", "presence", "smarts", "tech"]
Texts = tuple[str, ...]

# What a gang answer may call two of the others.
FRIENDS = ("{friend}", "{other}")


@dataclass(frozen=True)
class Calling:
    titles: Texts
    nicknames: Texts
    stats: tuple[Stat, ...]
    skills: Texts
    tags: Texts
    weapons: Texts
    rides: Texts
    kit: Texts
    kanako: Texts
    occupations: Texts
    motivations: Texts


@dataclass(frozen=True)
class Twist:
    text: str
    stat: Stat
    skill: str
    tag: str
    item: str


@dataclass(frozen=True)
class Origin:
    text: str
    skill: str
    tag: str


@dataclass(frozen=True)
class Legacy:
    text: str
    tag: str


@dataclass(frozen=True)
class Tie:
    mine: str
    hers: str


@dataclass(frozen=True)
class StatSkills:
    melee: Texts
    physique: Texts
    shoot: Texts
    charm: Texts
    presence: Texts
    smarts: Texts
    tech: Texts


@dataclass(frozen=True)
class Words:
    given_names: Texts
    family_names: Texts
    callings: tuple[Calling, ...]
    twists: tuple[Twist, ...]
    origins: tuple[Origin, ...]
    legacies: tuple[Legacy, ...]
    stat_skills: StatSkills
    outfits: Texts
    gang_answers: Texts
    lone_answers: Texts
    ties: tuple[Tie, ...]


def check_words(words: Words) -> Iterator[Fault]:
    yield from empty_lists(words)
    yield from stray_placeholders(words, {"gang_answers.*": FRIENDS})


@dataclass(frozen=True)
class Data:
    """A field for each of the game's data files."""

    house: House
    words: Words
    foes: Foes
