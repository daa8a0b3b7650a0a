import os
import shutil
from functools import cache
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import settings
from tables import laid_out

from printkit.cli import main
from printkit.jobs.registry import find_game
from printkit.jobs.run.gathering import Run
from printkit.jobs.settings import Settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=40)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def no_saved_settings(monkeypatch, tmp_path_factory):
    monkeypatch.setenv("PRINTKIT_CONFIG", str(tmp_path_factory.mktemp("home") / "config.toml"))
    monkeypatch.setenv("PRINTKIT_CACHE", str(Path(os.environ["PRINTKIT_CONFIG"]).parent / "cache"))
    monkeypatch.setenv("LC_ALL", "C.UTF-8")


@pytest.fixture(scope="session")
def context():
    """context("soulgem", "letter"): the game with its built-in data."""
    return cache(lambda game, paper="a4": Run(Settings(paper=paper)).context(find_game(game)))


@pytest.fixture
def cli(tmp_path, monkeypatch):
    """Runs printkit in an empty folder, and checks its exit code."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, code=0, **options):
        result = CliRunner().invoke(
            main, list(map(str, arguments)), catch_exceptions=False, **options
        )
        assert result.exit_code == code, result.output
        return result

    return run


@pytest.fixture
def make(tmp_path):
    """Lays out a table's text, as `tables.laid_out` does its file."""

    def make(table, template=None, name="cards.csv", **options):
        (tmp_path / name).write_text(table, encoding="utf-8")
        return laid_out(tmp_path / name, template, **options)

    return make


@pytest.fixture(scope="session")
def samples():
    return Path(__file__).parent / "samples"


@pytest.fixture(scope="module")
def browser():
    playwright = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed")
    found = map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))
    if not (program := next(filter(None, found), None)):
        pytest.skip("Chromium is not on the PATH")
    quiet = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
    # With no graphics card, Chromium would imitate one, at twice the CPU time.
    quiet += ["--disable-gpu", "--disable-software-rasterizer"]
    with playwright.sync_playwright() as driver:
        yield (launched := driver.chromium.launch(executable_path=program, args=quiet))
        launched.close()
