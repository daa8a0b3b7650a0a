"""Each kind of component, the kit that holds them, and the starter."""

import re
from pathlib import Path

import pytest
from paper import page_texts, render, text_of
from PIL import ImageStat
from pypdf import PdfReader

import printkit
from printkit.jobs.registry import find_game
from printkit.jobs.run.gathering import Run
from printkit.page import mm

PARTS = {
    "stalls": "6 cards",
    "wishes": "3 cards",
    "coins": "10 tokens",
    "paths": "5 tiles",
    "foxes": "2 standees",
    "guests": "3 cards",
    "square": "1 board",
    "tray": "3 boards",
    "rules": r"\d pages?",
    "pocket-rules": "8 pages",
    "reminder": "3 cards",
    "box": "",
}


def pieces(folder, name):
    game = find_game(Path(folder))
    part = next(part for part in game.parts if part.name == name)
    return list(part.pieces(Run(printkit.Settings()).context(game)))


def test_each_component_is_a_pdf_in_the_folder_that_the_id_names(built):
    assert {pdf.stem for pdf in built.glob("*.pdf")} == {*PARTS, "kit"}


@pytest.mark.parametrize(
    ("part", "shape", "size", "copies"),
    [
        ("stalls", "rect", (63.5, 88.9), {"Noodle Cart": 3, "Mask Maker": 2, "Goldfish Pond": 1}),
        ("wishes", "rect", (63.5, 44.45), {"Clear skies": 2, "One more dumpling": 1}),
        ("coins", "circle", (19, 19), {"1": 8, "5": 2}),
        ("paths", "hex", (50.8, 44), {"Bridge": 2, "Garden": 3}),
        ("foxes", "standee", (25, 40), {"Amber": 1, "Snow": 1}),
        ("guests", "rect", (63.5, 88.9), {"Badger": 2, "Heron": 1}),
        ("square", "rect", (406.4, 254), {"Square": 1}),
        ("tray", "rect", (101.6, 203.2), {"Tray": 3}),
        ("reminder", "rect", (63.5, 88.9), {"Reminder": 3}),
    ],
)
def test_a_component_has_its_shape_size_and_copies(fair, part, shape, size, copies):
    made = pieces(fair, part)
    (stock,) = {piece.stock for piece in made}
    assert {piece.name: piece.copies for piece in made} == copies
    assert stock.shape == shape
    assert (stock.width / mm, stock.height / mm) == pytest.approx(size, abs=0.1)


def test_the_kits_cover_lists_every_part_on_the_pages_where_it_is(built):
    cover, *_ = texts = page_texts(built / "kit.pdf")
    following = 3
    for part, amount in PARTS.items():
        name = part.replace("-", " ").capitalize()
        entry = rf"{name} {amount} ?Sheets? [\d–]+, on \w+ PDF pages? (\d+)–?(\d*) \w+"
        first, last = re.search(entry, cover).groups()
        assert int(first) == following
        following = int(last or first) + 1
        there, own = " ".join(texts[int(first) - 1 : following - 1]), built / f"shop/{part}.pdf"
        assert [word for word in re.findall(r"\w{4,}", text_of(own)) if word not in there] == []
    assert following == len(texts) + 1


def test_the_kits_cover_says_what_to_bring_and_how_to_print(built):
    cover = page_texts(built / "kit.pdf")[0]
    wanted = [
        "1–3 players",
        "2 six-sided dice",
        "A pencil",
        "A stapler",
        "Letter",
        "A stored game.",
    ]
    assert [words for words in wanted if words not in cover] == []


def test_a_kit_asks_for_no_tool_that_its_parts_do_not_need(game, cli):
    cli("build", game(), "--kit")
    cover = page_texts("output/tide/kit.pdf")[0]
    assert "Scissors" in cover
    assert "glue" not in cover
    assert "stapler" not in cover


def test_a_kit_of_twenty_parts_lists_them_all(game, cli):
    cli("build", game(*(f"deck{n}: {{table: c.csv}}" for n in range(19)), c_csv="Name\nA"), "--kit")
    assert len(set(re.findall(r"Deck\d+", page_texts("output/tide/kit.pdf")[0]))) == 19


@pytest.mark.parametrize("look", ["classic", "modern", "playful"])
def test_the_accent_reaches_every_part(game, cli, look):
    parts = ["rules: {text: r.md, size: poker, booklet: true}", "box: {box: [cards]}"]
    for out, accent in (("red", "#c01010"), ("blue", "#1010c0")):
        keys = f'look: {{template: {look}, accent: "{accent}"}}'
        cli("build", game(*parts, keys=keys, r_md="Play."), "-o", out)
    for part, page in (("cards", 1), ("rules", 0), ("box", 0)):
        red, blue = (
            ImageStat.Stat(render(f"{out}/tide/{part}.pdf", page, 0.3)).mean
            for out in ("red", "blue")
        )
        assert red[0] - red[2] > blue[0] - blue[2] + 2, part


def test_a_box_grows_with_the_parts_that_it_names(game, cli):
    boxes = ["small: {box: [cards]}", "deep: {box: [cards, many]}", "tall: {box: [cards, tarot]}"]
    decks = ["many: {table: many.csv}", "tarot: {table: cards.csv, size: tarot}"]
    folder = game(*boxes, *decks, many_csv="Name,Qty\nWave,60\n")
    cli("build", folder, "small", "deep", "tall", "--for", "shop")
    small, deep, tall = (f"output/tide/shop/{name}.pdf" for name in ("small", "deep", "tall"))
    assert "Inside: 65 cards" in text_of(deep)
    stacks = [int(re.search(r"stack (\d+) mm", text_of(pdf))[1]) for pdf in (small, deep)]
    assert 65 * 0.3 <= stacks[1] <= 65 * 0.45
    assert stacks[0] < 8
    heights = [PdfReader(pdf).pages[0].mediabox.height for pdf in (small, tall)]
    assert heights[1] - heights[0] == pytest.approx((4.75 - 3.5) * 72, abs=12)


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_the_starter_builds_its_kit_with_nothing_to_report(cli, paper):
    cli("new", "game", "-o", "hop")
    assert cli("build", "hop", "--kit", "--paper", paper).stderr == ""
    assert "In this kit: 10 sheets" in page_texts("output/hop/kit.pdf")[0]


def test_the_starter_replaces_no_file(cli):
    Path("rules.md").write_text("Mine.")
    assert "rules.md" in cli("new", "game", code=1).stderr
    assert [path.name for path in Path().iterdir()] == ["rules.md"]
    assert Path("rules.md").read_text() == "Mine."
