from dataclasses import replace
from itertools import combinations, permutations
from random import Random

import pytest
from rules.reading import SAMPLES, read_character

from printkit.rules.characters import CannotFinish
from printkit.rules.soulgem import CHARACTERS, pregens
from printkit.rules.soulgem.model import ANSWERS, Signatory, Tie, Tracks
from printkit.rules.soulgem.witches import opening, roll_witches
from printkit.rules.soulgem.words import WitchIdea, about

AKARI = read_character(CHARACTERS, SAMPLES / "soulgem.yaml")
(HIKARI,) = pregens()


def roll(data, seats, seed=1):
    return CHARACTERS.roll(seats, Random(seed), data, {})


@pytest.fixture(scope="module")
def parties(data):
    return [roll(data, [Signatory()] * 6, seed) for seed in range(167)]


def test_a_thousand_rolls_are_legal_whole_and_varied(data, parties):
    girls = [girl for party in parties for girl in party][:1000]
    assert [fault for girl in girls for fault in CHARACTERS.check(girl, data)] == []
    assert all(getattr(g, key) and "{" not in getattr(g, key) for g in girls for key in ANSWERS)
    assert len({girl.name for girl in girls}) >= 800
    assert len({girl.concept for girl in girls}) >= 150
    assert {girl.hate for girl in girls} == {0, 1, 2, 3}


def test_a_party_repeats_nothing_and_every_tie_is_returned(parties):
    for party in parties:
        for key in ("name", "playbook", "concept", "wish", "beneath", "magic_name"):
            assert len({getattr(girl, key) for girl in party}) == 6
        for girl, friend in permutations(party, 2):
            assert [tie.name for tie in girl.ties].count(friend.name) == 1


def test_wish_sting_and_power_come_from_one_story(data, parties):
    for girl in (girl for party in parties[:30] for girl in party):
        book = data.words.playbook(girl.playbook)
        subject = next(who.subject for who in book.girls if who.concept == girl.concept)
        wish = next(wish for wish in book.wishes if about(wish.wish, subject) == girl.wish)
        assert girl.beneath in [about(sting, subject) for sting in wish.stings]
        assert (girl.magic_name, girl.power) in [(p.name, p.power) for p in wish.powers]


def test_a_girl_keeps_what_she_has_and_gains_ties(data):
    hers = replace(AKARI, ties=(Tie(name="Hikari", bond="My tutor."),))
    akari, hikari, third = roll(data, [hers, HIKARI, Signatory(player="Cy")])
    assert replace(akari, ties=akari.ties[:1], response="") == hers
    assert [tie.name for tie in akari.ties] == ["Hikari", third.name]
    assert hikari.ties[0].name == hers.name
    assert hikari.ties[0].bond in data.words.replies
    assert third.player == "Cy"


@pytest.mark.parametrize("key", ["wish", "beneath", "power", "magic_name"])
def test_one_line_of_a_story_brings_the_rest_of_it(data, key):
    story = data.words.playbooks.seeker.wishes[2]
    lines = {
        "wish": story.wish,
        "beneath": story.stings[0],
        "power": story.powers[0].power,
        "magic_name": story.powers[0].name,
    }
    girl = roll(data, [Signatory(), Signatory(**{key: lines[key]})])[1]
    assert (girl.playbook, girl.wish) == ("seeker", story.wish)
    assert girl.beneath in story.stings


def test_her_own_wish_gets_a_sting_that_suits_any(data):
    (girl,) = roll(data, [Signatory(wish="A pony.", hate=3)])
    assert girl.beneath in data.words.any_wish.stings
    assert (girl.wish, girl.hate, girl.horror) == ("A pony.", 3, 0)


def test_checked_boxes_steer_the_split_or_stop_the_roll(data):
    (girl,) = roll(data, [Signatory(tracks=Tracks(hate=1, horror=2))])
    assert (girl.hate, girl.horror) == (1, 2)
    with pytest.raises(CannotFinish) as stop:
        roll(data, [Signatory(), Signatory(tracks=Tracks(hate=2, horror=2))])
    assert (stop.value.seat, stop.value.fault.key) == (1, "tracks")


def test_the_wishgranter_is_left_out_of_the_ties(data):
    creature = Signatory(name="Mallow", playbook="wishgranter")
    party = roll(data, [creature, Signatory(), Signatory()])
    assert party[0] == creature
    assert [len(girl.ties) for girl in party[1:]] == [1, 1]


def test_short_lists_repeat(data):
    words = replace(data.words, family_names=("Ono",), ties=data.words.ties[:1])
    party = roll(replace(data, words=words), [Signatory(playbook="rebel")] * 6)
    assert all(girl.name.endswith(" Ono") and len(girl.ties) == 5 for girl in party)


def test_two_parties_of_four_seldom_share_a_tie(data):
    def bonds(seed):
        return {tie.bond for girl in roll(data, [Signatory()] * 4, seed) for tie in girl.ties}

    pairs = list(combinations(map(bonds, range(200)), 2))
    assert sum(not one.isdisjoint(other) for one, other in pairs) / len(pairs) < 0.3


def test_a_wish_rolled_again_varies_and_brings_its_own_price_and_power(data):
    (girl,) = roll(data, [Signatory()])
    book = data.words.playbook(girl.playbook)
    subject = next(who.subject for who in book.girls if who.concept == girl.concept)
    stories = {about(wish.wish, subject): wish for wish in book.wishes}
    blank = replace(girl, **dict.fromkeys(("wish", *CHARACTERS.follows["wish"]), ""))
    again = [roll(data, [blank], seed)[0] for seed in range(60)]
    assert len({each.wish for each in again}) >= 6
    for each in again:
        story = stories[each.wish]
        assert each.beneath in [about(sting, subject) for sting in story.stings]
        assert (each.magic_name, each.power) in [(p.name, p.power) for p in story.powers]


def test_twelve_witches_differ_and_were_none_of_the_party(data, parties):
    for seed, party in enumerate(parties[:30]):
        witches = roll_witches(12, party, Random(seed), data)
        assert len({witch.name for witch in witches}) == 12
        assert len({witch.details["Lair"] for witch in witches}) == 12
        assert all(6 <= int(witch.numbers["Entropy"]) <= 9 for witch in witches)
        once = {witch.concept.split()[1].rstrip(",") for witch in witches}
        assert once.isdisjoint(girl.name.split()[0] for girl in party)
        begins = opening(witches[0], party, Random(seed), data)["It begins"]
        assert witches[0].name in begins and any(girl.name in begins for girl in party)


def test_a_witch_with_no_entropy_gets_the_middle_threat(data):
    bare = WitchIdea(name="The Cook", wish="To be full", maze="A pantry", familiars="Forks")
    edited = replace(data, words=replace(data.words, witches=(bare,)))
    (witch,) = roll_witches(1, [], Random(1), edited)
    assert (witch.numbers["Entropy"], witch.details["Labyrinth"]) == ("7", "A pantry.")
