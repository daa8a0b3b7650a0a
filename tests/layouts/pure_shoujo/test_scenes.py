from dataclasses import replace

import pytest

from printkit.layouts.pure_shoujo.places import picture_of
from printkit.press.preflight import preflight
from printkit.rules.pure_shoujo.scenes import Scene, SceneTable


def with_tables(context, *tables):
    return replace(context, data=replace(context.data, tables=tables))


def test_a_handout_has_rolls_odds_events_and_links(shoujo, part):
    school, tokyo, _, links, _ = (piece.face.text for piece in part("scenes", shoujo))
    assert "1 2 School bus to Tokyo Go to Tokyo" in school
    assert "4 5 A Buddhist Temple First time:" in school
    assert "1 2 Tokyo Tower Every time:" in tokyo
    assert "Bus back to School School 6 in 72" in links


def test_each_scene_of_a_built_in_table_has_a_picture_of_its_own(shoujo):
    for table in shoujo.data.tables:
        assert len({picture_of(scene.place) for scene in table.scenes} - {None}) == 17


@pytest.mark.parametrize("many", range(1, 18))
def test_any_number_of_scenes_make_one_page(shoujo, part, many):
    rolls = [*(range(n, n + 1) for n in range(2, many + 1)), range(many + 1, 19)]
    table = SceneTable("Fair", tuple(Scene(one, f"Stall {one[0]}x", "A bang.") for one in rolls))
    pieces = part("scenes", with_tables(shoujo, table))
    assert (len(pieces), preflight(pieces)) == (3, {})
    assert all(scene.place in pieces[0].face.text for scene in table.scenes)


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


def test_the_blank_table_has_a_panel_with_the_odds_for_each_roll(shoujo, part):
    text = part("scenes", shoujo)[-1].face.text
    odds = (1, 2, 3, 4, 5, 6, 6, 6, 6, 6, 6, 6, 5, 4, 3, 2, 1)
    assert all(f"{roll} {ways} Place Event Go to" in text for roll, ways in enumerate(odds, 2))
