"""Bakarina: a cooperative drafting game, in rococo dress."""

from printkit import Game, Part
from printkit.rules.bakarina import DATA
from printkit.rules.bakarina.model import SUITS

from . import booklet, box, deck, reference, rulebook
from .covers import CREDIT, TITLE
from .kit import kit_cover
from .simulation import SIMULATION

GAME = Game(
    id="bakarina",
    title=TITLE,
    summary="A cooperative card game: steer one heroine to a good match, past her Death Flags.",
    credit=CREDIT,
    data=DATA,
    parts=(
        Part("cards", "The deck: five suits and the Death Flags.", deck.cards, printing="On card"),
        Part("jumbo", "The Hot Boys card and the five mood cards.", deck.jumbo, printing="On card"),
        Part("tokens", "The Value and Death Flag tokens.", deck.tokens),
        Part("rules", "The rulebook, with an example round.", rulebook.rules, printing="On paper"),
        Part("booklet", "The same rules as a booklet that fits the box.", booklet.booklet),
        Part(
            "reference-cards",
            "The rules in brief, on two tarot cards.",
            reference.cards,
            printing="On card",
        ),
        Part("reference", "The rules in brief, on one page.", reference.page, in_kit=False),
        Part(
            "blank-cards",
            "Cards of every suit, to fill in by hand.",
            deck.blank_cards,
            in_kit=False,
        ),
        Part("box", "A tuck box for the deck and its booklet.", box.box),
    ),
    simulation=SIMULATION,
    to_buy=(f"{len(SUITS)} six-sided dice, 16 mm",),
    bring=(f"{len(SUITS)} six-sided dice", "Scissors or a trimmer", "Glue and a stapler"),
    cover=kit_cover,
)
