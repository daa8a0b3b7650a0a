from dataclasses import replace
from random import Random

import pytest
from rules.reading import (
    load_edited,
    load_text,
)

from printkit.rules.pure_shoujo import CHARACTERS, DATA
from printkit.rules.pure_shoujo.model import Shoujo

HEADER = "table,roll,place,event,when,go_to\n"


def test_the_twelve_have_the_published_numbers(data):
    assert {one.name: tuple(one.virtues.given.values()) for one in data.cast.characters} == {
        "Suzi-chan": (10, 6, 9, 12, 7, 11, 7),
        "Taki-kun": (7, 3, 4, 15, 5, 6, 15),
        "Elie-chan": (11, 8, 14, 7, 11, 7, 15),
        "Nada-kun": (10, 4, 5, 11, 14, 13, 6),
        "Mari-chan": (9, 12, 16, 11, 2, 8, 9),
        "Kolder-kun": (9, 9, 11, 13, 13, 4, 13),
        "Taniyama-sensei": (5, 10, 15, 8, 12, 9, 4),
        "Yashita-sensei": (10, 6, 7, 16, 9, 8, 14),
        "Konyada-sensei": (7, 16, 13, 9, 5, 12, 12),
        "Tanaka-sensei": (12, 15, 4, 14, 9, 7, 9),
        "Benshya-sensei": (9, 8, 7, 10, 13, 5, 15),
        "Tsuyuan-sensei": (7, 16, 16, 12, 4, 5, 6),
    }
    assert {one.specialties_taken for one in data.cast.characters} == {3}


def test_the_three_tables_links_and_events(data):
    scenes = [(table.name, scene) for table in data.tables for scene in table.scenes]
    assert [(name, s.label, s.go_to) for name, s in scenes if s.go_to] == [
        ("School", "2", "Tokyo"),
        ("School", "18", "Summer Vacation"),
        ("Tokyo", "10", "School"),
        ("Summer Vacation", "5", "School"),
    ]
    assert [(name, s.label, s.when) for name, s in scenes if s.event] == [
        ("School", "5", "First time"),
        ("School", "15", "First time"),
        ("Tokyo", "2", "Every time"),
    ]


def test_a_table_as_people_type_it(tmp_path):
    rows = (
        "Moon,10–18,Dome,Air leak,After two scenes,\n,2 to 8,Crater,Aliens,,\nMOON,9,Pad,,, moon\n"
    )
    data, problems = load_text(DATA, tmp_path / "mine.csv", HEADER + rows)
    assert problems == ()
    assert [(s.label, s.ways, s.when, s.go_to) for s in data.tables[0].scenes] == [
        ("2–8", 27, "First time", ""),
        ("9", 6, "", "Moon"),
        ("10–18", 39, "After two scenes", ""),
    ]


def test_every_fault_of_a_table_is_named_in_one_run(tmp_path):
    rows = "A,2-10,X,,,Bee\nA,12-18,,,,\nA,12,X,,first,\nBe,2-19,X,,,\nBe,4-Feb,X,,,\n"
    _, problems = load_text(DATA, tmp_path / "mine.csv", HEADER + rows)
    assert all(problem.severity == "error" and problem.hint for problem in problems)
    assert sorted((p.place.row, p.place.key, p.message) for p in problems) == [
        (2, "go_to", 'there is no table called "Bee" in this file or built in.'),
        (2, "roll", '"A" has no scene for 11.'),
        (3, "place", "this scene has no place."),
        (4, "roll", '"A" already has 12, in row 3.'),
        (4, "when", '"first" has no event to go with it.'),
        (5, "roll", '"2-19" is outside d6 + d12.'),
        (6, "roll", '"4-Feb" is not a roll or a range of rolls.'),
    ]


@pytest.mark.parametrize(
    ("name", "old", "new", "key"),
    [
        ("words.yaml", "[Pinky Swear Shield]", "[]", "maho.1.attacks"),
        ("words.yaml", "Class representative", "Class {rep}", "roles.1.name"),
        ("house.yaml", "true_love: 3", "true_love: 300", "true_love"),
        ("class.yaml", "honor: 10", "honor: 17", "characters.1.virtues.honor"),
    ],
)
def test_a_harmful_edit_is_reported(tmp_path, name, old, new, key):
    _, problems = load_edited(DATA, tmp_path, name, old, new)
    assert [(problem.severity, problem.place.key) for problem in problems] == [("error", key)]


def test_short_lists_repeat(data):
    short = {name: getattr(data.words, name)[-1:] for name in ("roles", "twists", "ties", "maho")}
    data = replace(data, words=replace(data.words, **short))
    party = CHARACTERS.roll([Shoujo()] * 6, Random(0), data, {"variant": "maho"})
    assert len({one.maho.name for one in party}) == 1
    assert all(one.relationships for one in party)


def test_the_samples_ties_are_mutual_and_none_is_romantic(data):
    cast = {one.name: one for one in data.cast.characters}
    for one in cast.values():
        assert len(one.relationships) == 3
        for tie in one.relationships:
            assert tie.kind in ("friend", "enemy", "nemesis")
            assert cast[tie.name].tie_to(one).kind == tie.kind


def test_a_users_table_brings_the_built_in_ones_that_it_leads_to(data, tmp_path):
    rows = HEADER + "Fair,2-17,Stall,,,\nFair,18,Last train,,,tokyo\n"
    loaded, problems = load_text(DATA, tmp_path / "mine.csv", rows)
    assert problems == ()
    assert [one.name for one in loaded.tables] == ["Fair", "Tokyo", "School", "Summer Vacation"]
    assert loaded.tables[1] == data.tables[1]


def test_a_users_table_replaces_the_built_in_one_of_its_name(tmp_path):
    rows = HEADER + "SCHOOL,2-17,Roof,,,\nSCHOOL,18,Bus,,,Tokyo\n"
    loaded, problems = load_text(DATA, tmp_path / "mine.csv", rows)
    assert problems == ()
    assert [(one.name, one.links[0].go_to) for one in loaded.tables] == [
        ("SCHOOL", "Tokyo"),
        ("Tokyo", "SCHOOL"),
    ]


def test_an_opening_with_an_unknown_part_is_an_error(tmp_path):
    _, problems = load_edited(DATA, tmp_path, "school.yaml", "{one} opens", "{four} opens")
    assert [problem.place.key for problem in problems] == ["openings.1.story"]
