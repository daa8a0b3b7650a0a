from dataclasses import replace

import pytest

from printkit.press.preflight import preflight
from printkit.rules.pure_shoujo.scenes import Scene, SceneTable


def with_tables(context, *tables):
    return replace(context, data=replace(context.data, tables=tables))


def test_a_handout_has_rolls_odds_events_and_links(shoujo, part):
    school, tokyo, _, links, _ = (piece.face.text for piece in part("scenes", shoujo))
    assert "2 1 School bus to Tokyo Next table: Tokyo" in school
    assert "5 4 A Buddhist Temple First time:" in school
    assert "2 1 Tokyo Tower Every time:" in tokyo
    assert "Bus back to School School 6 in 72" in links


def test_the_map_has_an_arrow_with_the_roll_for_each_link(shoujo, part):
    links = part("scenes", shoujo)[3].face.text
    assert "School Tokyo Summer Vacation ROLL 2 ROLL 18 ROLL 10 ROLL 5" in links


@pytest.mark.parametrize("many", [1, 2, 3, 4, 8, 20])
def test_any_number_of_tables(shoujo, part, many):
    names = [f"D&D <{n}> *さくら* and a long name that runs on and on" for n in range(many)]
    tables = (
        SceneTable(name, (Scene(range(2, 19), "Hall", go_to=names[n - 1]),))
        for n, name in enumerate(names)
    )
    pieces = part("scenes", with_tables(shoujo, *tables))
    assert preflight(pieces) == {}
    for name, piece in zip(names, pieces, strict=False):
        assert name.replace(" ", "") in piece.face.text.replace(" ", "")


def test_long_text_runs_on_and_is_all_printed(shoujo, part):
    words = [f"w{n}x" for n in range(2400)]
    scenes = (
        Scene(range(2, 3), " ".join(words[:900]), " ".join(words[900:]), "After lunch"),
        Scene(range(3, 19), "Last place"),
    )
    pieces = part("scenes", with_tables(shoujo, SceneTable("Epic", scenes)))
    assert preflight(pieces) == {}
    assert {*words, "Last"} <= {word for piece in pieces for word in piece.face.text.split()}
