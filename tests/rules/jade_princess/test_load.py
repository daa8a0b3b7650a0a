import pytest
from rules.reading import (
    load_edited,
)

from printkit.rules.jade_princess import DATA


@pytest.mark.parametrize(
    ("file", "old", "new", "key"),
    [
        ("words", "[Ossuline, Tintinnar, Vitrelle]", "[]", "species.1.peoples"),
        ("words", "flat note | 3 |", "flat note | three |", "species.1.assets.1"),
        ("words", "health hazard | 2", "health hazard", "species.1.shortcomings.1"),
        ("words", "[Princess]", "[]", "princess_calling.titles"),
        ("words", " | Still sulking about a cabin", "", "gossip.1"),
        ("court", "{minister} has locked", "{butler} has locked", "openings.1.scene"),
        ("house", "bid: 1", "bid: -4", "lowest_spy_bid"),
    ],
)
def test_an_edit_that_would_break_rolling_is_reported(tmp_path, file, old, new, key):
    _, problems = load_edited(DATA, tmp_path, f"{file}.yaml", old, new)
    assert [(problem.severity, problem.place.key) for problem in problems] == [("error", key)]
