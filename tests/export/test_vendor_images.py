import csv
import json
from dataclasses import replace

import pytest
from PIL import Image
from swatches import BACK, BACK_CORNER, FACE, FACE_CORNER, colour, corner_of, find, swatch, write

from printkit.decks.sizes import piece_stock
from printkit.page import Stock, Style, Text, inch, mm
from printkit.press.stock import A4, BOOKLET, BRIDGE, CHIT, JUMBO, MINI, POKER, SQUARE, TAROT
from printkit.press.vendors import GAMECRAFTER, product_for
from printkit.problems import PrintkitError


def order(out, parts, target="gamecrafter", **settings):
    result = write(out, parts, targets=[target], **settings)
    folder = result.files[0].path
    with (folder / "manifest.csv").open(encoding="utf-8", newline="") as file:
        return folder, list(csv.DictReader(file)), "\n".join(map(str, result.problems))


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


@pytest.mark.parametrize(
    ("target", "stock", "product", "pixels"),
    [
        ("gamecrafter", POKER, "poker", (825, 1125)),
        ("gamecrafter", Stock("own", 63 * mm, 88 * mm), "euro-poker", (825, 1125)),
        ("gamecrafter", BRIDGE, "bridge", (750, 1125)),
        ("gamecrafter", MINI, "mini", (600, 825)),
        ("gamecrafter", TAROT, "tarot", (900, 1500)),
        ("gamecrafter", JUMBO, "jumbo", (1125, 1725)),
        ("gamecrafter", SQUARE, "square", (1125, 1125)),
        ("gamecrafter", CHIT, "tokens", (300, 300)),
        ("gamecrafter", piece_stock("19mm", "circle"), "tokens", (300, 300)),
        ("gamecrafter", piece_stock("1in"), "large-square-chits", (375, 375)),
        ("gamecrafter", piece_stock("2in", "hex"), "small-hexes", (675, 600)),
        ("gamecrafter", piece_stock("1.25in", "hex").turned(), "mini-hexes", (450, 450)),
        ("gamecrafter", Stock("mat", 4 * inch, 6 * inch, "board"), "postcard-mat", (1875, 1275)),
        (
            "gamecrafter",
            Stock("map", 4 * inch, 4 * inch, "board"),
            "small-square-board",
            (1275,) * 2,
        ),
        ("mpc", POKER, "poker", (822, 1122)),
    ],
)
def test_images_are_exact_with_art_to_the_edge(tmp_path, target, stock, product, pixels):
    folder, [row], _ = order(tmp_path, {"cards": [swatch(1, stock)]}, target)
    assert row["face"] == f"{product}/001-Card-1[face,1].png"
    for side, role in (("face", FACE), ("back", BACK)):
        Image.open(folder / row[side]).verify()
        image = Image.open(folder / row[side])
        assert (image.size, image.mode) == (pixels, "RGB")
        assert image.info["dpi"] == pytest.approx((300, 300), abs=0.01)
        assert find(image, 1, role) == (0, 0, *pixels)


def test_a_landscape_back_is_turned_against_its_face(tmp_path):
    folder, [row], _ = order(tmp_path, {"cards": [swatch(0, POKER.turned())]})
    face, back = Image.open(folder / row["face"]), Image.open(folder / row["back"])
    assert face.size == (825, 1125)
    assert corner_of(face, 0, FACE, FACE_CORNER) == "top right"
    assert corner_of(back, 0, BACK, BACK_CORNER) == "bottom left"


def test_identical_cards_are_one_image_and_a_missing_back_is_white(tmp_path):
    pieces = [
        swatch(0, back=False, copies=9),
        swatch(1, back=False),
        swatch(0, back=False, copies=3),
    ]
    folder, rows, said = order(tmp_path, {"cards": pieces}, to_buy=["5 dice"])
    assert [row["quantity"] for row in rows] == ["12", "1"]
    assert rows[0]["face"].endswith("[face,12].png") and len(list(folder.rglob("*.png"))) == 3
    assert Image.open(folder / rows[1]["back"]).getcolors() == [(825 * 1125, (255, 255, 255))]
    assert "plain white back" in said and "5 dice" in (folder / "README.txt").read_text()


def test_any_name_makes_a_legal_file_and_a_harmless_cell(tmp_path):
    names = ["Goblin", "goblin", "Ward: Fire", "Hit/Run", "../x", "CON", "=1+1", "\t@x", "鈴" * 200]
    folder, rows, _ = order(
        tmp_path, {"cards": [swatch(n, MINI, name=s) for n, s in enumerate(names)]}
    )
    assert [row["name"] for row in rows] == [*names[:6], "'=1+1", "'@x", names[8]]
    faces = {path.name.casefold() for path in (folder / "mini").glob("*face*")}
    assert len(faces) == len(names) and not set("".join(faces)) & set('<>:"/\\|?*')


def test_a_booklet_is_padded_and_in_order(tmp_path):
    pages = [swatch(n, BOOKLET, back=False) for n in range(5)]
    folder, rows, _ = order(tmp_path, {"booklet": pages})
    seen = [Image.open(path).getpixel((400, 500)) for path in sorted(folder.glob("booklet/*"))]
    assert seen == [*(colour(n, FACE) for n in range(4)), *[(255,) * 3] * 3, colour(4, FACE)]
    assert {row["back"] for row in rows} == {""}


def test_a_thick_booklet_needs_wider_margins(tmp_path):
    page = replace(swatch(0, BOOKLET), face=Text("Words", Style()).pad(10).frame(180, 252))
    with pytest.raises(PrintkitError, match="more than 20 pages"):
        order(tmp_path, {"booklet": [page] * 24})


def test_what_a_vendor_cannot_take_is_named(tmp_path):
    odd = swatch(2, Stock("own", 100, 100), name="Odd one")
    parts = {"cards": [swatch(0), odd], "rules": [swatch(1, A4.page, name="Rules")]}
    _, rows, said = order(tmp_path, parts)
    assert len(rows) == 1 and 'passed over "Odd one"' in said and 'passed over "Rules"' in said
    with pytest.raises(PrintkitError, match="nothing here"):
        order(tmp_path, {"cards": [odd]}, "mpc")


@pytest.mark.parametrize(
    ("stock", "remedy"),
    [
        (piece_stock("30mm", "circle"), "size 1in, its Large Circle Chit"),
        (piece_stock("55mm", "hex"), "size 2in, its Small Hex Tile"),
        (piece_stock("15x45mm", "standee"), "size 1.25x1.75in and shape rect, its Micro Deck"),
        (Stock("map", 17 * inch, 17 * inch, "board"), "size 18x18in, its Quad-Fold Board"),
    ],
)
def test_the_nearest_product_is_offered(tmp_path, stock, remedy):
    assert remedy in order(tmp_path, {"cards": [swatch(0, CHIT), swatch(1, stock)]})[2]


def test_each_size_that_is_offered_is_taken():
    for product in GAMECRAFTER:
        if "card" in product.range.takes:
            taken = product_for(piece_stock(product.size, product.shape), GAMECRAFTER)
            assert taken.pixels == product.pixels


def test_the_manifest_says_how_to_upload_each_image(tmp_path):
    board = Stock("map", 9 * inch, 18 * inch, "board")
    parts = {
        "bits": [swatch(0, MINI), swatch(1, CHIT)],
        "map": [swatch(2, board, back=False)],
        "rules": [swatch(n, BOOKLET, back=False) for n in range(4)],
        "box": [swatch(3, Stock("box", 7.75 * inch, 6.5 * inch, "box"), back=False)],
    }
    columns = ("component", "identity", "endpoint", "item_endpoint", "item_link", "side", "page")
    assert ["|".join(row[c] for c in columns) for row in order(tmp_path, parts)[1]] == [
        "bits, Mini Deck|MiniDeck|deck|card|deck_id|face|",
        "bits, Medium Circle Chit|MediumCircleChit|twosidedsluggedset|twosidedslugged|set_id|face|",
        "map|BiFoldBoard|onesided|||face|",
        *(f"rules|SmallBooklet|booklet|bookletpage|booklet_id|image|{n}" for n in (1, 2, 3, 4)),
        "box|PokerTuckBox54|tuckbox|||outside|",
    ]


def test_a_refused_order_leaves_the_last_one_even_as_a_draft(tmp_path):
    folder, _, _ = order(tmp_path, {"cards": [swatch(0)]})
    before, stray = contents(folder), Text("At the edge", Style()).frame(180, 252)
    with pytest.raises(PrintkitError, match="safe zone"):
        order(tmp_path, {"cards": [replace(swatch(1), face=stray)]}, draft=True)
    assert contents(folder) == before


def test_an_interrupted_order_leaves_the_last_one(tmp_path):
    def interrupted(items, label):
        yield from items[:2]
        raise KeyboardInterrupt

    folder, _, _ = order(tmp_path, {"cards": [swatch(0)]})
    before = contents(folder)
    with pytest.raises(KeyboardInterrupt):
        order(tmp_path, {"cards": [swatch(1), swatch(2)]}, progress=interrupted)
    assert contents(folder) == before


def test_a_rebuild_removes_only_its_own_stale_files(tmp_path):
    folder, old, _ = order(tmp_path, {"cards": [swatch(n) for n in range(3)], "more": [swatch(3)]})
    (folder / "poker/mine.png").write_bytes(b"mine")
    (folder / old[1]["face"]).write_bytes(b"retouched")
    _, _, said = order(tmp_path, {"cards": [swatch(5)]})
    fresh, _, _ = order(tmp_path / "fresh", {"cards": [swatch(5)]})
    theirs = {"poker/mine.png": b"mine", old[1]["face"]: b"retouched"}
    assert contents(folder) == contents(fresh) | theirs
    assert "changed by hand" in said


def test_an_edited_record_deletes_nothing(tmp_path):
    folder, [row], _ = order(tmp_path, {"cards": [swatch(0)]})
    record = json.loads((folder / ".printkit.json").read_text())
    record["parts"]["cards"]["entries"] = 3
    (folder / ".printkit.json").write_text(json.dumps(record))
    _, _, said = order(tmp_path, {"cards": [swatch(1)]})
    assert (folder / row["face"]).exists() and "no record" in said


def test_rebuilding_one_part_keeps_the_others(tmp_path):
    order(tmp_path, {"cards": [swatch(0)], "aids": [swatch(1)]})
    folder, rows, _ = order(tmp_path, {"cards": [swatch(2), swatch(3)]}, keeps_others=True)
    assert [row["name"] for row in rows] == ["Card 2", "Card 3", "Card 1"]
    listed = {row[side] for row in rows for side in ("face", "back")}
    assert {name for name in contents(folder) if name.endswith(".png")} == listed


def test_a_few_cards_go_in_a_folder_of_their_own(tmp_path):
    parts = {"cards": [swatch(0), swatch(1)]}
    whole, _, _ = order(tmp_path, parts)
    before = contents(whole)
    partial, rows, _ = order(tmp_path, parts, only=["Card 1"])
    assert (partial.name, len(rows)) == ("gamecrafter-partial", 1)
    assert contents(whole) == before
