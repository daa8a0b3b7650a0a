"""The numbers that the game fixes. Checks, rolls and printed summaries all read them here."""

RESPONSES = 3
EMOTION_DICE = 3
PHYSICAL_DICE = 6
MAGIC_DICE = 6
DIE_SIDES = 6
# What a Horrible Truth and a Hope put into a pool.
TRUTH_FACE = 6
HOPE_FACE = 1
