"""Tables as people and other tools write them."""

import json

import pytest
from PIL import Image
from tables import laid_out

import printkit
from printkit.page.frames.frame import Picture, TextRun
from printkit.problems import PrintkitError


def names(made):
    return [(piece.name, piece.copies) for piece in made.pieces]


def pictures(frame):
    return [picture.source.path.name for picture, _ in frame.walk(Picture)]


@pytest.fixture
def draw(tmp_path):
    def draw(*files):
        for name in files:
            (tmp_path / name).parent.mkdir(exist_ok=True, parents=True)
            Image.new("RGB", (600, 600), "red").save(tmp_path / name)

    return draw


@pytest.mark.parametrize(
    ("table", "rows"),
    [
        ("Name,Text,Done\nA,Go.,TRUE\nB,Do.,FALSE\n,,FALSE\n,,FALSE", "rows 4, 5"),
        ("ID,Name,Qty,Power\n1,A,1,3\n2,B,1,4\n3,,1,0\n4,,,-", "rows 4, 5"),
        ("Name,Type\nA,Unit\nB,Spell\n,Unit\n,Unit\n,Unit", "rows 4, 5, 6"),
        ("Name,Text\n--- Units ---,\nA,Go.\nName,Text\nB,Do.", "rows 2, 4"),
        ("Name,Text,Qty\nA,Go.,1\nSubtotal,,1\nB,Do.,1\nGrand total,,2", "rows 3, 5"),
        ("Name,Text,Cost\nA,Go.,1\nB,Do.,2\n,,3", "row 4"),
    ],
)
def test_rows_that_are_not_cards_are_one_warning(make, table, rows):
    made = make(table)
    (warning,) = made.said("warning")
    assert (names(made), f": {rows}." in warning) == ([("A", 1), ("B", 1)], True)


@pytest.mark.parametrize(
    "table",
    [
        "Name,Qty\nSum,2\nProduct,2\nAverage,3",
        "Name,Qty\nTrue,2\nFalse,2\nMaybe,1",
        "Name,Qty\n0,2\n1,2\nSkip,2",
        "Name,Text\nA,Go.\nTotal,Win.\nTotal War,",
        "Question,Answer\nIs it?,FALSE\nIs it not?,TRUE\nWhy?,0",
    ],
)
def test_cards_that_only_look_like_filler_print(make, table):
    made = make(table)
    assert (len(made.pieces), made.said("warning")) == (3, [])


@pytest.mark.parametrize("last", ["Total,,6,FALSE", ",Total,6,", ",,,FALSE", ",Average,3,"])
def test_a_partys_last_row_is_no_character(tmp_path, last):
    path = tmp_path / "party.csv"
    path.write_text(f"Player,Name,Melee,In play\nAnn,Mia,2,FALSE\nBo,Rin,4,FALSE\n{last}\n")
    checked = printkit.check(path, game="otome-row")
    about_it = [problem for problem in checked.problems if problem.place.row == 4]
    assert [problem.message for problem in about_it] == [
        "passed over 1 row with no character in it: row 4."
    ]


@pytest.mark.parametrize("cell", ["#NAME?", "#REF!", "Err:502", "#N/A", "#DIV/0!", "#WERT!"])
def test_an_error_cell_in_a_csv_is_an_error_unless_its_column_is_skipped(make, cell):
    table = f"Name,Text\nA,{cell}\nB,#WINNING!"
    (error,) = make(table).said("error")
    assert f'row 2, Text: this cell shows the error "{cell}"' in error
    assert make(table, columns=[("skip", "Text")]).said("error") == []


@pytest.mark.parametrize(
    ("name", "text", "kind"),
    [
        ("RULES.md", "# Rules\n\nEach turn, draw a card.\n\n## Winning\nScore ten.", "Markdown"),
        ("rules.csv", "# Rules\n\n- Draw a card.\n- Play a card.", "Markdown"),
        ("rules.txt", "Rules\n\nShuffle the deck. Deal five. Then play, in turn.", "text document"),
        ("rules.rtf", "{\\rtf1 Rules}", "text document"),
        ("cards.txt", '[{"name": "A", "text": "b"}]', "JSON"),
        ("cards.csv", "- name: A\n  text: b\n", "YAML"),
        ("deck.py", "import cards\n", "program"),
    ],
)
def test_a_file_that_is_no_table_is_refused_as_what_it_is(make, name, text, kind):
    with pytest.raises(PrintkitError, match=f"this is (a )?{kind}.*, not a table"):
        make(text, name=name)


def test_a_markdown_table_is_a_table(make):
    made = make("| Name | Qty |\n|---|--:|\n| A, b | 2 |\n", name="cards.md")
    assert (names(made), made.said("warning")) == ([("A, b", 2)], [])


@pytest.mark.parametrize(
    ("header", "cell", "role"),
    [
        ("cnt", "2", "quantity"),
        ("CardCount", "2", "quantity"),
        ("Quanity", "2", "quantity"),
        ("Mana Cost", "{2}{W}{W}{U}", "cost"),
        ("GoldCost", "3", "cost"),
        ("type_code", "ally", "type"),
        ("Type Line", "ally", "type"),
        ("Oracle Text", "Fly.", "text"),
        ("Player count", "2", "labelled values"),
        ("Artist name", "Ann", "labelled values"),
    ],
)
def test_headers_as_people_write_them(make, header, cell, role):
    assert f'{role} from "{header}"' in make(f"Name,{header}\nA,{cell}").said("note")[0]


@pytest.mark.parametrize("headers", ["Action,Hint", "Word,Forfeit"])
def test_a_name_and_a_sentence_are_title_and_text(make, headers):
    made = make(f"{headers}\nJump,Use both feet.\nSing,Any song will do.")
    assert made.faces[0] == "Jump Use both feet."


@pytest.mark.parametrize("template", ["classic", "modern", "playful"])
@pytest.mark.parametrize("back", ["Back Name,Back Type", "name (back),BackType"])
def test_back_columns_print_on_the_back(make, template, back):
    made = make(f"Name,Type,{back}\nSeed,Plant,Oak,Tree\nRock,Thing,,", template, name="wood.csv")
    seed, rock = made.pieces
    assert sorted(seed.face.text.lower().split()) == ["plant", "seed"]
    assert sorted(seed.back.text.lower().split()) == ["oak", "tree"]
    assert (rock.back.text.lower(), made.said("error")) == ("wood", [])


def test_an_anki_export_has_a_card_for_each_note(make):
    options = "#separator:tab\n#html:true\n#deck column:1\n#tags column:4\n"
    notes = 'French\tchat\t<b>cat</b>\tpets\nFrench\tchien\t"dog<br>hound&nbsp;""x"""\t\n'
    made = make(options + notes, name="French.txt")
    sides = [(piece.face.text, piece.back.text) for piece in made.pieces]
    assert sides == [("chat", "cat"), ("chien", 'dog hound "x"')]
    assert (made.pieces[0].place.row, made.said("warning")) == (5, [])


@pytest.mark.parametrize(
    ("table", "face"),
    [
        ("Fireball,Deal 3 damage.\nHeal,Gain 2 life.", "Fireball Deal 3 damage."),
        ("Attack,Go.\nDefend,Stay.", "Attack Go."),
        ("Fireball,Deal 3 damage\nHeal,Gain 2 life", "Fireball Deal 3 damage"),
        ("Wait, what is it?\nWho goes there?", "Wait, what is it?"),
    ],
)
def test_with_no_headers_every_row_is_a_card(make, table, face):
    made = make(table)
    assert (made.faces[0], len(made.pieces)) == (face, 2)
    assert "every row is a card" in made.said("warning")[0]


def test_a_first_row_that_could_be_either_is_a_warning(make):
    assert 'took this row, "chat, cat", for the' in make("chat,cat\nchien,dog").said("warning")[0]


@pytest.mark.parametrize("headers", ["", "Type,Text\n", "Name,Text\n"])
def test_identical_rows_are_copies_of_one_design(make, headers):
    made = make(headers + "fire,Deal 1 damage.\n" * 3)
    assert [piece.copies for piece in made.pieces] == [3]


def test_identical_rows_can_be_told_apart_by_number(make, cli, tmp_path):
    made = make("Name\nA\nA", 'front: [{text: "{Name} {row}"}]')
    assert made.faces == ["A 2", "A 3"]
    assert "1 card" in cli("deck", tmp_path / "cards.csv", "--only", "3").output


def test_a_code_is_the_users_icon_or_a_warning(make, draw):
    draw("icons/2.png", "icons/w.png", "icons/wu.png", "icons/x.png", "icons/axe.png")
    made = make("Name,Cost,Text\nA,{2}{W}{W/U},[axe] [sword] {G} [now] Deal <X> damage")
    assert pictures(made.pieces[0].face) == ["2.png", "w.png", "wu.png", "axe.png"]
    assert "[sword] {G} [now] Deal <X> damage" in made.faces[0]
    sword, green = made.said("warning")
    assert ":sword:" in sword and "G.svg" in green


def test_html_prints_as_markup_does(make, draw):
    draw("a.png")
    html = '<b>Hit</b> **a <i>foe</i>**<br/>R&amp;D&nbsp;x <Y> R&D; <img src="a.png">'
    typed = "**Hit** **a** ***foe***\nR&D\xa0x <Y> R&D; [a.png]"
    quoted = html.replace('"', '""')
    tagged = make(f'Name,Text\nA,"{quoted}"')
    plain = make(f'Name,Text\nA,"{typed}"')
    runs = [
        [(r.text.strip(), r.font) for r, _ in m.pieces[0].face.walk(TextRun) if r.text.strip()]
        for m in (tagged, plain)
    ]
    assert runs[0] == runs[1] and "R&D x <Y> R&D;" in tagged.faces[0]
    assert (pictures(tagged.pieces[0].face), tagged.said("warning")) == (["a.png"], [])
    assert '"b.png" is missing' in make("Name,Text\nA,See <img src=b.png>").said("error")[0]


MOLE = {
    "name": "Mole",
    "attacks": [
        {"name": "Dig", "damage": "", "text": "Hide."},
        {"name": "Claw", "damage": "30", "text": ""},
    ],
}


def test_a_list_of_mappings_is_a_line_for_each(make):
    made = make(json.dumps([MOLE]), name="cards.json")
    assert "Dig: Hide. Claw (damage 30)" in made.faces[0].replace(" :", ":")


def test_a_template_can_name_an_item_of_a_list(make):
    template = 'front: [{text: "{name} {attacks.1.name} {attacks.2.damage}"}]'
    made = make(json.dumps([MOLE]), template, name="cards.json")
    assert made.faces == ["Mole Dig 30"]
    assert 'does not print "attacks.1.text", "attacks.2.name"' in made.said("warning")[0]


@pytest.mark.parametrize("code", [["rule", "fill | 2"], ["property | Range | 30 feet", "rule"]])
def test_another_tools_layout_code_is_a_warning(make, code):
    made = make(json.dumps([{"title": "Bolt", "contents": code}]), name="cards.json")
    assert "another tool's layout code" in made.said("warning")[0]


@pytest.mark.parametrize(("word", "encoding"), [("Ξίφος", "cp1253"), ("Kılıç", "cp1254")])
def test_greek_and_turkish_code_pages(tmp_path, word, encoding):
    (tmp_path / "t.csv").write_text(f"Name,Qty\n{word},2\n", encoding)
    assert names(laid_out(tmp_path / "t.csv")) == [(word, 2)]


def test_garbled_letters_are_an_error(tmp_path):
    (tmp_path / "t.csv").write_bytes("Name,Text\nÉpée,Dégâts.\n".encode() + b"Caf\xe9,x\n")
    assert "--encoding utf-8" in laid_out(tmp_path / "t.csv").said("error")[0]


def test_a_picture_is_found_in_the_one_sub_folder_that_has_it(make, draw):
    draw("img/gob.png", "img/old/orc.png", "art/orc.png", "output/gob.png")
    made = make("Name,Art\nA,Gob.png\nB,orc.png")
    assert pictures(made.pieces[0].face) == ["gob.png"]
    (error,) = made.said("error")
    assert "row 3" in error and '"art/orc.png" or "img/old/orc.png"' in error


@pytest.mark.parametrize("address", ["https://example.org/a.png", "https://example.org/get?id=3"])
def test_a_web_address_is_not_fetched(make, address):
    (error,) = make(f"Name,Image\nA,{address}").said("error")
    assert "pictures are not fetched" in error and "file name" in error


@pytest.mark.parametrize("corrupt", [",".join(["x"] * 1300), "A,1,b,C,2,d,E,3,f"])
def test_one_corrupt_row_is_one_message(make, corrupt):
    made = make(f"Name,Qty,Text\nA,1,Go.\n{corrupt}\nB,2,Do.")
    (said,) = made.said("error") + made.said("warning")
    assert "row 3: this row has" in said


def test_a_stray_quote_that_swallows_rows_is_a_warning(make):
    made = make('Name,Text\nA,"Go\nB,Do\nC,Be\nD,6"\n')
    assert "row 2, Text: a quote left open" in made.said("warning")[0]


def test_comments_and_bullets_do_not_make_a_table_a_document(make, cli, tmp_path):
    table = '# My deck\n# v2\nName,Text\nA,"Pick:\n- one\n- two\n- three"\n'
    assert names(make(table)) == [("A", 1)]
    (tmp_path / "words.txt").write_text("#separator:tab\nchat\tcat\n")
    cli("check", "words.txt")
