"""Mutual ties: every two girls of a party share one story, each from her own side."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations
from random import Random
from typing import TypeVar

from .model import Signatory, Tie
from .words import Words

T = TypeVar("T")


def tie_together(party: Sequence[Signatory], rng: Random, words: Words) -> list[Signatory]:
    """The party with its missing ties added after those that each girl has."""
    bonds, replies = _dealt(words.ties, rng), _dealt(words.replies, rng)
    ties = [list(who.ties) for who in party]
    girls = [seat for seat, who in enumerate(party) if not who.is_wishgranter]
    for pair in combinations(girls, 2):
        one, other = rng.sample(pair, 2)
        lacking = [
            (a, b) for a, b in ((one, other), (other, one)) if not _knows(party[a], party[b])
        ]
        bond = next(bonds)
        lines = (bond.mine, bond.hers) if len(lacking) == 2 else (next(replies),)
        for (seat, friend), line in zip(lacking, lines, strict=False):
            text = line.replace("{magic}", party[friend].magic_name)
            ties[seat].append(Tie(name=party[friend].name, bond=text))
    return [replace(who, ties=tuple(hers)) for who, hers in zip(party, ties, strict=True)]


def _knows(girl: Signatory, friend: Signatory) -> bool:
    """Players often write only a friend's given name."""
    name = friend.name.casefold()
    return any(tie.name.casefold() in (name, *name.split()) for tie in girl.ties)


def _dealt(options: Sequence[T], rng: Random) -> Iterator[T]:
    """Every option once in a random order, then again."""
    while True:
        yield from rng.sample(options, len(options))
