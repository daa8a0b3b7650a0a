"""The numbers that the game fixes. Checks, rolls and printed summaries all read them here."""

from typing import Final

STATS = ("melee", "physique", "shoot", "charm", "presence", "smarts", "tech")
STAT_MIN = 1
STAT_MAX = 5
POINTS_TO_SPEND = 13
STAT_TOTAL = STAT_MIN * len(STATS) + POINTS_TO_SPEND

SKILLS = 10
SKILL_DICE = 2
PERIPHERAL_DICE = 1
TAGS = 5
FATE_POOL = 5
HEALTH_BASE = 5
HEALTH_MAX = 2 * STAT_MAX + HEALTH_BASE

FIRST_RANK: Final = "D"
GANG_RANK: Final = "B"

DIE = 10
THRESHOLD = 6
TWO_SKILL_THRESHOLD = THRESHOLD - 1
STUNT_SUCCESSES = 1

# What each way of spending Fate costs.
FATE_FOR_TAGS = 1
FATE_FOR_REROLL = 1
FATE_FOR_DEFENCE = 2
FATE_FOR_AUTOMATIC = 2
FATE_FOR_MIRACLE = 3
# Gained when a tag works against her, and paid to refuse.
FATE_FOR_COMPEL = 1

# A house rule: how many of a group must go for its Pressure to fall by 1.
MOOKS_TO_A_PRESSURE = 3

RANGES = ("Too Close", "Close", "Short", "Medium", "Long", "Extreme")

# Not rules. A larger number is taken to be a typing mistake, even in play.
PLAUSIBLE_STAT = 20
PLAUSIBLE_TRACK = 99
