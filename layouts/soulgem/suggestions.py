"""A playbook's tick-one answers, taken from the lists that `roll` draws on."""

from collections.abc import Sequence
from typing import NamedTuple

from printkit.rules.soulgem.words import Playbook, about

OFFERED = 3
_NAMES_OFFERED = 4
# The three that share one line are the shortest of this many.
_CONCEPTS = 10


class Suggestion(NamedTuple):
    """`mark` is a letter shared by answers that belong together, or an icon's name in colons."""

    text: str
    mark: str = ""


def suggestions(book: Playbook) -> dict[str, list[Suggestion]]:
    """The suggestions for each key of the contract."""
    wishes = book.wishes[:OFFERED]

    def offer(lines: Sequence[str], marks: Sequence[str] = ("",) * OFFERED) -> list[Suggestion]:
        # Duplicates are dropped, because a value must tick only one box.
        marked = dict(zip((about(line, book.subject) for line in lines), marks, strict=False))
        return [Suggestion(*pair) for pair in marked.items()]

    def lettered(lines: Sequence[str]) -> list[Suggestion]:
        return offer(lines, "ABC")

    hateful = min(max(book.hate, 1), OFFERED - 1)
    hate = offer(book.in_hate[:hateful], [":hate:"] * OFFERED)
    horror = offer(book.in_horror[: OFFERED - hateful], [":horror:"] * OFFERED)
    return {
        "name": offer(book.names, ("",) * _NAMES_OFFERED),
        "concept": offer(sorted((girl.concept for girl in book.girls[:_CONCEPTS]), key=len)),
        "life": offer(book.lives),
        "wish": lettered([wish.wish for wish in wishes]),
        "surface": offer([girl.look for girl in book.girls if girl.look] + list(book.manners)),
        "beneath": lettered([wish.stings[0] for wish in wishes]),
        "hopes": offer(book.hopes),
        "response": hate + horror,
        "power": lettered([wish.powers[0].power for wish in wishes]),
        "magic_name": lettered([wish.powers[0].name for wish in wishes]),
    }
