"""Keeping a party's ties and mentions in step with who is in it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, TypeVar

from printkit.problems import nearest, quote
from printkit.rules.characters import Character, Fault, Ties
from printkit.rules.keys import value_at, walk, with_value
from printkit.rules.matching import folded

C = TypeVar("C", bound=Character)


def forms_of(ties: Ties[C, Any], who: C, others: Iterable[C]) -> list[str]:
    """The ways of writing her that could not mean one of the others. Shared ones are blank."""
    shared = {folded(form) for other in others for form in ties.known_by(other)}
    forms = ties.known_by(who) if who.name or who.player else ()
    return ["" if folded(form) in shared or len(form) < 2 else form for form in forms]


def ties_to(ties: Ties[C, Any], who: C, forms: Iterable[str]) -> list[int]:
    """The indexes of her ties to the character who is known by `forms`."""
    wanted = set(map(folded, filter(None, forms)))
    return [n for n, tie in enumerate(value_at(who, ties.key)) if folded(tie.name) in wanted]


def untied(ties: Ties[C, Any], who: C, forms: Iterable[str]) -> C:
    gone, own = ties_to(ties, who, forms), value_at(who, ties.key)
    return with_value(who, ties.key, tuple(tie for n, tie in enumerate(own) if n not in gone))


def mentions(who: Character, forms: Iterable[str]) -> list[str]:
    """The keys of her texts that have one of `forms` in them."""
    pattern = _any_of(forms)
    texts = ((key, text) for key, text in walk(who) if isinstance(text, str))
    return [key for key, text in texts if key not in _OWN_KEYS and pattern.search(text)]


def renamed(ties: Ties[C, Any], who: C, old: Sequence[str], new: Sequence[str]) -> C:
    """Her ties and mentions, with each old form of a name replaced by the new one."""
    pairs = [(form, new[min(n, len(new) - 1)] or new[0]) for n, form in enumerate(old) if form]
    swaps = dict(reversed(pairs))
    for n in ties_to(ties, who, old):
        key = f"{ties.key}.{n + 1}.name"
        typed = folded(value_at(who, key))
        who = with_value(who, key, next(to for form, to in pairs if folded(form) == typed))
    for key in mentions(who, old):
        is_tie_text = key.startswith(f"{ties.key}.") and not key.endswith(".name")
        if is_tie_text or key in ties.mentions:
            text = _any_of(old).sub(lambda found: swaps[found[0]], value_at(who, key))
            who = with_value(who, key, text)
    return who


def loose_ties(ties: Ties[C, Any], party: Sequence[C], data: object) -> Iterator[tuple[int, Fault]]:
    """A note for each tie to nobody. A lone character's ties are to people in other files."""
    if len(party) < 2:
        return
    names = [form for who in party for form in (*ties.known_by(who), who.player) if form]
    known = set(map(folded, [*names, *ties.outsiders(data)]))
    for seat, who in enumerate(party):
        for number, tie in enumerate(value_at(who, ties.key), 1):
            if tie.name and folded(tie.name) not in known:
                near = nearest(tie.name, names[:60], cutoff=0.75)
                hint = "take the tie out, unless it is to one of the game master's people"
                hint = f"did you mean {quote(near)}?" if near else hint
                message = f"{quote(tie.name)} is nobody in this party."
                yield seat, Fault(f"{ties.key}.{number}.name", message, hint, "note")


_OWN_KEYS = ("name", "player", "party", "portrait")


def _any_of(forms: Iterable[str]) -> re.Pattern[str]:
    longest_first = sorted(filter(None, forms), key=len, reverse=True)
    return re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, longest_first)) or '(?!)'})(?!\w)")
