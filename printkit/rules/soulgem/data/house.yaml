# Values that the game's text leaves open. The rules page lists them under House rules.
kind: soulgem-house
format: 1

# Every die is a d6, and one that shows this number or less is a success.
success_up_to: 3
# Who wins when both sides have as many successes: girl or entropy.
tie_goes_to: girl
# Which pool dominates when two have rolled exactly the same dice, strongest first.
dominance_order: [Emotion, Magic, Physical, Entropy]
# How far Physical rises when it dominates.
physical_rise: 1
# The Hope that the players gain for each Horrible Truth spent.
hope_per_truth: 1
# The tokens that each side has when the first evening begins.
starting_hope: 0
starting_truths: 0
# What Hope does to a response box: clears or checks.
hope_on_response: clears
# A guide to how many Entropy dice to roll: up to six steps.
threats:
  - {name: A bad day at school, dice: 2}
  - {name: A stray familiar, dice: 3}
  - {name: A swarm or a rival girl, dice: 5}
  - {name: A Witch in her labyrinth, dice: 7}
  - {name: A Witch you once knew, dice: 9}
  - {name: The end of the city, dice: 12}
