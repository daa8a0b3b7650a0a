"""Finding Resources that pay several Problems at once, with no card split between two."""

from collections.abc import Sequence
from functools import lru_cache

from ..model import ANY, Card
from ..tally import Tally, within
from .public import Payments, Resource, Stances

# Enough for the standard deck; it bounds the search at a table with twenty Resources.
_MOST_DEAD_ENDS = 400

Owed = tuple[tuple[int, tuple[str, ...]], ...]  # each Problem, and what is left of its cost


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
            [n for n in useful if said[resources[n].owner] != "against"]
            for said in zip(*stances, strict=True)
        ]
        self._funds = sum([card.funds for card in self._cards])
        # Cards of one kind are interchangeable, so the search tries only the first.
        refusals = [tuple([stance == "against" for stance in said]) for said in stances]
        self._kinds = [(card.funds, refusals[owner]) for owner, card in resources]

    def can_pay(self, problem: int) -> bool:
        """Whether the cards on offer would pay that Problem, were it the only one."""
        offered = sum([self._cards[n].funds for n in self._offered[problem]])
        return within(self._problems[problem].price, offered)

    def might_pay(self, price: Tally) -> bool:
        """A quick test of several Problems' prices, which supposes that cards could be split."""
        return within(price, self._funds)

    def pay(self, chosen: Sequence[int]) -> Payments | None:
        """A way to pay all of the `chosen` Problems, if one is found."""
        owed = tuple([(n, self._problems[n].cost) for n in chosen])
        offered = {card for n in chosen for card in self._offered[n]}
        spare = sum([self._cards[n].pays for n in offered]) - sum([len(cost) for _, cost in owed])
        spent = self._search(owed, 0, spare, set())
        if spent is None:
            return None
        return {n: tuple([card for card, on in spent if on == n]) for n in chosen}

    def _search(
        self, owed: Owed, used: int, spare: int, dead_ends: set[tuple[Owed, int]]
    ) -> list[tuple[int, int]] | None:
        """Each card and its Problem. `used` has a bit for each card that is already spent, and
        `spare` is how many symbols can still be wasted.
        """
        if not owed:
            return []
        if spare < 0 or (owed, used) in dead_ends or len(dead_ends) >= _MOST_DEAD_ENDS:
            return None
        # Costs list their suits first, and suits are harder to find than any symbol.
        at = next((n for n, (_, cost) in enumerate(owed) if cost[0] != ANY), 0)
        (problem, cost), tried = owed[at], set()
        for n in self._offered[problem]:
            card, kind = self._cards[n], self._kinds[n]
            if used >> n & 1 or cost[0] not in (card.suit, ANY) or kind in tried:
                continue
            tried.add(kind)
            left = _less(cost, card.suit, card.pays)
            rest = owed[:at] + ((problem, left),) * bool(left) + owed[at + 1 :]
            wasted = card.pays - len(cost) + len(left)
            if (spent := self._search(rest, used | 1 << n, spare - wasted, dead_ends)) is not None:
                return [(n, problem), *spent]
        dead_ends.add((owed, used))
        return None


@lru_cache(maxsize=1 << 12)
def _less(cost: tuple[str, ...], suit: str, pays: int) -> tuple[str, ...]:
    left = list(cost)
    for _ in range(pays):
        if suit in left:
            left.remove(suit)
        elif ANY in left:
            left.remove(ANY)
    return tuple(left)
