import dataclasses
import json
from typing import Literal, get_args, get_origin

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from paper import GAMES_WITH_CHARACTERS, fields_of, fill_in, render
from PIL import ImageChops
from pypdf import PdfReader, PdfWriter
from pypdf.annotations import FreeText
from reportlab.pdfgen.canvas import Canvas

import printkit
from printkit import PrintkitError, Settings
from printkit.inputs.convert import field_types
from printkit.jobs.registry import find_game
from printkit.rules.keys import without

AWKWARD = ["O’Neil", "Łucja", "さくら", "a; b, c", "(x) \\ <y> D&D", "one\ntwo", "007", "No"]
TEXT = st.sampled_from([*AWKWARD, "Six hundred characters,\nwith breaks. " * 16 + "End."])


def anything(kind):
    """Any value of a model's type, legal in the game or not."""
    if dataclasses.is_dataclass(kind):
        return st.builds(kind, **{name: anything(k) for name, k in field_types(kind).items()})
    if get_origin(kind) is tuple:
        items = anything(get_args(kind)[0])
        return st.one_of(
            st.lists(items, max_size=2), st.lists(items, min_size=13, max_size=13)
        ).map(tuple)
    if get_origin(kind) is Literal:
        return st.sampled_from(get_args(kind))
    return {str: TEXT, int: st.integers(0, 20), bool: st.booleans()}[kind]


def without_derived(result):
    return [{k: v for k, v in c.items() if k != "derived"} for c in result.characters]


@pytest.fixture(scope="module")
def blank(tmp_path_factory):
    out = tmp_path_factory.mktemp("blank")
    for game in GAMES_WITH_CHARACTERS:
        printkit.build(game, ["sheet"], settings=Settings(out=out))
    return lambda game="otome-row": out / game / "sheet-fillable.pdf"


def refused(path):
    with pytest.raises(PrintkitError) as error:
        printkit.read(path)
    return str(error.value)


@pytest.mark.parametrize("game", GAMES_WITH_CHARACTERS)
@settings(max_examples=8)
@given(data=st.data())
def test_data_to_pdf_to_data_is_exact(game, data, tmp_path_factory):
    out, found = tmp_path_factory.mktemp("trip"), find_game(game)
    character = data.draw(anything(found.characters.rules.model))
    if faces := found.characters.faces:
        # Any other portrait names a picture file, and a missing one is an error.
        portrait = data.draw(st.sampled_from(("", *faces.known)))
        character = dataclasses.replace(character, portrait=portrait)
    (out / "c.json").write_text(json.dumps(found.record(character)))
    # A player's form must not carry what only the game master knows.
    record = found.record(without(character, found.characters.rules.gm_only))
    printkit.sheet(out / "c.json", settings=Settings(out=out, fillable=True, draft=True))
    assert without_derived(printkit.read(out / "c-sheet.pdf")) == [record]


@pytest.mark.parametrize("game", GAMES_WITH_CHARACTERS)
def test_typing_a_character_into_a_blank_sheet_gives_her_back(game, blank, samples, tmp_path):
    """Nothing here can come from the record that a pre-filled form carries."""
    sample = samples / f"{game}.yaml"
    printkit.sheet(sample, settings=Settings(out=tmp_path, fillable=True))
    values = {
        name: field["/V"] == "/Yes" if field["/FT"] == "/Btn" else field["/V"]
        for name, (field, _) in fields_of(tmp_path / f"{game}-sheet.pdf").items()
        if not name.endswith(".printkit")
    }
    typed = without_derived(printkit.read(fill_in(blank(game), tmp_path / "t.pdf", **values)))
    expected = without_derived(printkit.read(sample))
    for key in find_game(game).characters.rules.unprinted:
        expected[0].pop(key, None)
    assert typed == [{key: value for key, value in expected[0].items() if value is not False}]


@pytest.mark.parametrize("game", GAMES_WITH_CHARACTERS)
def test_a_blank_twin_is_empty_has_tooltips_and_prints_like_the_plain_sheet(game, blank):
    fields = [f for name, (f, _) in fields_of(blank(game)).items() if "printkit" not in name]
    assert all(field["/TU"] and field["/V"] in ("", "/Off") for field in fields)
    plain = blank(game).with_name("sheet.pdf")
    assert ImageChops.difference(render(plain), render(blank(game))).getbbox() is None
    assert "/NeedAppearances" not in PdfReader(blank(game)).root_object["/AcroForm"]


def test_each_character_of_a_file_keeps_her_own_values_and_unprinted_keys(tmp_path):
    options = {"method": "deterministic"}
    fillable = Settings(out=tmp_path, fillable=True)
    rolled = printkit.roll("pure-shoujo", 3, seed=4, options=options, settings=fillable)
    edited = fill_in(rolled.files[0].path, tmp_path / "e.pdf", **{"character2.name": "Renamed"})
    expected = without_derived(rolled)
    expected[1]["name"] = "Renamed"
    assert without_derived(printkit.read(edited)) == expected
    assert expected[0]["method"] == "deterministic"


def test_numbers_as_people_type_them(blank, tmp_path):
    path = fill_in(blank(), tmp_path / "f.pdf", stats_melee="3 ", stats_physique="３")
    [character] = printkit.read(path).characters
    assert character["stats"] == {"melee": 3, "physique": 3}
    assert character["derived"]["health"] == 11
    message = refused(fill_in(blank(), tmp_path / "g.pdf", stats_melee="three"))
    assert "g.pdf, page 1, Melee" in message
    assert '"three" is not a whole number' in message


def test_ticks_are_counted_and_can_be_cleared(blank, tmp_path):
    ticked = fill_in(blank(), tmp_path / "t.pdf", tracks_fate_box1=True, tracks_fate_box4=True)
    assert printkit.read(ticked).characters[0]["tracks"] == {"fate": 2}
    printkit.sheet(ticked, settings=Settings(out=tmp_path, fillable=True))
    again = tmp_path / "t-sheet.pdf"
    cleared = fill_in(again, tmp_path / "c.pdf", tracks_fate_box1=False, tracks_fate_box2=False)
    assert "tracks" not in printkit.read(cleared).characters[0]


def test_gaps_close_and_a_fault_names_the_row_that_it_was_typed_in(blank, tmp_path):
    path = fill_in(
        blank("jade-princess"), tmp_path / "f.pdf", assets_3_name="Hat", assets_3_cost="-4"
    )
    result = printkit.check(path)
    assert result.characters[0]["assets"] == [{"name": "Hat", "cost": -4}]
    assert any("assets.3.cost" in p.place.key for p in result.problems if p.severity == "error")


def test_an_edit_on_a_continuation_page_is_read(tmp_path):
    gear = [f"Item {number}" for number in range(1, 41)]
    (tmp_path / "c.json").write_text(json.dumps({"game": "otome-row", "gear": gear}))
    printkit.sheet(tmp_path / "c.json", settings=Settings(out=tmp_path, fillable=True))
    pdf = tmp_path / "c-sheet.pdf"
    head, more = (fields_of(pdf)[f"character1.{name}"][0]["/V"] for name in ("gear", "gear_more1"))
    changes = {"gear": head.strip() + " (bent)", "gear_more1": more.replace("\n", "\r") + "\rCat"}
    read = printkit.read(fill_in(pdf, tmp_path / "e.pdf", **changes)).characters[0]["gear"]
    assert [item.removesuffix(" (bent)") for item in read] == [*gear, "Cat"]


def test_detached_widgets_are_still_read(tmp_path):
    rolled = printkit.roll("otome-row", 2, seed=1, settings=Settings(out=tmp_path, fillable=True))
    writer = PdfWriter()
    for page in PdfReader(rolled.files[0].path).pages:
        writer.add_page(page)
    writer.write(tmp_path / "loose.pdf")
    assert PdfReader(tmp_path / "loose.pdf").get_fields() is None
    assert printkit.read(tmp_path / "loose.pdf").characters == rolled.characters


def test_users_text_never_enters_a_script(tmp_path):
    record = {"game": "jade-princess", "name": 'x");app.alert("', "assets": [{"name": "PAYLOAD"}]}
    (tmp_path / "c.json").write_text(json.dumps(record))
    printkit.sheet(tmp_path / "c.json", settings=Settings(out=tmp_path, fillable=True))
    fields = [field for field, _ in fields_of(tmp_path / "c-sheet.pdf").values()]
    scripts = [field["/AA"]["/C"]["/JS"] for field in fields if "/AA" in field]
    assert scripts
    assert not any("alert" in script or "PAYLOAD" in script for script in scripts)


def test_each_unreadable_pdf_says_which_it_is(blank, tmp_path):
    assert "no form fields" in refused(blank().with_name("sheet.pdf"))
    canvas = Canvas(str(tmp_path / "tax.pdf"))
    canvas.acroForm.textfield(name="name", value="Ann")
    canvas.showPage()
    canvas.save()
    assert "someone else's form" in refused(tmp_path / "tax.pdf")
    writer = PdfWriter(clone_from=blank())
    writer.encrypt("secret", algorithm="RC4-128")
    writer.write(tmp_path / "locked.pdf")
    assert "encrypted" in refused(tmp_path / "locked.pdf")
    whole = blank().read_bytes()
    for data in (whole[: len(whole) // 2], whole + b"\n9 0 obj\n<</V (Mi"):
        (tmp_path / "cut.pdf").write_bytes(data)
        assert "cut off" in refused(tmp_path / "cut.pdf")
    (tmp_path / "text.pdf").write_text("name: Mia")
    assert "not a PDF" in refused(tmp_path / "text.pdf")


def test_an_unsaved_form_and_notes_beside_the_fields_are_not_passed_over_in_silence(
    blank, tmp_path
):
    writer = PdfWriter(clone_from=blank())
    writer.add_annotation(0, FreeText(text="Mia", rect=(50, 50, 90, 70)))
    writer.write(tmp_path / "noted.pdf")
    said = " ".join(problem.message for problem in printkit.read(tmp_path / "noted.pdf").problems)
    assert "outside the fields" in said
    assert "nothing is filled in" in said


def test_of_six_playbooks_the_one_that_was_filled_in_is_read(tmp_path):
    printkit.build("soulgem", ["playbooks"], settings=Settings(out=tmp_path))
    answers = {"character3.name": "Rin", "character3.wish_box2": True}
    path = fill_in(tmp_path / "soulgem/playbooks-fillable.pdf", tmp_path / "f.pdf", **answers)
    [character] = printkit.read(path).characters
    assert character["name"] == "Rin"
    assert character["playbook"]
    assert len(character["wish"]) > 10
    both = fill_in(path, tmp_path / "g.pdf", **{"character3.wish_box1": True})
    assert "both ticked" in refused(both)


def test_an_item_that_moves_up_its_list_is_noted(blank, tmp_path):
    result = printkit.read(fill_in(blank(), tmp_path / "a.pdf", skills_1="Kendo", skills_3="Maths"))
    assert result.characters[0]["skills"] == ["Kendo", "Maths"]
    moved = [str(p.place) for p in result.problems if "moves up" in p.message]
    assert len(moved) == 1
    assert "Skill 3" in moved[0]


def test_a_list_on_one_line_says_how_to_separate_its_items(blank, tmp_path):
    field, _ = fields_of(blank("pure-shoujo"))["character1.specialties_honor"]
    assert field["/TU"] == "Honor specialties (put ; between them)"
    form = fill_in(blank("pure-shoujo"), tmp_path / "a.pdf", specialties_honor="Calm, Kendo")
    assert any("read as one item" in p.message for p in printkit.read(form).problems)
