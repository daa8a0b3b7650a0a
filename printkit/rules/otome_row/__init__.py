"""Otome Row: a girl gang, pools of d10s, and Fate."""

from printkit.rules.characters import CharacterRules

from .check import check, check_party
from .load import DATA, Data
from .model import FORMULAS, Otome
from .roll import roll
from .starter import STARTER

__all__ = ["CHARACTERS", "DATA"]

CHARACTERS: CharacterRules[Otome, Data] = CharacterRules(
    model=Otome,
    check=check,
    check_party=check_party,
    roll=roll,
    starter=STARTER,
    formulas=FORMULAS,
)
