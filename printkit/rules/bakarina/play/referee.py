"""One game by the printed rules. Only the referee knows the tokens' faces and the deck's order."""

from collections.abc import Sequence
from random import Random
from typing import Literal, NamedTuple, TypeVar

from .. import numbers
from ..model import SUITS, Card, House, Token
from ..problem_phase import covers, happens, problems_that_count
from ..tally import Tally, counts_in
from .public import NARRATOR, Board, Payments, Player, Resource, Stances

T = TypeVar("T")

# An edited deck may have no way to end.
MOST_ROUNDS = 30

Ending = Token | Literal["flags", "unfinished"]


class Outcome(NamedTuple):
    ending: Ending
    rounds: int
    groom: int | None = None


class Referee:
    """`deck` holds at least `house.cards_needed` cards, each from `Card.at_table`."""

    def __init__(
        self, deck: Sequence[Card], house: House, players: Sequence[Player], rng: Random
    ) -> None:
        self._house, self._players, self._rng = house, players, rng
        self._deck: list[Card] = []
        self._discards = list(deck)
        self._faces = rng.sample(house.tokens, len(house.tokens))
        self.board = Board(
            dice=(numbers.DIE_START,) * len(SUITS),
            flags=0,
            tokens=tuple(rng.sample(range(len(SUITS)), len(SUITS))),
            seen_by=(frozenset(),) * len(SUITS),
        )
        for seat in range(len(players)):
            self._show(seat, token=seat)

    def play(self) -> Outcome:
        for number in range(1, MOST_ROUNDS + 1):
            self.play_round()
            if outcome := self._outcome(number):
                return outcome
        return Outcome("unfinished", MOST_ROUNDS)

    def play_round(self) -> None:
        resources, pile, leftovers = self._draft()
        self._discards += [resource.card for resource in resources] + pile + leftovers
        if self._house.flags_come_out:
            hidden = [resource.card for resource in resources] + leftovers
            pile += [card for card in hidden if card.is_death_flag]
        problems = problems_that_count(pile, len(self._players))
        paid = self._pay(problems, resources)
        fired = [card for n, card in enumerate(problems) if happens(card, paid=n in paid)]
        self._reward(sum([card.effect for card in fired]))

    def _draw(self, number: int) -> list[Card]:
        cards, chance = [], self._rng.random
        for _ in range(number):
            if not self._deck:
                self._deck, self._discards = self._discards, []
            # Drawing at random equals a shuffle, and skips the cards that are never drawn.
            cards.append(self._deck.pop(int(chance() * len(self._deck))))
        return cards

    def _draft(self) -> tuple[list[Resource], list[Card], list[Card]]:
        """The Resources, the Problems pile, and the cards left over after the last pick."""
        hands = [self._draw(numbers.HAND) for _ in self._players]
        resources: list[Resource] = []
        pile: list[Card] = []
        spares: list[Card] = []
        for number in range(1, self._house.picks + 1):
            if spares:
                hands = [[spares[n - 1], *self._draw(numbers.DRAW)] for n in range(len(hands))]
            # Picks are simultaneous: nobody sees the Problems of this one before choosing.
            showing, spares, last = tuple(pile), [], number == self._house.picks
            for seat, (player, hand) in enumerate(zip(self._players, hands, strict=True)):
                pick = player.pick(self.board, tuple(hand), showing, last=last)
                resources.append(Resource(seat, hand[pick.keep]))
                pile.append(hand[pick.play])
                spares.append(hand[pick.spare])
        return resources, pile, spares

    def _pay(self, problems: Sequence[Card], resources: Sequence[Resource]) -> Payments:
        stances = [player.declare(self.board, problems) for player in self._players]
        for player in self._players:
            player.hear(self.board, problems, stances)
        payments = self._players[NARRATOR].arrange(self.board, problems, resources, stances)
        check_payments(payments, problems, resources, stances)
        return payments

    def _reward(self, effect: Tally) -> None:
        *hearts, flags, peeks, swaps = counts_in(effect)
        for _ in range(peeks):
            if peek := winner([player.choose_peek(self.board) for player in self._players]):
                self._show(peek.seat, self.board.tokens[peek.suitor])
        for _ in range(swaps):
            if pair := winner([player.choose_swap(self.board, hearts) for player in self._players]):
                self.board = self.board._replace(tokens=swapped(self.board.tokens, pair))
        flags += self.board.flags
        self.board = self.board._replace(dice=raised(self.board.dice, hearts), flags=flags)

    def _show(self, seat: int, token: int) -> None:
        self._players[seat].see(token, self._faces[token])
        seen_by = list(self.board.seen_by)
        seen_by[token] |= {seat}
        self.board = self.board._replace(seen_by=tuple(seen_by))

    def _outcome(self, rounds: int) -> Outcome | None:
        ready = [n for n, die in enumerate(self.board.dice) if die == numbers.DIE_GOAL]
        doomed = self.board.flags >= numbers.FLAGS_TO_LOSE
        if doomed and (self._house.flags_beat_wedding or not ready):
            return Outcome("flags", rounds)
        if not ready:
            return None
        groom = winner([player.choose_groom(self.board, ready) for player in self._players])
        if groom is None:
            groom = self._rng.choice(ready)
        return Outcome(self._faces[self.board.tokens[groom]], rounds, groom)


def winner(votes: Sequence[T | None]) -> T | None:
    """The choice with most votes. A tie goes to the Narrator's, or the next to their left."""
    cast = [vote for vote in votes if vote is not None]
    return max(cast, key=cast.count, default=None)


def raised(dice: Sequence[int], hearts: Sequence[int]) -> tuple[int, ...]:
    return tuple(min(die + more, numbers.DIE_GOAL) for die, more in zip(dice, hearts, strict=True))


def swapped(values: Sequence[T], pair: tuple[int, int]) -> tuple[T, ...]:
    result, (one, other) = list(values), pair
    result[one], result[other] = result[other], result[one]
    return tuple(result)


def check_payments(
    payments: Payments, problems: Sequence[Card], resources: Sequence[Resource], stances: Stances
) -> None:
    """Raise an error if a player's payments break the rules, which would be a bug."""
    spent = [n for cards in payments.values() for n in cards]
    if len(spent) != len(set(spent)):
        raise ValueError("a Resource was spent twice")
    for problem, cards in payments.items():
        if any(stances[resources[n].owner][problem] == "against" for n in cards):
            raise ValueError("a Resource was spent against its owner's will")
        if not covers(problems[problem], (resources[n].card for n in cards)):
            raise ValueError("a Problem was underpaid")
