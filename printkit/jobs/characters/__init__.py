"""The path that every game's characters take from a file or a roll to paper."""
