"""What one table needs for an evening."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import cycle
from random import Random

from printkit import Contents, Context, Kit, Seat, Section
from printkit.furniture import cover_text
from printkit.page import Box, Column, Draw, Item, Piece, Row, Rule, Stock, Text, line, place_art
from printkit.rules import count, in_sixes
from printkit.rules.soulgem import Data, Signatory
from printkit.rules.soulgem.house import House
from printkit.rules.soulgem.model import ARCHETYPES, Contract, Wishgranter
from printkit.rules.soulgem.numbers import EMOTION_DICE, MAGIC_DICE, PHYSICAL_DICE

from .ornaments import heading
from .pages import page
from .reference import reference_page
from .theme import BANNER, BODY, LABEL, TITLE, picture, prose, theme
from .tokens import tokens
from .wording import OFFER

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
    """The Wishgranter's playbook, with each girl's wish in its ledger."""
    contracts = tuple(
        Contract(name=girl.name, wish=girl.wish)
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
        f"Six-sided dice in three colours, to share: {EMOTION_DICE}\u00a0for Emotion, "
        f"{PHYSICAL_DICE} for Physical and {MAGIC_DICE + EMOTION_DICE - 1} for Magic",
        f"{count(entropy, 'die', 'dice')} in a fourth colour, for Entropy",
        "Pencils and an eraser",
        "Scissors and glue, for the tokens",
    ]


_SHORT_LIST = 10
# In shares of the picture's height.
_GEM, _DIAL, _CREATURE = 0.335, 0.91, 0.56
# In shares of the picture: where each gem hangs, from the brightest, and each star with its size.
_GEMS = ((0.075, 0.3), (0.215, 0.14), (0.785, 0.14), (0.925, 0.3))
_STARS = ((0.02, 0.1, 9), (0.135, 0.07, 13), (0.31, 0.06, 10), (0.245, 0.6, 12))


def cover(contents: Contents, stock: Stock) -> Piece:

    kicker = Text("Tonight’s contracts", LABEL.but(size=10, tracking=0.26)).hug()
    words = Column(
        Text(TITLE, BANNER.but(size=46, align="centre"), max_lines=1),
        Row(Rule("second", 0.6), kicker, Rule("second", 0.6), gap=10).pad(0, 110),
        prose(OFFER, BODY.but(size=12, italic=True, align="centre")).pad(2, 70, 4),
        gap=4,
    )
    # A long list of contents needs a smaller picture.
    height = stock.height * (0.33 if len(contents.sections) <= _SHORT_LIST else 0.22)
    body = Column(
        Draw(_night).tall(height),
        words,
        cover_text(contents, heading, BODY.but(size=13.5), "tint").pad(0, 0, 5),
        gap=8,
    )
    return Piece("Cover", stock, page(stock, body, contents.note), theme=theme())


def _night(box: Box) -> list[Item]:
    """The Wishgranter waits before a clock, while the gems that hang over the town go dark."""
    town = box.within(box.width, box.width * picture("town").height / picture("town").width, 0, 1)
    size, dial, creature = (box.height * share for share in (_GEM, _DIAL, _CREATURE))
    items: list[Item] = [
        place_art(picture("dial"), box.inset(0, 0, 14).within(dial, dial, down=1)),
        place_art(picture("town"), town),
        place_art(
            picture("creature"),
            box.inset(0, 0, town.height * 0.26).within(creature, creature, down=1),
        ),
    ]
    for lost, (across, down) in zip(range(EMOTION_DICE + 1), _GEMS, strict=True):
        x, y = box.x + box.width * across, box.y + box.height * down
        gem = Box(x - size / 2, y, size, size)
        items.append(line([(x, box.y - 6), (x, y + 2)], "second", 1.3, dash=(3.5, 1.5)))
        items.append(place_art(picture(f"gem-{lost}"), gem, low_ink="keep"))
    for across, down, size in _STARS:
        stars = (box.within(size, size, side, down) for side in (across, 1 - across))
        items += (place_art(picture("magic"), star, "second") for star in stars)
    return items
