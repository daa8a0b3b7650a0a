# Bakarina's house values: where the published rules are silent, these decide.
# The printed rules follow them, and the simulator plays by them.
kind: bakarina-house
format: 1

# The smallest and largest table, from 2 to 5.
fewest_players: 2
most_players: 5

# Cards that each player keeps in a round, from 2 to 4.
picks: 2

# The five Value tokens: great, fine, bad or death.
tokens: [great, fine, fine, bad, death]

# The tokens that win the game.
winning: [great, fine]

# true: a Death Flag that is kept, or left over after the last pick, joins the Problems.
# false: it is discarded, which makes the game much easier.
flags_come_out: true

# When the third flag and a 6 arrive in one round. true: you lose. false: you marry.
flags_beat_wedding: true
