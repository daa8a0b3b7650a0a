import pytest

from printkit.layouts.pure_shoujo import GAME


@pytest.fixture(scope="session", params=["letter", "a4"])
def shoujo(request, context):
    return context("pure-shoujo", request.param)


@pytest.fixture(scope="session")
def part():
    parts = {part.name: part for part in GAME.parts}
    return lambda name, context: list(parts[name].pieces(context))
