"""The comparison sees a small real change, and not another writer's rounding."""

import shutil

import pytest
from PIL import Image
from pypdf import PdfWriter
from references import TESTS, compare, mismatch, part, picture_of

import printkit
from printkit import Settings

STORED = TESTS / "stored" / "0.1.0" / "deck"


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("cards.csv", "art/glow.jpg", "art/blocks.png"),
        ("icons/acorn.svg", None, None),
        ("starter.yaml", "use: words, top: 51", "use: words, top: 52"),
        ("starter.yaml", "top: 51, left: 1.5, right: 1.5", "top: 51, left: 2.5, right: 0.5"),
        ("starter.yaml", "#2f5d46", "#2f5d60"),
    ],
    ids=["another picture", "an icon upside down", "text 1 mm down", "text 1 mm across", "a tint"],
)
def test_a_small_change_is_found_and_shown(file, old, new, tmp_path):
    deck = shutil.copytree(STORED, tmp_path / "deck")
    text = (deck / file).read_text(encoding="utf-8")
    edited = text.replace(old, new) if old else upside_down(text)
    (deck / file).write_text(edited, encoding="utf-8")
    settings = Settings(out=tmp_path)
    made = printkit.deck(deck / "cards.csv", template=deck / "starter.yaml", settings=settings)
    before, after = picture_of(deck / "starter.pdf"), picture_of(made.files[0].path)
    assert str(tmp_path / "edited.png") in compare("edited", before, after, tmp_path)
    colours = Image.open(tmp_path / "edited.png").getcolors(2**24)
    assert (255, 0, 0) in [colour for _, colour in colours]


def upside_down(svg):
    head, _, rest = svg.partition(">")
    height = head.split('viewBox="')[1].split('"')[0].split()[3]
    turned = f'{head}><g transform="matrix(1 0 0 -1 0 {height})">{rest}'
    return turned.replace("</svg>", "</g></svg>")


@pytest.mark.parametrize("name", ["soulgem/sheet", "otome-row/odds", "bakarina/jumbo"])
def test_coordinates_that_are_a_twentieth_of_a_point_off_are_no_change(name, tmp_path):
    writer = PdfWriter(clone_from=part(*name.split("/"), tmp_path).files[0].path)
    for page in writer.pages:
        page.add_transformation((1, 0, 0, 1, 0.05, -0.05))
    writer.write(tmp_path / "moved.pdf")
    assert mismatch(name, picture_of(tmp_path / "moved.pdf")) is None
