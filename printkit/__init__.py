"""Turns tabletop game rules and card spreadsheets into things to print.

The names in `__all__` are kept for good; docs/python.md describes them.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__version__ = "0.1.0"

if TYPE_CHECKING:
    from printkit.app.serving import serve_app, serve_preview
    from printkit.game import (
        Characters,
        Contents,
        Context,
        Faces,
        Findings,
        Game,
        Kit,
        Part,
        PartyPart,
        Seat,
        Section,
        Simulation,
    )
    from printkit.jobs.build import build
    from printkit.jobs.calibrate import calibrate
    from printkit.jobs.check import check
    from printkit.jobs.deck import deck
    from printkit.jobs.party import (
        party_add,
        party_remove,
        party_replace,
        party_reroll,
        party_start,
    )
    from printkit.jobs.random_table import table
    from printkit.jobs.registry import games
    from printkit.jobs.roll import roll
    from printkit.jobs.settings import Result, Settings, Written
    from printkit.jobs.sheet import read, sheet
    from printkit.jobs.simulate import simulate
    from printkit.jobs.starters import new_character, new_data, new_deck, new_game
    from printkit.jobs.upload import upload
    from printkit.press.stock import BOOKLET, CARD_STOCKS, CHIT
    from printkit.press.tuckbox import TuckBox
    from printkit.problems import Place, PrintkitError, Problem
    from printkit.rules.characters import CannotFinish, Character, CharacterRules, Fault, Option
    from printkit.rules.data import DataFile, GameData
    from printkit.rules.formulas import Sum

# Each is imported on first use, so that a command loads only what it needs.
_HOMES = {
    "app.serving": "serve_app serve_preview",
    "game": (
        "Characters Contents Context Faces Findings Game Kit Part PartyPart Seat Section Simulation"
    ),
    "jobs.build": "build",
    "jobs.calibrate": "calibrate",
    "jobs.check": "check",
    "jobs.deck": "deck",
    "jobs.party": "party_add party_remove party_replace party_reroll party_start",
    "jobs.random_table": "table",
    "jobs.registry": "games",
    "jobs.roll": "roll",
    "jobs.settings": "Result Settings Written",
    "jobs.sheet": "read sheet",
    "jobs.simulate": "simulate",
    "jobs.starters": "new_character new_data new_deck new_game",
    "jobs.upload": "upload",
    "press.stock": "BOOKLET CARD_STOCKS CHIT",
    "press.tuckbox": "TuckBox",
    "rules.characters": "CannotFinish Character CharacterRules Fault Option",
    "rules.data": "DataFile GameData",
    "rules.formulas": "Sum",
    "problems": "Place PrintkitError Problem",
}

__all__ = [
    "BOOKLET",
    "CARD_STOCKS",
    "CHIT",
    "CannotFinish",
    "Character",
    "CharacterRules",
    "Characters",
    "Contents",
    "Context",
    "DataFile",
    "Faces",
    "Fault",
    "Findings",
    "Game",
    "GameData",
    "Kit",
    "Option",
    "Part",
    "PartyPart",
    "Place",
    "PrintkitError",
    "Problem",
    "Result",
    "Seat",
    "Section",
    "Settings",
    "Simulation",
    "Sum",
    "TuckBox",
    "Written",
    "__version__",
    "build",
    "calibrate",
    "check",
    "deck",
    "games",
    "new_character",
    "new_data",
    "new_deck",
    "new_game",
    "party_add",
    "party_remove",
    "party_replace",
    "party_reroll",
    "party_start",
    "read",
    "roll",
    "serve_app",
    "serve_preview",
    "sheet",
    "simulate",
    "table",
    "upload",
]


def __getattr__(name: str) -> object:
    for home, names in _HOMES.items():
        if name in names.split():
            return getattr(import_module(f"printkit.{home}"), name)
    raise AttributeError(f"module 'printkit' has no attribute {name!r}")
