from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest

from printkit import Seat
from printkit.inputs.convert import flatten, to_plain
from printkit.layouts.otome_row import GAME
from printkit.layouts.otome_row.game_master import foe_pages
from printkit.layouts.otome_row.gang_sheet import blank_gang_sheet, gang_sheets
from printkit.layouts.otome_row.odds import odds, percent
from printkit.layouts.otome_row.portraits import FACES
from printkit.layouts.otome_row.reference import cards, reference
from printkit.layouts.otome_row.standees import standees
from printkit.page import LINE_PITCH, mm
from printkit.page.frames.frame import Shape, TextRun
from printkit.press.preflight import preflight
from printkit.rules.otome_row import CHARACTERS, pregens
from printkit.rules.otome_row.house import House
from printkit.rules.otome_row.model import Link, Otome, Tracks, short_name

PAPERS = ["letter", "a4"]


def gang(context, size, seed=1):
    return CHARACTERS.roll([Otome()] * size, Random(seed), context.data, {})


def values(piece):
    return {field.key: field.value for side in piece.sides for field in side.fields}


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("part", GAME.parts, ids=lambda part: part.name)
def test_every_part_passes_preflight(part, paper, context):
    pieces = list(part.pieces(context("otome-row", paper)))
    assert pieces and preflight(pieces) == {}


@pytest.mark.parametrize("paper", PAPERS)
def test_a_blank_sheet_is_blank_and_has_room_to_write(paper, context):
    (sheet,) = context("otome-row", paper).sheets(Otome())
    assert not any(values(sheet).values())
    ruled = [field for side in sheet.sides for field in side.fields if field.ruled]
    assert min(field.box.height / field.lines for field in ruled) >= LINE_PITCH * 0.98


def test_a_thousand_rolled_girls_each_fit_one_leaf(context):
    contexts = [context("otome-row", paper) for paper in PAPERS]
    for seed in range(167):
        here = contexts[seed % 2]
        assert [len(here.sheets(girl)) for girl in gang(here, 6, seed)] == [1] * 6


def test_a_veteran_shows_everything_on_one_leaf(context):
    sayo = pregens()[0]
    veteran = replace(
        sayo,
        player="Ann",
        notes="Owes Goro a window",
        skills=(*sayo.skills, "Juggling"),
        tags=(*sayo.tags, "Wanted"),
        links=(*sayo.links, Link(name="Goro", rank="D", nature="Coach", effect="Free ring time")),
        tracks=Tracks(damage=3, fate=7),
    )
    (sheet,) = context("otome-row").sheets(veteran)
    shown = values(sheet)
    for key, value in flatten(to_plain(veteran)).items():
        if not key.startswith(("gear", "tracks", "portrait")):
            assert shown[key] == str(value)
    assert shown["gear"].split("\n") == list(veteran.gear)
    assert [shown[f"derived.{key}"] for key in ("initiative", "health", "soak")] == ["7", "10", "2"]
    ticked = [field.key for field in sheet.face.fields if field.value is True]
    assert (ticked.count("tracks.damage"), ticked.count("tracks.fate")) == (3, 7)


@pytest.mark.parametrize("paper", PAPERS)
def test_the_gang_sheet_has_each_link_in_its_own_cell(paper, context):
    here = context("otome-row", paper)
    for seed in range(8):
        party = gang(here, 6, seed)
        (page,) = gang_sheets(here, party)
        shown = values(page)
        for row, girl in enumerate(party, 1):
            assert shown[f"{row}.health"] == str(girl.stats.melee + girl.stats.physique + 5)
            cells = [shown[f"{row}.links.{to}.nature"] for to in range(1, 7) if to != row]
            assert cells == [link.nature for link in girl.links]
            assert tuple(shown[f"{row}.tags.{n}"] for n in range(1, 6)) == girl.tags


@pytest.mark.parametrize("paper", PAPERS)
def test_the_blank_gang_sheet_has_a_long_line_for_every_tag_and_link(paper, context):
    (sheet,) = blank_gang_sheet(context("otome-row", paper))
    boxes = [at.box(shape.path.bounds) for shape, at in sheet.back.walk(Shape)]
    assert sum(box.height < 1 and box.width > 50 * mm for box in boxes) == 6 * (5 + 5)


def test_the_gang_sheet_cuts_short_tags_that_cannot_fit(context):
    girl = Otome(name="Ann", tags=("Never Lets Anything Go " * 9,) * 12)
    (page,) = gang_sheets(context("otome-row", "letter"), [girl] * 6)
    assert values(page)["6.tags.6"].startswith("Never") and preflight([page]) == {}


def test_a_crowd_with_long_names_gets_more_pages_and_no_error(context):
    here = context("otome-row")
    party = [Otome(name=f"Girl{number}" + "a" * 200) for number in range(7)]
    pages = [*gang_sheets(here, party), *standees(here, party)]
    assert len(pages) == 4 and preflight(pages) == {}


@pytest.mark.parametrize("players", range(1, 7))
def test_standees_are_named_on_both_sides_with_enough_fate(players, context):
    names = [f"Name{number}" for number in range(players)]
    (page,) = standees(context("otome-row", "letter"), [Otome(name=name) for name in names])
    words = page.face.text.split()
    assert [words.count(name) for name in names] == [2] * players
    assert words.count("FATE") > 5 * players and preflight([page]) == {}


@pytest.mark.parametrize("girl", pregens(), ids=lambda girl: short_name(girl.name))
def test_boxes_past_her_health_are_crossed_out(girl, context):
    def crossed(character):
        (sheet,) = context("otome-row").sheets(character)
        strokes = [shape.path.bounds for shape, _ in sheet.face.walk(Shape) if shape.width == 1.2]
        boxes = [field for field in sheet.face.fields if field.key == "tracks.damage"]
        return [f.option for f in boxes if any(f.box.contains(box) for box in strokes)]

    assert crossed(girl) == list(range(girl.stats.melee + girl.stats.physique + 6, 16))
    assert crossed(Otome()) == []


def test_the_odds_page_prints_the_odds(context):
    # Three dice by hand: 500 of 1,000 rolls have two successes or more, and 76 botch.
    assert "3 7.6 86.0 50.0 12.5 4" in odds(context("otome-row")).face.text


def test_rounding_never_makes_a_certainty():
    chances = [0, Fraction(1, 10**5), Fraction(1, 16), 1 - Fraction(1, 10**5)]
    assert [percent(Fraction(chance)) for chance in chances] == ["–", "<0.1", "6.3", ">99.9"]


@pytest.mark.parametrize("paper", PAPERS)
def test_edited_house_values_reach_the_cards_and_the_page(paper, context):
    here = context("otome-row", paper)
    house = House(least_damage=1, successes_needed=2, dice_lost_per_defence=3, out_at_health=4)
    here = replace(here, data=replace(here.data, house=house))
    page, deck = reference(here), cards(here)
    for text in (page.face.text, " ".join(side.text for card in deck for side in card.sides)):
        for phrase in ("at least 1", "2 successes", "3 dice", "4 Health"):
            assert phrase in text
    assert preflight([page, *deck, *here.sheets(Otome())]) == {}
    assert "down to 1" in page.face.text and "†" not in page.face.text
    rules = [run for run, _ in page.face.walk(TextRun) if "untrained" in run.text]
    assert rules[0].size >= 10


@pytest.mark.parametrize("paper", PAPERS)
def test_every_kind_of_foe_has_a_face_and_six_fit_a_page(paper, context):
    here = context("otome-row", paper)
    foes = CHARACTERS.roll_npcs(48, [], Random(1), here.data)
    assert {foe.portrait for foe in foes} == set(FACES.reserved) - {g.portrait for g in pregens()}
    pages = foe_pages(here, foes)
    assert len(pages) == 8 and preflight(pages) == {}


def test_a_kit_gives_the_gm_every_tag_and_an_opening_with_its_own_foes(context):
    here = context("otome-row", "letter")
    party = gang(here, 6)
    kit = GAME.characters.kit(here, [Seat("Ann", girl, ()) for girl in party], Random(2))
    (leaf,) = next(section.pieces for section in kit.sections if "foes" in section.title)
    assert all(tag in leaf.face.text for girl in party for tag in girl.tags)
    for foe in CHARACTERS.roll_npcs(2, party, Random(2), here.data):
        assert foe.name in leaf.face.text and foe.name.upper() in leaf.back.text


def test_every_face_is_drawn_and_a_girl_from_an_old_file_keeps_the_one_she_is_lent(context):
    here = context("otome-row")
    assert all(FACES.draw(name).frame(50, 50).items for name in FACES.known)
    party = gang(here, 6)
    lent = here.portraits(party)
    assert len(set(lent)) == 6 and here.portraits(party[:4]) == lent[:4]


def test_a_form_has_no_health_marks_that_typing_could_outdate(context):
    paper = context("otome-row")
    girl, form = gang(paper, 1)[0], replace(paper, fillable=True)

    def drawn(where, who):
        return len(list(GAME.characters.sheet(where, who)[0].face.walk(Shape)))

    assert drawn(form, girl) == drawn(paper, Otome()) < drawn(paper, girl)


def test_points_left_are_shown_until_they_are_spent_or_she_is_in_play(context):
    paper = context("otome-row")
    made = gang(paper, 1)[0]
    girl = replace(made, stats=replace(made.stats, tech=None))
    assert values(paper.sheets(girl)[0])["derived.points_left"] == str(made.stats.tech)
    assert "derived.points_left" not in values(paper.sheets(made)[0])
    assert "derived.points_left" not in values(paper.sheets(replace(girl, in_play=True))[0])
