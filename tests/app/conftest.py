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
    """It fails a test if a script does, or if anything is asked of another computer."""
    from playwright.sync_api import expect

    expect.set_options(timeout=60_000)
    context = browser.new_context(viewport={"width": 1000, "height": 700}, reduced_motion="reduce")
    context.set_default_timeout(60_000)
    page, errors = context.new_page(), []
    page.asked = []
    context.on("weberror", lambda fault: errors.append(fault.error))
    context.on("request", lambda request: page.asked.append(request.url))
    yield page
    context.close()
    assert errors == []
    assert [url for url in page.asked if not url.startswith("http://127.0.0.1:")] == []
