"""Tokens, tiles and standees, and tables of several sizes."""

import re

import pytest
from pypdf import PdfReader
from tables import laid_out

import printkit
from printkit.decks.sizes import piece_stock
from printkit.page import inch, mm
from printkit.page.frames.frame import Group, TextRun
from printkit.problems import PrintkitError


def table(folder, text):
    (folder / "bits.csv").write_text(text, encoding="utf-8")
    return folder / "bits.csv"


def deck(path, **options):
    names = ("paper", "only", "targets", "backs")
    settings = {name: options.pop(name) for name in names if name in options}
    settings = printkit.Settings(out=path.parent / "out", **settings)
    return printkit.deck(path, settings=settings, **options)


@pytest.mark.parametrize(
    ("size", "shape", "sides"),
    [
        ("19mm", "circle", (19 * mm, 19 * mm)),
        (" 2 IN", "hex", (2 * inch, 1.732 * inch)),
        ("44x50.8mm", "hex", (1.732 * inch, 2 * inch)),
        ("25x40mm", "Standee", (25 * mm, 40 * mm)),
        ("10mm", "rect", (10 * mm, 10 * mm)),
        ("3/4in", "Round", (0.75 * inch, 0.75 * inch)),
        ('2 1/2 x 3-1/2"', "rectangle", (2.5 * inch, 3.5 * inch)),
    ],
)
def test_a_size_is_read_for_its_shape(size, shape, sides):
    stock = piece_stock(size, shape)
    assert (stock.width, stock.height) == pytest.approx(sides, abs=0.01)


@pytest.mark.parametrize(
    ("size", "shape", "said"),
    [
        ("9mm", "rect", "from 10 to"),
        ("20x30mm", "circle", "give one measure"),
        ("poker", "hex", "point to point"),
        ("1in", "cirle", 'did you mean "circle"'),
    ],
)
def test_a_size_that_is_no_piece_is_refused(size, shape, said):
    with pytest.raises(PrintkitError, match=said):
        piece_stock(size, shape)


@pytest.mark.parametrize("look", ["classic", "modern", "playful"])
@pytest.mark.parametrize("shape", ["rect", "circle", "hex", "standee"])
def test_a_value_fits_any_piece_and_grows_with_it(tmp_path, look, shape):
    path, sizes = table(tmp_path, "Name,Icon,Colour\n1,gem,red\n25,,blue\n"), []
    for size in ("10mm", "19mm", "30mm"):
        made = laid_out(path, look, size=size, shape=shape)
        assert made.faces == ["1", "25"] and not made.said("error") + made.said("warning")
        sizes += [run.size for run, _ in made.pieces[1].face.walk(TextRun)]
    assert sizes == sorted(set(sizes)) and sizes[1] > 14


@pytest.mark.parametrize("look", ["classic", "modern", "playful"])
@pytest.mark.parametrize("rows", ["Name,Icon\n1,globe", "Name,Cost,Icon\nWorld,1,globe"])
def test_a_round_icon_never_follows_a_value_as_a_nought_would(tmp_path, look, rows):
    face = laid_out(table(tmp_path, rows), look, size="25mm", shape="circle").pieces[0].face
    (value,) = (at.box(run.box) for run, at in face.walk(TextRun) if run.text == "1")
    ((art, at),) = ((art, at) for art, at in face.walk(Group) if art.low_ink == "keep")
    icon = at.box(art.matrix.box(art.frame.box))
    assert icon.right < value.x or icon.y > value.centre[1] + value.height / 4


def test_a_set_of_standees_has_one_type_size_and_repeats_its_face(tmp_path):
    path = table(tmp_path, "Name,Icon\nRed Crab,paw\nGreen Crab,paw\n")
    made = laid_out(path, "playful", shape="standee")
    runs = [run for piece in made.pieces for run, _ in piece.face.walk(TextRun)]
    assert [run.text for run in runs] == ["Red Crab", "Green Crab"]
    assert runs[0].size == runs[1].size and not made.said("error")
    assert all(piece.back is piece.face for piece in made.pieces)


def test_a_tile_prints_every_cell_and_keeps_its_secret(tmp_path):
    text = "Name,Type,Text,Cost,Zone\nForest,Wild,Gain 1.,2,North\nLake,Wet,Fish.,3,South\n"
    made = laid_out(table(tmp_path, text), size="2.5in", shape="hex")
    assert made.faces[0].lower() == "2 forest wild gain 1. zone: north"
    assert not made.said("error") + made.said("warning")
    assert made.pieces[0].back is made.pieces[1].back
    assert not any(group.colours for group, _ in made.pieces[0].back.walk(Group))


def test_what_a_token_has_no_room_for_is_named(tmp_path):
    text = "Name,Icon,Text\nIncomprehensible,eye,Look at the top card of the deck.\n"
    made = laid_out(table(tmp_path, text), size="12mm", shape="circle")
    said = " ".join(made.said("warning"))
    assert '"Incomprehensible" does not fit' in said and 'does not print "Text"' in said
    wordy = laid_out(table(tmp_path, "Name\nIncomprehensible\n"), size="12mm", shape="circle")
    assert "row 2" in wordy.said("error")[0]


def test_a_token_may_have_a_back_of_its_own(tmp_path):
    made = laid_out(table(tmp_path, "Name,Back\nReady,Spent\n"), "playful", shape="circle")
    assert [side.text for side in made.pieces[0].sides] == ["Ready", "Spent"]


def test_a_template_with_its_own_shape_is_used_as_drawn(tmp_path):
    template = "size: 30mm\nshape: circle\nfront: [{text: 'No. {name}', align: centre}]"
    made = laid_out(table(tmp_path, "Name\n7\n"), template)
    assert made.faces == ["No. 7"] and made.pieces[0].stock.shape == "circle"
    assert not made.said("error")


def test_a_size_column_groups_the_sheets(tmp_path):
    text = "Name,Size,Shape\nAnt,mini,\nBee,,\nCoin,1in,circle\nDog,44.45x63.5mm,\n"
    made = laid_out(path := table(tmp_path, text))
    assert [(p.name, p.stock.name, p.stock.shape) for p in made.pieces] == [
        ("Ant", "mini", "rect"),
        ("Dog", "mini", "rect"),
        ("Bee", "poker", "rect"),
        ("Coin", "25.4mm", "circle"),
    ]
    assert "mini" not in made.faces[0].lower()
    pages = PdfReader(deck(path, backs="none").files[0].path).pages
    assert [re.search(r"sheet . of .", page.extract_text())[0] for page in pages] == [
        f"sheet {number} of 3" for number in (1, 2, 3)
    ]


def test_a_column_that_only_the_cards_fill_is_no_loss_to_the_tokens(tmp_path):
    made = laid_out(table(tmp_path, "Name,Size,Text\nAnt,poker,Draw a card.\nCoin,1in,\n"))
    assert not made.said("warning")


@pytest.mark.parametrize("cells", ["Large Tiny", "3 12", "10x10 20x20", "45cm 12cm"])
def test_a_creatures_size_is_something_to_print(tmp_path, cells):
    first, second = cells.split()
    made = laid_out(table(tmp_path, f"Name,Text,Size\nOgre,Hits.,{first}\nImp,Bites.,{second}\n"))
    assert {piece.stock.name for piece in made.pieces} == {"poker"} and first in made.faces[0]


def test_a_bad_size_among_good_ones_names_its_row(tmp_path):
    with pytest.raises(PrintkitError, match='row 4, Size: "pokr" is not'):
        laid_out(table(tmp_path, "Name,Size\nA,mini\nB,tarot\nC,pokr\n"))


@pytest.mark.parametrize("backs", ["duplex", "fold"])
@pytest.mark.parametrize(
    ("size", "shape"),
    [("440x300mm", "rect"), ("400mm", "circle"), ("400mm", "hex"), ("100x300mm", "standee")],
)
def test_the_size_that_would_fit_does(tmp_path, size, shape, backs):
    path = table(tmp_path, "Name,Type\nAnt,Bug\nCod,Fish\n")
    with pytest.raises(PrintkitError) as refused:
        deck(path, size=size, shape=shape, paper="letter", backs=backs)
    offered = re.search(r"(\d+(?: x \d+)? mm) would fit", str(refused.value))[1]
    assert deck(path, size=offered, shape=shape, paper="letter", backs=backs).files


def test_only_takes_a_column_and_a_value(tmp_path):
    path = table(tmp_path, "Name,Card Type,Qty\nPit,Trap,2\nOrc,Foe,4\nNet,trap,1\nZap,Spell,8\n")
    for only, total in (("card type = TRAP", 3), ("Card Type=Trap|Spell", 11), ("Orc,Qty=1", 5)):
        assert deck(path, only=[only]).files[0].description.endswith(f" {total} cards")
    with pytest.raises(PrintkitError, match='did you mean "Spell"'):
        deck(path, only=["Card Type=Spel"])
    with pytest.raises(PrintkitError, match='no column "Kind"'):
        deck(path, only=["Kind=Trap"])
