import json
import os
import shutil
import subprocess
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from paper import fields_of, render
from PIL import Image, ImageChops

import printkit
from printkit import Settings

ZOE = {
    "game": "otome-row",
    "name": "O’Neil Łucja さくら 김민지",
    "concept": "Жук",
    "notes": "Six hundred characters,\nwith breaks. " * 16,
    "stats": {"melee": 2, "physique": 3},
    "tracks": {"fate": 3},
}


def poppler(pdf, page=0, scale=1):
    if not shutil.which("pdftoppm"):
        pytest.skip("poppler's pdftoppm is not on the PATH")
    pages = ["-f", str(page + 1), "-singlefile"]
    subprocess.run(["pdftoppm", "-png", "-r", str(72 * scale), *pages, pdf, pdf], check=True)
    return Image.open(f"{pdf}.png").convert("RGB")


@pytest.mark.parametrize("viewer", [render, poppler], ids=["pdfium", "poppler"])
def test_prefilled_values_show_with_no_click_just_as_they_print(viewer, tmp_path):
    # With no Physique she has no Health to mark on its track, which only paper does.
    stats = {name: score for name, score in ZOE["stats"].items() if name != "physique"}
    (tmp_path / "zoe.json").write_text(json.dumps({**ZOE, "stats": stats}))
    for name in ("plain", "form"):
        settings = Settings(out=tmp_path / name, fillable=name == "form")
        printkit.sheet(tmp_path / "zoe.json", settings=settings)
    printkit.build("otome-row", ["sheet"], settings=Settings(out=tmp_path))

    def differing(one, other):
        first, second = (viewer(tmp_path / pdf, page, 2).reduce(4) for pdf in (one, other))
        return sum(ImageChops.difference(first, second).convert("L").histogram()[48:])

    for page in (0, 1):  # noqa: B007 (differing reads it)
        answers = differing("plain/zoe-sheet.pdf", "otome-row/sheet.pdf")
        assert answers > 100
        assert differing("plain/zoe-sheet.pdf", "form/zoe-sheet.pdf") < answers / 20


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *arguments):
        pass


@pytest.fixture
def pdfjs(browser, tmp_path):
    """Opens a game's blank fillable sheet in pdf.js."""
    if not (package := os.environ.get("PDFJS_DIST")):
        pytest.skip("set PDFJS_DIST to the folder of the npm package pdfjs-dist")
    (tmp_path / "pdfjs").symlink_to(Path(package).resolve())
    shutil.copy(Path(__file__).with_name("pdfjs.html"), tmp_path)
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=tmp_path))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    page = browser.new_page(viewport={"width": 1000, "height": 2400})

    def open_sheet(game):
        printkit.build(game, ["sheet"], settings=Settings(out=tmp_path))
        shutil.copy(tmp_path / Path(game).name / "sheet-fillable.pdf", tmp_path / "sheet.pdf")
        page.goto(f"http://127.0.0.1:{server.server_port}/pdfjs.html")
        page.wait_for_function("window.scripting?.ready")
        return page

    yield open_sheet
    page.close()
    server.shutdown()


def field(page, name):
    return page.locator(f'[name="character1.{name}"]').first


def type_into(page, **answers):
    for name, text in answers.items():
        field(page, name).click()
        page.keyboard.insert_text(text)
        page.keyboard.press("Tab")


def shows(page, name, value):
    from playwright.sync_api import expect

    expect(field(page, name)).to_have_value(value, timeout=20_000)


def test_pdfjs_recalculates_health_and_what_it_saves_reads_back(pdfjs, tmp_path):
    page = pdfjs("otome-row")
    type_into(page, name="Łucja さくら", stats_melee="2")
    shows(page, "derived_soak", "2")
    shows(page, "derived_health", "")
    type_into(page, stats_physique="３", gear="Wrench\nScooter")
    shows(page, "derived_health", "10")
    shows(page, "derived_points_left", "15")
    field(page, "tracks_fate_box1").check()
    (tmp_path / "saved.pdf").write_bytes(bytes(page.evaluate("save()")))
    [character] = printkit.read(tmp_path / "saved.pdf").characters
    assert character["name"] == "Łucja さくら"
    assert character["stats"] == {"melee": 2, "physique": 3}
    assert character["gear"] == ["Wrench", "Scooter"]
    assert character["tracks"] == {"fate": 1}
    assert fields_of(tmp_path / "saved.pdf")["character1.derived_health"][0]["/V"] == "10"


def test_pdfjs_keeps_the_clout_ledger(pdfjs):
    page = pdfjs("jade-princess")
    type_into(page, assets_1_cost="3", shortcomings_1_refund="2", bought_favour="30")
    shows(page, "derived_mystery", "89")
    field(page, "princess_box1").check()
    shows(page, "derived_starting_favour", "80")


def test_pdfjs_works_out_a_folders_formulas(pdfjs, tmp_path):
    (folder := tmp_path / "sums").mkdir()
    (folder / "game.yaml").write_text("""
        title: Sums
        character:
          Numbers:
            might: {number: 1 to 49}
            harm: {track: 3}
            bonus: {formula: floor((might - 10) / 2)}
            whole: {formula: floor(1 / might * might)}
            left: {formula: "max(0, ceil(might / 4) - harm) + bonus / 3"}
    """)
    page = pdfjs(folder)
    type_into(page, might="49")
    shows(page, "derived_bonus", "+19")
    shows(page, "derived_whole", "1")
    shows(page, "derived_left", "+19.33")
    field(page, "tracks_harm_box1").check()
    shows(page, "derived_left", "+18.33")
    field(page, "might").clear()
    type_into(page, might="7")
    shows(page, "derived_bonus", "-2")
