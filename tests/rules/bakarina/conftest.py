import csv

import pytest

from printkit.problems import PrintkitError, Report
from printkit.rules.bakarina import DATA
from printkit.rules.data import DataFiles


def _load(*paths):
    report = Report()
    files = DataFiles(DATA.folder, DATA.files, report)
    try:
        for path in paths:
            files.take(path)
        return DATA.load(files, report), report.problems
    except PrintkitError as error:
        return None, error.problems


@pytest.fixture(scope="session")
def game():
    game, problems = _load()
    assert problems == ()
    return game


@pytest.fixture
def edited_table(tmp_path):
    """Loads the card table with cells changed: `{spreadsheet row: {column: text}}`."""

    def load(changes, *, without="", rows=90):
        with (DATA.folder / "cards.csv").open(encoding="utf-8", newline="") as file:
            cards = list(csv.DictReader(file))[:rows]
        for row, cells in changes.items():
            cards[row - 2] |= cells
        columns = dict.fromkeys(key for card in cards for key in card if key != without)
        with (tmp_path / "mine.csv").open("w", encoding="utf-8", newline="") as file:
            writer = csv.DictWriter(file, list(columns), extrasaction="ignore")
            writer.writeheader()
            writer.writerows(cards)
        return _load(tmp_path / "mine.csv")

    return load


@pytest.fixture
def edited_yaml(tmp_path):
    def load(name, old, new):
        text = (DATA.folder / name).read_text(encoding="utf-8")
        assert old in text
        (tmp_path / name).write_text(text.replace(old, new), encoding="utf-8")
        return _load(tmp_path / name)

    return load
