import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from printkit.inputs.records import Reading, TableRow
from printkit.inputs.tables.table import quantity, read_table
from printkit.problems import PrintkitError, Report

CLEAN = 'Name,Go To,Text\nGoblin,2,"Hit, then run"\nDragon,,"Two\nlines"\n'
CARDS = [
    {"name": "Goblin", "go_to": "2", "text": "Hit, then run"},
    {"name": "Dragon", "go_to": "", "text": "Two\nlines"},
]


@pytest.fixture
def read(tmp_path):
    def read(content, name="t.csv", reading=Reading(), expect=()):  # noqa: B008
        path, report = tmp_path / name, Report()
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_table(path, report, reading, expect=expect), report

    return read


def cells(table):
    return [dict(row.cells) for row in table.rows]


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("utf-16-le"),
        'Name;Go To;Text\nGoblin;2;Hit, then run\nDragon;;"Two\nlines"',
        'sep=;\nName;Go To;Text\nGoblin;2;Hit, then run\nDragon;;"Two\nlines"',
        'Name\tGo To\tText\nGoblin\t2\tHit, then run\nDragon\t\t"Two\nlines"\n',
        ' NAME , go-to ,text\n Goblin , 2 , "Hit, then run" \n\n,,\nDragon,,"Two\nlines"\n\n',
        "My deck\nby me, today, for you, with love\n\n".replace(",", ";") + CLEAN,
        "My deck,,\n,,\n" + CLEAN,
        ',,,\n,Name,Go To,Text\n,Goblin,2,"Hit, then run"\n,Dragon,,"Two\nlines"\n',
        CLEAN.replace("Text\n", "Text" + "," * 1000 + "\n"),
    ],
    ids=range(13),
)
def test_a_table_as_people_save_it_gives_the_same_cards(read, content):
    table, report = read(content)
    assert cells(table) == CARDS
    assert all(problem.severity == "note" for problem in report.problems)


def test_rows_have_the_numbers_that_a_spreadsheet_shows(read):
    table, _ = read('Deck\n\nName,Text\nA,"x\ny"\n\nB,z\n')
    assert (table.header_row, [row.number for row in table.rows]) == (3, [4, 6])
    assert str(table.rows[1].place("text")).endswith("row 6, Text")


def test_expected_columns_find_the_header_under_a_wide_remark(read):
    table, _ = read("Version,3\nName,Text\nA,b\n", expect=["name", "text"])
    assert cells(table) == [{"name": "A", "text": "b"}]


def test_a_card_named_like_a_column_is_not_the_header(read):
    table, _ = read("Karte\nRun\nText\nHide\n", expect=["name", "text"])
    assert [row["karte"] for row in table.rows] == ["Run", "Text", "Hide"]


def test_one_column_of_prose_is_not_split(read):
    table, report = read("Text\nStop; go back\nWait, what?\nOne, two\n", expect=["text"])
    assert [row["text"] for row in table.rows] == ["Stop; go back", "Wait, what?", "One, two"]
    assert not report.errors


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Poção,Épée", "cp1252"),
        ("Don’t,“Über” – 5 €", "cp1252"),
        ("Épée,Château fort", "mac-roman"),
        ("鈴木 さくら,魔法少女", "cp932"),
        ("Čaroděj,Łucja źle", "cp1250"),
        ("Жук,Волшебный меч", "cp1251"),
        ("Ξίφος,2", "cp1253"),
        ("Kılıç,2", "cp1254"),
        ("김민지,마법의 검", "cp949"),
        ("魔法师,造成两点伤害，然后抽一张牌", "gb18030"),
    ],
)
def test_a_code_page_is_guessed_and_named(read, text, encoding):
    table, report = read(f"a,b\n{text}\n".encode(encoding))
    assert ",".join(table.rows[0].cells.values()) == text
    assert encoding in report.problems[0].message


def test_the_user_overrides_the_guess(read):
    table, report = read("a\nΞίφος\n".encode("cp1253"), reading=Reading(encoding="cp1253"))
    assert (table.rows[0]["a"], report.problems) == ("Ξίφος", ())
    with pytest.raises(PrintkitError, match="not an encoding"):
        read("a\nb\n", reading=Reading(encoding="klingon"))


def test_doubled_and_blank_headers_lose_no_cell(read):
    table, report = read("Name,Cost,cost,\nA,1,2,3\nB\n")
    assert table.rows[0].cells == {"name": "A", "cost": "1", "cost_2": "2", "column_d": "3"}
    assert table.rows[1]["cost"] == ""
    assert [problem.severity for problem in report.problems] == ["warning", "warning"]


def test_quotes_inside_plain_cells_stay(read):
    table, _ = read('a\tb\n"Run!" she said\tA 6" nail\n', "t.tsv")
    assert cells(table) == [{"a": '"Run!" she said', "b": 'A 6" nail'}]


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ('a,b\n1,"open\n2,x\n3,"shut"\n', "row 2: the quote that opens cell 2"),
        ('a,b\n1,"open, say ""hi""\n2,x\n', "row 2: the quote"),
        ("\n ,\n", "nothing in it"),
        ("a,b\n1,2\0\n\n", "not a text file"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "save it as .xlsx"),
        (b"PK\x03\x04cut", "damaged"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0", "not a text file"),
        ("a\n" + "x" * 20_001, "row 2, column A.*20,000 characters"),
        ("a\n" + "x\n" * 50_000, "10,000 cards"),
        ("a," * 20_000, "16,384 columns"),
    ],
    ids=range(10),
)
def test_an_unreadable_table_is_refused(read, content, words):
    with pytest.raises(PrintkitError, match=words):
        read(content)


@pytest.mark.parametrize(
    ("typed", "copies", "faulty"),
    [("", 1, 0), ("0", 0, 0), ("2.0", 2, 0), ("-1", 1, 1), ("two", 1, 1), ("174430", 1, 1)],
)
def test_quantity(typed, copies, faulty):
    report = Report()
    assert quantity(TableRow("t.csv", 7, {"qty": typed}, {"qty": "Qty"}), "qty", report) == copies
    assert [str(error.place) for error in report.errors] == ["t.csv, row 7, Qty"] * faulty


@settings(derandomize=True, max_examples=80, deadline=None, database=None)
@given(
    st.lists(st.lists(st.text('ab é,;"\t\n|', max_size=6), min_size=2, max_size=2), max_size=4),
    st.sampled_from(",;\t"),
)
def test_whatever_a_spreadsheet_writes_reads_back(tmp_path_factory, rows, separator):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows([["n", "a", "b"], *(["1", *r] for r in rows)])
    path = tmp_path_factory.getbasetemp() / "round.csv"
    path.write_bytes(text.getvalue().encode())
    table = read_table(path, Report())
    assert [[row["a"], row["b"]] for row in table.rows] == [[c.strip() for c in r] for r in rows]


def test_a_markdown_fence_is_not_a_row(read):
    table, _ = read(f"```csv\n{CLEAN}```\n")
    assert (cells(table), table.rows[0].number) == (CARDS, 3)
