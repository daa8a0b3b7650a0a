"""A player who plays to win, knowing only their own tokens and what the others do in the open."""

from collections.abc import Sequence
from functools import lru_cache
from math import inf
from random import Random
from typing import NamedTuple

from ..model import ANY, Card, House, Token
from ..numbers import EXTRA_PROBLEMS, HAND
from ..problem_phase import happens
from ..tally import Tally, tally
from .outlook import Chances, best_swap, prospects
from .paying import Purse
from .public import PICKS, Board, Payments, Peek, Pick, Resource, Stance, Stances
from .referee import raised

# Weights, in chance of winning, checked as those in `outlook` were.
_SYMBOL = 0.022  # one Resource symbol
_NEEDED = 0.3  # the share of a Problem's worth that goes to a Resource of a suit that it needs
_AFFORD = 0.63  # the chance of finding each suit symbol of a cost
_PASSED = 0.3  # the share of a card's worth that survives being passed
_BURY = 0.3  # the chance that a card pushes a lower one out of the Problems that count
_VALUE = 0.05  # how much each point of value adds to the chance that a Problem counts

# Every combination of this many Problems is weighed; more come only from an edited deck's ties.
_MOST_WEIGHED = 8


class _Weighed(NamedTuple):
    """A card as a Problem, in chance of winning."""

    value: int
    expected: float  # if it counts, given that the table pays it only if that helps
    needs: tuple[tuple[str, int, float], ...]  # a suit, its symbols in the cost, and one's worth


class CarefulPlayer:
    def __init__(self, seat: int, players: int, house: House, rng: Random) -> None:
        self._seat, self._house, self._rng = seat, house, rng
        self._counting = players + EXTRA_PROBLEMS
        self._pile_size = players * house.picks
        self._winners = sum(token in house.winning for token in house.tokens)
        self._wins: dict[int, bool] = {}  # by token: seen, or read from another's stance
        self._known: tuple[tuple[int, ...], int] = ((), 0)  # what `_chances` was worked out from
        self._chances: Chances = ()

    def see(self, token: int, face: Token) -> None:
        self._wins[token] = face in self._house.winning
        self._known = ((), 0)

    def chances(self, board: Board) -> Chances:
        """Unknown tokens share the winning faces that are not yet accounted for."""
        if (known := (board.tokens, len(self._wins))) != self._known:
            unknown = len(board.tokens) - len(self._wins)
            rest = (self._winners - sum(self._wins.values())) / unknown if unknown else 0.0
            self._chances = tuple([float(self._wins.get(token, rest)) for token in board.tokens])
            self._known = known
        return self._chances

    def _weigh(self, board: Board, cards: Sequence[Card]) -> list[_Weighed]:
        position, chances = tally((*board.dice, board.flags)), self.chances(board)
        strict = self._house.flags_beat_wedding
        now = prospects(position, chances, strict)
        return [
            _weighed(card, prospects(position + card.effect, chances, strict) - now)
            for card in cards
        ]

    def pick(self, board: Board, hand: Sequence[Card], pile: Sequence[Card], *, last: bool) -> Pick:
        weighed = self._weigh(board, (*hand, *pile))
        held, showing = weighed[:HAND], weighed[HAND:]
        flags = [one for card, one in zip(hand, held, strict=True) if card.is_death_flag]
        needs = [need for one in flags + showing for need in one.needs]
        as_problem = [self._as_problem(one, showing) for one in held]
        as_resource = [_as_resource(card, needs) for card in hand]
        best, choice = -inf, PICKS[0]
        for pick in PICKS:
            keep, play, spare = pick
            value, passed = as_resource[keep], as_resource[spare]
            # A Death Flag that is coming out anyway costs nothing more to play.
            if not (self._house.flags_come_out and hand[play].is_death_flag):
                if own := held[play].needs:
                    value = max(value, _as_resource(hand[keep], own))
                    passed = passed if last else max(passed, _as_resource(hand[spare], own))
                value += as_problem[play]
            if not last:
                value += _PASSED * max(as_problem[spare], passed)
            if value > best:
                best, choice = value, pick
        return choice

    def _as_problem(self, card: _Weighed, showing: Sequence[_Weighed]) -> float:
        higher, buried = 0, 0.0
        for value, expected, _ in showing:
            if value > card.value:
                higher += 1
            elif value < card.value:
                buried += expected
        if higher >= self._counting:
            return 0.0
        odds = min(1.0, self._counting / self._pile_size - 0.5 + _VALUE * card.value)
        return max(odds, _VALUE) * card.expected - _BURY * buried / self._counting

    def declare(self, board: Board, problems: Sequence[Card]) -> Sequence[Stance]:
        chances = self.chances(board)
        return [_stance(card, chances) for card in problems]

    def hear(self, board: Board, problems: Sequence[Card], stances: Stances) -> None:
        """Infer a suitor's token from other players' stances on his hearts."""
        for n, card in enumerate(problems):
            if card.courted is not None and (token := board.tokens[card.courted]) not in self._wins:
                for said in stances:
                    if said[n] != "willing":
                        self._wins.setdefault(token, happens(card, paid=said[n] == "for"))

    def arrange(
        self,
        board: Board,
        problems: Sequence[Card],
        resources: Sequence[Resource],
        stances: Stances,
    ) -> Payments:
        """The best set of Problems that the cards on offer can pay."""
        purse, chances = Purse(problems, resources, stances), self.chances(board)

        unpaid = tally((*board.dice, board.flags)) + sum(c.effect for c in problems if c.compulsory)
        change = [-card.effect if card.compulsory else card.effect for card in problems]

        def worth(position: Tally) -> float:
            return prospects(position, chances, self._house.flags_beat_wedding)

        payable = [n for n in range(len(problems)) if purse.can_pay(n)]
        payable.sort(key=lambda n: -worth(unpaid + change[n]))
        # Each plan is the Problems to pay, their price, and the position afterwards.
        plans: list[tuple[tuple[int, ...], Tally, Tally]] = [((), 0, unpaid)]
        for n in payable[:_MOST_WEIGHED]:
            plans += [
                ((*paid, n), dearer, position + change[n])
                for paid, price, position in plans
                if purse.might_pay(dearer := price + problems[n].price)
            ]
        plans.sort(key=lambda plan: -worth(plan[2]))
        return next(found for plan in plans if (found := purse.pay(plan[0])) is not None)

    def choose_peek(self, board: Board) -> Peek | None:
        """Asks to look at the leading suitor who is in doubt; a tie favours the Narrator."""
        doubts = [n for n, chance in enumerate(self.chances(board)) if 0 < chance < 1]
        if not doubts:
            return None
        self._rng.shuffle(doubts)

        def urgency(suitor: int) -> tuple[int, bool]:
            return board.dice[suitor], not board.seen_by[board.tokens[suitor]]

        return Peek(self._seat, max(doubts, key=urgency))

    def choose_swap(self, board: Board, hearts: Sequence[int]) -> tuple[int, int] | None:
        dice = raised(board.dice, hearts)
        return best_swap(dice, 0, self.chances(board), self._house.flags_beat_wedding)[1]

    def choose_groom(self, board: Board, suitors: Sequence[int]) -> int | None:
        chances = self.chances(board)
        best = [n for n in suitors if chances[n] == max(chances[other] for other in suitors)]
        return self._rng.choice(best) if len(best) < len(suitors) else None


def _stance(card: Card, chances: Chances) -> Stance:
    suitor = card.courted
    if suitor is None or 0 < chances[suitor] < 1:
        return "willing"
    return "for" if happens(card, paid=True) == bool(chances[suitor]) else "against"


def _weighed(card: Card, gain: float) -> _Weighed:
    """`gain` is the difference that the card's rewards would make."""
    cost, compulsory = card.cost, card.compulsory
    paying = -gain if compulsory else gain
    if paying <= 0:
        return _Weighed(card.value, gain if compulsory else 0.0, ())
    odds, suits = _demands(cost)
    expected = (gain if compulsory else 0.0) + odds * max(0.0, paying - _SYMBOL * len(cost))
    needs = [(suit, symbols, paying / len(cost)) for suit, symbols in suits]
    return _Weighed(card.value, expected, tuple(needs))


@lru_cache(maxsize=1 << 10)
def _demands(cost: tuple[str, ...]) -> tuple[float, tuple[tuple[str, int], ...]]:
    """The chance that the table can afford a cost, and how many of each suit it asks."""
    suits = tuple((suit, cost.count(suit)) for suit in dict.fromkeys(cost) if suit != ANY)
    return _AFFORD ** (len(cost) - cost.count(ANY)), suits


def _as_resource(card: Card, needs: Sequence[tuple[str, int, float]]) -> float:
    helps = 0.0
    for suit, symbols, worth in needs:
        if suit == card.suit:
            helps = max(helps, worth * min(card.pays, symbols))
    return _SYMBOL * card.pays + _NEEDED * helps
