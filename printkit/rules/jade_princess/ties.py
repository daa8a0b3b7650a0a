"""The rivals that a rolled party starts with."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations

from printkit.rules import Dealer, find_name

from .model import Rival, Suitor
from .words import Words, parts_of


def tie_together(party: Sequence[Suitor], dealer: Dealer, words: Words) -> list[Suitor]:
    """Give each pair the two sides of one piece of gossip."""
    rivals = [list(suitor.rivals) for suitor in party]
    for pair in combinations(range(len(party)), 2):
        sides = dealer.shuffled(parts_of(dealer.draw(words.gossip)))
        for seat, other, gossip in zip(pair, reversed(pair), sides, strict=True):
            name = party[other].name
            # Only the whole name counts, since suitors share their titles.
            if find_name((rival.name for rival in party[seat].rivals), [name]) is None:
                rivals[seat].append(Rival(name=name, gossip=gossip))
    return [replace(s, rivals=tuple(known)) for s, known in zip(party, rivals, strict=True)]
