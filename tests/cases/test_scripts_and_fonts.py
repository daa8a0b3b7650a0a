"""Text in any script, and fonts as people download them, on cards, sheets and forms."""

import csv
import shutil
import subprocess
from itertools import pairwise
from unicodedata import normalize

import pypdfium2
import pytest
import yaml
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib.tables.DefaultTable import DefaultTable
from fontTools.ttLib.tables.TupleVariation import TupleVariation
from paper import fields_of, render, text_of
from PIL.ImageFilter import MaxFilter, MinFilter
from pypdf import PdfReader

from printkit.page import SANS, SERIF, Span, Style, Text
from printkit.page.fonts import EMOJI, SERIF_SCRIPTS
from printkit.page.frames.frame import Flaw, TextRun

CARDS = "output/decks/c/cards.pdf"
EMOJIS = ["❤", "🎲", "👍🏽", "👨\u200d👩\u200d👧", "🇯🇵", "1\ufe0f\u20e3"]
PHRASES = {
    "hebrew": "בְּרֵאשִׁית שלום עולם",
    "arabic": "السلام عليكم يا مُحَمَّد",
    "thai": "น้ำแข็ง ผู้เล่นที่ใกล้ที่สุด",
    "devanagari": "किसी हिन्दी धार्मिक क्षति",
    "emoji": "Gain " + "".join(EMOJIS),
}


@pytest.fixture
def deck(cli, tmp_path):
    """Prints one card with that text, in a template of one element if a font is given."""

    def deck(text, font=None, more="", code=0):
        with (tmp_path / "c.csv").open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows(
                [["Text"], [text]] if font else [["Name", "Text"], ["A", text]]
            )
        element = f'{{text: "{{Text}}", font: own, colour: black, top: 20{more}}}'
        (tmp_path / "t.yaml").write_text(f"fonts: {{own: {font}}}\nfront:\n- {element}")
        return cli("deck", "c.csv", *(["--template", "t.yaml"] if font else []), code=code).output

    return deck


def runs(frame):
    return [run for run, _ in frame.walk(TextRun)]


def lines(frame):
    rows = {}
    for run in runs(frame):
        rows[run.y] = rows.get(run.y, "") + run.text
    return list(rows.values())


def holds(text, phrase):
    """pdfium may give a letter's marks in another order, which Unicode counts as the same."""
    return normalize("NFC", phrase) in normalize("NFC", text)


def poppler(pdf):
    if not shutil.which("pdftotext"):
        pytest.skip("poppler is not installed")
    done = subprocess.run(["pdftotext", pdf, "-"], capture_output=True, check=True)
    return " ".join(done.stdout.decode().split())


@pytest.mark.parametrize("reader", [text_of, poppler])
@pytest.mark.parametrize("script", PHRASES)
def test_each_script_prints_on_a_card_and_copies_out_in_reading_order(deck, script, reader):
    deck(PHRASES[script])
    assert holds(reader(CARDS), PHRASES[script])


@pytest.mark.parametrize(
    ("font", "used"), [(SERIF_SCRIPTS[1].regular, "NotoNaskh"), (SERIF.regular, "NotoSansArabic")]
)
def test_a_users_font_is_used_if_it_has_the_script(deck, tmp_path, font, used):
    (tmp_path / "own.ttf").write_bytes(font.data)
    deck(PHRASES["arabic"], "own.ttf")
    fonts = PdfReader(CARDS).pages[0]["/Resources"]["/Font"].values()
    [noto] = [name for each in fonts if "Noto" in (name := each["/BaseFont"])]
    assert used in noto
    assert holds(text_of(CARDS), PHRASES["arabic"])


def test_a_hebrew_title_leaves_the_sheets_label_on_the_sheet(cli, tmp_path):
    (tmp_path / "קלפים.csv").write_text("Name\nGoblin")
    cli("deck", "קלפים.csv")
    [pdf] = tmp_path.rglob("cards.pdf")
    assert "sheet 1 of 1" in pypdfium2.PdfDocument(pdf)[0].get_textpage().get_text_bounded()


def test_a_script_that_no_font_has_is_named(deck):
    assert "TAMIL LETTER KA" in deck("க", code=1)


@pytest.mark.parametrize(("align", "share"), [("left", 1), ("centre", 0.5), ("right", 1)])
def test_a_right_to_left_paragraph_starts_at_the_right_unless_it_is_centred(align, share):
    hebrew, number, english = runs(Text("שלום\n12\nHello", Style(align=align)).frame(200))
    for run in hebrew, number:
        assert run.x == pytest.approx((200 - run.width) * share)
    assert (english.x == 0) == (align == "left")


def test_right_to_left_text_keeps_its_order_and_side_over_lines_and_pages():
    text = " ".join(f"מילה{n}" for n in range(40))
    frames = [half.frame(120) for half in Text(text, Style()).divide(120, 50)]
    assert " ".join(line for frame in frames for line in lines(frame)) == text
    assert all(runs(frame)[0].box.right == pytest.approx(120) for frame in frames)


@pytest.mark.parametrize("script", ["hebrew", "arabic", "thai", "devanagari"])
def test_stacked_marks_stay_in_the_box_and_clear_of_the_next_line(script):
    frame = Text("\n".join([PHRASES[script]] * 3), Style(SANS, 10, leading=1)).frame(300)
    edges = [0]
    for run in runs(frame):
        ink = [(at + g.dy) * run.size for g in run.glyphs for at in run.font.ink(g.id)]
        edges += [run.y - max(ink), run.y - min(ink)]
    assert len(edges) == 7
    assert all(upper <= lower + 1e-6 for upper, lower in pairwise([*edges, frame.height]))


def test_joined_letters_are_not_letter_spaced():
    wide, plain = (runs(Text("السلام", Style(tracking=t)).frame(99)) for t in (0.2, 0))
    assert [(run.width, run.tracking) for run in wide] == [(plain[0].width, 0)]


@pytest.mark.parametrize("emoji", [*EMOJIS, "❤\ufe0f", "❤\ufe0f\u200d🔥"])
def test_an_emoji_is_one_drawing_in_the_texts_colour(emoji):
    [run] = runs(Text([Span(emoji, colour="#ff0000")], Style()).frame(99))
    assert (run.font, run.colour) == (EMOJI, "#ff0000")
    assert run.width == pytest.approx(EMOJI.plain_advance("🎲") * 10)


def test_a_letter_under_hundreds_of_marks_is_too_tall_and_still_prints_as_a_draft(deck, cli):
    assert "too long to fit" in deck("ب" + "\u064e" * 400 + " ب\nب", code=1)
    cli("deck", "c.csv", "--draft")


def test_thai_breaks_only_at_spaces_and_zero_width_spaces():
    word = "ผู้เล่นที่ใกล้ที่สุด"
    assert lines(Text(f"{word}\u200b{word} {word}", Style()).frame(90)) == [word] * 3
    [(flaw, _)] = Text(word * 3, Style()).frame(90).walk(Flaw)
    assert "zero-width" in flaw.hint


@pytest.mark.parametrize(("mark", "shown"), [("\xad", "-"), ("\u200b", "")])
def test_a_long_word_breaks_where_it_is_marked(deck, mark, shown):
    parts = ["Donau", "dampf", "schiff", "fahrts", "gesell", "schafts", "kapitäns", "witwen"] * 2
    deck(word := mark.join(parts))
    assert lines(Text(f"{mark}{word}{mark} x{mark}", Style()).frame(999)) == ["".join(parts) + " x"]
    for width in range(45, 200, 7):
        frame = Text(word, Style()).frame(width)
        *broken, last = lines(frame)
        assert all(line.removesuffix(shown).endswith(tuple(parts)) for line in broken)
        assert all(line.endswith(shown) for line in broken)
        assert "".join([*broken, last]).replace("-", "") == "".join(parts)
        assert all(run.box.right <= width + 0.01 for run in runs(frame))


def test_a_soft_hyphen_works_between_two_styles():
    assert lines(Text(["Feuer\xad", Span("drache", bold=True)], Style()).frame(35)) == [
        "Feuer-",
        "drache",
    ]


def test_answers_in_every_script_print_continue_and_read_back_exactly(cli, tmp_path):
    keys = ["name", "concept", "life", "wish", "hopes"]
    answers = dict(zip(keys, PHRASES.values(), strict=True))
    answers["surface"] = "לחם ובדיחה לכל אחד " * 40 + "תודה"
    answers["beneath"] = "👨\u200d👩\u200d👧" * 200
    answers["power"] = "ผู้เล่นที่ใกล้ที่สุด" * 40
    text = yaml.safe_dump({"game": "soulgem", **answers}, allow_unicode=True)
    (tmp_path / "a.yaml").write_text(text, encoding="utf-8")
    cli("sheet", "a.yaml")
    printed = text_of(pdf := "output/a-sheet.pdf")
    assert all(holds(printed, phrase) for phrase in [*PHRASES.values(), "תודה", "←"])
    assert printed.count("👨\u200d👩\u200d👧") == 201
    cli("sheet", "a.yaml", "--fillable")
    assert answers.items() <= yaml.safe_load(cli("read", pdf).stdout).items()
    fields = fields_of(pdf)
    assert [fields[f"character1.{key}"][0]["/Q"] for key in keys] == [2, 2, 0, 0, 0]


def font_of_bars(widths, characters, postscript=False):
    """Each glyph is a black bar, one em tall and as wide as `widths` says."""
    widths, glyphs = {".notdef": 0, "space": 0, **widths}, {}
    for name, width in widths.items():
        pen = T2CharStringPen(1000, None) if postscript else TTGlyphPen(None)
        if width:
            pen.moveTo((0, 0))
            for corner in [(0, 1000), (width, 1000), (width, 0)]:
                pen.lineTo(corner)
            pen.closePath()
        glyphs[name] = pen.getCharString() if postscript else pen.glyph()
    builder = FontBuilder(1000, isTTF=not postscript)
    builder.setupGlyphOrder(list(widths))
    builder.setupCharacterMap({32: "space"} | {ord(c): name for c, name in characters.items()})
    builder.setupCFF("Bars", {}, glyphs, {}) if postscript else builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(dict.fromkeys(widths, (1000, 0)))
    builder.setupHorizontalHeader(ascent=1000, descent=0)
    builder.setupNameTable({"familyName": "Bars", "styleName": "Regular", "psName": "Bars"})
    builder.setupOS2(fsType=0)
    builder.setupPost()
    return builder


def bar_width():
    """Of all the bars on the card together, in thousandths of an em, at 50 pt."""
    without_marks = render(CARDS, scale=2).convert("L").filter(MaxFilter(3)).filter(MinFilter(3))
    return pytest.approx(sum(without_marks.histogram()[:128]) / 10, abs=40)


@pytest.mark.parametrize(
    "font", ["own.ttf", "{regular: own.ttf}", "{regular: own.ttf, bold: own.ttf}"]
)
@pytest.mark.parametrize(("text", "weight"), [("H", 400), ("**H**", 700)])
def test_a_variable_font_whose_default_is_thin_gives_regular_and_bold(deck, font, text, weight):
    builder = font_of_bars({"H": 100}, {"H": "H"})
    builder.setupFvar([("wght", 100, 100, 900, "Weight")], [])
    wider = [(0, 0), (0, 0), (800, 0), (800, 0), *[(0, 0)] * 4]
    builder.setupGvar({"H": [TupleVariation({"wght": (0, 1, 1)}, wider)]})
    builder.save("own.ttf")
    deck(text, font, ", size: 50")
    assert bar_width() == weight


@pytest.mark.parametrize("postscript", [False, True])
def test_another_script_joins_in_a_users_font_that_has_it(deck, postscript):
    builder = font_of_bars({"beth": 100, "first": 500, "last": 300}, {"ܒ": "beth"}, postscript)
    builder.addOpenTypeFeatures(
        "languagesystem syrc dflt;"
        "feature init {sub beth by first;} init; feature fina {sub beth by last;} fina;"
    )
    builder.save("own.otf")
    deck("ܒܒ", "own.otf", ", size: 50")
    assert bar_width() == 800


@pytest.mark.parametrize(
    ("table", "kind"), [("CBDT", "colour bitmap"), ("sbix", "colour bitmap"), ("COLR", "colour")]
)
def test_a_colour_font_with_no_outlines_is_refused_with_the_true_reason(deck, table, kind):
    font = font_of_bars({"die": 0}, {"🎲": "die"}).font
    font[table] = DefaultTable(table)
    font[table].data = bytes(16)
    if table == "CBDT":
        del font["glyf"], font["loca"]
    font.save("own.ttf")
    assert f'"own.ttf" is a {kind} font' in deck("🎲", "own.ttf", code=1)
