import shutil
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.fixture
def game(cli):
    """The starter game in ./lost. game(old, new) changes one of its files."""
    cli("new", "game", "--rpg", "-o", "lost")

    def change(old, new, file="game.yaml"):
        text = (path := Path("lost", file)).read_text(encoding="utf-8")
        assert old in text
        path.write_text(text.replace(old, new, 1), encoding="utf-8")

    return change


@pytest.fixture(params=["hollow-hill", "tea-and-thunder", "the-far-post"])
def example(request, cli):
    return shutil.copytree(ROOT / "docs/examples" / request.param, request.param)
