from pathlib import Path

import pytest

from printkit.inputs.convert import convert
from printkit.inputs.documents import read_records
from printkit.problems import Report
from printkit.rules.data import DataFiles
from printkit.rules.jade_princess import DATA, Suitor


@pytest.fixture(scope="session")
def court():
    report = Report()
    loaded = DATA.load(DataFiles(DATA.folder, DATA.files, report), report)
    assert report.problems == ()
    return loaded


@pytest.fixture(scope="session")
def read():
    def read(path):
        report = Report()
        records = read_records(path, report)
        party = [convert(record, Suitor, report, ignore=("game", "format")) for record in records]
        assert report.problems == ()
        return party

    return read


@pytest.fixture(scope="session")
def sample(read):
    return read(Path(__file__).parents[2] / "samples" / "jade-princess.yaml")[0]
