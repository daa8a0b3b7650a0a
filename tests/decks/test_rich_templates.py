"""Gradients, outlines, keywords, sums and the other keys that a published card's look needs."""

import re

import pytest
from paper import render, text_of
from PIL import Image

import printkit
from printkit.decks.template.loading import EXAMPLE, templates_folder
from printkit.export.pdf.document import render_pdf
from printkit.page import Frame, group
from printkit.page.frames.fingerprint import Fingerprints
from printkit.page.frames.frame import Group, Picture, Shape, TextRun
from printkit.press.low_ink import low_ink
from printkit.press.sheets import Page
from printkit.problems import PrintkitError

RULES = "Whenever another creature enters the lane beside this one, draw a card and then rest."
TABLE = f'Name,Attack,Hit points,Tags,Text\nGoblin,2,3,"Small, Green","{RULES}"\n'
SHEET = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 300 100"
  xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape"><style>.red {fill: #f00}</style>
<symbol id="half" viewBox="0 0 20 10"><rect width="10" height="10" fill="#0f0"/></symbol>
<rect id="other" x="20" width="50" height="100" fill="#00f"/>
<g transform="translate(10 10)"><rect id="Bar" class="red" width="80" height="40"/></g>
<g id="layer" inkscape:groupmode="layer" style="display:none"><use href="#other"/></g>
<g id="empty"/></svg>"""
RED, GREEN, BLUE, WHITE = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255)


def front(*elements):
    return "front:\n" + "".join(f"- {{{element}}}\n" for element in elements)


def pdf_of(piece):
    face = group([piece.face.at()], colours=dict(piece.theme.roles))
    return render_pdf([Page(Frame(piece.face.width, piece.face.height, (face,)))], "card")


@pytest.fixture
def printed(make, tmp_path):
    """The file of the first card's face, for a reader that did not write it."""

    def printed(*elements, table=TABLE, saving=False):
        made = make(table, front(*elements))
        assert made.said("error") == []
        pieces = low_ink(made.pieces) if saving else made.pieces
        (tmp_path / "card.pdf").write_bytes(pdf_of(pieces[0]))
        return tmp_path / "card.pdf"

    return printed


def colours_at(pdf, *shares):
    image = render(pdf).convert("RGB")
    return [image.getpixel((x * (image.width - 1), y * (image.height - 1))) for x, y in shares]


def near(*colours):
    return [pytest.approx(colour, abs=8) for colour in colours]


def runs(piece):
    return [run for run, _ in piece.face.walk(TextRun)]


@pytest.mark.parametrize(
    ("keys", "start", "middle", "end"),
    [
        ("", (0.5, 0), (0.1, 0.5), (0.5, 1)),
        (", gradient: left", (1, 0.5), (0.5, 0.1), (0, 0.5)),
        (", gradient: 135", (0, 0), (0.5, 0.5), (1, 1)),
        (", gradient: radial", (0.5, 0.5), (0.75, 0.5), (0, 0)),
    ],
)
def test_a_gradient_runs_the_way_it_is_told(printed, keys, start, middle, end):
    pdf = printed(f'shape: rect, in: trim, fill: "#f00 to #0f0 to #00f"{keys}')
    assert colours_at(pdf, start, middle, end) == near(RED, GREEN, BLUE)


def test_a_gradient_fades_evenly_to_clear_from_a_cells_colour(printed):
    fade = 'shape: rect, in: trim, fill: "{Go to} to clear"'
    pdf = printed('shape: rect, in: trim, fill: "#00f"', fade, table="Name,Go to\nA,#f00")
    assert colours_at(pdf, (0.5, 0), (0.5, 0.5), (0.5, 1)) == near(RED, (128, 0, 128), BLUE)


def test_an_element_fades_as_a_whole_and_its_words_are_still_read(printed, tmp_path):
    Image.new("RGB", (300, 300), "#00f").save(tmp_path / "blue.png")
    inner = '{shape: rect, fill: "#f00"}, {picture: blue.png, width: 20, height: 20}, {text: Hi}'
    pdf = printed(f"opacity: 50%, layers: [{inner}]")
    assert colours_at(pdf, (0.5, 0.5), (0.5, 0.9)) == near((128, 128, 255), (255, 128, 128))
    assert text_of(pdf) == "Hi"


def ink_box(pdf, colour):
    image = render(pdf, scale=4).convert("RGB")
    bands = [
        band.point(lambda level, own=own: 255 * (abs(level - own) < 60))
        for band, own in zip(image.split(), colour, strict=True)
    ]
    mask = Image.merge("RGB", bands).convert("L").point(lambda level: 255 * (level == 255))
    return mask.getbbox() and [edge / 4 for edge in mask.getbbox()]


def test_an_outline_surrounds_the_words_and_a_shadow_follows_both(printed):
    title = 'text: "{Name}", top: 9, size: 30, colour: "#0f0", outline: "2 #f00"'
    title += ', shadow: "3pt 5pt #00f"'
    pdf = printed(title)
    left, top, right, bottom = ink_box(pdf, GREEN)
    assert ink_box(pdf, RED) == pytest.approx([left - 2, top - 2, right + 2, bottom + 2], abs=0.6)
    assert ink_box(pdf, BLUE)[2:] == pytest.approx([right + 5, bottom + 7], abs=0.6)
    assert text_of(pdf) == "Goblin"
    pdf = printed(title, saving=True)
    assert (ink_box(pdf, RED), ink_box(pdf, BLUE), text_of(pdf)) == (None, None, "Goblin")


def test_outlined_words_on_a_kept_picture_keep_their_outline_in_low_ink(printed, tmp_path):
    Image.new("RGB", (900, 900), "#00f").save(tmp_path / "blue.png")
    title = 'text: "{Name}", top: 9, size: 30, colour: white, outline: "2 #f00"'
    assert ink_box(printed("picture: blue.png, low_ink: keep", title, saving=True), RED)


def test_a_vendors_image_has_every_effect(tmp_path):
    (tmp_path / "cards.csv").write_text("Name\nI")
    (tmp_path / "sheet.svg").write_text(SHEET)
    (tmp_path / "look.yaml").write_text(
        front(
            'shape: rect, in: bleed, fill: "#f00 to #00f", gradient: right',
            "shape: rect, in: bleed, bottom: 0, height: 20, fill: white, opacity: 50%",
            'picture: "sheet.svg#half", in: bleed, top: 0, height: 10',
            'text: "{Name}", top: 20, size: 60, outline: "3 #ff0", shadow: "3 #0ff"',
        )
    )
    settings = printkit.Settings(out=tmp_path, targets=["gamecrafter"])
    printkit.deck(tmp_path / "cards.csv", template=tmp_path / "look.yaml", settings=settings)
    [face] = tmp_path.rglob("*face*.png")
    image = Image.open(face).convert("RGB")
    spots = [image.getpixel(at) for at in ((0, 700), (824, 700), (824, 1100), (9, 9))]
    assert spots == near(RED, BLUE, (128, 128, 255), GREEN)
    common = {colour for number, colour in image.getcolors(10**6) if number > 1000}
    assert {(255, 255, 0), (0, 255, 255)} <= common


def test_a_style_can_outline_white_words_on_white_without_a_warning(make):
    styles = "styles: {a: {outline: navy, colour: white}, b: {style: a}}\n"
    assert make("Name\nOx", styles + front('text: "{Name}", style: b')).said("warning") == []
    bare = make("Name\nOx", styles + front('text: "{Name}", style: b, outline: none'))
    assert "can hardly be seen" in bare.said("warning")[0]


def test_low_ink_hollows_a_gradient_and_drops_a_fade(printed):
    solid, fade = "fill: navy to red, bottom: 45", "fill: black to clear, top: 45"
    pdf = printed(f"shape: rect, {solid}", f"shape: rect, {fade}", saving=True)
    assert colours_at(pdf, (0.5, 0.2), (0.5, 0.6)) == [WHITE, WHITE]


@pytest.mark.parametrize("words", [RULES, " ".join(["שלום עולם זה"] * 8)])
def test_justified_lines_fill_the_width_but_for_the_last(make, printed, words):
    element, table = 'text: "{Text}", align: justify, size: 11', f'Text\n"{words}"'
    *full, last = runs(make(table, front(element)).pieces[0])
    assert [(run.x, run.width) for run in full] == [pytest.approx((9, 162))] * len(full)
    assert len(full) > 1
    assert last.width < 160
    pdf = printed(f'{element}, colour: "#f00"', table=table)
    assert sorted(text_of(pdf).replace(" ", "")) == sorted(words.replace(" ", ""))
    assert not words.isascii() or text_of(pdf) == words
    assert ink_box(pdf, RED)[::2] == pytest.approx([9, 171], abs=1.5)


def test_a_line_stays_ragged_where_justifying_would_leave_holes(make):
    element = "text: A big incomprehensibilities, align: justify, size: 18"
    first, _ = runs(make(TABLE, front(element)).pieces[0])
    assert (first.text, first.width < 50) == ("A big", True)


def test_keywords_are_found_as_whole_words_wherever_they_occur(make):
    template = """
keywords:
  Fly | Flies: {bold: true, colour: "#ff0000"}
  Fly high: {colour: "#00ff00", upper: true}
  Guard N: {icon: shield, word: false}
  Gold: {icon: coin, match_case: true}
  飛行: {colour: "#0000ff"}
front: [{column: [{text: "{Name}", keywords: false}, {text: "{Text}"}]}]"""
    text = "It flies; butterfly *fly*. Fly high. Guard 12 or guard. Gold gold. 高飛行物"
    [piece] = make(f"Name,Text\nFly,{text}", template).pieces
    coloured = [(run.text, run.colour) for run in runs(piece) if run.colour != "ink"]
    red, green, blue = "#ff0000", "#00ff00", "#0000ff"
    assert coloured == [("flies", red), ("fly", red), ("FLY HIGH", green), ("飛行", blue)]
    assert "Bold_Italic" in next(run for run in runs(piece) if run.text == "fly").font.path.stem
    assert "12 or guard. Gold gold." in piece.face.text
    assert "Guard" not in piece.face.text
    assert len([item for item in piece.face.items if isinstance(item, Group)]) == 2


def test_rows_are_numbered_and_copies_share_a_number(make):
    template = 'front: [{text: "{Name} {number:00}/{total}"}]\nback: [{text: "{number}"}]'
    made = make("Name,Qty\nA,2\nB,0\nA,1\nC,", template)
    assert made.faces == ["A 01/3", "A 02/3", "C 03/3"]
    assert [(p.back.text, p.copies) for p in made.pieces] == [("1", 2), ("2", 1), ("3", 1)]
    assert make("Name,Number,Total\nA,7,9", template).faces == ["A 07/9"]


def test_sums_of_columns(make):
    table = 'Name,A,Hit points,A 1\nw,2,3,x\nx,"1,5",,x\ny,,,x\nz,"1,200",−1,x'
    made = make(table, front('text: "{A + hit_points} {floor(A/2)} {A - 1}"'))
    assert made.faces == ["5 1 1", "1.5 0 0.5", "", "1199 600 1199"]
    assert 'does not print "Name", "A 1"' in made.said("warning")[0]
    assert make(table, front("text: big, when: A * 2 > 3")).faces == ["big", "", "", "big"]


def test_a_sum_names_the_cell_that_is_no_number_unless_a_condition_spares_it(make):
    table = "Name,A,B\nx,X,1\ny,1,0"
    word, zero = make(table, front('text: "{A / B}"')).said("error")
    assert re.search('row 2, A.*"X" is not a number', word)
    assert re.search("row 3.*divides by zero", zero)
    assert make(table, front('text: "{A + B}", when: A >= 0')).said("error") == []


@pytest.mark.parametrize(
    ("keys", "cell", "words"),
    [
        ('repeat: "{L}"', "a, b,,c", "<a> <b> <c>"),
        ('repeat: "{L}"', "a, b; c", "<a, b> <c>"),
        ('repeat: "{L}"', "a; b\nc", "<a; b> <c>"),
        ('repeat: "{L}"', "", ""),
        ('repeat: "1 to {L}"', "3", "<1> <2> <3>"),
        ('repeat: "1 to {L}"', "0", ""),
        ('repeat: "1 to {L}", when: item * 2 > 3', "3", "<2> <3>"),
        ("repeat: [x, y]", "", "<x> <y>"),
    ],
)
def test_an_element_repeats_over_a_list(make, keys, cell, words):
    made = make(f'Name,L\nA,"{cell}"', front(f'column: [{{text: "<{{item}}>", {keys}}}]'))
    assert made.faces == [words]
    assert len({run.y for run in runs(made.pieces[0])}) == words.count("<")


def test_a_fault_in_a_list_names_its_cell(make):
    template = front('row: [{icons: "{item}", repeat: "{L}"}]')
    unknown, long = make(f'Name,L\nA,"fire, fier"\nB,"{"sun," * 101}"', template).said("error")
    assert re.search('row 2, L.*no icon "fier"', unknown)
    assert re.search("row 3, L.*limit of 100", long)


@pytest.mark.parametrize(("anchor", "x"), [("left", 0), ("bottom right", -144), ("25% 0%", -36)])
def test_the_anchor_is_the_part_that_a_crop_keeps(make, tmp_path, anchor, x):
    Image.new("RGB", (900, 300)).save(tmp_path / "wide.png")
    element = 'picture: wide.png, in: trim, left: 0, width: 300px, height: 1in, anchor: "{At}"'
    [(picture, _)] = make(f"Name,At\nA,{anchor}", front(element)).pieces[0].face.walk(Picture)
    assert (picture.box.x, picture.box.width) == pytest.approx((x, 216))


@pytest.mark.parametrize(
    ("name", "colour", "box"),
    [
        ("bar", RED, [0, 81, 180, 171]),
        ("half", GREEN, [0, 81, 90, 171]),
        ("layer", BLUE, [12, 96, 42, 156]),
    ],
)
def test_one_part_of_an_svg_is_a_picture(printed, tmp_path, name, colour, box):
    (tmp_path / "sheet.svg").write_text(SHEET)
    pdf = printed(f'picture: "sheet.svg#{name}", in: trim, fit: contain')
    found = {each: ink_box(pdf, each) for each in (RED, GREEN, BLUE)}
    assert found.pop(colour) == pytest.approx(box, abs=1.5)
    assert list(found.values()) == [None, None]


def test_parts_of_an_svg_are_icons_and_a_wrong_id_is_named(make, tmp_path):
    (tmp_path / "sheet.svg").write_text(SHEET)
    made = make("Text\n[sheet.svg#half] x", front('text: "{Text}"', 'icons: "sheet.svg#Bar"'))
    assert {"#00ff00", "#ff0000"} <= {
        "#" + "".join(c * 2 for c in s.fill[1:]) if len(s.fill) == 4 else s.fill
        for s, _ in made.pieces[0].face.walk(Shape)
    }
    assert tmp_path / "sheet.svg" in made.files
    wrong, empty = make("Name,Art\nA,sheet.svg#bat\nB,sheet.svg#empty").said("error")
    assert re.search('row 2, Art.*id "bat".*did you mean "Bar"', wrong, re.S)
    assert "draws nothing" in empty


def test_an_allowance_holds_for_one_element_and_one_check(make):
    small, edge = "size: 5, top: 40", "in: trim, top: 0"
    allowed = f"allow: outside safe, {edge}, layers: [{{text: b}}]"
    assert (
        make("Name\nA", front(f"text: a, {small}, allow: small type", allowed)).said("error") == []
    )
    [error] = make("Name\nA", front(allowed, f"text: c, {edge}, allow: small type")).said("error")
    assert '"c" is outside the safe zone' in error


@pytest.mark.parametrize(
    ("keys", "remedy"),
    [
        ("fill: red to blu", '"blue"?'),
        ("fill: red to blue, gradient: sideways", "degrees"),
        ("colour: red to blue", "only an element's fill"),
        ("opacity: 50", "60%"),
        ("outline: 1 2 red", "1 black"),
        ("outline: -1", "5mm"),
        ("outline: 1 blak", '"black"?'),
        ("shadow: black", "0.3 0.5 1 black"),
        ("shadow: 1 1 -1", "5mm"),
        ("size: 5", "allow: small type"),
        ("size: 2, allow: small type", "3 pt or more"),
        ("allow: anything", "small_type"),
        ('repeat: "{Tags}"', "a row: or a column:"),
        ('when: "Attack + Atack > 1"', '"Attack"?'),
        ('when: "(Attack + 1 > 1"', "close each"),
        ("when: Hit-pionts", '"Hit points"?'),
        ("when: item", "repeat:"),
        ("row: [{picture: a.png, anchor: top bottom}]", "50% 20%"),
    ],
)
def test_a_bad_value_has_its_line_and_a_remedy(make, keys, remedy):
    with pytest.raises(PrintkitError) as caught:
        make(TABLE, front("text: x", keys if keys.startswith("row") else f"text: y, {keys}"))
    [problem] = caught.value.problems
    assert problem.place.line == 3
    assert remedy in problem.hint


@pytest.mark.parametrize("look", ["{icon: sheild}", "{word: false}", "{blod: true}", "bold", ""])
def test_a_bad_keyword_has_its_line(make, look):
    with pytest.raises(PrintkitError) as caught:
        make(TABLE, f"front: [{{text: x}}]\nkeywords:\n  Guard: {look}")
    assert [problem.place.line for problem in caught.value.problems] == [3]


def test_each_new_look_changes_the_cards_fingerprint(make, tmp_path):
    (tmp_path / "sheet.svg").write_text(SHEET)
    looks = ["size: 9", "align: justify", "opacity: 0.5", "opacity: 0.6"]
    looks += [f"outline: {value}" for value in ("1", "2", "1 red")]
    looks += [f"shadow: {value}" for value in ("1", "1 2", "1 2 1", "1 2 2", "1 red")]
    looks += [f"fill: {v}" for v in ("red to blue", "blue to red", "red to clear", "red to red")]
    looks += [f"fill: red to blue, gradient: {way}" for way in ("up", "radial")]
    elements = [f'text: "{{Text}}", {look}' for look in looks]
    parts = ('Bar"', 'Bar", anchor: left', 'other"')
    elements += [f'picture: "sheet.svg#{part}' for part in parts]
    templates = [*map(front, elements), "keywords: {lane: {bold: true}}\n" + front(elements[0])]
    marks = {Fingerprints().of(make(TABLE, template).pieces[0]) for template in templates}
    assert len(marks) == len(templates)


def test_the_example_deck_is_written_whole_and_has_no_problems(make, tmp_path):
    written = printkit.new_deck(tmp_path, EXAMPLE).files
    assert {file.path.name for file in written} == {
        path.name for path in (templates_folder() / EXAMPLE).iterdir()
    }
    table, template = (
        (tmp_path / n).read_text("utf-8-sig") for n in ("cards.csv", "template.yaml")
    )
    made = make(table, template)
    assert made.said("error") == made.said("warning") == []
    assert [face.count("Cinder Fox") for face in made.faces] == [1, 0, 0, 0]
    assert made.faces[1].endswith("RENOWN 6 Lanternwild · 02/04")
