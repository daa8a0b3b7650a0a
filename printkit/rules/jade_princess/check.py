"""The rules for one suitor, and for a party."""

from collections.abc import Iterator, Sequence

from printkit.rules import Fault, bare, count, folded, outside, quote

from . import numbers as n
from .model import Suitor, clout_left, refunds, spending
from .words import Data

SPYING = "spying"
_BEST_SPY = "the best spy"
_AS_REFUND = "list what gives clout back under shortcomings, with a refund"


def check(suitor: Suitor, court: Data) -> Iterator[Fault]:
    impossible = list(_impossible_numbers(suitor))
    yield from impossible
    yield from _titles_that_name_nothing(suitor)
    if suitor.in_play:
        return
    if not impossible:
        yield from _budget(suitor)
    yield from _prices(suitor, court)


def _impossible_numbers(suitor: Suitor) -> Iterator[Fault]:
    points: dict[str, int | None] = dict(spending(suitor))
    points |= {f"shortcomings.{i}.refund": s.refund for i, s in enumerate(suitor.shortcomings, 1)}
    points |= {f"tracks.{name}": value for name, value in vars(suitor.tracks).items()}
    for key, value in points.items():
        most = n.EXTRA_CARD_BOXES if key == "tracks.extra_cards" else n.MOST_POINTS
        least = -n.MOST_POINTS if key == "tracks.true_favour" else 0
        for fault in outside(key, value, least, most):
            is_refund = key.endswith(".cost") and (value or 0) < 0
            yield fault._replace(hint=f"{fault.hint}; {_AS_REFUND}") if is_refund else fault


def _titles_that_name_nothing(suitor: Suitor) -> Iterator[Fault]:
    for i, asset in enumerate(suitor.assets, 1):
        if asset.best_at.casefold() in ("true", "false", "yes", "no"):
            message = f"{quote(asset.best_at)} does not say what this is the best at."
            yield Fault(f"assets.{i}.best_at", message, "name it, such as fencing, or leave it out")


def overspending(suitor: Suitor) -> Fault:
    """The fault for a suitor who is over budget. It points at her largest expense."""
    spent, back = spending(suitor), refunds(suitor)
    allowed = f"the starting {n.CLOUT}" + (f" plus {back} refunded" if back else "")
    return Fault(
        max(spent, key=spent.__getitem__),
        f"{sum(spent.values())} clout is spent in all, which is more than {allowed}.",
        f"take {-clout_left(suitor)} off this or another cost or bid, "
        "or set in_play for a character who has advanced",
    )


def _budget(suitor: Suitor) -> Iterator[Fault]:
    left = clout_left(suitor)
    if left < 0:
        yield overspending(suitor)
    elif left and None in vars(suitor.bought).values():
        # Once every bid is made, unspent clout is deliberate: it becomes Mystery.
        message = f"{left} clout is unspent."
        yield Fault("bought", message, "bid it, or keep it: it becomes Mystery", "note")


def _prices(suitor: Suitor, court: Data) -> Iterator[Fault]:
    for i, asset in enumerate(suitor.assets, 1):
        if asset.best_at and asset.cost in range(n.COST_BEST):
            message = f"{asset.cost} is cheap for being the best at {quote(asset.best_at)}."
            hint = f"the guide price is {n.COST_BEST} or more, but the GM decides"
            yield Fault(f"assets.{i}.cost", message, hint, "note")
    lowest, bid = court.house.lowest_spy_bid, suitor.bought.spying
    if suitor.best_spy and bid in range(lowest):
        message = f"{bid} is below the lowest bid for best spy, which is {lowest}."
        yield Fault("bought.spying", message, "raise it, or set best_spy to false")


def check_party(party: Sequence[Suitor], court: Data) -> Iterator[tuple[int, Fault]]:
    holders: dict[str, int] = {}
    for seat, suitor in enumerate(party):
        for key, title, hint in _titles(suitor):
            first = holders.setdefault(_id(title), seat)
            if first != seat:
                # Titles change hands in play, so one of the two sheets may be out of date.
                in_play = suitor.in_play or party[first].in_play
                message = f"{_called(party, first)} is already {title}."
                yield seat, Fault(key, message, hint, "warning" if in_play else "error")
    yield from _outbid_spies(party)
    yield from _short_deck(party)


def _id(title: str) -> str:
    """A title's key. "The best at spying" and "the best spy" are one title."""
    return folded(f"the best at {SPYING}" if title == _BEST_SPY else title)


def _titles(suitor: Suitor) -> Iterator[tuple[str, str, str]]:
    """What only one of a party can be: the key that claims it, its name, and the remedy."""
    if suitor.princess:
        yield "princess", "the Princess", "set princess on one character only"
    if suitor.best_spy:
        yield "best_spy", _BEST_SPY, "keep best_spy only for whoever bid the most clout"
    hint = (
        f"clear best_at on one of them; taking the title costs the holder's price "
        f"plus {n.OUTBID_BEST_BY} or more"
    )
    for i, asset in enumerate(suitor.assets, 1):
        if bare(asset.best_at):
            yield f"assets.{i}.best_at", f"the best at {quote(asset.best_at, 200)}", hint


def _called(party: Sequence[Suitor], seat: int) -> str:
    return quote(party[seat].name) if party[seat].name else f"character {seat + 1}"


def _outbid_spies(party: Sequence[Suitor]) -> Iterator[tuple[int, Fault]]:
    bids = {seat: s.bought.spying or 0 for seat, s in enumerate(party) if not s.best_spy}
    top = max(bids, key=bids.__getitem__, default=None)
    for seat, suitor in enumerate(party):
        bid = suitor.bought.spying
        if top is None or bid is None or suitor.in_play or party[top].in_play:
            continue
        if suitor.best_spy and bid < bids[top]:
            message = f"the best spy bid {bid}, but {_called(party, top)} bid {bids[top]}."
            hint = "the highest bid wins: raise this one, or move best_spy"
            yield seat, Fault("bought.spying", message, hint, "warning")


def packs_needed(party: Sequence[Suitor]) -> int:
    """How many packs it takes to deal everyone's Grease in the worst case."""
    hands = sum(n.FREE_GREASE + (s.bought.grease or 0) + n.ACE - 1 for s in party)
    return hands // n.DECK_VALUE + 1


def _short_deck(party: Sequence[Suitor]) -> Iterator[tuple[int, Fault]]:
    if (packs := packs_needed(party)) > 1:
        seat = max(range(len(party)), key=lambda i: party[i].bought.grease or 0)
        message = "one pack of cards may run out before this party's Grease is dealt."
        yield seat, Fault("bought.grease", message, f"bring {count(packs, 'pack')}", "note")
