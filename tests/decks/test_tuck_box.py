import pytest
from paper import text_of
from pypdf import PdfReader


@pytest.fixture
def table(tmp_path):
    path = tmp_path / "ember-and-oak.csv"
    path.write_text("Name,Qty,Text\nGoblin,12,Bites.\nDragon,1,Burns.\n")
    return path


def test_a_deck_goes_to_every_target_with_its_box(cli, table, tmp_path):
    targets = [f"--for={name}" for name in ("home", "shop", "gamecrafter", "mpc", "tts")]
    output = cli("deck", table, "--box", *targets).output
    folder = tmp_path / "output/decks/ember-and-oak"
    assert "13 cards" in output and output.count('passed over "Tuck box"') == 2
    assert "Ember" in PdfReader(folder / "box.pdf").pages[0].extract_text()
    assert len(PdfReader(folder / "shop/cards.pdf").pages) == 26
    assert "Poker Tuck Box (36 cards)" in (folder / "gamecrafter/README.txt").read_text()
    for vendor in ("gamecrafter", "mpc"):
        faces = sorted(path.name for path in (folder / vendor).glob("poker/*face*"))
        assert faces == ["001-Goblin[face,12].png", "002-Dragon[face,1].png"]


@pytest.mark.parametrize("size", ["mini", "jumbo", "square"])
def test_a_box_takes_a_title_and_a_measured_depth(cli, table, tmp_path, size):
    title = "The Long Chronicles of D&D <さくら>"
    cli("deck", table, "--size", size, "--box-title", title, "--box-depth", "24mm")
    pages = PdfReader(tmp_path / "output/decks/ember-and-oak/box.pdf").pages
    assert "Holds a stack 25 mm thick" in pages[-1].extract_text()


def test_a_title_that_cannot_fit_names_its_option(cli, table):
    assert "--box-title" in cli("deck", table, "--box-title", "word " * 200, code=1).output


@pytest.mark.parametrize(("depth", "cards"), [("5mm", 36), ("15mm", 54), ("40mm", 108)])
def test_a_measured_depth_chooses_the_game_crafters_box(cli, table, tmp_path, depth, cards):
    cli("deck", table, "--box-depth", depth, "--for", "gamecrafter")
    steps = tmp_path / "output/decks/ember-and-oak/gamecrafter/README.txt"
    assert f"Poker Tuck Box ({cards} cards)" in steps.read_text()


def test_a_depth_that_no_box_has_is_named(cli, table):
    assert "up to 40.6 mm" in cli("deck", table, "--box-depth=45", "--for=gamecrafter").stderr
    assert "--box-depth" in cli("deck", table, "--box-depth=0", code=1).stderr


@pytest.mark.parametrize(("name", "is_shown"), [("cards", False), ("ember", True)])
def test_a_box_does_not_take_cards_for_a_name(cli, table, tmp_path, name, is_shown):
    cli("deck", table.rename(tmp_path / f"{name}.csv"), "--box", "--template", "modern")
    text = PdfReader(tmp_path / f"output/decks/{name}/box.pdf").pages[0].extract_text()
    assert (name.upper() in text.splitlines()) == is_shown


def test_a_plain_file_name_gives_way_to_the_count_but_a_typed_title_does_not(cli, tmp_path):
    (tmp_path / "deck.csv").write_text("Name,Text\nOrc,Go.\nElf,Stay.\n")

    def words(*options):
        cli("deck", "deck.csv", "--template", "playful", *options)
        return text_of(tmp_path / "output/decks/deck/box.pdf")

    # The sheet's label has the name once either way.
    assert words("--box").count("Deck") == 1
    assert words("--box-title", "Deck").count("Deck") > 1
