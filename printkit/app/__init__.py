"""The live gallery: pieces rebuilt on each save, and served to a browser on this computer."""
