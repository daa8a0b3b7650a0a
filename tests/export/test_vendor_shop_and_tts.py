import json
from dataclasses import replace
from pathlib import Path

import pytest
from PIL import Image
from pypdf import PdfReader
from swatches import BACK, FACE, colour, find, render, swatch, write

from printkit.page import Stock
from printkit.press.stock import CHIT
from printkit.problems import PrintkitError

SMALL = Stock("small", 45, 63)


def test_a_shop_gets_each_side_on_a_page_with_bleed(tmp_path):
    write(tmp_path, {"cards": [swatch(0, copies=2), swatch(1, back=False)]}, targets=["shop"])
    path = tmp_path / "game/shop/cards.pdf"
    for page in PdfReader(path).pages:
        assert list(page.trimbox) == [9, 9, 189, 261]
        assert list(page.bleedbox) == list(page.mediabox) == [0, 0, 198, 270]
    corners = [page.getpixel((0, 0)) for page in render(path)]
    assert corners == [*[colour(0, FACE), colour(0, BACK)] * 2, colour(1, FACE), (255, 255, 255)]


def saved_objects(out, parts, **settings):
    write(out, parts, targets=["tts"], **settings)
    return json.loads((out / "game/tts/game.json").read_text())["ObjectStates"]


def cell(out, card, side):
    [(number, sheet)] = card["CustomDeck"].items()
    image = Image.open(out / "game/tts" / Path(sheet[side]).name)
    if side == "BackURL" and not sheet["UniqueBack"]:
        return image
    columns, rows, slot = sheet["NumWidth"], sheet["NumHeight"], card["CardID"] - 100 * int(number)
    assert 2 <= columns <= 10 and 2 <= rows <= 7 and max(image.size) <= 4096
    assert image.width % columns == image.height % rows == 0
    assert 0 <= slot < columns * rows - 1
    width, height = image.width // columns, image.height // rows
    x, y = slot % columns * width, slot // columns * height
    return image.crop((x, y, x + width, y + height))


@pytest.mark.parametrize("number", [1, 69, 70, 140])
def test_tts_loses_no_card(tmp_path, number):
    back = swatch(0, SMALL).back
    pieces = [replace(swatch(n, SMALL), back=back) for n in range(number)]
    [deck] = saved_objects(tmp_path, {"cards": pieces})
    cards = deck.get("ContainedObjects", [deck])
    assert [card["Nickname"] for card in cards] == [piece.name for piece in pieces]
    assert len({card["CardID"] for card in cards}) == number
    assert deck["Name"] == ("DeckCustom" if number > 1 else "CardCustom")
    for n in {0, number // 2, min(68, number - 1), number - 1}:
        face = cell(tmp_path, cards[n], "FaceURL")
        right, bottom = face.width - 1, face.height - 1
        corners = {face.getpixel((x, y)) for x in (0, right) for y in (0, bottom)}
        assert corners == {colour(n, FACE)}
        assert find(cell(tmp_path, cards[n], "BackURL"), 0, BACK)


def test_tts_keeps_a_full_poker_sheet_within_a_texture(tmp_path):
    back = swatch(0).back
    [deck] = saved_objects(tmp_path, {"cards": [replace(swatch(n), back=back) for n in range(69)]})
    assert cell(tmp_path, deck["ContainedObjects"][68], "FaceURL").size == (409, 573)


def test_tts_has_copies_own_backs_and_hosted_addresses(tmp_path):
    parts = {"cards": [swatch(0, SMALL, copies=2), swatch(1, SMALL)], "tokens": [swatch(2, CHIT)]}
    deck, token = saved_objects(tmp_path, parts, base_url="https://example.com/game/")
    assert deck["DeckIDs"] == [100, 100, 101] and token["CardID"] == 200
    assert find(cell(tmp_path, deck["ContainedObjects"][2], "BackURL"), 1, BACK)
    assert deck["CustomDeck"]["1"]["FaceURL"].startswith("https://example.com/game/cards-1-faces")
    with pytest.raises(PrintkitError, match="--base-url"):
        saved_objects(tmp_path, parts, base_url="example.com/game")
