"""The character sheet: her numbers on the front, her story on the back."""

from functools import lru_cache

from printkit.game import Context
from printkit.page import Piece
from printkit.rules.otome_row.model import Otome
from printkit.rules.otome_row.pregens import PREGENS
from printkit.rules.otome_row.words import Data

from .look import THEME, page
from .sheet_back import back
from .sheet_front import front


def sheet(context: Context[Data], girl: Otome) -> tuple[Piece, ...]:
    """Only a ready-made girl comes with her mugshot; the rest draw their own."""
    return _sheet(context, f"girl-{PREGENS.index(girl) + 1}" if girl in PREGENS else "")


@lru_cache(maxsize=8)
def _sheet(context: Context[Data], portrait: str) -> tuple[Piece, ...]:
    stock = context.paper.page
    face = page(stock, front(context.data.house), house_values=True)
    return (Piece("Character sheet", stock, face, page(stock, back(portrait)), THEME),)
