"""The icons, fonts and stand-in pictures that a deck can use."""
