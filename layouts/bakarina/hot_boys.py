"""The Hot Boys card: the board that the dice and tokens stand on."""

from collections.abc import Iterable

from printkit import CARD_STOCKS, CHIT
from printkit.page import (
    SERIF,
    Art,
    Block,
    Box,
    Column,
    Draw,
    Frame,
    Item,
    Panel,
    Row,
    Style,
    Text,
    group,
    mm,
    place_art,
    rect,
)
from printkit.rules.bakarina import Bakarina
from printkit.rules.bakarina.model import DEATH, Reward, Suitor
from printkit.rules.bakarina.numbers import DIE_GOAL, DIE_START, FLAGS_TO_LOSE

from .ornaments import BORDER, Banner, bled, border, cartouche, damask, suitor_cameo
from .symbols import glyph, reward_symbol
from .theme import DISPLAY, LABEL, suit_colours

JUMBO = CARD_STOCKS["jumbo"].box
DIE = 16 * mm
TITLE = "Hot Boys"

_NAME = Style(DISPLAY, 12, "suit-dark", leading=1, floor=9)
_EPITHET = Style(SERIF, 8, italic=True, leading=1.05, floor=7)
_HINT = LABEL.but(size=8, align="centre", tracking=0)
_ROW = CHIT.height + 3.5
_DASH = (2.5, 1.8)


def jumbo_card(items: Iterable[Item]) -> Frame:
    """Those items inside the common border. Nothing under it reaches the edge of the bleed."""
    inside = group(items, clip=rect(JUMBO.inset(BORDER / 2)).path)
    return Frame(JUMBO.width, JUMBO.height, (inside, group(border(JUMBO), low_ink="omit")))


def hot_boys_face(game: Bakarina) -> Frame:
    column = Column(
        Banner(TITLE, 15).wide(170).align().grow(),
        *map(_suitor_row, game.suitors),
        _flags().pad(3, 0, 0),
    )
    room = JUMBO.inset(9)
    foot = bled(JUMBO).inset(room.bottom - CHIT.height + 6, 0, 0)
    items = (
        damask(bled(JUMBO)),
        group([rect(foot, DEATH)], low_ink="omit"),
        *column.place(room),
    )
    return jumbo_card(items)


def _in_suit(suit: str, block: Block) -> Block:
    return Draw(lambda box: [group(block.place(box), colours=suit_colours(suit))])


def _suitor_row(suitor: Suitor) -> Block:
    def band(box: Box) -> list[Item]:
        across = JUMBO.inset(BORDER + 0.6)._replace(y=box.y, height=box.height)
        return [rect(across, "suit-pale"), rect(across._replace(height=0.8), "gold")]

    words = Column(
        Text(suitor.name, _NAME, place=suitor.places["name"]),
        Text(suitor.epithet, _EPITHET, place=suitor.places["epithet"]),
        gap=1.5,
        valign="middle",
    )
    heart = Art(reward_symbol(Reward("heart", suitor.suit))).sized(24)
    secret = Text("?", Style(DISPLAY, 24, "suit-dark", align="centre", leading=1))
    row = Row(
        Art(suitor_cameo(suitor)).sized(43, CHIT.height + 1),
        words.pad(0, 2, 0, 0),
        _place_for(DIE, 5, heart, f"Die, {DIE_START}–{DIE_GOAL}"),
        _place_for(CHIT.width, 3, secret, "Value"),
        gap=4,
    )
    return _in_suit(suitor.suit, Panel(row, padding=(0.8, 0, 0), behind=band)).tall(_ROW)


def _place_for(size: float, radius: float, mark: Block, hint: str) -> Block:
    content = Column(
        mark, Text(hint, _HINT.but(upper=False)), gap=2, align="centre", valign="middle"
    )

    def paint(box: Box) -> list[Item]:
        return [
            rect(box, "paper", "suit-dark", 0.7, radius=radius, dash=_DASH),
            *content.place(box),
        ]

    return Draw(paint).sized(size)


def _flags() -> Block:
    def paint(box: Box) -> list[Item]:
        return [
            rect(box, None, "gold", 0.7, radius=3, dash=_DASH),
            place_art(glyph("flag"), box.inset(13), "crimson"),
        ]

    words = Column(
        Text("Death Flags", Style(DISPLAY, 14, "paper", leading=1)),
        Text(f"{FLAGS_TO_LOSE} and you lose", Style(SERIF, 10, "gold-pale", italic=True)),
        gap=1,
        valign="middle",
    )
    return Row(words.pad(0, 0, 0, 4), *[Draw(paint).sized(CHIT.width)] * FLAGS_TO_LOSE, gap=3)


def hot_boys_back(game: Bakarina) -> Frame:
    """The suitors introduced, facing each other from alternate sides."""
    panel = JUMBO.inset(34, 15, 15)
    rows = Column(*(_introduction(s, bool(n % 2)) for n, s in enumerate(game.suitors)), gap=1)
    items = (
        damask(bled(JUMBO)),
        *cartouche(panel),
        *Banner("The Suitors", 17).place(JUMBO.within(190, 36, down=0).moved(0, 16)),
        *rows.place(panel.inset(19, 11, 9)),
    )
    return jumbo_card(items)


def _introduction(suitor: Suitor, mirrored: bool) -> Block:
    def text(field: str, words: str, style: Style) -> Block:
        return Text(
            words, style.but(align="right" if mirrored else "left"), place=suitor.places[field]
        )

    words = Column(
        text("name", suitor.name, _NAME.but(size=15)),
        text("epithet", suitor.epithet, LABEL.but(floor=7)),
        text("blurb", suitor.blurb, _EPITHET.but(size=9.5, floor=8)),
        gap=1.5,
        valign="middle",
    )
    cells = [Art(suitor_cameo(suitor), flip_x=mirrored).sized(51, 61), words]
    return _in_suit(suitor.suit, Row(*(cells[::-1] if mirrored else cells), gap=8)).grow()
