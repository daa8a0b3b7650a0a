import csv

import pytest
from rules.reading import (
    built_in,
    load,
)

from printkit.rules.bakarina import DATA


@pytest.fixture(scope="session")
def game():
    return built_in(DATA)


@pytest.fixture
def edited_table(tmp_path):
    """Loads the card table with cells changed: `{spreadsheet row: {column: text}}`."""

    def edit(changes, *, without="", rows=90):
        with (DATA.folder / "cards.csv").open(encoding="utf-8", newline="") as file:
            cards = list(csv.DictReader(file))[:rows]
        for row, cells in changes.items():
            cards[row - 2] |= cells
        columns = dict.fromkeys(key for card in cards for key in card if key != without)
        with (tmp_path / "mine.csv").open("w", encoding="utf-8", newline="") as file:
            writer = csv.DictWriter(file, list(columns), extrasaction="ignore")
            writer.writeheader()
            writer.writerows(cards)
        return load(DATA, tmp_path / "mine.csv")

    return edit
