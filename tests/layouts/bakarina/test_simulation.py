import json

import pytest
from paper import page_texts

from printkit.rules.bakarina import DATA


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_page_has_the_figures_that_the_terminal_shows(cli, paper):
    shown = cli("simulate", "bakarina", "--games", 8, "--paper", paper).stdout
    (page,) = page_texts("output/bakarina/simulation.pdf")
    rows = [
        " ".join(line.split()) for line in shown.splitlines() if line.startswith(("Car", "Ran"))
    ]
    assert len(rows) == 10
    assert [row for row in rows if row not in page] == []


def test_json_has_a_table_for_each_style(cli):
    data = json.loads(cli("simulate", "bakarina", "--games", 3, "--players", 4, "--json").stdout)
    assert [(t["style"], t["players"]) for t in data["tables"]] == [("careful", 4), ("random", 4)]


@pytest.mark.parametrize(
    ("rows", "words"), [(slice(1, 4), "deck has 3"), (slice(81, 91), "No card has a heart")]
)
def test_a_deck_that_cannot_be_won_gets_a_page_that_says_why(cli, tmp_path, rows, words):
    lines = (DATA.folder / "cards.csv").read_text(encoding="utf-8").splitlines()
    (tmp_path / "few.csv").write_text("\n".join([lines[0], *lines[rows]]), encoding="utf-8")
    assert words in cli("simulate", "bakarina", "--games", 3, "--data", "few.csv").stdout
    assert words in page_texts("output/bakarina/simulation.pdf")[0]
