"""Jade Princess: alien suitors spend clout to win an emperor's daughter."""

from printkit.rules.characters import CharacterRules, Option

from .check import check, check_party
from .load import DATA, Court
from .model import FORMULAS, Suitor
from .roll import roll
from .starter import STARTER

__all__ = ["CHARACTERS", "DATA", "Court", "Suitor"]

CHARACTERS: CharacterRules[Suitor, Court] = CharacterRules(
    model=Suitor,
    check=check,
    check_party=check_party,
    roll=roll,
    starter=STARTER,
    formulas=FORMULAS,
    options=(
        Option("open_bids", "Leave Spying, Favour and Grease for the table's auctions."),
        Option("princess", "Make one of the party the Jade Princess herself."),
    ),
)
