"""A workbook prints as its author sees it. The ODS samples are LibreOffice's copies of the XLSX."""

import zipfile
from datetime import date, time

import pytest
from openpyxl import Workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font
from PIL import Image
from tables import laid_out

import printkit
from printkit.decks.columns.sources import Mentions, read_cards
from printkit.inputs.cells import marked
from printkit.inputs.records import AS_FOUND
from printkit.inputs.tables.table import read_table
from printkit.page.frames.frame import Picture, TextRun
from printkit.problems import Report

KINDS = ["xlsx", "ods"]


def saved(path, *rows, formats=(), struck=()):
    book = Workbook()
    for row in rows:
        book.active.append(row)
    for cell, code in formats:
        book.active[cell].number_format = code
    for cell in struck:
        book.active[cell].font = Font(strike=True)
    book.save(path)
    return path


def rewritten(source, target, change):
    """A copy in which `change` gives each member's new name and bytes."""
    with zipfile.ZipFile(source) as old, zipfile.ZipFile(target, "w") as new:
        for name in old.namelist():
            new.writestr(*change(name, old.read(name)))
    return target


def cells(path, report=None):
    return [list(row.cells.values()) for row in read_table(path, report or Report()).rows]


def colours(made):
    pictures = ([p.source.path for p, _ in piece.face.walk(Picture)] for piece in made.pieces)
    return [[Image.open(path).convert("RGB").getpixel((1, 1)) for path in own] for own in pictures]


@pytest.mark.parametrize("kind", KINDS)
def test_each_style_is_read_from_runs_and_whole_cells(samples, kind):
    table = read_cards(samples / f"styled.{kind}", Report(), AS_FOUND, Mentions("", ()))
    bolt, tome, wall = (row["text"] for row in table.rows)
    assert (bolt, marked(bolt, "strike")) == ("Deal 2 damage.", "3")
    assert tome == "Draw two for 10² H₂O"
    marks = ("bold", "italic", "superscript", "subscript")
    assert [marked(tome, mark) for mark in marks] == ["Draw", "two", "2", "2"]
    assert marked(wall, "bold") == "Blocks."


@pytest.mark.parametrize("kind", KINDS)
def test_styles_print_and_what_is_struck_or_hidden_is_told(samples, kind):
    made = laid_out(samples / f"styled.{kind}")
    assert [(p.name, p.copies) for p in made.pieces] == [("Bolt", 2), ("Tome", 1), ("Wall", 1)]
    warned = [(p.place.row, p.place.key) for p in made.problems if p.severity == "warning"]
    assert warned == [(2, "Qty"), (2, "Text")]
    notes = "".join(made.said("note"))
    assert "row 4: left out 1 struck-out row" in notes and '"Balance", which the workbook' in notes
    assert "too strong" not in made.faces[0]
    runs = {run.text.strip(): run for p in made.pieces for run, _ in p.face.walk(TextRun)}
    assert "3" in runs and "10² H₂O" in made.faces[1]
    assert runs["Draw"].font is runs["Blocks."].font is not runs["two"].font
    assert runs["Zap."].font is runs["two"].font


def test_a_hidden_column_prints_if_it_is_named(samples):
    made = laid_out(samples / "styled.xlsx", columns=[("value", "Balance")])
    assert "too strong" in made.faces[0]


def test_backs_that_differ_only_in_style_are_not_shared(tmp_path):
    rows = [("Front", "Back"), ("a", "same"), ("b", "same")]
    plain, struck = laid_out(saved(tmp_path / "t.xlsx", *rows, struck=["B3"])).pieces
    assert plain.back is not struck.back


def test_a_characters_struck_out_score_is_not_part_of_it(tmp_path):
    melee = CellRichText(TextBlock(InlineFont(strike=True), "3"), "2")
    rows = [("Game", "Name", "Melee"), ("otome-row", "Mia", melee), ("otome-row", "Gone", 9)]
    path = saved(tmp_path / "party.xlsx", *rows, struck=["A3", "B3", "C3"])
    assert cells(path, report := Report()) == [["otome-row", "Mia", "2"]]
    assert 'row 2, Melee: "3" is struck out, and is left out' in str(report.problems[-1])
    assert printkit.check(path).ok


@pytest.mark.parametrize("kind", KINDS)
def test_a_picture_over_a_row_is_its_art_whatever_column_it_is_over(samples, kind):
    made = laid_out(samples / f"pictures.{kind}")
    assert colours(made) == [[(255, 0, 0)], [], [(0, 0, 255)]]
    assert made.said("warning") == made.said("error") == []


def test_a_picture_that_starts_just_above_its_row_is_still_its_art(samples, tmp_path):
    def nudge(name, data):
        before, after = b"<row>3</row><rowOff>0<", b"<row>2</row><rowOff>740000<"
        assert (before in data) == name.endswith("drawing1.xml")
        return name, data.replace(before, after)

    made = laid_out(rewritten(samples / "pictures.xlsx", tmp_path / "t.xlsx", nudge))
    assert colours(made) == [[(255, 0, 0)], [], [(0, 0, 255)]]


def test_a_picture_in_a_cell_is_its_art(samples):
    made = laid_out(samples / "picture-in-cell.xlsx")
    assert (len(colours(made)[0]), made.said("error")) == (1, [])


@pytest.mark.parametrize("name", ["pictures.xlsx", "pictures.ods", "picture-in-cell.xlsx"])
def test_a_picture_that_cannot_be_read_is_named(samples, tmp_path, name):
    def spoil(member, data):
        return member, b"no picture" if member.endswith(".png") else data

    error = laid_out(rewritten(samples / name, tmp_path / name, spoil)).said("error")[0]
    assert "row 2, Art" in error and '" cannot be read' in error and "file name" in error


def test_a_picture_formula_gets_the_same_advice(tmp_path):
    path = saved(tmp_path / "t.xlsx", ("Name", "Art"), ("A", '=IMAGE("https://example.org/a")'))
    assert "file name" in laid_out(path).said("error")[0]


@pytest.mark.parametrize(
    ("value", "code", "shown", "warns"),
    [
        (date(2026, 3, 1), "[$-407]d. mmmm yyyy", "1. March 2026", True),
        (date(2026, 3, 1), '[$-411]ggge"年"m"月"d"日"', "2026年3月1日", True),
        (12, "[DBNum1][$-411]General", "12", True),
        (date(2026, 3, 1), "[$-409]d mmmm", "1 March", False),
        (date(2026, 3, 1), "[$-407]dd.mm.yyyy", "01.03.2026", False),
        (5, '[$€-407] 0 "eggs"', "€ 5 eggs", False),
        (time(13, 30), "h:mm", "13:30", False),
    ],
)
def test_a_format_prints_as_shown_or_is_a_warning(tmp_path, value, code, shown, warns):
    path = saved(tmp_path / "t.xlsx", ("Name", "Day"), ("A", value), formats=[("B2", code)])
    assert cells(path, report := Report()) == [["A", shown]]
    assert [p.place.key for p in report.problems if p.severity == "warning"] == ["Day"] * warns


@pytest.mark.parametrize(
    ("cell", "style", "shown"),
    [
        (b't="inlineStr"><v>1.0</v><is><t>1.</t></is>', b"0", "1."),
        (b's="1"><v>5</v>', b"44", "$5.00"),
        (b's="1" t="d"><v>13:30:00</v>', b"20", "13:30"),
        (b't="d"><v>2026-03-01T00:00:00Z</v>', b"0", "46082"),
    ],
)
def test_cells_that_few_programs_write(tmp_path, cell, style, shown):
    def change(name, data):
        data = data.replace(b's="1" t="n"><v>7</v>', cell)
        return name, data.replace(b'<xf numFmtId="9"', b'<xf numFmtId="%b"' % style)

    plain = saved(tmp_path / "a.xlsx", ("Name", "N"), ("A", 7), formats=[("B2", "0%")])
    assert cells(rewritten(plain, tmp_path / "b.xlsx", change)) == [["A", shown]]


ARCHIVES = {
    "case": lambda name, data: (name.replace("sharedStrings", "SharedStrings"), data),
    "backslashes": lambda name, data: (name.replace("/", "\\"), data),
    "outside-xl": lambda name, data: (name.replace("xl/", "book/"), data.replace(b"xl/", b"book/")),
    "strict": lambda name, data: (
        name,
        data.replace(
            b"schemas.openxmlformats.org/spreadsheetml/2006", b"purl.oclc.org/ooxml/spreadsheetml"
        ),
    ),
}


@pytest.mark.parametrize("change", ARCHIVES.values(), ids=ARCHIVES)
def test_an_unusual_archive_is_read(samples, tmp_path, change):
    usual = samples / "picture-in-cell.xlsx"
    made = laid_out(rewritten(usual, tmp_path / "t.xlsx", change))
    assert (made.faces, colours(made)) == (laid_out(usual).faces, colours(laid_out(usual)))
