from dataclasses import replace
from itertools import product
from random import Random

import pytest

from printkit.rules.bakarina.model import Card, Reward
from printkit.rules.bakarina.play.careful_player import CarefulPlayer
from printkit.rules.bakarina.play.paying import Purse
from printkit.rules.bakarina.play.public import Pick, Resource
from printkit.rules.bakarina.play.referee import MOST_ROUNDS, Referee, check_payments, winner
from printkit.rules.bakarina.problem_phase import covers, problems_that_count

HEART, FLAG = Reward("heart", "wit"), Reward("flag")


def card(suit="wit", value=1, pays=0, cost=("any",), rewards=(HEART,), compulsory=False):
    return Card("x", suit, value, pays, "", cost, rewards, compulsory)


class Watched(CarefulPlayer):
    """Keeps a record of what the referee tells it."""

    def __init__(self, *args):
        super().__init__(*args)
        self.seen, self.picks, self.problems = {}, [], []

    def see(self, token, face):
        self.seen[token] = face
        super().see(token, face)

    def pick(self, board, hand, pile, *, last):
        pick = self.choose(board, hand, pile, last=last)
        self.picks.append((hand, pile, pick))
        return pick

    choose = CarefulPlayer.pick

    def declare(self, board, problems):
        self.problems.append(problems)
        return super().declare(board, problems)


def seat(deck, house, players=3, seed=1, kind=Watched):
    table = [kind(n, players, house, Random(n)) for n in range(players)]
    return Referee([one.at_table(players) for one in deck], house, table, Random(seed)), table


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_a_draft_keeps_plays_and_passes_left(game, players):
    referee, table = seat(game.deck, game.house, players)
    referee.play_round()
    for n, player in enumerate(table):
        (first, pile, _), (second, later, _) = player.picks
        hand, _, pick = table[n - 1].picks[0]
        assert (len(first), len(second), second[0]) == (3, 3, hand[pick.spare])
        assert (len(pile), len(later)) == (0, players)


def test_a_deck_of_just_one_round_is_reshuffled_whole(game):
    referee, table = seat(game.deck[:10], game.house, players=2)
    for _ in range(4):
        referee.play_round()
        dealt = {one.id for player in table for hand, *_ in player.picks[-2:] for one in hand}
        assert len(dealt) == 10


def test_the_highest_count_and_so_do_ties_for_last_place():
    def values(*numbers):
        return [one.value for one in problems_that_count([card(value=n) for n in numbers], 2)]

    assert values(3, 9, 1, 7) == [9, 7, 3]
    assert values(9, 9, 7, 3) == [9, 9, 7]
    assert values(3, 9, 3, 7, 2) == [9, 7, 3, 3]


def test_suit_symbols_need_their_suit_and_each_grows_with_the_table():
    problem = card(cost=("wit", "each")).at_table(3)
    assert problem.cost == ("wit", "any", "any", "any")
    assert covers(problem, [card(pays=3), card("grit", pays=1)])
    assert not covers(problem, [card(pays=3)])
    assert not covers(problem, [card("grit", pays=3), card("grace", pays=3)])


@pytest.mark.parametrize("come_out", [True, False])
def test_hidden_death_flags_join_the_problems(game, come_out):
    class InOrder(Watched):
        def choose(self, *_, **__):
            return Pick(0, 1, 2)

    house = replace(game.house, flags_come_out=come_out)
    referee, table = seat([card("death")] * 10, house, players=2, kind=InOrder)
    referee.play_round()
    assert len(table[0].problems[0]) == (10 if come_out else 4)


@pytest.mark.parametrize("flags_first", [True, False])
def test_a_third_flag_and_a_six_in_one_round(game, flags_first):
    deck = [card(rewards=(HEART, HEART, FLAG), compulsory=True)] * 10
    house = replace(game.house, flags_beat_wedding=flags_first)
    referee, _ = seat(deck, house, players=2)
    outcome = referee.play()
    assert referee.board.dice == (1, 6, 1, 1, 1)
    assert (outcome.rounds, outcome.groom) == (1, None if flags_first else 1)


def test_a_game_that_cannot_end_is_stopped(game):
    referee, _ = seat([card()] * 10, game.house, players=2)
    assert referee.play() == ("unfinished", MOST_ROUNDS, None)


@pytest.mark.parametrize("seed", range(10))
def test_a_player_is_shown_only_the_tokens_that_the_table_watched_them_look_at(game, seed):
    referee, table = seat(game.deck, game.house, seed=seed)
    assert [list(player.seen) for player in table] == [[0], [1], [2]]
    referee.play()
    for n, player in enumerate(table):
        assert set(player.seen) == {
            t for t, seats in enumerate(referee.board.seen_by) if n in seats
        }


@pytest.mark.parametrize("seed", range(10))
def test_unseen_tokens_make_no_difference_to_play(game, seed):
    """With no peeks, two players never see three tokens, so those faces may be anything."""
    deck = [one for one in game.deck if Reward("peek") not in one.rewards]

    def play(tokens):
        referee, table = seat(deck, replace(game.house, tokens=tokens), players=2, seed=seed)
        referee.play()
        return [player.seen for player in table], [player.picks for player in table], referee.board

    faces = list(game.house.tokens)
    *unseen, _, _ = reversed(Random(seed).sample(range(5), 5))
    for place, face in zip(unseen, [faces[n] for n in (*unseen[1:], unseen[0])], strict=True):
        faces[place] = face
    assert tuple(faces) != game.house.tokens
    assert play(tuple(faces)) == play(game.house.tokens)


def test_a_careful_player_reads_a_partners_stance(game):
    referee, (one, other) = seat(game.deck, game.house, players=2)
    board = referee.board._replace(tokens=(0, 1, 2, 3, 4))
    other.see(1, "death")
    assert 0 < one.chances(board)[1] < 1
    one.hear(board, [card()], [one.declare(board, [card()]), other.declare(board, [card()])])
    assert one.chances(board)[1] == 0


def test_a_tied_vote_goes_to_the_narrator_or_the_next_to_their_left():
    assert [winner(votes) for votes in ([4, 0, 0], [4, 0], [None, 0, 4], [None])] == [0, 4, 0, None]


@pytest.mark.parametrize(
    ("payments", "stance", "words"),
    [
        ({0: (0,), 1: (0,)}, "for", "twice"),
        ({0: (0,)}, "against", "owner"),
        ({0: ()}, "for", "underpaid"),
    ],
)
def test_a_strategy_cannot_cheat(payments, stance, words):
    with pytest.raises(ValueError, match=words):
        check_payments(payments, [card()] * 2, [Resource(0, card(pays=3))], [[stance] * 2])


def test_the_purse_finds_a_payment_whenever_there_is_one(game):
    rng, found = Random(5), set()
    for _ in range(80):
        problems = [one.at_table(2) for one in rng.sample(game.deck, 2)]
        cards = rng.sample(game.deck, 4)
        possible = any(
            all(
                covers(problem, [one for one, to in zip(cards, split, strict=True) if to == n])
                for n, problem in enumerate(problems)
            )
            for split in product(range(2), repeat=4)
        )
        purse = Purse(problems, [Resource(0, one) for one in cards], [["for", "for"]])
        assert (purse.pay([0, 1]) is not None) == possible
        assert purse.might_pay(sum(problem.price for problem in problems)) or not possible
        found.add(possible)
    assert found == {True, False}
