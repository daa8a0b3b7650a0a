"""Pure Shoujo, © 2002 Mendel Schmiedekamp: characters, dice, goals and scene tables."""

from printkit.inputs.records import Plain
from printkit.rules.characters import CharacterRules, Option
from printkit.sums import Sum

from .check import check
from .dice import RANDOM_DICE, SEMI_RANDOM_DICE
from .files import DATA, ShoujoData
from .model import (
    HIGHEST,
    LOWEST,
    METHODS,
    POINTS,
    SEMI_RANDOM_POINTS,
    SPECIALTIES,
    VARIANTS,
    VIRTUES,
    Shoujo,
)
from .roll import roll

__all__ = ["CHARACTERS", "DATA"]

_STARTER = f"""\
# A Pure Shoujo character. Anything that you leave out prints as a blank to fill by hand.
game: pure-shoujo
format: 1
name: Koharu Tachibana
player:
gender: female
concept: Class representative who is terrified of the class hamster

# random ({RANDOM_DICE} each), semi-random ({SEMI_RANDOM_DICE} each, then {SEMI_RANDOM_POINTS} \
points) or deterministic ({POINTS} points).
# With no method, each virtue need only be {LOWEST} to {HIGHEST}.
method: deterministic
virtues:
  honor: 13
  cunning: 5
  discernment: 10
  passion: 11
  style: 8
  beauty: 8
  prowess: 5

# {SPECIALTIES} in all, each under a virtue. One name may stand under several.
specialties:
  honor: [Keeping promises, Staying calm]
  passion: [Speeches]

secrets:
  family: My parents run the pet shop
  childhood: I wrote my own report cards, and marked myself harshly
  recent: The hamster got out on my watch, and this is a different hamster

# kind: friend, enemy, significant other, nemesis or true love
relationships:
  - {{name: Suzi-chan, kind: friend, note: I showed her round on her first day}}

# For a magical character. The transformed self, each attack and each monster is a specialty.
# maho:
#   name: Pledge Knight Lily
#   virtue: honor
#   sequence: A ribbon ties itself into armour
#   attacks: [{{name: Pinky Swear Shield, virtue: honor}}]
#   monsters: []

# For a pilot. Each level is a specialty, and brings one attack.
# mecha: {{name: Iron Prefect, virtue: honor, level: 1, attacks: [Detention Beam]}}

# Once play has raised a virtue or added a specialty, this lifts the starting limits.
# in_play: true
# tracks: {{hurt: false, goals: 2, mecha_hurt: 0}}
"""


def _derive(character: Shoujo, data: ShoujoData) -> dict[str, Plain]:
    given = character.virtues.given
    counts_points = given and character.method == "deterministic" and not character.in_play
    return {
        "points_left": POINTS - sum(given.values()) if counts_points else None,
        "specialties_taken": character.specialties_taken,
    }


CHARACTERS: CharacterRules[Shoujo, ShoujoData] = CharacterRules(
    model=Shoujo,
    check=check,
    roll=roll,
    starter=_STARTER,
    formulas={"virtue_total": Sum({f"virtues.{virtue}": 1 for virtue in VIRTUES}, needs="any")},
    derive=_derive,
    options=(
        Option("method", "How virtues are made.", METHODS, METHODS[0]),
        Option("variant", "Roll magical characters, or pilots.", VARIANTS, ""),
    ),
    unprinted=("variant",),
)
