"""Mutual ties: every two girls of a party share one story, each from her own side."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations

from printkit.rules import Dealer, find_name, name_forms

from .model import Signatory, Tie
from .words import Words


def tie_together(party: Sequence[Signatory], dealer: Dealer, words: Words) -> list[Signatory]:
    """The party with its missing ties added after those that each girl has."""
    ties = [list(who.ties) for who in party]
    girls = [seat for seat, who in enumerate(party) if not who.is_wishgranter]
    for pair in combinations(girls, 2):
        one, other = dealer.shuffled(pair)
        lacking = [
            (a, b) for a, b in ((one, other), (other, one)) if not _knows(party[a], party[b])
        ]
        bond = dealer.draw(words.ties)
        lines = (bond.mine, bond.hers) if len(lacking) == 2 else (dealer.draw(words.replies),)
        for (seat, friend), line in zip(lacking, lines, strict=False):
            text = line.replace("{magic}", party[friend].magic_name)
            ties[seat].append(Tie(name=party[friend].name, bond=text))
    return [replace(who, ties=tuple(hers)) for who, hers in zip(party, ties, strict=True)]


def _knows(girl: Signatory, friend: Signatory) -> bool:
    return find_name((tie.name for tie in girl.ties), name_forms(friend.name)) is not None
