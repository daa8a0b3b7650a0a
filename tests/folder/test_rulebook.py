"""Markdown as pages, a booklet or cards."""

import re
from random import Random

import pytest
from paper import page_texts, render, text_of
from PIL import Image
from pypdf import PdfReader

FORMS = ["", ", booklet: true", ", size: poker, booklet: true", ", size: tarot"]


@pytest.fixture
def book(game, cli):
    """The text as a PDF with one page to a page. What the run said is in `book.said`."""

    def build(text, keys="", look="playful", **files):
        folder = game(f"rules: {{text: r.md{keys}}}", keys=f"look: {look}", r_md=text, **files)
        build.said = cli("build", folder, "rules", "--for", "shop").stderr
        return "output/tide/shop/rules.pdf"

    return build


def manuscript(seed, chapters):
    """Blocks of every kind and length, whose words are w1, w2 and so on."""
    dice, numbers = Random(seed), iter(range(1, 100_000))

    def words(most):
        return " ".join(f"w{next(numbers)}" for _ in range(dice.randint(1, most)))

    def lines(pattern, most):
        rows = range(dice.randint(2, 9))
        return "\n".join(re.sub("_", lambda _: words(most), pattern) for _ in rows)

    kinds = [
        lambda: words(120),
        lambda: lines("1. _", 20),
        lambda: lines("- _\n  - _", 8),
        lambda: f"> {words(50)}",
        lambda: "| A | B |\n|---|---|\n" + lines("| _ | _ |", 6),
        lambda: f"### Section\n\n{words(30)}",
        lambda: "![](card:Limpet)",
    ]
    blocks = ["# Tide"]
    for number in range(1, chapters + 1):
        blocks += [f"## Chapter {number}x", *(dice.choice(kinds)() for _ in range(5))]
    return "\n\n".join(blocks)


@pytest.mark.parametrize("keys", FORMS)
@pytest.mark.parametrize("look", ["classic", "modern", "playful"])
def test_every_word_prints_once_and_in_order(book, keys, look):
    text = manuscript(look + keys, 3)
    assert re.findall(r"\bw\d+", text_of(book(text, keys, look))) == re.findall(r"\bw\d+", text)
    assert book.said == ""


@pytest.mark.parametrize(("keys", "chapters"), [("", 12), (", size: tarot, booklet: true", 6)])
def test_a_long_book_has_contents_and_bookmarks_that_lead_to_its_chapters(book, keys, chapters):
    reader = PdfReader(pdf := book(manuscript(1, chapters), keys))
    texts = page_texts(pdf)
    contents = next(text for text in texts if "Contents" in text)
    listed = dict(re.findall(r"(Chapter \d+x) (\d+)", contents)[:chapters])
    assert len(listed) == chapters
    marks = {
        mark.title: reader.get_destination_page_number(mark) + 1
        for mark in reader.outline
        if not isinstance(mark, list)
    }
    for chapter, page in listed.items():
        assert marks[chapter] == int(page)
        # The chapter's first words are on its page too, so no heading ends a page.
        assert re.search(rf"{chapter} (?!{page}$)\S", texts[int(page) - 1])
        assert texts[int(page) - 1].endswith(page)


def test_a_short_book_has_its_title_and_no_contents(book):
    (page,) = page_texts(
        book("# High Water\n\n## One\n\nGo.\n\n## Two\n\nOn.\n\n## Three\n\nStop.")
    )
    assert page.startswith("High Water")
    assert "Contents" not in page


@pytest.mark.parametrize("chapters", [0, 2, 3])
def test_a_booklet_has_a_multiple_of_four_pages_and_none_is_blank(book, chapters):
    texts = page_texts(book(manuscript(2, chapters) + "\n\nEnd.", ", size: poker, booklet: true"))
    assert len(texts) % 4 == 0
    assert all(re.search(r"[A-Za-z]", text) for text in texts)


def green_pixels(pdf, page=0):
    return dict(map(reversed, render(pdf, page).getcolors(1 << 24))).get((0, 255, 0), 0)


def test_a_cards_picture_follows_its_table(book, game):
    Image.new("RGB", (900, 700), "#00ff00").save(game() / "green.png")
    plain = "Name,Art\nRed Crab,\nLimpet,\n"
    assert green_pixels(book("![](card:red crab)", cards_csv=plain)) == 0
    painted = plain.replace("Crab,", "Crab,green.png")
    shown = green_pixels(book("![](card:red crab)", cards_csv=painted))
    assert shown > green_pixels(book("![](card:cards/Limpet)", cards_csv=painted)) + 3000


def test_a_picture_prints_with_its_caption(book, game):
    Image.new("RGB", (900, 600), "#00ff00").save(game() / "the shore.png")
    pdf = book("![At low tide](the shore.png)")
    assert green_pixels(pdf) > 20_000
    assert "At low tide" in text_of(pdf)


def test_a_picture_stored_inside_the_text_is_named_as_that(game, cli):
    text = "Look.\n\n![][image1]\n\n[image1]: <data:image/png;base64,AAAA>"
    said = cli("build", game("rules: {text: r.md}", r_md=text), code=1).stderr
    assert "line 3: this picture is stored inside the text" in said


def test_icons_are_drawn_and_an_unknown_one_is_named(book):
    assert "Take 2 and :gme: at 10:30:00" in text_of(book("Take 2 :gem: and :gme: at 10:30:00"))
    assert 'line 1: there is no icon "gme"' in book.said
    assert book.said.count("no icon") == 1


def test_marks_and_comments_do_not_print(book):
    text = "**Bold** *thin* `typed` [site](https://example.com/a) 2 * 3 <!-- secret -->"
    assert "Bold thin typed site (example.com/a) 2 * 3 Tide" in text_of(book(text)).replace(
        "TIDE", "Tide"
    )


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: "---\ntags: [draft]\n---\n" + text,
        lambda text: text.replace(" ", "\xa0"),
        lambda text: text.replace("of play", "**of play** {#a-turn}").replace("!\n", "\\!\n"),
        lambda text: text.replace("## ", "##").replace("- ", "•\t"),
        lambda text: text.replace("![](card:Limpet)", "![[card:Limpet|200]]"),
    ],
    ids=["windows", "old-mac", "front-matter", "web-page", "google-docs", "typed", "obsidian"],
)
def test_a_text_as_editors_save_it_prints_the_same(book, saved):
    text = (
        "# Café by the sea\n\n## A turn of play\n\n- Roll the big die\n- Move that far along!\n\n"
    )
    text += "![](card:Limpet)\n\n" + "And so on. " * 20
    assert text_of(book(text)) == text_of(book(saved(text)))


def test_a_page_that_ends_early_shows_a_part(book, game):
    Image.new("RGB", (900, 700), "#00ff00").save(game() / "green.png")
    cards = "Name,Art\nRed Crab,green.png\n"
    pdf = book("## Cards\n\nShuffle them.", ", size: poker, booklet: true", cards_csv=cards)
    assert "Shuffle them." in page_texts(pdf)[1]
    assert green_pixels(pdf, 1) > 300
