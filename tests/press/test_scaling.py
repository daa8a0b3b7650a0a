"""Whole pages suit any paper and margin. What has a true size keeps it."""

import pytest
from pypdf import PdfReader
from swatches import FACE, find, render, swatch, write

import printkit
from printkit.page import mm
from printkit.press.calibration import calibration_leaf
from printkit.press.scaling import on_the_sheet
from printkit.press.stock import A4, LETTER, MARGIN, POKER, find_paper


@pytest.mark.parametrize(("paper", "scale"), [("a4", 1), ("a3", 1.414), ("legal", 1.028)])
def test_a_page_is_enlarged_in_proportion_and_a_card_is_not(tmp_path, paper, scale):
    parts = {"page": [swatch(0, find_paper(paper).page)], "card": [swatch(1)]}
    page, card = (render(file.path)[0] for file in write(tmp_path, parts, paper=paper).files)
    left, top, right, bottom = find(page, 0, FACE)
    assert (right - left, bottom - top) == pytest.approx(
        (A4.width * scale, A4.height * scale), abs=3
    )
    assert top == pytest.approx(page.height - bottom, abs=2)
    left, _, right, _ = find(card, 1, FACE)
    assert right - left == pytest.approx(POKER.width + 6 * mm, abs=3)


def test_a_wide_margin_shrinks_a_page_until_its_text_is_inside(tmp_path):
    result = write(tmp_path, {"page": [swatch(0, LETTER.page)]}, paper="letter", margin=15)
    left, _, right, _ = find(render(result.files[0].path)[0], 0, FACE)
    assert left + MARGIN * (right - left) / LETTER.width == pytest.approx(15 * mm, abs=1.5)
    assert "drawn at 91%" in str(result.problems[0])


@pytest.mark.parametrize("paper", [find_paper("a3"), A4._replace(margin=15 * mm)])
def test_the_calibration_scales_stay_true(paper):
    piece = calibration_leaf(paper)
    assert on_the_sheet(piece, paper) is piece


def test_a_form_s_fields_grow_with_its_page(tmp_path):
    def fields(paper):
        settings = printkit.Settings(out=tmp_path / paper, paper=paper)
        files = printkit.build("soulgem", ["sheet"], settings=settings).files
        form = next(file.path for file in files if "fillable" in file.path.name)
        boxes = (field["/Rect"] for field in PdfReader(form).pages[0]["/Annots"][:20])
        return [float(n) for box in boxes for n in box]

    assert fields("a3") == pytest.approx([n * 1.414 for n in fields("a4")], abs=1)


def test_a_sheet_on_small_paper_is_one_error_that_names_larger(cli):
    said = cli("roll", "soulgem", "--paper", "a5", code=1).stderr
    assert said.count("hint:") == 1 and "--paper a4" in said
