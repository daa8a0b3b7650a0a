# A Pure Shoujo character. Anything that you leave out prints as a blank to fill by hand.
game: pure-shoujo
format: 1
name: Koharu Tachibana
player:
gender: female
concept: Class representative who is terrified of the class hamster
# A picture file, or a built-in face such as ponytail-red or curly-black.
portrait: hime-brown
notes:

# random (4d4 each), semi-random (2d6 each, then 15 points) or deterministic (60 points).
# With no method, each virtue need only be 2 to 16.
method: deterministic
virtues:
  honor: 13
  cunning: 5
  discernment: 10
  passion: 11
  style: 8
  beauty: 8
  prowess: 5

# 3 in all, each under a virtue. One name may stand under several.
specialties:
  honor: [Keeping promises, Staying calm]
  passion: [Speeches]

secrets:
  family: My parents run the pet shop
  childhood: I wrote my own report cards, and marked myself harshly
  recent: The hamster got out on my watch, and this is a different hamster

# kind: friend, enemy, significant other, nemesis or true love
relationships:
  - {name: Suzi-chan, kind: friend, note: I showed her round on her first day}

# For a magical character. The transformed self, each attack and each monster is a specialty.
# maho:
#   name: Pledge Knight Lily
#   virtue: honor
#   sequence: A ribbon ties itself into armour
#   attacks: [{name: Pinky Swear Shield, virtue: honor}]
#   monsters: []

# For a pilot. Each level is a specialty, and brings one attack.
# mecha: {name: Iron Prefect, virtue: honor, level: 1, attacks: [Detention Beam]}

# Once play has raised a virtue or added a specialty, this lifts the starting limits.
# in_play: true
# tracks: {hurt: false, goals: 2, mecha_hurt: 0}
