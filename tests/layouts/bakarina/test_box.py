from dataclasses import replace

import pytest

from printkit.layouts.bakarina.box import box
from printkit.press.preflight import preflight


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_the_box_says_what_it_holds(context, paper):
    pieces = box(context("bakarina", paper))
    text = " ".join(piece.face.text for piece in pieces)
    assert preflight(pieces) == {}
    for words in ("90 cards", "2–5 PLAYERS", "dice do not go in this box", "invincible.ink"):
        assert words in text


def test_the_game_crafter_box_is_the_108(context):
    (piece,) = box(replace(context("bakarina"), target="gamecrafter"))
    inches = piece.stock.width / 72, piece.stock.height / 72
    assert [round(300 * side) for side in inches] == [3075, 2250]


@pytest.mark.parametrize("target", ["home", "gamecrafter"])
@pytest.mark.parametrize("cards", [20, 76])
def test_a_smaller_deck_gets_a_sound_box(context, target, cards):
    whole = context("bakarina")
    data = replace(whole.data, cards=whole.data.cards[:cards])
    pieces = box(replace(whole, data=data, target=target))
    assert preflight(pieces) == {}
    assert f"{cards} cards" in pieces[0].face.text
