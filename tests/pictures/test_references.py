"""Every part and deck look prints as its reference picture shows it."""

import pytest
from references import draw, mismatch, orphans, subjects

SUBJECTS = subjects()


@pytest.fixture(scope="module")
def out(tmp_path_factory):
    return tmp_path_factory.mktemp("pictures")


@pytest.mark.parametrize("name", SUBJECTS)
def test_it_looks_like_its_reference(name, out):
    if reason := mismatch(name, draw(SUBJECTS[name], out)):
        remedy = f"If that is meant, run: python tests/references.py {name}"
        pytest.fail(f"{reason}\n{remedy}", pytrace=False)


def test_every_reference_is_of_something_that_is_printed():
    assert orphans() == []
