"""Every rule in a few words, with its numbers from the rules and the house values."""

from itertools import accumulate
from typing import Literal, NamedTuple

from printkit.rules.jade_princess import numbers as n
from printkit.rules.jade_princess.house import House


class Price(NamedTuple):
    cost: int
    brief: str
    full: str


class Mark(NamedTuple):
    kind: Literal["step", "icon", "figure"]
    text: str


class Entry(NamedTuple):
    """A paragraph, with a mark beside it or a row of captioned playing cards under it."""

    words: str
    mark: Mark | None = None
    cards: tuple[tuple[str, str], ...] = ()


class Summary(NamedTuple):
    """One side of a reference card."""

    title: str
    icon: str
    entries: tuple[Entry, ...]


def _summary(title: str, icon: str, *entries: Entry | str) -> Summary:
    return Summary(title, icon, tuple(Entry(e) if isinstance(e, str) else e for e in entries))


def _beside(kind: Literal["step", "icon", "figure"], mark: object, words: str) -> Entry:
    return Entry(words, Mark(kind, str(mark)))


PREMISE = (
    "The Jade Emperor is giving a party, and his daughter is to marry. Suitors have come "
    "from every star, in every shape. Whoever ends highest in his Favour wins her hand."
)

PRICES = (
    Price(n.COST_COLOUR, "just flavour", "Neither helps nor harms."),
    Price(n.COST_HELPFUL, "handy", "Handy, fun and fitting."),
    Price(
        n.COST_POWERFUL,
        "strong or the best",
        "Strong, dull, a stretch, or **the best** at something.",
    ),
    Price(n.COST_MIGHTY, "tilts the game", "Mighty enough to tilt the game."),
    Price(n.COST_ABSURD, "absurd", "Absurd, or bolted on for power."),
)

WAYS_IN_BRIEF = (
    ("logic", "**Logic.** The GM says what happens."),
    ("grease", "**Grease.** Play a card from your hand. If opposed, the higher card wins."),
    (
        "luck",
        f"**Luck.** Turn the top card: over {n.MIDDLING_CARD} is good. "
        "If you are the best, it counts as Grease.",
    ),
)

# Numbered as the steps of the suitor's sheet are.
OPENING = (
    "**Invent** a people each, and a suitor from it.",
    f"**Price** assets. Each suitor has {n.CLOUT} clout to spend.",
    "**Admit** shortcomings, perhaps for a refund.",
    "**Auction** best spy. The winner reads every sheet.",
    "**Seal** Favour bids. The spy peeks and bids; reveal all.",
    "**Buy** Grease and deal hands: play has begun.",
    f"**Keep** unspent clout as Mystery, and add {n.FREE_MYSTERY}.",
    "**Mingle** in character, here or between steps.",
)


def signed(number: int) -> str:
    return str(number).replace("-", "−")


def spy_bids(house: House) -> str:
    losing = "buy plain Spying" if house.losing_spy_bids == "spent" else "are returned"
    return f"Bids start at {house.lowest_spy_bid}†; losing bids {losing}†."


def summaries(house: House) -> tuple[Summary, ...]:
    """In pairs: the two sides of each card."""
    return (
        _opening(),
        _prices(),
        _acting(),
        _contests(house),
        _grease(),
        _mystery(),
        _spying(house),
        _favour(),
    )


def _opening() -> Summary:
    short = (
        f"In a hurry? Write {n.CLOUT} clout, {n.FREE_GREASE} Grease and {n.FREE_FAVOUR} Favour, "
        "and invent the rest in play."
    )
    steps = (_beside("step", i, words) for i, words in enumerate(OPENING, 1))
    return _summary("Opening the court", "star", *steps, short)


def _prices() -> Summary:
    return _summary(
        "Pricing assets",
        "logic",
        "An asset is a name and a description, and the description is what counts. "
        "The GM sets the price, low at first:",
        *(_beside("figure", price.cost, price.full) for price in PRICES),
        "**The best** at a thing is whoever claims it first; rival claims go to auction. "
        f"To take the title, beat its price by {n.OUTBID_BEST_BY} or more.",
    )


def _acting() -> Summary:
    return _summary(
        "Three ways to act",
        "luck",
        _beside("icon", "logic", "**Logic.** The GM rules on what would naturally follow."),
        _beside(
            "icon",
            "grease",
            "**Grease.** Play a card on an asset to get your way, if logic allows. "
            "A 2 has a catch; an ace is a triumph.",
        ),
        _beside(
            "icon",
            "luck",
            f"**Luck.** Turn the top card: high is good, {n.MIDDLING_CARD} is so-so, low can "
            f"be dire. It is worth about {n.LUCK_PENALTY} less than Grease:",
        ),
        Entry("", cards=_luck_scale()),
        "**The best** at a thing turns the top card as Grease, at full value.",
    )


def _luck_scale() -> tuple[tuple[str, str], ...]:
    good = (("8", 8), ("K", n.COURT_CARD), ("A", n.ACE))
    worth = ((rank, f"as {value - n.LUCK_PENALTY}") for rank, value in good)
    return ("2", "dire"), (str(n.MIDDLING_CARD), "so-so"), *worth


def _example_hand() -> Entry:
    hand = {"7": 7, "Q": n.COURT_CARD, "3": 3, "A": n.ACE}
    totals = list(accumulate(hand.values()))
    cards = tuple(zip(hand, map(str, totals), strict=True))
    return Entry(f"*A Grease of {totals[-2] + 5} stops at the fourth card:*", cards=cards)


def _contests(house: House) -> Summary:
    courts = "all tie" if house.court_cards == "equal" else "rank in that order"
    return _summary(
        "Opposed assets",
        "contest",
        "The GM rules, unless someone plays Grease. **A lone card wins. Of two, the higher "
        f"wins.** 10, J, Q and K {courts}†.",
        "A tie is an epic struggle: go another round, each free to play a card or not. The "
        "best may turn the top card instead.",
        f"**To change what is established,** say how and pay {n.COST_TO_CHANGE} clout. To keep "
        f"it as it is, pay {n.COST_TO_KEEP}. If it is fought over, these are the fees to "
        "enter a contest, and the winner’s version stands.",
        f"*Nothing can hold a ghost, until a rival pays {n.COST_TO_CHANGE} for a ghost jar. "
        f"The ghost pays {n.COST_TO_KEEP} to stay slippery.*",
    )


def _grease() -> Summary:
    return _summary(
        "Fragrant Grease",
        "grease",
        f"Money, luck and pull. You have {n.FREE_GREASE}, plus any clout put in.",
        "**Each session** the GM deals you cards until their total reaches your Grease. "
        f"**J, Q and K count {n.COURT_CARD}, and an ace {n.ACE}.**",
        _example_hand(),
        "A long gap or a new story may bring fresh hands for all.",
        "Impress someone who matters, or delight the table, for **an extra card** that lasts "
        "the session. A real rise in society earns you more clout.",
    )


def _mystery() -> Summary:
    return _summary(
        "Mystery",
        "mystery",
        "Mystery is unspent clout, to use at any time. **When an asset proves stronger** "
        "than it seemed, the GM may ask for more. Refuse, and you cannot count on it again.",
        "**When the GM finds a shortcoming** in your description, accept it, perhaps for a "
        f"refund. Or explain it away as a new asset: {n.COST_TO_DECLINE} clout or more, and "
        f"about {n.COST_TO_ESCAPE} to lose every drawback. Going back on something that you "
        "have said works the same way.",
        f"*Can a cloud sign a treaty? Accept that it cannot, "
        f"or pay {n.COST_TO_DECLINE} for an asset called Very Precise Drizzle.*",
    )


def _spying(house: House) -> Summary:
    return _summary(
        "Spying",
        "spying",
        "Any asset that finds things out will do. **Play Grease on it to listen in** on a "
        "private talk. An asset that guards against this opposes it, and the GM rules on "
        "whether you are noticed.",
        "**The best spy** turns the top card as Grease to learn things, at will. Until the "
        "first hands are dealt, and never after, the best spy may read every sheet.",
        f"**The auction.** {spy_bids(house)}",
        "*Two rivals slip off to the balcony. You play a 9 on Every Pot Plant Is a Cousin, "
        "and the GM waves you over to listen.*",
    )


def _favour() -> Summary:
    return _summary(
        "Imperial Favour",
        "favour",
        f"**The highest marries the Princess.** Start with {n.FREE_FAVOUR} (she has "
        f"{n.PRINCESS_FAVOUR}), plus any clout put in.",
        "Deeds, ministers and the people shift it in secret. **You never learn your own;** "
        "spying gives a rough idea of a rival’s.",
        "Watch how the court treats you.",
        _beside("figure", f"+{n.GOOD_OPINION}", "About what her good opinion adds."),
        _beside("figure", n.SHUNNED_BELOW, "Below this, no invitations: sneak in."),
        _beside(
            "figure", signed(n.EXECUTED_BELOW), "Below this, the Emperor orders your execution."
        ),
    )
