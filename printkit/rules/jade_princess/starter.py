"""The file that `printkit new character jade-princess` writes."""

from . import numbers as n

STARTER = f"""\
# A suitor for Jade Princess. Leave anything out, and it prints as a blank to fill by hand.
game: jade-princess
format: 1
name: Envoy Halcyon Drift
player:
princess: false   # true for the Princess herself, whose Favour starts at {n.PRINCESS_FAVOUR}

# Everyone sees these two, with the name, on the table tent.
appearance: A shoal of silver fish in the shape of a diplomat, smelling of sea mist
communication: Swims into the shape of each word

# The rest is private.
concept: A shoal of fish with a talent for treaties
race: The Glimmer Shoals, who change their minds all at once
secret: Was invited because the Emperor's pet carp put in a good word

# You have {n.CLOUT} clout. The GM prices each asset; the guide is {n.COST_COLOUR}, \
{n.COST_HELPFUL}, {n.COST_POWERFUL}, {n.COST_MIGHTY} or {n.COST_ABSURD}.
assets:
  - name: Slippery
    description: No promise has ever held it
    cost: {n.COST_BEST}
    best_at: wriggling out   # only one of a party can be the best at a thing
  - name: Friends in low ponds
    description: Hears whatever is said beside a fountain
    cost: {n.COST_HELPFUL}
shortcomings:
  - name: Scatters
    description: One loud gong and it is in nine rooms
    refund: 2   # clout that the GM gives back

# Clout put in, on top of the free {n.FREE_GREASE} Grease and {n.FREE_FAVOUR} Favour. \
Leave these out to bid at the table.
# What is left, plus {n.FREE_MYSTERY}, is your Mystery.
bought:
  spying: 0
  favour: 35
  grease: 20
best_spy: false

rivals:
  - name: The Duke of Herons
    gossip: Keeps looking at me during dinner

in_play: false   # true lifts the limit on clout, for a character who has advanced
"""
