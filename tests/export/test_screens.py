import pytest
from PIL import Image
from swatches import BACK, FACE, colour, find, swatch, write

import printkit
from printkit.decks.sizes import piece_stock
from printkit.page import Stock, inch
from printkit.press.stock import A4
from printkit.problems import PrintkitError


def images(out, parts, **settings):
    folder = write(out, parts, targets=["png"], **settings).files[0].path
    return {p.relative_to(folder).as_posix(): Image.open(p) for p in folder.rglob("*.png")}


def test_every_side_is_an_image_at_its_trim_size(tmp_path):
    parts = {"cards": [swatch(0, copies=2), swatch(1)], "rules": [swatch(2, A4.page, back=False)]}
    made = images(tmp_path, parts, dpi=100)
    assert {name: image.size for name, image in made.items()} == {
        "cards/001-Card-0.png": (250, 350),
        "cards/001-Card-0-back.png": (250, 350),
        "cards/002-Card-1.png": (250, 350),
        "cards/002-Card-1-back.png": (250, 350),
        "cards-grid-1-2x1.png": (500, 350),
        "cards-grid-1-2x1-backs.png": (500, 350),
        "rules/001-Card-2.png": (827, 1169),
    }
    assert made["rules/001-Card-2.png"].info["dpi"] == pytest.approx((100, 100), abs=0.01)
    assert find(made["cards/002-Card-1-back.png"], 1, BACK) == (0, 0, 250, 350)
    assert find(made["cards-grid-1-2x1.png"], 1, FACE) == (250, 0, 500, 350)
    assert '2 of "Card 0"' in " ".join((tmp_path / "game/png/README.txt").read_text().split())


@pytest.mark.parametrize("shape", ["circle", "hex"])
def test_a_round_piece_is_clear_outside_its_cut(tmp_path, shape):
    made = images(tmp_path, {"bits": [swatch(0, piece_stock("2in", shape))]}, dpi=50)
    for image in (made["bits/001-Card-0.png"], made["bits-grid-1-1x1.png"]):
        assert image.width == 100 and image.getpixel((2, 2))[3] == 0
        assert image.getpixel((4, image.height // 2)) == (*colour(0, FACE), 255)


def test_too_fine_an_image_is_refused_with_the_finest_that_works(tmp_path):
    board = swatch(0, Stock("board", 20 * inch, 20 * inch, "board"))
    with pytest.raises(PrintkitError, match="--dpi 612 or less"):
        images(tmp_path, {"board": [board]}, dpi=1200)
    with pytest.raises(PrintkitError, match="outside the limit"):
        printkit.Settings(dpi=0)


def test_sheets_become_images_and_earlier_ones_stay(tmp_path):
    settings = printkit.Settings(out=tmp_path, targets=["png"], dpi=20)
    for seed in (1, 2):
        printkit.roll("soulgem", seed=seed, settings=settings)
    printkit.sheet(tmp_path / "soulgem/rolled-1.yaml", settings=settings)
    folders = {path.parent.relative_to(tmp_path).as_posix() for path in tmp_path.rglob("*.png")}
    assert folders == {"soulgem/png/rolled-1", "soulgem/png/rolled-2", "png/rolled-1-sheet"}
    assert not list(tmp_path.rglob("*.pdf"))
