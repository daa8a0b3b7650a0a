import pytest

from printkit.page import SERIF, Shape, Style, Text
from printkit.page.frames.frame import Flaw, TextRun
from printkit.page.text.outlines import as_picture


def test_each_letter_becomes_a_shape_where_the_text_was():
    frame = Text("HAH さ", Style(SERIF, 20, "accent", tracking=0.1)).frame(200)
    (latin, _), *_, (kana, _) = frame.walk(TextRun)
    picture = as_picture(frame)
    boxes = [at.box(shape.path.bounds) for shape, at in picture.walk(Shape)]
    assert (picture.text, len(boxes)) == ("", 4)
    assert {run.colours for run in picture.items} == {(("current", "accent"),)}
    assert (boxes[0].x, boxes[0].y, boxes[0].bottom) == pytest.approx(
        (0, latin.box.y, latin.y), abs=1.5
    )
    assert kana.x < boxes[3].x < boxes[3].right < kana.box.right


def test_text_that_overflowed_is_still_reported():
    assert Flaw in as_picture(Text("far too long", Style()).frame(5, 5)).kinds
