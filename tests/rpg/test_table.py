import json
import re
from collections import Counter
from pathlib import Path

import pytest
from openpyxl import Workbook
from paper import text_of

import printkit

SKY = "2d6,Sky\n2-6,Café fog\n7,Rain\n8+,Sun\n"


def rolls(file, name=None, number=30):
    return printkit.table(file, name, roll=number, seed=1).data["rolls"]


def test_a_handout_has_each_row_with_its_exact_odds(cli):
    Path("sky.csv").write_text(SKY, encoding="utf-8")
    cli("table", "sky.csv")
    text = text_of("output/tables/sky.pdf")
    assert re.findall(r"(\d+) in 36", text) == ["15", "6", "15"]
    assert re.search("2–6 .*Café fog .*7 .*Rain .*8–12 .*Sun", text)


def test_rolls_follow_the_dice_and_write_nothing(cli):
    Path("sky.csv").write_text(SKY, encoding="utf-8")
    command = ["table", "sky.csv", "--roll", 3600, "--seed", 1]
    lines = cli(*command).stdout.splitlines()
    assert lines == json.loads(cli(*command, "--json").stdout)
    assert Counter(lines) == pytest.approx({"Café fog": 1500, "Rain": 600, "Sun": 1500}, abs=90)
    assert not Path("output").exists()


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("sky.csv", SKY.replace(",", ";").replace("\n", "\r\n").encode("utf-8-sig")),
        ("sky.tsv", SKY.replace(",", "\t").encode("utf-16")),
        ("sky.csv", "Weather,\n\n 2D6 ,Sky\n8 to 12,Sun\n2–6, Café fog\n07,Rain\n,\n".encode()),
        ("sky.csv", "Sky,Roll (2d6)\nCafé fog,6-\nRain,7\nSun,8+\n".encode()),
        ("sky.csv", "2d6 roll,Sky\n6 or less,Café fog\n7,Rain\n8 or more,Sun\n".encode()),
        ("sky.txt", "2d6 Sky\n\n2–6. Café fog\n7\tRain\n8+ - Sun\n".encode()),
        ("sky.yaml", "sky: {2d6: {2-6: Café fog, 7: Rain, 8-12: Sun}}".encode()),
        ("sky.yaml", "[[2d6, Sky], [2-6, Café fog], [7, Rain], [8-12, Sun]]".encode()),
    ],
)
def test_a_table_is_the_same_however_it_is_saved(cli, name, data):
    Path("clean.csv").write_text(SKY, encoding="utf-8")
    Path(name).write_bytes(data)
    assert rolls(name) == rolls("clean.csv")


def test_a_list_loses_its_bullets_and_keeps_numbers_that_are_its_text(cli):
    Path("numbered.txt").write_text("1. Fog\n2. 3 owls\n")
    Path("plain.txt").write_text("2 eels\n3 owls\n")
    assert set(rolls("numbered.txt")) == {"Fog", "3 owls"}
    assert set(rolls("plain.txt")) == {"2 eels", "3 owls"}


def test_ranges_under_no_dice_are_a_warning(cli):
    Path("sky.csv").write_text("Result,Sky\n1-5,Fog\n6,Sun")
    assert "equally likely" in cli("table", "sky.csv", "--roll", 1).stderr


def test_a_workbook_has_a_table_on_each_sheet(cli):
    book = Workbook(write_only=True)
    for name, cells in {"Inns": ["Inn", "The {beasts}"], "Beasts": ["Beast", "Owl", "Eel"]}.items():
        sheet = book.create_sheet(name)
        for cell in cells:
            sheet.append([cell])
    book.save("town.xlsx")
    assert set(rolls("town.xlsx", "inns")) == {"The Owl", "The Eel"}


def test_a_table_calls_those_beside_it_and_one_that_may_end_does(cli):
    Path("loot.txt").write_text("{1d1+1} {gems}\na box of {loot} and {loot} and {loot}\n")
    Path("words.yaml").write_text("gems: [opals]")
    assert "2 opals" in rolls("loot.txt")
    assert {word for roll in rolls("loot.txt") for word in roll.split()} == {
        *("2", "opals", "a", "box", "of", "and")
    }


def test_a_pattern_keeps_the_columns_of_a_row_together(game):
    rows = Path("lost/tables/posts.csv").read_text().splitlines()[1:]
    assert set(rolls("lost", "{posts},{posts.tool}", 200)) == set(rows)


def test_a_games_table_is_printed_and_checked_with_its_game(game, cli):
    cli("table", "lost/tables/delays.csv")
    text = text_of("output/tables/delays.pdf")
    assert "lost property" in text.lower()
    assert "Professor Heron" in text
    assert "the game Lost Property" in cli("check", "lost/tables/delays.csv").stdout


@pytest.mark.parametrize(
    ("text", "arguments", "said"),
    [
        ("d6,Sky\n1-3,Fog\n5-6,Sun", [], 'row 2: "sky" has no row for 4'),
        ("d6,Sky\n1-7,Fog", [], "outside d6"),
        ("Roll,Sky\n1-3,Fog\n4-6,Sun", [], "of which dice"),
        ("Sky\n{sky} again", ["--roll", 1], "without end"),
        ("Sky\nFog", ["sea"], 'no table called "sea"'),
        ("Sky\nFog", ["--roll", 10**9], "1 to 100,000"),
    ],
)
def test_faults(cli, text, arguments, said):
    Path("sky.csv").write_text(text)
    assert said in cli("table", "sky.csv", *arguments, code=1).stderr


def test_a_row_with_no_text_is_named(cli, tmp_path):
    (tmp_path / "sky.csv").write_text("d6,Sky,Mood\n1-2,Rain,Grim\n3,,Still\n4-6,Sun,Glad\n")
    said = cli("table", "sky.csv", "--roll", 1).stderr
    assert "row 3" in said
    assert said.count("rolls a blank") == 1
