"""Rolling a party.

Virtues are rolled first and the concept is chosen to suit them, so the dice are not biased.
"""

from collections.abc import Sequence
from dataclasses import astuple, replace
from functools import reduce
from random import Random

from printkit.rules import CannotFinish, Choices, Dealer, folded, stems, words_in

from .check import check
from .model import METHODS, VARIANTS, VIRTUES, Secrets, Shoujo, Virtue, Virtues
from .numbers import SPECIALTIES
from .ties import tie_together
from .variants import equip
from .virtues import overspent, roll_virtues
from .words import POSSESSIVE, Data, Half, Names, Words

_GENDERS = {
    **dict.fromkeys(("female", "f", "girl", "woman", "she", "she/her"), "female"),
    **dict.fromkeys(("male", "m", "boy", "man", "he", "he/him"), "male"),
}
_POSSESSIVES = {"female": "her", "male": "his"}
_PRONOUNS = {"female": {"she", "her", "herself", "girl"}, "male": {"he", "his", "himself", "boy"}}


def roll(seats: Sequence[Shoujo], rng: Random, data: Data, choices: Choices) -> list[Shoujo]:
    dealer = Dealer(rng, already_used(seats, data.words))
    variant = next((name for name in VARIANTS if name == choices.get("variant")), None)
    party = []
    for number, seat in enumerate(seats):
        character = with_virtues(number, seat, rng, choices)
        character = _with_name(character, dealer, data.words.names)
        character = equip(number, character, variant, dealer, data.words)
        party.append(_with_story(character, dealer, data.words))
    # Only a fully rolled character is known to be a pupil.
    pupils = [not (seat.name or seat.concept or seat.relationships) for seat in seats]
    return tie_together(party, pupils, dealer, data)


def roll_pupil(gender: str, dealer: Dealer, words: Words) -> Shoujo:
    """One pupil with no relationships."""
    character = with_virtues(0, Shoujo(gender=gender), dealer.rng, {})
    return _with_story(_with_name(character, dealer, words.names), dealer, words)


def gender_of(character: Shoujo) -> str:
    """`female`, `male`, or blank for any other answer."""
    return _GENDERS.get(character.gender.casefold(), "")


def already_used(seats: Sequence[Shoujo], words: Words) -> list[object]:
    used: list[object] = []
    for seat in seats:
        used += [*seat.name.split(), *astuple(seat.secrets)]
        if seat.concept:
            halves = (*words.roles, *words.twists)
            used += [half for half in halves if _worded(half, seat) in seat.concept]
        used += [one for one in words.maho if one.name == seat.maho.name]
        used += [one for one in words.mecha if one.name == seat.mecha.name]
    return used


def with_virtues(number: int, seat: Shoujo, rng: Random, choices: Choices) -> Shoujo:
    given = seat.virtues.given
    if len(given) == len(VIRTUES):
        return seat
    asked = next((name for name in METHODS if name == choices.get("method")), METHODS[0])
    method = seat.method or asked
    if not seat.in_play and (fault := overspent(method, given)):
        raise CannotFinish(number, fault)
    scores = roll_virtues(method, given, rng)
    rolled = replace(seat, virtues=Virtues(**{str(name): n for name, n in scores.items()}))
    # A virtue that was given may be one that the method could not have made.
    labelled = replace(rolled, method=method)
    return rolled if any(f.key.startswith("virtues.") for f in check(labelled)) else labelled


def _with_name(character: Shoujo, dealer: Dealer, names: Names) -> Shoujo:
    gender = character.gender or _implied_gender(character, names)
    if character.name:
        # Gender is not guessed from a name that the word lists lack.
        return replace(character, gender=gender)
    gender = gender or dealer.rng.choice(("female", "male"))
    lists = {"female": names.female, "male": names.male}
    given = lists.get(_GENDERS.get(gender.casefold(), ""), names.female + names.male)
    name = f"{dealer.draw(given)} {dealer.draw(names.family)}"
    return replace(character, gender=gender, name=name)


def _implied_gender(character: Shoujo, names: Names) -> str:
    said = words_in(character.concept, *astuple(character.secrets))
    implied = [gender for gender, pronouns in _PRONOUNS.items() if said & pronouns]
    parts = character.name.split()
    named = [gender for gender in _PRONOUNS if any(p in getattr(names, gender) for p in parts)]
    return next((found[0] for found in (named, implied) if len(found) == 1), "")


def _with_story(character: Shoujo, dealer: Dealer, words: Words) -> Shoujo:
    scores = character.virtues.given
    ranked = sorted(dealer.shuffled(VIRTUES), key=lambda name: -scores[name])
    role = _half(words.roles, ranked[0], character, dealer)
    twist = _half(words.twists, ranked[1], character, dealer)
    had = character.secrets
    recent = words.adults.secrets if is_adult(character, words) else twist.secrets
    secrets = Secrets(
        family=had.family or dealer.draw(role.secrets),
        childhood=had.childhood or dealer.draw(words.childhoods.under(ranked[-1])),
        recent=had.recent or dealer.draw(recent),
    )
    concept = character.concept or f"{_worded(role, character)} {_worded(twist, character)}"
    character = replace(character, concept=concept, secrets=secrets)
    return _with_specialties(character, role, twist, dealer)


def is_adult(character: Shoujo, words: Words) -> bool:
    # Rolled concepts describe pupils even if they mention a teacher, so they are ignored.
    rolled = (_worded(half, character) for half in (*words.roles, *words.twists))
    own = reduce(lambda concept, half: concept.replace(half, ""), rolled, character.concept)
    described = words_in(character.name, own)
    return any(sign.casefold() in described for sign in words.adults.signs)


def _half(halves: Sequence[Half], virtue: Virtue, character: Shoujo, dealer: Dealer) -> Half:
    """Half a concept: one that shares words with the player's own, else one for the virtue."""
    own = stems(character.concept)
    scores = character.virtues.given

    def fit(half: Half) -> float:
        echoes = len(own & stems(half.name, *half.specialties))
        return 1000 * echoes + (100 if half.virtue == virtue else scores[half.virtue])

    return dealer.draw(halves, fit)


def _with_specialties(character: Shoujo, role: Half, twist: Half, dealer: Dealer) -> Shoujo:
    first, second = (
        [(half.virtue, name) for name in dealer.shuffled(half.specialties)]
        for half in (role, twist)
    )
    for virtue, name in (first[0], second[0], *first[1:], *second[1:]):
        names = character.specialties.under(virtue)
        is_new = folded(name) not in map(folded, names)
        if is_new and character.specialties_taken < SPECIALTIES:
            specialties = replace(character.specialties, **{virtue: (*names, name)})
            character = replace(character, specialties=specialties)
    return character


def _worded(half: Half, character: Shoujo) -> str:
    return half.name.replace(POSSESSIVE, _POSSESSIVES.get(gender_of(character), "their"))
