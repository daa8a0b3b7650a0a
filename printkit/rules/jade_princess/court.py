"""House values and word lists, read from their files and checked."""

from dataclasses import dataclass, fields
from pathlib import Path
from typing import Literal

from printkit.inputs.records import Record
from printkit.inputs.scalars import whole_number
from printkit.problems import Report, quote
from printkit.rules.data import DataFile, DataFiles, GameData

from . import numbers as n
from .model import Asset, Shortcoming

HOUSE_VALUES = "house-values.yaml"
WORDS = "words.yaml"


@dataclass(frozen=True, kw_only=True)
class House:
    lowest_spy_bid: int
    losing_spy_bids: Literal["spent", "returned"]
    court_cards: Literal["equal", "ranked"]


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


@dataclass(frozen=True)
class Court:
    """Everything that the game's data files hold."""

    house: House
    words: Words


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


def _load(files: DataFiles, report: Report) -> Court:
    house = files.model(HOUSE_VALUES, House)
    if not 0 <= house.lowest_spy_bid <= n.CLOUT:
        place = files.record(HOUSE_VALUES).place_of("lowest_spy_bid")
        message = f"{house.lowest_spy_bid} is not a bid that anyone could make."
        report.error(place, message, f"use 0 to {n.CLOUT}")
    words = files.model(WORDS, Words)
    _check_lists(words, "", files.record(WORDS), report)
    return Court(house, words)


def _check_lists(entry: Words | Source, prefix: str, record: Record, report: Report) -> None:
    for field in fields(entry):
        key, value = prefix + field.name, getattr(entry, field.name)
        if isinstance(value, Source):
            _check_lists(value, f"{key}.", record, report)
        elif value == () and field.name != "keywords":
            report.error(record.place_of(key), "this list is empty.", "give it one entry or more")
        elif isinstance(value, tuple):
            for number, item in enumerate(value, 1):
                if isinstance(item, Source):
                    _check_lists(item, f"{key}.{number}.", record, report)
                elif field.name in _LINES and (fault := _line_fault(item, field.name)):
                    hint = f"write {_LINES[field.name][1]}"
                    report.error(record.place_of(f"{key}.{number}"), fault, hint)


def _line_fault(line: str, kind: str) -> str:
    parts = parts_of(line)
    if len(parts) not in _LINES[kind][0] or not all(parts):
        return f"{quote(line)} does not have the parts that this list needs."
    if kind != "gossip" and whole_number(parts[2]) not in range(n.CLOUT + 1):
        return f"{quote(parts[2])} is not a number of points from 0 to {n.CLOUT}."
    return ""


DATA = GameData(
    Path(__file__).parent / "data",
    (
        DataFile(HOUSE_VALUES, kind="jade-princess-house-values"),
        DataFile(WORDS, kind="jade-princess-words"),
    ),
    _load,
)
