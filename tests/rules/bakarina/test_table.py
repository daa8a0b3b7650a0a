from collections import Counter

import pytest

from printkit import limits
from printkit.rules.bakarina.model import DEATH, SCENES, SUITS, Reward


def test_the_deck_is_five_suits_of_sixteen_and_ten_death_flags(game):
    assert Counter(card.suit for card in game.deck) == dict.fromkeys(SUITS, 16) | {DEATH: 10}
    assert len({card.title for card in game.deck}) == 90
    assert len({card.flavour for card in game.deck} - {""}) == 90
    assert len({card.scene for card in game.deck}) == 90
    assert {card.scene for card in game.deck} <= set(SCENES)


def test_no_suit_is_favoured(game):
    def totals(suit):
        return (
            sum(card.pays for card in game.deck if card.suit == suit),
            sum(card.cost.count(suit) for card in game.deck),
            sum(card.rewards.count(Reward("heart", suit)) for card in game.deck),
        )

    assert len({totals(suit) for suit in SUITS}) == 1


FAULTS = [
    ("suit", "grase", 'did you mean "grace"?'),
    ("suit", "", "blank"),
    ("value", "ten", '"ten"'),
    ("value", "-1", "0 to 99"),
    ("pays", "4", "0 to 3"),
    ("title", "", "blank"),
    ("cost", "2 witt", 'did you mean "wit"?'),
    ("cost", "3", "of what"),
    ("cost", "3 wit, 3 any", "5 symbols"),
    ("cost", "999999999 any", "5 symbols"),
    ("cost", "-1 wit", "not a suit"),
    ("cost", "1.5 wit", "not a suit"),
    ("cost", "", "blank"),
    ("reward", "haert", 'did you mean "heart"?'),
    ("reward", "4 hearts", "3 symbols"),
    ("compulsory", "maybe", "yes or no"),
    ("scene", "balroom", 'did you mean "ballroom"?'),
    ("id", "ga01", "row 2"),
    ("quantity", "two", '"two"'),
]


def test_every_fault_is_named_by_row_and_column_in_one_run(edited_table):
    changes = {row: {column: text} for row, (column, text, _) in enumerate(FAULTS, 3)}
    _, problems = edited_table(changes)
    found = {(problem.place.row, problem.place.key): str(problem) for problem in problems}
    assert len(problems) == len(FAULTS)
    for row, (column, _, words) in enumerate(FAULTS, 3):
        assert words in found[row, column]


def test_a_death_flag_neither_pays_nor_has_a_suitor_of_its_own(edited_table):
    _, problems = edited_table({90: {"pays": "2"}, 91: {"reward": "heart"}})
    assert [(p.place.row, p.place.key) for p in problems] == [(90, "pays"), (91, "reward")]


@pytest.mark.parametrize("column", ["id", "suit", "value", "pays", "title", "cost", "reward"])
def test_a_missing_column_is_one_error(edited_table, column):
    _, problems = edited_table({}, without=column)
    assert [problem.message for problem in problems] == [f'the column "{column}" is missing.']


@pytest.mark.parametrize(
    "typed", ["2 wit, 1 any", "any wit wit", "Wit x2 + Any", "2x wit; any", "２ wit and 1 any"]
)
def test_a_cost_may_be_typed_in_many_ways(edited_table, typed):
    game, problems = edited_table({2: {"cost": typed}})
    assert (game.cards[0].cost, problems) == (("wit", "wit", "any"), ())


def test_a_heart_goes_to_the_suit_named_or_else_the_cards_own(edited_table):
    game, _ = edited_table({2: {"reward": "Grit Heart + heart, Death Flag"}})
    hearts = (Reward("heart", "grit"), Reward("heart", "grace"))
    assert game.cards[0].rewards == (*hearts, Reward("flag"))


def test_quantities_change_the_deck_and_its_size_is_a_note(edited_table):
    game, problems = edited_table({2: {"quantity": "3"}, 3: {"quantity": "0"}})
    assert [card.id for card in game.deck[:4]] == ["GA01", "GA01", "GA01", "GA03"]
    assert [(problem.severity, "91 cards" in problem.message) for problem in problems] == [
        ("note", True)
    ]


def test_a_deck_over_the_limit_or_with_no_cards_is_refused(edited_table):
    game, problems = edited_table({2: {"quantity": str(limits.CARDS)}})
    assert game is None and "10,089 cards" in problems[0].message
    game, problems = edited_table({2: {"quantity": "0"}}, rows=1)
    assert game is None and "no cards" in problems[0].message


def test_a_card_remembers_where_it_and_its_picture_are(edited_table, tmp_path):
    game, _ = edited_table({5: {"art": "pics/a.png", "scene": ""}})
    card = game.cards[3]
    assert (card.folder, card.art, card.scene) == (tmp_path, "pics/a.png", "ballroom")
    assert str(card.place("title")) == f"{tmp_path / 'mine.csv'}, row 5, title"
