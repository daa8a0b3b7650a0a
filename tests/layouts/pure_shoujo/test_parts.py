from dataclasses import replace

import pytest

from printkit.layouts.pure_shoujo import GAME
from printkit.layouts.pure_shoujo.card_scenes import STAGINGS
from printkit.layouts.pure_shoujo.portraits import SAMPLES, portrait, portraits
from printkit.press.preflight import preflight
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
    assert all(words in text for words in ("Hurt†−7", "±9", "Equalsucceedstoo†", "Cakewalk+4"))
    assert preflight(pieces) == {}


def test_the_roster_has_all_twelve(shoujo, part):
    (page,) = part("roster", shoujo)
    assert all(one.name in page.face.text for one in shoujo.data.cast.characters)
    assert "9 Honor 12 Cunning 16 Discernment 11 Passion 2 Style" in page.face.text


def test_each_sample_has_a_face_of_their_own(shoujo):
    faces = [SAMPLES[one.name] for one in shoujo.data.cast.characters]
    assert len({face.who for face in faces}) == 12


def test_a_party_shares_no_face_while_there_are_enough(shoujo):
    party = [Shoujo(gender=gender) for gender in ("female", "male") * 4]
    assert len({face.who for face in portraits(party, shoujo.data.words)}) == 8


def test_no_face_is_guessed_for_someone_who_may_be_an_adult(shoujo):
    party = [Shoujo(concept="Sure that the new teacher is a spy"), Shoujo(name="Tanaka-sensei")]
    assert portraits(party, shoujo.data.words) == [None, SAMPLES["Tanaka-sensei"]]


def test_an_adult_is_never_drawn_as_a_pupil():
    teachers = {face for name, face in SAMPLES.items() if name.endswith("-sensei")}
    assert {portrait(Shoujo(), n, adult=True) for n in range(24)} == teachers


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
