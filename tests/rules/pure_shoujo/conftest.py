import pytest
from rules.reading import (
    built_in,
)

from printkit.rules.pure_shoujo import DATA


@pytest.fixture(scope="session")
def data():
    return built_in(DATA)
