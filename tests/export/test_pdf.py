import io

import pypdfium2
import pytest
from paper import render, text_of
from pypdf import PdfReader, PdfWriter

from printkit.export.pdf.document import render_pdf
from printkit.export.pdf.seal import is_as_written
from printkit.page import SERIF, Box, Frame, Style, Text, place_art, rect
from printkit.page.frames.frame import TextRun
from printkit.press.sheets import Page

STYLE = Style(SERIF, 20, "#000000")


def pdf_of(*frames, title="Test"):
    return render_pdf([Page(frame, f"Page {n}") for n, frame in enumerate(frames, 1)], title)


def test_text_in_every_script_can_be_copied_out_by_two_readers():
    text = "Čaroděj Łucja Жук 鈴木 さくら 김민지 ★♥ D&D (a) \\ <b>"
    data = pdf_of(Text(text, STYLE).frame(700))
    assert text_of(data) == text
    assert PdfReader(io.BytesIO(data)).pages[0].extract_text().split() == text.split()


def test_hundreds_of_different_characters_in_one_font():
    text = "".join(map(chr, range(0xAC00, 0xAC00 + 600)))
    assert text_of(pdf_of(Text(text, STYLE).frame(14_000))) == text


def test_a_viewer_draws_kerned_text_where_layout_measured_it():
    frame = Text("AVAVAV Toy WAVE.", STYLE.but(tracking=0.05)).frame(300, 40)
    [(run, _)] = frame.walk(TextRun)
    text = pypdfium2.PdfDocument(pdf_of(frame))[0].get_textpage()
    # The full stop's own margin and one letter space lie between its ink and the run's end.
    assert text.get_charbox(text.count_chars() - 1)[2] == pytest.approx(run.box.right - 3, abs=1)


def test_art_is_embedded_once_and_drawn_in_its_colours():
    dot = Frame(1, 1, (rect(Box(0, 0, 1, 1), "current"),))
    page = Frame(
        100, 10, tuple(place_art(dot, Box(x, 0, 10, 10), "#ff0000") for x in range(0, 50, 10))
    )
    data = pdf_of(page, Frame(100, 10, page.items))
    assert data.count(b"/Subtype /Form") == 1
    assert [render(data, 1).getpixel((x, 5)) for x in (45, 55)] == [(255, 0, 0), (255, 255, 255)]


def test_titles_and_bookmarks_stay_text_and_the_bytes_repeat():
    def make():
        return pdf_of(*[Text("x", STYLE).frame(50)] * 2, title="さくら (1) \\")

    reader = PdfReader(io.BytesIO(make()), strict=True)
    assert reader.metadata.title == "さくら (1) \\"
    assert [mark.title for mark in reader.outline] == ["Page 1", "Page 2"]
    assert reader.viewer_preferences["/PrintScaling"] == "/None"
    assert make() == make()


def test_figures_stand_as_tall_as_capitals():
    text = pypdfium2.PdfDocument(pdf_of(Text("1 I", STYLE).frame(100)))[0].get_textpage()
    assert text.get_charbox(0)[3] == pytest.approx(text.get_charbox(2)[3], abs=1)


def test_opacity_holds_inside_a_shared_drawing():
    wash = rect(Box(0, 0, 1, 1), "#000000")._replace(fill_opacity=0.5)
    drawing = Frame(2, 1, (wash, rect(Box(1, 0, 1, 1), "#000000")))
    image = render(pdf_of(Frame(20, 10, (place_art(drawing, Box(0, 0, 20, 10)),))))
    greys = [image.getpixel((image.width * x // 4, image.height // 2))[0] for x in (1, 3)]
    assert greys == [pytest.approx(128, abs=1), 0]


@pytest.mark.parametrize("records", [{}, {"Record": b"{}"}])
@pytest.mark.parametrize("incremental", [False, True])
def test_a_file_that_another_program_saved_is_told_from_ours(records, incremental):
    ours = render_pdf([Page(Text("x", STYLE).frame(50))], "Test", records=records)
    writer = PdfWriter(io.BytesIO(ours), incremental=incremental, full=not incremental)
    writer.pages[0].rotate(90)
    writer.write(saved := io.BytesIO())
    assert is_as_written(io.BytesIO(ours))
    assert not is_as_written(saved)
    assert not is_as_written(io.BytesIO(ours.replace(b"(Test)", b"(Text)")))
