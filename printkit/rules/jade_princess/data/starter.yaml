# A suitor for Jade Princess. Leave anything out, and it prints as a blank to fill by hand.
game: jade-princess
format: 1
name: Envoy Halcyon Drift
player:
portrait: shoal   # a built-in face, or a picture file; leave it out to draw your own
princess: false   # true for the Princess herself, whose Favour starts at 50

# Everyone sees these two, with the name, on the table tent.
appearance: A shoal of silver fish in the shape of a diplomat, smelling of sea mist
communication: Swims into the shape of each word

# The rest is private.
concept: A shoal of fish with a talent for treaties
race: The Glimmer Shoals, who change their minds all at once
secret: Was invited because the Emperor's pet carp put in a good word

# You have 100 clout. The GM prices each asset; the guide is 0, 1, 3, 5 or 10.
assets:
  - name: Slippery
    description: No promise has ever held it
    cost: 3
    best_at: wriggling out   # only one of a party can be the best at a thing
  - name: Friends in low ponds
    description: Hears whatever is said beside a fountain
    cost: 1
shortcomings:
  - name: Scatters
    description: One loud gong and it is in nine rooms
    refund: 2   # clout that the GM gives back

# Clout put in, on top of the free 20 Grease and 20 Favour. Leave these out to bid at the table.
# What is left, plus 20, is your Mystery.
bought:
  spying: 0
  favour: 35
  grease: 20
best_spy: false

rivals:
  - name: The Duke of Herons
    gossip: Keeps looking at me during dinner

notes:
tracks:
  true_favour:   # for the GM alone: no sheet shows it
in_play: false   # true lifts the limit on clout, for a character who has advanced
