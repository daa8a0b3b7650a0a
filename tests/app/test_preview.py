import io
import json
import shutil
import signal
import socket
import subprocess
import sys
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
from drawings import FEATURES, halves
from PIL import Image, ImageChops, ImageStat
from previewing import previewing, save_by_rename

import printkit
from printkit.app import serving
from printkit.app.gallery import gallery
from printkit.page.fonts import SANS, SERIF


def get(address, path, **headers):
    connection = HTTPConnection(urlsplit(address).netloc, timeout=60)
    connection.request("GET", path, headers=headers)
    response = connection.getresponse()
    return response.status, response.read()


def after(address, state=None):
    """The next state."""
    known = state["version"] if state else ""
    following = json.loads(get(address, f"/state?{known}")[1])
    assert following["version"] != known
    return following


def faces(state):
    return [piece["sides"][0] for piece in state["parts"][0]["pieces"]]


def changed(old, new):
    return [one != other for one, other in zip(faces(old), faces(new), strict=True)]


def messages(state):
    return [[p["message"] for p in piece["problems"]] for piece in state["parts"][0]["pieces"]]


@pytest.fixture
def table(tmp_path):
    (path := tmp_path / "cards.csv").write_text("name,text,art\nA,:orb:,\nB,Two,art/big/b.png\n")
    return path


def test_it_serves_only_its_own_pages_to_its_own_name(table):
    with previewing(table) as address:
        assert address.startswith("http://127.0.0.1:")
        look = faces(after(address))[0]
        assert Image.open(io.BytesIO(get(address, f"/small/{look}.png")[1])).size == (440, 600)
        for path in ("/", "/gallery.css", "/gallery.js", "/state", f"/large/{look}.png"):
            assert get(address, path)[0] == 200
            assert get(address, path, Host="cards.example")[0] == 403
            assert get(address, path, Host="localhost.example:80")[0] == 403
        for path in ("/cards.csv", "/../server.py", "/small/0.png", f"/huge/{look}.png"):
            assert get(address, path)[0] == 404


def test_pictures_and_icons_that_appear_or_change_are_noticed(table, tmp_path):
    (tmp_path / "stage" / "big").mkdir(parents=True)
    halves((900, 900)).save(tmp_path / "stage" / "big" / "B.PNG")
    with previewing(table) as address:
        first = after(address)
        assert messages(first)[1] == ['the picture "art/big/b.png" is missing.']
        (tmp_path / "stage").rename(tmp_path / "art")
        second = after(address, first)
        assert (changed(first, second), messages(second)[1]) == ([False, True], [])
        halves((900, 900)).rotate(90).save(tmp_path / "new.png")
        (tmp_path / "new.png").replace(tmp_path / "art" / "big" / "B.PNG")
        third = after(address, second)
        assert changed(second, third) == [False, True]
        (tmp_path / "icons").mkdir()
        save_by_rename(tmp_path / "icons" / "orb.svg", FEATURES["radial"])
        assert changed(third, after(address, third)) == [True, False]


def test_a_font_that_is_mended_and_then_changed_is_noticed(table, tmp_path):
    template, font = tmp_path / "t.yaml", tmp_path / "a.ttf"
    template.write_text('fonts: {own: a.ttf}\nfront:\n  - {text: "{name}", font: own, in: safe}\n')
    font.write_text("not a font")
    with previewing(table, template) as address:
        broken = after(address)
        assert (broken["stale"], broken["parts"]) == (True, [])
        states = [broken]
        for source in (SANS, SERIF):
            shutil.copy(source.regular.path, font)
            states.append(after(address, states[-1]))
            while states[-1]["stale"]:
                states[-1] = after(address, states[-1])
        assert changed(*states[1:]) == [True, True]


def test_a_bad_cell_is_shown_on_its_card(tmp_path):
    (table := tmp_path / "cards.csv").write_text("name,quantity\nA,1\nB,two\n")
    with previewing(table) as address:
        state = after(address)
    said = [*(m for piece in messages(state) for m in piece), *map(str, state["problems"])]
    assert sum('"two"' in message for message in said) == 1


def test_low_ink_is_lighter(table):
    brightness = []
    for low_ink in (False, True):
        with previewing(table, low_ink=low_ink) as address:
            png = get(address, f"/small/{faces(after(address))[0]}.png")[1]
        brightness.append(ImageStat.Stat(Image.open(io.BytesIO(png)).convert("L")).mean[0])
    assert brightness[1] > brightness[0] + 10


def test_a_game_follows_its_data(tmp_path):
    written = printkit.new_data("soulgem", tmp_path).files
    data = next(each.path for each in written if each.path.suffix in (".yaml", ".csv"))
    with previewing("soulgem", data=data) as address:
        good = after(address)
        assert "sheet" in [part["name"] for part in good["parts"]]
        save_by_rename(data, "[")
        bad = after(address, good)
    assert (bad["stale"], bad["parts"]) == (True, good["parts"])


def test_a_box_is_shown_with_its_cut_and_fold_lines(table, monkeypatch):
    def box():
        with previewing(game) as address:
            look = after(address)["parts"][1]["pieces"][0]["sides"][0]
            return Image.open(io.BytesIO(get(address, f"/small/{look}.png")[1])).convert("L")

    table.write_text("name,quantity\nA,30\n")
    game = table.with_name("game.yaml")
    game.write_text("title: T\ncomponents: {cards: {table: cards.csv}, box: {box: [cards]}}\n")
    lined = box()
    monkeypatch.setattr(gallery, "guide_lines", lambda guides, box: ())
    assert ImageChops.difference(lined, box()).getextrema()[1] > 50


def test_a_busy_port_gives_the_next_and_the_same_one_after_a_restart(table, cli, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        assert f"port {port} cannot be used" in cli("preview", table, "--port", port, code=1).output
        monkeypatch.setattr(serving, "USUAL_PORT", port)
        with printkit.serve_preview(table) as first:
            assert port < urlsplit(first).port < port + 50
        with printkit.serve_preview(table) as again:
            assert again == first


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["gone.csv"], "no such file"),
        (["soulgen"], 'did you mean "soulgem"'),
        (["soulgem", "--size", "mini"], "are for a table"),
        (["cards.csv", "--data", "x"], "--data is for a game"),
    ],
)
def test_what_no_save_could_mend_is_refused(arguments, words, table, cli):
    assert words in cli("preview", *arguments, code=1).output


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl-C to one process")
def test_ctrl_c_stops_it_cleanly(table):
    # A shell starts a background job with Ctrl-C ignored.
    start = "import signal, printkit.cli; signal.signal(2, signal.default_int_handler); "
    command = [sys.executable, "-c", f"{start}printkit.cli.main()", "preview", table, "--port=0"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as run:
        try:
            assert len(faces(after(run.stdout.readline().strip()))) == 2
            run.send_signal(signal.SIGINT)
            assert run.communicate(timeout=60)[1].endswith("Ctrl-C stops.\nStopped.\n")
        finally:
            run.kill()
    assert run.returncode == 0
