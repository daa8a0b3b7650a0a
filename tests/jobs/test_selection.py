from pathlib import Path

import pytest
from paper import text_of

ROWS = ["Goblin,3,Bites.", "Dragon,1,Burns.", '"Hit, Run",2,Flees.', "Wall,1,Stands."]
OUT = Path("output/decks/cards")


def table(*rows):
    Path("cards.csv").write_text("\n".join(["Name,Qty,Text", *rows]))


def printed(name="cards-partial.pdf"):
    text = text_of(OUT / name)
    found = {word: text.count(word) for word in ("Bites", "Burns", "Flees", "Stands", "Roars")}
    return {word: times for word, times in found.items() if times}


@pytest.fixture
def deck(cli):
    table(*ROWS)
    cli("deck", "cards.csv")
    return lambda *options, **checks: cli("deck", "cards.csv", *options, **checks)


@pytest.mark.parametrize(
    ("only", "expected"),
    [
        (["dragon"], {"Burns": 1}),
        (["Hit, Run"], {"Flees": 2}),
        (["2,wall"], {"Bites": 3, "Stands": 1}),
        (["3-4", "Wall"], {"Burns": 1, "Flees": 2, "Stands": 1}),
    ],
)
def test_only_picks_by_name_or_row_and_leaves_the_whole_deck_alone(deck, only, expected):
    whole = (OUT / "cards.pdf").read_bytes()
    deck(*(word for each in only for word in ("--only", each)))
    assert printed() == expected
    assert (OUT / "cards.pdf").read_bytes() == whole


def test_a_name_that_is_no_card_is_an_error(deck):
    assert 'did you mean "Dragon"' in deck("--only", "Wall,Dargon", code=1).stderr
    assert not (OUT / "cards-partial.pdf").exists()


def test_since_prints_what_changed_and_lists_what_to_remove(deck):
    table("Wall,1,Stands.", "Goblin,5,Bites.", "Dragon,1,Roars.", '"Hit, Run",1,Flees.')
    said = deck("--since", OUT / "cards.pdf").stderr
    assert printed() == {"Bites": 2, "Roars": 1}
    assert 'remove 1 x "Dragon"' in said
    assert 'remove 1 x "Hit, Run"' in said
    assert "Wall" not in said


def test_a_partial_pdf_records_the_whole_deck_and_is_not_overwritten_as_an_input(deck):
    table(*ROWS[:3], "Wall,2,Stands.")
    deck("--since", OUT / "cards.pdf")
    table(*ROWS[:3], "Wall,2,Stands.", "Lion,1,Roars.")
    said = deck("--since", OUT / "cards-partial.pdf").stdout
    assert f"Next time, give --since {OUT / 'cards-partial-2.pdf'}." in said
    assert printed("cards-partial-2.pdf") == {"Roars": 1}
    assert printed() == {"Stands": 1}


def test_a_stamp_is_on_every_card_and_like_ink_and_paper_is_no_change(deck):
    deck("--stamp", "v0.3")
    assert text_of(OUT / "cards.pdf").count("v0.3") == 7
    again = deck("--since", OUT / "cards.pdf", "--stamp", "v0.4", "--low-ink", "--paper", "letter")
    assert "no card has changed" in again.stderr
    assert not (OUT / "cards-partial.pdf").exists()


def test_all_three_work_on_a_games_cards(cli):
    cli("build", "bakarina", "cards", "--stamp", "v1")
    cli("new", "data", "bakarina")
    cards = Path("cards.csv")
    cards.write_bytes(cards.read_bytes().replace(b"A Passable Curtsy", b"A Shaky Curtsy"))
    said = cli("build", "bakarina", "--data", cards, "--since", "output/bakarina/cards.pdf")
    assert "1 card to print, 1 to remove" in said.stderr
    assert "Shaky" in text_of("output/bakarina/cards-partial.pdf")
    assert "2 cards" in cli("build", "bakarina", "cards", "--only", "2-3").stdout


def test_since_needs_a_pdf_of_these_cards(deck, cli):
    cli("build", "otome-row", "sheet", "tokens")
    assert "no record" in deck("--since", "output/otome-row/sheet.pdf", code=1).stderr
    assert "not in this run" in deck("--since", "output/otome-row/tokens.pdf", code=1).stderr


def test_only_with_since_counts_what_it_prints_and_loses_no_change(deck):
    table("Goblin,5,Bites.", "Dragon,1,Roars.", ROWS[2])
    said = deck("--since", OUT / "cards.pdf", "--only", "Goblin").stderr
    assert printed() == {"Bites": 2}
    assert "2 cards to print, 0 to remove" in said and "Dragon" not in said
    assert "leaves for later 1 card to print and 2 to remove" in said
    said = deck("--since", OUT / "cards-partial.pdf", "--only", "Dragon").stderr
    assert printed("cards-partial-2.pdf") == {"Roars": 1}
    assert 'remove 1 x "Dragon"' in said and "1 card to print, 1 to remove" in said
    said = deck("--since", OUT / "cards-partial-2.pdf").stderr
    assert 'remove 1 x "Wall"' in said and "0 cards to print, 1 to remove" in said


def test_old_cards_of_one_name_are_counted_together_and_kept_until_replaced(deck):
    table("Goblin,1,Bites.", "Goblin,1,Burns.")
    deck()
    table("Goblin,1,Roars.", "Goblin,1,Flees.")
    assert 'remove 2 x "Goblin"' in deck("--since", OUT / "cards.pdf").stderr
    assert (
        "1 card to print, 0 to remove" in deck("--since", OUT / "cards.pdf", "--only", "2").stderr
    )


def test_only_vouches_for_no_card_that_it_left_out(deck):
    assert "Next time" not in deck("--only", "Wall").stdout
    assert "count as not printed" in deck("--since", OUT / "cards-partial.pdf").stderr
    assert printed("cards-partial-2.pdf") == {"Bites": 3, "Burns": 1, "Flees": 2}


@pytest.mark.parametrize("typed", ["", " , "])
def test_a_blank_only_says_so(deck, typed):
    assert "names no card" in deck("--only", typed, code=1).stderr


def test_a_new_type_reprints_only_its_own_card(cli):
    cli("new", "deck")
    command = "deck", "cards.csv", "--template", "template.yaml"
    cli(*command)
    header, *rows = Path("cards.csv").read_text().splitlines()
    Path("cards.csv").write_text("\n".join([header, "New,1,Action,1,,,Hi,", *reversed(rows)]))
    assert "1 card to print, 0 to remove" in cli(*command, "--since", OUT / "cards.pdf").stderr
