"""The game's numbers. Validation, rolling and every printed summary read them here."""

CLOUT = 100
FREE_GREASE = 20
FREE_FAVOUR = 20
PRINCESS_FAVOUR = 50
FREE_MYSTERY = 20

# The guide to asset prices; the GM may name any other.
COST_COLOUR = 0
COST_HELPFUL = 1
COST_POWERFUL = 3
COST_MIGHTY = 5
COST_ABSURD = 10
COST_BEST = COST_POWERFUL
OUTBID_BEST_BY = 3

COST_TO_CHANGE = 3
COST_TO_KEEP = 1
COST_TO_DECLINE = 1
COST_TO_ESCAPE = 5

COURT_CARD = 10
ACE = 11
MIDDLING_CARD = 6
LUCK_PENALTY = 6
DECK_VALUE = 4 * (sum(range(2, 11)) + 3 * COURT_CARD + ACE)

GOOD_OPINION = 20
SHUNNED_BELOW = 0
EXECUTED_BELOW = -100

# Limits of the sheet, not rules: the largest number in a box, and the tick boxes for cards.
MOST_POINTS = 999
EXTRA_CARD_BOXES = 5
