"""Sending a `gamecrafter` folder to The Game Crafter through its API."""
