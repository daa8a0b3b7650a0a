"""A board's tiles, cut and joined by their printed marks, are the board."""

import math
from random import Random

import pypdfium2
import pytest
from paper import page_texts, render
from PIL import Image, ImageChops, ImageFilter
from pypdf import PdfReader

SCALE = 1.5


def targets(page):
    """The centres of the registration marks, from the top left, as a PDF reader finds them."""
    for path in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_PATH], max_depth=1):
        # Eight crosses of four points each.
        if pypdfium2.raw.FPDFPath_CountSegments(path) == 32:
            points = [point(path, n) for n in range(32)]
            ends = zip(points[::4], points[1::4], strict=True)
            return [((a[0] + b[0]) / 2, page.get_height() - a[1]) for a, b in ends]
    raise AssertionError("this sheet has no marks")


def point(path, index):
    x, y = pypdfium2.raw.c_float(), pypdfium2.raw.c_float()
    pypdfium2.raw.FPDFPathSegment_GetPoint(pypdfium2.raw.FPDFPath_GetPathSegment(path, index), x, y)
    return path.get_matrix().on_point(x.value, y.value)


def cut_out(page):
    """What is left after four cuts, each from one mark to another."""
    xs, ys = (
        sorted({round(each, 2) for each in axis}) for axis in zip(*targets(page), strict=True)
    )
    box = [SCALE * side for side in (xs[1], ys[1], xs[2], ys[2])]
    return page.render(SCALE).to_pil().convert("RGB"), box


def patchwork(size):
    """No two parts of it are alike, so a tile that is out of place shows."""
    noise = Image.frombytes("RGB", (48, 32), Random(1).randbytes(48 * 32 * 3))
    return noise.resize(size, Image.Resampling.NEAREST)


@pytest.mark.parametrize(
    ("inches", "paper", "columns", "rows"),
    [((18, 18), "letter", 3, 2), ((20, 14), "a4", 2, 2), ((10, 10), "a4", 2, 1)],
)
def test_tiles_joined_by_their_marks_match_the_whole(game, cli, inches, paper, columns, rows):
    folder = game("map: {{picture: map.png, size: {}x{}in}}".format(*inches))
    original = patchwork(tuple(side * 150 for side in inches))
    original.save(folder / "map.png", compress_level=1)
    cli("build", folder, "map", "--paper", paper)
    sheets = pypdfium2.PdfDocument("output/tide/map.pdf")
    assert len(sheets) == columns * rows
    width, height = (round(side * 72 * SCALE) for side in inches)
    joined, tile = Image.new("RGB", (width, height)), (width // columns, height // rows)
    for number, sheet in enumerate(sheets):
        picture, box = cut_out(sheet)
        assert (box[2] - box[0], box[3] - box[1]) == pytest.approx(tile, abs=0.1)
        at = number % columns * tile[0], number // columns * tile[1]
        joined.paste(picture.resize(tile, box=box), at)
    difference = ImageChops.difference(joined, original.resize(joined.size)).convert("L")
    # An edge may fall on the next pixel, which is a quarter of a millimetre away.
    assert difference.filter(ImageFilter.MinFilter(3)).getextrema()[1] < 30


def test_each_tile_overlaps_the_next_and_says_which_it_is(built):
    left, middle, _ = pypdfium2.PdfDocument(built / "square.pdf")
    (first, (_, top, right, foot)), (second, (start, *_)) = cut_out(left), cut_out(middle)
    reach = math.floor(5 / 25.4 * 72 * SCALE)
    overlap, own = (
        picture.resize((reach, 200), box=(x, top + 20, x + reach, foot - 20))
        for picture, x in ((first, right), (second, start))
    )
    assert ImageChops.difference(overlap, own).convert("L").getextrema()[1] < 30
    for number, text in enumerate(page_texts(built / "square.pdf"), 1):
        assert f"Square: part {number} of 3" in text
        assert "1 2 3" in text


def test_a_mat_that_fits_the_paper_is_not_tiled(built):
    assert "".join(page_texts(built / "tray.pdf")).count("Keep each") == 3
    assert "overlap" not in "".join(page_texts(built / "tray.pdf"))


def test_low_ink_keeps_the_picture_under_a_boards_words(game, cli):
    template = "front: [{picture: map.png, in: bleed}, {text: Start, size: 30}]"
    folder = game("map: {template: map.yaml, size: 6x4in}", map_yaml=template)
    patchwork((1200, 800)).save(folder / "map.png")
    cli("build", folder, "map", "--low-ink")
    page = render("output/tide/map.pdf", scale=0.5)
    coloured = page.convert("HSV").getchannel("S").point(lambda level: level > 20).histogram()[1]
    assert coloured > 0.6 * 6 * 4 * 36**2


def test_for_a_shop_a_board_is_one_page_with_bleed(built):
    (page,) = PdfReader(built / "shop/square.pdf").pages
    assert (page.trimbox.width, page.trimbox.height) == (16 * 72, 10 * 72)
    assert page.bleedbox.width == 16.25 * 72


def test_a_bitmap_with_no_size_prints_at_300_dpi(game, cli):
    folder = game("map: {picture: map.png}")
    patchwork((1800, 1200)).save(folder / "map.png")
    cli("build", folder, "map", "--for", "shop")
    (page,) = PdfReader("output/tide/shop/map.pdf").pages
    assert (page.trimbox.width, page.trimbox.height) == (6 * 72, 4 * 72)
