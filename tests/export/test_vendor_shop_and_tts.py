import json
import math
from dataclasses import replace
from itertools import combinations
from pathlib import Path

import pytest
from PIL import Image
from pypdf import PdfReader
from swatches import BACK, FACE, colour, find, render, swatch, write

from printkit.decks.sizes import piece_stock
from printkit.page import Stock, inch
from printkit.press.stock import CHIT, MINI, POKER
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


def test_a_shop_gets_a_board_as_one_page_and_a_standee_flat(tmp_path):
    board = swatch(0, Stock("map", 18 * inch, 18 * inch, "board"), back=False)
    standee = swatch(1, piece_stock("1x1.5in", "standee"))
    write(tmp_path, {"map": [board], "pawns": [standee]}, targets=["shop"])
    [page] = PdfReader(tmp_path / "game/shop/map.pdf").pages
    assert (page.trimbox.width, page.trimbox.height) == (18 * inch, 18 * inch)
    [flat] = render(tmp_path / "game/shop/pawns.pdf")
    assert find(flat, 1, BACK)[3] <= find(flat, 1, FACE)[1]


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
    parts = {"cards": [swatch(0, MINI, copies=2), swatch(1, MINI)], "tokens": [swatch(2, CHIT)]}
    deck, token = saved_objects(tmp_path, parts, base_url="https://example.com/game/")
    assert deck["DeckIDs"] == [100, 100, 101] and token["CardID"] == 200
    assert find(cell(tmp_path, deck["ContainedObjects"][2], "BackURL"), 1, BACK)
    assert deck["CustomDeck"]["1"]["FaceURL"].startswith("https://example.com/game/cards-1-faces")
    with pytest.raises(PrintkitError, match="--base-url"):
        saved_objects(tmp_path, parts, base_url="example.com/game")


def test_tts_lays_out_a_whole_game_with_nothing_overlapping(tmp_path):
    parts = {
        "map": [swatch(0, Stock("map", 4 * inch, 4 * inch, "board"), back=False)],
        "coins": [swatch(n, piece_stock("1in", "circle"), copies=3) for n in (1, 2)],
        "tiles": [swatch(n, piece_stock("2in", "hex")) for n in (3, 4)],
        "pawns": [swatch(5, piece_stock("1x1.5in", "standee"), copies=2)],
    }
    objects = saved_objects(tmp_path, parts)
    board, ones, fives, tiles, pawn, _ = objects
    assert (board["Name"], board["Locked"], pawn["Name"]) == (
        "Custom_Tile",
        True,
        "Figurine_Custom",
    )
    assert [len(pile["DeckIDs"]) for pile in (ones, fives, tiles)] == [3, 3, 2]
    assert [[s["Type"] for s in p["CustomDeck"].values()] for p in (ones, tiles)] == [[4], [3]]
    back = Path(pawn["CustomImage"]["ImageSecondaryURL"]).name
    assert find(Image.open(tmp_path / "game/tts" / back), 5, BACK) == (0, 0, 300, 450)
    spots = [(each["Transform"]["posX"], each["Transform"]["posZ"]) for each in objects]
    assert all(math.dist(a, b) > 2 for a, b in combinations(spots, 2))


def test_tts_has_a_booklet_as_one_book_in_reading_order(tmp_path):
    pages = [swatch(n, POKER._replace(kind="booklet"), back=False) for n in range(4)]
    [book] = saved_objects(tmp_path, {"rules": pages})
    shown = render(tmp_path / "game/tts" / Path(book["CustomPDF"]["PDFUrl"]).name)
    assert [find(page, n, FACE) for n, page in enumerate(shown)] == [(0, 0, 180, 252)] * 4


def test_an_order_s_steps_name_what_is_not_in_it(tmp_path):
    parts = {"cards": [swatch(0)], "pawns": [swatch(1, piece_stock("15x45mm", "standee"))]}
    steps = write(tmp_path, parts, targets=["gamecrafter"]).files[0].path / "README.txt"
    assert steps.read_text().endswith('at a shop:\n   - pawns: "Card 1"\n')
