import shutil

import pytest

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


@pytest.fixture(scope="module")
def browser():
    playwright = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed")
    found = map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))
    if not (program := next(filter(None, found), None)):
        pytest.skip("Chromium is not on the PATH")
    with playwright.sync_playwright() as driver:
        yield (launched := driver.chromium.launch(executable_path=program, args=QUIET))
        launched.close()
