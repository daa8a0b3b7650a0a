import pytest
from rules.reading import (
    built_in,
)

from printkit.rules.otome_row import DATA


@pytest.fixture(scope="session")
def data():
    return built_in(DATA)
