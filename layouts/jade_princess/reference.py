"""The rules in brief, as tarot cards and as one page."""

from collections.abc import Callable

from printkit import CARD_STOCKS, Context
from printkit.furniture import Side, Topic, house_rules, reference_cards
from printkit.page import Block, Column, Fitted, Grid, Panel, Piece, Row, Style, Text
from printkit.rules.jade_princess import Data

from . import rules_text as rules
from .diagrams import EVERY_RANK, SOME_RANKS, the_draw
from .ornaments import heading, icon, lattice_band, lattice_frame, plaque
from .pages import court_page, masthead
from .theme import BODY, GOLD, HEADING, SMALL_PRINT, THEME, TITLE
from .wording import our_rules

TAROT = CARD_STOCKS["tarot"]
_ON_CARDS = BODY.but(size=10.5, leading=1.18)
_ACTING, _CHANGING = "Three ways to act", "Changing the facts"

# In the order of the cards' sides, after the ways to act.
_TOPICS: dict[str, tuple[str, Callable[[Style], Block]]] = {
    "Opposed assets": ("contest", rules.contests),
    "Opening the court": ("gong", rules.opening),
    "Pricing assets": ("price", rules.prices),
    "Fragrant Grease": ("grease", rules.grease),
    "Mystery": ("mystery", rules.mystery),
    "Imperial Favour": ("favour", rules.favour),
    "Spying": ("spying", rules.spying),
}


def _house(data: Data, style: Style) -> Block:
    box = house_rules(our_rules(data.house), heading(icon("house", 14), "House rules"), style)
    return plaque(box, 6, 8, 7, fill="paper", stroke=GOLD)


def cards(context: Context[Data]) -> list[Piece]:
    def acting(style: Style) -> Block:
        *ways, best = rules.ways(style)
        return Column(*ways, the_draw(SOME_RANKS, style), best, gap=4, spread=True)

    def below(title: str, style: Style) -> Block | None:
        if title == "Opposed assets":
            return Column(heading(icon("change", 14), _CHANGING), rules.changes(style), gap=3)
        return _house(context.data, style) if title == "Spying" else None

    def side(title: str, body: Callable[[Style], Block]) -> Side:
        def filled(style: Style) -> Block:
            return Column(body(style).grow(), below(title, style), gap=10)

        return Side(title, [Topic("", filled)])

    def dress(number: int, side: Side, text: Block) -> Block:
        band = lattice_band(10)
        mark = icon(_TOPICS[side.title][0] if number > 1 else "star", 19)
        body = Column(
            Row(band, mark, band, gap=4).pad(0, 8).tall(19),
            Text(side.title, HEADING.but(size=16, align="centre")).pad(0, 0, 2),
            side.topics[0].body(_ON_CARDS).grow().pad(0, 0, 3),
            Text(f"{TITLE} · unofficial · {number} of 8", SMALL_PRINT.but(align="centre")),
            gap=3,
        )
        framed = Panel(body, padding=(8, 10, 8), behind=lambda box: lattice_frame(box, 18))
        return framed.pad(TAROT.safe)

    sides = [side(_ACTING, acting), *(side(title, body) for title, (_, body) in _TOPICS.items())]
    return reference_cards(sides, dress, _ON_CARDS, THEME)


def page(context: Context[Data]) -> Piece:
    def topic(title: str, style: Style) -> Block:
        mark, body = _TOPICS.get(title, ("change", rules.changes))
        return Column(heading(icon(mark), title), body(style).grow(), gap=3).grow()

    def at(size: float) -> Block:
        style = BODY.but(size=size, leading=1.16)
        ways = Grid(rules.ways(style), 4, gap=8)
        acting = Column(heading(None, _ACTING), ways, the_draw(EVERY_RANK, style), gap=4)
        columns = (
            Column(*(topic(title, style) for title in titles), gap=10)
            for titles in (
                ("Opening the court", "Pricing assets"),
                ("Opposed assets", _CHANGING, "Mystery"),
                ("Fragrant Grease", "Imperial Favour"),
            )
        )
        foot = Row(topic("Spying", style), _house(context.data, style), gap=14)
        return Column(acting, Row(*columns, gap=14).grow(), foot, gap=9)

    body = Column(masthead("The ways of the court"), Fitted(at, 10.5, 9.5).grow(), gap=4)
    return court_page("Rules in brief", context.paper.page, body.pad(0, 3, 2))
