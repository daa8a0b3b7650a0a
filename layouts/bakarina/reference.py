"""The rules in brief, as two tarot cards and as one page."""

from collections.abc import Sequence

from printkit import Context
from printkit.furniture import Side, Topic, reference_cards
from printkit.page import (
    Block,
    Box,
    Column,
    Draw,
    Fitted,
    Icon,
    Item,
    Panel,
    Piece,
    Row,
    Rule,
    Span,
    Style,
    Text,
)
from printkit.rules.bakarina import Bakarina
from printkit.rules.bakarina.model import Suitor
from printkit.rules.bakarina.numbers import DIE_GOAL, DIE_START, DRAW, EXTRA_PROBLEMS, HAND

from . import wording as text
from .covers import CREDIT, TITLE
from .figures import scene_window, suitor_line_up
from .ornaments import Banner, bled, cartouche, damask
from .pages import letter, masthead
from .symbols import symbol
from .theme import BODY, DISPLAY, THEME
from .typography import aside, badge, heading, listed, numbered, symbol_key
from .wording import icon_key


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
    return reference_cards(sides(context.data), _dress, style, THEME, heading)


_WIDER = 1.35
# A scene and its colours for each step of the round.
_SCENES = (("fan", "grace"), ("books", "wit"), ("macarons", "sweets"), ("love-letter", "nerve"))


def page(context: Context[Bakarina]) -> list[Piece]:
    game, stock = context.data, context.paper.page
    draft, sort, pay, resolve, ending, set_up, talk, symbols, suits = (
        topic for side in sides(game) for topic in side.topics
    )

    def at(size: float) -> Block:
        style = BODY.but(size=size, leading=1.17)

        def titled(title: str, body: Block) -> Block:
            return Column(heading(title, style), body, gap=size * 0.45)

        def told(topic: Topic) -> Block:
            return titled(topic.title, topic.body(style))

        suitors = titled(suits.title, suitor_line_up(game.suitors, 44, style))
        key = (symbol_key({icon: words}, style) for icon, words in icon_key().items())
        return Column(
            Row(told(set_up).grow(_WIDER), told(talk), gap=20),
            titled("Each Round", _round((draft, sort, pay, resolve), style).grow()).grow(),
            Row(
                Column(told(ending), suitors, gap=size * 0.9).grow(_WIDER),
                titled(symbols.title, Column(*key, gap=2, spread=True).grow()),
                gap=20,
            ),
            gap=size * 1.3,
        )

    top = masthead(TITLE, f"The rules in brief, for {text.players(game.house)}", 78)
    body = Column(top, Fitted(at, 11, 10).grow().pad(0, 0, 4), gap=6)
    return [Piece("Reference", stock, letter(stock, body), theme=THEME)]


def _round(steps: Sequence[Topic], style: Style) -> Block:
    rows: list[Block] = []
    for number, (step, scene) in enumerate(zip(steps, _SCENES, strict=True), 1):
        rows += [Rule("gold", 0.6), _step(number, step, scene, style).grow()]
    return aside(Column(*rows[1:], gap=style.size * 0.45), style)


def _step(number: int, step: Topic, scene: tuple[str, str], style: Style) -> Block:
    name = Text(step.title.removeprefix(f"{number}. "), Style(DISPLAY, 15, "accent", leading=1.1))
    picture = Draw(lambda box: scene_window(*scene, box)).sized(66, 44)
    title = Row(badge(number, 16), name.pad(0, 0, 3).align("left"), gap=4).wide(72)
    return Row(picture, title, step.body(style).align("left"), gap=8)
