# Jade Princess: what the rules leave open. Each is marked † where it is printed.
kind: jade-princess-house
format: 1

# The least clout with which anyone can become the best spy.
lowest_spy_bid: 1

# A losing bid for best spy is `spent` (it buys ordinary Spying) or `returned`.
losing_spy_bids: spent

# In a contest, 10, jack, queen and king are `equal` (all worth 10) or `ranked` in that order.
court_cards: equal
