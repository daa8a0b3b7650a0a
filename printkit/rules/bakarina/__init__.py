"""Bakarina: a cooperative drafting game. The simulator is in `play`, imported only on demand."""

from pathlib import Path

from printkit.rules import DataFiles, GameData, Report

from .model import Bakarina, Card
from .settings import CAST, HOUSE, read_cast, read_house
from .table import CARD_TABLE, read_cards

__all__ = ["DATA", "Bakarina", "Card"]


def _load(files: DataFiles, report: Report) -> Bakarina:
    table = files.table(CARD_TABLE.name)
    cards = read_cards(table, report)
    suitors, moods = read_cast(files, report)
    return Bakarina(cards, suitors, moods, read_house(files, report))


DATA = GameData(Path(__file__).parent / "data", (CARD_TABLE, CAST, HOUSE), _load)
