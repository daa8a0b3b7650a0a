"""A continuing game, in each role-playing game: the party changes, and what changed prints."""

from itertools import combinations
from pathlib import Path

import pytest
import yaml
from PIL import Image
from pypdf import PdfReader

import printkit
from printkit import PrintkitError, Settings
from printkit.jobs.registry import find_game

ANSWER = {
    "otome-row": "concept",
    "soulgem": "wish",
    "jade-princess": "race",
    "pure-shoujo": "concept",
}
PLAYERS = ["Ann", "Bo", "Cy", "Di"]

pytestmark = pytest.mark.parametrize("game", ANSWER)


@pytest.fixture
def file(game, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    characters = printkit.roll(game, players=PLAYERS, seed=3, write=False).characters
    records = [{k: v for k, v in each.items() if k != "derived"} for each in characters]
    Path("party.yaml").write_text(yaml.safe_dump(records, sort_keys=False))
    return Path("party.yaml")


def needs(game, feature):
    if not getattr(find_game(game).characters, feature):
        pytest.skip(f"{game} declares no {feature}")


def checked(file):
    """The party by player, once `check` has found no error, no warning and no tie to nobody."""
    result = printkit.check(file)
    assert [p for p in result.problems if p.severity != "note" or "nobody" in p.message] == []
    return {each["player"]: each for each in result.characters}


def but_for_ties(game, character):
    ties = find_game(game).characters.rules.ties
    loose = {ties.key, *(key.split(".")[0] for key in ties.mentions)}
    return {key: value for key, value in character.items() if key not in loose}


def give_photo(file, player, name="photo.png"):
    Image.new("RGB", (900, 1100), "teal").save(file.with_name(name))
    records = yaml.safe_load(file.read_text())
    next(each for each in records if each["player"] == player)["portrait"] = name
    file.write_text(yaml.safe_dump(records, sort_keys=False))


def text_of(path):
    return " ".join(" ".join(page.extract_text().split()) for page in PdfReader(path).pages)


def pictures_in(path):
    return sum(len(page.images) for page in PdfReader(path).pages)


def test_four_become_five_and_only_what_changed_is_reprinted(game, cli):
    cli("roll", game, "--players", ",".join(PLAYERS), "--seed", 3, "-o", ".")
    file = Path(game, "rolled-3.yaml")
    assert "in_play: false" in file.read_text() and "tracks:" in file.read_text()
    first = checked(file)
    assert "no sheet has changed" in cli("sheet", file, "--since", file.with_suffix(".pdf")).output

    cli("party", "add", file, "Eve", "--seed", 1)
    five = checked(file)
    assert list(five) == [*PLAYERS, "Eve"]
    assert five["Eve"]["name"] in str([five[player] for player in PLAYERS])
    assert all(but_for_ties(game, five[p]) == but_for_ties(game, first[p]) for p in PLAYERS)

    cli("party", "replace", file, "Bo", "--seed", 1)
    replaced = checked(file)
    assert list(replaced) == list(five) and five["Bo"]["name"] not in str(replaced)
    for player in ("Ann", "Cy", "Di", "Eve"):
        assert but_for_ties(game, replaced[player]) == but_for_ties(game, five[player])

    cli("sheet", file)
    told = cli("party", "reroll", file, "Cy", ANSWER[game], "--seed", 1).output
    rerolled = checked(file)
    assert rerolled["Cy"][ANSWER[game]] != replaced["Cy"][ANSWER[game]]
    stale = set(told.split("--only ")[1].split()[0].split(","))
    assert stale == {player for player in five if rerolled[player] != replaced[player]}

    if has_faces := bool(find_game(game).characters.faces):
        give_photo(file, "Di")
        stale.add("Di")
    checked(file)
    told = cli("sheet", file, "--since", "output/rolled-3-sheet.pdf").output
    assert {player for player in five if f'"{player}"' in told} == stale
    partial = "output/rolled-3-sheet-partial.pdf"
    assert {player for player in five if f" {player} " in text_of(partial)} == stale
    assert pictures_in(partial) == has_faces
    assert "no sheet has changed" in cli("sheet", file, "--since", partial).output

    cli("party", "remove", file, rerolled["Ann"]["name"])
    assert rerolled["Ann"]["name"] not in str(checked(file))


def test_a_kit_for_four_is_short_and_reprints_the_same(game, tmp_path):
    settings = Settings(out=tmp_path)
    rolled = printkit.roll(game, players=PLAYERS, seed=7, kit=True, settings=settings).files
    again = printkit.sheet(rolled[-1].path, kit=True, settings=settings).files
    kits = [
        next(f.path for f in files if f.path.stem.endswith("-kit")) for files in (rolled, again)
    ]
    pages = [[page.extract_text() for page in PdfReader(kit).pages] for kit in kits]
    assert sum(map(bool, pages[0])) <= 18
    seeded = [number for number, page in enumerate(pages[0]) if "Seed 7" in page]
    assert [n for n, (a, b) in enumerate(zip(*pages, strict=True)) if a != b] == seeded


def test_every_rolled_answer_can_be_rerolled_and_then_differs(game, file):
    before = checked(file)["Ann"]
    for key in [key for key, value in before.items() if isinstance(value, str)]:
        if key in ("game", "player", "method"):
            continue
        after = printkit.party_reroll(file, "Ann", key, seed=2).characters[0]
        assert after[key] != before.get(key), key
        before = after
    checked(file)


def test_a_tie_to_nobody_is_a_note(game, file):
    gone, *rest = yaml.safe_load(file.read_text())
    file.write_text(yaml.safe_dump(rest))
    notes = [p for p in printkit.check(file).problems if "is nobody in this party" in p.message]
    assert notes and all(p.severity == "note" and p.place.line for p in notes)
    assert all(gone["name"][:20] in p.message for p in notes)


def test_a_seventh_and_an_eighth_join_the_same_party(game, file):
    printkit.party_add(file, ["Eve", "Fay", "Gus", "Hal"], seed=5)
    party = checked(file).values()
    assert len({each["name"] for each in party}) == 8
    assert not any("party" in each for each in party)


def test_rolled_faces_are_their_own(game):
    needs(game, "faces")
    faces = find_game(game).characters.faces
    rolled = printkit.roll(game, 120, seed=1, write=False).characters
    assert {each["portrait"] for each in rolled} <= set(faces.names) - set(faces.reserved)
    assert len({(each["party"], each["portrait"]) for each in rolled}) == len(rolled)


def test_a_photo_is_on_her_pages_and_survives_a_form_sent_elsewhere(game, file):
    needs(game, "faces")
    give_photo(file, "Ann")
    printkit.sheet(file, split=True, settings=Settings(fillable=True, only=["Ann"]))
    Path("photo.png").unlink()
    assert printkit.read("output/party-Ann.pdf").characters[0]["portrait"] == "photo.png"
    printkit.read("output/party-Ann.pdf", out="saved/ann.yaml")
    checked("saved/ann.yaml")
    rolled = printkit.roll(game, 1, with_files="output/party-Ann.pdf", seed=1).files
    assert pictures_in(rolled[0].path) == 1
    assert printkit.check(next(each.path for each in rolled if each.path.suffix == ".yaml")).ok


@pytest.mark.parametrize(("content", "message"), [(None, "is missing"), (b"GIF8", "is damaged")])
def test_a_bad_portrait_is_an_error_with_its_place(game, file, content, message):
    needs(game, "faces")
    give_photo(file, "Bo")
    Path("photo.png").write_bytes(content) if content else Path("photo.png").unlink()
    with pytest.raises(PrintkitError) as refused:
        printkit.sheet(file)
    (error,) = (p for p in refused.value.problems if p.severity == "error")
    assert message in error.message and error.place.key == "portrait"
    assert "photo.png" in file.read_text().splitlines()[error.place.line - 1]


def test_each_player_gets_her_sheet_and_the_rules(game, file):
    printkit.party_start(file)
    party = checked(file)
    assert all(each["in_play"] for each in party.values())
    printkit.sheet(file, split=True, settings=Settings(only=["Bo"]))
    rules = printkit.build(game, ["reference"]).files[0].path
    text = text_of("output/party-Bo.pdf")
    assert text_of(rules) in text and party["Ann"]["concept"] not in text


def test_npcs_print_several_to_a_page_and_again_from_their_file(game, tmp_path):
    needs(game, "npc_pages")
    settings = Settings(out=tmp_path)
    rolled = printkit.roll(game, 12, npc=True, seed=4, settings=settings)
    cards, people = rolled.files
    assert (cards.path.name, people.path.name) == ("npcs-4.pdf", "npcs-4.yaml")
    assert cards.pages <= 3
    assert len({each["name"] for each in rolled.characters}) == 12
    assert printkit.check(people.path).problems == ()
    assert text_of(printkit.sheet(people.path, settings=settings).files[0].path) == text_of(
        cards.path
    )


def test_two_parties_of_four_seldom_share_a_tie_line(game):
    needs(game, "npc_pages")
    key = find_game(game).characters.rules.ties.key

    def lines(seed):
        party = printkit.roll(game, 4, seed=seed, write=False).characters
        ties = (tie for each in party for tie in each[key])
        return {
            text for tie in ties for k, text in tie.items() if k not in ("name", "kind", "rank")
        }

    pairs = list(combinations(map(lines, range(60)), 2))
    assert sum(bool(one & other) for one, other in pairs) / len(pairs) < 0.3
