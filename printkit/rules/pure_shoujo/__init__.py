"""Pure Shoujo, © 2002 Mendel Schmiedekamp: characters, dice, goals and scene tables."""

from printkit.inputs.records import Plain
from printkit.rules.characters import CharacterRules, Option
from printkit.rules.formulas import Sum

from .check import check
from .load import DATA, ShoujoData
from .model import METHODS, VARIANTS, VIRTUES, Shoujo
from .numbers import POINTS
from .roll import roll
from .starter import STARTER

__all__ = ["CHARACTERS", "DATA"]


def _derive(character: Shoujo, data: ShoujoData) -> dict[str, Plain]:
    given = character.virtues.given
    counts_points = given and character.method == "deterministic" and not character.in_play
    return {
        "points_left": POINTS - sum(given.values()) if counts_points else None,
        "specialties_taken": character.specialties_taken,
    }


CHARACTERS: CharacterRules[Shoujo, ShoujoData] = CharacterRules(
    model=Shoujo,
    check=check,
    roll=roll,
    starter=STARTER,
    formulas={"virtue_total": Sum({f"virtues.{virtue}": 1 for virtue in VIRTUES}, needs="any")},
    derive=_derive,
    options=(
        Option("method", "How virtues are made.", METHODS, METHODS[0]),
        Option("variant", "Roll magical characters, or pilots.", VARIANTS, ""),
    ),
    unprinted=("variant",),
)
