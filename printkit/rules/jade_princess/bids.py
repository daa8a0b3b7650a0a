"""Rolling what a table would settle by auction: Spying, then Favour, then Grease."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from printkit.rules import CannotFinish, Fault, folded

from .check import SPYING
from .model import Bought, Suitor, clout_left
from .words import Data

_LOSING_BIDS = (0, 0, 0, 2, 3, 5, 8)
_WINNING_MARGINS = range(3, 10)
# Percentages of the clout left after Spying that go to Favour and to Grease: the front runner,
# the big spender, the all-rounder and the dark horse. The rest stays as Mystery.
_TEMPERS = ((65, 15), (35, 40), (45, 25), (25, 20))
_WHIM = 6


def reserved(suitor: Suitor, court: Data) -> int:
    """The clout that a best spy who has not yet bid must keep for it."""
    return court.house.lowest_spy_bid if suitor.best_spy and suitor.bought.spying is None else 0


def make_bids(
    party: Sequence[Suitor], was_blank: Sequence[bool], rng: Random, court: Data
) -> list[Suitor]:
    """Fill in each bid that is still open, so that the best spy has bid the most."""
    party = list(party)
    spy = _best_spy(party, was_blank, rng, court)
    if spy is not None:
        party[spy] = _win_auction(party, spy, rng, court)
    ceiling = None if spy is None else party[spy].bought.spying
    return [suitor if suitor.in_play else _bid(suitor, ceiling, rng) for suitor in party]


def _price_to_win(party: Sequence[Suitor], court: Data) -> int:
    return max(court.house.lowest_spy_bid, *((s.bought.spying or 0) + 1 for s in party))


def _best_spy(
    party: Sequence[Suitor], was_blank: Sequence[bool], rng: Random, court: Data
) -> int | None:
    """Whoever already is; else someone who has not bid and can afford to, rolled ones first;
    else whoever has bid the most.
    """
    for seat, suitor in enumerate(party):
        if suitor.best_spy or any(folded(asset.best_at) == SPYING for asset in suitor.assets):
            return seat
    price = _price_to_win(party, court)
    able = [
        seat
        for seat, suitor in enumerate(party)
        if suitor.bought.spying is None and suitor.best_spy is None
        if not suitor.in_play and clout_left(suitor) >= price
    ]
    if able:
        return rng.choice([seat for seat in able if was_blank[seat]] or able)
    return _unbeaten_bidder(party, any(was_blank), court)


def _unbeaten_bidder(party: Sequence[Suitor], needs_one: bool, court: Data) -> int | None:
    seat = max(range(len(party)), key=lambda i: party[i].bought.spying or 0)
    top, bid = party[seat], party[seat].bought.spying or 0
    if top.in_play or bid < court.house.lowest_spy_bid:
        return None
    if top.best_spy is False and needs_one:
        message = f"nobody has the clout to beat this bid of {bid}, yet best_spy is false."
        raise CannotFinish(seat, Fault("bought.spying", message, "set it true, or lower the bid"))
    return None if top.best_spy is False else seat


def _win_auction(party: Sequence[Suitor], seat: int, rng: Random, court: Data) -> Suitor:
    spy, lowest = party[seat], court.house.lowest_spy_bid
    if spy.in_play:
        return spy
    if spy.bought.spying is not None:
        won = spy.best_spy is None and spy.bought.spying >= lowest
        return replace(spy, best_spy=True) if won else spy
    if clout_left(spy) < lowest:
        message = f"the best spy must bid {lowest} or more, and has {clout_left(spy)} clout left."
        hint = "lower another cost or bid, or set best_spy to false"
        raise CannotFinish(seat, Fault("best_spy", message, hint))
    wish = max(_price_to_win(party, court), *_LOSING_BIDS) + rng.choice(_WINNING_MARGINS)
    bought = replace(spy.bought, spying=min(wish, clout_left(spy)))
    return replace(spy, best_spy=True, bought=bought)


def _bid(suitor: Suitor, winning_bid: int | None, rng: Random) -> Suitor:
    spying, favour, grease = suitor.bought.spying, suitor.bought.favour, suitor.bought.grease
    left = clout_left(suitor)
    if spying is None:
        spying = min(rng.choice(_LOSING_BIDS), left, max(0, (winning_bid or 0) - 1))
        left -= spying
    to_favour, to_grease = (
        left * (share + rng.randint(-_WHIM, _WHIM)) // 100 for share in rng.choice(_TEMPERS)
    )
    bought = Bought(
        spying=spying,
        favour=to_favour if favour is None else favour,
        grease=to_grease if grease is None else grease,
    )
    best_spy = suitor.best_spy if suitor.bought.spying is not None else bool(suitor.best_spy)
    return replace(suitor, bought=bought, best_spy=best_spy)
