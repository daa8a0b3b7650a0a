import shutil
from pathlib import Path

import pytest

import printkit
from printkit import Settings

FAIR = Path(__file__).parents[1] / "stored/0.2.0/game"
CARDS = "Name,Qty,Text\nRed Crab,3,Pinch.\nLimpet,2,Cling.\n"


@pytest.fixture
def fair(cli):
    """A copy of a game with every kind of component, in ./fair."""
    return Path(shutil.copytree(FAIR, "fair"))


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """That game's output: each part and the kit on Letter, and a folder for each vendor."""
    out = tmp_path_factory.mktemp("built")
    printkit.build(FAIR, settings=Settings(out=out, paper="letter"))
    targets = ["home", "shop", "gamecrafter", "mpc", "tts"]
    printkit.build(FAIR, kit=True, settings=Settings(out=out, paper="letter", targets=targets))
    return out / "fair"


@pytest.fixture
def game(cli):
    """Writes ./tide with a small deck, these components, and any other files by name."""

    def write(*components, keys="", **files):
        Path("tide").mkdir(exist_ok=True)
        listed = "".join(f"  {each}\n" for each in ("cards: {table: cards.csv}", *components))
        files = {
            "game_yaml": f"title: Tide\ncomponents:\n{listed}{keys}",
            "cards_csv": CARDS,
        } | files
        for name, text in files.items():
            Path("tide", name.replace("_", ".")).write_text(text, encoding="utf-8", newline="")
        return Path("tide")

    return write
