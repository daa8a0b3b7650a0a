"""Otome Row: a girl gang, pools of d10s, and Fate."""

from functools import partial
from pathlib import Path

from printkit.rules import CharacterRules, Ties, read_pregens, yaml_data

from .check import check, check_party
from .foes import check_foes
from .house import check_house
from .model import FORMULAS, Otome, known_as
from .roll import roll, roll_foes
from .words import Data, check_words

__all__ = ["CHARACTERS", "DATA", "Data", "Otome", "pregens"]

DATA = yaml_data(
    Path(__file__).parent / "data",
    "otome-row",
    Data,
    house=check_house,
    words=check_words,
    foes=check_foes,
)
pregens = partial(read_pregens, DATA.folder, Otome)

CHARACTERS: CharacterRules[Otome, Data] = CharacterRules(
    model=Otome,
    check=check,
    check_party=check_party,
    roll=roll,
    starter=(DATA.folder / "starter.yaml").read_text("utf-8"),
    formulas=FORMULAS,
    roll_npcs=roll_foes,
    ties=Ties(key="links", known_by=lambda girl: known_as(girl.name), mentions=("backstory.gang",)),
    follows={
        "concept": (
            "stats",
            "skills",
            "tags",
            "gear",
            "backstory.occupation",
            "backstory.motivation",
        ),
        "stats.*": ("stats",),
    },
)
