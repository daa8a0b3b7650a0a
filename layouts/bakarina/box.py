"""The part `box`: a tuck box for the deck and its booklet."""

from printkit import Context, TuckBox
from printkit.page import (
    SERIF,
    Art,
    Block,
    Column,
    Draw,
    Panel,
    Piece,
    Row,
    Style,
    Text,
    mm,
)
from printkit.rules import count
from printkit.rules.bakarina import Bakarina

from .booklet import booklet
from .covers import CREDIT, TAGLINE, TITLE, poster
from .figures import card_picture, fan
from .ornaments import Banner, cartouche, damask, ornament, suitor_cameo
from .theme import DISPLAY, LABEL, THEME

_MARGIN = 4.5 * mm
_DEEP = 30 * mm
_PITCH = (
    "You are the villainess of a romance, and most of its endings are fatal. Each player is one "
    "of her moods. Steer her to the right suitor without ever saying why."
)
_BODY = Style(SERIF, 9.5, align="centre", leading=1.15, floor=8)
_SMALL = _BODY.but(size=8, italic=True, floor=7)


def box(context: Context[Bakarina]) -> list[Piece]:
    game = context.data
    tuck_box = TuckBox(
        cards=len(game.deck),
        booklet_pages=len(booklet(context)),
        theme=THEME,
        ground="suit-dark",
        pattern=lambda area: [damask(area)],
        front=Draw(lambda panel: poster(panel, TAGLINE)),
        back=_back(game),
        side=_edge(_spine(22)),
        other_side=_edge(_suitors(game, 4).pad(_MARGIN)),
        top=_edge(_spine(20)),
        bottom=_edge(_plaque(Text(f"{CREDIT}.", _SMALL, valign="middle"))),
    )
    return tuck_box.pieces(context.target, context.paper)


def _edge(dressed: Block) -> Block:
    """A side, the lid or the base. A small deck's box has room there for only the title."""
    plain = Text(TITLE, Style(DISPLAY, 13, "cream", align="centre", leading=1), valign="middle")
    return Draw(lambda panel: (dressed if panel.height >= _DEEP else plain).place(panel))


def _suitors(game: Bakarina, gap: float) -> Block:
    return Row(*(Art(suitor_cameo(suitor)).grow() for suitor in game.suitors), gap=gap)


def _plaque(content: Block) -> Block:
    return Panel(content, padding=(5, 9), behind=cartouche).pad(_MARGIN)


def _back(game: Bakarina) -> Block:
    house, cards = game.house, game.cards
    shown = [card_picture(cards[len(cards) * n // 90], house) for n in (84, 56, 8)]
    players = "–".join(map(str, dict.fromkeys((house.fewest_players, house.most_players))))
    inside = f"Inside: {count(len(game.deck), 'card')} and the rules."
    outside = "The larger cards, tokens and dice do not go in this box."
    return _plaque(
        Column(
            fan(shown, 80).align().pad(3, 0, 0),
            Text("Find love. Dodge doom.", Style(DISPLAY, 13, "accent", align="centre", floor=11)),
            Text(_PITCH, _BODY),
            Text(f"{players} players, one villainess", LABEL.but(align="centre")),
            Text(f"{inside} {outside}", _SMALL),
            spread=True,
        ).pad(4, 0)
    )


def _spine(size: float) -> Block:
    column = Column(Art(ornament("spray")).grow(), Banner(TITLE, size), gap=1)
    return column.pad(_MARGIN)
