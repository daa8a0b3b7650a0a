import itertools
import re

import pytest
from PIL import Image

from printkit.decks.assets.icons import Icons
from printkit.decks.template.colours import NAMED, deal, shades, unlike
from printkit.decks.template.loading import templates_folder
from printkit.page import art, mm
from printkit.page.colours import Palette, contrast
from printkit.page.frames.frame import Group, Picture, TextRun
from printkit.press.bleed import share_cuts
from printkit.problems import PrintkitError, Report

TEMPLATES = ["classic", "modern", "playful"]
CELLS = {
    "Name": "Goblin",
    "Text": "Steal a hat.",
    "Type": "Minion",
    "Cost": "7",
    "Flavour": "Mine now.",
    "Attack": "42",
    "Rarity": "uncommon",
}


def once(words, face):
    return face.casefold().count(words.casefold()) == 1


@pytest.mark.parametrize("template", TEMPLATES)
def test_every_filled_cell_prints_once_whichever_others_are_blank(make, template):
    rows = [
        [cell if shown else "" for cell, shown in zip(CELLS.values(), choice, strict=True)]
        for choice in itertools.product([True, False], repeat=len(CELLS))
        if any(choice)
    ]
    made = make("\n".join(map(",".join, [CELLS, *rows])), template)
    assert made.said("error") == []
    for row, face in zip(rows, made.faces, strict=True):
        assert all(once(cell, face) for cell in row if cell), (row, face)


@pytest.mark.parametrize("template", TEMPLATES)
@pytest.mark.parametrize("size", ["poker", "bridge", "mini", "tarot", "jumbo", "square", "63x88mm"])
@pytest.mark.parametrize("landscape", [False, True])
def test_every_size_passes_preflight(make, template, size, landscape):
    table = "\n".join([",".join(CELLS), ",".join(CELLS.values()), ",What is that smell?"])
    made = make(table, template, size=size, landscape=landscape)
    stock = made.pieces[0].stock
    assert made.said("error") == []
    assert stock.name in (size, "88x63mm")
    assert (stock.width > stock.height) == (landscape and size != "square")


@pytest.mark.parametrize("template", TEMPLATES)
def test_long_text_shrinks_and_then_names_its_cell(make, template):
    rules = "When an ally attacks, you may draw two cards and then discard one. " * 30
    title = "Archivist of the Seventh and Final Library Beneath the Waves"
    table = f'Name,Text\n{title},Hi\nA,"{rules[:900]}"\nB,"{rules}"\nC,{"w" * 45}\n'
    places = [p.place for p in make(table, template).problems if p.severity == "error"]
    assert [(place.row, place.key) for place in places] == [(4, "Text"), (5, "Text")]


def test_overflow_names_its_column_on_a_card_too_small_to_shrink_text(make):
    (error,) = make("Name,Text\nA," + "long words " * 90, size="mini").said("error")
    assert "row 2, Text" in error


@pytest.mark.parametrize("template", TEMPLATES)
def test_a_prompt_is_big_type(make, template):
    (piece,) = make("Prompt\nWait, what is that smell?", template).pieces
    assert min(run.size for run, _ in piece.face.walk(TextRun)) >= 18


def test_text_prints_as_typed_apart_from_markup(make):
    made = make("Name,Text\nD&D,Deal <X> 2*3*4 * **now** :sword: :nope: {Name}")
    assert "Deal <X> 2*3*4 * now :nope: {Name}" in made.faces[0]
    assert 'row 2, Text: there is no icon "nope"' in made.said("warning")[0]


def test_the_reading_is_told_and_can_be_corrected(make):
    table = "id,Nom,Quantité,Effet,Notes,Todo\n174430,Épée,2,Frappe.,Brille.,fix\n"
    made = make(table)
    assert (made.pieces[0].name, made.pieces[0].copies) == ("Épée", 2)
    assert 'title from "Nom"; quantity from "Quantité"; text from "Effet"' in made.said("note")[0]
    made = make(table, columns=[("flavor", "notes"), ("skip", "Todo"), ("value", "Quantité")])
    assert made.pieces[0].copies == 1
    assert not any(word in made.faces[0] for word in ("Notes", "fix"))
    assert "2 Quantité" in made.faces[0]
    with pytest.raises(PrintkitError, match='did you mean "Notes"'):
        make(table, columns=[("text", "Notez")])


def test_notes_for_the_artist_are_not_missing_pictures(make):
    made = make("Name,Art\nGoblin,a sly grin")
    assert (made.said("error"), "a sly grin" in made.faces[0]) == ([], True)


def test_all_problems_come_at_once(make):
    made = make("Name,Qty,Art,Text\nA,two,,x\nB,1,gone.png,x\nC,1,,ሰ\nD,1,gone.png,x\nE,0,no.png,x")
    places = [problem.place for problem in made.problems if problem.severity == "error"]
    assert [(p.row, p.key) for p in places] == [(2, "Qty"), (3, "Art"), (4, "Text"), (5, "Art")]
    assert "gone.png" in [path.name for path in made.files]


def test_a_row_of_totals_is_not_a_card(make):
    made = make("Name,Qty\nA,2\nB,3\nTotal,5")
    assert [piece.name for piece in made.pieces] == ["A", "B"]
    assert "row 4" in made.said("warning")[0]


@pytest.mark.parametrize(
    ("table", "words"), [("Name,Qty\nA,9000\nB,9000", "10,000"), ("Name,Qty\nA,0", "no cards")]
)
def test_too_many_cards_or_none_is_refused(make, table, words):
    with pytest.raises(PrintkitError, match=words):
        make(table)


def test_backs_give_nothing_away_unless_the_table_has_its_own(make):
    one, other = make("Name,Type\nA,Spell\nB,Trap").pieces
    assert (one.back, one.theme) == (other.back, other.theme)
    assert [p.back.text for p in make("Front,Back\nchat,cat\nchien,dog").pieces] == ["cat", "dog"]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("cards.yaml", "- {name: A, qty: 2, text: No}\n- {Name: B, stats: {hp: 3}}"),
        ("cards.yaml", "cards:\n- {name: A, qty: 2, text: No}\n- {name: B, stats: {hp: 3}}"),
        ("cards.yaml", "A: {qty: 2, text: No}\nB: {stats: {hp: 3}}"),
        ("cards.json", '[{"name":"A","qty":2,"text":"No"},{"name":"B","stats":{"hp":3}}]'),
    ],
)
def test_documents_are_tables_too(make, name, text):
    table = make("name,qty,text,stats.hp\nA,2,No,\nB,,,3")
    made = make(text, name=name)
    assert (made.faces, [piece.copies for piece in made.pieces]) == (table.faces, [2, 1])


def test_a_fault_in_a_document_names_its_line(make):
    assert "line 3, qty" in make("- name: A\n- name: B\n  qty: x", name="c.yaml").said("error")[0]


@pytest.mark.parametrize("colour", NAMED.values())
@pytest.mark.parametrize("vivid", [False, True])
def test_any_accent_has_a_shade_that_reads(colour, vivid):
    palette = Palette(shades(colour, vivid))
    assert contrast(palette["strong"], palette["tint"]) >= 4.5


def test_vivid_shades_of_a_pale_pink_are_not_grey():
    red, green, _ = Palette(shades("#ffdde6", True))["strong"]
    assert red > 3 * green


def test_types_get_different_colours_and_keep_them_when_more_are_added():
    first = deal(["a", "b", "c"], "123456")
    assert len(set(first.values())) == 3
    assert first.items() <= deal(["a", "b", "c", "d"], "123456").items()


@pytest.mark.parametrize("template", TEMPLATES)
@pytest.mark.parametrize(
    ("stem", "shown"),
    [("moss_wars-v2.1 (1)", "moss wars"), ("w" * 90, ""), ("dice ሰ", ""), ("cards v2", "")],
)
def test_the_file_name_is_on_the_back_if_it_can_be(make, template, stem, shown):
    made = make("Name\nA", template, name=f"{stem}.csv")
    assert (made.pieces[0].back.text.lower(), made.said("error")) == (shown, [])


def test_an_icon_column_may_name_files(make, tmp_path):
    Image.new("RGB", (600, 600)).save(tmp_path / "rune.png")
    made = make("Name,Icon,Text\nA,Rune.png,b")
    assert made.said("warning") == []
    assert Picture in made.pieces[0].face.kinds


def test_a_working_sheet_prints_its_cards_and_not_its_notes(make):
    made = make(
        "Name,# in deck,Text,Designer notes\n"
        "A,2,One<br>two,too strong\nB,x3,Three\\nfour,\nC,,Five,\nTOTAL,2,,"
    )
    assert [(piece.name, piece.copies) for piece in made.pieces] == [("A", 2), ("B", 3), ("C", 1)]
    assert made.faces[0] == "A One two"
    _, notes, tags = made.said("warning")
    assert '"Designer notes" for your own notes' in notes
    assert 'row 3, Text: "\\n" prints as typed.' in tags
    asked = make("Name,Designer notes\nA,fine", columns=[("value", "Designer notes")])
    assert ("fine" in asked.faces[0], asked.said("warning")) == (True, [])


@pytest.mark.parametrize("template", TEMPLATES)
def test_vocabulary_is_big_type_with_its_meaning_on_the_back(make, template):
    made = make("Japanese,Reading,English\n猫,ねこ,cat\n水,みず,water", template)
    cat = made.pieces[0]
    assert (cat.face.text.lower(), cat.back.text) == ("猫 reading ねこ", "cat")
    assert max(run.size for run, _ in cat.face.walk(TextRun)) >= 36


@pytest.mark.parametrize("template", TEMPLATES)
def test_a_long_answer_fits_its_back(make, template):
    answer = "It was first printed in Amsterdam and soon copied everywhere. " * 8
    made = make(f"Question,Answer\nWhere?,{answer}", template)
    assert (made.said("error"), made.pieces[0].back.text) == ([], answer.strip())


def test_a_title_suggests_the_thing_that_it_names(tmp_path):
    icons = Icons(tmp_path, Report())
    titles = ["Iron Sword", "Shield of Fire", "Wall of Fire", "Nobody"]
    assert list(map(icons.of, titles)) == ["sword", "shield", "fire", ""]


def test_a_card_with_no_colour_is_not_dealt_one_that_is_in_use():
    assert unlike(["#a12f2b", "#2b5797"], [NAMED["red"]]) == ["#2b5797"]
    assert unlike(["#a12f2b"], [NAMED["red"]]) == ["#a12f2b"]


@pytest.mark.parametrize("template", TEMPLATES)
def test_a_fault_in_a_repeated_cell_names_each_of_its_rows(make, template):
    made = make("Name,Type,Text\nA,ሰ,a\nB,ሰ,b\nC,:nope:,c\nD,:nope:,d", template)
    found = [(p.severity, p.place.row) for p in made.problems if p.place.key == "Type"]
    assert sorted(found) == [("error", 2), ("error", 3), ("warning", 4), ("warning", 5)]


HAND = "Name,Type,Cost,Text\n" + "\n".join(
    f"{name},{kind},7,{'Draw a card and rest. ' * times}"
    for name, kind, times in [("Imp", "Foe", 1), ("Orb", "Item", 6), ("Elk", "Ally", 11)]
)


def where(piece, words):
    (found,) = (m.box(run.box) for run, m in piece.face.walk(TextRun) if once(words, run.text))
    return found


def is_kept(item):
    return isinstance(item, Group) and item.low_ink == "keep"


def stand_in(piece):
    return next(item.frame for item, _ in piece.face.walk(Group) if item.shared and item.clip)


@pytest.mark.parametrize("template", TEMPLATES)
def test_titles_stay_put_and_a_fan_shows_cost_type_and_title(make, template):
    pieces = make(HAND, template).pieces
    assert len({where(piece, piece.name)[:2] for piece in pieces}) == 1
    for words in ("7", "Foe", "Imp"):
        box = where(pieces[0], words)
        assert box.x < 21 * mm and box.y < 36 * mm


@pytest.mark.parametrize("template", TEMPLATES)
@pytest.mark.parametrize("size", ["poker", "mini", "jumbo"])
def test_cards_of_unlike_colours_can_share_their_cuts(make, template, size):
    table = "Name,Type,Text\nImp,Foe,Hide.\nOrb,Item,\n,Ask,Why?"
    assert share_cuts(make(table, template, size=size).pieces)


def test_each_look_has_its_own_stand_ins_which_show_what_the_title_names(make):
    def drawn(title, template):
        return stand_in(make(f"Name,Text\n{title},Hi", template).pieces[0])

    assert len({drawn("Bear", template) for template in TEMPLATES}) == 3
    for template in TEMPLATES:
        # The subject is the one drawing that low ink keeps.
        bear, bears, sword, nothing = (
            [item.frame for item in drawn(title, template).items if is_kept(item)]
            for title in ("Old Bear", "Den of Bears", "Bear Sword", "Qux")
        )
        assert (bears, sword, nothing) == (bear, [art("icons/sword")], [])
        assert bear not in (sword, nothing)


@pytest.mark.parametrize("template", TEMPLATES)
@pytest.mark.parametrize("accent", ["#fffbe0", "#0a0a0a"])
def test_a_copy_takes_any_accent_and_a_logo(make, tmp_path, template, accent):
    Image.new("RGB", (900, 600)).save(tmp_path / "logo.png")
    source = (templates_folder() / f"{template}.yaml").read_text(encoding="utf-8")
    source = re.sub('accent: "#.*"', f'accent: "{accent}"', source)
    source = source.replace('logo: {picture: ""', "logo: {picture: logo.png")
    made = make("Name,Cost,Text\nImp,1,Hide.", source, name="moss.csv")
    back = made.pieces[0].back
    assert (made.said("error"), made.said("warning")) == ([], [])
    assert (Picture in back.kinds, back.text.lower()) == (True, "moss")
