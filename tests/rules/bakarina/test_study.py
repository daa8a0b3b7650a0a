import subprocess
import sys
from dataclasses import replace

import pytest

from printkit.rules.bakarina.model import Reward
from printkit.rules.bakarina.play.report import as_data, as_text
from printkit.rules.bakarina.play.study import study


@pytest.fixture(scope="module")
def standard(game):
    return study(game, [2, 3, 4, 5], games=150, seed=1)


def test_the_standard_deck_rewards_care_at_every_table(standard):
    assert standard.notes == ()
    for careful, random in zip(standard.of("careful"), standard.of("random"), strict=True):
        assert 0.6 <= careful.wins <= 0.9
        assert careful.wins - random.wins >= 0.3
        assert 3 <= careful.median_rounds <= 10
    assert all(0.15 <= share <= 0.25 for share in standard.pooled("careful").suitors)


def test_the_report_tells_chance_from_a_lopsided_deck(game, standard):
    assert "The suitors look level" in as_text(standard)
    spurned = tuple(card for card in game.cards if card.suit != "wit" or card.value < 5)
    assert "not level" in as_text(study(replace(game, cards=spurned), [4], 250, 1))
    assert "Too few weddings" in as_text(study(game, [4], 5, 1))


def test_the_counts_add_up(standard):
    for table in as_data(standard)["tables"]:
        endings = table["endings"]
        assert sum(endings.values()) == sum(table["rounds"].values()) == 150
        assert sum(table["weddings"].values()) == 150 - endings["flags"] - endings["unfinished"]
        assert table["wins"] == endings["great"] + endings["fine"]


def test_a_seed_gives_the_same_games_whatever_else_is_played(game, standard):
    assert study(game, [3], 20, 1).series[0].outcomes == standard.series[1].outcomes[:20]
    assert study(game, [3], 20, 2).series[0].outcomes != standard.series[1].outcomes[:20]


def test_a_table_that_cannot_be_dealt_is_named_and_passed_over(game):
    found = study(replace(game, cards=game.cards[:12]), [2, 3], 3, 1)
    assert {series.players for series in found.series} == {2}
    assert "Not played with 3 players: a round needs 15 cards and the deck has 12." in as_text(
        found
    )


def test_a_deck_with_no_way_to_end_says_so(game):
    cards = tuple(replace(card, rewards=(Reward("peek"),)) for card in game.cards)
    found = study(replace(game, cards=cards), [2], 2, 1)
    assert [series.share("unfinished") for series in found.series] == [1, 1]
    assert "after 30 rounds: 4 games" in found.notes[0] and "No card has a heart" in found.notes[1]


def test_a_table_crowded_with_tied_problems_still_plays(game):
    cards = tuple(replace(card, value=1) for card in game.cards)
    found = study(replace(game, cards=cards, house=replace(game.house, picks=4)), [5], 3, 1)
    assert [len(series.outcomes) for series in found.series] == [3, 3]


def test_loading_the_game_does_not_load_the_simulator():
    code = "import sys, printkit.layouts.bakarina; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout
    assert "rules.bakarina.model" in loaded and "rules.bakarina.play" not in loaded
