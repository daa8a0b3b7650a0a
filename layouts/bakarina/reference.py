"""The rules in brief, as two tarot cards and as one page."""

from collections.abc import Callable
from dataclasses import replace

from printkit import Context
from printkit.furniture import Side, Topic, reference_cards
from printkit.page import Block, Box, Column, Fitted, Item, Panel, Piece, Row, Style, Text
from printkit.rules.bakarina import Bakarina
from printkit.rules.bakarina.model import House
from printkit.rules.bakarina.numbers import DIE_GOAL, DIE_START, HAND

from . import wording as text
from .chapters import Chapters, chapters_for
from .covers import SHORT_CREDIT, TITLE
from .ornaments import Banner, bled, cartouche, damask
from .pages import letter, masthead
from .theme import BODY, THEME
from .typography import heading, listed, numbered, outlined, paragraph

_GUTTER = 9.0

_SET_UP = (
    f"Set every die to {DIE_START}.",
    "Take moods; choose a Narrator.",
    "Each see one Value token and place it face down; the rest, unseen.",
    f"Deal {HAND} cards each.",
)
_TALK = (
    "Hands and tokens are secret.",
    "Say what you want paid, **never why**.",
    "Undecided? Vote. Ties go to the Narrator, then leftwards.",
)
_PAYING = (
    "Club together; pay **in full**.",
    "One Problem per card; no change.",
    "The Narrator places cards offered.",
)
_NEXT_ROUND = f"Then discard everything and draw {HAND}. Deck empty? Shuffle the discards."
_WEDDING = f"A die at **{DIE_GOAL}**? Marry him (choose, if several). Turn his token."


def _sorting(house: House) -> str:
    flags = "Death Flags join the Problems. " * house.flags_come_out
    return f"Turn up kept cards and left-overs. {flags}The **highest** Problems count, with ties."


def _topics(chapters: Chapters, scale: float) -> list[Topic]:
    """The four steps, the ending, setting up and table talk. `scale` sizes the diagrams."""
    shown, house = chapters.diagrams, chapters.house

    def topic(title: str, *blocks: str | Callable[[Style], Block | None]) -> Topic:
        def body(style: Style) -> Block:
            made = (paragraph(b, style) if isinstance(b, str) else b(style) for b in blocks)
            return Column(*made, gap=style.size * 0.5)

        return Topic(title, body)

    return [
        topic(
            "1. Draft", lambda s: shown.draft(s, 38 * scale), f"{text.DRAFT} {text.picks(house)}"
        ),
        topic("2. Sort", lambda s: shown.ranking(s, 26 * scale), _sorting(house), shown.counts),
        topic(
            "3. Pay",
            lambda s: shown.payment(s, 114 * scale),
            lambda s: listed(_PAYING, s),
            shown.costs,
        ),
        topic("4. Resolve", shown.outcomes, "Take rewards in order:", shown.rewards, _NEXT_ROUND),
        topic("The Ending", lambda s: listed((text.doom(house), _WEDDING), s), shown.endings),
        topic("Setting Up", lambda s: numbered(_SET_UP, s)),
        topic("Table Talk", lambda s: listed(_TALK, s)),
    ]


def cards(context: Context[Bakarina]) -> list[Piece]:
    chapters = chapters_for(context)
    draft, sort, pay, resolve, ending, set_up, talk = _topics(chapters, 1)

    def laid(style: Style) -> Block:
        table = chapters.diagrams.set_up(126, style).pad(2.5, 0, 0)
        return Column(table, set_up.body(style), gap=3, align="centre")

    sides = [
        Side("The Draft", [draft, sort]),
        Side("The Problems", [pay, talk]),
        Side("The Reckoning", [resolve, Topic("Suits", chapters.diagrams.suits)]),
        Side("First and Last", [set_up._replace(body=laid), ending]),
    ]
    pair = reference_cards(sides, _dress, BODY.but(size=9.5, leading=1.15), THEME, heading)
    # A home sheet has room for a second pair, for the other end of the table.
    return [replace(card, copies=2 if context.target == "home" else 1) for card in pair]


def _ground(box: Box) -> list[Item]:
    return [damask(bled(box)), *cartouche(box.inset(24, 9, 9))]


def _dress(number: int, side: Side, body: Block) -> Block:
    credit = Text(SHORT_CREDIT, BODY.but(size=7.5, colour="accent", leading=1, align="centre"))
    words = Column(body, None if number % 2 else credit, gap=2)
    column = Column(Banner(side.title, 14), words.grow().pad(0, 8), gap=1)
    return Panel(column, padding=(11, 10, 15), behind=_ground)


def page(context: Context[Bakarina]) -> list[Piece]:
    stock = context.paper.page
    chapters = chapters_for(context)
    shown = chapters.diagrams
    draft, sort, pay, resolve, ending, set_up, talk = _topics(chapters, 1.1)

    def laid(style: Style) -> Block:
        return Column(set_up.body(style), shown.start(style.size * 2.7), gap=style.size * 0.6)

    rows = (
        (draft, sort),
        (pay, resolve),
        (set_up._replace(body=laid), ending),
        (talk, Topic("Suits", shown.suits)),
    )

    def at(size: float) -> Block:
        style = BODY.but(size=size, leading=1.18)

        def boxed(topic: Topic) -> Block:
            body = topic.body(style).align().grow()
            return outlined(Column(heading(topic.title, style), body, gap=size * 0.4))

        return Column(*(Row(*map(boxed, row), gap=_GUTTER).grow() for row in rows), gap=_GUTTER)

    top = masthead(TITLE, f"In brief, for {text.players(context.data.house)}", 50)
    body = Column(top.pad(-8, 0, 0), Fitted(at, 12, 9.5).grow(), gap=7)
    return [Piece("Reference", stock, letter(stock, body), theme=THEME)]
