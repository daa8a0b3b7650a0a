"""The numbers that the game fixes. Checks, rolls and printed summaries all read them here."""

LOWEST, HIGHEST = 2, 16
HIGHEST_IN_PLAY = 99
POINTS = 60
SEMI_RANDOM_POINTS = 15
SPECIALTIES = 3
GROWTH = 1
CAKEWALK, INSANE = 4, -8
MAHO_BONUS = 2
CAMEO_MECHA_VIRTUE = 10
GOAL_BOXES, MECHA_HURT_BOXES = 10, 6
