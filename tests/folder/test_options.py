"""What works on a built-in game works on a folder: vendors, reprints, low ink and the preview."""

import csv
import json
from collections import Counter
from itertools import combinations
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest
from paper import page_texts, render, text_of
from PIL import Image, ImageStat
from previewing import previewing, save_by_rename

RULES = "rules: {text: r.md}"


def manifest(folder):
    with (folder / "manifest.csv").open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def test_one_order_has_each_component_as_the_vendors_product(built):
    ordered = Counter()
    for row in manifest(built / "gamecrafter"):
        ordered[row["component"], row["identity"]] += int(row["quantity"])
    assert ordered.items() == {
        (("stalls", "PokerDeck"), 6),
        (("wishes", "MiniDeck"), 3),
        (("coins", "MediumCircleChit"), 10),
        (("paths", "SmallHexTile"), 5),
        (("foxes", "MicroDeck"), 2),
        (("guests", "PokerDeck"), 3),
        (("square", "BigMat"), 1),
        (("tray", "DominoBoard"), 3),
        (("rules", "LargeBooklet"), 4),
        (("pocket-rules", "SmallBooklet"), 8),
        (("reminder", "PokerDeck"), 3),
        (("box", "PokerTuckBox36"), 1),
    }
    assert max(Counter(component for component, _ in ordered).values()) == 1


@pytest.mark.parametrize("vendor", ["gamecrafter", "mpc"])
def test_the_manifest_names_every_image(built, vendor):
    named = {row[side] for row in manifest(built / vendor) for side in ("face", "back")} - {""}
    images = {png.relative_to(built / vendor).as_posix() for png in (built / vendor).rglob("*.png")}
    assert named == images
    assert any("Noodle-Cart" in name for name in named)


def test_a_standee_is_ordered_whole_on_a_card(built):
    (face,) = (built / "gamecrafter/micro").glob("*Amber*face*")
    picture = Image.open(face)
    # Its ground reaches the corners, and shows between its picture and the cut at top and bottom.
    spots = [(0, 0), (449, 599), (225, 42), (225, 558), (42, 300)]
    assert len({picture.getpixel(spot) for spot in spots}) == 1
    assert picture.getpixel((0, 0)) not in ((255, 255, 255), picture.getpixel((225, 100)))


def test_an_order_has_the_games_title_and_says_what_its_box_holds(game, cli):
    parts = "pips: {table: p.csv, shape: circle, size: 19mm}", "box: {box: [cards, pips]}"
    folder = game(*parts, keys="id: t2\nbring: [A pencil]", p_csv="Name,Qty\n1,4\n")
    cli("build", folder, "--for", "gamecrafter", "--for", "tts")
    steps = " ".join(Path("output/t2/gamecrafter/README.txt").read_text(encoding="utf-8").split())
    assert "these parts only: cards, pips. These do not go in it: A pencil." in steps
    assert steps.startswith("Tide for The Game Crafter")
    assert json.loads(Path("output/t2/tts/t2.json").read_bytes())["SaveName"] == "Tide"


def test_a_board_has_the_vendors_pixels(built):
    (face,) = (built / "gamecrafter").glob("big-mat/*face*")
    assert Image.open(face).size == (3075, 4875)


def test_one_saved_object_lays_the_game_out(built):
    (saved,) = (built / "tts").glob("[!.]*.json")
    objects = json.loads(saved.read_text(encoding="utf-8"))["ObjectStates"]
    kinds = Counter(each["Name"] for each in objects)
    assert (kinds["Custom_Tile"], kinds["Figurine_Custom"], kinds["Custom_PDF"]) == (4, 2, 2)
    assert sum(len(each.get("ContainedObjects", ())) for each in objects) == 6 + 3 + 10 + 5 + 3 + 3
    spots = [complex(each["Transform"]["posX"], each["Transform"]["posZ"]) for each in objects]
    assert min(abs(one - other) for one, other in combinations(spots, 2)) > 1


def test_only_prints_one_card_of_the_whole_game(fair, cli):
    cli("build", fair, "--only", "Mask Maker")
    (pdf,) = Path("output/fair").glob("*.pdf")
    assert (pdf.name, text_of(pdf).count("Mask Maker")) == ("stalls-partial.pdf", 2)
    assert "Noodle" not in text_of(pdf)


def test_since_a_kit_prints_the_changed_cards_and_names_the_changed_rules(game, cli):
    parts = RULES, "aid: {text: aid.md}"
    cli("build", game(*parts, r_md="Pinch once.", aid_md="Help."), "--kit")
    since = "build", "tide", "--since", "output/tide/kit.pdf"
    game(*parts, r_md="Pinch twice.")
    said = cli(*since).stderr
    assert "rules: this has changed" in said
    assert "aid:" not in said
    assert [pdf.name for pdf in Path("output/tide").glob("*.pdf")] == ["kit.pdf"]
    game(*parts, cards_csv="Name,Qty,Text\nRed Crab,3,Pinch.\nLimpet,2,Let go.\n")
    assert 'remove 2 x "Limpet"' in cli(*since).stderr
    text = text_of("output/tide/cards-partial.pdf")
    assert (text.count("Let go."), text.count("Pinch.")) == (2, 0)


def test_since_tells_a_renamed_folder_which_id_to_keep(game, cli):
    cli("build", game(), "--kit")
    file = Path("tide").rename("tide-v2") / "game.yaml"
    since = "build", "tide-v2", "--since", "output/tide/kit.pdf"
    assert "add id: tide to game.yaml" in cli(*since, code=1).stderr
    file.write_text(f"id: tide\n{file.read_text()}")
    assert "no card has changed" in cli(*since).stderr


def test_a_stamp_is_on_every_card_in_a_kit(game, cli):
    cli("build", game(RULES, r_md="Play."), "--kit", "--stamp", "v0.7")
    assert text_of("output/tide/kit.pdf").count("v0.7") == 5


def test_low_ink_keeps_the_words_and_saves_ink_on_every_part(game, cli):
    folder = game(RULES, "box: {box: [cards]}", r_md="Play.")
    cli("build", folder, "--kit", "-o", "full")
    cli("build", folder, "--kit", "--low-ink", "-o", "low")
    texts = page_texts("full/tide/kit.pdf")
    assert page_texts("low/tide/kit.pdf") == texts
    for page in (number for number, text in enumerate(texts) if text):
        full, low = (
            255 - ImageStat.Stat(render(f"{out}/tide/kit.pdf", page, 0.7).convert("L")).mean[0]
            for out in ("full", "low")
        )
        assert low < full * 0.7, page


def test_a_folder_is_named_by_its_path_its_file_or_a_dot(game, cli, monkeypatch):
    cli("build", game() / "game.yaml", "-o", "by-file")
    monkeypatch.chdir("tide")
    cli("build", ".", "-o", "../by-dot")
    one, other = (Path(f"../{out}/tide/cards.pdf").read_bytes() for out in ("by-file", "by-dot"))
    assert one == other


def test_the_preview_shows_every_part_and_follows_the_rules_file(game):
    folder = game(RULES, r_md="Play.")

    def state(known=""):
        with build_opener(ProxyHandler({})).open(f"{address.rstrip('/')}/state?{known}") as reply:
            return json.load(reply)

    with previewing(folder) as address:
        before = state()
        save_by_rename(folder / "r.md", "Play again.")
        after = state(before["version"])
    assert [part["name"] for part in after["parts"]] == ["cards", "rules"]
    assert before["parts"][1]["pieces"] != after["parts"][1]["pieces"]
