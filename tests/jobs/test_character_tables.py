import json
from pathlib import Path

import pytest


@pytest.fixture
def checked(cli):
    def check(text, game="otome-row", code=0):
        Path("party.csv").write_text(text, encoding="utf-8")
        named = ["--game", game] if game else []
        return json.loads(cli("check", "party.csv", *named, "--json", code=code).stdout)

    return check


def said(report, severity):
    problems = [p for p in report["problems"] if p["severity"] == severity]
    return [f"{p['place']}: {p['message']} {p['hint']}" for p in problems]


@pytest.mark.parametrize("header", ["Melee", "melee", "stats.melee", " STATS Melee "])
def test_a_field_goes_by_several_names(checked, header):
    assert checked(f"Name,{header}\nMia,3\n")["characters"][0]["stats"] == {"melee": 3}


def test_lists_split_and_numbered_columns_make_items(checked):
    header = "Your name,Skills,Link 2 name,Link 2 rank,Tag 1,Player name\n"
    [mia] = checked(header + 'Mia,"Kendo; Maths\nCats, big",Bo,b,Late,Ann\n')["characters"]
    assert mia["skills"] == ["Kendo", "Maths", "Cats, big"]
    assert (mia["links"], mia["tags"]) == ([{"name": "Bo", "rank": "B"}], ["Late"])
    assert (mia["name"], mia["player"]) == ("Mia", "Ann")


def test_assets_use_numbered_columns(checked):
    text = "name,asset 1,asset 1 cost,Asset 2 name,Asset 2 cost,Grease\nZed,Hat,3,Ship,5,10\n"
    [zed] = checked(text, "jade-princess")["characters"]
    assert zed["assets"] == [{"name": "Hat", "cost": 3}, {"name": "Ship", "cost": 5}]
    assert zed["derived"]["mystery"] == 102


def test_an_unknown_column_is_named_once_and_a_near_miss_is_an_error(checked):
    report = checked("Timestamp,Name,Date\n1,Mia,2\n3,Bo,4\n")
    assert [("Timestamp" in w, "Date" in w) for w in said(report, "warning") if "column" in w] == [
        (True, False),
        (False, True),
    ]
    [error] = said(checked("Name,Meele\nMia,2\nBo,3\n", code=1), "error")
    assert 'did you mean "melee"' in error


def test_a_broken_rule_names_its_row_and_column(checked):
    [error] = said(checked("Name,Melee\nMia,2\nBo,3\nCy,7\n", code=1), "error")
    assert error.startswith("party.csv, row 4, Melee: 7 is above")


def test_each_row_may_name_its_game(checked):
    report = checked("game,name\nsoulgem,Rin\nOtome Row,Mia\n", game=None)
    assert [character["game"] for character in report["characters"]] == ["soulgem", "otome-row"]


def test_characters_with_no_game_are_not_taken_for_a_deck(checked):
    text = "Name,Melee,Physique,Shoot,Charm\nMia,1,2,3,4\n"
    assert "which game" in said(checked(text, game=None, code=1), "error")[0]


@pytest.mark.parametrize(
    ("game", "header", "key", "value"),
    [
        ("soulgem", "I wished for?", "wish", "Rain"),
        ("soulgem", "My name is…", "name", "Rain"),
        ("otome-row", "Fate tags", "tags", ["Rain"]),
        ("otome-row", "Fate Tag 2", "tags", ["Rain"]),
        ("pure-shoujo", "Growing up", "secrets", {"childhood": "Rain"}),
        ("jade-princess", "Race and culture", "race", "Rain"),
    ],
)
def test_a_column_may_have_the_sheets_own_label(checked, game, header, key, value):
    assert checked(f"Player,{header}\nAnn,Rain\n", game)["characters"][0][key] == value


@pytest.mark.parametrize("header", ["Character", "Character name", "Name"])
def test_your_name_is_the_players_beside_the_characters(checked, header):
    [mia] = checked(f"Your name,{header},Melee\nAnn,Mia,2\n")["characters"]
    assert (mia["player"], mia["name"]) == ("Ann", "Mia")


def test_a_column_that_holds_a_keys_name_is_passed_over_with_a_hint(checked):
    [warning] = said(checked("Name,Imperial Favour\nZed,10\n", "jade-princess"), "warning")
    assert 'if it is "favour", call it that' in warning


def test_commas_do_not_split_a_list_and_a_warning_says_so(checked):
    report = checked('Name,Skills\nMia,"Kendo, Maths"\n')
    assert report["characters"][0]["skills"] == ["Kendo, Maths"]
    assert 'is read as one item. if it is several, put ";"' in said(report, "warning")[0]


def test_a_table_with_no_known_column_is_never_an_empty_character(checked):
    report = checked("Timestamp,Email,Who are you?\n1,2,3\n", code=1)
    assert "no column names a key" in said(report, "error")[0]
    assert report["characters"] == []
