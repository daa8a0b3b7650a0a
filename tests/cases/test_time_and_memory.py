"""No traceback, and a stated limit for whatever would take too long or too much memory."""

import os
import random
import subprocess
import sys
import tracemalloc
from pathlib import Path

import pytest
from PIL import Image, ImageChops

import printkit
from printkit.export.pdf import pictures
from printkit.inputs.forms import widgets
from printkit.page.fields import handwriting
from printkit.page.pictures import bitmaps

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="it uses Linux's devices")


@linux_only
@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("$P games >/dev/full", "standard output: No space left on device.\n"),
        ("$P calibrate >&-", ""),
        ("HOME=/dev/null PRINTKIT_CONFIG= XDG_CONFIG_HOME= $P calibrate", ""),
    ],
)
def test_a_broken_output_or_home_is_one_line_or_works(tmp_path, line, said):
    environment = {**os.environ, "P": f"{sys.executable} -m printkit"}
    done = subprocess.run(line, shell=True, cwd=tmp_path, env=environment, capture_output=True)
    assert (done.returncode, done.stderr.decode()) == (bool(said), said)


@linux_only
@pytest.mark.parametrize(
    "command",
    [
        "sheet loop",
        "deck loop",
        "deck a.csv -o loop",
        "deck a.csv -o loop --only Orc --for tts",
        "roll soulgem -o loop",
        "new deck -o loop",
        "calibrate -o a.csv/out",
    ],
)
def test_a_loop_of_links_or_a_folder_that_cannot_be_entered(cli, command):
    Path("loop").symlink_to("loop")
    Path("a.csv").write_text("Name\nOrc\n")
    assert "hint" in cli(*command.split(), code=1).stderr


@pytest.mark.parametrize(
    "text", ["paper = " + "[" * 9000 + "]" * 9000, f"[paper{'.a' * 2000}]"], ids="ab"
)
def test_a_deeply_nested_config(cli, text):
    Path(os.environ["PRINTKIT_CONFIG"]).write_text(text)
    assert "config --reset" in cli("calibrate", code=1).stderr


def test_pictures_are_not_all_held_at_once(cli, monkeypatch):
    monkeypatch.setattr(pictures, "_KEPT_BYTES", 0)
    noise = Image.frombytes("RGB", (640, 480), random.Random(1).randbytes(640 * 480 * 3))
    peaks = {}
    for cards in (8, 8, 40):
        for number in range(cards):
            noise.save(f"{number}.jpg", quality=50 + number)
        Path("a.csv").write_text("Art\n" + "".join(f"{n}.jpg\n" for n in range(cards)))
        Path("t.yaml").write_text('front: [{picture: "{Art}", height: 40}]')
        tracemalloc.start()
        (pdf,) = printkit.deck("a.csv", template="t.yaml").files
        peaks[cards] = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
    assert peaks[40] - peaks[8] < pdf.path.stat().st_size / 2


@pytest.mark.parametrize("mode", ["RGB", "RGBA", "P", "L"])
def test_a_picture_shrunk_in_strips_is_the_same_picture(monkeypatch, mode):
    image = Image.radial_gradient("L").resize((801, 603)).convert(mode)
    whole = bitmaps.as_shown(image.copy(), (80, 60)).convert("RGB")
    monkeypatch.setattr(bitmaps, "_STRIP_PIXELS", 20_000)
    strips = bitmaps.as_shown(image, (80, 60)).convert("RGB")
    assert ImageChops.difference(whole, strips).getextrema()[0][1] < 8


def test_a_form_reads_the_same_when_parsed_objects_are_forgotten(cli, monkeypatch):
    cli("roll", "soulgem", "-n", "2", "--seed", "1", "--fillable")
    before = printkit.read("output/soulgem/rolled-1.pdf").characters
    monkeypatch.setattr(widgets, "_OBJECTS_KEPT", 0)
    assert printkit.read("output/soulgem/rolled-1.pdf").characters == before


def filtered(steps, region=""):
    return f'<filter id="f" {region}>{steps}</filter><rect width="5" height="5" filter="url(#f)"/>'


WIDE = 'x="-1000" y="-1000" width="2000" height="2000"'
DOUBLING = "".join(f'<g id="g{n + 1}">' + f'<use href="#g{n}"/>' * 2 + "</g>" for n in range(30))
SVGS = {
    "radius": filtered('<feMorphology radius="500" operator="dilate"/>', WIDE),
    "layers": filtered('<feGaussianBlur stdDeviation="9"/>' * 20, WIDE),
    "filter steps": filtered('<feOffset dx="1"/>') + '<rect filter="url(#f)"/>' * 600,
    "numOctaves": filtered('<feTurbulence numOctaves="9999999"/>'),
    "60,001 elements": '<path d="M1 1h5v5z"/>' * 60_000,
    "elements": '<path id="g0" d="M1 1h5v5z"/>' + DOUBLING,
    "path data": f'<path id="p" d="M1 1{"h5v5" * 100_000}"/>' + '<use href="#p"/>' * 30,
}


@pytest.mark.parametrize("cause", SVGS)
def test_an_svg_that_would_not_end_is_refused(cli, cause):
    Path("a.svg").write_text(f'<svg viewBox="0 0 100 100">{SVGS[cause]}</svg>')
    Path("a.csv").write_text("Name,Art\nOrc,a.svg\n")
    said = cli("deck", "a.csv", code=1).stderr
    assert cause in said and "the limit is" in said


@pytest.mark.parametrize("element", ['{icons: "{Many}", count: 100}', '{text: "{Many}"}'])
def test_a_million_icons_on_a_card(cli, element):
    Path("a.csv").write_text("Many\n" + ":key: " * 3000)
    Path("t.yaml").write_text(f"front: [{{layers: [{', '.join([element] * 400)}]}}]")
    assert "limit of 5,000 icons" in cli("deck", "a.csv", "--template", "t.yaml", code=1).stderr


@pytest.mark.parametrize(
    ("command", "limit"),
    [
        ("simulate bakarina --games 1000000000", "limit of 100,000"),
        ("roll soulgem -n 10000", "limit of 2,000"),
        ("roll soulgem -n 401 --fillable", "limit of 400"),
    ],
)
def test_a_run_that_is_too_large_is_refused(cli, command, limit):
    assert limit in cli(*command.split(), code=1).stderr


def test_no_page_of_a_long_list_sets_all_the_rest_of_it(cli, monkeypatch):
    lengths, split = [], handwriting.split_words

    def counted(text, *arguments):
        lengths.append(len(text))
        return split(text, *arguments)

    monkeypatch.setattr(handwriting, "split_words", counted)
    gear = [f"{'a very long rope ' * 30}{number}" for number in range(40)]
    Path("a.yaml").write_text(f"game: otome-row\ngear: [{', '.join(gear)}]")
    cli("check", "a.yaml")
    assert max(lengths) <= len("".join(gear)) / 2
