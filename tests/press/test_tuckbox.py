import re
from dataclasses import replace

import pytest

from printkit.page import Style, Text, mm
from printkit.page.frames.frame import TextRun
from printkit.press.box_net import nets
from printkit.press.imposition import impose
from printkit.press.preflight import preflight
from printkit.press.sheets import Printer
from printkit.press.stock import A4, JUMBO, LETTER, MINI, POKER
from printkit.press.tuckbox import TuckBox
from printkit.problems import PrintkitError

PANELS = ("front", "back", "side", "other_side", "top", "bottom")
BOX = TuckBox(cards=90, **{n: Text(n, Style(align="centre"), valign="middle") for n in PANELS})


@pytest.mark.parametrize("paper", [LETTER, A4])
@pytest.mark.parametrize(
    ("stock", "cards", "pieces"),
    [(POKER, 1, 1), (POKER, 108, 1), (POKER, 200, 2), (JUMBO, 90, 2), (MINI.turned(), 20, 1)],
)
def test_a_net_fits_the_paper(stock, cards, pieces, paper):
    made = replace(BOX, stock=stock, cards=cards).pieces("home", paper)
    assert preflight(made) == {}
    assert len(impose(made, Printer(paper, bleed=9), "Box")) == pieces
    assert all(panel in " ".join(piece.face.text for piece in made) for panel in PANELS)
    assert all("1. Glue" in piece.face.text for piece in made)


@pytest.mark.parametrize("way", nets(66 * mm, 91 * mm, 30 * mm))
def test_a_net_closes_into_a_box(way):
    panels = {name: box for net in way for name, box in net.panels.items()}
    sizes = {name: (round(b.width / mm), round(b.height / mm)) for name, b in panels.items()}
    assert sizes["front"] == sizes["back"] == (66, 91)
    assert sizes["side"] == sizes["other_side"] == (30, 91)
    assert sizes["top"] == sizes["bottom"] == (66, 30)
    assert panels["top"].bottom == pytest.approx(panels["back"].y)
    assert panels["bottom"].y == pytest.approx(panels["back"].bottom)
    assert all(net.glue["tab"].width < 30 * mm for net in way)
    assert way[-1].glue["flap"].height < 30 * mm


def test_a_box_too_large_says_what_would_fit():
    with pytest.raises(PrintkitError) as refused:
        replace(BOX, cards=500).pieces("home", LETTER)
    most = int(re.search(r"a box for (\d+) cards would fit", str(refused.value))[1])
    assert replace(BOX, cards=most).pieces("home", LETTER)
    with pytest.raises(PrintkitError):
        replace(BOX, cards=most + 1).pieces("home", LETTER)


@pytest.mark.parametrize(
    ("cards", "pages", "pixels"),
    [(36, 0, (2100, 1800)), (37, 0, (2325, 1950)), (90, 0, (2775, 2100)), (90, 4, (3075, 2250))],
)
def test_the_game_crafter_box_is_the_smallest_that_holds_everything(cards, pages, pixels):
    [piece] = replace(BOX, cards=cards, booklet_pages=pages).pieces("gamecrafter", A4)
    assert (piece.face.width / 0.24, piece.face.height / 0.24) == pytest.approx(pixels)
    assert not piece.guides


def test_art_is_on_the_game_crafters_panels():
    [piece] = replace(BOX, cards=108).pieces("gamecrafter", A4)
    found = {run.text: (at.box(run.box).centre, at[:2]) for run, at in piece.face.walk(TextRun)}
    for name, centre, direction in (
        ("side", (315, 1200), (0, 1)),
        ("back", (934, 1200), (1, 0)),
        ("other_side", (1553, 1200), (0, 1)),
        ("front", (2172, 1200), (1, 0)),
        ("top", (934, 431), (-1, 0)),
        ("bottom", (934, 1969), (-1, 0)),
    ):
        assert [n / 0.24 for n in found[name][0]] == pytest.approx(centre, abs=10)
        assert found[name][1] == direction
