# Otome Row: answers to questions that the game's text leaves open.
# The rules page lists them in its House rules box.
kind: otome-row-house
format: 1

# Soak is subtracted from damage (the text has it the other way round).
# A hit still does at least this much.
least_damage: 0

# Successes that a task needs when nobody opposes it and the GM names no other number.
successes_needed: 1

# Dice lost for each defence after the first in a round. The text says -1, but not of what.
dice_lost_per_defence: 1

# A character is out of the fight when damage leaves her this much Health.
out_at_health: 0
