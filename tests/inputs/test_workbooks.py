import random
import zipfile

import pytest

from printkit.inputs.records import Reading
from printkit.inputs.tables.table import read_table
from printkit.inputs.tables.workbooks import opening
from printkit.inputs.tables.workbooks.number_formats import display_number
from printkit.problems import PrintkitError, Report


def zipped(path, members):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in members.items():
            archive.writestr(name, text)
    return path


def links(*parts):
    tags = (f'<Relationship Id="{to}" Type="x/{kind}" Target="{to}"/>' for kind, to in parts)
    return f"<Relationships>{''.join(tags)}</Relationships>"


MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'


def xlsx(sheets, hidden=(), after=""):
    tabs = (
        f'<sheet name="{name}" r:id="{name}" state="{"hidden" if name in hidden else "visible"}"/>'
        for name in sheets
    )
    return {
        "_rels/.rels": links(("officeDocument", "xl/workbook.xml")),
        "xl/workbook.xml": f'<workbook xmlns:r="r"><sheets>{"".join(tabs)}</sheets></workbook>',
        "xl/_rels/workbook.xml.rels": links(
            ("styles", "styles"), ("sharedStrings", "words"), *(("worksheet", s) for s in sheets)
        ),
        "xl/styles": f'<s {MAIN}><numFmts><numFmt numFmtId="164" formatCode="000"/></numFmts>'
        '<fonts><font><family val="34"/></font></fonts><fills><fill/></fills>'
        '<cellXfs><xf/><xf numFmtId="9"/><xf numFmtId="164"/><xf numFmtId="12"/></cellXfs></s>',
        "xl/words": f"<sst {MAIN}><si><r><t>鈴</t></r><r><t>木_x000D_\nB</t></r>"
        "<rPh><t>ス</t></rPh></si></sst>",
        **{
            f"xl/{name}": f"<worksheet {MAIN}><sheetData>{body}</sheetData>{after}</worksheet>"
            for name, body in sheets.items()
        },
    }


def row(*cells):
    typed = (c if c.startswith("<") else f'<c t="inlineStr"><is><t>{c}</t></is></c>' for c in cells)
    return f"<row>{''.join(typed)}</row>"


def ods(*rows):
    table = f'<table:table table:name="Deck">{"".join(rows)}</table:table>'
    other = '<table:table table:name="Notes"></table:table>'
    return {"mimetype": "opendocument.spreadsheet", "content.xml": f"<d>{table}{other}</d>"}


def ods_row(*cells, repeats=1):
    typed = (f"<table:table-cell{c}</table:table-cell>" if ">" in c else ods_cell(c) for c in cells)
    tag = f'<table:table-row table:number-rows-repeated="{repeats}">'
    return f"{tag}{''.join(typed)}</table:table-row>"


def ods_cell(text):
    return f"<table:table-cell><text:p>{text}</text:p></table:table-cell>"


@pytest.fixture
def read(tmp_path):
    def read(members, worksheet=None, expect=()):
        report, path = Report(), zipped(tmp_path / "t.xlsx", members)
        table = read_table(path, report, Reading(worksheet=worksheet), expect=expect)
        return [(r.number, *r.cells.values()) for r in table.rows], report

    return read


SHOWN = row(*"abcdef") + row(
    '<c s="1"><v>0.25</v></c><c s="2"><v>7</v></c><c s="3"><v>0.5</v></c>',
    '<c t="s"><v>0</v></c><c><f>A2+1</f><v>0.30000000000000004</v></c><c t="b"><v>1</v></c>',
)
ODS_SHOWN = ods(
    ods_row("a", "b"),
    ods_row(' table:number-columns-repeated="16384">', repeats=1_000_000),
    ods_row(
        ' table:number-rows-spanned="3"><text:p>25%</text:p>',
        "><office:annotation><text:p>no</text:p></office:annotation>"
        '<text:p>x<text:s text:c="2"/><text:span>y</text:span></text:p><text:p>z</text:p>',
    ),
    ods_row("", "twice", repeats=2),
)


def test_xlsx_cells_read_as_they_are_shown(read):
    assert read(xlsx({"Deck": SHOWN}))[0] == [(2, "25%", "007", "1/2", "鈴木\nB", "0.3", "TRUE")]


def test_ods_repeats_comments_and_merges(read):
    assert read(ODS_SHOWN)[0] == [
        (1_000_002, "25%", "x  y\nz"),
        (1_000_003, "25%", "twice"),
        (1_000_004, "25%", "twice"),
    ]


def test_a_cell_merged_down_belongs_to_each_row(read):
    body = row("a", "b") + row("Spell", "1") + row("", "2") + row("", "3")
    rows, _ = read(xlsx({"Deck": body}, after='<mergeCell ref="A2:A3"/>'))
    assert rows == [(2, "Spell", "1"), (3, "Spell", "2"), (4, "", "3")]


@pytest.mark.parametrize(
    "members",
    [
        xlsx(
            {
                "D": row(*"abc")
                + row('<c><f>1</f><v/></c><c t="e"><v>#REF!</v></c><c t="str"><f>1</f><v/></c>')
            }
        ),
        ods(
            ods_row(*"abc"),
            ods_row(
                ' table:formula="1">',
                ' calcext:value-type="error"><text:p>#REF!</text:p>',
                ' table:formula="1"><text:p/>',
            ),
        ),
    ],
)
def test_formulas_with_no_value_are_errors_and_empty_results_are_not(read, members):
    errors = read(members)[1].errors
    assert [(error.place.row, error.place.key) for error in errors] == [(2, "a"), (2, "b")]
    assert "no stored value" in errors[0].message
    assert "#REF!" in errors[1].message


def test_the_sheet_is_chosen_named_and_can_be_picked(read):
    sheets = {name: row("name") + row(name) for name in ("Old", "Deck", "Extra")}
    book = xlsx({"Empty": "", "Notes": row("hello") + row("there"), **sheets}, hidden=["Old"])
    rows, report = read(book, expect=["name"])
    assert (rows, report.problems[0].message) == ([(2, "Deck")], 'read the sheet "Deck".')
    assert read(book, worksheet="extra")[0] == [(2, "Extra")]
    with pytest.raises(PrintkitError, match='did you mean "Extra"'):
        read(book, worksheet="Extar")


def test_limits(read, monkeypatch):
    with pytest.raises(PrintkitError, match="10,000 cards"):
        read(ods(ods_row("a", repeats=10**9)))
    with pytest.raises(PrintkitError, match="20,000 characters"):
        read(xlsx({"Deck": row("x" * 300_000)}))
    book = xlsx({"Log": row("x", "y") * 21_000, "Deck": row("name") + row("Orc")})
    assert read(book, expect=["name"])[0] == [(2, "Orc")]
    with pytest.raises(PrintkitError, match="10,000 cards"):
        read(book, worksheet="Log")
    monkeypatch.setattr(opening, "UNPACKED_WORKBOOK_BYTES", 1_000_000)
    with pytest.raises(PrintkitError, match="limit of 1 MB"):
        read(xlsx({"Deck": " " * 2_000_000}))


@pytest.mark.parametrize("members", [xlsx({"Deck": SHOWN}), ODS_SHOWN])
def test_damage_is_refused_or_read_but_never_a_traceback(read, members):
    chance, refused = random.Random(1), 0
    for _ in range(100):
        name = chance.choice(list(members))
        text, at = members[name], chance.randrange(len(members[name]))
        try:
            read({**members, name: text[:at] + chance.choice(["", "9", "-", "e"]) + text[at + 1 :]})
        except PrintkitError:
            refused += 1
    assert 0 < refused < 100


@pytest.mark.parametrize(
    ("number", "code", "shown"),
    [
        (2.0, "General", "2"),
        (1 / 3, "General", "0.3333333333"),
        (2.5, "0", "3"),
        (-0.001, "0.0", "0.0"),
        (1234.567, "#,##0.00", "1,234.57"),
        (3, "+0;-0;0", "+3"),
        (0, '+0;-0;"–"', "–"),
        (-3, "0;(0)", "(3)"),
        (5, '0 "gold"', "5 gold"),
        (5, "[$€-407] #,##0.00", "€ 5.00"),
        (1.75, "# ?/?", "1 3/4"),
        (0.5, "?/8", "4/8"),
        (12345, "0.00E+00", "1.23E+04"),
        (45000, '#,##0,"k"', "45k"),
        (1234, "00-00", "12-34"),
        (100, '[>=100]"big";0', "big"),
        (45000.75, "ddd d mmm yyyy h:mm AM/PM", "Wed 15 Mar 2023 6:00 PM"),
        (1.0625, "[h]:mm", "25:30"),
    ],
)
def test_number_formats(number, code, shown):
    assert display_number(number, code) == shown
