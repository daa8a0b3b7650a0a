"""Rolls a gang: each girl grows from a calling, a twist, an origin and Kanako's legacy."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import cycle
from random import Random

from printkit.rules import CannotFinish, Choices, Dealer, Npc, folded, stems

from . import numbers as n
from .check import stat_budget
from .foes import make_foes
from .model import Otome, Stats
from .ties import tie_together
from .words import Calling, Data, Legacy, Origin, Twist, Words

_SIGNATURE_SKILLS = 2
_CALLING_SKILLS = 5
_CALLING_TAGS = 2
# What a calling's best, second and third stat aim for before the loose points are scattered.
_CALLING_STATS = (4, 4, 3)


@dataclass(frozen=True)
class _Roots:
    """What one girl grows from. No origin or legacy is drawn where she has her own answer."""

    calling: Calling
    twist: Twist
    origin: Origin | None
    legacy: Legacy | None


def roll(seats: Sequence[Otome], rng: Random, data: Data, choices: Choices) -> list[Otome]:
    for seat, girl in enumerate(seats):
        for fault in () if girl.in_play else stat_budget(girl.stats):
            if fault.severity == "error":
                raise CannotFinish(seat, fault)
    dealer = Dealer(rng, _names(seats))
    party = list(seats)
    # Part-made girls choose first, so that a blank seat does not take the calling that fits one.
    for seat in sorted(range(len(party)), key=lambda seat: -len(_own_stems(party[seat]))):
        tags_in_gang = [tag for girl in party for tag in girl.tags]
        party[seat] = _grow(party[seat], data.words, dealer, tags_in_gang)
    return tie_together(party, dealer, data.words)


def roll_foes(many: int, party: Sequence[Otome], rng: Random, data: Data) -> list[Npc]:
    """The party's names are skipped after shuffling, so a new player seldom renames a foe."""
    dealer, taken = Dealer(rng), _names(party)
    given, family = (
        cycle([name for name in dealer.shuffled(names) if name not in taken] or names)
        for names in (data.words.given_names, data.words.family_names)
    )
    return make_foes(many, data.foes, given, family, dealer)


def _names(party: Sequence[Otome]) -> list[str]:
    return [word.strip('"“”') for girl in party for word in girl.name.split()]


def _grow(girl: Otome, words: Words, dealer: Dealer, tags_in_gang: Sequence[str]) -> Otome:
    story = girl.backstory
    roots = _Roots(
        calling=dealer.draw(words.callings, lambda calling: _fit(girl, calling)),
        twist=dealer.draw(words.twists),
        origin=None if story.origin else dealer.draw(words.origins),
        legacy=None if story.kanako else dealer.draw(words.legacies),
    )
    calling, pick = roots.calling, dealer.rng.choice
    stats = _stats(girl.stats, roots, dealer.rng)
    story = replace(
        story,
        origin=roots.origin.text if roots.origin else story.origin,
        kanako=f"{pick(calling.kanako)} {roots.legacy.text}" if roots.legacy else story.kanako,
        occupation=story.occupation or pick(calling.occupations),
        motivation=story.motivation or pick(calling.motivations),
    )
    gear = (pick(calling.weapons), dealer.draw(words.outfits), pick(calling.rides))
    spare_tags = [tag for tag in _tags(roots, words, dealer) if tag not in tags_in_gang]
    return replace(
        girl,
        name=girl.name or _name(calling, words, dealer),
        concept=girl.concept or f"{pick(calling.titles)} {roots.twist.text}",
        backstory=story,
        stats=Stats(**stats),
        skills=_topped_up(girl.skills, _skills(stats, roots, words, dealer), n.SKILLS),
        tags=_topped_up(girl.tags, [*spare_tags, *calling.tags], n.TAGS),
        gear=girl.gear or (*gear, pick(calling.kit), roots.twist.item),
    )


def _name(calling: Calling, words: Words, dealer: Dealer) -> str:
    given, family = dealer.draw(words.given_names), dealer.draw(words.family_names)
    return f"{given} “{dealer.draw(calling.nicknames)}” {family}"


def _own_stems(girl: Otome) -> frozenset[str]:
    return stems(girl.concept, *girl.skills, *girl.gear, girl.backstory.occupation)


def _fit(girl: Otome, calling: Calling) -> int:
    """How close a calling is to what she already has."""
    own, stats = _own_stems(girl), girl.stats.given
    titles = len(own & stems(*calling.titles))
    trade = len(own & stems(*calling.skills, *calling.weapons, *calling.rides))
    talent = sum(stats[stat] - 3 for stat in calling.stats if stat in stats)
    return 8 * titles + 3 * trade + talent


def _stats(own: Stats, roots: _Roots, rng: Random) -> dict[str, int]:
    given = own.given
    stats = dict.fromkeys(n.STATS, n.STAT_MIN) | given
    aims = [*zip(roots.calling.stats, _CALLING_STATS, strict=False), (roots.twist.stat, 2)]
    while sum(stats.values()) < n.STAT_TOTAL:
        free = [stat for stat in n.STATS if stat not in given and stats[stat] < n.STAT_MAX]
        if not free:
            break
        wanting = [stat for stat, aim in aims if stat in free and stats[stat] < aim]
        weights = [3 if stat in (roots.calling.stats[0], roots.twist.stat) else 1 for stat in free]
        stats[wanting[0] if wanting else rng.choices(free, weights)[0]] += 1
    return stats


def _skills(stats: dict[str, int], roots: _Roots, words: Words, dealer: Dealer) -> list[str]:
    """Candidates, best first. The caller takes as many as she needs."""
    signature = roots.calling.skills[:_SIGNATURE_SKILLS]
    trade = [*signature, *dealer.shuffled(roots.calling.skills[_SIGNATURE_SKILLS:])]
    story = [roots.twist.skill, *([roots.origin.skill] if roots.origin else [])]
    best = sorted(dealer.shuffled(n.STATS), key=lambda stat: -stats[stat])
    fighting = next(stat for stat in best if stat in ("melee", "shoot"))
    best.remove(fighting)
    talents = [dealer.draw(getattr(words.stat_skills, stat)) for stat in (fighting, *best[:2])]
    rest = [skill for stat in (*best, fighting) for skill in getattr(words.stat_skills, stat)]
    return [*trade[:_CALLING_SKILLS], *story, *talents, *trade[_CALLING_SKILLS:], *rest]


def _tags(roots: _Roots, words: Words, dealer: Dealer) -> list[str]:
    """Candidates, best first. The caller takes as many as she needs."""
    trade = dealer.shuffled(roots.calling.tags)
    story = [root.tag for root in (roots.twist, roots.origin, roots.legacy) if root]
    rest = [twist.tag for twist in dealer.shuffled(words.twists)]
    return [*trade[:_CALLING_TAGS], *story, *trade[_CALLING_TAGS:], *rest]


def _topped_up(own: tuple[str, ...], offers: Iterable[str], wanted: int) -> tuple[str, ...]:
    items, seen = list(own), set(map(folded, own))
    for offer in offers:
        if len(items) >= wanted:
            break
        if folded(offer) not in seen:
            items.append(offer)
            seen.add(folded(offer))
    return tuple(items)
