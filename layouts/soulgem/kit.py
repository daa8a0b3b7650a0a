"""What one table needs for an evening."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import cycle
from random import Random

from printkit import Contents, Context, Kit, Seat, Section
from printkit.furniture import cover_text
from printkit.page import Column, Draw, Piece, Row, Rule, Stock, Text
from printkit.rules import in_sixes
from printkit.rules.soulgem import Data, Signatory
from printkit.rules.soulgem.house import House
from printkit.rules.soulgem.model import ARCHETYPES, Contract, Wishgranter
from printkit.rules.soulgem.numbers import EMOTION_DICE, MAGIC_DICE, PHYSICAL_DICE

from .game_master import evening
from .ornaments import heading
from .pages import page
from .portraits import company
from .reference import reference_page
from .theme import BANNER, BODY, LABEL, TITLE, prose, theme
from .tokens import TOKENS, tokens
from .wording import OFFER

_TOKENS_A_GIRL = 3
_SHORT_LIST = 10


def kit(context: Context[Data], seats: Sequence[Seat[Signatory]], rng: Random) -> Kit:
    girls = [seat for seat in seats if not seat.character.is_wishgranter]
    creatures = [seat for seat in seats if seat.character.is_wishgranter]
    house, pool = context.data.house, max(TOKENS, _TOKENS_A_GIRL * len(girls))
    secrets = evening(context, [seat.character for seat in girls], rng)
    sections = [
        *_girls_sections(context, girls),
        Section(
            "The rules, with places for the tokens",
            "Everyone",
            [reference_page(context.paper.page, house)],
        ),
        Section("Tokens: Hope, Truth, Witch and Grief Seed", "Everyone", tokens(pool)),
        *([seat.section for seat in creatures] or [_wishgranter(context, girls)]),
        Section("The opening, the party and six Witches", "Game master", secrets),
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
    """The Wishgranter's playbook, with each wish and its price in its ledger."""
    contracts = tuple(
        Contract(name=girl.name, wish=girl.wish, price=girl.beneath)
        for girl in (seat.character for seat in girls)
        if girl.wish
    )
    # A ledger holds one party, so a larger table gets a leaf for each.
    ledgers = (Wishgranter(contracts=tuple(six)) for six in in_sixes(contracts) or [()])
    creatures = (Signatory(playbook="wishgranter", wishgranter=ledger) for ledger in ledgers)
    return Section("The Wishgranter’s playbook", "Game master", context.all_sheets(creatures))


def _bring(house: House) -> list[str]:
    entropy = max(threat.dice for threat in house.threats)
    return [
        f"Six-sided dice in four colours: {EMOTION_DICE} Emotion, {PHYSICAL_DICE}\u00a0Physical, "
        f"{MAGIC_DICE + EMOTION_DICE - 1}\u00a0Magic and {entropy}\u00a0Entropy",
        "Pencils and an eraser",
        "Scissors and glue, for the tokens",
    ]


def cover(contents: Contents, stock: Stock) -> Piece:
    kicker = Text("Tonight’s contracts", LABEL.but(size=10, tracking=0.26)).hug()
    words = Column(
        Text(TITLE, BANNER.but(size=46, align="centre"), max_lines=1),
        Row(Rule("second", 0.6), kicker, Rule("second", 0.6), gap=10).pad(0, 110),
        prose(OFFER, BODY.but(size=12, italic=True, align="centre")).pad(2, 0),
        gap=4,
    )
    # A long list of contents needs a smaller picture.
    height = stock.width * (0.48 if len(contents.sections) <= _SHORT_LIST else 0.3)
    body = Column(
        Draw(company).tall(height),
        words,
        cover_text(contents, heading, BODY.but(size=13.5), "tint").pad(0, 0, 5),
        gap=8,
    )
    return Piece("Cover", stock, page(stock, body, contents.note), theme=theme())
