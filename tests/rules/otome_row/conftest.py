import pytest

from printkit.problems import Report
from printkit.rules.data import DataFiles
from printkit.rules.otome_row import DATA


@pytest.fixture(scope="session")
def data():
    report = Report()
    loaded = DATA.load(DataFiles(DATA.folder, DATA.files, report), report)
    assert report.problems == ()
    return loaded
