from dataclasses import astuple
from random import Random

import pytest

from printkit.inputs.convert import flatten, to_plain
from printkit.rules.characters import CannotFinish
from printkit.rules.pure_shoujo.check import check
from printkit.rules.pure_shoujo.model import (
    METHODS,
    Maho,
    Mecha,
    Relationship,
    Secrets,
    Shoujo,
    Specialties,
    Virtues,
)
from printkit.rules.pure_shoujo.roll import is_adult, roll

THREE = Specialties(honor=("A", "B", "C"))


@pytest.fixture(scope="module")
def parties(data):
    rng = Random(0)
    choices = [{"method": m, "variant": v} for m in METHODS for v in ("", "maho", "mecha")]
    return [roll([Shoujo()] * 6, rng, data, choices[n % 9]) for n in range(167)]


def test_a_thousand_are_legal_complete_and_varied(parties):
    everyone = [one for party in parties for one in party]
    assert [fault for one in everyone for fault in check(one)] == []
    assert all(one.specialties_taken == 3 and all(astuple(one.secrets)) for one in everyone)
    assert len({one.name for one in everyone}) >= 800
    assert len({one.concept for one in everyone}) >= 500


def test_pronouns_agree(parties):
    for one in (one for party in parties for one in party):
        wrong = {"female": "his", "male": "her"}[one.gender]
        assert not {wrong, "their", "{their}"} & set(one.concept.split())


def test_a_party_repeats_nothing_and_its_ties_are_mutual(parties):
    for party in parties:
        said = [t for one in party for t in (*one.name.split(), one.concept, *astuple(one.secrets))]
        assert len(said) == len(set(said))
        ties = {(one.name, tie.name, tie.kind) for one in party for tie in one.relationships}
        assert ties == {(b, a, kind) for a, b, kind in ties}
        assert all(len(one.relationships) == 3 for one in party)


@pytest.mark.parametrize("variant", ["", "maho", "mecha"])
@pytest.mark.parametrize("method", METHODS)
def test_what_a_seat_has_is_kept(data, method, variant):
    seats = [
        Shoujo(player="Ann"),
        Shoujo(name="Mia", virtues=Virtues(honor=3), secrets=Secrets(recent="Mine")),
        Shoujo(gender="non-binary", relationships=(Relationship(name="Mia", kind="nemesis"),)),
        Shoujo(maho=Maho(name="Star"), specialties=Specialties(style=("Hats",))),
        Shoujo(mecha=Mecha(level=3, attacks=("Punch",))),
        Shoujo(specialties=THREE, method="deterministic", virtues=Virtues(beauty=16)),
    ]
    for seed in range(8):
        party = roll(seats, Random(seed), data, {"method": method, "variant": variant})
        for seat, one in zip(seats, party, strict=True):
            assert flatten(to_plain(seat)).items() <= flatten(to_plain(one)).items()
            assert list(check(one)) == []
            assert one.relationships
        assert Relationship(name=party[2].name, kind="nemesis") in party[1].relationships


def test_someone_who_may_be_an_adult_gets_no_romance(data):
    seats = [data.cast.characters[6], Shoujo(concept="The caretaker"), Shoujo()]
    rolled = [one for seed in range(60) for one in roll(seats, Random(seed), data, {})]
    kinds = {tie.kind for one in rolled for tie in one.relationships}
    assert kinds == {"friend", "enemy", "nemesis"}
    assert {one.secrets.recent for one in rolled[1::3]} <= set(data.words.adults.secrets)


def test_answers_follow_the_players_own_concept(data):
    (one,) = roll([Shoujo(concept="Shogi fanatic")], Random(0), data, {})
    role = next(role for role in data.words.roles if role.name == "Shogi prodigy")
    assert one.secrets.family in role.secrets


@pytest.mark.parametrize(
    ("seat", "key"),
    [
        (Shoujo(virtues=Virtues(honor=16, style=16, beauty=16, passion=16)), "virtues"),
        (Shoujo(variant="maho", specialties=THREE), "specialties"),
    ],
)
def test_no_legal_finish_names_the_seat_and_key(data, seat, key):
    with pytest.raises(CannotFinish) as stopped:
        roll([Shoujo(), seat], Random(0), data, {"method": "deterministic"})
    assert (stopped.value.seat, stopped.value.fault.key) == (1, key)


def test_no_rolled_character_is_taken_for_an_adult(parties, data):
    assert not any(is_adult(one, data.words) for party in parties for one in party)
    assert is_adult(Shoujo(concept="Chemistry teacher who is always running late"), data.words)
