import pytest
from rules.reading import (
    load_edited,
)

from printkit.rules.bakarina import DATA


@pytest.mark.parametrize(
    ("name", "old", "new", "key"),
    [
        ("house.yaml", "picks: 2", "picks: 9", "picks"),
        ("house.yaml", "most_players: 5", "most_players: 6", "most_players"),
        ("house.yaml", "2\nmost_players: 5", "4\nmost_players: 3", "fewest_players"),
        ("house.yaml", "fine, fine, bad", "fine, bad", "tokens"),
        ("house.yaml", "[great, fine, fine, bad", "[bad, bad, bad, bad", "winning"),
        ("house.yaml", "come_out: true", "come_out: perhaps", "flags_come_out"),
        ("cast.yaml", "  baker:", "  bakr:", "suitors.bakr"),
        ("cast.yaml", "    name: Bold\n", "", "moods.bold.name"),
    ],
)
def test_a_faulty_setting_is_an_error_at_its_key(tmp_path, name, old, new, key):
    _, problems = load_edited(DATA, tmp_path, name, old, new)
    assert (problems[0].severity, problems[0].place.key) == ("error", key)
    assert problems[0].place.line


def test_a_suitor_can_be_renamed(tmp_path):
    game, problems = load_edited(DATA, tmp_path, "cast.yaml", "Sir Corwin", "Dame Łucja")
    assert (game.suitor("nerve").name, problems) == ("Dame Łucja", ())


def test_a_draft_run_still_has_a_token_for_each_suitor(tmp_path):
    game, problems = load_edited(
        DATA, tmp_path, "house.yaml", "[great, fine, fine, bad, death]", "[]"
    )
    assert (len(game.house.tokens), problems[0].place.key) == (5, "tokens")
