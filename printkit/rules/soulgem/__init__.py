"""Don't Lose Your Soulgem: magical girls, their contracts and the creature that grants them."""

from printkit.inputs.records import Plain
from printkit.rules.characters import CharacterRules
from printkit.rules.formulas import Sum

from .check import check, check_party
from .load import DATA, Data
from .model import Signatory
from .numbers import EMOTION_DICE, RESPONSES
from .roll import roll
from .starter import STARTER

__all__ = ["CHARACTERS", "DATA"]


def _derive(who: Signatory, data: Data) -> dict[str, Plain]:
    if who.is_wishgranter:
        return {}
    emotion = EMOTION_DICE - who.tracks.permanent_magic
    return {"emotion_dice": emotion, "is_witch": emotion <= 0}


CHARACTERS: CharacterRules[Signatory, Data] = CharacterRules(
    model=Signatory,
    check=check,
    check_party=check_party,
    roll=roll,
    starter=STARTER,
    formulas={"responses_left": Sum({"hate": -1, "horror": -1}, start=RESPONSES, needs="any")},
    derive=_derive,
    unprinted=("playbook",),
)
