"""The rulebook's example round, dealt from whatever deck is being printed."""

from collections.abc import Sequence
from itertools import combinations
from random import Random
from typing import NamedTuple

from .model import Bakarina, Card, Reward
from .numbers import DRAW, HAND
from .problem_phase import covers, happens, problems_that_count

PLAYERS = 2
_DEALS = 300


class Pick(NamedTuple):
    keep: Card
    play: Card
    spare: Card


class Settled(NamedTuple):
    """A Problem that counts, and the Resources spent on it: none if it went unpaid."""

    problem: Card
    spent: tuple[Card, ...]

    @property
    def rewards(self) -> tuple[Reward, ...]:
        return self.problem.rewards if happens(self.problem, paid=bool(self.spent)) else ()


class Example(NamedTuple):
    first_pick: Pick
    resources: tuple[Card, ...]
    came_out: tuple[Card, ...]  # Death Flags that were kept or left over
    dropped: tuple[Card, ...]
    settled: tuple[Settled, ...]


def example_round(game: Bakarina) -> Example:
    """The first deal that shows every rule worth showing, or else the one that shows most."""
    needed, rng = game.house.cards_needed(PLAYERS), Random(0)
    deck = game.deck
    deck *= -(-needed // len(deck))  # a deck too small to deal is shown with copies
    best: tuple[int, Example] | None = None
    for _ in range(_DEALS):
        example = _play(game, rng.sample(deck, needed))
        lessons = _lessons(example)
        if all(lessons):
            return example
        if best is None or sum(lessons) > best[0]:
            best = sum(lessons), example
    assert best is not None
    return best[1]


def _lessons(example: Example) -> tuple[bool, ...]:
    kinds = {(one.problem.compulsory, bool(one.spent)) for one in example.settled}
    problems = [one.problem for one in example.settled]
    return (
        len({card.suit for card in example.first_pick}) == HAND,
        len({card.suit for card in problems}) == len(problems),
        not any(Reward("flag") in one.rewards for one in example.settled),
        (True, True) in kinds,
        (False, True) in kinds,
        (True, False) in kinds,
        len(example.came_out) == 1,
        len(example.settled) == PLAYERS + 1,
        any(one.problem == example.first_pick.play and one.spent for one in example.settled),
        not any(card.is_death_flag for card in example.first_pick),
    )


def _play(game: Bakarina, deck: list[Card]) -> Example:
    picks: list[Pick] = []
    hands = [[deck.pop() for _ in range(HAND)] for _ in range(PLAYERS)]
    for number in range(game.house.picks):
        if number:
            passed = [pick.spare for pick in reversed(picks[-PLAYERS:])]
            hands = [[card, *(deck.pop() for _ in range(DRAW))] for card in passed]
        picks += [Pick(*sorted(hand, key=lambda card: card.is_death_flag)) for hand in hands]
    resources = [pick.keep for pick in picks]
    hidden = [*resources, *(pick.spare for pick in picks[-PLAYERS:])]
    came_out = [card for card in hidden if card.is_death_flag and game.house.flags_come_out]
    pile = sorted([*(pick.play for pick in picks), *came_out], key=lambda card: -card.value)
    counting = problems_that_count(pile, PLAYERS)
    dropped = tuple(pile[len(counting) :])
    return Example(
        picks[0], tuple(resources), tuple(came_out), dropped, _settle(counting, resources)
    )


def _settle(problems: Sequence[Card], resources: Sequence[Card]) -> tuple[Settled, ...]:
    """Highest first, each with as few cards as will do."""
    left, settled = [card for card in resources if card.pays], []
    for problem in problems:
        priced = problem.at_table(PLAYERS)
        ways = (way for size in range(1, len(left) + 1) for way in combinations(left, size))
        spent = next((way for way in ways if covers(priced, way)), ())
        for card in spent:
            left.remove(card)
        settled.append(Settled(problem, spent))
    return tuple(settled)
