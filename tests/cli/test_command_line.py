import contextlib
import json
import os
import subprocess
import sys

import click
import pytest
from click.shell_completion import ShellComplete

import printkit
from printkit.cli import main
from printkit.jobs.config import local_paper

COMMANDS = main.list_commands(None)


def process(*arguments, cwd, **environment):
    command = [sys.executable, "-m", "printkit", *arguments]
    return subprocess.run(command, cwd=cwd, env=os.environ | environment, capture_output=True)


@pytest.mark.parametrize("command", COMMANDS)
def test_every_help_has_an_example(cli, command):
    assert f"  printkit {command}" in cli(command, "--help").stdout


def test_help_loads_nothing_heavy():
    script = (
        "import sys, printkit.cli as c; c.main(['-h'], standalone_mode=False); print(*sys.modules)"
    )
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout
    assert "printkit.cli.roll" in loaded.split()
    assert not {"reportlab", "PIL", "pypdf", "yaml", "printkit.page"} & set(loaded.split())


def test_games_lists_all_five_with_their_parts(cli):
    games = {game["id"]: game for game in json.loads(cli("games", "--json").stdout)}
    assert {"bakarina", "pure-shoujo", "soulgem", "jade-princess", "otome-row"} <= set(games)
    assert "gang-sheet" in cli("games").stdout


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["build", "bakarena"], 'did you mean "bakarina"'),
        (["build", "bakarina", "card"], 'did you mean "cards"'),
        (["roll"], "Name a game"),
        (["roll", "soulgem", "--method", "random"], "No such option"),
        (["build", "soulgem", "--data", "a", "--data", "b"], "give it once"),
        (["build", "--bleed", "wide"], "not a length"),
        (["build", "--back-offset", "1"], "two lengths"),
    ],
)
def test_wrong_usage_exits_2(cli, arguments, said):
    assert said in cli(*arguments, code=2).stderr


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("ro", "roll"),
        ("build so", "soulgem"),
        ("build soulgem wi", "wishgranter"),
        ("roll pure-shoujo --me", "--method"),
    ],
)
def test_shell_completion(typed, offered):
    *before, last = typed.split()
    found = ShellComplete(main, {}, "printkit", "_").get_completions(before, last)
    assert [item.value for item in found] == [offered]


@pytest.mark.parametrize("typed", ["soulgem\nAnn, Bo", "chess\nDon’t lose your Soulgem\n2"])
def test_on_a_terminal_roll_asks_and_offers_to_open(typed, tmp_path):
    pty = pytest.importorskip("pty")
    ours, theirs = pty.openpty()
    command = [sys.executable, "-m", "printkit", "roll", "--seed", "1"]
    with subprocess.Popen(
        command, cwd=tmp_path, stdin=theirs, stdout=theirs, stderr=theirs
    ) as child:
        os.close(theirs)
        os.write(ours, f"{typed}\nn\n".encode())
        shown = b""
        with contextlib.suppress(OSError):
            while more := os.read(ours, 4096):
                shown += more
    assert child.returncode == 0, shown
    assert b"Who is playing?" in shown
    assert b"Open it?" in shown
    assert (tmp_path / "output/soulgem/rolled-1-kit.pdf").exists()


def test_open_shows_the_kit(cli, monkeypatch):
    opened = []
    monkeypatch.setattr(click, "launch", lambda path: opened.append(path) or 0)
    cli("roll", "soulgem", "--players", "Ann,Bo", "--seed", 1, "--kit", "--open")
    assert [os.path.basename(path) for path in opened] == ["rolled-1-kit.pdf"]  # noqa: PTH119


def test_a_cp1252_console_and_a_japanese_folder_with_spaces(tmp_path, samples):
    arguments = ["sheet", samples / "soulgem.yaml", "-o", "魔法 少女"]
    assert process(*arguments, cwd=tmp_path, PYTHONIOENCODING="cp1252").returncode == 0
    assert (tmp_path / "魔法 少女/soulgem-sheet.pdf").exists()
    read = process("read", samples / "soulgem.yaml", cwd=tmp_path, PYTHONIOENCODING="cp1252")
    assert "水野 あかり" in read.stdout.decode("utf-8")


def test_separate_processes_give_the_same_bytes(tmp_path):
    for seed in "12":
        arguments = ["roll", "jade-princess", "-n", "3", "--seed", "9", "--kit", "--fillable"]
        process(*arguments, "-o", seed, cwd=tmp_path, PYTHONHASHSEED=seed)
    first, second = ([p.read_bytes() for p in sorted((tmp_path / s).rglob("*.*"))] for s in "12")
    assert first
    assert first == second


@pytest.mark.parametrize(
    ("name", "paper"), [("en_US.UTF-8", "letter"), ("en_GB", "a4"), ("C", "a4")]
)
def test_paper_follows_the_locale(monkeypatch, name, paper):
    monkeypatch.setenv("LC_ALL", name)
    assert local_paper() == paper


def test_a_broken_config_file_names_itself_and_the_remedy(cli):
    with open(os.environ["PRINTKIT_CONFIG"], "w") as file:  # noqa: PTH123
        file.write('paper = "foolscap"\n')
    assert "config --reset" in cli("build", "soulgem", code=1).stderr


def test_every_public_name_imports():
    assert all(getattr(printkit, name) for name in printkit.__all__)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems' file names are always Unicode")
def test_a_name_that_the_locale_lacks_is_an_error_and_no_crash(tmp_path):
    (tmp_path / "a.csv").write_text("Name\nさくら\n", encoding="utf-8")
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    command = [sys.executable, "-m", "printkit", "deck", "a.csv", "--for", "gamecrafter"]
    done = subprocess.run(command, cwd=tmp_path, env=os.environ | ascii_only, capture_output=True)
    assert (done.returncode, b"Traceback" in done.stderr) == (1, False)
    assert b"PYTHONUTF8=1" in done.stderr
