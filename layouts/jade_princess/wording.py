"""Rule text that more than one page prints, with its numbers from the rules and house values."""

from typing import NamedTuple

from printkit.rules.jade_princess import numbers as n
from printkit.rules.jade_princess.house import House


class Price(NamedTuple):
    cost: int
    brief: str
    full: str


PREMISE = (
    "The Jade Emperor is giving a party, and his daughter is to marry. Suitors have come "
    "from every star, in every shape. Whoever ends highest in his Favour wins her hand."
)

PRICES = (
    Price(n.COST_COLOUR, "flavour", "Just flavour"),
    Price(n.COST_HELPFUL, "handy", "Handy, fun and fitting"),
    Price(n.COST_POWERFUL, "strong, or the best", "Strong, dull, a stretch or **the best**"),
    Price(n.COST_MIGHTY, "mighty", "Tilts the game"),
    Price(n.COST_ABSURD, "absurd", "Absurd or tacked on"),
)

# Numbered as the steps of the suitor's sheet are.
OPENING = (
    "**Invent** a people and a suitor.",
    f"**Buy** assets from {n.CLOUT} clout.",
    "**Admit** shortcomings.",
    "**Auction** best spy.",
    "**Seal** Favour bids. The spy peeks, then bids. **Announce them all.**",
    "**Buy** Grease. Deal: play begins.",
    f"**Keep** the rest + {n.FREE_MYSTERY} as Mystery.",
    "**Mingle** in character, any time.",
)


def signed(number: int) -> str:
    return str(number).replace("-", "−")


def spy_bids(house: House) -> str:
    losing = "buy plain Spying" if house.losing_spy_bids == "spent" else "are returned"
    return f"Spy bids start at {house.lowest_spy_bid}; losing bids {losing}."


def our_rules(house: House) -> tuple[str, ...]:
    courts = "tie" if house.court_cards == "equal" else "rank in that order"
    return (
        spy_bids(house),
        f"In contests, 10, J, Q and K {courts}.",
        f"Ministers have {house.minister_grease} Grease, servants {house.servant_grease}.",
        f"Winning over a minister is worth {house.minister_favour} Favour.",
    )
