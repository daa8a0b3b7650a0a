"""A user's game folder, compiled to the same `Game` that a plug-in registers."""
