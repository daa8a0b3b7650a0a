"""Writing is all or nothing, and never replaces what a user made."""

import csv
import json
import os
import signal
import subprocess
import sys
import threading
from pathlib import Path

import pytest
import yaml
from paper import fill_in
from pypdf import PdfWriter
from pypdf.annotations import FreeText

import printkit
from printkit import PrintkitError, Settings
from printkit.export import writing


def tree(folder):
    files = (path for path in Path(folder).rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def table(*names, file="cards.csv"):
    Path(file).parent.mkdir(exist_ok=True)
    Path(file).write_text("Name,Text\n" + "".join(f"{name},Go.\n" for name in names))
    return file


def typed_on(pdf):
    writer = PdfWriter(clone_from=pdf)
    writer.add_annotation(0, FreeText(text="Owes Bo a favour", rect=(50, 50, 200, 90)))
    writer.write(pdf)


def given_a_password(pdf):
    writer = PdfWriter(clone_from=fill_in(pdf, pdf, name="Ann"))
    writer.encrypt("secret", algorithm="RC4-128")
    writer.write(pdf)


def something_else(pdf):
    pdf.write_bytes(b"%PDF-1.4 a scan")


@pytest.mark.parametrize("change", [typed_on, given_a_password, something_else])
def test_a_pdf_that_is_not_as_written_is_never_replaced(cli, change):
    roll = ("roll", "soulgem", "--seed", "7", "--fillable")
    cli(*roll)
    change(pdf := Path("output/soulgem/rolled-7.pdf"))
    theirs = pdf.read_bytes()
    assert "rolled-7-2.pdf" in cli(*roll).stderr
    assert pdf.read_bytes() == theirs


@pytest.mark.parametrize(
    ("target", "pattern"), [("mpc", "*/*face*"), ("mpc", "manifest.csv"), ("shop", "*.pdf")]
)
def test_a_vendors_file_that_was_changed_is_never_replaced(cli, target, pattern):
    cli("deck", table("Orc"), "--for", target)
    (changed,) = Path("output/decks/cards", target).glob(pattern)
    changed.write_bytes(changed.read_bytes() + b"retouched")
    before = tree("output")
    assert changed.name in cli("deck", "cards.csv", "--for", target, code=1).stderr
    assert tree("output") == before


@pytest.mark.parametrize("links", [True, False])
@pytest.mark.parametrize("fault", [KeyboardInterrupt(), PermissionError(13, "In use")])
def test_a_fault_at_any_rename_leaves_the_whole_old_set(tmp_path, monkeypatch, fault, links):
    def no_link(*_):
        raise OSError

    old, replace = {"a": b"old", "stale": b"old", "c": b"old"}, Path.replace
    for name, data in old.items():
        (tmp_path / name).write_bytes(data)
    monkeypatch.setattr(os, "link", os.link if links else no_link)
    for step in range(3):
        calls = iter(range(99))

        def failing(path, target, step=step, calls=calls):
            if next(calls) == step:
                raise fault
            return replace(path, target)

        monkeypatch.setattr(Path, "replace", failing)
        with pytest.raises((KeyboardInterrupt, PrintkitError)), writing.Batch() as batch:
            batch.reserve([tmp_path])
            batch.remove(tmp_path / "stale")
            for name in ("a", "new/b", "c"):
                batch.write(tmp_path / name, b"new")
        assert tree(tmp_path) == old
        assert not (tmp_path / "new").exists()


# Signals itself at its third call to open, or to rename, a file that is being written.
SIGNALLING = """
import signal, sys
from printkit.__main__ import run
number, at, seen = int(sys.argv.pop(1)), sys.argv.pop(1), []
def count(event, arguments):
    if event == at and "printkit-part" in str(arguments[0]):
        seen.append(event)
        if len(seen) == 3:
            signal.raise_signal(number)
signal.signal(signal.SIGINT, signal.default_int_handler)
sys.addaudithook(count)
run()
"""


@pytest.mark.parametrize(
    ("number", "at"),
    [(signal.SIGINT, "os.rename"), (signal.SIGTERM, "os.rename"), (signal.SIGTERM, "open")],
)
def test_a_signal_leaves_one_whole_set_and_nothing_else(cli, number, at):
    cli("deck", table("Orc", "Elf"), "--for", "mpc")
    cli("deck", table("Imp", "Hag"), "--for", "mpc", "-o", "new")
    whole = tree("new" if at == "os.rename" else "output")
    command = [sys.executable, "-c", SIGNALLING, str(int(number)), at]
    done = subprocess.run([*command, "deck", "cards.csv", "--for", "mpc"], capture_output=True)
    assert (done.returncode, b"untouched" in done.stderr) == (128 + number, False)
    assert tree("output") == whole


def test_of_two_runs_into_one_folder_one_waits_or_is_refused(cli, monkeypatch):
    first, second = table("Orc", "Elf", file="a/cards.csv"), table("Imp", file="b/cards.csv")
    writes, may_finish = threading.Event(), threading.Event()

    def pause(items, label):
        if label == "mpc":
            writes.set()
            may_finish.wait(60)
        return items

    settings = {"settings": Settings(targets=["mpc"], progress=pause)}
    (slow := threading.Thread(target=printkit.deck, args=[first], kwargs=settings)).start()
    assert writes.wait(60)
    with monkeypatch.context() as patch:
        patch.setattr(writing, "_WAIT_SECONDS", 0.1)
        assert "another run" in cli("deck", second, "--for", "mpc", code=1).stderr
    threading.Timer(0.3, may_finish.set).start()
    cli("deck", second, "--for", "mpc")
    slow.join()
    files = tree("output/decks/cards/mpc")
    (row,) = csv.DictReader(files["manifest.csv"].decode().splitlines())
    assert row["name"] == "Imp"
    assert set(files) == {row["face"], row["back"], "manifest.csv", "README.txt", ".printkit.json"}
    assert not list(Path("output").rglob("*lock*"))


def test_read_saves_utf_8_and_never_overwrites(cli):
    Path("in.yaml").write_text("game: soulgem\nname: Zoë “Z” O’Neil\n", encoding="utf-8")
    assert "name:" not in cli("read", "in.yaml", "-o", "ann.yaml").stdout
    assert yaml.safe_load(Path("ann.yaml").read_text("utf-8"))["name"] == "Zoë “Z” O’Neil"
    (written,) = printkit.read("in.yaml", out="ann.json").files
    assert json.loads(written.path.read_bytes())[0]["name"] == "Zoë “Z” O’Neil"
    Path("ann.yaml").write_text("mine")
    assert "never overwritten" in cli("read", "in.yaml", "-o", "ann.yaml", code=1).stderr
    assert Path("ann.yaml").read_text() == "mine"


@pytest.mark.parametrize("target", ["home", "shop"])
def test_replacing_another_decks_files_is_a_warning(cli, target):
    from openpyxl import Workbook

    book = Workbook()
    for name in ("One", "Two"):
        (sheet := book.create_sheet(name)).append(["Name", "Text"])
        sheet.append(["Orc", name])
    book.save("a.xlsx")

    def warns(*arguments):
        said = cli("deck", *arguments, "--for", target).stderr
        return "another deck" in said and "--out" in said

    assert not warns("a.xlsx", "--worksheet", "One")
    assert not warns("a.xlsx", "--worksheet", "one")
    assert not warns("a.xlsx")
    assert warns("a.xlsx", "--worksheet", "Two")
    assert warns(table("Orc", file="a.csv"))
    assert not warns(table("Renamed", file="a.csv"))
    assert warns(table("Orc", file="other/a.csv"))
