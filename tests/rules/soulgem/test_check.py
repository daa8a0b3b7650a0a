import pytest
from rules.reading import SAMPLES, read_character, read_starter

from printkit.rules.soulgem import CHARACTERS, pregens
from printkit.rules.soulgem.model import Signatory, Tracks, Wishgranter, Witch

AKARI = read_character(CHARACTERS, SAMPLES / "soulgem.yaml")
(HIKARI,) = pregens()


def faults(who, data):
    return [(fault.key, fault.severity) for fault in CHARACTERS.check(who, data)]


def test_the_sample_the_starter_and_hikari_are_legal(data, tmp_path):
    starter = read_starter(CHARACTERS, tmp_path)
    assert [faults(girl, data) for girl in (AKARI, starter, HIKARI)] == [[]] * 3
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
