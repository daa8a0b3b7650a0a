"""Damaged input gives a clear refusal, never a traceback, and some of it is still accepted.

FUZZ_ROUNDS=2000 runs for longer, and FUZZ_SEED tries other damage.
"""

import contextlib
import io
import os
import re
import zipfile
from random import Random

import pytest
from paper import GAMES_WITH_CHARACTERS, fields_of, fill_in

import printkit
from printkit import PrintkitError, Settings

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", "25"))
WORDS = [
    *(
        "",
        "0",
        "-1",
        "17",
        "999999999",
        "1e999",
        "nan",
        "３",
        "²",
        "true",
        "~",
        "[]",
        "{}",
        "[[a]]",
    ),
    *("{a: b}", "{x}", "{0}", "{", "}", "*a", "&a ", "!!set ", '"', "'", ":", "- ", "#", ",", ";"),
    *("\n", "\t", "\r", "\0", "\u0301", "\ud7ff", "😀", "سلام", "鈴木", "**", ":coin:", "%s", "\\"),
    *('"\\ud800"', "../x", "CON", "=1+1", "W" * 80, "word " * 200),
]


@pytest.fixture
def dice(request):
    return Random(f"{os.environ.get('FUZZ_SEED')} {request.node.name}")


def damaged(text, dice):
    """Mostly words and values swapped, so that the damage gets past the syntax."""
    for _ in range(dice.randint(1, 3)):
        lines = text.split("\n")
        at = dice.choice([n for n, line in enumerate(lines) if line.strip()[:1] not in "#"] or [0])
        tokens = list(re.finditer(r"\w+|\W", lines[at])) or [re.match("", "")]
        start, end = dice.choice(tokens).span()
        key, colon, _ = lines[at].partition(": ")
        lines[at] = dice.choice(
            [
                lines[at][:start] + dice.choice(WORDS) + lines[at][end:],
                re.sub(r"\d+", lambda _: dice.choice(WORDS[:8]), lines[at], count=1),
                key + colon + dice.choice(WORDS),
                key + colon + dice.choice(lines).rpartition(": ")[2],
                lines[at] + "\n" + dice.choice(lines),
                "",
            ]
        )
        text = "\n".join(lines)
    return text


def scrambled(data, dice):
    for _ in range(dice.randint(1, 6)):
        at = dice.randrange(len(data))
        data = data[:at] + dice.randbytes(dice.randint(0, 3)) + data[at + dice.randint(0, 3) :]
    return data


class Outcomes:
    """Counts the inputs that were accepted. A reader that refuses everything never crashes."""

    accepted = 0

    @contextlib.contextmanager
    def only_refusals(self):
        try:
            yield
        except PrintkitError as error:
            assert all(problem.hint for problem in error.problems if problem.severity == "error")
        else:
            self.accepted += 1


@pytest.fixture
def outcomes():
    return Outcomes()


def each_damage(path, dice, rounds=ROUNDS):
    clean = path.read_text(encoding="utf-8-sig")
    for _ in range(rounds):
        path.write_text(damaged(clean, dice), encoding="utf-8")
        yield
    path.write_text(clean, encoding="utf-8")


@pytest.mark.parametrize("game", GAMES_WITH_CHARACTERS)
def test_character_files(game, dice, outcomes, tmp_path):
    settings = Settings(out=tmp_path, draft=True, fillable=True)
    path = printkit.roll(game, 2, seed=1, settings=settings).files[-1].path
    for _ in each_damage(path, dice):
        with outcomes.only_refusals():
            if dice.random() < 0.7:
                printkit.roll(game, 1, seed=2, with_files=path, write=False, settings=settings)
                printkit.check(path)
            else:
                printkit.sheet(path, kit=True, split=True, settings=settings)
    assert outcomes.accepted


@pytest.mark.parametrize("game", ["bakarina", *GAMES_WITH_CHARACTERS])
def test_game_data(game, dice, outcomes, tmp_path):
    for written in printkit.new_data(game, tmp_path).files:
        settings = Settings(out=tmp_path / "out", data=written.path)
        # Most damage to game data is refused, so go on past the usual rounds until some is not.
        for tried, _ in enumerate(each_damage(written.path, dice, ROUNDS * 2)):
            if outcomes.accepted and tried >= ROUNDS // 12:
                break
            printkit.check(written.path, game=game)
            with outcomes.only_refusals():
                if game == "bakarina":
                    printkit.simulate(game, players=[3], games=2, settings=settings)
                else:
                    printkit.roll(game, 12, seed=1, write=False, settings=settings)
    assert outcomes.accepted


@pytest.mark.parametrize("name", ["cards.csv", "template.yaml"])
def test_decks_and_templates(name, dice, outcomes, tmp_path):
    printkit.new_deck(tmp_path)
    settings = Settings(out=tmp_path / "out", draft=True)
    for _ in each_damage(tmp_path / name, dice):
        own = name == "template.yaml" or dice.random() < 0.3
        template = tmp_path / "template.yaml" if own else dice.choice(["classic", "modern"])
        with outcomes.only_refusals():
            printkit.deck(tmp_path / "cards.csv", template=template, settings=settings)
    assert outcomes.accepted


@pytest.mark.parametrize("name", ["game.yaml", "rules.md"])
def test_game_folders(name, dice, outcomes, tmp_path):
    printkit.new_game(tmp_path)
    for _ in each_damage(tmp_path / name, dice, ROUNDS // 4):
        with outcomes.only_refusals():
            if not (result := printkit.check(tmp_path)).ok:
                raise PrintkitError(result.problems)
    assert outcomes.accepted


def test_tables_of_characters(dice, outcomes, tmp_path):
    path = tmp_path / "party.csv"
    header = "game,Name,asset 1,asset 1 cost,assets,Melee,skills,link 2 rank,best spy\n"
    path.write_text(header + "jade-princess,Zed,Hat,3,A;B,,,,no\notome-row,Mia,,,,3,a;b,B,\n")
    for _ in each_damage(path, dice):
        with outcomes.only_refusals():
            printkit.read(path)
        printkit.check(path)
    assert outcomes.accepted


def test_workbooks(dice, outcomes, tmp_path, samples):
    for clean in sorted([*samples.glob("*.xlsx"), *samples.glob("*.ods")]):
        source = zipfile.ZipFile(clean)
        parts = {name: source.read(name) for name in source.namelist()}
        for _ in range(ROUNDS):
            chosen = dice.choice([name for name in parts if name.endswith((".xml", ".rels"))])
            text = damaged(parts[chosen].decode().replace("><", ">\n<"), dice)
            with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
                for name, data in (parts | {chosen: text.encode()}).items():
                    archive.writestr(name, data)
            data = packed.getvalue()
            (tmp_path / clean.name).write_bytes(
                scrambled(data, dice) if dice.random() < 0.2 else data
            )
            outcomes.accepted += printkit.check(tmp_path / clean.name).ok
        assert outcomes.accepted, clean.name
        outcomes.accepted = 0


def test_forms(dice, outcomes, tmp_path):
    settings = Settings(out=tmp_path, fillable=True)
    clean = printkit.roll("pure-shoujo", seed=1, settings=settings).files[0].path
    texts = {name: f["/V"] for name, (f, _) in fields_of(clean).items() if f["/FT"] == "/Tx"}
    path = tmp_path / "damaged.pdf"
    for number in range(ROUNDS):
        if number % 3 == 0:
            path.write_bytes(scrambled(clean.read_bytes(), dice))
        elif number % 3 == 1:
            fill_in(
                clean, path, **{name: dice.choice(WORDS) for name in dice.sample(sorted(texts), 4)}
            )
        else:
            index = texts["character1.printkit"].replace(":", ": ").replace(",", ",\n")
            fill_in(clean, path, printkit=damaged(index, dice).replace("\n", ""), name="New")
        with outcomes.only_refusals():
            printkit.read(path)
    assert outcomes.accepted
