import io
import sys
from base64 import b64encode

import pytest
from drawings import FEATURES, print_pictures, printed, svg
from PIL import Image, ImageChops, ImageFilter

from printkit.page.fonts import SANS

SIDE = 200


@pytest.fixture(scope="module")
def shown(browser):
    page = browser.new_page(viewport={"width": SIDE, "height": SIDE})

    def shown(text):
        address = f"data:image/svg+xml;base64,{b64encode(text.encode()).decode()}"
        style = "position:fixed;inset:0;width:100%;height:100%;object-fit:contain"
        page.set_content(f'<img style="{style}" src="{address}">')
        return Image.open(io.BytesIO(page.screenshot())).convert("RGB")

    return shown


def share_that_differs(one, other):
    soft = (image.filter(ImageFilter.BoxBlur(2)) for image in (one, other))
    red, green, blue = ImageChops.difference(*soft).split()
    return sum(ImageChops.lighter(ImageChops.lighter(red, green), blue).histogram()[28:]) / SIDE**2


def both_ways(text, folder, monkeypatch):
    (folder / "a.svg").write_text(text)
    for _ in ("as vectors", "as pixels"):
        assert [p for p in print_pictures(folder, "a.svg").problems if p.severity != "note"] == []
        yield printed(folder, 2 * SIDE).reduce(2)
        monkeypatch.setitem(sys.modules, "svg2pdf_py", None)


@pytest.mark.parametrize("feature", FEATURES)
def test_the_pdf_shows_what_chromium_shows(feature, shown, tmp_path, monkeypatch):
    expected = shown(FEATURES[feature])
    assert expected.getextrema() != ((255, 255),) * 3
    for image in both_ways(FEATURES[feature], tmp_path, monkeypatch):
        assert share_that_differs(image, expected) < 0.012


def test_text_is_set_as_chromium_sets_it_in_the_same_font(shown, tmp_path, monkeypatch):
    data = b64encode(SANS.regular.data).decode()
    text = svg(
        f"<style>@font-face{{font-family:'Fira Sans';src:url(data:font/ttf;base64,{data})}}"
        "text{font:24px 'Fira Sans';text-rendering:geometricPrecision}</style>"
        '<text x="50" y="55" text-anchor="middle">Žuk <tspan fill="red">12</tspan></text>'
    )
    for image in both_ways(text, tmp_path, monkeypatch):
        assert share_that_differs(image, shown(text)) < 0.012
