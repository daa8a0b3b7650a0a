"""Rolling the Princess, her father's ministers and the servants, and what is afoot among them."""

from collections.abc import Sequence
from itertools import chain, cycle, islice
from random import Random

from printkit.rules import Dealer, Npc

from . import numbers as n
from .court import RANKS, Rank
from .model import Suitor
from .words import Data


def roll_courtiers(many: int, party: Sequence[Suitor], rng: Random, data: Data) -> list[Npc]:
    """The Princess, unless a player is she, and then ministers and servants by turns."""
    dealer = Dealer(rng, chain.from_iterable((s.name, s.portrait) for s in party))
    first = () if any(suitor.princess for suitor in party) else RANKS[:1]
    return [_courtier(rank, dealer, data) for rank in islice(chain(first, cycle(RANKS[1:])), many)]


def _courtier(rank: str, dealer: Dealer, data: Data) -> Npc:
    lists: Rank = getattr(data.court, rank)
    unmet = dealer.fresh(lists.people, lambda person: person.name)
    person = dealer.rng.choice(dealer.fresh(unmet, lambda person: person.face))
    dealer.note(person.name, person.face)
    post, house = dealer.draw(lists.posts), data.house
    grease, backing = {
        "princess": (n.FREE_GREASE, f"+{n.GOOD_OPINION}"),
        "minister": (house.minister_grease, f"+{house.minister_favour}"),
        "servant": (house.servant_grease, "0"),
    }[rank]
    return Npc(
        kind=post.title,
        name=person.name,
        concept=person.manner,
        portrait=person.face,
        numbers={"Grease": str(grease), "Favour, if won over": backing},
        details={
            "Asset": post.asset,
            "Wants": dealer.draw(lists.wants),
            "Dislikes": dealer.draw(lists.dislikes),
            "Secret": dealer.draw(lists.secrets),
        },
    )


def roll_opening(people: Sequence[Npc], rng: Random, data: Data) -> dict[str, str]:
    """The first scene, about the first of `people` in each rank.

    Only the Princess can be missing, when a player is she.
    """
    opening = rng.choice(data.court.openings)
    cast = {}
    for rank in RANKS:
        names = [person.name for person in getattr(data.court, rank).people]
        cast[rank] = next((npc.name for npc in people if npc.name in names), "Her Highness")
    said = {
        opening.title: opening.scene,
        "The truth": opening.truth,
        "At midnight": opening.midnight,
    }
    return {label: words.format_map(cast) for label, words in said.items()}
