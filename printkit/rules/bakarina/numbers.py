"""The numbers that the game fixes. Checks, rolls and printed summaries all read them here."""

# From the published rules.
DECK_SIZE = 90
HAND = 3
DRAW = 2
EXTRA_PROBLEMS = 1  # beyond one for each player
DIE_START = 1
DIE_GOAL = 6
FLAGS_TO_LOSE = 3

# What a card has room to show.
MOST_VALUE = 99
MOST_PAYS = 3
MOST_COST = 5
MOST_REWARDS = 3
