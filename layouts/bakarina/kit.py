"""The cover of the whole game in one file."""

from printkit import Contents, Context
from printkit.furniture import cover_text
from printkit.page import Column, Piece, tint
from printkit.rules.bakarina import Bakarina

from .pages import letter, title_piece
from .theme import BODY, THEME
from .typography import heading


def kit_cover(context: Context[Bakarina], contents: Contents) -> Piece:
    stock, style = context.paper.page, BODY.but(size=14)
    listing = cover_text(
        contents, lambda title: heading(title, style), style, tint("suit-pale", 0.5)
    )
    body = Column(title_piece(context.data.house, 490), listing, gap=30).pad(24, 0, 0)
    return Piece("Cover", stock, letter(stock, body), theme=THEME)
