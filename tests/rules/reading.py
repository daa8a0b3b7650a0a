"""Data files and character files, read for every game's tests."""

from pathlib import Path

from printkit.inputs.convert import convert
from printkit.inputs.documents.document import read_records
from printkit.problems import PrintkitError, Report
from printkit.rules.data import DataFiles

SAMPLES = Path(__file__).parents[1] / "samples"


def load(game_data, *paths):
    """The data with the user's `paths` in it (None if the run would stop), and its problems."""
    report = Report()
    files = DataFiles(game_data.folder, game_data.files, report)
    try:
        for path in paths:
            files.take(path)
        return game_data.load(files, report), report.problems
    except PrintkitError as error:
        return None, error.problems


def built_in(game_data):
    loaded, problems = load(game_data)
    assert problems == ()
    return loaded


def load_text(game_data, path, text):
    path.write_text(text, encoding="utf-8")
    return load(game_data, path)


def load_edited(game_data, folder, name, old, new):
    """Load with the first `old` in one of the built-in files changed to `new`."""
    text = (game_data.folder / name).read_text(encoding="utf-8")
    assert old in text
    return load_text(game_data, folder / f"my-{name}", text.replace(old, new, 1))


def read_character(rules, path):
    report = Report()
    (record,) = read_records(path, report)
    character = convert(record, rules.model, report, ignore=("game", "format"))
    assert report.problems == ()
    return character


def read_starter(rules, folder):
    (folder / "starter.yaml").write_text(rules.starter, encoding="utf-8")
    return read_character(rules, folder / "starter.yaml")
