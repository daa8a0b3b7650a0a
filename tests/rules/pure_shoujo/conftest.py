import pytest

from printkit.problems import Report
from printkit.rules.data import DataFiles
from printkit.rules.pure_shoujo import DATA


def _load(path=None):
    report = Report()
    files = DataFiles(DATA.folder, DATA.files, report)
    if path:
        files.take(path)
    return DATA.load(files, report), report.problems


@pytest.fixture(scope="session")
def data():
    loaded, problems = _load()
    assert problems == ()
    return loaded


@pytest.fixture
def load(tmp_path):
    """The game's data with one file of the user's, and the problems found in it."""

    def load_text(name, text):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return _load(tmp_path / name)

    return load_text
