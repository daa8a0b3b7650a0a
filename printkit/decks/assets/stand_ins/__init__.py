"""Pictures for cards that have none, and patterns for backs, in the card's own colours."""
