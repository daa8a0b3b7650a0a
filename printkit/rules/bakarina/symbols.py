"""Costs and rewards as a designer types them: `2 wit, 1 any`, `heart + peek`, `wit heart`."""

import re
import unicodedata
from collections.abc import Iterator

from printkit.rules import quote, suggest

from .model import ANY, EACH, SUITS, Reward, RewardKind

_WORD = re.compile(r"[0-9]{1,9}|[^\s,;+&×0-9]+")
_COSTS = (*SUITS, ANY, EACH)
_KINDS: dict[str, RewardKind] = {"heart": "heart", "peek": "peek", "swap": "swap", "flag": "flag"}
_REWARD_EXAMPLE = 'write it like "heart", "2 hearts, flag" or "wit heart"'


class SymbolError(ValueError):
    def __init__(self, message: str, hint: str) -> None:
        super().__init__(message)
        self.message, self.hint = message, hint


def parse_cost(text: str, most: int) -> tuple[str, ...]:
    """A suit, `ANY` or `EACH` for every symbol, in that order."""
    example = 'write it like "2 wit, 1 any"'
    symbols: list[str] = []
    for part in _parts(text):
        words = _WORD.findall(part)
        if len(words) == 2 and words[1].isdecimal():
            words.reverse()  # `wit 2`
        for number, word in _counted(words, text, most, example):
            if word not in _COSTS:
                raise SymbolError(f"{quote(word)} is not a suit.", suggest(word, _COSTS))
            symbols += [word] * number
    _check_length(len(symbols), text, most, example)
    return tuple(sorted(symbols, key=lambda symbol: (symbol not in SUITS, symbol == EACH)))


def parse_rewards(text: str, own_suit: str, most: int) -> tuple[Reward, ...]:
    """A heart goes to the suit named before it, or else to `own_suit`."""
    rewards: list[Reward] = []
    for part in _parts(text):
        part = re.sub(r"\bdeath[ _-]?flag", "flag", part)
        part = re.sub(rf"\b({'|'.join(SUITS)})\s+hearts?\b", r"\1/heart", part)
        for number, word in _counted(_WORD.findall(part), text, most, _REWARD_EXAMPLE):
            rewards += [_reward(word, own_suit)] * number
    _check_length(len(rewards), text, most, _REWARD_EXAMPLE)
    return tuple(rewards)


def _reward(word: str, own_suit: str) -> Reward:
    suit, name = (word.split("/")[0], "heart") if word in _SUIT_HEARTS else (own_suit, word)
    kind = _KINDS.get(name.removesuffix("s"))
    if kind is None:
        hint = suggest(word, [*_KINDS, *(f"{suit} heart" for suit in SUITS)])
        raise SymbolError(f"{quote(word)} is not a reward.", hint)
    if kind == "heart" and not suit:
        raise SymbolError("this heart has no suitor.", 'name a suit, as in "wit heart"')
    return Reward(kind, suit if kind == "heart" else "")


_SUIT_HEARTS = frozenset(f"{suit}/heart" for suit in SUITS)


def _parts(text: str) -> list[str]:
    folded = unicodedata.normalize("NFKC", text).casefold()
    return re.split(r"[,;+&\n]|\band\b", re.sub(r"(?<=[0-9])\s*x\b|\bx(?=\s*[0-9])", " ", folded))


def _counted(words: list[str], text: str, most: int, example: str) -> Iterator[tuple[int, str]]:
    """Each word with the number typed before it."""
    remaining = iter(words)
    for word in remaining:
        if not word.isascii() or not word.isdecimal():
            yield 1, word
            continue
        name = next(remaining, "")
        if not name or name.isdecimal():
            raise SymbolError(f"{quote(text)} does not say {word} of what.", example)
        if int(word) > most:
            _check_length(int(word), text, most, example)
        yield int(word), name


def _check_length(length: int, text: str, most: int, example: str) -> None:
    if not length:
        raise SymbolError(f"{quote(text)} has no symbols.", example)
    if length > most:
        message = f"{quote(text)} is more than the {most} symbols that a card has room for."
        raise SymbolError(message, f"use {most} or fewer")
