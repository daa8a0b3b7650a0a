"""Rolling the magic of a Maho character and the machine of a Mecha pilot."""

from collections.abc import Sequence
from dataclasses import replace

from printkit.rules import CannotFinish, Dealer, Fault

from .model import Magic, Shoujo, Variant, Virtue
from .numbers import SPECIALTIES
from .words import Persona, Words


def equip(
    seat: int, character: Shoujo, asked: Variant | None, dealer: Dealer, words: Words
) -> Shoujo:
    """Roll her variant's keys: her own variant, else `asked` if she has a specialty to spare."""
    room = SPECIALTIES - character.specialties_taken
    variant = character.played_as or (asked if room > 0 else None)
    if not variant:
        return character
    maho, mecha = character.maho, character.mecha
    has_it = (maho.name or maho.virtue) if variant == "maho" else mecha.specialties
    if not has_it and room <= 0 and not character.in_play:
        what = "a transformed self" if variant == "maho" else "a Mecha level"
        message = f"all {SPECIALTIES} specialties are taken, and {what} needs one."
        raise CannotFinish(seat, Fault("specialties", message, "drop one, or drop the variant"))
    character = replace(character, variant=variant)
    if variant == "maho":
        return _maho(character, _persona(words.maho, maho.name, maho.virtue, character, dealer))
    persona = _persona(words.mecha, mecha.name, mecha.virtue, character, dealer)
    return _mecha(character, persona, dealer.rng.randint(1, max(1, room - 1)))


def _persona(
    personas: Sequence[Persona], name: str, virtue: Virtue, character: Shoujo, dealer: Dealer
) -> Persona:
    scores = character.virtues.given
    known = [persona for persona in personas if persona.name == name]
    return dealer.draw(
        known or personas, lambda one: (one.virtue == virtue) * 100 + scores[one.virtue]
    )


def _maho(character: Shoujo, persona: Persona) -> Shoujo:
    had = character.maho
    virtue = had.virtue or persona.virtue
    maho = replace(
        had,
        name=had.name or persona.name,
        virtue=virtue,
        sequence=had.sequence or persona.sequence,
        attacks=tuple(replace(one, virtue=one.virtue or virtue) for one in had.attacks),
        monsters=tuple(replace(one, virtue=one.virtue or virtue) for one in had.monsters),
    )
    room = replace(character, maho=maho).specialties_taken < SPECIALTIES
    if room and not (maho.attacks or maho.monsters):
        maho = replace(maho, attacks=(Magic(name=persona.attacks[0], virtue=virtue),))
    return replace(character, maho=maho)


def _mecha(character: Shoujo, persona: Persona, rolled_level: int) -> Shoujo:
    had = character.mecha
    level = had.specialties or max(rolled_level, min(character.tracks.mecha_hurt, SPECIALTIES))
    spare = tuple(attack for attack in persona.attacks if attack not in had.attacks)
    mecha = replace(
        had,
        name=had.name or persona.name,
        virtue=had.virtue or persona.virtue,
        level=level,
        attacks=had.attacks + spare[: max(0, level - len(had.attacks))],
    )
    return replace(character, mecha=mecha)
