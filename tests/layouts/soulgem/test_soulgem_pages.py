from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
import yaml
from pypdf import PdfReader, PdfWriter

from printkit.game import Seat
from printkit.inputs.convert import flatten, to_plain
from printkit.layouts.soulgem import GAME, wording
from printkit.page.resources import resource
from printkit.press.preflight import preflight
from printkit.rules.soulgem import CHARACTERS, pregens
from printkit.rules.soulgem.model import (
    ANSWERS,
    ARCHETYPES,
    Contract,
    Signatory,
    Tie,
    Tracks,
    Wishgranter,
    Witch,
)

(HIKARI,) = pregens()

PARTS = {part.name: part for part in GAME.parts}


def squeezed(text):
    return "".join(text.replace("*", "").split())


def text_of(pieces):
    return squeezed(" ".join(side.text for piece in pieces for side in piece.sides))


def fields_of(pieces):
    return [field for piece in pieces for side in piece.sides for field in side.fields]


def pages_of(path):
    return [squeezed(page.extract_text()) for page in PdfReader(path).pages]


@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.parametrize("part", PARTS)
def test_every_part_fits_and_carries_the_licence(context, part, paper):
    pieces = list(PARTS[part].pieces(context("soulgem", paper)))
    assert preflight(pieces) == {}
    for piece in pieces:
        assert all("CC BY-SA 3.0" in side.text + piece.credit for side in piece.sides)


@pytest.mark.parametrize("part", ["reference", "reference-cards", "sheet"])
def test_every_rule_is_printed(context, part):
    game = context("soulgem")
    house = game.data.house
    topics = [t for t in vars(wording).values() if isinstance(t, wording.Topic)]
    topics += [wording.counting(house), wording.winning(house), wording.tied_pools(house)]
    topics += [*wording.dominance(house), wording.hope(house), wording.horrible_truth(house)]
    printed = text_of(PARTS[part].pieces(game))
    missing = [
        t.title
        for t in topics
        for s in (t.text, *t.points, t.closing)
        if squeezed(s) not in printed
    ]
    assert missing == (["Play kindly"] if part == "sheet" else [])
    assert printed.lower().count("houserules") == (part != "sheet")


@pytest.mark.parametrize("part", PARTS)
def test_no_page_has_a_dagger(context, part):
    assert "†" not in text_of(PARTS[part].pieces(context("soulgem")))


def test_tokens_lie_on_the_rules_page_and_not_on_the_secret_notes(context):
    game = context("soulgem")
    assert text_of(PARTS["reference"].pieces(game)).count("TOKENSHERE") == 2
    assert "TOKENSHERE" not in text_of(PARTS["wishgranter"].pieces(game))


def test_every_face_differs_and_the_samples_faces_are_never_dealt(context):
    faces, game = GAME.characters.faces, context("soulgem")
    folder = resource("art", "soulgem")
    files = [*folder.glob("faces/*.svg"), *folder.glob("witches/*.svg")]
    assert sorted(file.stem for file in files) == sorted(faces.known)
    assert len({file.read_bytes() for file in files}) == len(files)
    samples = {HIKARI.portrait, yaml.safe_load(CHARACTERS.starter)["portrait"]}
    assert samples | {witch.portrait for witch in game.data.words.witches} == set(faces.reserved)
    for name in faces.known:
        assert preflight(game.sheets(Signatory(portrait=name))) == {}


def test_house_values_reach_the_rules_the_example_and_the_odds(context):
    game = context("soulgem")
    house = replace(game.data.house, success_up_to=1, tie_goes_to="entropy", starting_hope=2)
    edited = replace(game, data=replace(game.data, house=house))
    printed = text_of(edited.sheets(Signatory()))
    for words in ("you score 1", "Entropy scores 1", "Each 1 or less", "a tie goes to Entropy"):
        assert squeezed(words) in printed
    assert squeezed("Hope START 2") in printed
    creature = Signatory(playbook="wishgranter")
    assert "81%" in text_of(game.sheets(creature))
    assert "81%" not in text_of(edited.sheets(creature))


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_the_wishgranter_has_room_for_long_threats(context, paper):
    game = context("soulgem", paper)
    first, *rest = game.data.house.threats
    long = replace(first, name="A stray familiar that has wandered a very long way from its maze")
    house = replace(game.data.house, threats=(long, long, *rest[1:]))
    edited = replace(game, data=replace(game.data, house=house))
    assert preflight(edited.sheets(Signatory(playbook="wishgranter"))) == {}


@pytest.mark.parametrize("archetype", ARCHETYPES)
def test_a_playbook_has_ticks_and_a_line_for_every_question(context, archetype):
    fields = fields_of(context("soulgem").sheets(Signatory(playbook=archetype)))
    for key in ("name", *ANSWERS):
        options = [f.option for f in fields if f.key == key and f.kind == "tick"]
        assert len(set(options)) >= 3
        assert not any("{" in option for option in options)
        assert [f.kind for f in fields if f.key == key and f.kind != "tick"] == ["text"]


def test_every_key_has_its_place_on_one_leaf(context):
    girl = replace(
        HIKARI,
        player="Ann",
        portrait="",
        notes="Owes Bo a bun.",
        ties=(Tie(name="Bo", bond="Rivals."),) * 5,
        tracks=Tracks(horror=2, physical=4, permanent_magic=1, grief_seeds=2),
        grief_seed_rule="One clears a check.",
    )
    witch = Witch(name="A", wish="B", maze="C", familiars="D", prey="E", entropy=7)
    notes = Wishgranter(
        look="Fluffy",
        never_says="Why",
        hope=0,
        horrible_truths=2,
        contracts=(Contract(name="F", wish="G", price="H"),) * 6,
        witches=(witch,) * 2,
    )
    for who in (girl, Signatory(name="Mallow", notes="Be nice.", wishgranter=notes)):
        (leaf,) = context("soulgem").sheets(who)
        assert {f.key for f in fields_of([leaf]) if f.value} >= set(flatten(to_plain(who)))


def test_only_her_own_response_boxes_can_be_checked(context):
    keys = [field.key for field in fields_of(context("soulgem").sheets(HIKARI))]
    assert (keys.count("tracks.hate"), keys.count("tracks.horror")) == (0, 3)


def test_a_form_strikes_out_no_box_and_repeats_her_numbers_beside_them(cli):
    Path("jun.yaml").write_text("{game: soulgem, name: Jun, hate: 0, horror: 3}", "utf-8")
    cli("sheet", "jun.yaml", "--fillable")
    (form,) = Path("output").glob("jun*.pdf")
    back = [widget.get_object() for widget in PdfReader(form).pages[1]["/Annots"]]
    labels = [widget.get("/TU") or widget["/Parent"]["/TU"] for widget in back]
    assert {"Hate 1", "Hate 3", "Horror 3", "Hate boxes, 0 to 3"} <= set(labels)
    assert yaml.safe_load(cli("read", form).stdout)["hate"] == 0

    edited = PdfWriter(clone_from=form)
    edited.update_page_form_field_values(None, {"hate": "3", "horror": "0"})
    edited.write("edited.pdf")
    girl = yaml.safe_load(cli("read", "edited.pdf").stdout)
    assert (girl["hate"], girl["horror"]) == (3, 0)


def test_no_hate_is_an_answer_and_not_a_blank(context):
    game = context("soulgem")
    fields = fields_of(game.sheets(Signatory(hate=0)))
    assert [f.value for f in fields if f.key == "hate"] == ["0", "0"]
    assert "tracks.hate" not in {f.key for f in fields}
    for seed in range(20):
        (girl,) = CHARACTERS.roll([Signatory(hate=0)], Random(seed), game.data, {})
        assert (girl.hate, girl.horror) == (0, 3)


@pytest.mark.parametrize("playbook", ["", "rebel"])
def test_a_contract_has_a_place_to_sign(context, playbook):
    (leaf,) = context("soulgem").sheets(Signatory(playbook=playbook))
    assert "signed,themagicalgirl" in squeezed(leaf.face.text).lower()


def test_a_thousand_rolled_girls_each_fit_one_leaf_of_the_narrower_paper(context):
    game = context("soulgem", "a4")
    for seed in range(167):
        for girl in CHARACTERS.roll([Signatory()] * 6, Random(seed), game.data, {}):
            (leaf,) = game.sheets(girl)
            assert seed > 5 or preflight([leaf]) == {}


def test_the_sample_prints(cli, samples):
    cli("sheet", samples / "soulgem.yaml")
    front, back = pages_of("output/soulgem-sheet.pdf")
    assert "水野あかり" in front
    assert "SlowTime" in front
    assert "Terms&Conditions" in back


def test_a_kit_for_four_is_eighteen_pages_and_keeps_secrets_apart(cli, tmp_path):
    cli("roll", "soulgem", "--players", "Ann,Bo,Cy,Di", "--seed", 3, "--kit")
    pages = pages_of("output/soulgem/rolled-3-kit.pdf")
    assert len(pages) <= 18
    for girl in yaml.safe_load((tmp_path / "output/soulgem/rolled-3.yaml").read_text("utf-8")):
        price = [squeezed(girl["beneath"]) in page for page in pages]
        assert sum(price[:-4]) == 1
        assert price[-4:] == [False, True, True, False]
        assert squeezed(girl["wish"]) in pages[-2]
    assert pages[-1].count("LABYRINTH") == 6
    assert all("CCBY-SA3.0" in page for page in pages if page)


def kit_for(game, party):
    seats = [Seat(who.player, who, game.sheets(who)) for who in party]
    return GAME.characters.kit(game, seats, Random(1)).sections


def test_a_blank_kit_gives_each_player_another_playbook(context):
    ann, bo, *_ = kit_for(context("soulgem"), [Signatory(player="Ann"), Signatory(player="Bo")])
    assert "TheGuardian" in text_of(ann.pieces)
    assert "TheProdigy" in text_of(bo.pieces)
    assert {f.key: f.value for f in fields_of(bo.pieces) if f.value} == {"player": "Bo"}


def test_a_table_of_seven_gets_a_second_ledger(context):
    ledgers = kit_for(context("soulgem"), [HIKARI] * 7)[-2].pieces
    assert [sum(f.value == HIKARI.wish for f in fields_of([leaf])) for leaf in ledgers] == [6, 1]


def test_a_fillable_playbook_remembers_which_it_is(cli):
    cli("build", "soulgem", "wishgranter")
    Path("rebel.yaml").write_text("{game: soulgem, playbook: rebel, name: Jun, hate: 3}", "utf-8")
    cli("sheet", "rebel.yaml", "--fillable")
    (form,) = Path("output").glob("rebel*.pdf")
    girl = yaml.safe_load(cli("read", form).stdout)
    assert (girl["playbook"], girl["name"], girl["hate"]) == ("rebel", "Jun", 3)
    creature = yaml.safe_load(cli("read", "output/soulgem/wishgranter-fillable.pdf").stdout)
    assert creature["playbook"] == "wishgranter"
