"""Warnings about what is in the table but does not show on the card."""
