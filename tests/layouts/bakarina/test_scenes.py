from collections import Counter
from pathlib import Path

import pypdfium2 as pdfium
import pytest
from PIL import ImageStat

from printkit.layouts.bakarina.scenes import parts, scene, script
from printkit.page.frames.frame import Group
from printkit.rules.bakarina.model import SCENES, SUITOR_OF, SUITS

# What a card table saved with the first release may name.
FIRST_SCENES = """
archery balcony ballroom boat-ride books bottles bouquet bread cake carriage cat chandelier cipher
clock-tower croquet crown cutlery dagger denunciation duel dungeon exam exile-ship fan fireworks
fountain gift glove gossip gown greenhouse guards guillotine-cake hay-cart hedge helmet horse key
kitchen leeks library lily love-letter macarons market masquerade oven pantry piano picnic
place-cards poison portrait potion pudding rainstorm raven ring rose-garden shears shield snow
spyglass stargazing storm-tower study sugar-bowl tea-party throne tree-climbing trophy
vegetable-patch wanted-poster wheelbarrow
"""


def drawn_in(name, suit):
    names = {drawing: name for name, drawing in parts().items()}
    return [names[item.frame] for item, _ in scene(name, suit).walk(Group) if item.frame in names]


def test_a_card_may_name_every_scene_and_all_those_of_the_first_release():
    assert set(SCENES) == set(script()["scenes"]) >= set(FIRST_SCENES.split())


def test_no_two_cards_have_the_same_picture(context):
    cards = context("bakarina").data.cards
    assert len({tuple(drawn_in(card.scene, "grace")) for card in cards}) == 90


def test_each_suitor_is_on_six_or_more_cards_of_his_suit_and_on_no_other_suit(context):
    seen = Counter(
        (card.suit, suitor)
        for card in context("bakarina").data.cards
        for suitor in SUITOR_OF.values()
        if card.suit in SUITS and f"{suitor}-head" in drawn_in(card.scene, card.suit)
    )
    assert set(seen) == set(SUITOR_OF.items())
    assert min(seen.values()) >= 6


@pytest.mark.parametrize("suit", SUITS)
def test_a_scene_takes_the_suitor_of_its_cards_suit(suit):
    assert f"{SUITOR_OF[suit]}-head" in drawn_in("boat-ride", suit)


def test_every_drawing_on_the_sheets_is_used():
    pictures = (*script()["scenes"], *script()["portraits"])
    used = {part for name in pictures for suit in SUITS for part in drawn_in(name, suit)}
    # Both sets of faces have every expression, for scenes that users' cards recast.
    assert {
        name for name in parts().keys() - used if not name.startswith(("her-", "his-"))
    } == set()


def test_in_low_ink_only_a_death_flag_has_a_dark_title_bar(cli):
    def title_bar(title):
        cli("build", "bakarina", "cards", "--low-ink", "--only", title, "-o", title)
        page = pdfium.PdfDocument(next(Path(title).rglob("*.pdf")))[0]
        words = page.get_textpage()
        left, bottom, _, top = words.get_charbox(words.search(title).get_next()[0])
        height = page.get_height()
        bar = (
            page.render()
            .to_pil()
            .convert("L")
            .crop((left, height - top, left + 70, height - bottom))
        )
        return ImageStat.Stat(bar).mean[0]

    assert title_bar("A Creak Overhead") < 100 < 150 < title_bar("The Last Waltz")
