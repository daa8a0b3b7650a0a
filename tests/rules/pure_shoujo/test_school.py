from random import Random

from printkit.rules.pure_shoujo import CHARACTERS, faces
from printkit.rules.pure_shoujo.model import Shoujo
from printkit.rules.pure_shoujo.school import roll_npcs, roll_opening


def party_of(many, seed, data):
    return CHARACTERS.roll([Shoujo()] * many, Random(seed), data, {})


def test_two_parties_of_four_seldom_share_a_tie_line(data):
    parties = [party_of(4, seed, data) for seed in range(80)]
    lines = [{tie.note for one in party for tie in one.relationships} for party in parties]
    shared = [bool(one & other) for n, one in enumerate(lines) for other in lines[:n]]
    assert all(len(one) == 12 for one in lines)
    assert sum(shared) / len(shared) < 0.3


def test_classmates_and_teachers_are_unlike_the_party_and_each_other(data):
    for seed in range(20):
        party = party_of(4, seed, data)
        npcs = roll_npcs(8, party, Random(seed), data)
        assert [npc.kind for npc in npcs].count("Staff") == 2
        assert len({one.name for one in (*party, *npcs, *data.cast.characters)}) == 24
        assert len({npc.portrait.split("-")[0] for npc in npcs}) == 8
        for npc in npcs:
            assert npc.portrait in set(faces.RESERVED) - set(faces.SAMPLES.values())
            assert (npc.portrait in faces.NPC_STAFF) == npc.name.endswith("-sensei")
            assert [4 <= int(score) <= 16 for score in npc.numbers.values()] == [True] * 7


def test_an_opening_casts_three_pupils_and_no_adult(data):
    party = [Shoujo(name="Mia"), Shoujo(name="Abe-sensei"), Shoujo()]
    samples = [one.name for one in data.cast.characters]
    for seed in range(40):
        story, _ = roll_opening(party, Random(seed), data).values()
        assert "Mia" in story
        assert sum(name in story for name in samples) == 2
        assert "sensei" not in story
        assert "{" not in story
