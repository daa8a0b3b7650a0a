"""Chromium is the independent judge of the order, the forms and the places of glyphs."""

import io
from base64 import b64encode
from html import escape
from random import Random

import pytest
from paper import render
from PIL import Image, ImageChops, ImageFilter

from printkit.export.pdf.document import render_pdf
from printkit.page import SANS, Box, Family, Frame, Icon, Span, Style, Text, rect
from printkit.page.fonts import EMOJI, SANS_SCRIPTS, SERIF_SCRIPTS, clustered
from printkit.page.frames.frame import Group, TextRun
from printkit.press.sheets import Page

HEBREW, ARABIC, THAI, DEVANAGARI = SANS_SCRIPTS
WIDTH, HEIGHT, SIZE, BASELINE = 1000, 110, 40, 70
LINES = {
    "hebrew": (HEBREW, "גרום 3 נזק (או 5 ל-Goblin King), ב-50% [מהזמן]!"),
    "pointed hebrew": (HEBREW, "בְּרֵאשִׁית בָּרָא אֱלֹהִים אֵת הַשָּׁמַיִם"),
    "hebrew in english": (HEBREW, "Say שלום (עולם) 12 times."),
    "arabic": (ARABIC, "ألحق ٣٤ نقطة (أو 5 ضد Goblin)، لا أكثر؟"),
    "vowelled naskh": (SERIF_SCRIPTS[1], "بِسْمِ اللَّهِ الرَّحْمَٰنِ الرَّحِيمِ"),
    "persian": (ARABIC, "می\u200cخواهم ۱۲ کارت بکشم"),
    "thai": (THAI, "น้ำ ปู่ ญี่ปุ่น กตัญญู ผู้เล่นที่ใกล้ที่สุด 3 ใบ"),
    "devanagari": (DEVANAGARI, "किसी को 3 क्षति दें। हिन्दी श्री कृष्ण धार्मिक"),
    "emoji": (Family(EMOJI), "🎲👍🏽👨\u200d👩\u200d👧🇯🇵1\u20e3"),
}


@pytest.fixture(scope="module")
def page(browser):
    return browser.new_page(viewport={"width": WIDTH, "height": HEIGHT})


def in_chromium(page, family, html):
    faces = (
        f"@font-face{{font-family:f;font-weight:{weight};"
        f"src:url(data:font/ttf;base64,{b64encode(font.data).decode()})}}"
        for weight, font in [(400, family.regular), (700, family.face(True, False))]
    )
    strut = f'<i style="display:inline-block;height:{BASELINE}px"></i>'
    page.set_content(
        f"<style>{''.join(faces)}body{{margin:0;font:{SIZE}px/0 f;white-space:pre;"
        "text-rendering:geometricPrecision;font-variant-emoji:text}</style>"
        f"<div dir=auto>{html}{strut}</div>"
    )
    page.evaluate("document.fonts.ready")
    return Image.open(io.BytesIO(page.screenshot())).convert("L")


def in_a_pdf(family, content):
    frame = Text(content, Style(family, SIZE, "#000000")).frame(WIDTH)
    line = Frame(WIDTH, HEIGHT, (frame.at(0, BASELINE - next(frame.walk(TextRun))[0].y),))
    return render(render_pdf([Page(line, "Line")], "Test"), scale=3).reduce(3).convert("L")


def stray_pixels(one, other):
    """How much ink of either is more than a pixel away from any ink of the other."""
    strays = (
        ImageChops.subtract(b.filter(ImageFilter.MinFilter(3)), a)
        for a, b in [(one, other), (other, one)]
    )
    return sum(sum(stray.histogram()[150:]) for stray in strays)


@pytest.mark.parametrize("name", LINES)
def test_every_glyph_stands_where_chromium_puts_it(page, name):
    family, text = LINES[name]
    expected = in_chromium(page, family, escape(text))
    assert stray_pixels(in_a_pdf(family, text), expected) == 0
    assert stray_pixels(in_a_pdf(family, text[:1] + text[2:]), expected) > 0


def test_letters_join_across_a_change_to_bold(page):
    expected = in_chromium(page, ARABIC, "مست<b>قبل</b>نا")
    assert stray_pixels(in_a_pdf(ARABIC, ["مست", Span("قبل", bold=True), "نا"]), expected) == 0


ORDER = """lines => lines.map(line => {
    const div = document.body.appendChild(document.createElement("div"));
    div.style = "white-space:pre;unicode-bidi:plaintext"; div.textContent = line;
    const range = new Range(), places = [...line].map((letter, at) => {
        range.setStart(div.firstChild, at); range.setEnd(div.firstChild, at + 1);
        const box = range.getBoundingClientRect();
        return [box.x + box.width / 2, letter];
    });
    return places.sort((a, b) => a[0] - b[0]).map(place => place[1]).join("");
})"""
ICON = Icon(Frame(1, 1, (rect(Box(0, 0, 1, 1), "current"),)))
PIECES = [*"אבגدرxyz123٤٥", *"()[]()", *"+-,.:%$!/@", *"      ", "\u200e", "\u200f"]
PIECES += ["\u2067x א!\u2069", "\u2066ב y.\u2069", "\u2068ג 1\u2069"]


def our_order(line):
    """Each @ is set as an icon."""
    frame = Text([ICON if c == "@" else c for c in line], Style(SANS)).frame(2000)
    placed = [(icon.matrix.e, "@") for icon in frame.items if isinstance(icon, Group)]
    for run, _ in frame.walk(TextRun):
        texts = [glyphs[0].text for glyphs in clustered(run.glyphs)] or run.text
        placed.append((run.x, "".join(texts)))
    return "".join(text for _, text in sorted(placed))


def test_any_mixture_of_directions_numbers_brackets_and_icons_is_in_chromiums_order(page):
    def seen(text):
        return "".join(c for c in text if c.isprintable() and c != " ")

    dice = Random(13)
    lines = ["".join(dice.choices(PIECES, k=dice.randint(2, 16))) for _ in range(600)]
    lines = [line for line in lines if set(line) & set("אבגدر")]
    page.set_content("")
    for line, expected in zip(lines, page.evaluate(ORDER, lines), strict=True):
        assert seen(our_order(line)) == seen(expected), ascii(line)
