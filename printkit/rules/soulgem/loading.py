"""The game's data files as one checked value."""

from dataclasses import dataclass
from pathlib import Path

from printkit.problems import Report
from printkit.rules.data import DataFile, DataFiles, GameData

from .house import House, house_faults
from .words import Words, words_faults

_HOUSE = DataFile("house.yaml", kind="soulgem-house-values")
_WORDS = DataFile("words.yaml", kind="soulgem-words")


@dataclass(frozen=True)
class Data:
    house: House
    words: Words


def _load(files: DataFiles, report: Report) -> Data:
    data = Data(files.model(_HOUSE.name, House), files.model(_WORDS.name, Words))
    for file, faults in ((_HOUSE, house_faults(data.house)), (_WORDS, words_faults(data.words))):
        for fault in faults:
            report.error(files.record(file.name).place_of(fault.key), fault.message, fault.hint)
    return data


DATA = GameData(Path(__file__).parent / "data", (_HOUSE, _WORDS), _load)
