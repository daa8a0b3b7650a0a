"""Party files as people write them, and who sits with whom."""

import json
from pathlib import Path

import pytest
from pypdf import PdfReader

import printkit
from printkit import PrintkitError, Settings

BY_HAND = """\
# Thursdays at Di's
- game: otome-row
  Name: Rin "Latch" Okuda   # not her real name
  player: Ann
  backstory: {gang: Nao owes me a bicycle}
  links:
  - {name: Nao, rank: B, nature: My alibi}  # since session 2
  - name: Officer Goto
    rank: D

  # Ask her about the bicycle.
  gear: [Rope,
         007]
  notes: |
    Nao was here.
    # 1 suspect

# Bo is away in May.
- game: otome-row
  name: Nao Hino
  player: Bo
  links: [Latch]
# The end.
"""
KEPT = ("# Thursdays", "# not her real", "\n\n  # Ask her", "[Rope,\n         007]", "# The end.")


@pytest.fixture
def file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("party.yaml").write_text(BY_HAND)
    return Path("party.yaml")


def players(result):
    return [(each.get("player"), each.get("party")) for each in result.characters]


def test_adding_keeps_every_line_and_fills_no_blank_of_the_others(file):
    ann, bo, cy = printkit.party_add(file, "Cy", seed=1).characters
    assert "stats" not in ann and "portrait" not in bo
    assert ann["links"][-1]["name"] == bo["links"][-1]["name"] == cy["name"]
    lines = iter(file.read_text().splitlines())
    assert all(line in lines for line in BY_HAND.splitlines() if "[Latch]" not in line)
    assert Path("party.yaml.bak").read_text() == BY_HAND


def test_removing_follows_ties_and_mentions_and_leaves_notes_alone(file):
    result = printkit.party_remove(file, "nao", seed=1)
    (ann,) = result.characters
    assert [link["name"] for link in ann["links"]] == ["Officer Goto"]
    assert "Nao" not in ann["backstory"]["gang"] and "Nao was here" in ann["notes"]
    assert [p.place.key for p in result.problems if "still mentions" in p.message] == ["notes"]
    assert all(text in file.read_text() for text in KEPT)


def test_a_new_name_reaches_the_others_in_the_form_that_they_used(file):
    result = printkit.party_reroll(file, "Bo", "name", seed=1)
    ann, bo = result.characters
    short = ann["links"][0]["name"]
    assert short in bo["name"] and ann["backstory"]["gang"] == f"{short} owes me a bicycle"
    assert result.data["reprint"] == ["Ann", "Bo"]
    assert all(text in file.read_text() for text in (*KEPT, "# since session 2"))


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (("remove", "Anne"), 'did you mean "Ann"?'),
        (("replace", "Nao Hinno"), 'did you mean "Nao Hino"?'),
        (("reroll", "Bo", "motivaton"), 'did you mean "backstory.motivation"?'),
        (("reroll", "Bo", "notes"), "is never rolled"),
        (("add", "ann"), "is already in this party"),
    ],
)
def test_a_mistake_is_named_and_the_file_is_untouched(file, cli, arguments, said):
    assert said in cli("party", arguments[0], file, *arguments[1:], code=1).output
    assert file.read_text() == BY_HAND and not Path("party.yaml.bak").exists()


ANN, BO = ({"game": "soulgem", "name": n, "player": p} for n, p in (("Ai", "Ann"), ("Yu", "Bo")))


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("list.json", json.dumps([ANN, BO])),
        ("flow.yaml", json.dumps([ANN, BO])),
        ("items.yaml", f"- {json.dumps(ANN)}\n-\n  {json.dumps(BO)}"),
        ("documents.yml", "game: soulgem\nplayer: Ann\nties:\n---\ngame: soulgem\nplayer: Bo\n"),
        (
            "windows.yaml",
            "\ufeff  - game: soulgem\r\n    player: Ann\r\n  - player: Bo\r\n    game: soulgem",
        ),
    ],
)
def test_any_shape_of_file_can_be_changed(tmp_path, name, text):
    (file := tmp_path / name).write_bytes(text.encode())
    printkit.party_add(file, "Cy", seed=1)
    printkit.party_replace(file, "Bo", seed=1)
    printkit.party_remove(file, "Ann")
    assert players(printkit.check(file)) == [("Bo", None), ("Cy", None)]
    assert (b"\r\n" in file.read_bytes()) == ("\r\n" in text)


def test_a_change_that_would_reach_through_an_alias_is_refused(tmp_path):
    text = (
        "- {game: soulgem, player: Ann, wish: &w Rain}\n- {game: soulgem, player: Bo, wish: *w}\n"
    )
    (file := tmp_path / "party.yaml").write_text(text)
    with pytest.raises(PrintkitError, match="cannot be changed safely"):
        printkit.party_remove(file, "Ann")
    assert file.read_text() == text


@pytest.mark.parametrize(
    ("newcomers", "labels"), [("EF", [None] * 6), ("EFG", ["1"] * 4 + ["2"] * 3)]
)
def test_rolling_with_a_party_seats_newcomers_last_and_keeps_it_whole(tmp_path, newcomers, labels):
    first = printkit.roll("soulgem", players=list("ABCD"), seed=1, write=False).characters
    (file := tmp_path / "party.json").write_text(json.dumps(first))
    rolled = printkit.roll("soulgem", players=list(newcomers), with_files=file, seed=2, write=False)
    assert players(rolled) == list(zip("ABCD" + newcomers, labels, strict=True))


def test_only_leaves_the_other_changes_for_since_to_find(file):
    whole = printkit.sheet(file).files[0].path
    printkit.party_reroll(file, "Bo", "name", seed=1)
    part = printkit.sheet(file, settings=Settings(since=whole, only=["Ann"])).files[0].path
    rest = printkit.sheet(file, settings=Settings(since=part))
    assert [p.message for p in rest.problems if "to print" in p.message] == [
        '1 sheet to print: "Bo".'
    ]
    assert rest.files[0].path.name == "party-sheet-partial-2.pdf"


def test_only_vouches_for_no_sheet_that_it_left_out(file):
    part = printkit.sheet(file, settings=Settings(only=["Bo"])).files[0].path
    rest = printkit.sheet(file, settings=Settings(since=part))
    why, what = (p.message for p in rest.problems if "print" in p.message)
    assert "count as not printed" in why and what == '1 sheet to print: "Ann".'
    (new,) = rest.files
    assert f"Next time, give --since {new.path}." in new.advice and part.name in new.advice
    assert printkit.sheet(file, settings=Settings(since=new.path)).files == ()


def test_with_manual_backs_since_is_pointed_to_the_fronts(file, cli):
    cli("sheet", file, "--kit", "--backs", "manual")
    said = cli("sheet", file, "--since", "output/party-kit.pdf", code=1).stderr
    assert 'did you mean "party-kit-fronts.pdf"?' in said
    printkit.party_reroll(file, "Bo", "name", seed=1)
    said = cli("sheet", file, "--since", "output/party-kit-fronts.pdf", "--backs", "manual").stdout
    assert said.count(f"--since {Path('output/party-sheet-partial-fronts.pdf')}.") == 1


def test_a_game_with_no_characters_is_one_file_whose_margins_agree_with_its_cover(cli):
    cli("build", "bakarina", "tokens", "jumbo", "--kit")
    assert [path.name for path in Path("output/bakarina").iterdir()] == ["kit.pdf"]
    fronts = [page.extract_text() for page in PdfReader("output/bakarina/kit.pdf").pages][::2]
    assert "Tokens (8)" in fronts[0] and f"{len(fronts)} sheets" in fronts[0]
    assert all(f"sheet {n} of {len(fronts)}" in text for n, text in enumerate(fronts[1:], 2))
