import pytest
from paper import render
from PIL import ImageStat

import printkit
from printkit import Settings
from printkit.furniture import table
from printkit.page import (
    BLEED,
    Box,
    Frame,
    Matrix,
    Piece,
    Style,
    Text,
    Theme,
    ellipse,
    group,
    line_drawing,
    rect,
    tint,
)
from printkit.page.frames.frame import Shape, TextRun
from printkit.press.low_ink import low_ink
from printkit.press.preflight import preflight
from printkit.press.stock import POKER
from printkit.problems import Place

ROW = Place("cards.csv", row=3)


def card(*items):
    face = Frame(POKER.width, POKER.height, items)
    return Piece("Goblin", POKER, face, theme=Theme({"accent": "#800020"}), place=ROW)


def words(x=20, colour="ink"):
    return Text("7", Style(size=10, colour=colour)).place(Box(x, 20, 20, 12))


@pytest.mark.parametrize(
    ("items", "said"),
    [
        (words(x=4), "outside the safe zone"),
        ([group(words(40), Matrix(0.6, 0, 0, 0.6))], "6.0 pt, too small"),
    ],
)
def test_preflight_names_the_fault_at_the_cards_row(items, said):
    [[problem]] = preflight([card(*items), card(*words())]).values()
    assert said in problem.message
    assert problem.place == ROW


def test_low_ink_whitens_grounds_hollows_what_is_under_light_text_and_keeps_small_marks():
    ground = rect(POKER.box.inset(-BLEED), "accent")
    badge, dot = ellipse(Box(17, 21, 11, 11), "accent"), ellipse(Box(90, 90, 5, 5), "accent")
    kept = group([rect(Box(0, 99, 99, 99), "accent")], low_ink="keep")
    [saved] = low_ink(
        [card(ground, badge, dot, kept, group([dot], low_ink="omit"), *words(colour="paper"))]
    )
    paints = [(shape.fill, shape.stroke) for shape, _ in saved.face.walk(Shape)]
    assert paints == [("#ffffff", None), ("#ffffff", "accent"), ("accent", None), ("accent", None)]
    [(run, _)] = saved.face.walk(TextRun)
    assert run == words()[0]._replace(colour="#222222")


def test_a_low_ink_deck_uses_a_fraction_of_the_ink(tmp_path):
    def ink(saving):
        result = printkit.build(
            "bakarina", ["jumbo"], settings=Settings(out=tmp_path, low_ink=saving)
        )
        return 255 - ImageStat.Stat(render(result.files[0].path).convert("L")).mean[0]

    assert ink(True) < ink(False) / 2


def test_a_group_can_give_low_ink_a_line_drawing_to_print_in_its_place():
    face, eye = Box(0, 0, 60, 60), Box(20, 20, 4, 4)
    shading = rect(face)._replace(fill="#000000", fill_opacity=0.2)
    art = Frame(60, 60, (ellipse(face, "#ff0000", "#111111", 3), shading, ellipse(eye, "#0000ff")))
    painted = group(art.items, low_ink=line_drawing(art, "#111111"))
    (saved,) = low_ink([Piece("Face", POKER, Frame(60, 60, (painted,)))])
    paints = [(shape.fill, shape.stroke) for shape, _ in saved.face.walk(Shape)]
    assert paints == [("#ffffff", "#111111"), ("#0000ff", None)]


def test_a_line_drawing_can_keep_a_wash_of_its_colours():
    art = Frame(60, 60, (rect(Box(0, 0, 50, 50), "accent", "#111111"),))
    (shape,) = line_drawing(art, "#111111", 0.3).items
    assert (shape.fill, shape.stroke) == (tint("accent", 0.3), "#111111")


def test_a_tables_stripes_vanish_in_low_ink():
    rows = table([["a"], ["b"], ["c"]], [Style()], [1], stripe="#eeeeff")
    striped = card(*rows.place(POKER.safe_box))
    assert len(list(striped.face.walk(Shape))) == 2
    [saved] = low_ink([striped])
    assert (list(saved.face.walk(Shape)), saved.face.text) == ([], "a b c")
