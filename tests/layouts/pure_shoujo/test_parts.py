from dataclasses import replace
from random import Random

import pytest

from printkit.layouts.pure_shoujo import GAME
from printkit.layouts.pure_shoujo.card_scenes import STAGINGS
from printkit.layouts.pure_shoujo.portraits import FACES
from printkit.press.preflight import preflight
from printkit.rules.pure_shoujo import faces
from printkit.rules.pure_shoujo.goals import GOALS
from printkit.rules.pure_shoujo.model import Shoujo

PIECES = {"pregens": 12, "scenes": 5, "extras": 4, "cards": 52, "reference-cards": 4}


@pytest.mark.parametrize("name", [part.name for part in GAME.parts])
def test_every_part_passes_preflight_with_its_credit(shoujo, part, name):
    pieces = part(name, shoujo)
    assert len(pieces) == PIECES.get(name, 1)
    assert preflight(pieces) == {}
    assert name == "cards" or all("Mendel Schmiedekamp" in piece.face.text for piece in pieces)


def test_the_deck_has_each_goal_in_four_suits_and_one_back(shoujo, part):
    cards = part("cards", shoujo)
    for card, goal in zip(cards, GOALS * 4, strict=True):
        assert f"{goal.rank} {goal.title} {goal.task}" in card.face.text
        assert ("+1" in card.face.text) == (goal.rank not in ("J", "Q", "K"))
    assert len({card.name for card in cards}) == 52
    assert len({line for staging in STAGINGS.values() for line in staging.lines}) == 52
    assert len({card.back for card in cards}) == 1


@pytest.mark.parametrize("name", ["sheet", "reference", "reference-cards"])
def test_printed_rules_follow_the_house_values(shoujo, part, name):
    house = replace(shoujo.data.house, hurt=-7, true_love=9, equal_succeeds=True)
    pieces = part(name, replace(shoujo, data=replace(shoujo.data, house=house)))
    text = "".join(side.text for piece in pieces for side in piece.sides).replace(" ", "")
    assert all(words in text for words in ("Hurt−7", "±9", "Equalsucceeds", "Cakewalk+4"))
    assert preflight(pieces) == {}


def test_the_roster_has_all_twelve(shoujo, part):
    (page,) = part("roster", shoujo)
    assert all(one.name in page.face.text for one in shoujo.data.cast.characters)
    assert "HON 9 CUN 12 DIS 16 PAS 11 STY 2" in page.face.text


def test_each_sample_has_a_face_of_their_own(shoujo):
    dealt = FACES.dealt(shoujo.data.cast.characters, shoujo.data, lambda who: Random(1))
    own = {one.portrait for one in dealt}
    assert len(own) == 12
    assert not own & set(FACES.names)


def test_every_face_is_a_different_drawing():
    assert len({FACES.draw(name).frame(80, 90) for name in FACES.known}) == len(FACES.known)


@pytest.mark.parametrize(("gender", "styles"), [("Girl", faces.GIRLS), ("male", faces.BOYS)])
def test_six_pupils_share_no_hairstyle_or_colour(shoujo, gender, styles):
    for seed in range(20):
        rng = Random(seed)
        party = FACES.dealt([Shoujo(gender=gender)] * 6, shoujo.data, lambda who, rng=rng: rng)
        assert sorted(one.portrait.split("-")[0] for one in party) == sorted(styles)
        assert len({one.portrait.split("-")[1] for one in party}) == 6


def test_an_adult_is_never_drawn_as_a_pupil(shoujo):
    party = [Shoujo(concept="Sure that the new teacher is a spy"), Shoujo(name="Abe-sensei")]
    unsure, teacher = FACES.dealt(party, shoujo.data, lambda who: Random(1))
    assert unsure.portrait == ""
    assert teacher.portrait.split("-")[0] in faces.STAFF


@pytest.mark.parametrize("name", ["sheet", "sheet-maho", "sheet-mecha", "reference"])
def test_every_goal_is_listed_as_the_rules_give_it(shoujo, part, name):
    text = " ".join(part(name, shoujo)[0].face.text.split())
    assert all(f"{goal.rank} {goal.brief}" in text for goal in GOALS)
    assert "7 Gain an SO through looks" in text
    assert "to friend or better" in text
    assert "hidden" in text
    assert "†" not in text


@pytest.mark.parametrize("name", ["reference", "reference-cards"])
def test_one_box_says_what_is_ours(shoujo, part, name):
    text = " ".join(side.text for piece in part(name, shoujo) for side in piece.sides)
    assert text.count("House rules") == 1
    assert all(ours in text for ours in ("Play starts at School.", "We add the openings"))


def test_a_class_of_ones_own_fits_the_roster(shoujo, part):
    concept = "Heir to a department store who is followed everywhere by a fan club, and by a goose"
    pupils = tuple(
        replace(one, name=f"鈴木 {n}", concept=concept)
        for n, one in enumerate(shoujo.data.cast.characters)
    )
    cast = replace(shoujo.data.cast, characters=(*pupils, Shoujo()))
    pages = part("roster", replace(shoujo, data=replace(shoujo.data, cast=cast)))
    assert len(pages) == 2
    assert preflight(pages) == {}
