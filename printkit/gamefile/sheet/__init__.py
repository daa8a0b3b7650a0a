"""The pages of a folder's role-playing game, which lay themselves out from its fields."""

from printkit.gamefile.sheet.pages import Pages, table_pages

__all__ = ["Pages", "table_pages"]
