"""The pages that lay themselves out: a folder game's sheet, NPC cards and table handouts."""

import re
from itertools import combinations

import pytest
import yaml
from paper import page_texts
from role_playing import GAMES, LOOKS, game_folder

from printkit import furniture
from printkit.gamefile.look import Look
from printkit.gamefile.sheet.dresses import dress_of
from printkit.page import LEAST_PITCH, mm
from printkit.page.frames.frame import Field, TextRun
from printkit.press.preflight import preflight
from printkit.problems import NOWHERE
from printkit.rules import Npc
from printkit.rules.expressions import Expression

SHEETS = [(name, look, paper) for name in GAMES for look in LOOKS for paper in ("letter", "a4")]


@pytest.fixture(scope="module", params=SHEETS, ids="-".join)
def sheet(request, context, tmp_path_factory):
    """The game's name, its context and the sides of its blank sheet."""
    name, look, paper = request.param
    game = context(game_folder(name, look, tmp_path_factory.mktemp("game")), paper)
    [leaf] = game.sheets(game.game.characters.rules.model())
    assert preflight([leaf]) == {}
    return name, game, [side for side in (leaf.face, leaf.back) if side]


def blanks(side):
    """Each field but the footer's, with its box on the page."""
    found = (f._replace(box=f.box.moved(*matrix[4:])) for f, matrix in side.walk(Field))
    return [field for field in found if field.key != "note"]


def fields_in(name):
    sections = yaml.safe_load(GAMES[name])["character"].values()
    return {key: field for section in sections for key, field in section.items()}


def test_six_fields_take_one_side_and_sixty_take_two_with_a_blank_for_each(sheet):
    name, _, sides = sheet
    assert (len(fields_in(name)), len(sides)) == {"six": (6, 1), "sixty": (60, 2)}[name]
    parts = {p for side in sides for f in blanks(side) for p in re.split("[.:]", f.key)}
    assert parts >= {"player", *fields_in(name)}
    assert all("name" in {field.key for field in blanks(side)} for side in sides)


def test_blanks_are_apart_and_large_enough_for_a_pencil(sheet):
    for side in sheet[2]:
        for field in blanks(side):
            least = 3.5 * mm if field.kind == "tick" else LEAST_PITCH * field.lines * field.ruled
            assert field.box.height >= least - 0.01, field.key
        for one, other in combinations(blanks(side), 2):
            a, b = one.box, other.box
            gap = max(a.x - b.right, b.x - a.right, a.y - b.bottom, b.y - a.bottom)
            assert gap > (1 * mm if one.kind == other.kind == "tick" else -0.01), (one, other)


def test_no_band_of_a_side_is_empty(sheet):
    for side in sheet[2]:
        spans = [(field.box.y, field.box.bottom) for field in blanks(side)]
        spans += [(run.y + m[5] - run.size, run.y + m[5]) for run, m in side.walk(TextRun)]
        reached, foot = 0, side.height - 10 * mm
        for top, bottom in sorted([*spans, (foot, foot)]):
            assert top - reached < 20 * mm, top
            reached = max(reached, bottom)


def test_secrets_are_together_on_a_side_that_warns_of_them(sheet):
    name, _, sides = sheet
    secrets = {key for key, field in fields_in(name).items() if field.get("secret")}
    for side in sides:
        here = secrets & {field.key.removeprefix("tracks.") for field in blanks(side)}
        assert here == (secrets if "keep this side hidden" in side.text.lower() else set())


@pytest.mark.parametrize("look", LOOKS)
def test_a_kit_shows_secrets_only_to_their_player_and_the_game_master(look, cli, tmp_path):
    cli("roll", game_folder("sixty", look, tmp_path), "--players", "Ann,Bo", "--seed", 1, "--kit")
    pages = [
        "".join(page.lower().split()) for page in page_texts(next(tmp_path.rglob("*-kit.pdf")))
    ]
    told = [page for page in pages if "isoldthecrown" in page]
    assert ["keepthissidehidden" in page for page in told] == [True, True, False]
    assert "forthegamemaster" in told[-1]


def test_a_very_long_name_does_not_stop_a_kit(cli, tmp_path):
    folder = game_folder("six", "classic", tmp_path)
    (tmp_path / "who.yaml").write_text(f"game: {folder.name}\nname: {'W' * 60}")
    cli("roll", folder, "--with", "who.yaml", "--seed", 1, "--kit")
    assert "W" * 15 + "…" in "".join(page_texts(next(tmp_path.rglob("*-kit.pdf")))[-1].split())


def test_a_digest_that_is_too_full_runs_on_to_another_page(context):
    game, look = context("soulgem"), dress_of(Look("modern")).shared("", "")
    party = [game.game.characters.rules.model(name=f"Girl{n}x") for n in range(6)]
    facts = {f"Fact {n}": "Sleeps at noon" for n in range(14)}
    pages = furniture.digest(game, party, lambda who: facts, look)
    assert [page.face.text.count("GIRL") for page in pages] == [4, 2]
    assert preflight(pages) == {}


@pytest.mark.parametrize(("facts", "ruled"), [([1] * 6, 6), ([0, 7, 6, 1, 0, 7], 0)])
def test_every_card_of_a_page_has_lines_for_notes_or_none_has(context, facts, ruled):
    look = dress_of(Look("modern")).shared("", "")
    npcs = [
        Npc(name=f"Guard {n}", details={f"Fact {k}": "Sleeps at noon" for k in range(many)})
        for n, many in enumerate(facts)
    ]
    [page] = furniture.npc_pages(context("soulgem"), npcs, look)
    assert (page.face.text.count("NOTES"), preflight([page])) == (ruled, {})


@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.parametrize(
    ("dice", "rolls"),
    [
        ("d4", range(1, 5)),
        ("d12", range(1, 13)),
        ("d20", range(1, 21)),
        ("d100", range(1, 101)),
        ("3d6", range(3, 19)),
        ("d66", [10 * tens + ones for tens in range(1, 7) for ones in range(1, 7)]),
    ],
)
def test_a_table_for_any_dice_is_one_page_with_its_rows_in_order(cli, tmp_path, dice, rolls, paper):
    rows = "".join(f"{roll},Omen no{roll}x\n" for roll in rolls)
    (tmp_path / "omens.csv").write_text(f"{dice},Omen\n{rows}")
    cli("table", "omens.csv", "--paper", paper)
    [page] = page_texts(next(tmp_path.rglob("*.pdf")))
    assert re.findall(r"no(\d+)x", page.lower()) == [str(roll) for roll in rolls]


def test_a_table_says_which_rolls_to_make_and_gives_nearly_even_odds_in_a_sentence(cli, tmp_path):
    rows = "".join(f"{roll},A {{beasts}} howls\n" for roll in [*range(1, 19), "19-20"])
    (tmp_path / "omens.csv").write_text(f"d20,Omen\n{rows}")
    (tmp_path / "beasts.txt").write_text("wolf\nfox\n")
    cli("table", "omens.csv")
    page = "".join("".join(page_texts(next(tmp_path.rglob("*.pdf")))).split())
    assert page.count("A(rollonBeasts)howls") == 19
    assert "Mostresultsare1in20,or5%;19–20is2in20." in page
    assert "Odds" not in page


def test_short_lists_of_one_length_match_and_so_do_the_boxes_of_tracks(sheet):
    name, _, sides = sheet
    if name == "sixty":
        boxes = {field.key: field.box for side in sides for field in blanks(side)}
        for key in ("allies", "rivals"):
            assert len({round(boxes[f"{key}.{n}"].x) for n in (1, 2, 3)}) == 1
        assert boxes["allies.1"].width == pytest.approx(boxes["rivals.1"].width)
        assert boxes["tracks.luck"].width == pytest.approx(boxes["tracks.stress"].width)


@pytest.mark.parametrize(
    ("name", "initials"), [("The Wax Duchess", ""), ("The Far Post", "FP"), ("Ilo", "I")]
)
def test_an_emblem_has_initials_unless_an_icon_suits_the_name(name, initials):
    emblem = dress_of(Look("modern")).emblem_for(name)
    assert emblem.frame(100, 120).text.strip() == initials


def test_a_kit_dresses_its_rules_alike_and_pairs_each_score_with_its_bonus(cli, tmp_path):
    (tmp_path / "game.yaml").write_text(
        "title: Moor\ncomponents: {rules: {text: rules.md}}\ncharacter:\n  You:\n"
        "    name: {roll: Edda}\n"
        "    arm: {number: -1 to 3, roll: 2}\n    eye: {number: -1 to 3, roll: 0}\n"
        "    hit: {formula: arm - 2}\n    aim: {formula: eye - 2}\n"
    )
    (tmp_path / "rules.md").write_text("## Rolling\n\nRoll high.")
    cli("roll", ".", "--players", "Ann", "--seed", 1, "--kit")
    texts = page_texts(next(tmp_path.rglob("*-kit.pdf")))
    cover, own, _, rules, digest = ("".join(text.lower().split()) for text in texts)
    assert "eddaann·sheet2" in cover
    # The crest bears the title's initial.
    assert rules == "moorrulesmrollingrollhigh.notes"
    assert own.count("+0") == 2
    assert "+2(+0)arm(hit)+0(−2)eye(aim)" in digest


@pytest.mark.parametrize("seed", range(3))
def test_a_party_has_emblems_of_its_own_and_keeps_them(cli, tmp_path, seed):
    game, players = game_folder("six", "classic", tmp_path), "A,B,C,D,E"
    cli("roll", game, "--players", players, "--seed", seed)
    [file] = tmp_path.rglob("rolled-*.yaml")

    def emblems():
        return re.findall(r"portrait: (\w+)-(\w+)", file.read_text(encoding="utf-8"))

    before = emblems()
    assert [len(set(each)) for each in zip(*before, strict=True)] == [5, 5]
    cli("party", "remove", file, "A")
    cli("party", "reroll", file, "B", "portrait")
    assert emblems()[1:] == before[2:]
    assert emblems()[0] not in before[1:]


@pytest.mark.parametrize(
    ("formula", "words"),
    [
        ("max(2, a + b)", "a + b (at least 2)"),
        ("1 + min(a, 5)", "1 + (a, at most 5)"),
        ("max(a, b)", "higher of a and b"),
    ],
)
def test_a_formulas_fixed_limit_follows_its_sum(formula, words):
    assert Expression.parse(formula, NOWHERE).in_words({}) == words
