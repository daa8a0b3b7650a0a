"""The word lists that rolled suitors are made from."""

from collections.abc import Iterator
from dataclasses import dataclass

from printkit.rules import Fault, empty_lists, flat_values, quote, whole_number

from . import numbers as n
from .court import Court
from .house import House
from .model import Asset, Shortcoming


@dataclass(frozen=True, kw_only=True)
class Source:
    """Something that assets and shortcomings follow from; each is a line with `|` between parts."""

    keywords: tuple[str, ...] = ()
    assets: tuple[str, ...]
    shortcomings: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class Species(Source):
    creature: str
    peoples: tuple[str, ...]
    nature: str
    customs: tuple[str, ...]
    first_names: tuple[str, ...]
    last_names: tuple[str, ...]
    looks: tuple[str, ...]
    airs: tuple[str, ...]
    voices: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class Calling(Source):
    story: str
    titles: tuple[str, ...]
    secrets: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class Words:
    species: tuple[Species, ...]
    callings: tuple[Calling, ...]
    anyone: Species
    princess: Species
    princess_calling: Calling
    gossip: tuple[str, ...]


def parts_of(line: str) -> list[str]:
    return [part.strip() for part in line.split("|")]


def asset_from(line: str) -> Asset:
    name, description, cost, *best_at = parts_of(line)
    return Asset(
        name=name, description=description, cost=whole_number(cost), best_at="".join(best_at)
    )


def shortcoming_from(line: str) -> Shortcoming:
    name, description, refund = parts_of(line)
    return Shortcoming(name=name, description=description, refund=whole_number(refund))


# For each list of lines: how many parts a line may have, and its shape.
_LINES = {
    "assets": ((3, 4), "NAME | WHAT IT DOES | COST, then | BEST AT WHAT if it applies"),
    "shortcomings": ((3,), "NAME | WHAT IT DOES | REFUND"),
    "gossip": ((2,), "WHAT ONE NOTES | WHAT THE OTHER NOTES"),
}


def check_words(words: Words) -> Iterator[Fault]:
    yield from empty_lists(words, optional=("*.keywords",))
    for key, line in flat_values(words).items():
        kind = key.split(".")[-2]
        if kind in _LINES and (message := _line_fault(str(line), kind)):
            yield Fault(key, message, f"write {_LINES[kind][1]}")


def _line_fault(line: str, kind: str) -> str:
    parts = parts_of(line)
    if len(parts) not in _LINES[kind][0] or not all(parts):
        return f"{quote(line)} does not have the parts that this list needs."
    if kind != "gossip" and whole_number(parts[2]) not in range(n.CLOUT + 1):
        return f"{quote(parts[2])} is not a number of points from 0 to {n.CLOUT}."
    return ""


@dataclass(frozen=True)
class Data:
    """A field for each of the game's data files."""

    house: House
    words: Words
    court: Court
