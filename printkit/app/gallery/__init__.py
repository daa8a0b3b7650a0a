"""The live gallery: pieces that are laid out again on each save, and drawn when asked for."""
