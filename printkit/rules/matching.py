"""Comparing what players type with each other's names, and with the word lists."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

_WORD = re.compile(r"\w+")
_ENDING = re.compile(r"(?<=\w{3})(?:ing|ers?|e[ds]?|(?<!s)s)$")
_SHORTEST_WORD, _LONGEST_STEM = 4, 5
# Words too common to tell characters apart.
_COMMON = frozenset(
    _WORD.findall(
        """about again always anything been cannot class club could does each ever every everyone
        from girl hate hates have into like likes love loves more never nobody only other school
        some someone still subject than that their them there they thing this what when where
        which will with would"""
    )
)


def bare(text: str) -> str:
    """The text in lower case, without spaces or punctuation."""
    plain = unicodedata.normalize("NFKC", text).casefold()
    return "".join(c for c in plain if unicodedata.category(c)[0] not in "PZC")


@lru_cache(maxsize=4096)
def folded(text: str) -> str:
    """A key that ignores case, spaces and punctuation. Text that is all punctuation is kept."""
    return bare(text) or text


def words_in(*texts: str) -> set[str]:
    return set(_WORD.findall(" ".join(texts).casefold()))


@lru_cache(maxsize=1024)
def stems(*texts: str) -> frozenset[str]:
    """The stem of each uncommon word, so that `hacker` matches `hacking`."""
    telling = (word for word in words_in(*texts) - _COMMON if len(word) >= _SHORTEST_WORD)
    return frozenset(_ENDING.sub("", word)[:_LONGEST_STEM] for word in telling)


def name_forms(name: str) -> tuple[str, ...]:
    """A name in full, then each word of it: players often write only a friend's given name."""
    return (name, *name.split())


def find_name(written: Iterable[str], forms: Iterable[str]) -> int | None:
    """The index of the `written` name that matches one of `forms`. Earlier forms win."""
    names = [folded(name) for name in written]
    found = (names.index(form) for form in map(folded, forms) if form and form in names)
    return next(found, None)
