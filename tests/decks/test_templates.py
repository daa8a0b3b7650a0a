import random
import re
from pathlib import Path

import pytest
from PIL import Image

from printkit.decks.assets.icons import Icons
from printkit.decks.template.elements import BOX_KEYS, CONTROL_KEYS, KINDS
from printkit.decks.template.keywords import KEYWORD_KEYS
from printkit.decks.template.loading import TEMPLATE_KEYS, templates_folder
from printkit.decks.template.shapes import SHAPES
from printkit.page import mm
from printkit.page.frames.frame import Picture, Shape, TextRun
from printkit.problems import PrintkitError, Report

TABLE = "Name,Type,HP,Colour\nGoblin,Minion,2,#cc3333\nBolt,Spell,,blue\n"


def shapes(piece):
    return [matrix.box(shape.path.bounds) for shape, matrix in piece.face.walk(Shape)]


@pytest.mark.parametrize(
    ("keys", "box"),
    [
        ("in: bleed", (-9, -9, 198, 270)),
        ("in: trim", (0, 0, 180, 252)),
        ("left: 0", (9, 9, 162, 234)),
        ("in: trim, left: 1in, top: 25.4, width: 10pt, height: 50%", (72, 72, 10, 126)),
        ("right: 0, bottom: 1pt, width: 20pt, height: 10pt", (151, 232, 20, 10)),
        ("width: 20pt, height: 10pt", (80, 121, 20, 10)),
        ("top: 0, height: 10pt, reach: top left right", (-9, -9, 198, 28)),
    ],
)
def test_an_element_is_placed_against_its_edges(make, keys, box):
    piece = make(TABLE, f"front: [{{shape: rect, fill: red, {keys}}}]").pieces[0]
    assert shapes(piece) == [pytest.approx(box)]


@pytest.mark.parametrize(
    ("condition", "shown"),
    [
        ("when: HP", [1, 0]),
        ("unless: HP", [0, 1]),
        ("when: type = spell", [0, 1]),
        ("when: Type != Spell | Trap", [1, 0]),
        ("when: HP >= 2", [1, 0]),
        ("when: [Name, HP < 2]", [0, 0]),
        ("when: HP | Name", [1, 1]),
    ],
)
def test_conditions(make, condition, shown):
    faces = make(TABLE, f"front: [{{text: x, {condition}}}]").faces
    assert [len(face) for face in faces] == shown


def test_a_blank_cell_takes_its_wording_and_its_gap_with_it(make):
    made = make(TABLE, 'front: [{column: [{text: "{HP} {{hp}}"}, {text: "{name}"}], gap: 5}]')
    assert made.faces == ["2 {hp} Goblin", "Bolt"]
    assert len({piece.face.items[0].y for piece in made.pieces}) == 1
    assert 'does not print "Type", "Colour"' in made.said("warning")[0]


def test_styles_build_on_each_other_and_colours_come_from_cells(make):
    template = """
styles: {big: {size: 14}, title: {style: big, bold: yes}, default: {font: sans}}
front: [{text: "{Name}", style: title, color: "{Colour}"}]"""
    run = make(TABLE, template).pieces[0].face.items[0]
    assert (run.size, run.colour, run.font.path.stem) == (14, "#cc3333", "FiraSans_600SemiBold")
    errors = make("Name,Colour\nA,blurple\nB,blurple", template).said("error")
    assert [re.search(r"row \d, \w+", error)[0] for error in errors] == [
        "row 2, Colour",
        "row 3, Colour",
    ]


def test_layouts_by_type_and_backs(make):
    template = """
front: [{text: usual}]
back: [{text: shared}]
layouts: {SPELL: {front: [{text: magic}], back: [{text: "{Name}"}]}, Minoin: {}}"""
    made = make(TABLE + "Rat,Minion", template)
    assert made.faces == ["usual", "magic", "usual"]
    assert [piece.back.text for piece in made.pieces] == ["shared", "Bolt", "shared"]
    assert made.pieces[0].back is made.pieces[2].back
    assert 'did you mean "Minion"' in made.said("warning")[0]
    assert "row 2, Type" in make(TABLE, "layouts: {Spell: {front: [{text: x}]}}").said("error")[0]


def test_icons_repeat_and_shrink_and_are_never_dropped(make):
    template = 'front: [{icons: heart, count: "{HP}", size: 5, gap: 0, width: 20}]'
    made = make("Name,HP\nA,3\nB,\nC,8\nD,50\nE,lots", template)
    assert [len(shapes(piece)) for piece in made.pieces] == [3, 0, 8, 0, 0]
    assert shapes(made.pieces[2])[0].width < 2.6 * mm
    assert sorted(p.place.row for p in made.problems if p.severity == "error") == [5, 6]


def test_the_users_icons_and_pictures(make, tmp_path):
    (tmp_path / "marks").mkdir()
    Image.new("RGB", (900, 900)).save(tmp_path / "marks" / "Heart.png")
    template = (
        'icons: marks\nfront: [{text: "a :heart:"}, {picture: "marks/{Name}.png", width: 20}]'
    )
    made = make("Name\nheart", template)
    assert len(list(made.pieces[0].face.walk(Picture))) == 2
    assert [path.name for path in made.files] == ["cards.csv", "template.yaml", "Heart.png"]


def test_either_takes_the_first_that_fits(make):
    template = """
front:
  - width: 30
    either: [{text: "{Name}", size: 20, min_size: 20, max_lines: 1}, {text: "{Name}", size: 9}]"""
    pieces = make("Name\nOx\nA rather longer name", template).pieces
    assert [next(piece.face.walk(TextRun))[0].size for piece in pieces] == [20, 9]


def test_every_template_fault_has_its_line_value_and_hint(make):
    template = """front:
  - text: "{Nmae}"
    style: nope
    size: 3
  - shape: rect
    fill: #ff0000
    width: wide
    hieght: 3
  - txet: hi
  - text: {Name}
"""
    with pytest.raises(PrintkitError) as caught:
        make(TABLE, template)
    errors = {problem.place.line: str(problem) for problem in caught.value.problems}
    expected = {2: '"Name"?', 3: '"nope"', 4: "7 pt", 6: "in quotes", 7: '"wide"', 8: '"height"?'}
    expected |= {9: '"text"?', 10: "inside quotes"}
    assert all(words in errors[line] for line, words in expected.items()), errors


@pytest.mark.parametrize(
    ("template", "words"),
    [
        ("parts: {a: {use: a}}\nfront: [{use: a}]", "uses itself"),
        ("format: 2\nfront: []", 'format "2"'),
        ("size: 3x3\nfront: [{text: x}]", "not a card size"),
        ("styles: {}", "no front"),
        ("fonts: {f: gone.ttf}\nfront: [{text: x}]", "is missing"),
        ("fonts: {f: cards.csv}\nfront: [{text: x}]", "not a font"),
        ("clasic", "classic, modern, playful"),
    ],
)
def test_an_unusable_template_is_refused(make, template, words):
    with pytest.raises(PrintkitError, match=words):
        make(TABLE, template)


def test_slips_in_a_template_never_give_a_traceback(make):
    source = (templates_folder() / "starter" / "template.yaml").read_text(encoding="utf-8")
    source = re.sub(r"(?m)(^| +)# .*|^icons:.*", "", source).replace("acorn", "leaf")
    table = "Name,Type,Cost,Health,Art,Text,Flavour\nA,Spell,1,2,,b,c\nB,Beast,1,2,,b,c"
    chance, refused = random.Random(1), 0
    for _ in range(80):
        word = chance.choice(list(re.finditer(r"[\w.]+", source)))
        typed = chance.choice(["0", "-9", "999", "fit", "[]", "{}", "", "row", "either", "9%"])
        try:
            make(table, source[: word.start()] + typed + source[word.end() :])
        except PrintkitError:
            refused += 1
    assert 0 < refused < 80


def test_the_reference_names_every_key_shape_and_icon(tmp_path):
    manual = (Path(__file__).parents[2] / "docs" / "templates.md").read_text(encoding="utf-8")
    own = [key for keys in KINDS.values() for key in keys]
    names = [*TEMPLATE_KEYS, *KINDS, *own, *BOX_KEYS, *SHAPES, *Icons(tmp_path, Report())]
    names += [*CONTROL_KEYS, *KEYWORD_KEYS]
    assert [name for name in names if f"`{name}`" not in manual] == []


def template_of(*elements):
    return "front:\n" + "".join(f"- {{{element}}}\n" for element in elements)


@pytest.mark.parametrize(
    ("elements", "warning"),
    [
        (['text: "{Name}"', "shape: rect, fill: tint"], '"Goblin" is hidden behind a shape'),
        (["shape: rect, fill: navy", 'text: "{Name}"'], '"Goblin" can hardly be seen'),
        (['text: "{Name}", colour: white'], '"Goblin" can hardly be seen'),
        (['text: "{Name}", when: Type = Minon'], 'no card\'s Type is "Minon"'),
        (['text: "{Name}", when: Type contains mini'], None),
        (["shape: rect, fill: navy", 'text: "{Name}", fill: paper, radius: 2'], None),
        (['picture: "{Art}"', 'text: "{Name}", colour: white'], None),
    ],
)
def test_text_that_would_not_show_is_a_warning(make, elements, warning):
    made = make("Name,Type,Art\nGoblin,Minion,\nOrc,Minion,", template_of(*elements))
    said = [line for line in made.said("warning") if "not print" not in line]
    assert [warning in line for line in said] == ([True] if warning else [])
    assert "Minon" in str(warning) or made.faces == ["Goblin", "Orc"]


@pytest.mark.parametrize(
    ("element", "words"),
    [
        ("text: a, x: 3", 'did you mean "left"'),
        ("text: a, font-size: 9", 'did you mean "size"'),
        ("text: a, font: Verdana", "under fonts:"),
        ("text: a, top: 100", "line 2: this element is off the card"),
        ("shape: rect, fill: #223344", "put a colour in quotes"),
    ],
)
def test_habits_from_other_tools_get_their_own_hints(make, element, words):
    with pytest.raises(PrintkitError, match=words):
        make(TABLE, template_of(element))


def test_an_ideal_height_gives_way_to_text(make):
    column = "{shape: rect, ideal_height: 60, min_height: 20}, {text: '{Text}', min_size: 9}"
    made = make("Text\nShort\n" + "word " * 70, template_of(f"column: [{column}]"))
    roomy, tight = (shapes(piece)[0].height / mm for piece in made.pieces)
    assert (made.said("error"), roomy) == ([], pytest.approx(60))
    assert 20 < tight < 60


def test_text_that_recurs_names_each_of_its_own_rows(make):
    template = 'front: [{text: "{Type}", in: trim, top: 0}, {text: "{Name}"}]'
    errors = make("Name,Type\nA,Trap\nB,Spell\nC,Trap", template).said("error")
    assert [re.search(r"row (\d), Type", error)[1] for error in errors] == ["2", "3", "4"]
