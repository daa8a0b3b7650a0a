"""Changing one seat of a party, while everyone else keeps her answers, face and place.

A game's `roll` fills every blank of every seat. Here it is run on a copy of the party, and only
what the change is about is taken from the result.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fnmatch import fnmatchcase
from itertools import islice
from random import Random
from statistics import mode
from typing import Any, TypeVar

from printkit.game import Context
from printkit.jobs.characters.party import characters_of
from printkit.problems import Place, quote
from printkit.rules.characters import PARTY_SIZE, CannotFinish, Character, Choices, Fault
from printkit.rules.keys import children_of, value_at, walk, with_value, without
from printkit.rules.matching import folded
from printkit.rules.ties import forms_of, mentions, renamed, ties_to, untied

T = TypeVar("T")
Party = list[Character]

# How many rolls are tried, and how many legal ones are compared for what they repeat.
_TRIES, _COMPARED = 60, 10
# Shorter texts, such as a rank or a skill, may repeat in a party.
_SHORTEST_LINE = 12


class Changes:
    """Each method takes a party and gives the changed one, or raises `CannotFinish`."""

    def __init__(self, context: Context[Any], rng: Random, choices: Choices) -> None:
        self.data, self.rng, self.choices = context.data, rng, choices
        characters = characters_of(context.game)
        self.rules, self.faces = characters.rules, characters.faces
        self.ties, self.report = self.rules.ties, context.report

    def add(self, party: Party, player: str) -> Party:
        return self._seated(party, len(party), self.rules.model(player=player), party[-1], ())

    def remove(self, party: Party, seat: int) -> Party:
        """An answer that mentions her is rolled again, where the game can roll it."""
        rest, forms = _others(party, seat), self.forms(party, seat)
        if not self.ties:
            return rest
        rest = [untied(self.ties, who, forms) for who in rest]
        for other, who in enumerate(rest):
            for key in (key for key in mentions(who, forms) if key in self.ties.mentions):
                rest = self._best(rest, other, self._answers(rest, other, [key], [])) or rest
        return rest

    def replace(self, party: Party, seat: int) -> Party:
        """Whatever mentioned the old character mentions the new one."""
        old, rest, forms = party[seat], _others(party, seat), self.forms(party, seat)
        rest = [untied(self.ties, who, forms) for who in rest] if self.ties else rest
        new = self._seated(rest, seat, self.rules.model(player=old.player), old, [old])
        return self.following(new, seat, forms)

    def reroll(self, party: Party, seat: int, keys: Sequence[str]) -> Party:
        forms = self.forms(party, seat)
        tied = [key for key in keys if self.ties and _is_under(key, self.ties.key)]
        if plain := [key for key in keys if key not in tied]:
            held = {source: key for key in plain for source in self._holding(party, seat, key)}
            sources = [source for source in held if source not in plain]
            followers = [*sources, *self._followers(party[seat], [*plain, *sources])]
            attempts = self._answers(party, seat, plain, followers)
            party = self.following(self._needed(party, seat, plain[0], attempts), seat, forms)
            for source in sources:
                message = f"this comes from {quote(source)}, so that was rolled again too."
                self.report.note(Place(held[source]), message)
        for key in tied:
            party = self._needed(party, seat, key, self._new_ties(party, seat, key))
        return party

    def forms(self, party: Party, seat: int) -> list[str]:
        return forms_of(self.ties, party[seat], _others(party, seat)) if self.ties else []

    def _roll(self, party: Party, seat: int) -> Party:
        """In a party of more than six, she is rolled with the last five of the others."""
        near = sorted([seat, *_others(range(len(party)), seat)[1 - PARTY_SIZE :]])
        try:
            rolled = self.rules.roll([party[n] for n in near], self.rng, self.data, self.choices)
        except CannotFinish as stuck:
            raise CannotFinish(near[stuck.seat], stuck.fault) from stuck
        new = dict(zip(near, rolled, strict=True))
        result = [new.get(n, who) for n, who in enumerate(party)]
        for n, who in enumerate(party):
            if self.ties and n != seat and not who.name:
                # Her name stays blank, so the others must not use the one that was rolled.
                name = who.player or "someone"
                result[seat] = renamed(self.ties, result[seat], self.forms(result, n), [name])
        return result

    def _with_face(self, party: Party, seat: int, avoiding: Sequence[Character]) -> Party:
        if not self.faces or party[seat].portrait:
            return party
        # A character with no portrait is lent a face on party pages, which she keeps.
        others = [*_others(party, seat), *avoiding]
        lent = self.faces.dealt(others, self.data, lambda who: Random(who.name), named_only=True)
        her = self.faces.dealt([*lent, party[seat]], self.data, lambda _: self.rng)[-1]
        return _with(party, seat, her)

    def _seated(
        self, rest: Party, seat: int, blank: Character, like: Character, unlike: Sequence[Character]
    ) -> Party:
        party = [*rest[:seat], blank, *rest[seat:]]

        def attempt() -> Party:
            rolled = self._roll(party, seat)
            her = replace(rolled[seat], party=like.party, in_play=like.in_play)
            tied = [self._tied(who, rolled, n, seat) for n, who in enumerate(party)]
            return self._with_face(_with(tied, seat, her), seat, unlike)

        if best := self._best(party, seat, (attempt() for _ in range(_TRIES)), unlike):
            return best
        message = "no character could be rolled who fits this party."
        hint = "write her into the file by hand"
        checks = (self.rules.check_party(attempt(), self.data) for _ in range(_COMPARED))
        faults = [f for check in checks for at, f in check if at == seat and f.severity == "error"]
        if faults:
            # One roll may clash by chance. The answer that has run out clashes every time.
            key = mode(fault.key for fault in faults)
            message = f"{quote(key)} has no answer left for one more character in this party."
            hint = f"give the game one more answer for {quote(key)}, or start a second party"
        raise CannotFinish(seat, Fault("", message, hint))

    def _tied(self, who: Character, rolled: Party, own: int, seat: int) -> Character:
        """`who`, with the tie to `seat` that the roll added for her."""
        if not self.ties:
            return who
        had, now = value_at(who, self.ties.key), value_at(rolled[own], self.ties.key)
        new = ties_to(self.ties, rolled[own], [rolled[seat].name])
        return with_value(who, self.ties.key, (*had, *(now[n] for n in new if n >= len(had))))

    def following(self, party: Party, seat: int, old: Sequence[str]) -> Party:
        if not (ties := self.ties) or not party[seat].name:
            return party
        new = ties.known_by(party[seat])
        return [who if n == seat else renamed(ties, who, old, new) for n, who in enumerate(party)]

    def _holding(self, party: Party, seat: int, key: str) -> list[str]:
        """The sources that must change before `key` can, as a table's row holds its columns."""
        found = [key]
        for each in found:
            for source in self.rules.sources.get(_outside_lists(party[seat], each), ()):
                if source not in found and not any(self._answers(party, seat, [key], found[1:])):
                    found.append(source)
        return found[1:]

    def _followers(self, who: Character, keys: Sequence[str]) -> list[str]:
        found = list(keys)
        for key in found:
            for pattern, following in self.rules.follows.items():
                if fnmatchcase(key, pattern) or _is_under(pattern, key):
                    found += [other for other in following if other not in found]
        has_photo = self.faces and who.portrait not in (*self.faces.known, "")
        return [key for key in found[len(keys) :] if not (key == "portrait" and has_photo)]

    def _answers(
        self, party: Party, seat: int, keys: Sequence[str], followers: Sequence[str]
    ) -> Iterator[Party]:
        """Parties in which each of her `keys` has a new value."""
        old, model = party[seat], self.rules.model
        groups = [_outside_lists(old, key) for key in (*keys, *followers)]
        sources = {source for key in groups for source in self.rules.sources.get(key, ())}
        kept = {key: value_at(old, key) for key in sources.difference(groups)}
        for attempt in range(_TRIES):
            # Her other answers may always lead back to the same one. The last tries ignore them.
            free = attempt >= _TRIES * 2 // 3
            blank = model(player=old.player, **kept) if free else without(old, groups)
            # So may the party, if it holds every other answer. The very last tries leave it out.
            alone = attempt >= _TRIES * 5 // 6
            table, at = ([blank], 0) if alone else (_with(party, seat, blank), seat)
            rolled = self._with_face(self._roll(table, at), at, [old])[at]
            her = old
            for key in (*followers, *keys):
                # A new row's empty cell replaces the old row's answer.
                is_linked = key not in keys and self.rules.sources.get(key)
                her = _taking(without(her, [key]) if is_linked else her, rolled, key)
            if all(_differs(value_at(her, key), value_at(old, key)) for key in keys):
                yield _with(party, seat, her)

    def _new_ties(self, party: Party, seat: int, key: str) -> Iterator[Party]:
        """Parties with both sides of some of her ties rolled again, each in its old place."""
        assert self.ties
        ties, hers = self.ties, self.forms(party, seat)
        number, _, part = key.removeprefix(ties.key).lstrip(".").partition(".")
        sides: list[tuple[int, int, list[str]]] = []
        for other in _others(range(len(party)), seat):
            theirs = self.forms(party, other)
            own = ties_to(ties, party[seat], theirs)
            if own and (not number or int(number) - 1 in own):
                sides += [(seat, other, theirs), (other, seat, hers)]
        blank = list(party)
        for n, _, forms in sides:
            blank[n] = untied(ties, blank[n], forms)
        for attempt in range(_TRIES if sides else 0):
            if attempt == _TRIES * 2 // 3:
                # The party may hold every other tie. The last tries ignore those that it has.
                blank = [without(who, [ties.key]) for who in party]
            rolled, result = self._roll(blank, seat), list(party)
            for n, _, forms in sides:
                places = ties_to(ties, party[n], forms), ties_to(ties, rolled[n], forms)
                for was, now in zip(*places, strict=False):
                    for name, value in children_of(value_at(rolled[n], ties.key)[now]).items():
                        if value and name != "name" and part in ("", name):
                            result[n] = with_value(result[n], f"{ties.key}.{was + 1}.{name}", value)
            if _differs(value_at(result[seat], key), value_at(party[seat], key)):
                yield result

    def _needed(self, party: Party, seat: int, key: str, attempts: Iterator[Party]) -> Party:
        if best := self._best(party, seat, attempts, [party[seat]]):
            return best
        message = f"no other legal answer can be rolled for {quote(key)}."
        raise CannotFinish(seat, Fault(key, message, "change it in the file by hand"))

    def _best(
        self, before: Party, seat: int, attempts: Iterator[Party], unlike: Sequence[Character] = ()
    ) -> Party | None:
        """Of the first few that break no new rule, the one in which she repeats least."""
        allowed, said = self._errors(before), _lines(*_others(before, seat), *unlike)

        def is_legal(party: Party) -> bool:
            names = [folded(who.name) for who in (*_others(party, seat), *unlike)]
            is_namesake = (
                party[seat].name != before[seat].name and folded(party[seat].name) in names
            )
            return not is_namesake and self._errors(party) <= allowed

        legal = islice(filter(is_legal, attempts), _COMPARED)
        return min(legal, key=lambda party: len(_lines(party[seat]) & said), default=None)

    def _errors(self, party: Party) -> int:
        faults = [fault for who in party for fault in self.rules.check(who, self.data)]
        faults += [fault for _, fault in self.rules.check_party(party, self.data)]
        return sum(fault.severity != "note" for fault in faults)


def _others(items: Sequence[T], seat: int) -> list[T]:
    return [item for n, item in enumerate(items) if n != seat]


def _with(party: Party, seat: int, who: Character) -> Party:
    return [*party[:seat], who, *party[seat + 1 :]]


def _is_under(key: str, parent: str) -> bool:
    return key == parent or key.startswith(f"{parent}.")


def _lines(*party: Character) -> set[str]:
    texts = (text for who in party for _, text in walk(who) if isinstance(text, str))
    return {text for text in texts if len(text) >= _SHORTEST_LINE}


def _differs(new: object, old: object) -> bool:
    """A list in another order is not a new answer."""
    if isinstance(new, tuple) and isinstance(old, tuple):
        return any(item not in old for item in new)
    return new != old


def _outside_lists(who: Character, key: str) -> str:
    """The key, or the list that it is in: a roll fills lists, and not their items."""
    parts = key.split(".")
    parents = (".".join(parts[:n]) for n in range(1, len(parts)))
    return next((parent for parent in parents if isinstance(value_at(who, parent), tuple)), key)


def _taking(who: Character, rolled: Character, key: str) -> Character:
    """`who` with the rolled value of `key`. For an item of a list, that is any new item."""
    group = _outside_lists(who, key)
    value = value_at(rolled, group)
    if group != key:
        key = ".".join(key.split(".")[: group.count(".") + 2])
        own = {folded(getattr(item, "name", str(item))) for item in value_at(who, group)}
        new = (item for item in value if folded(getattr(item, "name", str(item))) not in own)
        value = next(new, None)
    return who if value in (None, "", ()) else with_value(who, key, value)
