"""The character sheet: her numbers on the front, her story on the back."""

from functools import lru_cache

from printkit import Context
from printkit.page import Frame, Piece, Stock
from printkit.rules.otome_row import CHARACTERS, Data, Otome, pregens

from .pages import page, stationery
from .portraits import face
from .sheet_back import back
from .sheet_front import front, with_health
from .theme import THEME


def sheet(context: Context[Data], girl: Otome) -> tuple[Piece, ...]:
    """A ready-made girl has a mugshot. Any other sheet has an outline to draw on."""
    health = CHARACTERS.derived(girl, context.data)["health"]
    portrait = face(pregens().index(girl)) if girl in pregens() else "bust"
    # Marks drawn on the page could not follow a form's Health as it is retyped.
    marked = health if isinstance(health, int) and not context.fillable else 0
    return (_sheet(context, portrait, marked, girl.in_play),)


@lru_cache(maxsize=32)
def _sheet(context: Context[Data], portrait: str, health: int, in_play: bool) -> Piece:
    stock, marked = context.paper.page, with_health(_front(context, in_play), health)
    story = _back(stock, portrait)
    return Piece("Character sheet", stock, marked, story, THEME, stationery=stationery)


@lru_cache(maxsize=4)
def _front(context: Context[Data], in_play: bool) -> Frame:
    return page(context.paper.page, front(context.data.house, in_play), house_values=True)


@lru_cache(maxsize=8)
def _back(stock: Stock, portrait: str) -> Frame:
    return page(stock, back(portrait))
