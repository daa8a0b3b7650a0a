import re

import pytest
from PIL import ImageOps
from pypdf import PdfReader
from swatches import BACK, BACK_CORNER, FACE, FACE_CORNER, corner_of, find, render, swatch, write

from printkit.page import Frame, Piece, Stock, inch, mm
from printkit.page.frames.frame import TextRun
from printkit.press.imposition import impose
from printkit.press.sheets import Printer
from printkit.press.stock import A4, BOOKLET, CHIT, JUMBO, LETTER, MINI, POKER, TAROT
from printkit.problems import PrintkitError


def printed(tmp_path, pieces, scale=1, **settings):
    files = write(tmp_path, {"cards": pieces}, **settings).files
    return [page for file in files for page in render(file.path, scale)]


def through_the_paper(back, flip):
    """The back as it shows through from the front, once the sheet has turned on that edge."""
    turns_on_a_side = (back.height > back.width) == (flip == "long")
    return ImageOps.mirror(back) if turns_on_a_side else ImageOps.flip(back)


def trim_of(image, number, corner, stock, mirrored=False):
    """The top left of a piece, from its corner square, since its colour runs on into the bleed."""
    left, top, right, _ = find(image, number, corner)
    return right + 8 - stock.width if mirrored else left - 8, top - 8


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize(
    ("stock", "number", "settings", "landscape"),
    [
        (POKER, 5, {"paper": "letter"}, False),
        (JUMBO, 3, {"paper": "letter"}, True),
        (POKER, 7, {"bleed": 3}, True),
        (POKER.turned(), 4, {"backs": "manual"}, False),
        (A4.page, 1, {}, False),
        (A4.landscape, 1, {}, True),
    ],
)
def test_each_back_is_behind_its_face_and_upright(
    tmp_path, stock, number, settings, landscape, flip
):
    front, back = printed(
        tmp_path, [swatch(n, stock) for n in range(number)], flip=flip, **settings
    )
    assert (front.width > front.height) == landscape
    behind = through_the_paper(back, flip)
    for n in range(number):
        assert trim_of(behind, n, BACK_CORNER, stock, mirrored=True) == pytest.approx(
            trim_of(front, n, FACE_CORNER, stock), abs=2
        )
        assert corner_of(front, n, FACE, FACE_CORNER) == "top left"
        assert corner_of(behind, n, BACK, BACK_CORNER) == "top right"


def test_the_tenth_card_sits_where_the_first_does(tmp_path):
    first, _, second, back = printed(tmp_path, [swatch(n) for n in range(10)], paper="letter")
    assert find(second, 9, FACE_CORNER) == find(first, 0, FACE_CORNER)
    assert find(second, 9, FACE_CORNER) == pytest.approx((41, 23, 53, 35), abs=1)
    assert find(back, 9, BACK_CORNER) == pytest.approx((407, 23, 419, 35), abs=1)


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize(("stock", "number"), [(POKER, 1), (JUMBO, 3)])
def test_an_offset_moves_only_the_backs(tmp_path, stock, number, flip):
    pieces, settings = [swatch(n, stock) for n in range(number)], {"flip": flip, "paper": "letter"}
    front, back = printed(tmp_path, pieces, 4 / mm, **settings)
    same, moved = printed(tmp_path, pieces, 4 / mm, back_offset=(1.5, -2), **settings)
    assert same.tobytes() == front.tobytes()
    upright = (p.rotate(90 * (p.width > p.height), expand=True) for p in (back, moved))
    before, after = (find(page, 0, BACK) for page in upright)
    assert [b - a for a, b in zip(before, after, strict=True)] == pytest.approx([6, -8] * 2, abs=1)


@pytest.mark.parametrize(
    ("stock", "settings"),
    [(POKER, {}), (POKER, {"bleed": 2, "paper": "letter"}), (POKER.turned(), {}), (JUMBO, {})],
)
def test_a_gutter_fold_brings_each_back_behind_its_face(tmp_path, stock, settings):
    [page] = printed(tmp_path, [swatch(0, stock)], backs="fold", **settings)
    beside = find(page, 0, BACK)[0] > find(page, 0, FACE)[2]
    folded = ImageOps.mirror(page) if beside else ImageOps.flip(page)
    assert find(folded, 0, BACK) == pytest.approx(find(page, 0, FACE), abs=2)
    assert corner_of(folded, 0, BACK, BACK_CORNER) == "top right"


def test_a_token_folds_over_even_with_no_backs(tmp_path):
    [page] = printed(tmp_path, [swatch(0, CHIT)], backs="none")
    assert find(page, 0, BACK)[1] == pytest.approx(find(page, 0, FACE)[3], abs=2)
    assert corner_of(page, 0, BACK, BACK_CORNER) == "bottom right"


@pytest.mark.parametrize(
    ("stock", "paper", "bleed", "capacity"),
    [
        (POKER, LETTER, 0, 9),
        (POKER, LETTER, inch / 8, 6),
        (POKER, A4, inch / 8, 8),
        (JUMBO, LETTER, 0, 3),
        (JUMBO, A4, 0, 4),
        (TAROT, A4, 0, 4),
        (MINI, LETTER, 0, 18),
        (MINI, A4, 0, 18),
    ],
)
def test_the_grid_uses_the_fewest_sheets(stock, paper, bleed, capacity):
    sheets = impose([swatch(0, stock, copies=capacity * 20)], Printer(paper, bleed=bleed), "")
    assert len(sheets) == 20


def test_what_does_not_fit_says_what_would(tmp_path):
    with pytest.raises(PrintkitError, match=r"the most that fits is --bleed 66\.\dmm"):
        printed(tmp_path, [swatch(0)], bleed=80)
    with pytest.raises(PrintkitError, match=r"never shrunk.*\n.*197 x 197 mm would fit"):
        printed(tmp_path, [swatch(0, Stock("huge", 220 * mm, 220 * mm))])
    assert not list(tmp_path.rglob("*.pdf"))


def test_the_bleed_that_is_offered_is_the_most_that_fits_a_fold():
    def sheets(bleed):
        return impose([swatch(0, JUMBO)], Printer(A4, "fold", bleed=bleed * mm), "")

    with pytest.raises(PrintkitError) as refused:
        sheets(200)
    most = float(re.search(r"--bleed ([\d.]+)mm", str(refused.value))[1])
    assert sheets(most)
    with pytest.raises(PrintkitError):
        sheets(most + 0.1)


@pytest.mark.parametrize("paper", [LETTER, A4])
@pytest.mark.parametrize("stock", [POKER, MINI, JUMBO, CHIT, BOOKLET])
def test_a_long_title_gives_way_and_the_label_keeps_off_the_cards(stock, paper):
    sheet = impose([swatch(n, stock) for n in range(20)], Printer(paper, "fold"), "W" * 200)[0]
    page = sheet.front.frame
    assert sheet.finishing in page.text and "50 mm" in page.text and "W…" in page.text
    cards = [item.clip.bounds for item in page.items if getattr(item, "clip", None)]
    for run, matrix in page.walk(TextRun):
        assert page.box.inset(5 * mm).contains(box := matrix.box(run.box))
        assert not any(box.overlaps(card.inset(-1)) for card in cards)


def test_the_run_says_how_to_print_and_finish(tmp_path):
    [file] = write(tmp_path, {"cards": [swatch(0)]}, flip="short").files
    assert "short edge" in file.advice and file.advice.endswith("Then cut from mark to mark.")
    assert PdfReader(file.path).root_object["/ViewerPreferences"]["/PrintScaling"] == "/None"


@pytest.mark.parametrize("flip", ["long", "short"])
def test_a_booklet_reads_in_order_once_nested(tmp_path, flip):
    pages = [swatch(n, BOOKLET, back=False) for n in range(7)]
    front, back = printed(tmp_path, pages, flip=flip)
    behind = through_the_paper(back, flip)
    # The blank that makes eight pages lies inside the back cover, so the outer leaf has three.
    for left, right, behind_right, behind_left in ((6, 0, 1, None), (5, 2, 3, 4)):
        assert find(front, left, FACE)[2] == pytest.approx(find(front, right, FACE)[0], abs=2)
        for outside, inside in ((right, behind_right), (left, behind_left)):
            if inside is not None:
                assert find(behind, inside, FACE) == pytest.approx(
                    find(front, outside, FACE), abs=2
                )
                assert corner_of(behind, inside, FACE, FACE_CORNER) == "top right"
    assert find(front, 0, FACE)[1] < find(front, 2, FACE)[1]


def test_a_booklet_loses_no_page_when_backs_are_left_out(tmp_path):
    sheets = printed(tmp_path, [swatch(n, BOOKLET, back=False) for n in range(8)], backs="none")
    assert all(any(find(sheet, n, FACE) for sheet in sheets) for n in range(8))


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize("paper", [LETTER, A4])
def test_an_offset_may_not_push_backs_off_the_paper(paper, flip):
    def sheets(pieces, right, down):
        return impose(pieces, Printer(paper, flip=flip, back_offset=(right * mm, down * mm)), "")

    for pieces in [swatch(n, POKER) for n in range(9)], [swatch(0, paper.landscape)]:
        assert all(sheets(pieces, x, y)[0].back for x in (-5, 5) for y in (-5, 5))
        with pytest.raises(PrintkitError, match=f"9,9 mm pushes the backs off {paper.name}"):
            sheets(pieces, 9, 9)


@pytest.mark.parametrize("paper", [A4, LETTER])
def test_a_sheet_of_tokens_leaves_the_label_room(paper):
    token = Piece("Coin", CHIT, Frame(*CHIT.box[2:]), Frame(*CHIT.box[2:]), copies=54)
    (sheet,) = impose([token], Printer(paper), "Coins")
    tokens = [item for item in sheet.front.frame.items if getattr(item, "clip", None)]
    assert len(tokens) == 54
    assert min(item.matrix.box(CHIT.box).y for item in tokens) > 20 * mm
