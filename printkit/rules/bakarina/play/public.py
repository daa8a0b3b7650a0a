"""What everyone at the table can see, and the questions that a player is asked."""

from collections.abc import Sequence
from itertools import permutations
from typing import Literal, NamedTuple, Protocol

from ..model import Card, Token
from ..numbers import HAND

NARRATOR = 0  # the seat that settles ties

Stance = Literal["for", "willing", "against"]
Stances = Sequence[Sequence[Stance]]  # by seat, then by Problem


class Board(NamedTuple):
    """The Hot Boys card. Tokens are numbered, and a number does not reveal the face."""

    dice: tuple[int, ...]  # by suitor
    flags: int
    tokens: tuple[int, ...]  # by suitor
    seen_by: tuple[frozenset[int], ...]  # by token: the seats that have looked at it


class Resource(NamedTuple):
    owner: int
    card: Card


class Pick(NamedTuple):
    """Places in the hand."""

    keep: int
    play: int
    spare: int


PICKS = tuple(Pick(*order) for order in permutations(range(HAND)))


class Peek(NamedTuple):
    seat: int
    suitor: int


# For each Problem that is paid, the Resources spent on it; both by their place in the lists.
Payments = dict[int, tuple[int, ...]]


class Player(Protocol):
    """A player's whole view of the game is the arguments of these methods.

    The last three are votes, in which None is an abstention.
    """

    def see(self, token: int, face: Token) -> None: ...

    def pick(
        self, board: Board, hand: Sequence[Card], pile: Sequence[Card], *, last: bool
    ) -> Pick: ...

    def declare(self, board: Board, problems: Sequence[Card]) -> Sequence[Stance]:
        """Which Problems this player wants paid. One who is against keeps their cards from it."""

    def hear(self, board: Board, problems: Sequence[Card], stances: Stances) -> None: ...

    def arrange(
        self,
        board: Board,
        problems: Sequence[Card],
        resources: Sequence[Resource],
        stances: Stances,
    ) -> Payments:
        """Asked of the Narrator: where the cards on offer should go."""

    def choose_peek(self, board: Board) -> Peek | None: ...

    def choose_swap(self, board: Board, hearts: Sequence[int]) -> tuple[int, int] | None:
        """`hearts` is what each suitor is about to gain this round."""

    def choose_groom(self, board: Board, suitors: Sequence[int]) -> int | None: ...
