"""A player who makes every choice by chance: the floor that careful play is measured from."""

from collections.abc import Sequence
from random import Random

from ..model import SUITS, Card, House, Token
from .paying import Purse
from .public import PICKS, Board, Payments, Peek, Pick, Resource, Stance, Stances


class RandomPlayer:
    def __init__(self, seat: int, players: int, house: House, rng: Random) -> None:
        self._seat, self._rng = seat, rng

    def see(self, token: int, face: Token) -> None:
        """A random player does not remember tokens."""

    def pick(self, board: Board, hand: Sequence[Card], pile: Sequence[Card], *, last: bool) -> Pick:
        return self._rng.choice(PICKS)

    def declare(self, board: Board, problems: Sequence[Card]) -> Sequence[Stance]:
        return ["for" if self._rng.random() < 0.5 else "against" for _ in problems]

    def hear(self, board: Board, problems: Sequence[Card], stances: Stances) -> None:
        """A random player ignores the others' stances."""

    def arrange(
        self,
        board: Board,
        problems: Sequence[Card],
        resources: Sequence[Resource],
        stances: Stances,
    ) -> Payments:
        """The Problems in a random order, each paid if the cards on offer still stretch to it."""
        purse = Purse(problems, resources, stances)
        payments: Payments = {}
        for problem in self._rng.sample(range(len(problems)), len(problems)):
            chosen = [problem, *payments]
            if purse.can_pay(problem) and purse.might_pay(sum(problems[n].price for n in chosen)):
                payments = purse.pay(chosen) or payments
        return payments

    def choose_peek(self, board: Board) -> Peek | None:
        return Peek(self._seat, self._rng.randrange(len(SUITS)))

    def choose_swap(self, board: Board, hearts: Sequence[int]) -> tuple[int, int] | None:
        one, other = sorted(self._rng.sample(range(len(SUITS)), 2))
        return one, other

    def choose_groom(self, board: Board, suitors: Sequence[int]) -> int | None:
        return self._rng.choice(suitors)
