"""The rules in brief, and the two-sided tarot cards that they are set on."""

from collections.abc import Sequence

from printkit.game import Context
from printkit.page import Block, Box, Column, Icon, Item, Panel, Piece, Span, Style, Text
from printkit.rules.bakarina import Bakarina
from printkit.rules.bakarina.model import (
    DIE_GOAL,
    DIE_START,
    DRAW,
    EXTRA_PROBLEMS,
    HAND,
    Suitor,
)

from ..shared.reference import Side, Topic, reference_cards
from . import wording as text
from .covers import CREDIT
from .ornaments import Banner, bled, cartouche, damask
from .summary import icon_key
from .symbols import symbol
from .theme import BODY, THEME
from .typography import heading, listed, numbered, symbol_key


def _points(title: str, *points: str) -> Topic:
    return Topic(title, lambda style: listed(filter(None, points), style))


def _suits(suitors: Sequence[Suitor], style: Style) -> Block:
    def entry(suitor: Suitor) -> Block:
        words = (Icon(symbol(suitor.suit), scale=1.2), " ", Span(suitor.suit.title(), bold=True))
        return Text([*words, f": {suitor.name}"], style, place=suitor.places["name"])

    return Column(*map(entry, suitors), gap=style.size * 0.2)


def sides(game: Bakarina) -> list[Side]:
    house = game.house
    set_up = (
        f"Stand each suitor’s die at {DIE_START}.",
        "Each take a mood; choose a Narrator.†",
        "Each look at one Value token and put it face down by a suitor. Place the rest unseen.†",
        f"Shuffle, and deal {HAND} cards each.",
    )
    talk = _points(
        "Table Talk",
        "Keep tokens and hands secret.",
        "Say which Problems you want paid and which you do not, but **never\u00a0why**.",
        "Undecided? Vote. A tie goes to the Narrator, or else the next to their left.†",
    )
    draft = _points(
        "1. Draft",
        f"All at once: **keep** a Resource, **play** a Problem, **pass** a card left, "
        f"draw\u00a0{DRAW}.",
        f"Make {house.picks} picks.† On the last, the third card is left over; do not draw.",
    )
    sort = _points(
        "2. Sort",
        "Turn up Resources and left-overs."
        + " Death Flags among them join the Problems.†" * house.flags_come_out,
        f"The highest Problems count: **players + {EXTRA_PROBLEMS}**, and any tied for last "
        "place.† Discard the rest.",
    )
    pay = _points(
        "3. Pay",
        "Club together to pay a cost in full.",
        "A card pays one Problem only.†",
        "Offer your cards or hold them back. The Narrator places those offered.†",
    )
    resolve = _points(
        "4. Resolve",
        "Take paid Problems’ rewards, and those of **unpaid** :compulsory: Problems.",
        "In order:† peeks\u00a0:peek:, swaps\u00a0:swap:, hearts\u00a0:heart:, flags\u00a0:flag:.",
        f"To play on, discard everything and draw {HAND}. Reshuffle when the deck runs\u00a0out.",
    )
    ending = _points(
        "The Ending",
        text.doom(house),
        f"If a round ends with a die at **{DIE_GOAL}**, marry him (choose, if several). Turn over "
        f"his token: a **{text.winners(house)}** wins.†",
    )
    suits = Topic("Suits and Suitors", lambda style: _suits(game.suitors, style))
    key = icon_key()
    return [
        Side("The Round", [draft, sort, pay]),
        Side("The Reckoning", [resolve, ending]),
        Side(
            "Before You Begin", [Topic("Setting Up", lambda style: numbered(set_up, style)), talk]
        ),
        Side("Signs and Portents", [Topic("Symbols", lambda style: symbol_key(key, style)), suits]),
    ]


def _ground(box: Box) -> list[Item]:
    return [damask(bled(box)), *cartouche(box.inset(26, 11, 11))]


def _dress(number: int, side: Side, body: Block) -> Block:
    note = Text(
        f"† House value. {CREDIT}", BODY.but(size=7, colour="muted", leading=1, align="centre")
    )
    column = Column(Banner(side.title, 14), Column(body, note, gap=2).grow().pad(0, 10), gap=3)
    return Panel(column, padding=(12, 11, 17), behind=_ground)


def cards(context: Context[Bakarina]) -> list[Piece]:
    style = BODY.but(size=10.75, leading=1.17)
    return reference_cards(sides(context.data), heading, _dress, style, THEME)
