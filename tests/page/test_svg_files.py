"""Users' SVG files, through finished PDFs. tests/viewers compares them with a browser."""

import socket
from base64 import b64encode

import pypdfium2
import pytest
from drawings import (
    FADE,
    FEATURES,
    FULL,
    GREEN,
    WHITE,
    halves,
    near,
    objects_in,
    pdf_in,
    print_pictures,
    printed,
    svg,
)
from PIL import Image, ImageChops, ImageStat

import printkit
from printkit.page.frames.fingerprint import Fingerprints
from printkit.page.frames.frame import Picture
from printkit.page.frames.pieces import Piece
from printkit.page.pictures.photo import load_picture
from printkit.press.stock import POKER
from printkit.problems import NOWHERE

GROUND = f'<rect {FULL} fill="green"/>'


@pytest.fixture
def said(tmp_path):
    def said(text, encoding="utf-8"):
        (tmp_path / "a.svg").write_text(text, encoding)
        try:
            problems = print_pictures(tmp_path, "a.svg").problems
        except printkit.PrintkitError as error:
            problems = error.problems
        return "\n".join(str(problem) for problem in problems if problem.severity != "note")

    return said


@pytest.mark.parametrize("feature", ["plain", "inkscape", "overflowing"])
def test_flat_art_stays_plain_shapes(feature, tmp_path):
    (path := tmp_path / "a.svg").write_text(FEATURES[feature])
    assert Picture not in load_picture(path, NOWHERE).kinds


def test_it_is_embedded_once_and_gives_the_same_bytes(tmp_path):
    files = []
    for folder in (tmp_path / "one", tmp_path / "two"):
        folder.mkdir()
        (folder / "a.svg").write_text(FEATURES["mask"])
        print_pictures(folder, *["a.svg"] * 5)
        files.append(pdf_in(folder))
    assert files[0].read_bytes() == files[1].read_bytes()
    # The picture and its mask.
    assert len(objects_in(files[0], "/Image")) == 2


def test_a_vendor_image_matches_the_pdf(tmp_path):
    (tmp_path / "a.svg").write_text(FEATURES["stop opacity"])
    (table := tmp_path / "cards.csv").write_text("name,art\nA,a.svg\n")
    printkit.deck(
        table, settings=printkit.Settings(out=tmp_path / "out", targets=["shop", "gamecrafter"])
    )
    png = Image.open(next((tmp_path / "out").rglob("*face*.png")))
    page = pypdfium2.PdfDocument(pdf_in(tmp_path).read_bytes())[0].render(300 / 72).to_pil()
    small = (image.convert("RGB").resize((80, 110)) for image in (png, page))
    assert max(ImageStat.Stat(ImageChops.difference(*small)).mean) < 2


@pytest.mark.parametrize(("low_ink", "colour"), [(False, (255, 255, 0)), (True, (34, 34, 34))])
def test_an_icon_takes_the_colour_of_its_text(low_ink, colour, tmp_path):
    (tmp_path / "icons").mkdir()
    drawing = f'{FADE}<rect {FULL} fill="currentColor"/><circle r="9" fill="url(#g)"/>'
    (tmp_path / "icons" / "orb.svg").write_text(svg(drawing))
    (table := tmp_path / "cards.csv").write_text("name\n:orb:\n")
    (template := tmp_path / "t.yaml").write_text(
        'front:\n  - {text: "{name}", size: 60, colour: "#ffff00", in: safe}\n'
    )
    settings = printkit.Settings(out=tmp_path / "out", low_ink=low_ink)
    printkit.deck(table, template=template, settings=settings)
    page = pypdfium2.PdfDocument(pdf_in(tmp_path).read_bytes())[0].render(1).to_pil().convert("RGB")
    assert {colour: n for n, colour in page.getcolors(100_000)}[colour] > 2000


def test_a_changed_drawing_has_a_new_fingerprint(tmp_path):
    looks = set()
    for colour in ("navy", "plum"):
        (path := tmp_path / f"{colour}.svg").write_text(
            FEATURES["stop opacity"].replace("navy", colour)
        )
        looks.add(Fingerprints().of(Piece("a", POKER, load_picture(path, NOWHERE))))
    assert len(looks) == 2


@pytest.mark.parametrize(
    "body",
    [
        f'<image {FULL} href="PLACE/secret.png"/>',
        f'<image {FULL} xlink:href=" PLACE/secret.png"/>',
        '<use href="PLACE/secret.svg#a"/>',
        '<style>@import url("PLACE/secret.css");</style>',
        "<style>@font-face{font-family:a;src:url(PLACE/secret.ttf)}</style>",
        f'<rect {FULL} style="fill:url(PLACE/secret.svg#a)"/>',
        '<filter id="f"><feImage href="PLACE/secret.png"/></filter><g filter="url(#f)"/>',
        "inside",
    ],
)
def test_nothing_is_pulled_in(body, said, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    halves().save("secret.png")
    (tmp_path / "secret.svg").write_text(svg(f'<rect id="a" {FULL} fill="red"/>'))
    (tmp_path / "secret.css").write_text("rect{fill:red}")
    with socket.create_server(("127.0.0.1", 0)) as server:
        for place in (".", f"http://127.0.0.1:{server.getsockname()[1]}"):
            text = body.replace("PLACE", place)
            if body == "inside":
                inner = b64encode(svg(f'<image {FULL} href="{place}/secret.png"/>').encode())
                text = f'<image {FULL} href="data:image/svg+xml;base64,{inner.decode()}"/>'
            assert f'a.svg: left out "{place}/secret.' in said(svg(GROUND + text))
            assert printed(tmp_path).getpixel((200, 50)) == near(GREEN)
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()


def entities(levels):
    more = (f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(levels))
    return f'<!DOCTYPE svg [<!ENTITY e0 "lol">{"".join(more)}]>' + svg(f"<text>&e{levels};</text>")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('<?xml-stylesheet href="look.css"?>' + svg(GROUND), 'left out "look.css"'),
        (
            '<!DOCTYPE svg [<!ENTITY a SYSTEM "cards.csv">]>' + svg("<text>&a;</text>"),
            'row 2, art: "a.svg" takes part of itself from "cards.csv"',
        ),
        (entities(9), '"a.svg" is damaged'),
        (svg(GROUND)[:-20], '"a.svg" is damaged, or is not an SVG'),
        ("<html><p>Not found</p></html>", "does not start with <svg>"),
        (svg("<g>" * 3000 + "</g>" * 3000), "nested too deeply"),
        (svg('<image href="data:image/png;base64,AAAA"/>'), "holds a picture that is damaged"),
        (svg("<text>a ሰ</text>"), 'row 2, art: "a.svg" has the character "ሰ" (U+1230)'),
        (svg("<text>हिन्दी ไทย</text>"), "which no one font has all of"),
        (svg('<text font-family="Georgia">a</text>'), 'text in "Georgia" is set in Alegreya'),
        (svg("<foreignObject><p>Hello</p></foreignObject>"), "left out its HTML"),
        (svg('<path d="M0 0h9" vector-effect="non-scaling-stroke"/>'), "vector-effect is not"),
        (svg(GROUND, ""), "states no size"),
    ],
    ids=lambda value: value[-24:],
)
def test_what_cannot_be_drawn_is_named(text, words, said):
    assert words in said(text)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "shift_jis"])
def test_eastern_text_is_drawn_in_any_encoding(encoding, said, tmp_path):
    """The middle of 口 is clear and that of 十 is not, which tells them from two empty boxes."""
    declared = f'<?xml version="1.0" encoding="{encoding.removesuffix("-sig")}"?>\r\n'
    inked = []
    for character in "口十":
        text = f'<text y="88" font-size="100" font-weight="bold">{character}</text>'
        assert said(declared + svg(text), encoding) == ""
        inked.append(printed(tmp_path).getpixel((200, 200)) != WHITE)
    assert inked == [False, True]
