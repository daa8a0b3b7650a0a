"""No filled cell goes missing without a word."""

import itertools
from pathlib import Path

import pytest
from PIL import Image

from printkit.decks.template.colours import deal
from printkit.decks.template.loading import built_in_templates, templates_folder
from printkit.page.frames.frame import Picture, TextRun
from printkit.problems import PrintkitError

STARTER = Path(__file__).parents[1] / "stored" / "0.1.0" / "deck"
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">{}</svg>'


def places(made, severity):
    return [(p.place.row, p.place.key) for p in made.problems if p.severity == severity]


def front(*elements):
    return "front:\n" + "".join(f"- {{{element}}}\n" for element in elements)


@pytest.mark.parametrize("template", built_in_templates())
def test_a_missing_icon_file_is_an_error_and_an_unknown_name_a_warning(make, template):
    rows = "A,X,icons/missing.png,a\nB,X,:Fire:,b\nC,X,swrod,c\nD,X,sword.png,d"
    made = make(f"Name,Type,Icon,Text\n{rows}", template)
    assert places(made, "error") == [(2, "Icon"), (5, "Icon")]
    assert places(made, "warning") == [(4, "Icon")]
    assert 'did you mean "sword"' in made.said("warning")[0]
    assert "missing.png" in [path.name for path in made.files]


def test_a_column_of_another_sets_icons_is_one_warning(make):
    (warning,) = make("Name,Icon\n" + "".join(f"A,rune-{n}\n" for n in range(30))).said("warning")
    assert 'row 2, Icon: there are no icons "rune-0"' in warning
    assert "22 more" in warning and "30 cells" in warning


def test_icon_files_of_one_name_are_kept_apart_and_a_damaged_one_names_its_cell(make, tmp_path):
    for folder in "ab":
        (tmp_path / folder).mkdir()
        Image.new("RGB", (600, 600)).save(tmp_path / folder / "rune.png")
    (tmp_path / "bad.png").write_bytes(b"no")
    made = make("Name,Icon,Text\nA,a/rune.png,x\nB,b/rune.png,x\nC,bad.png,x")
    shown = [{p.source.path.parent.name for p, _ in c.face.walk(Picture)} for c in made.pieces]
    assert (shown, places(made, "error")) == ([{"a"}, {"b"}, set()], [(4, "Icon")])


def test_a_types_colour_and_emblem_do_not_depend_on_row_order(make):
    def looks(types):
        table = "Name,Type\n" + "".join(f"{name},{name}\n" for name in types)
        return sorted(make(table, front('text: "{Name} {accent} {emblem}"')).faces)

    types = [f"Guild{n}" for n in range(6)] + ["Action", "Spell"]
    assert looks(types) == looks(types[::-1])
    for shown in zip(*map(str.split, looks(types)), strict=True):
        assert len(set(shown)) == len(types)


def test_a_new_name_moves_others_only_by_taking_what_one_had():
    names = [f"type {n}" for n in range(9)]
    for *old, new in itertools.permutations(names, 4):
        before, after = deal(old, "1234567"), deal([*old, new], "1234567")
        assert before.items() <= after.items() or after[new] in before.values()


def test_names_past_the_last_choice_share_evenly_and_none_gets_one_that_is_taken():
    assert sorted(deal("abcdef", "1234", {"4"}).values()) == list("112233")


def test_a_colour_code_paints_and_only_a_name_prints(make):
    made = make("Name,Text,Colour\nA,a,red\nB,b,#00ff00\nC,c,#00ff0\nD,d,ffffff")
    assert made.faces == ["A a Colour red", "B b", "C c", "D d"]
    assert places(made, "warning") == [(4, "Colour")]


def test_a_colour_column_is_unprinted_only_if_nothing_is_painted(make):
    table = "Name,Colour\nA,#cc3333\n"
    assert 'does not print "Colour"' in make(table, front('text: "{Name}"')).said("warning")[0]
    assert make(table + "B,blue", front('text: "{Name}", colour: strong')).said("warning") == []


def test_each_card_is_checked_against_its_own_layout(make, tmp_path):
    (tmp_path / "icons").mkdir()
    (tmp_path / "icons/acorn.svg").write_bytes((STARTER / "icons/acorn.svg").read_bytes())
    table = (templates_folder() / "starter/cards.csv").read_text("utf-8")
    table, template = (
        table.replace("Health", "Hearts"),
        (STARTER / "starter.yaml").read_text("utf-8"),
    )
    assert make(table, template).said("warning") == []
    rows = [
        "Zap,1,Spell,1,4,art/missing.png,a,",
        "Orc,1,Creature,1,X,,b,",
        "Imp,1,Creature,1,0,,c,",
    ]
    table += "\n".join([*rows, "Zip,1,Spell,1,2,,d,"])
    made = make(table, template)
    assert places(made, "warning") == [(8, "Hearts"), (8, "Art"), (9, "Hearts")]
    assert "1 more row" in made.said("warning")[0]
    assert places(make(table, template, columns=[("skip", "Hearts")]), "warning") == [(8, "Art")]


@pytest.mark.parametrize(
    ("element", "rows"),
    [
        ('text: "{HP}", when: Type = Minion', [3]),
        ('text: "{HP}", when: [HP, Type = Minion]', [3]),
        ('column: [{text: "{HP}"}], unless: Type = Minion', [2]),
        ("values: numbers, when: Type = Minion", [3]),
        ('text: "{HP}", when: HP != 2', []),
        ("icons: star, when: HP > 2", []),
    ],
)
def test_a_cell_that_a_condition_on_another_hides_is_a_warning(make, element, rows):
    table = "Name,Type,HP\nA,Minion,2\nB,Spell,3\nC,Spell,"
    made = make(table, front('text: "{Name} {Type}", top: 40', element))
    assert places(made, "warning") == [(row, "HP") for row in rows]


@pytest.mark.parametrize("name", built_in_templates())
@pytest.mark.parametrize("landscape", [False, True])
def test_a_copy_of_a_built_in_template_gives_no_warning(make, name, landscape):
    cells = ["Goblin", "Steal a hat.", "Minion", "7", "Mine.", "42", "rare", "fire"]
    choices = itertools.product([1, 0], repeat=len(cells))
    rows = [",".join(map(str.__mul__, cells, choice)) for choice in choices if any(choice)]
    table = "\n".join(["Name,Text,Type,Cost,Flavour,Attack,Rarity,Icon", *rows])
    copy = built_in_templates()[name].read_text("utf-8")
    assert make(table, copy, landscape=landscape).said("warning") == []


@pytest.mark.parametrize(
    ("text", "flavour", "upright", "slanted"),
    [
        ("{Text}\\n*{Flavour}*", "", "a", ""),
        ("{Text} **{Flavour}** :{Flavour}:", "", "a", ""),
        ("*{Text} {Flavour}*", "", "", "a"),
        ("{Text} *{Flavour}*", '"b\nc"', "a", "b c"),
        ("{Text} *{Flavour}*", "b *", "a", "b *"),
        ("{Text}*{Flavour}*{Text}", "3", "a*3*a", ""),
    ],
)
def test_a_templates_markup_never_prints(make, text, flavour, upright, slanted):
    (piece,) = make(f"Text,Flavour\na,{flavour}", front(f'text: "{text}"')).pieces
    (plain,) = make("Text\na", front('text: "{Text}"')).pieces
    runs = [run for run, _ in piece.face.walk(TextRun)]
    regular = plain.face.items[0].font
    assert " ".join(r.text for r in runs if r.font is regular).split() == upright.split()
    assert " ".join(r.text for r in runs if r.font is not regular).split() == slanted.split()


def test_a_line_of_blank_cells_takes_no_room(make):
    (one,), (two,) = (
        make("Text,Flavour\na,", front(f'text: "{text}", valign: bottom')).pieces
        for text in ("{Text}", "{Text}\\n*{Flavour}*")
    )
    assert one.face.items[0].y == two.face.items[0].y


@pytest.mark.parametrize(
    ("later", "warning"),
    [
        ("picture: photo.jpg, in: bleed", "hidden behind a picture"),
        ("picture: solid.png, in: bleed, radius: 3", "hidden behind a picture"),
        ("picture: solid.svg, in: bleed", "hidden behind a picture"),
        ("picture: shaded.svg, in: bleed", "hidden behind a picture"),
        ("shape: rect, in: trim, radius: 2, fill: red", "hidden behind a shape"),
        ('text: "{Name} again"', 'printed on top of "Goblin"'),
        ('text: "{Name} again", low_ink: keep', 'printed on top of "Goblin"'),
        ("picture: frame.png, in: bleed", None),
        ("picture: frame.svg, in: bleed", None),
        ("picture: photo.jpg, in: bleed, fit: contain", None),
        ("shape: ellipse, fill: red", None),
        ('text: "{Name}", left: 0.3, top: 0.3, colour: red', None),
        ('text: "{Name}", align: right', None),
        ('text: "{Name}\\nover\\n{Name}", top: 5, leading: 0.7', None),
    ],
)
def test_covered_or_overprinted_text_is_a_warning(make, tmp_path, later, warning):
    Image.new("RGB", (900, 900)).save(tmp_path / "photo.jpg")
    image = Image.new("RGBA", (900, 1200), "red")
    image.save(tmp_path / "solid.png")
    image.paste((0, 0, 0, 0), (40, 40, 860, 1160))
    image.save(tmp_path / "frame.png")
    shade = '<linearGradient id="a"><stop/><stop offset="1" stop-color="red"/></linearGradient>'
    drawings = {
        "solid": '<rect width="10" height="10"/>',
        "shaded": f'{shade}<rect width="10" height="10" fill="url(#a)"/>',
        "frame": '<path fill-rule="evenodd" d="M0 0H10V10H0ZM1 .2H9V9H1Z"/>',
    }
    for name, body in drawings.items():
        (tmp_path / f"{name}.svg").write_text(SVG.format(body))
    said = make("Name\nGoblin", front('text: "{Name}"', later)).said("warning")
    assert [warning in line for line in said] == ([True] if warning else []), said


def test_the_one_long_name_in_a_large_deck_is_seen_to_run_into_its_cost(make):
    rows = ["Imp,1"] * 99
    rows[51] = "The Very Long Name of an Imp from the Deep,1000"
    template = front('text: "{Name}"', 'text: "{Cost}", align: right, right: 9')
    assert places(make("\n".join(["Name,Cost", *rows]), template), "warning") == [(53, "Cost")]


@pytest.mark.parametrize(
    ("first", "warns"),
    [
        ("Goblin,2,Deal 3 damage to a thing.", True),
        ("Goblin,2,Bites", True),
        ("Mana,Blue,Gain one mana.", True),
        ("Goblin,art/goblin.png,Bites", True),
        ("Name,1,2", False),
        ("Word,No.,Part of speech", False),
        ("Name,Text,What does it do?", False),
    ],
)
def test_a_first_row_that_is_a_card_prints_with_a_warning(make, first, warns):
    made = make(f"{first}\nOrc,1,Hits\nImp,1,Hides")
    assert ["every row is a card" in line for line in made.said("warning")] == [True] * warns
    assert len(made.pieces) == 2 + warns


@pytest.mark.parametrize("text", ["kind: template\nsize: mini", front("text: a", "shape: rect")])
def test_a_template_given_as_the_table_is_called_one(make, text):
    with pytest.raises(PrintkitError, match="this is a card template") as refused:
        make(text, name="look.yaml")
    assert len(refused.value.problems) == 1
    assert make("front: chat\nback: cat", name="word.yaml").faces == ["chat"]
