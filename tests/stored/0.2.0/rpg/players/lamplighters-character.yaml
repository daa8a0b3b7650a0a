# A character for Lamplighters. Any answer left out prints as a blank.
game: lamplighters
format: 1

# ON THE ROUND
name: Nell O’Dea
player: ''
# One of these: Wick; Ladder; Glass.
calling: Glass
tool: A duster
# A picture file beside this one.
portrait: ''

# STATS
# In the dark. From -1 to 2. Share 2, -1 among nerve, craft.
nerve: -1
# From -1 to 2.
craft: 2
# From 1 to 4. Share 5 points among reach, pace.
reach: 2
# From 1 to 4.
pace: 3
# From 3 to 18.
luck: 13
# From 0 to 20.
lamp_oil: 5

# KIT
# 2 of these, as the calling allows: Trim; Shin up; Polish; Whistle.
tricks:
  - Whistle
  - Polish
# One of these: Cap; Bowler; No.
hat: Bowler
# Up to 1 + Reach.
bag:
  - Matches
  - 3 candle ends
# Only its player and the game master see it.
fear: Daylight

# One for each other character, as {name: Ada, note: We met at sea.}
ties: []

# true lifts the budgets and counts that bind a new character.
in_play: false
# The boxes that have been ticked in play.
tracks:
  soot: 0
