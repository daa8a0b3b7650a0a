"""The rules of the Problems phase, shared by the simulator and the rulebook's example."""

from collections.abc import Iterable, Sequence

from printkit.rules.bakarina.model import ANY, EXTRA_PROBLEMS, Card


def problems_that_count(pile: Sequence[Card], players: int) -> list[Card]:
    """The highest of the pile, highest first, with every card that ties for the last place."""
    ranked = sorted(pile, key=lambda card: -card.value)
    top = ranked[: players + EXTRA_PROBLEMS]
    return [card for card in ranked if card.value >= top[-1].value]


def covers(cost: Sequence[str], cards: Iterable[Card]) -> bool:
    """Whether `cards`, spent together, pay the `cost` of a card from `Card.at_table`."""
    symbols = [card.suit for card in cards for _ in range(card.pays)]
    suits_met = all(symbols.count(suit) >= cost.count(suit) for suit in cost if suit != ANY)
    return suits_met and len(symbols) >= len(cost)


def happens(problem: Card, *, paid: bool) -> bool:
    """Paying gains a Problem's reward, or prevents a compulsory one."""
    return paid != problem.compulsory
