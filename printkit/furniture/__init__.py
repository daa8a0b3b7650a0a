"""Page parts that any game can use. docs/python.md describes the names, which are kept for good."""

from printkit.furniture.cover import cover_text
from printkit.furniture.game_master import digest, house_rules, npc_pages
from printkit.furniture.handout.odds import odds_bar, table_row
from printkit.furniture.handout.pages import table_pages
from printkit.furniture.look import Look
from printkit.furniture.pages import back_to_back, copied, filled_in, footer, page
from printkit.furniture.prose import bullets, hanging, table, text_bottom
from printkit.furniture.reference import Side, Topic, reference_cards, reference_text

__all__ = [
    "Look",
    "Side",
    "Topic",
    "back_to_back",
    "bullets",
    "copied",
    "cover_text",
    "digest",
    "filled_in",
    "footer",
    "hanging",
    "house_rules",
    "npc_pages",
    "odds_bar",
    "page",
    "reference_cards",
    "reference_text",
    "table",
    "table_pages",
    "table_row",
    "text_bottom",
]
