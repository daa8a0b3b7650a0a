"""The rules of the Problems phase, shared by the simulator and the rulebook's example."""

from collections.abc import Iterable, Sequence

from .model import Card
from .numbers import EXTRA_PROBLEMS
from .tally import within


def problems_that_count(pile: Sequence[Card], players: int) -> list[Card]:
    """The highest of the pile, highest first, with every card that ties for the last place."""
    ranked = sorted(pile, key=lambda card: -card.value)
    top = ranked[: players + EXTRA_PROBLEMS]
    return [card for card in ranked if card.value >= top[-1].value]


def covers(problem: Card, cards: Iterable[Card]) -> bool:
    """Whether `cards`, spent together, pay for a `problem` from `Card.at_table`."""
    return within(problem.price, sum([card.funds for card in cards]))


def happens(problem: Card, *, paid: bool) -> bool:
    """Paying gains a Problem's reward, or prevents a compulsory one."""
    return paid != problem.compulsory
