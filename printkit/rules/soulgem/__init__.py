"""Don't Lose Your Soulgem: magical girls, their contracts and the creature that grants them."""

from functools import partial
from pathlib import Path

from printkit.rules import CharacterRules, Sum, Ties, read_pregens, yaml_data

from .check import check, check_party
from .house import check_house
from .model import Signatory
from .numbers import EMOTION_DICE, RESPONSES
from .roll import roll
from .witches import roll_witches
from .words import Data, check_city, check_words

__all__ = ["CHARACTERS", "DATA", "Data", "Signatory", "pregens"]

DATA = yaml_data(
    Path(__file__).parent / "data",
    "soulgem",
    Data,
    house=check_house,
    words=check_words,
    city=check_city,
)
pregens = partial(read_pregens, DATA.folder, Signatory)


def _derive(who: Signatory, data: Data) -> dict[str, int | None]:
    if who.is_wishgranter:
        return {}
    emotion = EMOTION_DICE - who.tracks.permanent_magic
    return {"emotion_dice": emotion, "is_witch": emotion <= 0}


CHARACTERS: CharacterRules[Signatory, Data] = CharacterRules(
    model=Signatory,
    check=check,
    check_party=check_party,
    roll=roll,
    starter=(DATA.folder / "starter.yaml").read_text("utf-8"),
    ties=Ties(
        key="ties",
        known_by=lambda girl: (girl.name, girl.magic_name, *girl.name.split()),
        outsiders=lambda data: (who.name for who in pregens()),
    ),
    follows={
        "playbook": ("concept", "response"),
        "concept": ("life", "surface", "hopes", "wish"),
        "wish": ("beneath", "power", "magic_name"),
        "power": ("magic_name",),
        "magic_name": ("power",),
        "hate": ("horror", "response"),
        "horror": ("hate", "response"),
    },
    roll_npcs=roll_witches,
    formulas={"responses_left": Sum({"hate": -1, "horror": -1}, start=RESPONSES, needs="any")},
    derive=_derive,
    unprinted=("playbook",),
)
