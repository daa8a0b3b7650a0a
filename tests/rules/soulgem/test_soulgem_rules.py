from dataclasses import replace
from fractions import Fraction
from itertools import permutations, product
from pathlib import Path
from random import Random

import pytest

from printkit.inputs.convert import convert
from printkit.inputs.documents import read_records
from printkit.problems import Report
from printkit.rules.characters import CannotFinish
from printkit.rules.data import DataFiles
from printkit.rules.soulgem import CHARACTERS, DATA
from printkit.rules.soulgem.dice import read_roll
from printkit.rules.soulgem.model import ANSWERS, Signatory, Tie, Tracks, Wishgranter, Witch
from printkit.rules.soulgem.odds import chance_to_win
from printkit.rules.soulgem.pregens import HIKARI
from printkit.rules.soulgem.words import about

SAMPLE = Path(__file__).parents[2] / "samples" / "soulgem.yaml"


def load(path=None):
    report = Report()
    files = DataFiles(DATA.folder, DATA.files, report)
    if path:
        files.take(path)
    return DATA.load(files, report), report.problems


def read(path):
    report = Report()
    girl = convert(read_records(path, report)[0], Signatory, report, ignore=("game", "format"))
    assert not report.problems
    return girl


@pytest.fixture(scope="module")
def data():
    loaded, problems = load()
    assert not problems
    return loaded


def roll(data, seats, seed=1):
    return CHARACTERS.roll(seats, Random(seed), data, {})


@pytest.fixture(scope="module")
def parties(data):
    return [roll(data, [Signatory()] * 6, seed) for seed in range(167)]


def faults(who, data):
    return [(fault.key, fault.severity) for fault in CHARACTERS.check(who, data)]


def test_the_sample_the_starter_and_hikari_are_legal(data, tmp_path):
    starter = tmp_path / "starter.yaml"
    starter.write_text(CHARACTERS.starter, encoding="utf-8")
    assert [faults(girl, data) for girl in (read(SAMPLE), read(starter), HIKARI)] == [[]] * 3
    assert (HIKARI.hate, HIKARI.horror, HIKARI.magic_name) == (0, 3, "Hard Light")


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ({}, []),
        ({"hate": 2, "horror": 2}, [("horror", "error")]),
        ({"hate": 2, "horror": 2, "in_play": True}, []),
        ({"hate": 4}, [("hate", "error")]),
        ({"hate": -1, "horror": 99, "in_play": True}, [("hate", "error"), ("horror", "error")]),
        ({"hate": 1}, [("horror", "note")]),
        ({"hate": 0, "horror": 3, "tracks": Tracks(hate=1)}, [("tracks.hate", "error")]),
        ({"tracks": Tracks(physical=6)}, []),
        ({"tracks": Tracks(physical=7)}, [("tracks.physical", "error")]),
        ({"tracks": Tracks(permanent_magic=3)}, [("tracks.permanent_magic", "note")]),
        ({"tracks": Tracks(permanent_magic=4)}, [("tracks.permanent_magic", "error")]),
        ({"playbook": "wishgranter", "wish": "Cake"}, [("wish", "error")]),
        ({"playbook": "rebel", "wishgranter": Wishgranter(hope=1)}, [("wishgranter", "error")]),
        (
            {"wishgranter": Wishgranter(witches=(Witch(entropy=0),))},
            [("wishgranter.witches.1.entropy", "error")],
        ),
    ],
)
def test_check(data, keys, expected):
    assert faults(Signatory(**keys), data) == expected


def test_derived_values(data):
    girl = Signatory(hate=1, tracks=Tracks(permanent_magic=1))
    derived = CHARACTERS.derived(girl, data)
    assert derived == {"responses_left": 2, "emotion_dice": 2, "is_witch": False}
    assert CHARACTERS.derived(Signatory(), data)["responses_left"] is None


def test_a_thousand_rolls_are_legal_whole_and_varied(data, parties):
    girls = [girl for party in parties for girl in party][:1000]
    assert not any(faults(girl, data) for girl in girls)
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
    hers = replace(read(SAMPLE), ties=(Tie(name="Hikari", bond="My tutor."),))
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


@pytest.mark.parametrize(
    ("file", "old", "new", "key"),
    [
        ("words.yaml", "To know {subject}.", "To know {it}.", "playbooks.seeker.wishes.1.wish"),
        ("words.yaml", "    hate: 3", "    hate: 4", "playbooks.rebel.hate"),
        ("house.yaml", "success_up_to: 3", "success_up_to: 6", "success_up_to"),
        ("house.yaml", "[Emotion, Magic,", "[Magic, Magic,", "dominance_order"),
    ],
)
def test_a_broken_edit_is_named(tmp_path, file, old, new, key):
    edited = tmp_path / "mine.yaml"
    edited.write_text((DATA.folder / file).read_text("utf-8").replace(old, new), "utf-8")
    assert [problem.place.key for problem in load(edited)[1]] == [key]


@pytest.mark.parametrize("tie", ["girl", "entropy"])
def test_odds_match_counting_every_roll(data, tie):
    house = replace(data.house, tie_goes_to=tie, success_up_to=2)
    margins = [
        sum(die <= 2 for die in dice[:3]) - sum(die <= 2 for die in dice[3:])
        for dice in product(range(1, 7), repeat=5)
    ]
    wins = sum(margin > 0 or (margin == 0 and tie == "girl") for margin in margins)
    assert chance_to_win(3, 2, house) == Fraction(wins, 6**5)


@pytest.mark.parametrize(
    ("pools", "expected"),
    [
        ({"Emotion": (2, 3, 5), "Magic": (6,), "Entropy": (1, 1, 2)}, (2, 3, False, "Magic")),
        ({"Emotion": (6, 4, 4), "Entropy": (6, 5)}, (0, 0, True, "Entropy")),
        ({"Emotion": (5, 4), "Physical": (4, 5), "Entropy": (1, 2)}, (2, 2, True, "Emotion")),
    ],
)
def test_reading_a_roll_forces_success_and_settles_ties(data, pools, expected):
    assert read_roll(pools, data.house) == expected
