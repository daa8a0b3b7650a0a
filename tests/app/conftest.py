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


@pytest.fixture(scope="module")
def window(browser):
    """Tests share it, since each new one takes two seconds of CPU time."""
    window = browser.new_page(viewport={"width": 1000, "height": 600}, reduced_motion="reduce")
    window.set_default_timeout(60_000)
    window.errors = errors = []
    window.on("pageerror", lambda error: errors.append(error))
    window.on("console", lambda said: "Security Policy" in said.text and errors.append(said.text))
    return window


@pytest.fixture
def page(window):
    """It fails a test if a script does, or if the browser blocks something from another site."""
    window.errors.clear()
    yield window
    window.goto("about:blank")
    assert window.errors == []
