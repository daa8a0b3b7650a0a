"""A stray cut shows nothing but the piece's own colour, and no mark lands on a piece."""

import math
import re
from dataclasses import replace
from itertools import combinations

import pytest
from swatches import BACK, FACE, colour, find, render, swatch, write

import printkit
from printkit.page import BLEED, Box, Frame, Shape, Stock, inch, mm, rect
from printkit.page.frames.frame import Group, TextRun
from printkit.press.imposition import impose
from printkit.press.marks import cut_marks
from printkit.press.sheets import Printer
from printkit.press.stock import A4, BRIDGE, CHIT, JUMBO, LETTER, MINI, POKER, TAROT, find_paper

SCALE = 10 / mm
CIRCLE = Stock("circle", 19 * mm, 19 * mm, safe=mm, shape="circle")
HEX = Stock("hex", 2 * inch, math.sqrt(3) * inch, safe=mm, shape="hex")
STANDEE = Stock("standee", 25 * mm, 40 * mm, safe=mm, shape="standee")


def cells(page, stock):
    """Where the pieces' trims are."""
    placed = (item for item in page.frame.items if isinstance(item, Group) and item.clip)
    return [stock.box.moved(item.matrix.e, item.matrix.f) for item in placed]


def along_the_edges(box, outside):
    shares, (x, y, width, height) = (0.03, 0.5, 0.97), box.inset(-outside)
    level = [(x + width * share, y + height * end) for share in shares for end in (0, 1)]
    return level + [(x + width * end, y + height * share) for share in shares for end in (0, 1)]


def bordered(number):
    ground = rect(POKER.box.inset(-BLEED), "#101010")
    middle = rect(POKER.box.inset(9), "#{:02x}{:02x}{:02x}".format(*colour(number, FACE)))
    return replace(swatch(number, back=False), face=Frame(*POKER[1:3], (ground, middle)))


@pytest.mark.parametrize(("paper", "number"), [(LETTER, 9), (A4, 7)])
def test_unlike_cards_forgive_a_miscut_on_both_sides(paper, number, tmp_path):
    pieces = [swatch(n) for n in range(number)]
    [sheet] = impose(pieces, Printer(paper), "")
    images = render(write(tmp_path, {"cards": pieces}, paper=paper.name).files[0].path, SCALE)
    for page, image, role in zip(sheet[:2], images, (FACE, BACK), strict=True):
        for n, cell in enumerate(cells(page, POKER)):
            for x, y in along_the_edges(cell, 0.3 * mm):
                assert image.getpixel((x * SCALE, y * SCALE)) == colour(n, role)
    first = cells(sheet.back, POKER)[0]
    for x, y in (first.right + 2.8 * mm, first.y + 9), (first.x + 9, first.y - 2.8 * mm):
        assert images[1].getpixel((x * SCALE, y * SCALE)) == colour(0, BACK)


def test_cards_with_one_border_share_their_cuts_and_keep_the_margin():
    [sheet] = impose([bordered(n) for n in range(9)], Printer(LETTER), "")
    placed = cells(sheet.front, POKER)
    assert (placed[0].right, placed[0].y) == (placed[1].x, inch / 4)
    [sheet] = impose([bordered(0), swatch(1, back=False)], Printer(LETTER), "")
    one, other = cells(sheet.front, POKER)
    assert other.x - one.right == pytest.approx(mm)


@pytest.mark.parametrize("paper", [LETTER, A4])
@pytest.mark.parametrize("stock", [POKER, BRIDGE, MINI, TAROT, JUMBO, POKER.turned()])
@pytest.mark.parametrize("bleed", [0, 2 * mm])
def test_every_cut_has_marks_and_none_lands_on_a_card(stock, paper, bleed):
    for sheet in impose([swatch(n, stock) for n in range(11)], Printer(paper, bleed=bleed), ""):
        trims = cells(sheet.front, stock)
        marks = next(i for i in sheet.front.frame.items if isinstance(i, Group) and not i.clip)
        words = marks.frame.items[0].path.operators.split()
        lines = [[float(words[i + n]) for n in (0, 1, 3, 4)] for i in range(0, len(words), 6)]
        for x0, y0, x1, y1 in lines:
            drawn = stock.box._replace(x=x0, y=y0, width=x1 - x0, height=y1 - y0)
            assert not any(drawn.inset(-0.01).overlaps(trim) for trim in trims)
        upright = {round(line[0]) for line in lines if line[0] == line[2] and line[3] > line[1]}
        assert upright == {round(x) for trim in trims for x in (trim.x, trim.right)}


def test_a_token_is_ringed_by_its_own_back(tmp_path):
    pieces = [swatch(n, CHIT) for n in range(20)]
    [sheet] = impose(pieces, Printer(), "")
    [image] = render(write(tmp_path, {"tokens": pieces}).files[0].path, SCALE)
    for n, face in enumerate(cells(sheet.front, CHIT)):
        x, y = (back := face.moved(0, face.height)).centre
        for point in (
            (back.x - 0.9 * mm, y),
            (back.right + 0.9 * mm, y),
            (x, back.bottom + 0.9 * mm),
        ):
            assert image.getpixel((point[0] * SCALE, point[1] * SCALE)) == colour(n, BACK)


@pytest.mark.parametrize(("stock", "least"), [(CIRCLE, 130), (HEX, 22)])
def test_round_pieces_pack_closely_and_never_touch(stock, least):
    sheet = impose([swatch(0, stock, copies=least)], Printer(A4), "")[0]
    placed = cells(sheet.front, stock)
    assert len(placed) == least
    nearest = min(math.dist(a.centre, b.centre) for a, b in combinations(placed, 2))
    assert nearest == pytest.approx(stock.height + 2 * mm, abs=0.01)
    lines = [s for s, _ in sheet.front.frame.walk(Shape) if s.path == stock.outline(-0.7)]
    assert len(lines) == 2 * len(placed)
    behind = [A4.width - cell.right for cell in cells(sheet.back, stock)]
    assert behind == pytest.approx([cell.x for cell in placed])


@pytest.mark.parametrize("stock", [CIRCLE, HEX, HEX.turned()])
def test_the_safe_zone_has_the_piece_s_shape(stock):
    assert stock.is_safe(stock.safe_box) and not stock.is_safe(stock.safe_box.inset(-1))
    assert stock.is_safe(stock.box.within(min(stock[1:3]) - 3 * mm, 2))


def test_a_standee_folds_at_its_head_and_shows_its_face_on_both_sides(tmp_path):
    pieces = [swatch(0, STANDEE, back=False)]
    [sheet] = impose(pieces, Printer(), "")
    [image] = render(write(tmp_path, {"crabs": pieces}).files[0].path)
    x, y = cells(sheet.front, STANDEE)[0][:2]
    head = y + 12.5 * mm + 40 * mm
    squares = (x + 14, head + 14), (x + 25 * mm - 14, head - 14)
    assert [image.getpixel(point) for point in squares] == [colour(0, 140)] * 2
    assert image.getpixel((x + 30, y + 15)) == (255, 255, 255)


@pytest.mark.parametrize(("paper", "on_a_sheet"), [("a3", 18), ("legal", 10), ("4x6in", 2)])
def test_any_paper_takes_cards_and_keeps_its_label_on(paper, on_a_sheet):
    sheet = impose([swatch(0, copies=90)], Printer(find_paper(paper)), "A deck")[0]
    assert len(cells(sheet.front, POKER)) == on_a_sheet
    page = sheet.front.frame
    assert all(page.box.inset(4 * mm).contains(at.box(r.box)) for r, at in page.walk(TextRun))


def test_a_margin_and_marks_are_kept_to_and_saved(cli, tmp_path):
    (tmp_path / "cards.csv").write_text("name,quantity\nGoblin,9\n")
    cli("config", "--paper", "Letter", "--margin", "10mm", "--marks", "none")
    assert "10 mm" in cli("config").stdout
    said = cli("deck", "cards.csv").stdout
    assert "2 sheets" in said and "mark to mark" not in said
    for image in render(tmp_path / "output/decks/cards/cards.pdf")[::2]:
        inked = image.convert("L").point(lambda level: level < 250).getbbox()
        assert min(*inked[:2], image.width - inked[2], image.height - inked[3]) >= 7 * mm - 1
    assert "4x6in" in cli("deck", "cards.csv", "--paper", "foolscap", code=2).stderr


def test_what_is_too_large_names_a_paper_that_takes_it(tmp_path):
    pieces = {"mat": [swatch(0, Stock("mat", 220 * mm, 220 * mm))]}
    with pytest.raises(printkit.PrintkitError, match="--paper tabloid"):
        write(tmp_path, pieces)
    assert write(tmp_path, pieces, paper="tabloid").files


@pytest.mark.parametrize("stock", [CIRCLE, HEX])
def test_small_pieces_fill_half_a_sheet_and_fold_onto_their_backs(tmp_path, stock):
    pieces = [swatch(number, stock) for number in range(8)]
    [image] = render(write(tmp_path, {"bits": pieces}, backs="fold", paper="a4").files[0].path, 2)
    for number in range(8):
        left, top, right, bottom = find(image, number, FACE)
        assert bottom < image.height / 2
        folded = left, image.height - bottom, right, image.height - top
        assert find(image, number, BACK) == pytest.approx(folded, abs=3)


def test_marks_keep_as_far_from_an_inner_token_as_from_the_end_one():
    """Or a miscut would leave a speck on some secret tokens and not on others."""
    tokens = tuple(Box(100 + n * 21 * mm, 100, 19 * mm, 38 * mm) for n in range(3))
    page = Box(0, 0, 600, 800)
    path = cut_marks(page, tokens, page, "corners").items[0].path
    ends = [(float(x), float(y)) for x, y in re.findall(r"(\S+) (\S+) [ml]", path.operators)]
    level = [x for x, y in ends if y == 100]
    gaps = [
        min(abs(x - edge) for x in level) for token in tokens for edge in (token.x, token.right)
    ]
    assert gaps == pytest.approx([0.5 * mm] * 6, abs=0.02)
