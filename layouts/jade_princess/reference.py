"""The rules in brief, as tarot cards and as one page."""

from collections.abc import Callable

from printkit import CARD_STOCKS, Context
from printkit.furniture import Side, Topic, house_rules, reference_cards
from printkit.page import (
    Art,
    Block,
    Box,
    Column,
    Draw,
    Fitted,
    Item,
    Panel,
    Piece,
    Row,
    Style,
    Text,
)
from printkit.rules.jade_princess import Data

from . import rules_text as rules
from .diagrams import EVERY_RANK, SOME_RANKS, the_draw
from .ornaments import divider, heading, icon, lattice_band, lattice_frame, plaque
from .pages import court_page, masthead, skyline
from .theme import BODY, GOLD, HEADING, SMALL_PRINT, THEME, TITLE, drawing
from .wording import our_rules

TAROT = CARD_STOCKS["tarot"]
_ON_CARDS = BODY.but(size=10, leading=1.18)
_ACTING, _CHANGING = "Three ways to act", "Changing the facts"
_LEAST_PICTURE, _GUTTER, _APART = 24.0, 14.0, 12.0
_ROOM_FOR_SKYLINE = 820.0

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


def _picture(*names: str) -> Block:
    """Drawings side by side, in whatever height the rules leave."""

    def paint(box: Box) -> list[Item]:
        room = box.inset(6, 0, 0)
        if room.height < _LEAST_PICTURE:
            return []
        height = min(room.height, room.width / len(names) - 4)
        size = (height, height) if names[1:] else (room.width, room.height)
        return Row(*(Art(drawing(n)).sized(*size) for n in names), gap=5, align="centre").place(
            room
        )

    return Draw(paint).grow()


def _faces(*names: str) -> Block:
    return _picture(*(f"faces/{name}" for name in names))


def cards(context: Context[Data]) -> list[Piece]:
    def acting(style: Style) -> Block:
        return Column(*rules.ways(style), the_draw(SOME_RANKS, style), rules.the_best(style), gap=6)

    def changes(style: Style) -> Block:
        return Column(heading(icon("change", 14), _CHANGING), rules.changes(style), gap=4)

    def after_clouds(block: Block) -> Block:
        return Column(divider(8).pad(3, 26).align().grow(), block).grow()

    below = {
        _ACTING: _picture("skyline"),
        "Opposed assets": after_clouds(changes(_ON_CARDS)),
        "Opening the court": _faces("egg", "moon", "fox", "cactus"),
        "Pricing assets": _faces("dragon", "teapot", "octopus"),
        "Fragrant Grease": _faces("walrus", "carp", "mouse"),
        "Mystery": _picture("palace"),
        "Imperial Favour": _faces("crane", "princess", "owl"),
        "Spying": after_clouds(_house(context.data, _ON_CARDS)),
    }

    def side(title: str, body: Callable[[Style], Block]) -> Side:
        return Side(title, [Topic("", lambda style: Column(body(style), below[title]))])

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
        framed = Panel(body, padding=(9, 11, 8), behind=lambda box: lattice_frame(box, 18))
        return framed.pad(TAROT.safe)

    sides = [side(_ACTING, acting), *(side(title, body) for title, (_, body) in _TOPICS.items())]
    return reference_cards(sides, dress, _ON_CARDS, THEME)


def page(context: Context[Data]) -> Piece:
    def topic(title: str, style: Style) -> Block:
        mark, body = _TOPICS.get(title, ("change", rules.changes))
        return Column(heading(icon(mark), title), body(style), gap=4)

    def at(size: float) -> Block:
        style = BODY.but(size=size, leading=1.16)
        ways = Row(*rules.ways(style), gap=_GUTTER).pad(2, 0)
        best = rules.the_best(style).pad(0, 2)
        acting = Column(heading(None, _ACTING), ways, the_draw(EVERY_RANK, style), best, gap=3)
        columns = (
            Column(*(topic(title, style) for title in titles), gap=_APART, spread=True)
            for titles in (
                ("Opening the court", "Pricing assets"),
                ("Opposed assets", _CHANGING, "Mystery"),
                ("Fragrant Grease", "Imperial Favour"),
            )
        )
        foot = Row(
            topic("Spying", style).pad(6, 0, 0).grow(1.15), _house(context.data, style), gap=_GUTTER
        )
        return Column(acting, Row(*columns, gap=_GUTTER), foot, gap=_APART, spread=True)

    stock, kicker = context.paper.page, "The ways of the court"
    top = skyline(kicker, Block()) if stock.height > _ROOM_FOR_SKYLINE else masthead(kicker)
    body = Column(top, Fitted(at, 10, 9).grow(), gap=9)
    return court_page("Rules in brief", stock, body.pad(0, 3, 4))
