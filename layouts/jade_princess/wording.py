"""Every rule in a few words, with its numbers from the rules and the house values."""

from typing import Literal, NamedTuple

from printkit.rules.jade_princess import numbers as n
from printkit.rules.jade_princess.court import House


class Price(NamedTuple):
    cost: int
    brief: str
    full: str


class Mark(NamedTuple):
    kind: Literal["step", "icon", "figure"]
    text: str


class Entry(NamedTuple):
    words: str
    mark: Mark | None = None


class Summary(NamedTuple):
    """One side of a reference card."""

    title: str
    icon: str
    entries: tuple[Entry, ...]


def _summary(title: str, icon: str, *entries: Entry | str) -> Summary:
    return Summary(title, icon, tuple(Entry(e) if isinstance(e, str) else e for e in entries))


def _beside(kind: Literal["step", "icon", "figure"], mark: object, words: str) -> Entry:
    return Entry(words, Mark(kind, str(mark)))


PRICES = (
    Price(n.COST_COLOUR, "just colour", "Colour, neither help nor harm."),
    Price(n.COST_HELPFUL, "handy and fun", "Handy, fun and fitting."),
    Price(
        n.COST_POWERFUL,
        "strong, or the best",
        "Strong, dull, a stretch, or **the best** at something.",
    ),
    Price(n.COST_MIGHTY, "tilts the game", "Mighty enough to tilt the game."),
    Price(n.COST_ABSURD, "absurd", "Absurd, or bolted on for power."),
)

WAYS_IN_BRIEF = (
    ("logic", "**Logic.** The GM rules on what follows."),
    ("grease", "**Grease.** Play a card and it goes your way. Opposed? The higher card wins."),
    (
        "luck",
        f"**Luck.** Turn the top card; over {n.MIDDLING_CARD} is good. It counts "
        f"{n.LUCK_PENALTY} less unless you are the best.",
    ),
)

OPENING = (
    f"**Invent** a suitor each, with {n.CLOUT} clout. Whoever is ready mingles in character.",
    "**Price** assets and shortcomings. They can be settled later, in play.",
    "**Auction** the place of best spy, who then reads every sheet.",
    "**Seal** bids for Favour. The best spy sees them, then bids. Reveal them all.",
    "**Buy** Grease and deal the first hands: play has begun.",
    f"**Keep** unspent clout as Mystery, and add {n.FREE_MYSTERY} more.",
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
        "and find out the rest in play."
    )
    steps = (_beside("step", i, words) for i, words in enumerate(OPENING, 1))
    return _summary("Opening the court", "star", *steps, short)


def _prices() -> Summary:
    return _summary(
        "Pricing assets",
        "logic",
        "The description is what counts. The GM sets the price, low at first:",
        *(_beside("figure", price.cost, price.full) for price in PRICES),
        "**The best** is whoever claims it first; hold an auction if two do at once. To take "
        f"the title, beat the holder’s price by {n.OUTBID_BEST_BY} or more.",
    )


def _acting() -> Summary:
    return _summary(
        "Three ways to act",
        "luck",
        _beside("icon", "logic", "**Logic.** The GM rules on what would naturally follow."),
        _beside(
            "icon",
            "grease",
            "**Grease.** Play a card on an asset and you get your way, if logic allows it at "
            "all. A 2 has strings attached; an ace is a triumph.",
        ),
        _beside(
            "icon",
            "luck",
            f"**Luck.** Turn the top card: high is good, {n.MIDDLING_CARD} is so-so, low can "
            f"be dire. It is worth about {n.LUCK_PENALTY} less than Grease, so an ace acts "
            f"as a {n.ACE - n.LUCK_PENALTY}.",
        ),
        "**The best** at a thing turns the top card as if it were Grease, at full value.",
    )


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
    )


def _grease() -> Summary:
    return _summary(
        "Fragrant Grease",
        "grease",
        f"Money, luck and pull: {n.FREE_GREASE}, plus 1 for each clout put in.",
        "**Each session** the GM deals you cards until their total reaches your Grease. "
        f"Number cards count as marked, **J, Q and K {n.COURT_CARD}, an ace {n.ACE}.**",
        "A long gap or a new story may bring fresh hands for all.",
        "Impress someone who matters, or delight the table, for **an extra card** that lasts "
        "the session. A real rise in society earns clout.",
    )


def _mystery() -> Summary:
    return _summary(
        "Mystery and flaws",
        "mystery",
        "Mystery is unspent clout, to use at any time. **When an asset proves stronger** "
        "than it seemed, the GM may ask for more. Refuse, and you cannot count on it again.",
        "**When the GM finds a shortcoming** in your description, accept it, perhaps for a "
        f"refund. Or explain it away as a new asset: {n.COST_TO_DECLINE} clout or more, and "
        f"about {n.COST_TO_ESCAPE} to lose every drawback. Going back on something that you "
        "have said works the same way.",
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
        spy_bids(house),
    )


def _favour() -> Summary:
    return _summary(
        "Imperial Favour",
        "favour",
        f"**The highest marries the Princess.** Start with {n.FREE_FAVOUR} (she has "
        f"{n.PRINCESS_FAVOUR}), plus 1 for each clout put in.",
        "Deeds, ministers and the people shift it in secret. **You never learn your own;** "
        "spying gives a rough idea of a rival’s.",
        _beside("figure", f"+{n.GOOD_OPINION}", "Her good opinion, or near it."),
        _beside("figure", f"<{n.SHUNNED_BELOW}", "No more invitations: sneak in."),
        _beside("figure", f"<{signed(n.EXECUTED_BELOW)}", "The Emperor orders your execution."),
    )
