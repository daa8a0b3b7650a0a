"""The game's data files as one checked value."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from printkit.problems import Report
from printkit.rules.characters import Fault
from printkit.rules.data import DataFile, DataFiles, GameData

from .check import check
from .house import House, check_house
from .model import Shoujo
from .scenes import SceneTable, read_scene_tables
from .words import Words, check_words

_SCENES = DataFile(
    "scenes.csv", columns=("table", "roll", "place"), optional_columns=("event", "when", "go_to")
)
_HOUSE = DataFile("house.yaml", kind="pure-shoujo-house")
_CLASS = DataFile("class.yaml", kind="pure-shoujo-class")
_WORDS = DataFile("words.yaml", kind="pure-shoujo-words")


@dataclass(frozen=True, kw_only=True)
class Cast:
    name: str
    characters: tuple[Shoujo, ...]


@dataclass(frozen=True)
class ShoujoData:
    house: House
    tables: tuple[SceneTable, ...]
    cast: Cast
    words: Words


def _load(files: DataFiles, report: Report) -> ShoujoData:
    return ShoujoData(
        tables=read_scene_tables(files.table(_SCENES.name), report),
        house=files.model(_HOUSE.name, House, check_house),
        cast=files.model(_CLASS.name, Cast, _check_cast),
        words=files.model(_WORDS.name, Words, check_words),
    )


def _check_cast(cast: Cast) -> Iterator[Fault]:
    if not cast.characters:
        yield Fault("characters", "this list is empty.", "give it at least one character")
    for number, character in enumerate(cast.characters, 1):
        for fault in check(character):
            yield fault._replace(key=f"characters.{number}.{fault.key}")


DATA = GameData(Path(__file__).parent / "data", (_SCENES, _HOUSE, _CLASS, _WORDS), _load)
