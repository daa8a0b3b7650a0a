"""The character sheet: her numbers on the front, her story on the back."""

from functools import lru_cache

from printkit import Context
from printkit.page import Block, Frame, Piece, Stock
from printkit.rules.otome_row import CHARACTERS, Data, Otome

from .pages import page, stationery
from .sheet_back import back
from .sheet_front import front, with_health
from .theme import THEME


def sheet(context: Context[Data], girl: Otome) -> tuple[Piece, ...]:
    derived = CHARACTERS.derived(girl, context.data)
    health = derived["health"]
    # Paper needs no box for the points left once all are spent, or once she has advanced.
    spent = girl.in_play or (derived["points_left"] == 0 and not context.fillable)
    # Marks drawn on the page could not follow a form's Health as it is retyped.
    marked = health if isinstance(health, int) and not context.fillable else 0
    return (_sheet(context, context.portrait(girl), marked, spent),)


@lru_cache(maxsize=256)
def _sheet(context: Context[Data], portrait: Block | None, health: int, spent: bool) -> Piece:
    stock, marked = context.paper.page, with_health(_front(context, spent), health)
    story = _back(stock, portrait)
    return Piece("Character sheet", stock, marked, story, THEME, stationery=stationery)


@lru_cache(maxsize=4)
def _front(context: Context[Data], spent: bool) -> Frame:
    return page(context.paper.page, front(context.data.house, spent))


@lru_cache(maxsize=32)
def _back(stock: Stock, portrait: Block | None) -> Frame:
    return page(stock, back(portrait))
