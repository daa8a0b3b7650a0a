# Pure Shoujo's modifiers stood on a character sheet that is lost. Only the two ends of the
# ladder are known: Cakewalk +4 and Insane -8. These house values fill the gap.
kind: pure-shoujo-house
format: 1

# Added to the virtue when an action is not aimed at another character.
easy: 2
average: 0
hard: -2
daunting: -4
heroic: -6

hurt: -2
specialty: 2

# Added when an action helps the relationship, and taken off when it harms it.
friend_or_enemy: 1
significant_other_or_nemesis: 2
true_love: 3

# Does a roll equal to the virtue count as under it?
equal_succeeds: false
