from hypothesis import given, settings
from hypothesis import strategies as st

from printkit.page import Answers, Blank, Column, Lines, Piece, Row, Tick, Track, fill
from printkit.page.frames.frame import TextRun
from printkit.press.preflight import preflight
from printkit.press.stock import A4

LAYOUT = Column(
    Lines("name", "Name"),
    Lines("name", "Name").wide(60),
    Blank("level", "Level").sized(30),
    Row(Tick("wish", "Peace", "Peace"), Tick("wish", "Cake", "Cake"), Lines("wish", "Wish")),
    Track("harm", "Harm", 3),
    Lines("story", "Story", 2),
    Lines("gear", "Gear", 12, separator="\n"),
)
SHEET = Piece("sheet", A4.page, LAYOUT.pad(40).frame(A4.width, A4.height))


def filled(**values):
    pieces = fill([SHEET], Answers({k.replace("_", "."): v for k, v in values.items()}, "Mia"))
    assert preflight(pieces) == {}
    return pieces


def values_of(pieces, key):
    return [field.value for piece in pieces for field in piece.face.fields if field.key == key]


def test_a_partly_filled_sheet_keeps_its_blanks():
    [sheet] = filled(level=0, harm=2)
    assert sheet.face.text == "0"
    assert values_of([sheet], "harm") == [True, True, False]


def test_an_answer_is_ticked_if_it_is_offered_and_written_if_not():
    assert values_of(filled(wish="Cake"), "wish") == [False, True, ""]
    assert values_of(filled(wish="Pie"), "wish") == [False, False, "Pie"]


def test_a_long_answer_shrinks_before_it_continues():
    [sheet] = filled(story="word " * 70)
    assert max(run.size for run, _ in sheet.face.walk(TextRun)) < 10


def test_forty_items_for_twelve_lines_all_print():
    pieces = filled(**{f"gear_{n}": f"Item{n}" for n in range(1, 41)})
    printed = " ".join(piece.face.text for piece in pieces).split()
    assert [word for word in printed if word.startswith("Item")] == [
        f"Item{n}" for n in range(1, 41)
    ]
    assert "Mia, continued" in pieces[1].face.text


@settings(max_examples=15)
@given(st.sampled_from(["word ", "x", "鈴", "a\n", "two words\n\n"]), st.integers(1, 600))
def test_an_answer_of_any_length_is_all_there(unit, times):
    story = (unit * times).strip()
    assert "".join(values_of(filled(story=story), "story")) == story


def test_values_that_no_field_can_show_are_continued_rather_than_lost():
    _, more = filled(harm=9, pet_1="Toad")
    assert "Harm" in more.face.text
    assert "9" in more.face.text
    assert "Toad" in more.face.text


def test_a_small_echo_of_an_answer_does_not_cause_a_continuation():
    assert len(filled(name="A name far too long for sixty points of line")) == 1
