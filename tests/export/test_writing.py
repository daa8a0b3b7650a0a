import errno
from pathlib import Path

import pytest

from printkit import PrintkitError
from printkit.export.writing import Batch, distinct, file_stem


@pytest.fixture
def old(tmp_path):
    for name in ("a.pdf", "b.pdf"):
        (tmp_path / name).write_bytes(b"old")
    return tmp_path


def write_both(folder, **options):
    with Batch(**options) as batch:
        for name in ("a.pdf", "b.pdf"):
            batch.write(folder / name, b"new")


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_ctrl_c_leaves_the_last_good_files_and_no_others(old):
    with pytest.raises(KeyboardInterrupt), Batch() as batch:
        batch.write(old / "a.pdf", b"new")
        raise KeyboardInterrupt
    assert contents(old) == {"a.pdf": b"old", "b.pdf": b"old"}


@pytest.mark.parametrize(
    ("mode", "error", "remedy"),
    [
        ("w+b", OSError(errno.ENOSPC, "No space left on device"), "free some space"),
        ("w+b", OSError(errno.EROFS, "Read-only file system"), "another folder"),
        ("r+b", PermissionError(errno.EACCES, "Permission denied"), "close it"),
    ],
)
def test_a_failure_on_the_second_file_leaves_both_old_ones(old, monkeypatch, mode, error, remedy):
    real, opened = Path.open, []

    def failing(path, *arguments, **options):
        opened.append(options.get("mode") or arguments[0])
        if opened.count(mode) == 2 and opened[-1] == mode:
            raise error
        return real(path, *arguments, **options)

    with monkeypatch.context() as patch, pytest.raises(PrintkitError, match=remedy):
        patch.setattr(Path, "open", failing)
        write_both(old)
    assert contents(old) == {"a.pdf": b"old", "b.pdf": b"old"}


def test_an_input_is_never_overwritten(old):
    with pytest.raises(PrintkitError, match="is an input"):
        write_both(old, inputs=[old / "b.pdf"])
    assert set(contents(old).values()) == {b"old"}


def test_any_names_become_distinct_legal_stems():
    names = ["Goblin", "goblin", "Hit/Run", "../x", "CON", "=1+1", "...", "さくら"]
    expected = ["Goblin", "goblin-2", "Hit-Run", "x", "CON-file", "1-1", "untitled", "さくら"]
    assert distinct(map(file_stem, names)) == expected
