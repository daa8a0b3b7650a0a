"""Each limit is refused by name, in a process that may not use more than 1 GiB."""

import json
import struct
import subprocess
import sys
import zipfile
import zlib

import pytest

resource = pytest.importorskip("resource")

GIRL = "game: otome-row\n"
VALUES, ENTRIES = "1,500,000 keys and values", "20,000 entries"


def text(content):
    return lambda path, samples: path.write_text(content())


def sparse(megabytes, start=b""):
    def write(path, samples):
        with path.open("wb") as file:
            file.write(start)
            file.truncate(megabytes * 1_000_000)

    return write


def swollen_workbook(path, samples):
    source = zipfile.ZipFile(samples / "cards.xlsx")
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name in source.namelist():
            with archive.open(name, "w") as part:
                part.write(source.read(name))
                for _ in range(510 if name.endswith("sheet1.xml") else 0):
                    part.write(b" " * 1_000_000)


def vast_picture(path, samples):
    def chunk(kind, data):
        return (
            struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        )

    header = chunk(b"IHDR", struct.pack(">IIBBBBB", 13_000, 13_000, 1, 0, 0, 0, 0))
    pixels = chunk(b"IDAT", zlib.compress(bytes(1626 * 13_000)))
    path.with_name("vast.png").write_bytes(
        b"\x89PNG\r\n\x1a\n" + header + pixels + chunk(b"IEND", b"")
    )
    path.write_text("Name,Art\nGiant,vast.png\n")


def aliases():
    levels = (f"k{n}: &k{n} [{', '.join([f'*k{n - 1}'] * 9)}]\n" for n in range(1, 9))
    return GIRL + "k0: &k0 [a]\n" + "".join(levels)


CASES = {
    "copies": ("deck", "a.csv", text(lambda: "Name,Qty\nA,6000\nB,6000\n"), "10,000"),
    "rows": ("deck", "a.csv", text(lambda: "Name,Text\n" + "A,b\n" * 10_001), "10,000"),
    "characters": ("sheet", "a.yaml", text(lambda: f"- {GIRL}" * 10_001), "10,000"),
    "json-list": (
        "check",
        "a.json",
        text(lambda: json.dumps([{"game": "soulgem"}] * 10_001)),
        "10,000",
    ),
    "yaml-size": ("sheet", "a.yaml", sparse(21), "20 MB"),
    "table-size": ("deck", "a.csv", sparse(101), "100 MB"),
    "pdf-size": ("read", "a.pdf", sparse(101, b"%PDF-1.6"), "100 MB"),
    "workbook": ("deck", "a.xlsx", swollen_workbook, "500 MB"),
    "cell": ("deck", "a.csv", text(lambda: "Name,Text\nA," + "x" * 20_001), "20,000"),
    "field": ("sheet", "a.yaml", text(lambda: GIRL + "notes: " + "x" * 20_001), "20,000"),
    "nesting": ("sheet", "a.json", text(lambda: '{"a":' * 100_000 + "1" + "}" * 100_000), "30"),
    "yaml-nesting": ("sheet", "a.yaml", text(lambda: "a: " + "[" * 100_000 + "]" * 100_000), "30"),
    "aliases": ("sheet", "a.yaml", text(aliases), "200,000"),
    "json-cards": (
        "deck",
        "a.json",
        text(lambda: "[" + '{"name":"a"},' * 1_400_000 + "{}]"),
        VALUES,
    ),
    "yaml-cards": ("deck", "a.yaml", text(lambda: "- name: a\n" * 1_900_000), ENTRIES),
    "pasted-cards": ("deck", "a.yaml", text(lambda: "-\xa0name:\xa0a\n" * 1_500_000), ENTRIES),
    "documents": ("sheet", "a.yaml", text(lambda: f"---\n{GIRL}" * 900_000), ENTRIES),
    "json-inner-list": ("sheet", "a.json", text(lambda: json.dumps({"a": [1] * 900_000})), ENTRIES),
    "yaml-inner-list": ("sheet", "a.yaml", text(lambda: "a: [" + "b," * 9_000_000 + "]"), ENTRIES),
    "mapping": ("check", "a.yaml", text(lambda: "a:\n" + "  key: value\n" * 1_500_000), ENTRIES),
    "lists-of-lists": ("deck", "a.yaml", text(lambda: f"- [{'b,' * 3000}]\n" * 3000), VALUES),
    "blank-lines": ("deck", "a.json", text(lambda: "[" + "\n" * 19_000_000 + "]"), "2,000,000"),
    "long-keys": (
        "deck",
        "a.json",
        text(lambda: json.dumps({str(n) * 9_000: [1] * 19_000 for n in range(40)})),
        "100,000,000",
    ),
    "long-aliases": (
        "deck",
        "a.yaml",
        text(lambda: f"a: &a {'x' * 19_000}\nb: [{'*a,' * 19_000}]"),
        "100,000,000",
    ),
    "list-as-cell": ("deck", "a.yaml", text(lambda: f"text: [{'word,' * 9_000}]"), "20,000 char"),
    "picture": ("deck", "a.csv", vast_picture, "150 megapixels"),
}


def refusal(folder, *arguments):
    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))

    command = [sys.executable, "-m", "printkit", *arguments]
    capped = cap if sys.platform == "linux" else None
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, preexec_fn=capped)
    assert (done.returncode, "Traceback" in done.stderr) == (1, False), done.stderr
    assert not (folder / "output").exists()
    return done.stderr


@pytest.mark.parametrize(("command", "name", "write", "limit"), CASES.values(), ids=CASES)
def test_a_file_over_a_limit(command, name, write, limit, tmp_path, samples):
    write(tmp_path / name, samples)
    assert limit in refusal(tmp_path, command, name)


def test_too_many_rolls(tmp_path):
    assert "10,000" in refusal(tmp_path, "roll", "soulgem", "-n", "999999999")
