# Jade Princess: what the rules leave open. The House rules box lists them.
kind: jade-princess-house
format: 1

# The least clout with which anyone can become the best spy.
lowest_spy_bid: 1

# A losing bid for best spy is `spent` (it buys ordinary Spying) or `returned`.
losing_spy_bids: spent

# In a contest, 10, jack, queen and king are `equal` (all worth 10) or `ranked` in that order.
court_cards: equal

# The Grease of the GM's people, and the Favour that a minister's backing adds.
minister_grease: 30
servant_grease: 10
minister_favour: 5
