import csv

import pytest
from PIL import Image
from tables import laid_out

import printkit
from printkit.problems import PrintkitError

RIM, MIDDLE = (200, 30, 30), (30, 30, 200)


def picture(path, size=(750, 1050), rim=10):
    path.parent.mkdir(exist_ok=True)
    image = Image.new("RGB", size, RIM)
    image.paste(MIDDLE, (rim, rim, size[0] - rim, size[1] - rim))
    image.save(path)


def ordered(source, out, **options):
    """The first face as The Game Crafter gets it, and the run's messages."""
    settings = printkit.Settings(out=out, targets=["gamecrafter"])
    result = printkit.deck(source, settings=settings, **options)
    with (result.files[0].path / "manifest.csv").open(encoding="utf-8") as file:
        face = Image.open(result.files[0].path / next(csv.DictReader(file))["face"])
    return face, "\n".join(map(str, result.problems))


def middle_of(image):
    return image.getchannel("B").point(lambda blue: 255 * (blue > 115)).getbbox()


@pytest.mark.parametrize(
    ("size", "options", "middle", "said"),
    [
        ((750, 1050), {}, (97, 97, 728, 1028), "no bleed, so the edges were extended"),
        ((1500, 2100), {}, (67, 67, 758, 1058), "no bleed"),
        ((825, 1125), {}, (60, 60, 765, 1065), "a bleed of 3.2 mm"),
        ((550, 750), {}, (90, 90, 735, 1035), "a bleed of 3.2 mm"),
        ((900, 1500), {}, (60, 60, 840, 1440), "as tarot cards"),
        ((375, 375), {"shape": "circle"}, (60, 60, 315, 315), "a bleed of 3.2 mm"),
        ((400, 400), {"shape": "circle"}, (82, 82, 293, 293), "no bleed"),
    ],
)
def test_the_bleed_is_told_and_art_reaches_the_edge(tmp_path, size, options, middle, said):
    picture(tmp_path / "art/ace.png", size, 60)
    face, told = ordered(tmp_path / "art", tmp_path / "out", **options)
    assert said in told and middle_of(face) == pytest.approx(middle, abs=2)
    edges = [(x, y) for x in (0, face.width - 1) for y in (0, face.height // 2, face.height - 1)]
    assert {face.getpixel(point) for point in edges} == {RIM}


def test_a_drawing_reaches_the_edge_too(tmp_path):
    (tmp_path / "art").mkdir()
    (tmp_path / "art/ace.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350">'
        '<rect width="250" height="350" fill="#c81e1e"/>'
        '<rect x="20" y="20" width="210" height="310" fill="#1e1ec8"/></svg>'
    )
    face, _ = ordered(tmp_path / "art", tmp_path / "out")
    assert face.getpixel((0, 0)) == RIM
    assert middle_of(face) == pytest.approx((97, 97, 728, 1028), abs=2)


def test_names_give_the_order_the_backs_and_the_copies(tmp_path):
    names = ["c10.png", "c2[face,3].png", "c1.JPG", "c1-back.png", "BACK.png", "Strike Back.png"]
    for name in names:
        picture(tmp_path / "art" / name)
    (tmp_path / "art/notes.txt").write_text("")
    made = laid_out(tmp_path / "art")
    assert [(p.name, p.copies, p.back.items[0].file.name) for p in made.pieces] == [
        ("c1", 1, "c1-back.png"),
        ("c2", 3, "BACK.png"),
        ("c10", 1, "BACK.png"),
        ("Strike Back", 1, "BACK.png"),
    ]
    assert 'passed over "notes.txt"' in " ".join(made.said("note"))
    assert made.faces == [""] * 4 and len(made.files) == 7


def test_mixed_proportions_are_named_and_their_own_size_works(tmp_path):
    for name, size in (("a.png", (750, 1050)), ("b.png", (1050, 750)), ("odd.png", (600, 1200))):
        picture(tmp_path / "art" / name, size)
    [error] = laid_out(tmp_path / "art").said("error")
    assert '"odd.png" is 600 x 1200' in error and error.endswith("44.4x88.9mm")
    assert len(laid_out(tmp_path / "art", size="44.4x88.9mm").said("error")) == 2


def test_a_folder_that_is_empty_or_damaged_says_so(tmp_path):
    with pytest.raises(PrintkitError, match="no pictures of faces"):
        laid_out(tmp_path)
    (tmp_path / "a.png").write_bytes(b"not a picture")
    assert '"a.png" is damaged' in laid_out(tmp_path).said("error")[0]


@pytest.mark.parametrize("headers", ["Face,Back,Qty", "Front,Back,Copies", "Image,Back Image,Qty"])
def test_a_table_of_only_pictures_has_no_frame(tmp_path, headers):
    for name in ("a.png", "b.png"):
        picture(tmp_path / name, rim=60)
    (tmp_path / "deck.csv").write_text(f"{headers}\na.png,b.png,2\n")
    [piece] = laid_out(tmp_path / "deck.csv").pieces
    assert (piece.name, piece.copies, piece.back.items[0].file.name) == ("a", 2, "b.png")
    face, _ = ordered(tmp_path / "deck.csv", tmp_path / "out")
    assert middle_of(face) == pytest.approx((97, 97, 728, 1028), abs=2)


def test_a_title_beside_art_is_still_a_card(tmp_path):
    picture(tmp_path / "a.png")
    (tmp_path / "deck.csv").write_text("Name,Art\nAce,a.png\n")
    assert laid_out(tmp_path / "deck.csv").faces[0].lower() == "ace"


def test_the_current_folder_is_named_for_itself(tmp_path, monkeypatch):
    picture(tmp_path / "Set 1.5/a.png")
    monkeypatch.chdir(tmp_path / "Set 1.5")
    for _ in range(2):
        result = printkit.deck(".")
        assert result.files[0].path.as_posix() == "output/decks/Set 1.5/cards.pdf"
        assert "passed over" not in str(result.problems)
    assert printkit.check(".").text == "Checked a deck of 1 card: no errors."


def test_a_front_pairs_with_its_back(tmp_path):
    for name in ("orc_front.png", "orc_back.png", "Cold Front.png"):
        picture(tmp_path / "art" / name, (250, 350))
    made = laid_out(tmp_path / "art").pieces
    assert [(p.name, p.back and p.back.items[0].file.name) for p in made] == [
        ("Cold Front", None),
        ("orc", "orc_back.png"),
    ]
    with pytest.raises(PrintkitError, match=r"name the folder that has them, such as .*art"):
        laid_out(tmp_path)
