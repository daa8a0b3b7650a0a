"""The rules in brief, as two-sided tarot cards and as one page."""

from printkit.game import Context
from printkit.page import Block, Box, Column, Item, Panel, Piece, Text
from printkit.rules.bakarina import Bakarina
from printkit.rules.bakarina.model import (
    DIE_GOAL,
    DIE_START,
    DRAW,
    EXTRA_PROBLEMS,
    HAND,
    House,
)

from ..shared.reference import Side, Topic, reference_cards, reference_text
from . import rules_text as text
from .covers import TITLE
from .ornaments import Banner, bled, cartouche, damask
from .stationery import letter, masthead
from .summary import ICON_KEY
from .theme import BODY, THEME
from .typography import heading, listed, numbered, symbol_key


def _points(title: str, *points: str) -> Topic:
    return Topic(title, lambda style: listed(filter(None, points), style))


def _sides(house: House) -> list[Side]:
    set_up = (
        f"Stand each suitor’s die at {DIE_START}.",
        "Each take a mood; choose a Narrator.†",
        "Each look at one Value token and put it face down by a suitor. Place the rest unseen.†",
        f"Shuffle, and deal {HAND} cards each.",
    )
    talk = _points(
        "Table Talk",
        "Never reveal a token or your hand.",
        "Say which Problems you want paid, **never why**.",
        "If you cannot agree, vote. The Narrator’s vote breaks a tie, or else the next to the left.†",
    )
    draft = _points(
        "1. Draft",
        f"All at once: **keep** a Resource, **play** a Problem, **pass** a card left, draw {DRAW}.",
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
        "A card goes whole to one Problem.†",
        "You may refuse your cards; the Narrator places those offered.†",
    )
    resolve = _points(
        "4. Resolve",
        "Take paid Problems’ rewards, and those of **unpaid** :compulsory: Problems.",
        "In order:† :peek: :swap: :heart: :flag:",
        f"Discard everything and draw {HAND}. Reshuffle when the deck runs out.",
    )
    ending = _points(
        "The Ending",
        text.doom(house),
        f"If a round ends with a die at **{DIE_GOAL}**, marry him (choose, if several). Turn over "
        f"his token: a **{text.winners(house)}** wins.†",
    )
    key = {icon: f"**{name}.** {meaning}" for icon, name, meaning in ICON_KEY}
    return [
        Side("The Round", [draft, sort]),
        Side("The Reckoning", [pay, resolve]),
        Side(
            "Before You Begin", [Topic("Setting Up", lambda style: numbered(set_up, style)), talk]
        ),
        Side("Love and Doom", [Topic("Symbols", lambda style: symbol_key(key, style)), ending]),
    ]


def _ground(box: Box) -> list[Item]:
    return [damask(bled(box)), *cartouche(box.inset(26, 11, 11))]


def _dress(number: int, side: Side, body: Block) -> Block:
    note = Text("† House value", BODY.but(size=7, colour="muted", align="centre"))
    column = Column(Banner(side.title, 14), Column(body, note, gap=2).grow().pad(0, 10), gap=3)
    return Panel(column, padding=(12, 11, 17), behind=_ground)


def cards(context: Context[Bakarina]) -> list[Piece]:
    style = BODY.but(size=11, leading=1.17)
    return reference_cards(_sides(context.data.house), heading, _dress, style, THEME)


def page(context: Context[Bakarina]) -> list[Piece]:
    first, second, before, after = _sides(context.data.house)
    body = Column(
        masthead(TITLE, f"The rules in brief, for {text.players(context.data.house)}", 84),
        reference_text([before, first, second, after], heading, BODY.but(size=14), smallest=10),
        gap=10,
    )
    stock = context.paper.page
    return [Piece("Reference", stock, letter(stock, body), theme=THEME)]
