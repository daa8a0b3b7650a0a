"""Rolling and printing for a table, through the command line."""

import json
from pathlib import Path

import pytest
import yaml
from paper import GAMES_WITH_CHARACTERS, fields_of, fill_in, page_texts, text_of
from pypdf import PdfWriter
from pypdf.generic import NameObject, TextStringObject

from printkit import limits
from printkit.inputs.convert import flatten

PLAYERS = ["Annika", "Bodhi", "Cyrus", "Dagny"]
every_game = pytest.mark.parametrize("game", GAMES_WITH_CHARACTERS)


def files(folder="output"):
    return {p.as_posix(): p.read_bytes() for p in sorted(Path(folder).rglob("*")) if p.is_file()}


@every_game
def test_a_kit_for_four_is_at_most_eighteen_pages_and_split_files_are_private(cli, game):
    cli("roll", game, "--players", ",".join(PLAYERS), "--seed", 3, "--kit", "--split", "--low-ink")
    folder = Path("output", game)
    pages = page_texts(folder / "rolled-3-kit.pdf")
    assert len(pages) <= 18
    assert all(player in pages[0] for player in PLAYERS)
    for player in PLAYERS:
        own = text_of(folder / f"rolled-3-{player}.pdf")
        is_best_spy = (game, player) == ("jade-princess", "Dagny")
        assert [name for name in PLAYERS if name in own] == (PLAYERS if is_best_spy else [player])
        assert "Seed 3" in own


@every_game
def test_a_kit_of_blank_sheets_has_each_players_name(cli, game):
    cli("build", game, "reference", "--kit", "--players", "Annika,Bodhi")
    rest = " ".join(page_texts(f"output/{game}/blank-kit.pdf")[1:])
    assert "Annika" in rest
    assert "Bodhi" in rest


@every_game
def test_a_character_who_is_brought_along_is_kept_exactly(cli, game, samples):
    sample = samples / f"{game}.yaml"
    party = json.loads(cli("roll", game, "--players", "Ann,Bo", "--with", sample, "--json").stdout)
    assert flatten(yaml.safe_load(sample.read_bytes())).items() <= flatten(party[0]).items()
    assert not files()


@every_game
def test_a_roll_repeats_to_the_byte_and_its_yaml_passes_check(cli, game):
    cli("roll", game, "-n", 8, "--seed", 5)
    first = files()
    cli("roll", game, "-n", 8, "--seed", 5)
    assert files() == first
    assert "8 characters: no errors" in cli("check", f"output/{game}/rolled-5.yaml").stdout


def test_an_edited_roll_is_never_overwritten(cli):
    cli("roll", "soulgem", "--seed", 5)
    path = Path("output/soulgem/rolled-5.yaml")
    path.write_bytes(edited := path.read_bytes() + b"player: Ann\n")
    assert "rolled-5-2.yaml" in cli("roll", "soulgem", "--seed", 5).stdout
    assert path.read_bytes() == edited


def test_a_character_who_cannot_be_finished_says_why(cli):
    stats = "{melee: 5, physique: 5, shoot: 5, charm: 5}"
    Path("mia.yaml").write_text(f"game: otome-row\nstats: {stats}\n")
    assert (
        "mia.yaml, line 2, stats" in cli("roll", "otome-row", "--with", "mia.yaml", code=1).stderr
    )


def test_several_files_are_one_party_and_every_problem_is_named_in_one_run(cli):
    Path("a.yaml").write_text("game: jade-princess\nname: A\nbest_spy: true\nbought: {spying: 5}\n")
    Path("b.yaml").write_text(
        "game: jade-princess\nname: B\nbest_spy: true\nbought: {spying: 5}\nrcae: Cat\n"
    )
    said = cli("sheet", "a.yaml", "b.yaml", "gone.yaml", code=1).stderr
    assert "best_spy" in said
    assert 'b.yaml, line 5, rcae: "rcae" is not a key here.\n  hint: did you mean "race"?' in said
    assert "gone.yaml" in said
    assert not files()


def test_a_draft_prints_despite_a_broken_rule_but_not_a_missing_file(cli):
    Path("mia.yaml").write_text("game: otome-row\nstats: {melee: 6}\n")
    cli("sheet", "mia.yaml", "gone.yaml", "--draft", code=1)
    assert "warning: mia.yaml" in cli("sheet", "mia.yaml", "--draft").stderr
    assert list(files()) == ["output/mia-sheet.pdf"]


def test_files_with_one_stem_are_told_apart(cli):
    Path("mia.yaml").write_text("game: soulgem\nname: First\n")
    Path("mia.json").write_text('{"game": "soulgem", "name": "Second"}')
    cli("sheet", "mia.yaml", "mia.json")
    assert "First" in text_of("output/mia-sheet.pdf")
    assert "Second" in text_of("output/mia-2-sheet.pdf")


def test_each_two_sided_sheet_starts_a_fresh_leaf(cli):
    girls = [{"name": "Long", "life": "word " * 400}, {"name": "Next"}]
    Path("girls.json").write_text(json.dumps(girls))
    cli("sheet", "girls.json", "--game", "soulgem")
    pages = page_texts("output/girls-sheet.pdf")
    assert ("Long, continued" in pages[2], pages[3], "Next" in pages[4]) == (True, "", True)


def test_saved_settings_serve_every_command_and_a_flag_beats_them(cli):
    cli("config", "--paper", "letter", "--backs", "manual")
    assert "letter" in cli("config", "--low-ink").stdout
    said = " ".join(cli("roll", "soulgem", "-n", 2, "--seed", 1).stdout.split())
    assert "on Letter" in said
    assert "back in the tray" in said
    fronts, backs = (page_texts(f"output/soulgem/rolled-1-{s}.pdf") for s in ("fronts", "backs"))
    assert len(fronts) == len(backs) == 2
    assert "on A4" in " ".join(cli("build", "soulgem", "reference", "--paper", "a4").stdout.split())
    assert "saved\n" not in cli("config", "--reset").stdout


@every_game
def test_starter_files_pass_check_and_are_never_overwritten(cli, game):
    cli("new", "character", game)
    cli("new", "data", game, "-o", "data")
    cli("check", f"{game}-character.yaml", "data")
    assert "used in place of" in cli("roll", game, "--data", "data", "--json").stderr
    assert "never overwritten" in cli("new", "character", game, code=1).stderr


def test_a_file_from_a_later_release_is_refused(cli):
    Path("mia.yaml").write_text("game: soulgem\nformat: 2\n")
    assert "upgrade" in cli("check", "mia.yaml", code=1).stderr


def test_a_form_that_was_filled_in_is_never_overwritten(cli):
    command = "roll", "otome-row", "--players", "Ann,Bo", "--seed", 8, "--split"
    cli(*command, "--fillable")
    ann = Path("output/otome-row/rolled-8-Ann.pdf")
    answers = fill_in(ann, ann, notes="Mine").read_bytes()
    said = cli(*command, "--low-ink")
    assert "is yours now, so the new one is rolled-8-Ann-2.pdf" in said.stderr
    assert ann.read_bytes() == answers
    assert not ann.with_name("rolled-8-Bo-2.pdf").exists()


def test_a_form_saved_by_appending_is_kept(cli):
    cli("build", "otome-row", "sheet")
    form = Path("output/otome-row/sheet-fillable.pdf")
    assert "yours" not in cli("build", "otome-row", "sheet").stderr
    writer = PdfWriter(form, incremental=True)
    fields_of(writer)["character1.name"][0][NameObject("/V")] = TextStringObject("Mia")
    writer.write(form)
    assert "sheet-fillable-2.pdf" in cli("build", "otome-row", "sheet").stdout
    assert "Mia" in cli("read", form).stdout


def test_a_file_to_send_stays_whole_whatever_the_printer(cli):
    cli("roll", "otome-row", "--players", "Ann,Bo", "--seed", 1, "--split", "--backs", "manual")
    assert len(page_texts("output/otome-row/rolled-1-Ann.pdf")) == 3


def test_seven_players_are_four_and_three_and_are_told_which(cli):
    said = cli("roll", "soulgem", "--players", "A,B,C,D,E,F,G", "--seed", 1, "--kit")
    assert "2 parties of up to 6: A, B, C, D; E, F, G." in said.stderr
    cover = " ".join(page_texts("output/soulgem/rolled-1-kit.pdf")[0].split())
    assert (cover.count("(party 1)"), cover.count("(party 2)")) == (4, 3)


def test_points_that_a_roll_cannot_spend_are_noted(cli):
    stats = "{melee: 1, physique: 1, shoot: 1, charm: 1, tech: 1}"
    Path("mia.yaml").write_text(f"game: otome-row\nstats: {stats}\n")
    said = cli("roll", "--with", "mia.yaml", "--json")
    assert json.loads(said.stdout)[0]["derived"]["points_left"] == 5
    assert "note: mia.yaml, line 2, stats" in said.stderr


def test_a_kit_is_named_for_its_game_only_when_its_files_do_not_tell(cli):
    Path("a.yaml").write_text("game: soulgem\n")
    Path("b.yaml").write_text("- game: otome-row\n- game: pure-shoujo\n")
    cli("sheet", "a.yaml", "b.yaml", "--kit")
    kits = [Path(name).stem for name in files() if "kit" in name]
    assert kits == ["a-kit", "b-otome-row-kit", "b-pure-shoujo-kit"]


def test_a_scene_table_with_no_readable_roll_is_an_error_and_no_crash(cli):
    Path("scenes.csv").write_text(
        "table,roll,place,event,when,go_to\nBeach,soon,The pier,,,Beach\n"
    )
    said = cli("build", "pure-shoujo", "scenes", "--data", "scenes.csv", code=1).stderr
    assert 'scenes.csv, row 2, roll: "soon" is not a roll' in said


@every_game
def test_a_long_player_name_never_stops_the_kit(cli, game):
    cli("roll", game, "--players", f"alexandra.smith@example.com,{'W' * 45}", "--kit", "--seed", 1)
    assert "alexandra.smith@" in page_texts(f"output/{game}/rolled-1-kit.pdf")[0]


def test_a_blank_kit_has_the_sheets_that_were_named(cli):
    cli("build", "pure-shoujo", "sheet-maho", "--kit", "--players", "Ann,Bo")
    assert "Transformation" in page_texts("output/pure-shoujo/blank-kit.pdf")[1]
    cli("build", "soulgem", "playbooks", "--kit", "--players", "Ann,Bo")
    pages = page_texts("output/soulgem/blank-kit.pdf")
    assert ("Guardian" in pages[2], "Guardian" in pages[4]) == (True, False)


@every_game
def test_the_largest_roll_writes_yaml_that_is_within_the_limits(cli, game):
    cli("roll", game, "-n", 24, "--seed", 1)
    text = Path(f"output/{game}/rolled-1.yaml").read_bytes()
    values = sum(isinstance(event, yaml.NodeEvent) for event in yaml.parse(text))
    assert values / 24 * limits.CHARACTERS < limits.DOCUMENT_VALUES
    assert len(text) / 24 * limits.CHARACTERS < limits.DOCUMENT_BYTES


@pytest.mark.parametrize("command", ["check data", "build soulgem sheet --data data --draft"])
def test_house_values_that_break_their_checks_reach_no_layout(cli, command):
    cli("new", "data", "soulgem", "-o", "data")
    house = Path("data/house.yaml")
    house.write_text(yaml.safe_dump({**yaml.safe_load(house.read_bytes()), "dominance_order": []}))
    assert "does not name each pool once" in cli(*command.split(), code=1).stderr


def test_a_blank_kit_with_no_players_seats_four(cli):
    cli("build", "jade-princess", "sheet", "--kit")
    cover = page_texts("output/jade-princess/blank-kit.pdf")[0]
    assert "Player 4" in cover and "Player 5" not in cover
