"""Finding Resources that pay several Problems at once, with no card split between two."""

from collections.abc import Iterator, Sequence
from itertools import islice

from printkit.rules.bakarina.model import ANY, Card
from printkit.rules.bakarina.play.public import Payments, Resource, Stances

# Enough for the standard deck; it bounds the search at a table with twenty Resources.
_MOST_STEPS = 400


class Purse:
    """The Resources on the table, and the Problems that their owners will spend them on."""

    def __init__(
        self, problems: Sequence[Card], resources: Sequence[Resource], stances: Stances
    ) -> None:
        self._problems = problems
        self._cards = [resource.card for resource in resources]
        useful = [n for n, card in enumerate(self._cards) if card.pays]
        useful.sort(key=lambda n: self._cards[n].pays)
        self._offered = [
            [n for n in useful if stances[resources[n].owner][problem] != "against"]
            for problem in range(len(problems))
        ]
        self._symbols = [card.suit for card in self._cards for _ in range(card.pays)]

    def might_pay(self, chosen: Sequence[int]) -> bool:
        """A quick test, which supposes that cards could be split."""
        cost = [symbol for n in chosen for symbol in self._problems[n].cost]
        have = self._symbols
        return len(cost) <= len(have) and all(
            cost.count(suit) <= have.count(suit) for suit in cost if suit != ANY
        )

    def pay(self, chosen: Sequence[int]) -> Payments | None:
        """A way to pay all of the `chosen` Problems, if one is found."""
        owed = {n: self._problems[n].cost for n in chosen}
        for spent in islice(self._steps(owed, {}), _MOST_STEPS):
            if spent is not None:
                return {n: tuple(card for card, on in spent.items() if on == n) for n in chosen}
        return None

    def _steps(
        self, owed: dict[int, tuple[str, ...]], spent: dict[int, int]
    ) -> Iterator[dict[int, int] | None]:
        """A depth-first search: None for each step, and each card's Problem for a solution."""
        if not owed:
            yield spent
            return
        yield None
        # Costs list their suits first, and suits are harder to find than any symbol.
        problem = next((n for n, cost in owed.items() if cost[0] != ANY), next(iter(owed)))
        cost, tried = owed[problem], set()
        for n in self._offered[problem]:
            card = self._cards[n]
            kind = (card.suit, card.pays, *(n in self._offered[other] for other in owed))
            if n in spent or cost[0] not in (card.suit, ANY) or kind in tried:
                continue
            tried.add(kind)
            rest = owed | {problem: _less(cost, card)}
            yield from self._steps({k: v for k, v in rest.items() if v}, spent | {n: problem})


def _less(cost: tuple[str, ...], card: Card) -> tuple[str, ...]:
    left = list(cost)
    for _ in range(card.pays):
        if card.suit in left:
            left.remove(card.suit)
        elif ANY in left:
            left.remove(ANY)
    return tuple(left)
