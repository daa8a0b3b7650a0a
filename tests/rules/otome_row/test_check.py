from dataclasses import replace

import pytest
from rules.reading import SAMPLES, read_character, read_starter

from printkit.rules.otome_row import CHARACTERS, pregens
from printkit.rules.otome_row.model import Link, Otome, Stats, Tracks, short_name

ZOE = read_character(CHARACTERS, SAMPLES / "otome-row.yaml")


def with_stats(**stats):
    return replace(ZOE, stats=replace(ZOE.stats, **stats))


def found(girl, data):
    return [(fault.key, fault.severity) for fault in CHARACTERS.check(girl, data)]


def in_party(party, data):
    return [(seat, f.key, f.severity) for seat, f in CHARACTERS.check_party(party, data)]


def test_the_sample_has_the_derived_values_in_its_comment(data):
    derived = CHARACTERS.derived(ZOE, data)
    assert derived == {"initiative": 7, "health": 10, "soak": 2, "points_left": 0}


def test_a_blank_girl_is_legal_and_has_no_derived_values(data):
    assert found(Otome(), data) == []
    assert set(CHARACTERS.derived(Otome(), data).values()) == {None}


def test_sample_starter_and_pregens_are_faultless(data, tmp_path):
    for girl in (ZOE, read_starter(CHARACTERS, tmp_path), *pregens()):
        assert found(girl, data) == []
    assert in_party(pregens(), data) == []


@pytest.mark.parametrize(
    ("girl", "key", "value"),
    [
        (with_stats(tech=6, smarts=3), "stats.tech", "6"),
        (with_stats(shoot=2), "stats", "21"),
        (Otome(stats=Stats(melee=5, shoot=5, charm=5, tech=3)), "stats", "21"),
        (replace(ZOE, skills=(*ZOE.skills, "Juggling")), "skills", "11"),
        (replace(ZOE, tags=(*ZOE.tags, "Greedy")), "tags", "6"),
    ],
)
def test_starting_limits_are_errors_until_she_is_in_play(girl, key, value, data):
    (fault,) = CHARACTERS.check(girl, data)
    assert (fault.key, fault.severity) == (key, "error")
    assert value in fault.message and "in_play" in fault.hint
    assert found(replace(girl, in_play=True), data) == []


@pytest.mark.parametrize(
    ("girl", "key"),
    [
        (with_stats(melee=0), "stats.melee"),
        (with_stats(melee=500), "stats.melee"),
        (replace(ZOE, tracks=Tracks(damage=-1)), "tracks.damage"),
        (replace(ZOE, tracks=Tracks(fate=1000)), "tracks.fate"),
    ],
)
def test_impossible_numbers_are_errors_even_in_play(girl, key, data):
    assert found(replace(girl, in_play=True), data) == [(key, "error")]


def test_what_is_left_to_spend_is_a_note(data):
    girl = replace(with_stats(tech=3), skills=ZOE.skills[:4], tags=ZOE.tags[:1])
    assert found(girl, data) == [("stats", "note"), ("skills", "note"), ("tags", "note")]


def test_a_doubled_skill_and_a_link_to_nobody_are_warnings(data):
    girl = replace(ZOE, skills=(*ZOE.skills[:9], "WELDING"), links=(Link(rank="D"),))
    assert found(girl, data) == [("skills.10", "warning"), ("links.1.name", "warning")]


@pytest.mark.parametrize("name", ["Zoë “Sprocket” Kurosawa", "zoë kurosawa", "Sprocket", "Zoë"])
def test_a_link_in_the_gang_starts_at_b_however_she_is_named(name, data):
    mio = Otome(name="Mio Tachibana", links=(Link(name=name, rank="D"),))
    assert in_party([ZOE, mio], data) == [(1, "links.1.rank", "error")]
    assert in_party([ZOE, replace(mio, in_play=True)], data) == []


def test_missing_links_and_shared_tags_are_notes(data):
    mio = Otome(name="Mio Tachibana", tags=("short fuse",))
    assert in_party([ZOE, mio], data) == [(1, "links", "note"), (1, "tags.1", "note")]


def test_short_names():
    names = [ZOE.name, "Mio Tachibana", "さくら「鬼」", ""]
    assert [short_name(name) for name in names] == ["Sprocket", "Mio", "鬼", ""]
