"""Each job, from an empty folder to the file that is downloaded."""

import io
import itertools
import re
import shlex
import shutil
import threading
import tomllib
from pathlib import Path
from zipfile import ZipFile

import pytest
import yaml
from browsing import check_screen, download, drop, expect, pages_of, press, words_of
from paper import fill_in
from PIL import Image
from previewing import save_by_rename
from pypdf import PdfReader
from serving import serving, watch_connections

from printkit.app import tasks
from printkit.app.screens import games, party
from printkit.inputs import web
from printkit.jobs.config import config_path

EXAMPLES = Path(__file__).parents[2] / "docs" / "examples"
CARDS = b"Name,Blurb,Qty,Art\nGoblin,Steals a coin.,2,goblin.png\nOgre,Roars.,1,\n"
MARKUP = "<img src=x onerror=alert(1)>"


def png(colour):
    Image.new("RGB", (900, 900), colour).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def party_in(folder):
    (path,) = folder.glob("output/*/rolled-*.yaml")
    return path


def characters(folder):
    return yaml.safe_load(party_in(folder).read_text(encoding="utf-8"))


@pytest.fixture(autouse=True)
def one_cover(monkeypatch):
    """Each cover lays out its game, and one is enough."""
    cover = games._cover
    monkeypatch.setattr(
        games, "_cover", lambda name, *more: cover(name, *more) if name == "jade-princess" else {}
    )


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    monkeypatch.setattr(party, "new_seed", itertools.count(1).__next__)


def roll(page, app, game, players):
    page.goto(f"{app}#/party")
    page.get_by_role("radio", name=game).check()
    page.get_by_label("Players’ names").fill(players)
    press(page, "Roll the party")
    expect(page.get_by_role("group", name="Players").get_by_role("button")).to_have_count(
        players.count(",") + 2
    )


def test_printing_a_game_by_keyboard_gives_what_its_command_gives(page, app, folder, cli):
    page.goto(app)
    tile = page.get_by_role("link", name="Soulgem")
    expect(page.locator(".tile img[data-shown]").first).to_be_visible()
    check_screen(page)
    tile.press("Enter")
    expect(page.get_by_role("button", name="The Contract, page 2")).to_be_visible()
    check_screen(page)
    page.get_by_role("navigation", name="Parts").get_by_text("Tokens").press("Enter")
    expect(page.get_by_role("heading", name="Tokens")).to_be_in_viewport()
    page.get_by_role("radio", name="The kit").focus()
    page.keyboard.press("Tab")
    page.keyboard.type("Ann, Zed")
    kit, command = download(page, "Download")
    assert all(words in words_of(kit) for words in ("PLAYED BY ANN", "PLAYED BY ZED"))
    assert command == "printkit build soulgem --kit --players Ann,Zed"

    page.get_by_role("radio", name="The kit").press("ArrowDown")
    page.get_by_role("checkbox", name="Tokens").press("Space")
    tokens, command = download(page, "Download")
    cli(*shlex.split(command)[1:])
    assert pages_of(tokens) == pages_of(Path("output/soulgem/tokens.pdf").read_bytes())
    assert tokens == (folder / "output/soulgem/tokens.pdf").read_bytes()


def test_a_new_game_folder_follows_its_files_and_prints(page, app, folder):
    page.goto(app)
    press(page, "Start a board game")
    expect(page.locator("#status")).to_have_text("Ready to print")
    game = folder / "my-game" / "game.yaml"
    (game.parent / "note.md").write_text("# Note\n\nMind the gulls.\n")
    save_by_rename(game, "title: [")
    expect(page.locator("#banner")).to_contain_text("my-game/game.yaml")
    save_by_rename(game, "title: Gull Rock\ncomponents:\n  note: {text: note.md}\n")
    expect(page.get_by_role("heading", level=1)).to_have_text("Gull Rock")
    kit, command = download(page, "Download")
    assert "Mind the gulls." in words_of(kit)
    assert command == "printkit build ./my-game --kit"


def test_a_party_is_rolled_changed_undone_and_printed(page, app, folder):
    roll(page, app, "Soulgem", "Ann, Bo")
    check_screen(page)
    sheet = page.get_by_role("region", name="as it will print").locator("img").first
    before = sheet.get_attribute("data-address")
    page.get_by_role("textbox", name="And I am").fill(MARKUP)
    expect(sheet).not_to_have_attribute("data-address", before)

    boxes = page.get_by_role("textbox", name="Hate boxes")
    rolled = boxes.input_value()
    boxes.fill("9")
    expect(boxes).to_have_attribute("aria-invalid", "true")
    press(page, "Undo")
    expect(boxes).to_have_value(rolled)

    name = page.get_by_role("heading", level=2).first
    old = name.inner_text()
    press(page, "Reroll Name")
    expect(name).not_to_have_text(old)
    drop(page, {"ann.png": png("green")})
    expect(page.get_by_label("Portrait", exact=True)).to_have_value("portraits/ann.png")
    press(page, "Add a player")
    page.get_by_label("Player’s name").fill("Cy")
    page.keyboard.press("Enter")
    expect(page.get_by_label("Player", exact=True)).to_have_value("Cy")
    old = name.inner_text()
    press(page, "Reroll character")
    expect(name).not_to_have_text(old)
    page.get_by_role("button", name=re.compile("^Bo ")).click()
    expect(page.get_by_label("Player", exact=True)).to_have_value("Bo")
    press(page, "Remove player")
    expect(page.get_by_label("Player", exact=True)).to_have_value("Cy")

    ann, cy = characters(folder)
    assert (ann["concept"], cy["player"]) == (MARKUP, "Cy")
    kit = words_of(download(page, "Download the kit")[0])
    assert all(words in kit for words in (MARKUP, ann["name"], cy["name"]))
    page.get_by_role("link", name="All parties").click()
    expect(page.get_by_role("link", name="Ann, Cy")).to_contain_text("Soulgem")
    check_screen(page)


@pytest.fixture
def wizards(page, app, folder):
    """A party of a game that is only a folder."""
    shutil.copytree(EXAMPLES / "tea-and-thunder", folder / "tea")
    roll(page, app, "Tea & Thunder", "Ann, Bo")
    return party_in(folder)


def test_each_player_gets_her_own_file_and_can_send_it_back(page, wizards, folder):
    ann, bo = characters(folder)
    press(page, "A file for each player")
    with ZipFile(io.BytesIO(download(page, "Download")[0])) as bundle:
        hers, his = map(bundle.read, sorted(bundle.namelist()))
    assert ann["wish"] in words_of(hers)
    assert bo["wish"] not in words_of(hers)
    fill_in(io.BytesIO(his), returned := io.BytesIO(), familiar="A polite wasp")
    drop(page, {"bo.pdf": returned.getvalue()})
    expect(page.locator("#toast")).to_contain_text("changed familiar")
    assert characters(folder) == [ann, {**bo, "familiar": "A polite wasp"}]


def test_an_edit_made_elsewhere_is_shown_and_never_overwritten_unasked(page, wizards, folder):
    def edit_on_disk(new):
        text, old = wizards.read_text(encoding="utf-8"), characters(folder)[0]["familiar"]
        save_by_rename(wizards, text.replace(old, new, 1))

    familiar = page.get_by_label("Familiar", exact=True)
    edit_on_disk("A newt")
    expect(familiar).to_have_value("A newt")
    # The file changes between the key press and the page's save.
    page.route("**/change", lambda route: (edit_on_disk("A moth"), route.continue_()), times=1)
    familiar.fill("A crab")
    expect(page.get_by_role("dialog", name="changed elsewhere")).to_contain_text("A moth")
    assert characters(folder)[0]["familiar"] == "A moth"
    press(page, "Keep mine")
    expect(page.locator(".saving")).to_have_text("Saved")
    assert characters(folder)[0]["familiar"] == "A crab"


def test_a_dropped_spreadsheet_is_corrected_followed_and_printed(page, app, folder):
    page.goto(f"{app}#/cards")
    expect(page.get_by_role("button", name="Choose files")).to_be_visible()
    check_screen(page)
    drop(page, {"cards.csv": CARDS})
    expect(page.locator("figure.error")).to_contain_text('"goblin.png" is missing')
    drop(page, {"goblin.png": png("green"), "broken.png": b"not a picture", "a.exe": b"MZ"})
    expect(page.get_by_role("dialog", name="2 files could not be used")).to_be_visible()
    press(page, "Close")
    expect(page.locator("#status")).to_have_text("Ready to print")
    check_screen(page)

    page.get_by_label("Read the column Blurb as").select_option("Flavour")
    press(page, "Modern")
    page.get_by_label("Size").select_option("Bridge")
    drop(page, {"cards.csv": b"Name\nImpostor\n"})
    press(page, "Keep the old one")
    save_by_rename(folder / "cards.csv", CARDS.decode().replace("Ogre", "Troll"))
    expect(page.get_by_role("button", name="Troll", exact=True)).to_be_visible()

    cards, command = download(page, "Download")
    assert [words_of(cards).lower().count(name) for name in ("goblin", "troll")] == [2, 1]
    assert command.endswith("cards.csv --template modern --size bridge --column flavour=Blurb")
    page.get_by_label("Who prints it").select_option("The Game Crafter")
    with ZipFile(io.BytesIO(download(page, "Download")[0])) as bundle:
        faces = [name for name in bundle.namelist() if "[face" in name]
        assert [Image.open(bundle.open(name)).size for name in faces] == [(750, 1125)] * 2


def test_a_google_sheet_is_fetched_and_refreshed(page, app, monkeypatch):
    watch_connections(monkeypatch)
    answers = [(403, b""), (200, b"Name\nGoblin\n"), (200, b"Name\nTroll\n")]
    with serving(lambda request: request.reply(*answers.pop(0))) as google:
        monkeypatch.setattr(web, "_GOOGLE", google)
        page.goto(f"{app}#/cards")
        page.get_by_label("Its link").fill(f"{google}/spreadsheets/d/K/edit#gid=0")
        press(page, "Fetch it")
        expect(page.get_by_role("dialog", name="not be fetched")).to_contain_text("is private")
        press(page, "Close")
        press(page, "Fetch it")
        expect(page.locator("figcaption b")).to_have_text("Goblin")
        press(page, "Refresh")
        expect(page.locator("figcaption b")).to_have_text("Troll")
        assert "troll" in words_of(download(page, "Download")[0]).lower()


def test_the_printer_is_saved_as_config_saves_it(page, app, cli):
    page.goto(f"{app}#/printer")
    page.get_by_label("Paper", exact=True).select_option("letter")
    expect(page.locator(".beside .advice")).to_contain_text("Letter")
    cli("config", "--flip", "short")
    expect(page.get_by_label("Turns on the")).to_have_value("short")
    page.get_by_label("X (mm)").fill("1,5")
    page.keyboard.press("Tab")
    page.keyboard.type("-2")
    page.keyboard.press("Tab")
    page.get_by_role("radio", name="Low ink").check()
    expect(page.locator(".after code").last).to_contain_text("--low-ink")
    check_screen(page)
    assert tomllib.loads(config_path().read_text()) == {
        "paper": "letter",
        "flip": "short",
        "back_offset": [1.5, -2],
        "low_ink": True,
    }
    pages = PdfReader(io.BytesIO(download(page, "Download the test page")[0])).pages
    assert [(each.mediabox.width, each.mediabox.height) for each in pages] == [(612, 792)] * 2


def test_long_work_shows_its_progress_and_can_be_cancelled(page, app, folder, monkeypatch):
    go_on, progress = threading.Event(), tasks.Task.progress

    def held_up(*arguments):
        for item in progress(*arguments):
            go_on.wait(60)
            yield item

    (folder / "cards.csv").write_text("Name\nGoblin\nOgre\n")
    page.goto(f"{app}#/cards?table=cards.csv")
    expect(page.locator("figure")).to_have_count(2)
    monkeypatch.setattr(tasks.Task, "progress", held_up)
    press(page, "Download")
    expect(page.get_by_role("dialog")).to_contain_text("1 of 2")
    with page.expect_response("**/cancel"):
        page.keyboard.press("Escape")
    go_on.set()
    expect(page.locator("#toast")).to_have_text("Cancelled. Nothing was written.")
    assert [path.name for path in folder.rglob("*") if path.is_file()] == ["cards.csv"]
