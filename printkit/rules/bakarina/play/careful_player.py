"""A player who plays to win, knowing only their own tokens and what the others do in the open."""

from collections.abc import Iterable, Sequence
from itertools import permutations
from random import Random

from printkit.rules.bakarina.model import ANY, EXTRA_PROBLEMS, SUITS, Card, House, Token
from printkit.rules.bakarina.play.outlook import Chances, best_swap, outlook
from printkit.rules.bakarina.play.paying import Purse
from printkit.rules.bakarina.play.public import (
    Board,
    Payments,
    Peek,
    Pick,
    Resource,
    Stance,
    Stances,
)
from printkit.rules.bakarina.play.referee import raised
from printkit.rules.bakarina.problems import happens

# Weights, in chance of winning, checked as those in `outlook` were.
_SYMBOL = 0.022  # one Resource symbol
_NEEDED = 0.3  # the share of a Problem's worth that goes to a Resource of a suit that it needs
_PEEK = 0.03  # a peek while no token is known
_AFFORD = 0.63  # the chance of finding each suit symbol of a cost
_PASSED = 0.3  # the share of a card's worth that survives being passed
_BURY = 0.3  # the chance that a card pushes a lower one out of the Problems that count
_VALUE = 0.05  # how much each point of value adds to the chance that a Problem counts

# Every combination of this many Problems is weighed; more come only from an edited deck's ties.
_MOST_WEIGHED = 8
_SUITOR = {suit: n for n, suit in enumerate(SUITS)}


class CarefulPlayer:
    def __init__(self, seat: int, players: int, house: House, rng: Random) -> None:
        self._seat, self._house, self._rng = seat, house, rng
        self._counting = players + EXTRA_PROBLEMS
        self._pile_size = players * house.picks
        self._winners = sum(token in house.winning for token in house.tokens)
        self._wins: dict[int, bool] = {}  # by token: seen, or read from another's stance

    def see(self, token: int, face: Token) -> None:
        self._wins[token] = face in self._house.winning

    def chances(self, board: Board) -> Chances:
        """Unknown tokens share the winning faces that are not yet accounted for."""
        unknown = len(board.tokens) - len(self._wins)
        rest = (self._winners - sum(self._wins.values())) / unknown if unknown else 0.0
        return tuple(float(self._wins.get(token, rest)) for token in board.tokens)

    def _after(self, board: Board, chances: Chances, fired: Iterable[Card]) -> float:
        """The outlook once the rewards of `fired` have happened."""
        dice, flags, peeks, swaps = list(board.dice), board.flags, 0, 0
        for card in fired:
            for kind, suit in card.rewards:
                if kind == "heart":
                    dice[_SUITOR[suit]] += 1
                elif kind == "flag":
                    flags += 1
                elif kind == "peek":
                    peeks += 1
                else:
                    swaps += 1
        position = (tuple(dice), flags, chances, self._house.flags_beat_wedding)
        value = best_swap(*position)[0] if swaps else outlook(*position)
        return value + peeks * _PEEK * sum(0 < c < 1 for c in chances) / len(chances)

    def pick(self, board: Board, hand: Sequence[Card], pile: Sequence[Card], *, last: bool) -> Pick:
        chances = self.chances(board)
        now = self._after(board, chances, ())
        gains = [self._after(board, chances, (card,)) - now for card in (*hand, *pile)]
        showing = list(zip(pile, gains[len(hand) :], strict=True))
        as_problem = [
            self._as_problem(card, gain, showing) for card, gain in zip(hand, gains, strict=False)
        ]
        # A Death Flag that is coming out anyway costs nothing more to play.
        sunk = [self._house.flags_come_out and card.is_death_flag for card in hand]
        needs = [
            (card, gain) for card, gain in zip(hand, gains, strict=False) if card.is_death_flag
        ]
        needs += showing

        def worth(pick: Pick) -> float:
            keep, play, spare = pick
            wanted = needs if sunk[play] else [*needs, (hand[play], gains[play])]
            value = _as_resource(hand[keep], wanted) + (0 if sunk[play] else as_problem[play])
            if not last:
                value += _PASSED * max(as_problem[spare], _as_resource(hand[spare], wanted))
            return value

        return max((Pick(*order) for order in permutations(range(len(hand)))), key=worth)

    def _as_problem(self, card: Card, gain: float, showing: Sequence[tuple[Card, float]]) -> float:
        worth = _expected(card, gain)
        higher = sum(other.value > card.value for other, _ in showing)
        if higher >= self._counting:
            return 0.0
        odds = min(1.0, self._counting / self._pile_size - 0.5 + _VALUE * card.value)
        buried = sum(_expected(*pair) for pair in showing if pair[0].value < card.value)
        return max(odds, _VALUE) * worth - _BURY * buried / self._counting

    def declare(self, board: Board, problems: Sequence[Card]) -> Sequence[Stance]:
        chances = self.chances(board)
        return [_stance(card, chances) for card in problems]

    def hear(self, board: Board, problems: Sequence[Card], stances: Stances) -> None:
        """Anyone who takes a side over a suitor's hearts must know something."""
        for n, card in enumerate(problems):
            if (suitor := _courted(card)) is not None:
                for stance in (said[n] for said in stances if said[n] != "willing"):
                    wanted = happens(card, paid=stance == "for")
                    self._wins.setdefault(board.tokens[suitor], wanted)

    def arrange(
        self,
        board: Board,
        problems: Sequence[Card],
        resources: Sequence[Resource],
        stances: Stances,
    ) -> Payments:
        """The best set of Problems that the cards on offer can pay."""
        purse, chances = Purse(problems, resources, stances), self.chances(board)

        def worth(paid: Sequence[int]) -> float:
            fired = (card for n, card in enumerate(problems) if happens(card, paid=n in paid))
            return self._after(board, chances, fired)

        payable = [n for n in range(len(problems)) if purse.might_pay([n]) and purse.pay([n])]
        payable.sort(key=lambda n: -worth([n]))
        plans: list[list[int]] = [[]]
        for n in payable[:_MOST_WEIGHED]:
            plans += [[*plan, n] for plan in plans if purse.might_pay([*plan, n])]
        plans.sort(key=lambda plan: -worth(plan))
        return next(found for plan in plans if (found := purse.pay(plan)) is not None)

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


def _courted(card: Card) -> int | None:
    """The one suitor whom a card is about, if it has no flag to muddy a stance on it."""
    suits = {reward.suit for reward in card.rewards if reward.kind == "heart"}
    if len(suits) != 1 or any(reward.kind == "flag" for reward in card.rewards):
        return None
    return _SUITOR[suits.pop()]


def _stance(card: Card, chances: Chances) -> Stance:
    suitor = _courted(card)
    if suitor is None or 0 < chances[suitor] < 1:
        return "willing"
    return "for" if happens(card, paid=True) == bool(chances[suitor]) else "against"


def _worth_of_paying(card: Card, gain: float) -> float:
    return max(0.0, -gain if card.compulsory else gain)


def _expected(card: Card, gain: float) -> float:
    """What a Problem that counts is worth, given that the table pays it only if that helps."""
    saving = max(0.0, _worth_of_paying(card, gain) - _SYMBOL * len(card.cost))
    odds = _AFFORD ** (len(card.cost) - card.cost.count(ANY))
    return (gain if card.compulsory else 0.0) + odds * saving


def _as_resource(card: Card, problems: Sequence[tuple[Card, float]]) -> float:
    helps = (
        _worth_of_paying(problem, gain) * min(card.pays, needed) / len(problem.cost)
        for problem, gain in problems
        if (needed := problem.cost.count(card.suit))
    )
    return _SYMBOL * card.pays + _NEEDED * max(helps, default=0.0)
