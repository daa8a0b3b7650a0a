"""The word lists behind rolled girls and the playbooks' suggestions."""

import dataclasses
import re
from collections.abc import Iterator
from dataclasses import dataclass

from printkit.inputs.records import join_key
from printkit.problems import quote
from printkit.rules.characters import Fault

from .house import outside
from .model import ARCHETYPES, RESPONSES

_PLACEHOLDER = re.compile(r"\{[^{}]*\}|[{}]")
_SUBJECT = ("{subject}", "{Subject}")
# The placeholders that are filled in, by the key that holds the text.
_ALLOWED = {
    **dict.fromkeys(("wish", "stings", "hopes", "lives", "manners"), _SUBJECT),
    **dict.fromkeys(("mine", "hers", "replies"), ("{magic}",)),
}


@dataclass(frozen=True, kw_only=True)
class Power:
    name: str
    power: str


@dataclass(frozen=True, kw_only=True)
class Wish:
    """A wish with the stings and the powers that follow from it."""

    wish: str = ""
    stings: tuple[str, ...]
    powers: tuple[Power, ...]


@dataclass(frozen=True, kw_only=True)
class Girl:
    concept: str
    life: str
    subject: str
    look: str = ""


@dataclass(frozen=True, kw_only=True)
class Playbook:
    title: str
    motto: str
    subject: str
    hate: int
    names: tuple[str, ...]
    lives: tuple[str, ...]
    manners: tuple[str, ...]
    in_hate: tuple[str, ...]
    in_horror: tuple[str, ...]
    hopes: tuple[str, ...]
    wishes: tuple[Wish, ...]
    girls: tuple[Girl, ...]


@dataclass(frozen=True, kw_only=True)
class Bond:
    mine: str
    hers: str


@dataclass(frozen=True, kw_only=True)
class WitchIdea:
    name: str
    wish: str
    maze: str
    familiars: str


@dataclass(frozen=True, kw_only=True)
class Playbooks:
    guardian: Playbook
    prodigy: Playbook
    wallflower: Playbook
    keeper: Playbook
    seeker: Playbook
    rebel: Playbook


@dataclass(frozen=True, kw_only=True)
class Words:
    family_names: tuple[str, ...]
    ties: tuple[Bond, ...]
    replies: tuple[str, ...]
    any_wish: Wish
    witches: tuple[WitchIdea, ...]
    playbooks: Playbooks

    def playbook(self, archetype: str) -> Playbook:
        book: Playbook = getattr(self.playbooks, archetype)
        return book


def about(template: str, subject: str) -> str:
    """`template` with its subject filled in."""
    opening = subject[:1].upper() + subject[1:]
    return template.replace("{subject}", subject).replace("{Subject}", opening)


def words_faults(words: Words) -> Iterator[Fault]:
    """Whatever in an edited file would break a roll or print as a raw placeholder."""
    yield from _text_faults(words, "", ())
    for archetype in ARCHETYPES:
        book, key = words.playbook(archetype), f"playbooks.{archetype}"
        yield from outside(f"{key}.hate", book.hate, 0, RESPONSES)
        for number, wish in enumerate(book.wishes, 1):
            if not wish.wish:
                yield Fault(f"{key}.wishes.{number}.wish", '"wish" is missing.', "give it a value")


def _text_faults(value: object, key: str, allowed: tuple[str, ...]) -> Iterator[Fault]:
    if dataclasses.is_dataclass(value):
        for field in dataclasses.fields(value):
            inner = () if isinstance(value, WitchIdea) else _ALLOWED.get(field.name, ())
            yield from _text_faults(getattr(value, field.name), join_key(key, field.name), inner)
    elif isinstance(value, tuple):
        if not value:
            yield Fault(key, "this list is empty.", "give it at least one entry")
        for number, item in enumerate(value, 1):
            yield from _text_faults(item, join_key(key, number), allowed)
    elif isinstance(value, str):
        hint = f"use {' or '.join(allowed)}" if allowed else "write it out without braces"
        for found in _PLACEHOLDER.findall(value):
            if found not in allowed:
                yield Fault(key, f"{quote(found)} is not a placeholder here.", hint)
