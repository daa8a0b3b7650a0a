"""The lists that the GM's people and the opening are rolled from."""

from collections.abc import Iterator
from dataclasses import dataclass

from printkit.rules import Fault, empty_lists, stray_placeholders

RANKS = ("princess", "minister", "servant")


@dataclass(frozen=True, kw_only=True)
class Person:
    name: str
    face: str = ""
    manner: str


@dataclass(frozen=True, kw_only=True)
class Post:
    title: str
    asset: str


@dataclass(frozen=True, kw_only=True)
class Rank:
    people: tuple[Person, ...]
    posts: tuple[Post, ...]
    wants: tuple[str, ...]
    dislikes: tuple[str, ...]
    secrets: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class Opening:
    title: str
    scene: str
    truth: str
    midnight: str


@dataclass(frozen=True, kw_only=True)
class Court:
    princess: Rank
    minister: Rank
    servant: Rank
    openings: tuple[Opening, ...]


def check_court(court: Court) -> Iterator[Fault]:
    yield from empty_lists(court)
    yield from stray_placeholders(court, {"openings.*": [f"{{{rank}}}" for rank in RANKS]})
