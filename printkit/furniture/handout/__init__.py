"""Random tables as handouts, in any game's look, with their exact odds."""
