import pytest
from rules.reading import (
    SAMPLES,
    built_in,
    read_character,
)

from printkit.rules.jade_princess import CHARACTERS, DATA


@pytest.fixture(scope="session")
def court():
    return built_in(DATA)


@pytest.fixture(scope="session")
def sample():
    return read_character(CHARACTERS, SAMPLES / "jade-princess.yaml")
