"""Dice, random tables, and the patterns that roll on them."""
