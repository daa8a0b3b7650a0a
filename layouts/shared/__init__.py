"""Widgets and page furniture that the games share."""
