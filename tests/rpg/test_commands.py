"""The commands of a built-in game, on a game folder."""

import json
import re
import shutil
from itertools import combinations
from pathlib import Path

import yaml
from paper import fill_in, page_texts, text_of

import printkit

PARTY = "output/lost/rolled-1.yaml"


def rolled(cli, *arguments):
    return json.loads(cli("roll", *arguments, "--json").stdout)


def party():
    return {who["player"]: who for who in yaml.safe_load(Path(PARTY).read_text(encoding="utf-8"))}


def test_rolled_characters_of_each_example_pass_check_on_one_page_each(example):
    result = printkit.roll(example, 12, seed=1)
    assert [file.pages for file in result.files if file.pages] == [12]
    assert printkit.check(f"output/{example}/rolled-1.yaml").problems == ()


def test_a_party_is_legal_seeded_and_tied(game, cli):
    tools = dict(row.split(",") for row in Path("lost/tables/posts.csv").read_text().splitlines())
    for seed in range(10):
        six = rolled(cli, "lost", "-n", 6, "--seed", seed)
        assert len({who["post"] for who in six}) == len({who["secret"] for who in six}) == 6
        for who in six:
            assert who["pluck"] + who["tact"] + who["nous"] == 7
            assert who["derived"]["patience"] == 2 + who["tact"] + who["years"] // 6
            assert who["tool"] == tools[who["post"]]
            assert len(set(who["talents"])) == 2
            assert len(set(who["finds"])) == 3
            assert {tie["name"] for tie in who["ties"]} == {o["name"] for o in six if o != who}
    assert six == rolled(cli, "lost", "-n", 6, "--seed", seed)


def test_each_of_a_pair_writes_her_own_side_of_one_row(game, cli):
    Path("lost/tables/ties.csv").write_text("A,B\nI owe {other} {1d100}.,{other} owes me {1d100}.")
    for pair in combinations(rolled(cli, "lost", "-n", 3, "--seed", 1), 2):
        notes = [
            t["note"] for a, b in (pair, pair[::-1]) for t in a["ties"] if t["name"] == b["name"]
        ]
        assert sorted(note.startswith("I owe") for note in notes) == [False, True]
        assert len({note.split()[-1] for note in notes}) == 1


def test_choices_follow_the_field_that_they_are_by(cli):
    Path("game.yaml").write_text("""
        title: Moves
        character:
          Crew: {job: {choose: [Cook, Pilot]}, move: {choose: moves, by: job}}
        tables: {moves: [[Move, Job], [Stir, Cook], [Steer, Pilot], [Wave, ""]]}
    """)
    pairs = {(who["job"], who["move"]) for who in rolled(cli, ".", "-n", 60, "--seed", 1)}
    assert pairs == {("Cook", "Stir"), ("Pilot", "Steer"), ("Cook", "Wave"), ("Pilot", "Wave")}


def test_a_roll_adds_dice_fields_and_columns_and_a_list_never_repeats(cli):
    Path("game.yaml").write_text("""
        title: Sums
        character:
          You:
            hp: {number: 1 to 30, roll: "max(1, {class.hit die} + bonus)"}
            class: {choose: classes}
            con: {number: 2 to 3}
            bonus: {formula: con * 5 - 12}
            nerve: {number: 0 to 9, roll: con / 2}
            gap: {number: -1 to 1, roll: d2 - d2 + 0 * con}
            gear: {list: 4, roll: "{class.gear}"}
        tables: {classes: [[Class, Hit die, Gear], [Knight, d4+10, Axe; Cap], [Mage, 1, Wand]]}
    """)
    everyone = rolled(cli, ".", "-n", 200, "--seed", 1)
    assert {(who["class"], who["con"], who["hp"]) for who in everyone} == {
        *(("Knight", 2, hp) for hp in range(9, 13)),
        *(("Knight", 3, hp) for hp in range(14, 18)),
        *[("Mage", 2, 1), ("Mage", 3, 4)],
    }
    assert {(who["nerve"], who["gap"]) for who in everyone} == {(1, -1), (1, 0), (1, 1)}
    assert {tuple(who["gear"]) for who in everyone} == {("Axe", "Cap"), ("Wand",)}
    [blank, _] = printkit.build(".", ["sheet"]).files
    assert "Starts at Con ÷ 2" in " ".join(text_of(blank.path).split())


def test_a_full_party_rerolls_any_tie_and_says_why_it_cannot_grow(game, cli):
    Path("lost/tables/ties.csv").write_text("Tie\nI like {other}.\nI fear {other}.\n")
    Path("lost/tables/posts.csv").write_text("Post,Tool\n" + "".join(f"{p},x\n" for p in "ABCDEF"))
    cli("roll", "lost", "--players", "Ann,Bo,Cy", "--seed", 1)
    for number in (0, 1):
        before = party()["Ann"]["ties"][number]
        cli("party", "reroll", PARTY, "Ann", f"ties.{number + 1}", "--seed", 1)
        assert party()["Ann"]["ties"][number] != before
    cli("party", "add", PARTY, "Di", "Ed", "Flo", "--seed", 1)
    for seed in range(3):
        said = cli("party", "add", PARTY, "Gus", "--seed", seed, code=1).stderr
        assert 'one more answer for "post"' in said


def test_new_data_says_that_a_folder_is_its_own(game, cli):
    assert "its own data" in cli("new", "data", "lost", code=1).stderr


def test_a_sign_up_table_is_kept_and_finished(game, cli):
    game("    portrait:", "    rule1: {}\n    rule2: {}\n    portrait:")
    Path("form.csv").write_text(
        "Player,Post,Issued with,Pluck,Talents,Rule1,Rule2\n"
        'Ann,porter,,4,"Knots, Forms",Smile,Nod\n'
        "Bo,,A spoon,,Riddles,,\n"
    )
    ann, bo = rolled(cli, "lost", "--with", "form.csv", "--seed", 1)
    assert (ann["post"], ann["tool"]) == ("Porter", "A trolley with one brave wheel")
    assert (ann["pluck"], ann["tact"] + ann["nous"]) == (4, 3)
    assert (ann["talents"], ann["rule1"], ann["rule2"]) == (["Knots", "Forms"], "Smile", "Nod")
    assert (bo["tool"], bo["talents"][0], len(bo["talents"])) == ("A spoon", "Riddles", 2)


def test_a_kit_has_everything_and_a_players_file_has_only_her_secret(game, cli):
    cli("roll", "lost", "--players", "Ann,Bo", "--seed", 1, "--kit", "--split")
    ann, bo = party().values()
    kit, own = (text_of(f"output/lost/rolled-1-{name}.pdf") for name in ("kit", "Ann"))
    assert all(text in kit for text in (ann["secret"], bo["secret"], "wants a word", "a delay"))
    assert ann["secret"] in own
    assert "a delay" in own
    assert bo["secret"] not in own


def test_a_party_changes_and_only_changed_sheets_print_again(game, cli):
    cli("roll", "lost", "--players", "Ann,Bo,Cy", "--seed", 1)
    before = party()
    cli("party", "reroll", PARTY, "Bo", "post", "--seed", 2)
    assert {key for key, now in party()["Bo"].items() if now != before["Bo"][key]} == {
        "post",
        "tool",
    }
    cli("sheet", PARTY, "--since", "output/lost/rolled-1.pdf")
    [page] = page_texts("output/rolled-1-sheet-partial.pdf")
    assert party()["Bo"]["tool"] in page
    cli("party", "add", PARTY, "Di", "--seed", 3)
    cli("party", "replace", PARTY, "Cy", "--seed", 4)
    cli("party", "remove", PARTY, "Ann")
    names = {who["name"] for who in party().values()}
    assert list(party()) == ["Bo", "Cy", "Di"]
    assert names.isdisjoint({before["Ann"]["name"], before["Cy"]["name"]})
    assert all(
        {t["name"] for t in who["ties"]} == names - {who["name"]} for who in party().values()
    )
    assert printkit.check(PARTY).problems == ()


def test_rerolling_a_linked_column_keeps_it_with_its_row(game, cli):
    tools = dict(row.split(",") for row in Path("lost/tables/posts.csv").read_text().splitlines())
    cli("roll", "lost", "--players", "Ann,Bo", "--seed", 1)
    for seed in range(4):
        before = party()["Bo"]
        said = cli("party", "reroll", PARTY, "Bo", "tool", "--seed", seed).stderr
        bo = party()["Bo"]
        assert {key for key in bo if bo[key] != before[key]} == {"post", "tool"}
        assert bo["tool"] == tools[bo["post"]]
        assert 'comes from "post"' in said


def test_a_linked_answer_that_can_change_by_itself_keeps_its_row(game, cli):
    game("{post.tool}", "{post.tool} no. {1d20}")
    cli("roll", "lost", "--players", "Ann,Bo", "--seed", 1)
    before = party()["Bo"]
    cli("party", "reroll", PARTY, "Bo", "tool", "--seed", 1)
    assert [key for key, now in party()["Bo"].items() if now != before[key]] == ["tool"]


def test_npcs_are_rolled_and_print_again_from_their_file(game, cli):
    cli("roll", "lost", "--npc", "-n", 3, "--seed", 1)
    npcs = yaml.safe_load(Path("output/lost/npcs-1.yaml").read_text(encoding="utf-8"))
    cli("sheet", "output/lost/npcs-1.yaml")
    assert len({npc["name"] for npc in npcs}) == 3
    assert all(npc["details"]["Has lost"] in text_of("output/npcs-1-cards.pdf") for npc in npcs)


def test_a_blank_form_is_filled_in_and_read(game, cli):
    cli("build", "lost", "sheet")
    answers = {"name": "Łucja", "tact": "3", "years": "6", "talents_box1": True}
    [who] = printkit.read(fill_in("output/lost/sheet-fillable.pdf", "a.pdf", **answers)).characters
    assert (who["name"], who["talents"], who["derived"]["patience"]) == ("Łucja", ["Knots"], 6)


def test_a_file_finds_its_game_above_it_or_is_told(game, cli, monkeypatch, tmp_path_factory):
    cli("new", "character", "lost", "-o", "lost/players")
    folder, elsewhere = Path("lost").absolute(), tmp_path_factory.mktemp("elsewhere")
    monkeypatch.chdir(elsewhere)
    cli("check", folder / "players/lost-character.yaml")
    shutil.copy(folder / "players/lost-character.yaml", "a.yaml")
    assert "--game" in cli("check", "a.yaml", code=1).stderr
    cli("check", "a.yaml", "--game", folder)
    renamed = folder.rename(folder.with_name("found"))
    assert "add id: lost" in cli("check", "a.yaml", "--game", renamed, code=1).stderr


def test_a_kit_asks_for_the_dice_of_its_tables_unless_the_game_does(game, cli):
    def asked():
        cli("roll", "lost", "-n", 2, "--seed", 1, "--kit")
        cover = "".join(page_texts("output/lost/rolled-1-kit.pdf")[0].split())
        return re.findall(r"An?([a-z]+)-sideddie,", cover)

    assert asked() == ["eight"]
    game("{2d6} geese", "{1d4} geese", "tables/delays.csv")
    assert asked() == ["four", "eight"]
    game("[2 six-sided dice]", "[2d8, A 4-sided die]")
    assert asked() == ["six"]
