import random

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from printkit.inputs.documents.document import read_records, to_yaml
from printkit.problems import PrintkitError, Report


@pytest.fixture
def read(tmp_path):
    def read(content, name="d.yaml", report=None):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_records(path, report or Report())

    return read


def test_scalars_stay_as_typed(read):
    (record,) = read("a: No\nb: 007\nc: 1:30\nd:\ne: ~\nf: 'null'\nNo: [1.50, Null]")
    assert list(record.data.values()) == ["No", "007", "1:30", None, None, "null", ["1.50", "Null"]]
    assert "No" in record.data


def test_json_scalars_stay_as_typed_and_have_lines(read):
    (record,) = read('{\n\t"a": 1.50,\n\t"b": [true,\n null, "\\ud83d\\ude00\\"]"]\n}', "d.json")
    assert record.data == {"a": "1.50", "b": ["true", None, '😀"]']}
    assert record.place_of("b.3").line == 4


@pytest.mark.parametrize("text", ["- a: 1\n\n- a: 2\n  b: [x]", "a: 1\n---\na: 2\nb: [x]\n---\n"])
def test_each_of_several_records_has_its_own_places(read, text):
    first, second = read(text)
    assert (first.place.line, second.place.line, second.place_of("b.1").line) == (1, 3, 4)
    assert list(second.places) == ["a", "b", "b.1"]


@pytest.mark.parametrize(
    ("text", "name"), [("a: 1\na: 2", "d.yaml"), ('{"a":1,\n"a":2}', "d.json")]
)
def test_a_doubled_key_is_an_error(read, text, name):
    report = Report()
    read(text, name, report)
    assert [(error.place.line, error.place.key) for error in report.errors] == [(2, "a")]


def test_own_keys_win_over_merged_ones(read):
    (record,) = read("base: &b {x: 1, y: 2}\nmine: {y: 3, <<: *b}")
    assert record.data["mine"] == {"x": "1", "y": "3"}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_notepad_files_with_tabs(read, encoding):
    (record,) = read("name: Zoë\r\nstats:\r\n\tmelee:\t3\r\n".encode(encoding))
    assert record.data == {"name": "Zoë", "stats": {"melee": "3"}}


LAUGHS = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(25))


@pytest.mark.parametrize(
    ("text", "name", "words"),
    [
        ("a: 1\nb: Ward: Fire", "d.yaml", "line 2(?s:.*)inside quotes"),
        ('a: "open\nb: 2\nc: 3', "d.yaml", "line 1(?s:.*)close the quote"),
        ("a:\n  b: 1\n\tc: 2", "d.yaml", "spaces, not tabs"),
        ("a: *bold*", "d.yaml", "inside quotes"),
        ("a: &a [*a]", "d.yaml", "refers to nothing"),
        ("a: !Wow now", "d.yaml", "tags are not read"),
        (f"a: {'x' * 200}\nb: \x07", "d.yaml", "line 2.*U\\+0007"),
        ("# nothing\n", "d.yaml", "nothing in it"),
        ("[]", "d.json", "nothing in it"),
        ("name:Ren", "d.yaml", "space after each colon"),
        ('{"a": 1\n"b": 2}', "d.json", "line 2.*not valid JSON"),
        ("[" * 100_000, "d.yaml", "30 levels"),
        ("[" * 100_000, "d.json", "30 levels"),
        (LAUGHS, "d.yaml", "200,000 values"),
        ("a: " + "x" * 20_001, "d.yaml", "20,000 characters"),
    ],
    ids=range(15),
)
def test_an_unreadable_document_is_refused(read, text, name, words):
    with pytest.raises(PrintkitError, match=words):
        read(text, name)


@pytest.mark.parametrize("name", ["d.yaml", "d.json"])
def test_typing_slips_are_refused_or_read_but_never_a_traceback(read, name):
    chance, refused = random.Random(1), 0
    for _ in range(300):
        text = (
            '{"a": [1, {"b": "c"}],\n "d": null}' if "json" in name else "a: &x\n  b: [1]\n<<: *x"
        )
        for _ in range(2):
            at = chance.randrange(len(text))
            text = text[:at] + chance.choice('[]{}:,-&*!|>"\\\n\t ?%') + text[at + 1 :]
        try:
            read(text, name)
        except PrintkitError:
            refused += 1
    assert 0 < refused < 300


TEXT = (
    st.text() | st.text(" \n\r\t\x85\u2028\ufeff#:-a'") | st.sampled_from(["No", "~", "007", "<<"])
)


@settings(derandomize=True, max_examples=80, deadline=None, database=None)
@given(st.dictionaries(TEXT, TEXT | st.none() | st.lists(TEXT, max_size=2), max_size=3))
def test_written_yaml_reads_back_exactly(tmp_path_factory, data):
    path = tmp_path_factory.getbasetemp() / "round.yaml"
    path.write_bytes(to_yaml(data).encode())
    assert read_records(path, Report())[0].data == data == yaml.safe_load(path.read_bytes())


def test_written_yaml_is_readable():
    data = {"name": "さくら", "age": 17, "notes": "a\nb", "skills": ["x"]}
    assert to_yaml(data) == "name: さくら\nage: 17\nnotes: |-\n  a\n  b\nskills:\n  - x\n"


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("d.yaml", "```yaml\nname: A b\nlist:\n  - x: 1\n```\n"),
        ("d.json", '```json\n{"name": "A b", "list": [{"x": 1}]}\n```'),
        ("d.yaml", "name:\xa0A b\nlist:\xa0\n\xa0 -\xa0x:\xa01\n"),
        ("d.yaml", "{name: A b,\xa0list:\xa0[{x: 1}]}"),
        ("d.yaml", "name:\xa0A\xa0b\nlist:\xa0[{x:\xa01}]\n"),
    ],
)
def test_pasted_text_reads_as_the_clean_file_does(read, name, text):
    assert read(text, name)[0].data == {"name": "A b", "list": [{"x": "1"}]}


def test_values_keep_their_no_break_spaces(read):
    (record,) = read("a: Effet\xa0:\xa0deux\nb: |\n  Note\xa0x\nc:\xa0d")
    assert record.data == {"a": "Effet\xa0:\xa0deux", "b": "Note\xa0x\n", "c": "d"}
