"""Finding the entries of the word lists that suit what a player has already written."""

from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import TypeVar

from printkit.rules import best, stems

from .model import ANSWERS, Signatory
from .words import Girl, Playbook, Wish

T = TypeVar("T")

# An answer that is exactly one of the list's lines outweighs any number of shared words.
_SAME_LINE = 100


def best_fit(
    options: Sequence[T], lines: Callable[[T], Iterable[str]], girl: Signatory, rng: Random
) -> T:
    """The option whose lines have most in common with her answers; any, if she has none."""
    answers = answers_of(girl)
    if not answers:
        return rng.choice(options)
    return rng.choice(best(options, lambda option: _likeness(list(lines(option)), answers)))


def likely_fit(
    options: Sequence[T], lines: Callable[[T], Iterable[str]], girl: Signatory, rng: Random
) -> T:
    """The option with one of her own lines, or else any, though shared words make it likelier.

    Always taking the best would give her the same answer on every reroll.
    """
    answers = answers_of(girl)
    scores = [_likeness(list(lines(option)), answers) if answers else 0 for option in options]
    if max(scores) >= _SAME_LINE:
        return best_fit(options, lines, girl, rng)
    return rng.choices(options, [(1 + score) ** 2 for score in scores])[0]


def answers_of(girl: Signatory) -> list[str]:
    return [answer for key in ANSWERS if (answer := getattr(girl, key))]


def subject_in(template: str, answer: str) -> str | None:
    """The text in place of `{subject}`: "" if the template has none, None if it does not match."""
    head, found, tail = template.replace("{Subject}", "{subject}").partition("{subject}")
    if not found:
        return "" if template == answer else None
    fits = answer.startswith(head) and answer.endswith(tail) and len(answer) > len(head + tail)
    return answer[len(head) : len(answer) - len(tail)] if fits else None


def is_among(answer: str, templates: Iterable[str]) -> bool:
    return any(subject_in(template, answer) is not None for template in templates)


def girl_lines(girl: Girl) -> list[str]:
    return [girl.concept, girl.life, girl.look]


def wish_lines(wish: Wish) -> list[str]:
    return [wish.wish, *wish.stings, *(text for p in wish.powers for text in (p.name, p.power))]


def playbook_lines(book: Playbook) -> list[str]:
    girls = [line for girl in book.girls for line in girl_lines(girl)]
    wishes = [line for wish in book.wishes for line in wish_lines(wish)]
    acts = [*book.manners, *book.in_hate, *book.in_horror]
    return [*girls, *wishes, *acts, *book.lives, *book.hopes]


def _likeness(lines: Sequence[str], answers: Sequence[str]) -> int:
    same = sum(is_among(answer, lines) for answer in answers)
    return same * _SAME_LINE + len(stems(*lines) & stems(*answers))
