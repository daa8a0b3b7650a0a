"""Bakarina: a cooperative drafting game, in rococo dress."""

from printkit.game import Game, Part
from printkit.rules.bakarina import DATA
from printkit.rules.bakarina.model import SUITS

from . import deck
from .covers import CREDIT, TITLE

GAME = Game(
    id="bakarina",
    title=TITLE,
    summary="A cooperative card game: steer one heroine to a good match, past her Death Flags.",
    credit=CREDIT,
    data=DATA,
    parts=(
        Part("cards", "The deck: five suits and the Death Flags.", deck.cards),
        Part("jumbo", "The Hot Boys card and the five mood cards.", deck.jumbo),
        Part("tokens", "The Value and Death Flag tokens.", deck.tokens),
        Part("blank-cards", "Cards of every suit, to fill in by hand.", deck.blank_cards),
    ),
    to_buy=(f"{len(SUITS)} six-sided dice, 16 mm",),
)
