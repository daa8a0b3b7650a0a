import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from printkit.page import (
    Box,
    Column,
    Draw,
    Fitted,
    Newspaper,
    Row,
    Style,
    Text,
    Theme,
    paginate,
    svg_path,
    tint,
)
from printkit.page.colours import Palette
from printkit.page.frames.frame import Flaw, TextRun
from printkit.page.geometry import parse_length
from printkit.problems import Place

BODY = Style(size=10, floor=8)


@pytest.fixture
def spot():
    """A block that notes each box that it is given."""
    boxes = []
    block = Draw(lambda box: boxes.append(box) or [])
    block.boxes = boxes
    return block


def test_a_row_gives_set_widths_first_and_shares_the_rest(spot):
    Row(spot.wide(20), spot, None, spot.grow(3), gap=5).frame(110, 30)
    assert spot.boxes == [Box(0, 0, 20, 30), Box(25, 0, 20, 30), Box(50, 0, 60, 30)]


def test_a_column_gives_spare_height_to_what_grows(spot):
    Column(spot.tall(10), spot.grow(), spot.tall(10).wide(20), gap=2, align="right").frame(50, 100)
    assert spot.boxes == [Box(0, 0, 50, 10), Box(0, 12, 50, 76), Box(30, 90, 20, 10)]


def test_a_column_that_is_too_full_says_by_how_much(spot):
    [(flaw, _)] = Column(spot.tall(72), spot.tall(72)).frame(50, 72).walk(Flaw)
    assert "25.4 mm too tall" in flaw.message


def test_overflow_is_blamed_on_the_long_text_alone():
    title = Text("Title", BODY, place=Place(key="title"))
    rules = Text("word " * 200, BODY, place=Place(key="text"))
    flaws = Column(title, rules).frame(150, 100).walk(Flaw)
    assert [flaw.place.key for flaw, _ in flaws] == ["text"]


@given(st.lists(st.integers(1, 120), min_size=1, max_size=8), st.integers(70, 300))
def test_pages_hold_every_word_once_and_never_end_on_a_heading(lengths, height):
    blocks = []
    for number, length in enumerate(lengths):
        blocks += [Text(f"H{number}", BODY).keep_with_next(), Text("w " * length, BODY)]
    whole = Column(*blocks, gap=3)
    pages = [page.frame(120, height) for page in paginate(whole, 120, height)]
    assert " ".join(page.text for page in pages) == whole.frame(120).text
    assert all(page.text.endswith("w") and Flaw not in page.kinds for page in pages)


def test_newspaper_columns_are_balanced():
    column = Column(*(Text(f"line {number}", BODY) for number in range(12)))
    assert Newspaper(column, 3).height(300) == pytest.approx(4 * 12.5)


def test_fitted_takes_the_largest_size_that_fits():
    fitted = Fitted(lambda size: Text("a\nb\nc\nd", Style(size=size, leading=1)), 14, 8)
    assert {run.size for run, _ in fitted.frame(100, 44).walk(TextRun)} == {11}


def test_roles_resolve_through_groups_tints_and_fallbacks():
    own = Theme({"accent": "#ff0000", "wash": tint("accent", 0.5), "sky": "#00f"})
    theme = Palette().within(Theme({}).roles).within(own.roles)
    assert theme["wash"] == pytest.approx((1, 0.5, 0.5), abs=0.01)
    assert theme.within((("accent", "sky"), ("sky", "accent")))["accent"] == (0, 0, 1)
    assert theme["unknown|#00ff00"] == (0, 1, 0)


def test_lengths():
    assert [parse_length(t) for t in ("1in", "25.4", "2,54 cm", "72pt")] == pytest.approx([72] * 4)
    assert parse_length("wide") is None


@pytest.mark.parametrize(("flags", "top"), [("0 1", True), ("0 0", False)])
def test_an_arc_lies_on_its_circle_on_the_side_that_its_flags_say(flags, top):
    path = svg_path(f"M0 0a10 10 0 {flags} 20 0")
    ends = [tuple(map(float, curve.split()[-2:])) for curve in path.operators.split(" c")[:-1]]
    assert all(math.hypot(x - 10, y) == pytest.approx(10) for x, y in ends)
    assert (ends[0][1] < 0) == top


def test_relative_and_shorthand_path_commands_match_their_long_forms():
    short = svg_path("m1 1 2 0v2h-2zM0 0c0 1 1 1 1 0s1-1 1 0")
    assert short == svg_path("M1 1L3 1L3 3L1 3ZM0 0C0 1 1 1 1 0C1 -1 2 -1 2 0")
