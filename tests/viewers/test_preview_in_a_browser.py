import pytest
from previewing import previewing, save_by_rename

expect = pytest.importorskip("playwright.sync_api").expect

ROWS = "name,text\nGoblin,Sneaks.\n<marquee onstart=document.title=1>,Bites.\nOgre,Roars.\n"
DRAWN = "main img[data-shown]"


@pytest.fixture
def table(tmp_path):
    (path := tmp_path / "cards.csv").write_text(ROWS)
    return path


@pytest.fixture
def page(browser):
    expect.set_options(timeout=30_000)
    page = browser.new_page(viewport={"width": 1000, "height": 700})
    page.errors, page.images = [], []
    page.on("pageerror", lambda error: page.errors.append(error))
    page.on("request", lambda asked: "/small/" in asked.url and page.images.append(asked.url))
    yield page
    page.close()
    assert page.errors == []


def test_a_save_redraws_only_its_card_and_an_error_keeps_them_all(page, table):
    with previewing(table) as address:
        page.goto(address)
        expect(page.locator(DRAWN)).to_have_count(3)
        expect(page.locator("figcaption b").nth(1)).to_have_text(ROWS.split("\n")[2][:-7])
        expect(page.locator("figcaption marquee")).to_have_count(0)

        save_by_rename(table, ROWS.replace("Roars.", "Roars. " * 300))
        expect(page.locator("figure.error")).to_contain_text("too long to fit")
        expect(page.locator(DRAWN)).to_have_count(3)
        assert len(set(page.images)) == 4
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
        page.locator(".side").first.click()
        expect(page.locator("dialog img")).to_have_js_property("naturalHeight", 2000)


def test_cards_are_drawn_as_they_come_near_the_screen(page, table):
    table.write_text("name\n" + "".join(f"Card {n}\n" for n in range(90)))
    with previewing(table) as address:
        page.goto(address)
        last = page.locator("figure").nth(89).locator("img").first
        expect(page.locator("figure").first.locator("img[data-shown]")).to_be_visible()
        assert last.get_attribute("data-shown") is None
        page.evaluate("scrollTo(0, document.body.scrollHeight)")
        expect(last).to_have_js_property("naturalHeight", 600)
        assert len(set(page.images)) < 70
