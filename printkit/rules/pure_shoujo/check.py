"""What makes a character legal."""

from collections.abc import Iterator

from printkit.rules import Fault, count, outside, repeats

from .dice import RANDOM_DICE, SEMI_RANDOM_DICE
from .model import VIRTUES, Maho, Mecha, Shoujo
from .numbers import (
    GOAL_BOXES,
    HIGHEST,
    HIGHEST_IN_PLAY,
    LOWEST,
    MECHA_HURT_BOXES,
    POINTS,
    SEMI_RANDOM_POINTS,
    SPECIALTIES,
)
from .virtues import overspent
from .words import Cast

_GROWN = "or set in_play for a character who has grown"


def check(character: Shoujo, data: object = None) -> Iterator[Fault]:
    yield from _virtue_ranges(character)
    yield from _variants(character)
    yield from _mecha(character.mecha)
    yield from _tracks(character)
    yield from _repeats(character)
    if not character.in_play:
        yield from _points(character)
        yield from _specialties(character)


def _virtue_ranges(character: Shoujo) -> Iterator[Fault]:
    for virtue, score in character.virtues.given.items():
        key = f"virtues.{virtue}"
        if score < LOWEST:
            yield Fault(key, f"{score} is below the minimum of {LOWEST}.", "raise it")
        elif score > HIGHEST_IN_PLAY:
            yield Fault(key, f"{score} is beyond any virtue.", f"use {HIGHEST_IN_PLAY} or less")
        elif character.in_play:
            continue
        elif score > HIGHEST:
            message = f"{score} is above the starting maximum of {HIGHEST}."
            yield Fault(key, message, f"lower it, {_GROWN}")
        elif character.method == "random" and score not in RANDOM_DICE.totals:
            message = f"{score} cannot be rolled on the random method's {RANDOM_DICE}."
            yield Fault(key, message, f"use {RANDOM_DICE.totals[0]} or more, or another method")


def _points(character: Shoujo) -> Iterator[Fault]:
    given = character.virtues.given
    if fault := overspent(character.method, given):
        yield fault
        return
    left, hint = 0, f"spend them on any virtue below {HIGHEST}"
    if given and character.method == "deterministic":
        left = POINTS - sum(given.values())
    elif len(given) == len(VIRTUES) and character.method == "semi-random":
        left = len(VIRTUES) * SEMI_RANDOM_DICE.totals[0] + SEMI_RANDOM_POINTS - sum(given.values())
    if left > 0:
        yield Fault("virtues", f"{count(left, 'point')} still to spend.", hint, "note")


def _specialties(character: Shoujo) -> Iterator[Fault]:
    taken = character.specialties_taken
    counted = {
        "maho": ", counting the transformed self, attacks and monsters",
        "mecha": ", counting each Mecha level",
    }.get(character.played_as, "")
    if taken > SPECIALTIES:
        message = f"there are {taken}{counted}; a new character has {SPECIALTIES}."
        yield Fault("specialties", message, f"drop {taken - SPECIALTIES}, {_GROWN}")
    elif 0 < taken < SPECIALTIES:
        message = f"{count(SPECIALTIES - taken, 'specialty', 'specialties')} still to choose."
        yield Fault("specialties", message, "put each under the virtue that it helps", "note")


def _variants(character: Shoujo) -> Iterator[Fault]:
    filled = {"maho": character.maho != Maho(), "mecha": character.mecha != Mecha()}
    for variant, is_filled in filled.items():
        if is_filled and variant != character.played_as:
            message = f"a {character.played_as} character's sheet has no place for {variant} keys."
            yield Fault(variant, message, "keep to one variant")
    maho = character.maho
    if (maho.attacks or maho.monsters) and not maho.name:
        hint = "give maho a name; it counts as a specialty"
        yield Fault("maho.name", "there is magic but no transformed self.", hint, "note")


def _mecha(mecha: Mecha) -> Iterator[Fault]:
    if mecha.level is None:
        return
    if not 1 <= mecha.level <= HIGHEST_IN_PLAY:
        hint = f"use 1 to {HIGHEST_IN_PLAY}: one for each specialty spent on it"
        yield Fault("mecha.level", f"{mecha.level} is not a Mecha level.", hint)
    elif len(mecha.attacks) > mecha.level:
        message = f"{len(mecha.attacks)} attacks are too many for a Mecha of level {mecha.level}."
        yield Fault("mecha.attacks", message, "keep one for each level, or raise the level")
    elif left := mecha.level - len(mecha.attacks):
        message = f"{count(left, 'attack')} still to name."
        yield Fault("mecha.attacks", message, "each level brings one", "note")


def _tracks(character: Shoujo) -> Iterator[Fault]:
    tracks, level = character.tracks, character.mecha.level
    yield from outside("tracks.goals", tracks.goals, 0, GOAL_BOXES)
    yield from outside("tracks.mecha_hurt", tracks.mecha_hurt, 0, MECHA_HURT_BOXES)
    if tracks.mecha_hurt > 0 and character.played_as == "maho":
        yield Fault("tracks.mecha_hurt", "a maho character has no Mecha.", "leave it out")
    elif level and 0 < level < tracks.mecha_hurt <= MECHA_HURT_BOXES:
        message = f"{tracks.mecha_hurt} is more than a Mecha of level {level} can be Hurt."
        yield Fault("tracks.mecha_hurt", message, f"use {level} or less")


def _repeats(character: Shoujo) -> Iterator[Fault]:
    hint = "move one to another virtue, or rename it"
    for virtue in VIRTUES:
        yield from repeats(f"specialties.{virtue}", character.specialties.under(virtue), hint)


def check_cast(cast: Cast) -> Iterator[Fault]:
    if not cast.characters:
        yield Fault("characters", "this list is empty.", "give it at least one character")
    for number, character in enumerate(cast.characters, 1):
        for fault in check(character):
            yield fault._replace(key=f"characters.{number}.{fault.key}")
