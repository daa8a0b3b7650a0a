"""Otome Row: a girl gang, pools of d10s, and Fate."""

from printkit.rules.characters import CharacterRules
from printkit.rules.otome_row.check import check, check_party
from printkit.rules.otome_row.model import FORMULAS, Otome
from printkit.rules.otome_row.roll import roll
from printkit.rules.otome_row.starter import STARTER
from printkit.rules.otome_row.words import DATA, Data

__all__ = ["CHARACTERS", "DATA"]

CHARACTERS: CharacterRules[Otome, Data] = CharacterRules(
    model=Otome,
    check=check,
    check_party=check_party,
    roll=roll,
    starter=STARTER,
    formulas=FORMULAS,
)
