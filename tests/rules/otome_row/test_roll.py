import re
from dataclasses import replace
from random import Random

import pytest

from printkit.inputs.convert import flatten, to_plain
from printkit.rules.characters import CannotFinish
from printkit.rules.otome_row import CHARACTERS, pregens
from printkit.rules.otome_row.model import Backstory, Link, Otome, Stats, call_names


def roll(seats, data, seed=1):
    return CHARACTERS.roll(seats, Random(seed), data, {})


@pytest.fixture(scope="module")
def gangs(data):
    return [roll([Otome()] * (1 + seed % 6), data, seed) for seed in range(288)]


def test_a_thousand_girls_are_legal_complete_and_varied(gangs, data):
    girls = [girl for gang in gangs for girl in gang]
    assert len(girls) >= 1000
    for girl in girls:
        assert list(CHARACTERS.check(girl, data)) == []
        assert (len(girl.skills), len(girl.tags), len(to_plain(girl.backstory))) == (10, 5, 5)
        assert "{" not in girl.backstory.gang
    assert len({girl.name for girl in girls}) >= 800
    assert len({girl.concept for girl in girls}) >= 600


def test_each_has_a_blank_rank_b_link_to_each_of_the_others(gangs, data):
    for gang in gangs:
        assert list(CHARACTERS.check_party(gang, data)) == []
        assert len({girl.concept for girl in gang}) == len(gang)
        for girl in gang:
            links = [(link.name, link.rank, link.effect) for link in girl.links]
            assert links == [(other.name, "B", "") for other in gang if other is not girl]


def test_stats_skills_and_tags_follow_her_calling(gangs, data):
    for girl in (girl for gang in gangs for girl in gang):
        (calling,) = (c for c in data.words.callings if girl.backstory.occupation in c.occupations)
        assert girl.concept.startswith(calling.titles)
        assert getattr(girl.stats, calling.stats[0]) >= 4
        assert len(set(girl.skills) & set(calling.skills)) >= 5
        assert len(set(girl.tags) & set(calling.tags)) >= 2


@pytest.mark.parametrize("size", [1, 2, 6])
def test_her_answer_about_the_others_suits_the_size_of_the_gang(size, data):
    for seed in range(40):
        gang = CHARACTERS.roll([Otome()] * size, Random(seed), data, {})
        names = call_names(gang)
        assert len({girl.backstory.gang for girl in gang}) == size
        for girl, own in zip(gang, names, strict=True):
            answer = girl.backstory.gang
            assert size == 1 or any(name in answer for name in names if name != own)
            assert size > 2 or not re.search(r"(all|each|one) of them|they all", answer, re.I)


@pytest.mark.parametrize(
    ("names", "called"),
    [
        (["Mia Ito", "mia Sato", "Rin Abe"], ["Mia I.", "mia S.", "Rin"]),
        (["Mia Ito", "Mia Iida"], ["Mia Ito", "Mia Iida"]),
        (["Mia", "Mia", "", ""], ["Mia 1", "Mia 2", "", ""]),
    ],
)
def test_namesakes_are_told_apart(names, called):
    assert call_names([Otome(name=name) for name in names]) == called


def test_a_seed_gives_one_gang(data):
    assert roll([Otome()] * 4, data, 7) == roll([Otome()] * 4, data, 7)
    assert roll([Otome()] * 4, data, 7) != roll([Otome()] * 4, data, 8)


@pytest.mark.parametrize("seed", range(20))
def test_a_part_made_girl_keeps_what_she_has_and_is_finished_to_fit(seed, data):
    mia = Otome(
        name="Mia",
        player="Ann",
        concept="A shy hacker",
        backstory=Backstory(origin="Mars"),
        stats=Stats(melee=1, charm=2),
        skills=("hacking", "Origami"),
        links=(Link(name="Old Goro", rank="D"),),
    )
    friend, done = roll([Otome(), mia], data, seed)
    assert flatten(to_plain(mia)).items() <= flatten(to_plain(done)).items()
    assert list(CHARACTERS.check(done, data)) == []
    assert "Electronics" in done.skills and done.stats.tech >= 4
    assert (done.links[1].name, friend.links[0].name) == (friend.name, "Mia")


def test_a_finished_gang_is_left_alone(data):
    assert roll(pregens(), data) == list(pregens())


def test_stats_that_leave_no_point_for_the_rest_cannot_be_finished(data):
    greedy = Otome(stats=Stats(melee=5, physique=5, shoot=5, charm=5))
    with pytest.raises(CannotFinish) as refusal:
        roll([Otome(), greedy], data)
    assert (refusal.value.seat, refusal.value.fault.key) == (1, "stats")
    assert roll([replace(greedy, in_play=True)], data)[0].stats.tech == 1
