import csv
from pathlib import Path, PurePosixPath, PureWindowsPath

import pytest

from printkit.export.vendors.tts import file_address


def ordered(cli, rows, target, *options):
    Path("a.csv").write_text(f"Name,Qty\n{rows}")
    cli("deck", "a.csv", "--for", target, *options)
    folder = Path("output/decks/a", target)
    entries = list(csv.DictReader((folder / "manifest.csv").read_text().splitlines()))
    assert all((folder / entry[side]).is_file() for entry in entries for side in ("face", "back"))
    return entries


@pytest.mark.parametrize(
    ("rows", "target", "quantities"),
    [
        ("Orc,150\nElf,99\n", "gamecrafter", [99, 51, 99]),
        ("Orc,99\nOrc,99\n", "gamecrafter", [99, 99]),
        ("Orc,150\n", "mpc", [150]),
    ],
)
def test_a_quantity_is_split_at_the_vendors_limit(cli, rows, target, quantities):
    entries = ordered(cli, rows, target)
    assert [int(entry["quantity"]) for entry in entries] == quantities
    assert all(entry["face"].endswith(f"[face,{entry['quantity']}].png") for entry in entries)
    assert len({entry["face"] for entry in entries}) == len(entries)


@pytest.mark.parametrize(
    ("size", "sold_as"),
    [
        ("63x88mm", "Euro Poker"),
        ("88x63mm", "Euro Poker"),
        ("poker", "Poker"),
        ("56x87mm", "US Game"),
    ],
)
def test_cards_go_to_the_product_of_their_own_size(cli, size, sold_as):
    ordered(cli, "Orc,1\n", "gamecrafter", "--size", size)
    assert f"- {sold_as} Deck" in Path("output/decks/a/gamecrafter/README.txt").read_text()


@pytest.mark.parametrize(
    ("path", "address"),
    [
        (PureWindowsPath(r"\\nas\games\a.png"), "file://nas/games/a.png"),
        (PureWindowsPath(r"\\?\UNC\nas\games\a.png"), "file://nas/games/a.png"),
        (PureWindowsPath(r"\\?\C:\games\a.png"), "file:///C:/games/a.png"),
        (PureWindowsPath(r"C:\My games\a.png"), "file:///C:/My games/a.png"),
        (PurePosixPath("/games/a.png"), "file:///games/a.png"),
    ],
)
def test_a_file_address_keeps_its_host(path, address):
    assert file_address(path) == address
