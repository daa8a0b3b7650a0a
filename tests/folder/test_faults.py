"""Every problem in a folder is listed in one run, with its file, line and remedy."""

from pathlib import Path

import pytest
from paper import text_of
from PIL import Image

import printkit
from printkit import PrintkitError

BROKEN = """\
title: Tide
plyers: 2-4
components:
  cards: {table: cards.csv}
  pearls: {table: perls.csv}
  stolen: {table: ../outside.csv}
  map: {picture: small.png, size: 10x10in}
  rules: {text: rules.md}
  box: {box: []}
  crate: {box: [crads]}
  waves: {table: waves.csv}
"""
FAULTS = [
    ("game.yaml", 2, '"plyers" is not a key', '"players"'),
    ("game.yaml", 5, '"perls.csv" is missing', '"pearls.csv"'),
    ("game.yaml", 6, "outside the game's folder", "copy the file"),
    ("game.yaml", 7, "30 dpi, too coarse", "1,500 pixels"),
    ("game.yaml", 9, "names no part", "box: [cards"),
    ("game.yaml", 10, '"crads" is not a part', '"cards"'),
    ("rules.md", 4, 'no deck has a card called "Limpit"', '"Limpet"'),
    ("rules.md", 6, '"gone.png" is missing', "game's folder"),
    ("waves.csv", 2, '"lots"', "number"),
]


@pytest.fixture
def broken(game):
    Path("outside.csv").write_text("Name\nSecret\n")
    rules = "# Tide\n\nA card:\n![](card:Limpit)\n\n![](gone.png)\n"
    waves = "Name,Qty\nSwell,lots\nCalm,1\nGale,2\n"
    folder = game(game_yaml=BROKEN, pearls_csv="Name\n1\n", rules_md=rules, waves_csv=waves)
    Image.new("RGB", (300, 300)).save(folder / "small.png")
    return folder


def assert_all_listed(problems):
    found = sorted(
        (Path(p.place.file).name, p.place.line or p.place.row, p.message, p.hint)
        for p in problems
        if p.severity != "note"
    )
    assert [each[:2] for each in found] == [each[:2] for each in FAULTS]
    for (*_, message, hint), (*_, cause, remedy) in zip(found, FAULTS, strict=True):
        assert cause in message
        assert remedy in hint


@pytest.mark.parametrize(("kit", "target"), [(False, "home"), (True, "home"), (False, "tts")])
def test_one_build_lists_them_all_and_writes_nothing(broken, kit, target):
    before = sorted(Path().rglob("*"))
    with pytest.raises(PrintkitError) as refused:
        printkit.build(broken, kit=kit, settings=printkit.Settings(targets=[target]))
    assert_all_listed(refused.value.problems)
    assert sorted(Path().rglob("*")) == before


def test_check_lists_the_same(broken, cli):
    assert_all_listed(printkit.check(broken).problems)
    assert 'game.yaml, line 2, plyers: "plyers"' in cli("check", broken, code=1).stderr


def test_a_fault_leaves_the_last_good_kit_alone(game, cli):
    cli("build", game(), "--kit")
    good = Path("output/tide/kit.pdf").read_bytes()
    cli("build", game("more: {table: gone.csv}"), "--kit", code=1)
    assert Path("output/tide/kit.pdf").read_bytes() == good


SQUARE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0h9v9z"/></svg>'


@pytest.mark.parametrize(
    ("component", "cause", "remedy"),
    [
        ("a: cards.csv", "does not say what it is", "{table: cards.csv}"),
        ("a: {tabel: cards.csv}", '"tabel" is not a key', '"table"'),
        ("a: {table: cards.csv, shape: hexagon}", "not a shape", '"hex"'),
        ("a: {table: cards.csv, size: huge}", "not a card size", "poker"),
        ("a: {table: cards.csv, template: playfull}", "no template", '"playful"'),
        ("a: {pictures: cards.csv}", "is a file", "table:"),
        ("a: {table: 'https://example.com/a.csv'}", "web address", "save the file"),
        ("a: {picture: m.svg}", "no size", "size: 18x18in"),
        ("a: {picture: m.svg, size: 18x18}", "no unit", "18x18in"),
        ("a: {picture: m.svg, size: 2x2m}", "not a size", "1,500 mm"),
        ("a: {picture: m.svg, size: 10x20in}", "not the shape", "size: 20x20in"),
        ("a: {picture: m.svg, size: 4x4in, copies: 0}", "not a number of copies", "1 to 100"),
        ("a: {text: r.md, copies: 2}", "only a text on cards", "size: poker"),
        ("a: {box: [a]}", "not a part that a box can hold", "cards"),
        ("kit: {table: cards.csv}", "another file", "rename"),
        ("a/b: {table: cards.csv}", "cannot name a file", "hyphens"),
    ],
)
def test_a_components_fault_is_one_error_on_its_line(game, component, cause, remedy):
    problems = printkit.check(game(component, m_svg=SQUARE, r_md="Play.")).problems
    (error,) = (each for each in problems if each.severity == "error")
    assert (Path(error.place.file).name, error.place.line) == ("game.yaml", 4)
    assert cause in error.message
    assert remedy in error.hint


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ("format: 2", "newer"),
        ("id: ../up", "cannot name a folder"),
        ("look: {accent: sunsett}", "not a colour"),
        ("look: {font: Papyrus}", "no font"),
        ("look: {logo: cards.csv}", "not a picture"),
    ],
)
def test_a_fault_in_the_games_own_keys(game, cli, keys, cause):
    said = cli("build", game(keys=keys), code=1).stderr
    assert "game.yaml, line 4" in said
    assert cause in said


@pytest.mark.parametrize("way", ["cell", "absolute", "link", "markdown", "template"])
def test_no_picture_comes_from_outside_the_folder(game, cli, way):
    (outside := Path("private.svg").absolute()).write_text(SQUARE)
    name = {"absolute": outside, "link": "link.svg"}.get(way, "../private.svg")
    if way == "markdown":
        folder = game("rules: {text: r.md}", r_md=f"![]({name})")
    elif way == "template":
        folder = game(
            "mat: {template: m.yaml, size: 4x4in}", m_yaml=f"front: [{{picture: {name}}}]"
        )
    else:
        folder = game(cards_csv=f"Name,Art\nCrab,{name}\n")
    if way == "link":
        (folder / name).symlink_to(outside)
    assert "outside" in cli("build", folder, code=1).stderr
    assert not Path("output").exists()


def test_a_games_words_print_as_typed(game, cli):
    title = "<b>Tide</b> & {co}"
    listed = "components: {cards: {table: cards.csv}, rules: {text: r.md}}"
    cli("build", game(game_yaml=f'title: "{title}"\nlook: playful\n{listed}', r_md="Go."), "--kit")
    assert text_of("output/tide/kit.pdf").startswith(title)


@pytest.mark.parametrize(("size", "crop"), [("3x2in", (600, 400)), ("2x3in", (400, 600))])
def test_a_board_of_the_wrong_shape_is_given_a_crop_that_works(game, cli, size, crop):
    folder = game(f"mat: {{picture: m.png, size: {size}}}")
    Image.new("RGB", (600, 600)).save(folder / "m.png")
    said = cli("build", folder, "mat", code=1).stderr
    assert f"a {size} board" in said
    assert "crop it to {} x {} pixels, or print it as size: 3x3in".format(*crop) in said
    Image.new("RGB", crop).save(folder / "m.png")
    cli("build", folder, "mat")
