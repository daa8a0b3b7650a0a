from urllib.parse import urlsplit

import pytest
from browsing import check_screen, expect, press
from previewing import previewing, save_by_rename

import printkit

ROWS = "name,text\nGoblin,Sneaks.\n<marquee onstart=document.title=1>,Bites.\nOgre,Roars.\n"
DRAWN = "main img[data-shown]"


@pytest.fixture
def table(tmp_path):
    (path := tmp_path / "cards.csv").write_text(ROWS)
    return path


@pytest.fixture(scope="module", autouse=True)
def note_requests(window):
    window.add_init_script("""
      window.asked = new Set();
      new PerformanceObserver((list) => list.getEntries().forEach(({ name }) => asked.add(name)))
        .observe({ type: "resource" });
    """)


def images(page):
    return page.evaluate("[...asked].filter((address) => address.includes('/small/'))")


def top(locator):
    return locator.bounding_box()["y"]


def test_a_save_redraws_only_its_card_and_an_error_keeps_them_all(page, table):
    with previewing(table) as address:
        page.goto(address)
        expect(page.locator(DRAWN)).to_have_count(3)
        expect(page.locator("figcaption b").nth(1)).to_have_text(ROWS.split("\n")[2][:-7])
        expect(page.locator("figcaption marquee")).to_have_count(0)

        save_by_rename(table, ROWS.replace("Roars.", "Roars. " * 300))
        expect(page.locator("figure.error")).to_contain_text("too long to fit")
        expect(page.locator(DRAWN)).to_have_count(3)
        page.wait_for_function("() => [...asked].filter((a) => a.includes('/small/')).length > 3")
        assert len(images(page)) == 4
        page.get_by_label("Only problems").check()
        expect(page.locator("figure:visible")).to_have_count(1)

        table.unlink()
        expect(page.locator("#banner")).to_contain_text("there is no such file")
        expect(page.locator(DRAWN)).to_have_count(3)
        table.write_text(ROWS)
        expect(page.locator("#status")).to_have_text("Ready to print")
        expect(page.locator("#banner")).to_be_hidden()


def test_the_toggles_and_the_enlarged_card(page, table):
    def style(selector, name):
        return page.locator(selector).first.evaluate("(e, key) => getComputedStyle(e)[key]", name)

    with previewing(table) as address:
        page.goto(address)
        expect(page.locator(".side:visible")).to_have_count(3)
        assert style(".cut", "stroke") == style(".safe-zone", "stroke") == "none"
        for label in ("Backs", "Trim and bleed", "Safe zone"):
            page.get_by_label(label).check()
        expect(page.locator(DRAWN)).to_have_count(6)
        assert "none" not in (style(".cut", "stroke"), style(".safe-zone", "stroke"))
        page.get_by_label("Backs").uncheck()
        page.locator(".side").first.press("Enter")
        viewer = page.get_by_role("dialog")
        expect(viewer.locator("img")).to_have_js_property("naturalHeight", 2000)
        check_screen(page)
        page.keyboard.press("ArrowRight")
        press(viewer, "Next")
        expect(viewer.locator(".caption")).to_have_text("Ogrerow 4 · 3 of 3")
        before = viewer.locator("img").get_attribute("data-address")
        save_by_rename(table, ROWS.replace("Roars.", "Naps."))
        expect(viewer.locator("img")).not_to_have_attribute("data-address", before)
        width = viewer.locator(".side").bounding_box()["width"]
        press(viewer, "Zoom")
        assert viewer.locator(".side").bounding_box()["width"] > 2 * width
        press(viewer, "Close")
        expect(viewer).to_be_hidden()


def test_the_header_counts_every_error_and_the_page_outlives_a_restart(page, table):
    table.write_text("name,art\n" + "".join(f"Card {n},gone.png\n" for n in range(4)))
    with previewing(table) as address:
        page.goto(address)
        expect(page.locator("#status")).to_have_text("4 errors")
    expect(page.get_by_role("alert")).to_contain_text("printkit has stopped")
    table.write_text("name\nGiant\n")
    with printkit.serve_preview(table, port=urlsplit(address).port, size="250x290mm"):
        expect(page.get_by_role("button", name="Giant")).to_be_visible()
        expect(page.locator("#status")).to_have_text("1 error")
        expect(page.get_by_role("alert")).to_be_hidden()


def test_a_long_deck_is_drawn_as_it_comes_near_and_keeps_its_place(page, table):
    table.write_text("name\n" + "".join(f"Card {n}\n" for n in range(90)))
    table.with_name("plain.yaml").write_text('front: [{text: "{name}", in: safe}]')
    with previewing(table, table.with_name("plain.yaml")) as address:
        page.goto(address)
        cards = page.locator("figure .side:first-child")
        expect(cards.first.locator("img[data-shown]")).to_be_visible()
        assert cards.last.locator("img").get_attribute("data-shown") is None
        cards.nth(70).evaluate("card => card.scrollIntoView()")
        expect(cards.nth(70).locator("img")).to_have_js_property("naturalHeight", 600)
        assert len(images(page)) < 80

        before = top(cards.nth(70))
        page.get_by_role("searchbox").fill("card 17")
        expect(page.locator("figure:visible b")).to_have_text(["Card 15", "Card 17"])
        page.get_by_role("searchbox").fill("")
        assert top(cards.nth(70)) == pytest.approx(before, abs=1)
        cards.nth(70).focus()
        for _ in range(8):
            page.keyboard.press("Shift+Tab")
        assert top(page.locator(":focus")) >= page.locator(".bar").bounding_box()["height"]
