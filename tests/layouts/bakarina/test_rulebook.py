import re
from dataclasses import replace

import pypdfium2 as pdfium
import pytest
from PIL import ImageStat

from printkit.layouts.bakarina import reference, wording
from printkit.layouts.bakarina.booklet import booklet
from printkit.layouts.bakarina.chapters import chapters_for
from printkit.layouts.bakarina.rulebook import rules
from printkit.page import inch
from printkit.page.frames.frame import Group, TextRun
from printkit.press.preflight import preflight
from printkit.press.stock import BOOKLET, TAROT
from printkit.rules.bakarina.example import example_round


def letters(text):
    """Only the letters, since markup, icons and line breaks differ from page to page."""
    return re.sub(r":[a-z]+:|[^a-zA-Z]", "", text)


def printed(pieces):
    return " ".join(side.text for piece in pieces for side in piece.sides)


def smallest_type(pieces):
    runs = (run for piece in pieces for run, _ in piece.face.walk(TextRun))
    return min(run.size for run in runs if run.colour == "ink" and not run.text.isupper())


def edited(context, **changes):
    return replace(context, data=replace(context.data, **changes))


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_rulebook_is_four_sound_pages(context, paper):
    pages = rules(context("bakarina", paper))
    assert (len(pages), preflight(pages)) == (4, {})
    assert smallest_type(page for page in pages[2:]) >= 10


def test_a_rulebook_page_takes_under_twelve_per_cent_ink(cli):
    cli("build", "bakarina", "rules", "--paper", "letter")
    for page in pdfium.PdfDocument("output/bakarina/rules.pdf"):
        assert ImageStat.Stat(page.render().to_pil().convert("L")).mean[0] > 255 * 0.88


def test_the_booklet_is_twenty_sound_pages(context):
    pages = booklet(context("bakarina"))
    assert (len(pages), preflight(pages)) == (20, {})
    assert {(page.stock, page.back) for page in pages} == {(BOOKLET, None)}
    assert "Her Diary" not in printed(pages)
    assert smallest_type(pages) >= 8
    assert smallest_type(pages[1:2]) == 9


@pytest.mark.parametrize("part", [rules, booklet])
def test_every_sentence_of_the_rules_is_printed(context, part):
    game = context("bakarina").data
    found = letters(printed(part(context("bakarina"))))
    sentences = [
        *wording.components(game),
        *wording.house_rules(game.house),
    ]
    for words in (
        wording.aim,
        wording.picks,
        wording.death_flags,
        wording.reveal,
        wording.doom,
    ):
        sentences.append(words(game.house))
    for name, value in vars(wording).items():
        if (
            name.isupper()
            and name not in ("SUITS", "TOKEN_NAMES", "ICON_KEY")
            and not isinstance(value, int)
        ):
            sentences += (
                value.values()
                if isinstance(value, dict)
                else [value]
                if isinstance(value, str)
                else value
            )
    assert len(sentences) > 45
    assert [sentence for sentence in sentences if letters(sentence) not in found] == []


@pytest.mark.parametrize("part", [rules, booklet])
def test_the_example_shows_its_problems_as_real_cards_an_inch_wide(context, part):
    bakarina = context("bakarina")
    widest = {}
    for piece in part(bakarina):
        for item, outer in piece.face.walk(Group):
            width = item.matrix.then(outer).box(item.frame.box).width
            widest[item.frame] = max(width, widest.get(item.frame, 0))
    for one in example_round(bakarina.data).settled:
        assert widest[chapters_for(bakarina).diagrams.face(one.problem)] >= inch


@pytest.mark.parametrize("part", [rules, booklet, reference.cards, reference.page])
def test_the_words_follow_the_house_values(context, part):
    standard = context("bakarina")
    changes = {
        "picks": 3,
        "winning": ("great",),
        "flags_come_out": False,
        "flags_beat_wedding": False,
    }
    pieces = part(edited(standard, house=replace(standard.data.house, **changes)))
    found = letters(printed(pieces))
    assert "Make 3 picks" in printed(pieces) and "unlessadiereached" in found
    assert (
        "oraFineMatch" not in found
        and found.count("Win") <= 1
        and not re.search("joins?theProblems", found)
    )
    assert preflight(pieces) == {}


@pytest.mark.parametrize(
    "edit",
    [
        lambda cards: cards[:1],
        lambda cards: cards[80:],
        lambda cards: [replace(card, value=7, pays=1, cost=("each",) * 2) for card in cards[:80]],
        lambda cards: [
            replace(c, title=f"*A* :flag: Жук さくら, Rather Long {c.id}") for c in cards
        ],
    ],
    ids=["one card", "only Death Flags", "all tied", "odd titles"],
)
@pytest.mark.parametrize("picks", [2, 4])
def test_an_edited_deck_gets_a_sound_rulebook_and_booklet(context, edit, picks):
    game = context("bakarina").data
    mine = edited(
        context("bakarina"), cards=tuple(edit(game.cards)), house=replace(game.house, picks=picks)
    )
    assert preflight([*rules(mine), *booklet(mine)]) == {}
    assert len(booklet(mine)) in ((16, 20) if picks == 2 else (16, 20, 24))
    title = example_round(mine.data).first_pick.keep.title
    assert "".join(title.split()) in "".join(printed(rules(mine)).split())


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_reference_is_two_cards_or_one_page(context, paper):
    cards, page = (part(context("bakarina", paper)) for part in (reference.cards, reference.page))
    assert [(card.stock, bool(card.back)) for card in cards] == [(TAROT, True)] * 2
    assert (len(page), preflight([*cards, *page])) == (1, {})
    for rule in (
        "left over",
        "with ties",
        "never why",
        "Or else Nothing Reward",
        "Win Win Lose Lose",
    ):
        assert letters(rule) in letters(printed(cards)) and letters(rule) in letters(printed(page))
    assert "Players 2 3 4 5 Problems 3 4 5 6" in printed(page)


def test_one_box_lists_the_house_rules_and_nothing_has_a_dagger(context):
    bakarina = context("bakarina")
    for part in bakarina.game.parts:
        words = printed(part.pieces(bakarina))
        assert "†" not in words
        assert words.lower().count("house rules") == (part.name in ("rules", "booklet"))


def test_the_booklet_heads_the_examples_pages_and_labels_the_table(context):
    pages = [page.face.text for page in booklet(context("bakarina"))]
    assert "Setting Up" in pages[7] and "Deck Discards Problems Flags" in pages[8]
    assert [text.startswith("Example, continued") for text in pages[16:18]] == [True, True]
