"""The data files: house values, and the word lists that rolling draws on."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, fields, is_dataclass
from pathlib import Path
from typing import Literal

from printkit.inputs.records import join_key
from printkit.problems import Report, quote
from printkit.rules.characters import Fault
from printkit.rules.data import DataFile, DataFiles, GameData
from printkit.rules.otome_row.numbers import DIE, HEALTH_BASE

Stat = Literal["melee", "physique", "shoot", "charm", "presence", "smarts", "tech"]
Texts = tuple[str, ...]

PLACEHOLDER = re.compile(r"\{([^{}]*)\}")


@dataclass(frozen=True)
class House:
    least_damage: int
    successes_needed: int
    dice_lost_per_defence: int
    out_at_health: int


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


@dataclass(frozen=True)
class Data:
    house: House
    words: Words


def _load(files: DataFiles, report: Report) -> Data:
    house, words = files.model("house-values.yaml", House), files.model("words.yaml", Words)
    found = {
        "house-values.yaml": [*_house_faults(house)],
        "words.yaml": [*_word_faults(words, "")],
    }
    for name, faults in found.items():
        for fault in faults:
            report.error(files.record(name).place_of(fault.key), fault.message, fault.hint)
    return Data(house, words)


def _house_faults(house: House) -> Iterator[Fault]:
    ranges = (
        ("least_damage", 0, DIE),
        ("successes_needed", 1, DIE),
        ("dice_lost_per_defence", 0, DIE),
        ("out_at_health", 0, HEALTH_BASE),
    )
    for key, least, most in ranges:
        if not least <= (value := getattr(house, key)) <= most:
            yield Fault(key, f"{value} is out of range.", f"use a number from {least} to {most}")


def _word_faults(value: object, key: str) -> Iterator[Fault]:
    if is_dataclass(value):
        for field in fields(value):
            yield from _word_faults(getattr(value, field.name), join_key(key, field.name))
    elif isinstance(value, tuple):
        if not value:
            yield Fault(key, "this list is empty.", "give it at least one entry")
        for number, item in enumerate(value, 1):
            yield from _word_faults(item, join_key(key, number))
    else:
        known = ("friend", "other") if key.startswith("gang_answers") else ()
        for match in PLACEHOLDER.finditer(str(value)):
            if match[1] not in known:
                hint = "only gang_answers has placeholders: {friend} and {other}"
                yield Fault(key, f"{quote(match[0])} is not a placeholder here.", hint)


DATA = GameData(
    folder=Path(__file__).parent / "data",
    files=(
        DataFile("house-values.yaml", kind="otome-row-house-values"),
        DataFile("words.yaml", kind="otome-row-words"),
    ),
    load=_load,
)
