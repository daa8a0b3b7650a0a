"""What one table needs for an evening."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import cycle
from random import Random

from printkit.game import Context, Kit, Seat, Section
from printkit.problems import count
from printkit.rules.characters import PARTY_SIZE
from printkit.rules.soulgem.house import House
from printkit.rules.soulgem.load import Data
from printkit.rules.soulgem.model import (
    ARCHETYPES,
    EMOTION_DICE,
    MAGIC_DICE,
    PHYSICAL_DICE,
    Contract,
    Signatory,
    Wishgranter,
)

from .cover import cover
from .reference import reference_page
from .tokens import tokens

_TOKENS_A_GIRL = 3
_SPARE_TOKENS = 6


def kit(context: Context[Data], seats: Sequence[Seat[Signatory]], rng: Random) -> Kit:
    girls = [seat for seat in seats if not seat.character.is_wishgranter]
    creatures = [seat for seat in seats if seat.character.is_wishgranter]
    house, pool = context.data.house, _SPARE_TOKENS + _TOKENS_A_GIRL * len(girls)
    sections = [
        *_girls_sections(context, girls),
        Section("The rules on one page", "Everyone", [reference_page(context.paper.page, house)]),
        Section(f"{count(pool, 'token')}: Hope and Horrible Truth", "Everyone", tokens(pool)),
        *([seat.section for seat in creatures] or [_wishgranter(context, girls)]),
    ]
    return Kit(sections, _bring(house), lambda contents: cover(contents, context.paper.page))


def _girls_sections(context: Context[Data], girls: Sequence[Seat[Signatory]]) -> list[Section]:
    """A player with no character yet gets a playbook, a different one from her neighbours."""
    sections, archetypes = [], cycle(ARCHETYPES)
    for seat in girls:
        if replace(seat.character, player="", party="") == Signatory():
            archetype = next(archetypes)
            title = f"{context.data.words.playbook(archetype).title}, to fill in"
            pieces = context.sheets(replace(seat.character, playbook=archetype))
            sections.append(Section(title, seat.player, pieces))
        else:
            sections.append(seat.section)
    return sections


def _wishgranter(context: Context[Data], girls: Sequence[Seat[Signatory]]) -> Section:
    """The Wishgranter's playbook, with each wish in its ledger. What lies beneath stays hers."""
    contracts = tuple(
        Contract(name=girl.name, wish=girl.wish)
        for girl in (seat.character for seat in girls)
        if girl.wish
    )
    # A ledger holds one party, so a larger table gets a leaf for each.
    starts = range(0, max(1, len(contracts)), PARTY_SIZE)
    ledgers = (Wishgranter(contracts=contracts[start : start + PARTY_SIZE]) for start in starts)
    creatures = (Signatory(playbook="wishgranter", wishgranter=ledger) for ledger in ledgers)
    pieces = [piece for creature in creatures for piece in context.sheets(creature)]
    return Section("The Wishgranter’s playbook", "Game master", pieces)


def _bring(house: House) -> list[str]:
    entropy = max(threat.dice for threat in house.threats)
    return [
        f"Six-sided dice in three colours, to share: {EMOTION_DICE}\u00a0for Emotion, "
        f"{PHYSICAL_DICE} for Physical and {MAGIC_DICE + EMOTION_DICE - 1} for Magic",
        f"{count(entropy, 'die', 'dice')} in a fourth colour, for Entropy",
        "Pencils and an eraser",
        "Scissors and glue, for the tokens",
    ]
