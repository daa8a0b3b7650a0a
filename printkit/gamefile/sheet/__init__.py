"""The pages of a folder's role-playing game, which lay themselves out from its fields."""

from printkit.gamefile.sheet.pages import Pages

__all__ = ["Pages"]
