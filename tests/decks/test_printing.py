import pypdfium2
import pytest
from click.testing import CliRunner
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from pypdf import PdfReader

import printkit
from printkit.cli import main
from printkit.page.fonts import HAND


def square_font(path):
    """An OpenType font with PostScript outlines, whose only letter is a black square."""
    pen, names = T2CharStringPen(1000, None), [".notdef", "space", "H"]
    pen.moveTo((0, 0))
    for corner in [(1000, 0), (1000, 1000), (0, 1000)]:
        pen.lineTo(corner)
    pen.closePath()
    builder = FontBuilder(1000, isTTF=False)
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap({32: "space", 72: "H"})
    blank = T2CharStringPen(1000, None).getCharString
    builder.setupCFF("Sq", {}, {".notdef": blank(), "space": blank(), "H": pen.getCharString()}, {})
    builder.setupHorizontalMetrics(dict.fromkeys(names, (1000, 0)))
    builder.setupHorizontalHeader(ascent=1000, descent=0)
    builder.setupNameTable({"familyName": "Sq", "styleName": "Regular", "psName": "Sq"})
    builder.setupOS2(fsType=0)
    builder.setupPost()
    builder.save(path)


def test_the_users_ttf_and_otf_fonts_print(tmp_path):
    square_font(tmp_path / "square.otf")
    (tmp_path / "hand.ttf").write_bytes(HAND.regular.data)
    (tmp_path / "c.csv").write_text("Name\nGoblin")
    (tmp_path / "t.yaml").write_text(
        "fonts: {square: Square.OTF, mine: {regular: hand.ttf}}\nfront:\n"
        "- {text: H, font: square, colour: black, size: 100, top: 20}\n"
        '- {text: "{Name}", font: mine}'
    )
    settings = printkit.Settings(out=tmp_path)
    path = (
        printkit.deck(tmp_path / "c.csv", template=tmp_path / "t.yaml", settings=settings)
        .files[0]
        .path
    )
    page = PdfReader(path).pages[0]
    assert {"H", "Goblin"} <= set(page.extract_text().split())
    black = pypdfium2.PdfDocument(path)[0].render().to_pil().convert("L").histogram()[0]
    assert black == pytest.approx(100 * 100, rel=0.05)


@pytest.mark.parametrize("start", [[], ["--template", "modern"]])
def test_a_new_deck_prints_cleanly_and_the_same_each_time(tmp_path, monkeypatch, start):
    monkeypatch.chdir(tmp_path)
    run, printed = CliRunner().invoke, []
    assert run(main, ["new", "deck", *start]).exit_code == 0
    for _ in range(2):
        result = run(main, ["deck", "cards.csv", "--template", "template.yaml"])
        assert (result.exit_code, "warning" in result.output) == (0, False), result.output
        printed.append((tmp_path / "output/decks/cards/cards.pdf").read_bytes())
    assert "15 cards" in result.output
    assert printed[0] == printed[1]
    assert run(main, ["new", "deck"]).exit_code == 1


def test_a_faulty_card_stops_the_run_unless_it_is_a_draft(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "c.csv").write_text("Name,Art\nA,gone.png\nB,")
    assert CliRunner().invoke(main, ["deck", "c.csv"]).exit_code == 1
    assert not (tmp_path / "output").exists()
    assert CliRunner().invoke(main, ["deck", "c.csv", "--draft"]).exit_code == 0
    text = PdfReader(tmp_path / "output/decks/c/cards.pdf").pages[0].extract_text()
    assert text.count("DRAFT") == 1
