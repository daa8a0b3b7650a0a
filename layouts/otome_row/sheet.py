"""The character sheet: her numbers on the front, her story on the back."""

from functools import lru_cache

from printkit.game import Context
from printkit.page import Piece
from printkit.rules.otome_row.words import Data

from .look import THEME, page
from .sheet_back import back
from .sheet_front import front


@lru_cache(maxsize=4)
def sheet(context: Context[Data]) -> tuple[Piece, ...]:
    stock = context.paper.page
    face = page(stock, front(context.data.house), house_values=True)
    return (Piece("Character sheet", stock, face, page(stock, back()), THEME),)
