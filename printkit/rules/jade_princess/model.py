"""A suitor, and the sums of the clout ledger."""

from dataclasses import dataclass

from printkit.rules import Character, Sum

from . import numbers as n


@dataclass(frozen=True, kw_only=True)
class Asset:
    name: str = ""
    description: str = ""
    cost: int | None = None
    best_at: str = ""


@dataclass(frozen=True, kw_only=True)
class Shortcoming:
    name: str = ""
    description: str = ""
    refund: int | None = None


@dataclass(frozen=True, kw_only=True)
class Bought:
    """Clout put in, on top of the free points. None is a bid not yet made."""

    spying: int | None = None
    favour: int | None = None
    grease: int | None = None


@dataclass(frozen=True, kw_only=True)
class Rival:
    name: str = ""
    gossip: str = ""


@dataclass(frozen=True, kw_only=True)
class Tracks:
    """Clout won in play, Mystery paid for things that are not assets, and Grease rewards."""

    clout_gained: int | None = None
    fees_paid: int | None = None
    extra_cards: int = 0
    # The real standing, which only the GM may see.
    true_favour: int | None = None


@dataclass(frozen=True, kw_only=True)
class Suitor(Character):
    princess: bool = False
    concept: str = ""
    race: str = ""
    appearance: str = ""
    communication: str = ""
    secret: str = ""
    assets: tuple[Asset, ...] = ()
    shortcomings: tuple[Shortcoming, ...] = ()
    bought: Bought = Bought()
    # None is an auction not yet held.
    best_spy: bool | None = None
    rivals: tuple[Rival, ...] = ()
    tracks: Tracks = Tracks()


_COSTS, _REFUNDS = "assets.*.cost", "shortcomings.*.refund"
_SPENDING = (_COSTS, "bought.spying", "bought.favour", "bought.grease")
_STORY = ("name", "concept", "race", "appearance", "communication", "secret", "princess")
_LEDGER = ("assets.*", "shortcomings.*", "bought.*", "in_play")
_UNSPENT = dict.fromkeys(_SPENDING, -1) | {_REFUNDS: 1}


def _total(start: int, weights: dict[str, int]) -> Sum:
    """A sum that shows its free points as soon as any key of the suitor is filled in."""
    return Sum(dict.fromkeys(_STORY + _LEDGER, 0) | weights, start, needs="any")


FORMULAS = {
    "clout_to_bid": Sum({_COSTS: -1, _REFUNDS: 1}, n.CLOUT, needs="any"),
    "clout_spent": _total(0, dict.fromkeys(_SPENDING, 1)),
    "refunds": Sum({_REFUNDS: 1}, needs="any"),
    "grease": _total(n.FREE_GREASE, {"bought.grease": 1}),
    "starting_favour": _total(
        n.FREE_FAVOUR, {"bought.favour": 1, "princess": n.PRINCESS_FAVOUR - n.FREE_FAVOUR}
    ),
    "clout_unspent": _total(n.CLOUT, _UNSPENT),
    "starting_mystery": _total(n.CLOUT + n.FREE_MYSTERY, _UNSPENT),
    "mystery": _total(
        n.CLOUT + n.FREE_MYSTERY, _UNSPENT | {"tracks.clout_gained": 1, "tracks.fees_paid": -1}
    ),
}


def awaits_bids(suitor: Suitor) -> bool:
    """Whether she has made no bid yet. Her totals will change, so they print blank."""
    return suitor.bought == Bought() and not suitor.in_play


def spending(suitor: Suitor) -> dict[str, int]:
    """The clout spent under each key that has a number."""
    costs = {f"assets.{i}.cost": asset.cost for i, asset in enumerate(suitor.assets, 1)}
    bids = {f"bought.{name}": bid for name, bid in vars(suitor.bought).items()}
    return {key: points for key, points in (costs | bids).items() if points is not None}


def refunds(suitor: Suitor) -> int:
    return sum(shortcoming.refund or 0 for shortcoming in suitor.shortcomings)


def clout_left(suitor: Suitor) -> int:
    """The starting clout and refunds that are unspent. Free Mystery is not counted."""
    return n.CLOUT + refunds(suitor) - sum(spending(suitor).values())
