from dataclasses import replace
from itertools import product

import pytest
from PIL import Image

from printkit.layouts.bakarina import deck
from printkit.layouts.bakarina.card_face import PICTURE, STRIP, card_face, zones
from printkit.layouts.bakarina.scenes import scene
from printkit.layouts.bakarina.symbols import coin, compulsory_mark, reward_symbol
from printkit.layouts.bakarina.theme import THEME, suit_colours
from printkit.page import Piece, mm
from printkit.page.colours import Palette, contrast
from printkit.page.frames.frame import Group, Picture
from printkit.press.preflight import preflight
from printkit.press.stock import POKER
from printkit.rules.bakarina import model, numbers


@pytest.fixture(scope="module")
def game(context):
    return context("bakarina").data


def problems(card, game):
    piece = Piece(card.title, POKER, card_face(card, game.house), theme=THEME)
    return preflight([piece]).get(piece, [])


def places_of(drawing, face):
    groups = face.walk(Group)
    return [g.matrix.then(outer).box(drawing.box) for g, outer in groups if g.frame is drawing]


def count_in(zone, drawing, face):
    return sum(zone.contains(place, 0.5) for place in places_of(drawing, face))


def test_the_deck_is_ninety_sound_cards_with_one_back(context):
    pieces = list(deck.cards(context("bakarina")))
    assert sum(piece.copies for piece in pieces) == 90
    assert len({piece.back for piece in pieces}) == 1
    assert preflight(pieces) == {}


def test_every_card_shows_its_row(game):
    for card in game.cards:
        face, zone = card_face(card, game.house), zones(card)
        for words in (str(card.value), card.title, card.flavour, card.id):
            assert words in face.text
        assert ("OR ELSE" if card.compulsory else "TO GAIN") in face.text
        assert count_in(zone["link"], compulsory_mark(), face) == card.compulsory
        if not card.is_death_flag:
            assert count_in(zone["pays"], coin(card.suit), face) == card.pays
        for symbol in card.cost:
            assert count_in(zone["cost"], coin(symbol), face) == card.cost.count(symbol)
        for reward in card.rewards:
            shown = count_in(zone["reward"], reward_symbol(reward), face)
            assert shown == card.rewards.count(reward)


def test_a_fanned_hand_shows_value_suit_and_payment(game):
    zone = zones(replace(game.cards[0], pays=numbers.MOST_PAYS))
    assert max(zone[name].right for name in ("value", "suit", "pays")) <= 12.5 * mm
    assert zone["pays"].bottom < zone["title"].y


@pytest.mark.parametrize(
    ("costs", "rewards"), list(product((1, numbers.MOST_COST), (1, numbers.MOST_REWARDS)))
)
def test_the_extremes_that_the_table_allows_fit(game, costs, rewards):
    card = replace(
        game.cards[0],
        value=numbers.MOST_VALUE,
        pays=numbers.MOST_PAYS,
        cost=("wit",) * costs,
        rewards=(model.Reward("swap"),) * rewards,
    )
    assert problems(card, game) == []
    coins = places_of(coin("wit"), card_face(card, game.house))
    assert len(coins) == costs
    assert all(STRIP.contains(place) and place.width >= 4.5 * mm for place in coins)


@pytest.mark.parametrize("column", ["title", "flavour", "id"])
def test_text_that_cannot_fit_is_an_error_at_its_cell(game, column):
    card = replace(game.cards[3], **{column: "far too many words " * 20})
    assert {problem.place for problem in problems(card, game)} == {card.place(column)}


def test_a_death_flag_says_that_it_comes_out_only_if_it_does(game):
    flag = next(card for card in game.cards if card.is_death_flag)
    for comes_out in (True, False):
        face = card_face(flag, replace(game.house, flags_come_out=comes_out))
        assert ("joins the Problems" in face.text) == comes_out


def test_the_users_picture_replaces_the_scene(game, tmp_path):
    Image.new("RGB", (900, 900), "teal").save(tmp_path / "mine.png")
    card = replace(game.cards[0], art="mine.png", folder=tmp_path)
    face = card_face(card, game.house)
    ((picture, _),) = face.walk(Picture)
    assert picture.box.contains(PICTURE, 0.1)
    assert not places_of(scene(card.scene, card.suit), face)
    (missing,) = problems(replace(card, art="gone.png"), game)
    assert missing.place == card.place("art")


def test_a_flag_that_comes_with_a_gain_has_a_warning(game):
    mixed = [c for c in game.cards if not c.compulsory and model.Reward("flag") in c.rewards]
    assert len(mixed) == 5
    for card in game.cards:
        assert ("TO GAIN BUT" in card_face(card, game.house).text) == (card in mixed)
    only_a_flag = replace(mixed[0], rewards=(model.Reward("flag"),))
    assert "GAIN" not in card_face(only_a_flag, game.house).text


@pytest.mark.parametrize("costs", range(1, numbers.MOST_COST + 1))
@pytest.mark.parametrize("rewards", ["flag", "peek flag", "peek peek flag", "peek flag flag"])
def test_a_warning_fits_beside_any_cost(game, costs, rewards):
    kinds = tuple(map(model.Reward, rewards.split()))
    assert problems(replace(game.cards[0], cost=("wit",) * costs, rewards=kinds), game) == []


@pytest.mark.parametrize("suit", [*model.SUITS, model.DEATH])
def test_text_stands_out_in_every_suit(suit):
    palette = Palette().within(THEME.roles).within(tuple(suit_colours(suit).items()))
    pairs = [("suit-dark", ground) for ground in ("paper", "cream", "suit-pale")]
    for text, ground in [*pairs, ("on-ribbon", "ribbon"), ("crimson", "cream")]:
        assert contrast(palette[text], palette[ground]) >= 4.5, (text, ground)
