"""The word lists that rolled characters are made from."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from printkit.inputs.convert import flatten, to_plain
from printkit.problems import quote
from printkit.rules.characters import Fault

from .model import VIRTUES, Kind, Specialties, Virtue

POSSESSIVE = "{their}"


@dataclass(frozen=True, kw_only=True)
class Names:
    female: tuple[str, ...]
    male: tuple[str, ...]
    family: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class Half:
    """Half of a concept, which suits someone strong in `virtue`, and what follows from it."""

    name: str
    virtue: Virtue
    specialties: tuple[str, ...]
    secrets: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class Tie:
    """One relationship, as each of the two tells it."""

    kind: Kind
    one: str
    other: str


@dataclass(frozen=True, kw_only=True)
class Persona:
    """A transformed self or a Mecha."""

    name: str
    virtue: Virtue
    attacks: tuple[str, ...]
    sequence: str = ""


@dataclass(frozen=True, kw_only=True)
class Adults:
    """A name or concept with one of these `signs` gets a recent secret with no schoolyard crush."""

    signs: tuple[str, ...]
    secrets: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class Words:
    names: Names
    roles: tuple[Half, ...]
    twists: tuple[Half, ...]
    # Like specialties, these are lists under each virtue.
    childhoods: Specialties
    adults: Adults
    ties: tuple[Tie, ...]
    maho: tuple[Persona, ...]
    mecha: tuple[Persona, ...]


def check_words(words: Words) -> Iterator[Fault]:
    """What would stop a roll, or print as a stray placeholder."""
    for key, entries in _lists(words):
        if not entries:
            yield Fault(key, "this list is empty.", "give it at least one entry")
    for key, text in flatten(to_plain(words)).items():
        allowed = POSSESSIVE if re.fullmatch(r"(roles|twists)\.\d+\.name", key) else ""
        for found in re.findall(r"\{[^{}]*\}|[{}]", str(text)):
            if found != allowed:
                hint = f"the only one is {POSSESSIVE}, in the name of a role or a twist"
                yield Fault(key, f"{quote(found)} is not a placeholder here.", hint)


def _lists(words: Words) -> Iterator[tuple[str, tuple[object, ...]]]:
    for name in ("female", "male", "family"):
        yield f"names.{name}", getattr(words.names, name)
    yield "adults.secrets", words.adults.secrets
    for virtue in VIRTUES:
        yield f"childhoods.{virtue}", words.childhoods.under(virtue)
    for name in ("roles", "twists", "ties", "maho", "mecha"):
        yield name, getattr(words, name)
        for number, entry in enumerate(getattr(words, name), 1):
            for field, value in vars(entry).items():
                if isinstance(value, tuple):
                    yield f"{name}.{number}.{field}", value
