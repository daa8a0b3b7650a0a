import io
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


def in_a_pdf(text, folder):
    (folder / "a.svg").write_text(text)
    assert [p for p in print_pictures(folder, "a.svg").problems if p.severity != "note"] == []
    return printed(folder, 2 * SIDE).reduce(2)


@pytest.mark.parametrize("feature", FEATURES)
def test_the_pdf_shows_what_chromium_shows(feature, shown, tmp_path):
    expected = shown(FEATURES[feature])
    assert expected.getextrema() != ((255, 255),) * 3
    assert share_that_differs(in_a_pdf(FEATURES[feature], tmp_path), expected) < 0.012


def test_text_is_set_as_chromium_sets_it_in_the_same_font(shown, tmp_path):
    data = b64encode(SANS.regular.data).decode()
    text = svg(
        f"<style>@font-face{{font-family:'Fira Sans';src:url(data:font/ttf;base64,{data})}}"
        "text{font:24px 'Fira Sans';text-rendering:geometricPrecision}</style>"
        '<text x="50" y="55" text-anchor="middle">Žuk <tspan fill="red">12</tspan></text>'
    )
    assert share_that_differs(in_a_pdf(text, tmp_path), shown(text)) < 0.012
