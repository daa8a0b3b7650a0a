"""Blocks measure themselves, then draw into the box that they are given."""
