"""The word lists behind rolled girls and the playbooks' suggestions."""

from collections.abc import Iterator
from dataclasses import dataclass

from printkit.rules import Fault, empty_lists, outside, stray_placeholders

from .house import MOST_ENTROPY, House
from .model import ARCHETYPES
from .numbers import RESPONSES

_ABOUT_A_SUBJECT = (
    *("any_wish.wish", "*.wishes.*.wish", "*.stings.*"),
    *("*.hopes.*", "*.lives.*", "*.manners.*"),
)
_FILLED = {
    **dict.fromkeys(_ABOUT_A_SUBJECT, ("{subject}", "{Subject}")),
    **dict.fromkeys(("ties.*", "replies.*"), ("{magic}",)),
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
    portrait: str = ""
    law: str = ""
    heart: str = ""
    entropy: int | None = None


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


def check_words(words: Words) -> Iterator[Fault]:
    """Whatever in an edited file would break a roll or print as a raw placeholder."""
    yield from empty_lists(words)
    yield from stray_placeholders(words, _FILLED)
    for number, witch in enumerate(words.witches, 1):
        yield from outside(f"witches.{number}.entropy", witch.entropy, 1, MOST_ENTROPY)
    for archetype in ARCHETYPES:
        book, key = words.playbook(archetype), f"playbooks.{archetype}"
        yield from outside(f"{key}.hate", book.hate, 0, RESPONSES)
        for number, wish in enumerate(book.wishes, 1):
            if not wish.wish:
                yield Fault(f"{key}.wishes.{number}.wish", '"wish" is missing.', "give it a value")


@dataclass(frozen=True, kw_only=True)
class City:
    lairs: tuple[str, ...]
    prey: tuple[str, ...]
    openings: tuple[str, ...]


@dataclass(frozen=True)
class Data:
    """A field for each of the game's data files."""

    house: House
    words: Words
    city: City


def check_city(city: City) -> Iterator[Fault]:
    yield from empty_lists(city)
    yield from stray_placeholders(city, {"openings.*": ("{girl}", "{witch}")})
