import pytest
from hypothesis import given
from hypothesis import strategies as st

from printkit.page import HAND, SANS, SERIF, Box, Frame, Icon, Span, Style, Text, markup, rect
from printkit.page.frames.frame import Flaw, Group, Shape, TextRun
from printkit.problems import Place

BODY = Style(SERIF, 10, floor=8)
STAR = Icon(Frame(10, 10, (rect(Box(0, 0, 10, 10), "current"),)))
CELL = Place("cards.csv", row=4, key="Text")


def found(frame, kind):
    return [item for item, _ in frame.walk(kind)]


def lines(frame):
    rows = {}
    for run in found(frame, TextRun):
        rows[run.y] = rows.get(run.y, "") + run.text
    return list(rows.values())


def test_text_is_kerned():
    def width(text):
        return Text(text, BODY).width()

    assert width("AV") < width("A") + width("V") - 0.3


@given(
    st.lists(st.text("abcdefgW.", min_size=1, max_size=8), min_size=1, max_size=40),
    st.integers(90, 300),
)
def test_wrapping_keeps_every_word_and_stays_in_its_box(words, width):
    frame = Text(" ".join(words), BODY).frame(width)
    assert " ".join(lines(frame)).split() == words
    assert all(frame.box.contains(run.box, 0.2) for run in found(frame, TextRun))


def test_text_shrinks_to_its_floor_and_then_is_an_error_at_its_place():
    def set_in_card(words):
        return Text("word " * words, BODY, place=CELL).frame(150, 50)

    assert {run.size for run in found(set_in_card(20), TextRun)} == {10}
    assert 8 <= found(set_in_card(33), TextRun)[0].size < 10
    assert not found(set_in_card(33), Flaw)
    [flaw] = found(set_in_card(180), Flaw)
    assert (flaw.place, "even at 8 pt" in flaw.message) == (CELL, True)
    assert len(set_in_card(180).text.split()) == 180


def test_a_word_too_wide_is_named_and_never_cut():
    word = "Pneumonoultramicroscopicsilicovolcanoconiosis"
    frame = Text(word, BODY).frame(100, 100)
    assert frame.text == word
    assert "too wide" in found(frame, Flaw)[0].message


@pytest.mark.parametrize(
    "typed",
    [
        *["D&D", "Deal <X> damage", "HP <STR", "2*3*4", "a * b *", "1:30:45", "a*b*c", "2**3**4"],
        *["f**k this s**t", "x**2 + y**2"],
    ],
)
def test_what_only_looks_like_markup_prints_as_typed(typed):
    assert Text(markup(typed, {"x": STAR, "30": STAR}), BODY).frame(300).text == typed


@pytest.mark.parametrize(
    ("typed", "shown", "unknown"),
    [
        ("Pay X:star:", "Pay X@", []),
        ("Cost:star::star:s", "Cost@@s", []),
        (":star:or:star:", "@or@", []),
        ("a:b:star:", "a:b@", []),
        ("Pay X:stra: now", "Pay X:stra: now", ["stra"]),
        ("**Draw**s", "DRAWs", []),
        ("un**believ**able", "unBELIEVable", []),
        ("**Guard:**Your **ally**", "GUARD:Your ALLY", []),
        ("pay**two gold**.", "payTWO GOLD.", []),
        ("f**k, **go**", "f**k, GO", []),
        ("*a **b** c*", "a B c", []),
    ],
)
def test_bold_and_icons_may_touch_a_letter(typed, shown, unknown):
    told = []
    parts = markup(typed, {"star": STAR}, told.append)
    spelt = ("@" if p is STAR else p.text.upper() if p.bold else p.text for p in parts)
    assert ("".join(spelt), told) == (shown, unknown)


def test_markup_gives_bold_italics_and_icons_and_reports_unknown_names():
    unknown = []
    content = markup("**a *b* c** *d* :star: :moon:", {"star": STAR}, unknown.append)
    spans = [part for part in content if isinstance(part, Span) and part.text.strip()]
    looks = [(span.text.strip(), span.bold, span.italic) for span in spans]
    assert looks[:4] == [
        ("a", True, False),
        ("b", True, True),
        ("c", True, False),
        ("d", False, True),
    ]
    assert STAR in content
    assert (unknown, looks[4][0]) == (["moon"], ":moon:")


@pytest.mark.parametrize("align", ["left", "centre", "right"])
@pytest.mark.parametrize("width", range(40, 130, 13))
def test_icons_sit_on_the_line_and_wrap_with_the_words(align, width):
    content = markup(":star: pay two :star: then gain :star:.", {"star": STAR})
    frame = Text(content, BODY.but(align=align)).frame(width)
    runs, icons = found(frame, TextRun), [g.matrix.box(g.frame.box) for g in found(frame, Group)]
    assert len(icons) == 3
    for icon in icons:
        assert frame.box.contains(icon)
        assert any(icon.y < run.y < icon.bottom for run in runs)
        assert not any(icon.overlaps(run.box) for run in runs)


@pytest.mark.parametrize("family", [SERIF, SANS, HAND])
def test_every_promised_script_is_drawn(family):
    text = "Čaroděj Łucja Жук Ωμέγα 鈴木 さくら 김민지 ★♥"
    frame = Text(text, Style(family)).frame(500)
    assert lines(frame) == [text]
    assert all(run.font.has(run.text) for run in found(frame, TextRun))
    assert not found(frame, Flaw)


def test_raised_and_lowered_figures_are_the_fonts_own():
    content = ["10", Span("2", superscript=True), " H", Span("2", subscript=True), "O"]
    assert lines(Text(content, BODY).frame(100)) == ["10² H₂O"]


@pytest.mark.parametrize(("size", "small"), [(20, 13.2), (9, 7), (7, 7)])
def test_raised_and_lowered_letters_are_smaller_but_never_under_seven_points(size, small):
    content = ["1", Span("st", superscript=True), "V", Span("max", subscript=True)]
    frame = Text(content, Style(SERIF, size, floor=7, align="right")).frame(100)
    one, up, vee, down = found(frame, TextRun)
    assert up.y < one.y == vee.y < down.y
    assert (up.size, down.size) == pytest.approx((small, small))
    assert (up.box.right, down.box.right) == pytest.approx((vee.x, 100))


def test_struck_words_have_a_line_through_them_on_every_line():
    frame = Text(["Deal ", Span("three or four", strike=True), " two"], BODY).frame(50)
    struck = [run for run in found(frame, TextRun) if run.text.strip() not in ("Deal", "two")]
    assert len(struck) == 2
    for run, stroke in zip(struck, found(frame, Shape), strict=True):
        x, y, width, _ = stroke.path.bounds
        assert (x, width) == pytest.approx((run.x, run.width), abs=0.01)
        assert run.box.y + 2 < y < run.y - 2


def test_a_style_may_ask_that_no_paragraph_ends_in_one_word():
    text = "Draw a card and keep it hidden.\nThen pass."
    assert lines(Text(text, BODY).frame(110)) == [
        "Draw a card and keep it",
        "hidden.",
        "Then pass.",
    ]
    tidy = Text(text, BODY.but(avoid_runts=True)).frame(110)
    assert lines(tidy) == ["Draw a card and keep", "it hidden.", "Then pass."]


@given(
    st.lists(st.text("abW\n", min_size=1, max_size=8), min_size=1, max_size=30),
    st.integers(90, 200),
)
def test_avoiding_runts_changes_neither_the_words_nor_the_room_they_take(words, width):
    plain, tidy = (Text(" ".join(words), BODY.but(avoid_runts=on)).frame(width) for on in (0, 1))
    assert (tidy.text, tidy.height) == (plain.text, plain.height)
    assert all(tidy.box.contains(run.box, 0.2) for run in found(tidy, TextRun))


def test_decomposed_accents_are_composed():
    assert Text("Zoe\u0308", BODY).frame(100).text == "Zoë"


def test_chinese_wraps_with_no_spaces_in_one_font_and_never_opens_a_line_with_a_stop():
    text = "这是一个很长的句子。" * 6
    frame = Text(text, BODY).frame(95)
    assert "".join(lines(frame)) == text
    assert len(lines(frame)) > 5
    assert not any(line.startswith("。") for line in lines(frame))
    assert len({run.font for run in found(frame, TextRun)}) == 1


@pytest.mark.parametrize(
    ("text", "named"), [("Hi ሰ", "U+1230"), ("שלום கா", "TAMIL"), ("a\x07", "U+0007")]
)
def test_what_cannot_be_drawn_is_named(text, named):
    [flaw] = found(Text(text, BODY, place=CELL).frame(100), Flaw)
    assert named in flaw.message
    assert flaw.place == CELL


@given(st.text(max_size=30))
def test_any_text_is_either_set_or_refused(text):
    frame = Text(markup(text), BODY).frame(400)
    assert all(run.font.has(run.text) for run in found(frame, TextRun))
