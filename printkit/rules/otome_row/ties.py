"""The Social Links within a rolled gang, and what each girl says of the others."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations

from printkit.rules import Dealer

from . import numbers as n
from .model import Link, Otome, call_names, link_to
from .words import FRIENDS, Words


def tie_together(girls: Sequence[Otome], dealer: Dealer, words: Words) -> list[Otome]:
    party = list(girls)
    for first, second in combinations(range(len(party)), 2):
        tie = dealer.draw(words.ties)
        mine, hers = dealer.shuffled((tie.mine, tie.hers))
        party[first], party[second] = (
            _linked(party[first], party[second], mine, _nature(party[second], party[first])),
            _linked(party[second], party[first], hers, _nature(party[first], party[second])),
        )
    return [_with_gang_answer(girl, party, words, dealer) for girl in party]


def _nature(girl: Otome, other: Otome) -> str:
    index = link_to(girl, other)
    return "" if index is None else girl.links[index].nature


def _linked(girl: Otome, other: Otome, rolled: str, others_word: str) -> Otome:
    # If the other player wrote her side, a rolled line could contradict it; use a neutral one.
    nature = "Homie" if others_word else rolled
    index = link_to(girl, other)
    if index is None:
        link = Link(name=other.name, rank=n.GANG_RANK, nature=nature)
        return replace(girl, links=(*girl.links, link))
    own = girl.links[index]
    link = replace(own, rank=own.rank or n.GANG_RANK, nature=own.nature or nature)
    return replace(girl, links=(*girl.links[:index], link, *girl.links[index + 1 :]))


def _with_gang_answer(girl: Otome, party: Sequence[Otome], words: Words, dealer: Dealer) -> Otome:
    if girl.backstory.gang:
        return girl
    called = zip(party, call_names(party), strict=True)
    friends = dealer.shuffled([name for other, name in called if other is not girl])
    unnamed = FRIENDS[len(friends) :]
    usable = [text for text in words.gang_answers if not any(one in text for one in unnamed)]
    answer = dealer.draw(usable or words.lone_answers)
    for placeholder, name in zip(FRIENDS, friends, strict=False):
        answer = answer.replace(placeholder, name)
    return replace(girl, backstory=replace(girl.backstory, gang=answer))
