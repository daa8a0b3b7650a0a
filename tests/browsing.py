"""Using the app's pages as a person does, and reading what they download."""

import shutil
import subprocess

import pytest

expect = pytest.importorskip("playwright.sync_api").expect
expect.set_options(timeout=60_000)

_DROP = """(files) => {
  const dataTransfer = new DataTransfer();
  for (const [name, data] of files) dataTransfer.items.add(new File([new Uint8Array(data)], name));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""
_NEED_NAMES = {"button", "checkbox", "combobox", "link", "radio", "searchbox", "textbox", "image"}


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def drop(page, files):
    page.evaluate(_DROP, [[name, list(content)] for name, content in files.items()])


def download(page, button):
    """Gives the file, and the command that the page says would make it."""
    with page.expect_download() as started:
        press(page, button)
    dialog = page.get_by_role("dialog", name="Your download is ready")
    command = dialog.locator(".command code").text_content()
    press(dialog, "Close")
    return started.value.path().read_bytes(), command


def pages_of(pdf):
    """Each page's text. Poppler reads it, since pdfium may be busy in the server's thread."""
    if not shutil.which("pdftotext"):
        pytest.skip("needs Poppler")
    done = subprocess.run(["pdftotext", "-", "-"], input=pdf, capture_output=True, check=True)
    return [" ".join(text.split()) for text in done.stdout.decode().split("\f")[:-1]]


def words_of(pdf):
    return " ".join(pages_of(pdf))


def check_screen(page):
    """Every control and picture has a name for a screen reader, and all fit a phone's width."""
    session = page.context.new_cdp_session(page)
    nodes = session.send("Accessibility.getFullAXTree")["nodes"]
    session.detach()
    named = [node for node in nodes if node.get("role", {}).get("value") in _NEED_NAMES]
    assert named
    assert [node["role"]["value"] for node in named if not node["name"]["value"]] == []
    usual = page.viewport_size
    page.set_viewport_size({"width": 375, "height": 700})
    page.wait_for_function("() => document.documentElement.scrollWidth <= 375")
    page.set_viewport_size(usual)
