"""What users stored with a release opens whole. Each folder here holds one release's files."""

import json
import re
import shutil
from collections import Counter
from pathlib import Path

import pytest
from paper import text_of
from pypdf import PdfReader
from references import cards_in, compare
from released import leaves

import printkit
from printkit import Settings
from printkit.inputs.convert import flatten
from printkit.jobs.registry import find_game
from printkit.jobs.run.gathering import Run
from printkit.page import mm


def each(pattern):
    paths = sorted(Path(__file__).parent.glob(f"[0-9]*/{pattern}"))
    assert paths, pattern
    return pytest.mark.parametrize("path", paths, ids=lambda path: path.name)


def load(path):
    return json.loads(path.read_text(encoding="utf-8"))


def assert_whole(expected, characters):
    for old, new in zip(expected, characters, strict=True):
        assert flatten(old).items() <= flatten(dict(new)).items()


@each("forms/*.pdf")
def test_filled_forms(path):
    assert_whole([load(path.with_suffix(".json"))], printkit.read(path).characters)


@each("characters/*")
def test_character_files(path):
    assert_whole(load(path.parent.with_suffix(".json"))[path.name], printkit.read(path).characters)
    assert printkit.check(path).ok


def game_data(game, folder):
    return Counter(leaves(Run(Settings(data=folder)).context(find_game(game)).data))


@each("data/*.json")
def test_game_data_keeps_every_value(path):
    assert Counter(load(path)) - game_data(path.stem, path.with_suffix("")) == Counter()


@each("data/*.json")
def test_game_data_comes_from_the_stored_files_and_not_their_built_in_twins(path, tmp_path):
    folder, once = shutil.copytree(path.with_suffix(""), tmp_path / "data"), Counter(load(path))
    phrases = [text for text in once if once[text] == 1 and re.fullmatch(r"[\w .'’-]{12,}", text)]
    edits = set()
    for file in folder.iterdir():
        text = file.read_text(encoding="utf-8")
        if phrase := max((each for each in phrases if each in text), key=len, default=None):
            file.write_text(text.replace(phrase, f"Q{phrase[1:]}"), encoding="utf-8")
            edits.add(f"Q{phrase[1:]}")
    assert edits and edits <= set(game_data(path.stem, folder))


def deck(pdf, table=None, **settings):
    table = table or pdf.with_name("cards.csv")
    return printkit.deck(table, template=pdf.with_suffix(".yaml"), settings=Settings(**settings))


@each("deck/*.pdf")
def test_a_saved_template_prints_as_it_did(path, tmp_path):
    cards = cards_in(deck(path, out=tmp_path).files[0].path)
    assert compare(f"stored/{path.stem}", cards_in(path), cards) is None


@each("deck/*.pdf")
def test_since_finds_no_change_in_a_stored_deck(path, tmp_path):
    result = deck(path, out=tmp_path, since=path)
    assert result.files == ()
    assert any("no card has changed" in problem.message for problem in result.problems)


@each("deck/classic.pdf")
def test_since_finds_the_one_card_that_changed(path, tmp_path):
    table = shutil.copytree(path.parent, tmp_path / "deck") / "cards.csv"
    table.write_bytes(table.read_bytes().replace(b"art/blocks.png", b"art/glow.jpg"))
    said = " ".join(each.message for each in deck(path, table, out=tmp_path, since=path).problems)
    assert "1 card to print, 1 to remove" in said
    assert 'remove 1 x "Acorn Thief"' in said


@each("game")
def test_a_game_folder_has_all_its_pieces_and_words(path, tmp_path):
    expected = load(path.with_suffix(".json"))
    result = printkit.build(path, settings=Settings(out=tmp_path, targets=["shop"]))
    assert [each for each in result.problems if each.severity != "note"] == []
    printed = {pdf.stem: pdf for pdf in (tmp_path / "fair/shop").glob("*.pdf")}
    assert printed.keys() == expected.keys()
    for name, part in expected.items():
        pages, text = PdfReader(printed[name]).pages, text_of(printed[name]).casefold()
        assert [words for words in part["words"] if words.casefold() not in text] == [], name
        if "sides" in part:
            assert len(pages) == part["sides"], name
        if "mm" in part:
            trim = pages[0].trimbox
            assert [trim.width / mm, trim.height / mm] == pytest.approx(part["mm"], abs=0.6), name


@each("rpg")
def test_a_role_playing_folder_reads_its_characters_prints_and_rolls(path, tmp_path):
    settings = Settings(out=tmp_path)
    for name, expected in load(path.with_suffix(".json")).items():
        assert_whole(expected, printkit.read(path / "players" / name).characters)
        assert printkit.check(path / "players" / name).problems == ()
    [cards] = printkit.sheet(path / "players/npcs.yaml", settings=settings).files
    assert "out in the drizzle" in text_of(cards.path).lower()
    rolled = printkit.roll(path, 3, seed=1, kit=True, settings=settings)
    assert {who["calling"] for who in rolled.characters} == {"Wick", "Ladder", "Glass"}
    assert {"15", "6"} <= set(
        re.findall(r"(\d+) in 36", text_of(tmp_path / "lamplighters/rolled-1-kit.pdf"))
    )


@each("config.toml")
def test_printer_settings(path, cli, monkeypatch):
    monkeypatch.setenv("PRINTKIT_CONFIG", str(shutil.copy(path, ".")))
    shown = {" ".join(line.split()) for line in cli("config").stdout.splitlines()}
    saved = ["paper letter", "low-ink yes", "backs manual", "flip short", "bleed 2 mm"]
    assert {f"{each} saved" for each in [*saved, "back-offset -1.5,2 mm"]} <= shown


@each("vendor")
def test_a_vendor_folders_record_keeps_its_parts_and_tells_our_files(path, tmp_path):
    folder = shutil.copytree(path, tmp_path / "soulgem" / "shop")
    (folder / "mine.txt").write_text("Keep me.")
    settings = Settings(out=tmp_path, targets=["shop"])
    printkit.build("soulgem", ["tokens"], settings=settings)
    assert "cards.pdf: 4 pages" in (folder / "README.txt").read_text(encoding="utf-8")
    printkit.build("soulgem", settings=settings)
    assert not (folder / "cards.pdf").exists()
    assert (folder / "mine.txt").exists()
