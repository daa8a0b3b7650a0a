"""The word lists that rolled characters are made from."""

from collections.abc import Iterator
from dataclasses import dataclass

from printkit.rules import Fault, empty_lists, stray_placeholders

from .house import House
from .model import Kind, Shoujo, Specialties, Virtue
from .scenes import SceneTable

POSSESSIVE = "{their}"
PARTS = ("{one}", "{two}", "{three}")
_FILLED = dict.fromkeys(("roles.*.name", "twists.*.name"), (POSSESSIVE,))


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
    yield from empty_lists(words, optional=("adults.signs",))
    yield from stray_placeholders(words, _FILLED)


@dataclass(frozen=True, kw_only=True)
class Post:
    """A teacher's job, which suits someone strong in `virtue`."""

    name: str
    virtue: Virtue
    specialties: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class Opening:
    title: str
    story: str
    questions: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class School:
    posts: tuple[Post, ...]
    habits: tuple[str, ...]
    openings: tuple[Opening, ...]


def check_school(school: School) -> Iterator[Fault]:
    yield from empty_lists(school)
    yield from stray_placeholders(school, {"openings.*.story": PARTS})


@dataclass(frozen=True, kw_only=True)
class Cast:
    name: str
    characters: tuple[Shoujo, ...]


@dataclass(frozen=True)
class Data:
    house: House
    tables: tuple[SceneTable, ...]
    cast: Cast
    words: Words
    school: School
