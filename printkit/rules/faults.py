"""Checks that more than one game makes, on its characters or on its data files."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from fnmatch import fnmatchcase

from printkit.inputs.records import join_key
from printkit.problems import quote
from printkit.rules.characters import Fault
from printkit.rules.keys import walk
from printkit.rules.matching import folded

_BRACES = re.compile(r"\{[^{}]*\}|[{}]")


def outside(
    key: str, value: int | None, least: int, most: int, *, if_above: str = ""
) -> Iterator[Fault]:
    """A fault if `value` is given and is not from `least` to `most`.

    `if_above` replaces the hint for a value that is too high.
    """
    hint = f"use a number from {least} to {most}"
    if value is not None and value < least:
        yield Fault(key, f"{value} is below {least}.", hint)
    elif value is not None and value > most:
        yield Fault(key, f"{value} is above {most}.", if_above or hint)


def repeats(key: str, items: Iterable[str], hint: str = "replace or remove one") -> Iterator[Fault]:
    """A warning for each item of the list at `key` that repeats an earlier item."""
    seen: set[str] = set()
    for number, item in enumerate(items, 1):
        if item and folded(item) in seen:
            yield Fault(join_key(key, number), f"{quote(item)} is listed twice.", hint, "warning")
        seen.add(folded(item))


def empty_lists(words: object, optional: Collection[str] = ()) -> Iterator[Fault]:
    """A fault for each empty list, except at the `optional` keys, where `*` matches any text."""
    for key, value in walk(words):
        if value == () and not any(fnmatchcase(key, pattern) for pattern in optional):
            yield Fault(key, "this list is empty.", "give it at least one entry")


def stray_placeholders(words: object, filled: Mapping[str, Collection[str]]) -> Iterator[Fault]:
    """A fault for each unknown `{placeholder}`. `filled` maps key patterns to the known ones."""
    for key, value in walk(words):
        for found in _BRACES.findall(value) if isinstance(value, str) else ():
            known = next((own for pattern, own in filled.items() if fnmatchcase(key, pattern)), ())
            if found not in known:
                hint = f"use {' or '.join(known)}" if known else "write it out without braces"
                yield Fault(key, f"{quote(found)} is not a placeholder here.", hint)
