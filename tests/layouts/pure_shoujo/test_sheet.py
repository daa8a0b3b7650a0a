from itertools import pairwise
from random import Random

import pytest

from printkit.page import mm
from printkit.press.preflight import preflight
from printkit.rules.pure_shoujo import CHARACTERS
from printkit.rules.pure_shoujo.model import (
    VIRTUES,
    Relationship,
    Secrets,
    Shoujo,
    Specialties,
    Tracks,
)

VARIANTS = ["", "maho", "mecha"]


@pytest.mark.parametrize("variant", VARIANTS)
def test_rolled_characters_need_no_second_page(shoujo, variant):
    rng = Random(variant)
    for _ in range(28):
        for one in CHARACTERS.roll([Shoujo()] * 6, rng, shoujo.data, {"variant": variant}):
            assert len(shoujo.sheets(one)) == 1


@pytest.mark.parametrize("variant", VARIANTS)
def test_only_secrets_lie_below_the_fold(shoujo, variant):
    (sheet,) = shoujo.sheets(Shoujo(variant=variant))
    fields = [field for field in sheet.face.fields if field.kind != "caption"]
    secrets = [field.box.y for field in fields if field.key.startswith("secrets.")]
    others = [field.box.bottom for field in fields if not field.key.startswith("secrets.")]
    assert len(secrets) == 3
    assert max(others) + 5 * mm < min(secrets)
    assert all(field.box.height / field.lines > 6.34 * mm for field in fields if field.ruled)
    assert not any(field.value for field in fields)


@pytest.mark.parametrize("variant", VARIANTS)
def test_each_specialty_line_is_level_with_its_virtue(shoujo, variant):
    (sheet,) = shoujo.sheets(Shoujo(variant=variant))
    boxes = {field.key: field.box for field in sheet.face.fields}
    for virtue in VIRTUES:
        score, line = boxes[f"virtues.{virtue}"], boxes[f"specialties.{virtue}"]
        assert line.y == pytest.approx(score.y, abs=1)


@pytest.mark.parametrize("variant", VARIANTS)
def test_rolled_ties_leave_room_for_a_players_own(shoujo, variant):
    own = tuple(Relationship(name=f"Pal {n}", kind="friend") for n in range(3))
    seats = [Shoujo(name="Mia", relationships=own), *[Shoujo()] * 5]
    party = CHARACTERS.roll(seats, Random(1), shoujo.data, {"variant": variant})
    assert party[0].relationships[:3] == own
    assert len(party[0].relationships) > 3
    assert [len(shoujo.sheets(one)) for one in party] == [1] * 6


def test_choices_and_tracks_are_ticked(shoujo):
    ties = (Relationship(name="Ren", kind="nemesis"),)
    one = Shoujo(method="semi-random", relationships=ties, tracks=Tracks(hurt=True, goals=2))
    (sheet,) = shoujo.sheets(one)
    assert [(f.key, f.option) for f in sheet.face.fields if f.kind == "tick" and f.value] == [
        ("method", "semi-random"),
        ("tracks.hurt", True),
        ("relationships.1.kind", "nemesis"),
        ("tracks.goals", 1),
        ("tracks.goals", 2),
    ]


def test_nothing_is_lost_from_an_overfull_character(shoujo):
    one = Shoujo(
        name="Čaroděj 鈴木 <X>",
        specialties=Specialties(style=tuple(f"Hat{n}x" for n in range(40))),
        secrets=Secrets(recent="word " * 200 + "finis"),
        relationships=tuple(Relationship(name=f"Pal{n}x", kind="friend") for n in range(12)),
    )
    pages = shoujo.sheets(one)
    text = " ".join(page.face.text for page in pages)
    wanted = [*one.specialties.style, *(tie.name for tie in one.relationships), "finis", one.name]
    assert [words for words in wanted if words not in text] == []
    assert preflight(pages) == {}


@pytest.mark.parametrize("variant", VARIANTS)
def test_no_two_virtue_boxes_or_method_ticks_touch(shoujo, variant):
    (sheet,) = shoujo.sheets(Shoujo(variant=variant))
    for start in ("virtues.", "method"):
        boxes = [field.box for field in sheet.face.fields if field.key.startswith(start)]
        assert min(max(b.y - a.bottom, b.x - a.right) for a, b in pairwise(boxes)) >= 1 * mm
