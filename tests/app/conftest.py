import pytest

import printkit


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """Empty, and not the current folder, so that a path which starts there is noticed."""
    monkeypatch.chdir(tmp_path)
    (path := tmp_path / "table").mkdir()
    return path


@pytest.fixture
def app(folder):
    with printkit.serve_app(folder, port=0) as address:
        yield address


@pytest.fixture
def page(browser):
    """It fails a test if a script does, or if the browser blocks something from another site."""
    from playwright.sync_api import expect

    expect.set_options(timeout=60_000)
    context = browser.new_context(viewport={"width": 1000, "height": 700}, reduced_motion="reduce")
    context.set_default_timeout(60_000)
    page, errors = context.new_page(), []
    context.on("weberror", lambda fault: errors.append(fault.error))
    context.on("console", lambda said: "Security Policy" in said.text and errors.append(said.text))
    yield page
    context.close()
    assert errors == []
