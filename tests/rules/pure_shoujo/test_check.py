import pytest
from rules.reading import SAMPLES, read_character, read_starter

from printkit.rules.pure_shoujo import CHARACTERS
from printkit.rules.pure_shoujo.check import check
from printkit.rules.pure_shoujo.model import (
    VIRTUES,
    Magic,
    Maho,
    Mecha,
    Shoujo,
    Specialties,
    Tracks,
    Virtues,
)

TWO = Specialties(honor=("Kendo",), style=("Kendo",))


def virtues(*scores):
    return Virtues(**dict(zip(VIRTUES, scores, strict=False)))


def test_the_sample_and_the_starter_are_legal(tmp_path, data):
    sample = read_character(CHARACTERS, SAMPLES / "pure-shoujo.yaml")
    for character in (sample, read_starter(CHARACTERS, tmp_path)):
        assert list(check(character)) == []
        derived = CHARACTERS.derived(character, data)
        assert derived == {"virtue_total": 60, "points_left": 0, "specialties_taken": 3}


@pytest.mark.parametrize(
    ("keys", "key", "words"),
    [
        ({"virtues": virtues(17)}, "virtues.honor", "17 is above"),
        ({"virtues": virtues(-1), "in_play": True}, "virtues.honor", "-1 is below"),
        ({"virtues": virtues(500), "in_play": True}, "virtues.honor", "500"),
        ({"virtues": virtues(3), "method": "random"}, "virtues.honor", "4d4"),
        ({"virtues": virtues(*[9] * 6, 7), "method": "deterministic"}, "virtues", "61"),
        ({"virtues": virtues(16, 16, 16, 7), "method": "deterministic"}, "virtues", "each blank"),
        ({"virtues": virtues(16, 16, 16, 16), "method": "semi-random"}, "virtues", "need 16"),
        ({"specialties": TWO, "mecha": Mecha(level=2)}, "specialties", "each Mecha level"),
        (
            {"specialties": TWO, "maho": Maho(name="A", attacks=(Magic(name="B"),))},
            "specialties",
            "4",
        ),
        ({"mecha": Mecha(level=1, attacks=("A", "B"))}, "mecha.attacks", "too many"),
        ({"mecha": Mecha(level=0)}, "mecha.level", "0 is not"),
        ({"maho": Maho(name="A"), "mecha": Mecha(name="B")}, "mecha", "no place"),
        ({"tracks": Tracks(goals=11)}, "tracks.goals", "11"),
        ({"mecha": Mecha(level=1), "tracks": Tracks(mecha_hurt=2)}, "tracks.mecha_hurt", "level 1"),
    ],
)
def test_a_broken_rule_is_one_error_with_a_remedy(keys, key, words):
    (fault,) = (fault for fault in check(Shoujo(**keys)) if fault.severity == "error")
    assert (fault.key, words in fault.message, bool(fault.hint)) == (key, True, True)


def test_unspent_points_are_notes():
    character = Shoujo(method="deterministic", virtues=virtues(*[8] * 7), specialties=TWO)
    assert [(fault.severity, fault.message) for fault in check(character)] == [
        ("note", "4 points still to spend."),
        ("note", "1 specialty still to choose."),
    ]


def test_blank_and_grown_characters_are_legal():
    grown = Shoujo(in_play=True, method="deterministic", virtues=virtues(*[18] * 7))
    assert [*check(Shoujo()), *check(grown)] == []
