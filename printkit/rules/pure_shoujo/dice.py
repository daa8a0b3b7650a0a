"""The game's dice."""

from printkit.rules import Dice

ROLL = Dice.parse("d6 + d12")
RANDOM_DICE = Dice.parse("4d4")
SEMI_RANDOM_DICE = Dice.parse("2d6")
