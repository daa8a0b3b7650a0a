"""The file that `printkit new character pure-shoujo` writes."""

from .dice import RANDOM_DICE, SEMI_RANDOM_DICE
from .numbers import HIGHEST, LOWEST, POINTS, SEMI_RANDOM_POINTS, SPECIALTIES

STARTER = f"""\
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
