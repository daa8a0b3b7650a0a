"""The relationships that a rolled party starts with. Each is written on both sheets."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations

from printkit.rules import Dealer

from .model import Kind, Relationship, Shoujo, Variant
from .words import Data

_ROMANCE: tuple[Kind, ...] = ("significant other", "true love")


def tie_lines(variant: Variant) -> int:
    """The relationships that a sheet holds on any paper."""
    return 4 if variant else 6


def tie_together(
    characters: Sequence[Shoujo], pupils: Sequence[bool], dealer: Dealer, data: Data
) -> list[Shoujo]:
    """A party has one couple at most, and only two `pupils` can be it."""
    party = list(characters)
    if len(party) == 1:
        return [_with_classmate(party[0], dealer, data)]
    strangers = []
    for a, b in combinations(range(len(party)), 2):
        if party[a].tie_to(party[b]) or party[b].tie_to(party[a]):
            party[a], party[b] = _answered(party[a], party[b]), _answered(party[b], party[a])
        elif _are_neighbours(a, b, len(party)):
            strangers.append((a, b))
    couple_wanted = True
    for a, b in strangers:
        if _has_room(party[a]) and _has_room(party[b]):
            romance = couple_wanted and pupils[a] and pupils[b]
            kind, one, other = _new_tie(dealer, data, (party[a], party[b]), romance=romance)
            couple_wanted &= kind not in _ROMANCE
            party[a] = _with(party[a], Relationship(name=party[b].name, kind=kind, note=one))
            party[b] = _with(party[b], Relationship(name=party[a].name, kind=kind, note=other))
    return party


def _has_room(character: Shoujo) -> bool:
    """Whether her sheet has a free line, so that a rolled tie needs no second page."""
    return len(character.relationships) < tie_lines(character.played_as)


def _are_neighbours(a: int, b: int, size: int) -> bool:
    """Beside or across the table: three ties at most, which leaves the sheet room for more."""
    return b - a in (1, size - 1) or (b - a == size // 2 and a < size // 2)


def _new_tie(
    dealer: Dealer, data: Data, pair: Sequence[Shoujo], *, romance: bool
) -> tuple[Kind, str, str]:
    ties = [tie for tie in data.words.ties if romance or tie.kind not in _ROMANCE]
    if not ties:
        return "friend", "", ""
    # The goal cards need friends to promote and enemies to win over, so mix the kinds.
    had = [tie.kind for character in pair for tie in character.relationships]
    tie = dealer.draw(ties, lambda tie: -max(had.count(tie.kind) - (tie.kind == "friend"), 0))
    one, other = dealer.shuffled((tie.one, tie.other))
    return tie.kind, one, other


def _answered(character: Shoujo, other: Shoujo) -> Shoujo:
    """Add her side of a tie that only `other` has. A romance is answered as a friendship."""
    theirs = other.tie_to(character)
    if theirs is None or character.tie_to(other):
        return character
    kind = "friend" if theirs.kind in _ROMANCE else theirs.kind
    return _with(character, Relationship(name=other.name, kind=kind))


def _with_classmate(character: Shoujo, dealer: Dealer, data: Data) -> Shoujo:
    """Someone rolled alone still knows one of the sample class."""
    others = [one.name for one in data.cast.characters if one.name not in ("", character.name)]
    if character.relationships or not others:
        return character
    name = dealer.draw(others, lambda name: not name.endswith("-sensei"))
    kind, note, _ = _new_tie(dealer, data, (), romance=False)
    return _with(character, Relationship(name=name, kind=kind, note=note))


def _with(character: Shoujo, tie: Relationship) -> Shoujo:
    return replace(character, relationships=(*character.relationships, tie))
