"""Comparing what players type with each other's names, and with the word lists."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

_WORD = re.compile(r"\w+")
_ENDING = re.compile(r"(?<=\w{3})(?:ing|ers?|e[ds]?|(?<!s)s)$")
_SHORTEST_WORD, _LONGEST_STEM = 4, 5
# Words that say nothing about what sets one character apart.
_COMMON = frozenset(
    _WORD.findall(
        """about again always anything been cannot class club could does each ever every everyone
        from girl hate hates have into like likes love loves more never nobody only other school
        some someone still subject than that their them there they thing this what when where
        which will with would"""
    )
)


def bare(text: str) -> str:
    """What `Catching  Lies`, `catching-lies` and `catchinglies.` have in common."""
    plain = unicodedata.normalize("NFKC", text).casefold()
    return "".join(c for c in plain if unicodedata.category(c)[0] not in "PZC")


@lru_cache(maxsize=4096)
def folded(text: str) -> str:
    """Equal for two ways of typing one thing. `???` is still neither `!!!` nor a blank."""
    return bare(text) or text


def words_in(*texts: str) -> set[str]:
    return set(_WORD.findall(" ".join(texts).casefold()))


@lru_cache(maxsize=1024)
def stems(*texts: str) -> frozenset[str]:
    """The start of each telling word, so that `hacker` meets `hacking`."""
    telling = (word for word in words_in(*texts) - _COMMON if len(word) >= _SHORTEST_WORD)
    return frozenset(_ENDING.sub("", word)[:_LONGEST_STEM] for word in telling)


def name_forms(name: str) -> tuple[str, ...]:
    """A name in full, then each word of it: players often write only a friend's given name."""
    return (name, *name.split())


def find_name(written: Iterable[str], forms: Iterable[str]) -> int | None:
    """Which of the `written` names is someone known by `forms`. An earlier form is preferred."""
    names = [folded(name) for name in written]
    found = (names.index(form) for form in map(folded, forms) if form and form in names)
    return next(found, None)
