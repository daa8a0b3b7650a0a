"""A game folder's characters: their fields, checks and rolling."""
