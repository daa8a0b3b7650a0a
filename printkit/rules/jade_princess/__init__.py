"""Jade Princess: alien suitors spend clout to win an emperor's daughter."""

from functools import partial
from pathlib import Path

from printkit.rules import CharacterRules, Option, Ties, read_pregens, yaml_data

from .check import check, check_party
from .court import RANKS, check_court
from .courtiers import roll_courtiers
from .house import check_house
from .model import FORMULAS, Suitor
from .roll import roll
from .words import Data, check_words

__all__ = ["CHARACTERS", "DATA", "Data", "Suitor", "pregens"]

DATA = yaml_data(
    Path(__file__).parent / "data",
    "jade-princess",
    Data,
    house=check_house,
    words=check_words,
    court=check_court,
)
pregens = partial(read_pregens, DATA.folder, Suitor)


def _courtiers(data: Data) -> list[str]:
    return [person.name for rank in RANKS for person in getattr(data.court, rank).people]


CHARACTERS: CharacterRules[Suitor, Data] = CharacterRules(
    model=Suitor,
    check=check,
    check_party=check_party,
    roll=roll,
    starter=(DATA.folder / "starter.yaml").read_text("utf-8"),
    ties=Ties(key="rivals", known_by=lambda suitor: (suitor.name,), outsiders=_courtiers),
    formulas=FORMULAS,
    # Nearly everything about a suitor follows from her species, so those answers go together.
    follows={
        "race": ("concept",),
        "concept": (
            *("name", "race", "appearance", "communication", "secret"),
            *("assets", "shortcomings", "portrait"),
        ),
    },
    gm_only=("tracks.true_favour",),
    roll_npcs=roll_courtiers,
    options=(
        Option("open_bids", "Leave Spying, Favour and Grease for the table's auctions."),
        Option("princess", "Make one of the party the Jade Princess herself."),
    ),
)
