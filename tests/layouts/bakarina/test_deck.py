from dataclasses import replace

import pypdfium2
import pytest

from printkit.layouts.bakarina import deck
from printkit.layouts.bakarina.chapters import chapters_for
from printkit.layouts.bakarina.tokens import value_back
from printkit.layouts.bakarina.wording import ICON_KEY, round_in_brief
from printkit.page import BLEED, Shape, inch, mm, rect
from printkit.press.low_ink import low_ink
from printkit.press.preflight import preflight


@pytest.fixture(scope="module")
def bakarina(context):
    return context("bakarina")


@pytest.mark.parametrize(
    ("part", "count"), [(deck.jumbo, 6), (deck.tokens, 8), (deck.blank_cards, 18)]
)
def test_each_part_is_sound_and_has_backs(bakarina, part, count):
    pieces = list(part(bakarina))
    assert sum(piece.copies for piece in pieces) == count
    assert all(piece.back for piece in pieces)
    assert preflight(pieces) == {}


def test_the_hot_boys_card_has_true_size_places(bakarina):
    board = next(deck.jumbo(bakarina))
    places = [at.box(shape.path.bounds) for shape, at in board.face.walk(Shape) if shape.dash]
    sizes = sorted(side for place in places for side in (place.width, place.height))
    assert sizes == pytest.approx([16 * mm] * 2 * 5 + [0.75 * inch] * 2 * 8)
    assert all(board.stock.safe_box.contains(place) for place in places)
    for suitor in bakarina.data.suitors:
        assert suitor.name in board.face.text
        assert suitor.blurb in board.back.text


def test_a_mood_card_has_the_round_and_the_key(bakarina):
    game = bakarina.data
    reminders = [entry[-1] for entry in (*round_in_brief(game.house), *ICON_KEY)]
    for mood, piece in zip(game.moods, list(deck.jumbo(bakarina))[1:], strict=True):
        for words in (mood.name, mood.motto, *reminders):
            assert " ".join(words.split()) in piece.face.text
        assert mood.blurb in piece.back.text


@pytest.mark.parametrize(
    ("cast", "field"),
    [("suitors", field) for field in ("name", "epithet", "blurb")]
    + [("moods", field) for field in ("name", "motto", "blurb")],
)
def test_a_cast_members_long_text_is_an_error_at_its_key(bakarina, cast, field):
    first, *others = getattr(bakarina.data, cast)
    wordy = replace(first, **{field: "far too many words " * 30})
    edited = replace(bakarina, data=replace(bakarina.data, **{cast: (wordy, *others)}))
    found = preflight(deck.jumbo(edited)).values()
    assert {problem.place for problems in found for problem in problems} == {first.places[field]}


def test_value_tokens_cannot_be_told_apart_face_down(bakarina):
    *values, _ = deck.tokens(bakarina)
    assert {piece.face.text: piece.copies for piece in values} == {
        "Great": 1,
        "Fine": 2,
        "Bad": 1,
        "Death": 1,
    }
    assert len({piece.back for piece in values}) == 1


@pytest.mark.parametrize("saver", [list, low_ink])
def test_every_side_of_every_token_has_the_same_plain_margin(bakarina, saver):
    for piece in saver(deck.tokens(bakarina)):
        for side in piece.sides:
            ((ground, panel, marks, edge),) = (item.frame.items for item in side.items)
            assert (ground.fill, ground.path.bounds) == ("cream", side.box.inset(-BLEED))
            assert marks.clip == panel.path == edge.path
            assert side.box.inset(1.5 * mm).contains(edge.path.bounds.inset(-edge.width / 2))


@pytest.mark.parametrize(("target", "is_round"), [("home", False), ("gamecrafter", True)])
def test_the_rules_show_tokens_in_the_shape_that_they_are_cut(bakarina, target, is_round):
    shown = chapters_for(replace(bakarina, target=target)).diagrams
    outline = shown.token(value_back(shown.radius)).items[-1].path
    assert (outline == rect(outline.bounds, radius=0.375 * inch).path) == is_round
    assert preflight(deck.tokens(replace(bakarina, target=target))) == {}


def test_a_blank_card_shuffles_into_the_deck(bakarina):
    assert {piece.back for piece in deck.blank_cards(bakarina)} == {next(deck.cards(bakarina)).back}


def test_the_printed_deck_has_every_id(cli, bakarina, tmp_path):
    cli("build", "bakarina", "cards", "-o", tmp_path)
    pages = pypdfium2.PdfDocument(tmp_path / "bakarina" / "cards.pdf")
    text = "".join(page.get_textpage().get_text_range() for page in pages)
    assert len(pages) == 20
    assert [card.id for card in bakarina.data.cards if card.id not in text] == []


def test_the_kit_opens_with_a_cover_that_lists_what_a_table_needs(cli, tmp_path):
    cli("build", "bakarina", "--kit", "-o", tmp_path)
    pages = pypdfium2.PdfDocument(tmp_path / "bakarina" / "kit.pdf")
    cover = pages[0].get_textpage().get_text_range()
    assert all(words in cover for words in ("love and doom", "Cards (90)", "5 six-sided dice"))
    assert "Blank" not in cover
