"""The dealer's page: how tonight's episode opens, and who is in it."""

from collections.abc import Mapping, Sequence
from random import Random

from printkit import Context, furniture
from printkit.page import Block, Frame, Piece, Stock
from printkit.rules.pure_shoujo import Data, Shoujo
from printkit.rules.pure_shoujo.model import VIRTUES
from printkit.rules.pure_shoujo.school import as_npc, roll_opening

from .pages import banner, page
from .roster import dealers_look
from .wording import KIND_NAMES

_BLURB = "The dealer plays too, so everyone’s secrets stay on their own sheets."
_BEGINNING = (
    "Everyone folds back their secrets and reads out name, concept and relationships. "
    "Deal a hidden card for each character, roll a scene on the first table, and read this aloud."
)


def _page(stock: Stock, title: str, body: Block) -> Frame:
    return page(stock, [banner(title, _BLURB, 2, ("oops", "gaze"), "library"), body])


def digest(context: Context[Data], party: Sequence[Shoujo], rng: Random) -> list[Piece]:
    opening = {"To begin": _BEGINNING, **roll_opening(party, rng, context.data)}
    look, title = dealers_look(_page), "The dealer’s digest"

    def virtues(character: Shoujo) -> Mapping[str, str]:
        return as_npc(character, context.data.words).numbers

    return furniture.digest(context, party, _facts, look, opening, title, virtues)


def _facts(character: Shoujo) -> dict[str, str]:
    facts = {
        "Specialties": ", ".join(name for v in VIRTUES for name in character.specialties.under(v)),
        "Transforms into": character.maho.name,
        "Pilots": character.mecha.name,
    }
    for kind, label in KIND_NAMES.items():
        facts[label] = ", ".join(tie.name for tie in character.relationships if tie.kind == kind)
    return {label: text for label, text in facts.items() if text}
