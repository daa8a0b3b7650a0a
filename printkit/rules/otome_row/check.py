"""The rules for one girl, and for a gang."""

from collections.abc import Iterator, Sequence

from printkit.rules import Fault, count, folded, outside, quote, repeats

from . import numbers as n
from .model import Otome, Stats, link_to
from .words import Data

_OR_ADVANCED = "or set in_play for a character who has advanced"


def check(girl: Otome, data: Data) -> Iterator[Fault]:
    yield from _stat_ranges(girl)
    yield from outside("tracks.damage", girl.tracks.damage, 0, n.PLAUSIBLE_TRACK)
    yield from outside("tracks.fate", girl.tracks.fate, 0, n.PLAUSIBLE_TRACK)
    yield from repeats("skills", girl.skills)
    yield from repeats("tags", girl.tags)
    yield from repeats("links", [link.name for link in girl.links])
    for number, link in enumerate(girl.links, 1):
        if not link.name:
            message = "this Social Link is to nobody."
            yield Fault(f"links.{number}.name", message, "give it a name", "warning")
    if not girl.in_play:
        yield from stat_budget(girl.stats)
        yield from _allowance("skills", "skill", girl.skills, n.SKILLS)
        yield from _allowance("tags", "Fate Tag", girl.tags, n.TAGS)


def _stat_ranges(girl: Otome) -> Iterator[Fault]:
    for stat, value in girl.stats.given.items():
        key = f"stats.{stat}"
        if value < n.STAT_MIN:
            message = f"{value} is below the minimum of {n.STAT_MIN}."
            yield Fault(key, message, f"raise it to {n.STAT_MIN} or more")
        elif value > n.STAT_MAX and not girl.in_play:
            message = f"{value} is above the starting maximum of {n.STAT_MAX}."
            yield Fault(key, message, f"lower it, {_OR_ADVANCED}")
        elif value > n.PLAUSIBLE_STAT:
            message = f"{value} is too high for a stat, even in play."
            yield Fault(key, message, f"use a number from {n.STAT_MIN} to {n.PLAUSIBLE_STAT}")


def stat_budget(stats: Stats) -> Iterator[Fault]:
    """Faults in the total of the stats. A blank stat counts as the minimum."""
    given = stats.given
    blanks = len(n.STATS) - len(given)
    total = sum(given.values()) + blanks * n.STAT_MIN
    if total > n.STAT_TOTAL:
        counting = f", counting {n.STAT_MIN} for each blank one" if blanks else ""
        message = f"the stats total {total}{counting}; a new character has {n.STAT_TOTAL}."
        over = count(total - n.STAT_TOTAL, "point")
        yield Fault("stats", message, f"take off {over}, {_OR_ADVANCED}")
    elif given and total < n.STAT_TOTAL:
        message = f"{count(n.STAT_TOTAL - total, 'stat point')} left to spend."
        yield Fault("stats", message, f"the stats may total {n.STAT_TOTAL}", "note")


def _allowance(key: str, noun: str, items: Sequence[str], allowed: int) -> Iterator[Fault]:
    if len(items) > allowed:
        message = f"{count(len(items), noun)}, where a new character has {allowed}."
        yield Fault(key, message, f"drop {len(items) - allowed}, {_OR_ADVANCED}")
    elif 0 < len(items) < allowed:
        message = f"{count(allowed - len(items), noun)} left to choose."
        yield Fault(key, message, f"a new character has {allowed}", "note")


def check_party(party: Sequence[Otome], data: Data) -> Iterator[tuple[int, Fault]]:
    for seat, girl in enumerate(party):
        others = [other for place, other in enumerate(party) if place != seat]
        faults = [*_gang_links(girl, others), *_shared(girl, party[:seat])]
        yield from ((seat, fault) for fault in faults)


def _gang_links(girl: Otome, others: Sequence[Otome]) -> Iterator[Fault]:
    if girl.in_play:
        return
    links = [(other, link_to(girl, other)) for other in others if other.name]
    if missing := [quote(other.name) for other, index in links if index is None]:
        hint = f"everyone starts with a rank {n.GANG_RANK} link to each of the others"
        yield Fault("links", f"no Social Link to {', '.join(missing)}.", hint, "note")
    for other, index in links:
        if index is not None and (rank := girl.links[index].rank) not in ("", n.GANG_RANK):
            message = (
                f"the link to {quote(other.name)} is rank {rank}; "
                f"links within the gang start at {n.GANG_RANK}."
            )
            hint = f"write {n.GANG_RANK}, {_OR_ADVANCED}"
            yield Fault(f"links.{index + 1}.rank", message, hint)


def _shared(girl: Otome, earlier: Sequence[Otome]) -> Iterator[Fault]:
    if girl.name and any(folded(girl.name) == folded(other.name) for other in earlier):
        message = f"two of the gang are called {quote(girl.name)}."
        yield Fault("name", message, "rename one, so that links can tell them apart", "warning")
    taken = {folded(tag) for other in earlier for tag in other.tags}
    for number, tag in enumerate(girl.tags, 1):
        if folded(tag) in taken:
            message = f"someone else in the gang has the tag {quote(tag)}."
            yield Fault(f"tags.{number}", message, "tags work best when each is unique", "note")
