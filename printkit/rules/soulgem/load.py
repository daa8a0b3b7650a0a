"""The game's data files as one checked value, and its ready-made characters."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from printkit.problems import Report
from printkit.rules.data import DataFile, DataFiles, GameData, read_pregens

from .house import House, check_house
from .model import Signatory
from .words import Words, check_words

_HOUSE = DataFile("house.yaml", kind="soulgem-house")
_WORDS = DataFile("words.yaml", kind="soulgem-words")


@dataclass(frozen=True)
class Data:
    house: House
    words: Words


def _load(files: DataFiles, report: Report) -> Data:
    house = files.model(_HOUSE.name, House, check_house)
    return Data(house, files.model(_WORDS.name, Words, check_words))


DATA = GameData(Path(__file__).parent / "data", (_HOUSE, _WORDS), _load)


@cache
def pregens() -> tuple[Signatory, ...]:
    return read_pregens(DATA.folder, Signatory)
