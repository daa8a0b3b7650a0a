import pytest
from click.shell_completion import ShellComplete

from printkit.cli import main


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("preview ba", ["bakarina", "bats.csv"]),
        ("preview art/", ["the shell's files"]),
        ("deck bats.csv --template ", ["classic", "modern", "playful", "mine.yaml"]),
        ("check bats.csv --template pl", ["playful"]),
        ("preview bats.csv --template mi", ["the shell's files"]),
        ("deck bats.csv --size ", ["poker", "bridge", "mini", "tarot", "jumbo", "square"]),
    ],
)
def test_games_built_in_names_and_files_complete(tmp_path, monkeypatch, typed, offered):
    monkeypatch.chdir(tmp_path)
    for name in ("bats.csv", "bats.png", "mine.yaml"):
        (tmp_path / name).touch()
    *before, last = typed.split(" ")
    found = ShellComplete(main, {}, "printkit", "_").get_completions(before, last)
    assert [i.value if i.type == "plain" else "the shell's files" for i in found] == offered
