"""Each fault in a game or a character is named once, with its place and a remedy."""

from pathlib import Path

import pytest
import yaml
from paper import text_of

import printkit

FORMULA, DELAYS, WORDS = "2 + tact + floor(years / 6)", "tables/delays.csv", "tables/words.yaml"


@pytest.mark.parametrize(
    ("change", "message", "hint"),
    [
        ((FORMULA, "2 + tac"), '"tac", which is not a field', '"tact"'),
        ((FORMULA, "2 + post"), "holds no number", "pluck"),
        ((FORMULA, "2 + patience"), "depends on itself", "do not need it"),
        ((FORMULA, "2 + fluster"), 'itself, through "fluster"', "do not need it"),
        ((FORMULA, "tact / 0"), "divides by zero", "another number"),
        ((FORMULA, "9 / (tact - 1)"), "can reach zero", "max(1, "),
        ((FORMULA, "9 ** 9 ** 9"), '"**"', "floor"),
        ((FORMULA, "open(tact)"), "not a function", "floor"),
        ((FORMULA, "1d6 + tact"), "cannot roll", "number: 1d6"),
        ((FORMULA, "max(1, tact)"), "a comma ends this", "quotes"),
        ((FORMULA, "2 + post.tool"), "cannot look up", 'roll: "{post.tool}"'),
        (("roll: 2d6", "roll: 2d6 + tact"), "gives 3 to 16", '"min(12, …)"'),
        (("roll: 2d6", "roll: 2d6 + tct"), "names no table, field or dice", '"tact"'),
        (("roll: 2d6", "roll: 2d6 + post"), "holds no number", "pluck"),
        (("roll: 2d6", "roll: 1d6 / (tact - 1)"), "can reach zero", "max(1, "),
        (("{number: 2 to 12, roll: 2d6, label: Years served}", "2d6"), "holds", "{number: 2d6}"),
        (("choose: posts", "choose: Cat, Dog"), "a comma ends this", "[a, b]"),
        (("  Unclaimed:", "  luck: {number: 3d6}\n  Unclaimed:"), "a heading belongs", "indent"),
        (("roll: 2d6", "roll: 4d6 drop lowest"), "not a formula", "4d6kh3"),
        (("2 to 12", "20 to 30"), "2d6 gives 2 to 12", "number: 2 to 12"),
        (("roll: 2d6", "roll: 999999d6"), "too much to roll", "100 dice"),
        (("points: 7", "points: 13"), "total 3 to 12", "3 to 12 points"),
        (("points: 7", "array: [5, 1, 1]"), "cannot be dealt", "1 to 5"),
        (("points: 7", "array: [1, 1]"), "2 values for 3 fields", "one value"),
        (("count: 2", "count: 7"), "7 of 6 choices", "add 1 more"),
        (("tact: {number", "tact: {numbr"), "not a key", '"number"'),
        (("choose: posts", "choose: post"), "no table", '"posts"'),
        (("post.tool", "post.tol"), 'no column "tol"', '"tool"'),
        (("{secrets}", "{secrts}"), "names no table", '"secrets"'),
        (("3-4,", "3,", DELAYS), "no row for 4", "2 to 12"),
        (("5-6,", "4-6,", DELAYS), "already has 4", "one row"),
        (("2d6,Delay", "999999d6,Delay", DELAYS), "too much to roll", "100 dice"),
        (("{2d6}", "{2d6", DELAYS), "no partner", "{{"),
        (("given:", 'echo: ["{echo}!"]\ngiven:', WORDS), "without end", "rolls on no table"),
    ],
)
def test_a_faulty_game(game, cli, change, message, hint):
    old, _, file = (*change, "game.yaml")[:3]
    line = Path("lost", file).read_text(encoding="utf-8").partition(old)[0].count("\n") + 1
    game(*change)
    [error] = printkit.check("lost").problems
    assert (Path(error.place.file), error.place.line or error.place.row) == (
        Path("lost", file),
        line,
    )
    assert message in error.message
    assert hint in error.hint
    assert message in cli("roll", "lost", code=1).stderr
    assert not Path("output").exists()


def test_a_table_too_short_for_unique_is_named_with_how_many_it_lacks(game, cli):
    Path("lost/tables/posts.csv").write_text("Post,Tool\nClerk,Stamp\nPorter,Trolley\n")
    cli("roll", "lost", "-n", 2, "--json")
    assert 'the table "posts" is 3 short' in cli("roll", "lost", "-n", 5, code=1).stderr


def checked(*characters, game="lost"):
    Path("party.yaml").write_text(yaml.safe_dump([{"game": game, **who} for who in characters]))
    return [f"{p.message} {p.hint}" for p in printkit.check("party.yaml").problems if p.hint]


@pytest.mark.parametrize(
    ("answers", "said"),
    [
        ({"years": 13}, "2 to 12"),
        ({"fluster": 1}, "put it under tracks:"),
        ({"pluck": 4, "tact": 4}, "at least 9, and the budget is 7. take 2 off"),
        ({"post": "Portr"}, 'did you mean "Porter"'),
        ({"talents": ["Knots", "Forms", "Riddles"]}, "take 1 out"),
        ({"finds": list("abcd")}, "room for 3"),
        ({"tact": 1, "years": 2, "tracks": {"fluster": 4}}, "the track has 3 boxes"),
    ],
)
def test_a_character_who_breaks_a_rule(game, answers, said):
    [error] = checked(answers)
    assert said in error


def test_an_array_is_dealt_once_and_play_lifts_it(game):
    game("points: 7", "array: [3, 2, 2]")
    assert "3 is already used" in checked({"pluck": 3, "tact": 3})[0]
    assert checked({"pluck": 3, "tact": 3, "in_play": True}) == []


def test_only_those_in_one_party_must_differ(game):
    ann, bo = {"player": "Ann", "post": "Clerk"}, {"player": "Bo", "post": "clerk"}
    assert '"Ann" also has "Clerk"' in checked(ann, bo)[0]
    assert checked({**ann, "party": "1"}, {**bo, "party": "2"}) == []


def test_an_older_file_prints_with_a_blank_and_a_lost_key_is_named(game, cli):
    [who] = printkit.roll("lost", 1, seed=1).characters
    file = "output/lost/rolled-1.yaml"
    game("    portrait:", '    hat: {roll: "A bowler"}\n    portrait:')
    cli("sheet", file)
    text = text_of("output/rolled-1-sheet.pdf")
    assert who["tool"] in text
    assert "hat" in text.lower().split()
    assert "bowler" not in text
    game("    tool:", "    kit:")
    for command in (["sheet", file], ["party", "add", file, "Bo"]):
        assert "tool" in cli(*command, code=1).stderr
    assert who["tool"] in Path(file).read_text(encoding="utf-8")
