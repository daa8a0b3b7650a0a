"""One poker card's face: the picture, the index that a fanned hand shows, and the Problem."""

from collections.abc import Sequence
from functools import cache

from printkit import CARD_STOCKS
from printkit.page import (
    BLEED,
    CONDENSED,
    SERIF,
    Art,
    Block,
    Box,
    Column,
    Frame,
    Item,
    Photo,
    Row,
    Style,
    Text,
    group,
    place_art,
    polygon,
    rect,
)
from printkit.rules.bakarina.model import DEATH, Card, House

from .ornaments import bled, cartouche, damask, ornament, ribbon, ribbon_band, ribbon_words, scene
from .symbols import coin, compulsory_mark, glyph, reward_symbol
from .theme import FIGURES, FLAVOUR, LABEL, suit_colours

POKER = CARD_STOCKS["poker"]

CARD = POKER.box
# The scenes are 200 x 156, and their foot is hidden behind the title.
_SCENE = CARD.within(200, 156, down=0).moved(0, -BLEED)
PICTURE = bled(CARD)._replace(height=BLEED + 140)
RIBBON = CARD.within(172, 36, down=0).moved(0, 125)
PANEL = CARD.inset(146, 13, 14)
STRIP = PANEL.inset(14.5, 6, 0)._replace(height=38)
WORDS = PANEL.inset(STRIP.bottom - PANEL.y + 1, 9, 7)
ID = PANEL.within(40, 11, down=1).moved(0, 5)
SEAL = CARD.inset(8).within(30, 30, 1, 0)

_INDEX = Box(7, -2 * BLEED, 30, 2 * BLEED + 55)
VALUE = Box(_INDEX.x + 2, 9, _INDEX.width - 4, 22)
SUIT = _INDEX.within(20, 20, down=1).moved(0, -3)
_PAYS_LABEL = Box(_INDEX.x + 2, _INDEX.bottom + 2, _INDEX.width - 4, 8)
_COIN, _COIN_PITCH, _POINT = 16.0, 17.0, 7.0

_VALUE = Style(FIGURES, 25, "paper", align="centre", floor=14, leading=1)
_LABEL = LABEL.but(align="centre")
_ID = Style(CONDENSED, 7, "muted", bold=True, align="centre", tracking=0.04, leading=1)
_RULE = Style(SERIF, 8, "crimson", bold=True, align="centre", leading=1.1)
_COMES_OUT = "Kept or left over, it joins the Problems.†"
_LARGEST_SYMBOL, _SYMBOL_GAP, _LINK = 22.0, 1.5, 18.0
_LEAST_CELL = 38.0


def card_face(card: Card, house: House) -> Frame:
    items = [
        backdrop().at(),
        *_picture(card),
        furniture().at(),
        index(card, card.pays),
        *ribbon_words(RIBBON, card.title, 14, card.place("title")),
        problem_strip(card).at(),
        *_words(card, house).place(WORDS),
        *Text(card.id, _ID, valign="middle", place=card.place("id")).place(ID.inset(1, 2)),
    ]
    if card.compulsory:
        items.append(_seal().at())
    return in_suit(card.suit, items)


def zones(card: Card) -> dict[str, Box]:
    """Where each part of that card's face is, for a labelled picture of it."""
    cost, link, reward = _cells(len(card.cost), len(card.rewards))[1]
    pays = _PAYS_LABEL._replace(height=_PAYS_LABEL.height + card.pays * _COIN_PITCH)
    named = {"value": VALUE, "suit": SUIT, "pays": pays, "title": ribbon_band(RIBBON)}
    return named | {"cost": cost, "link": link, "reward": reward, "flavour": WORDS, "id": ID}


def in_suit(suit: str, items: Sequence[Item]) -> Frame:
    return Frame(CARD.width, CARD.height, (group(items, colours=suit_colours(suit)),))


def _layer(*items: Item) -> Frame:
    return Frame(CARD.width, CARD.height, items)


@cache
def backdrop() -> Frame:
    return _layer(damask(bled(CARD).inset(PICTURE.height, 0, 0)))


def _picture(card: Card) -> list[Item]:
    if card.art:
        return Photo(card.folder, card.art, card.place("art")).place(PICTURE)
    return [place_art(scene(card.scene), _SCENE)._replace(clip=rect(PICTURE).path)]


@cache
def furniture() -> Frame:
    """What every card has: the panel, its roses, the title's ribbon and the id's tab."""
    roses = [
        place_art(ornament("rose"), PANEL.within(27, 18, side, 1).moved(14 * side - 7, 7))
        for side in (0, 1)
    ]
    gilt = rect(PICTURE.within(PICTURE.width, 2, down=1).moved(0, 1), "gold")
    return _layer(
        group([gilt, *cartouche(PANEL), *roses], low_ink="omit"),
        rect(ID, "cream", "gold", 1, radius=5.5),
        ribbon(RIBBON),
    )


def index(card: Card, gives: int) -> Item:
    """The corner that a hand is read from."""
    value = Text(str(card.value), _VALUE, valign="middle", place=card.place("value"))
    coins = [place_art(coin(card.suit), place) for place in coin_places(gives)]
    return group([pennant(card.suit, gives).at(), *value.place(VALUE), *coins])


def pennant_length(gives: int) -> float:
    return _POINT + (_PAYS_LABEL.bottom + gives * _COIN_PITCH if gives else _INDEX.bottom + 3)


def coin_places(pays: int) -> list[Box]:
    first = Box(_INDEX.centre[0] - _COIN / 2, _PAYS_LABEL.bottom, _COIN, _COIN)
    return [first.moved(0, count * _COIN_PITCH) for count in range(pays)]


@cache
def pennant(suit: str, pays: int) -> Frame:
    """The pennant in the corner: the suit, and room for each symbol that the card gives."""
    tip = pennant_length(pays)
    left, right, middle, foot = _INDEX.x, _INDEX.right, _INDEX.centre[0], tip - _POINT
    outline = [(left, _INDEX.y), (right, _INDEX.y), (right, foot), (middle, tip), (left, foot)]
    shadow = polygon([(x + 1.5, y + 1.5) for x, y in outline], "suit-deep")
    items: list[Item] = [
        group([shadow], low_ink="omit"),
        polygon(outline, "crimson" if suit == DEATH else "cream"),
        rect(_INDEX, "suit-dark"),
        polygon(outline, None, "gold", 1.2),
        place_art(glyph(suit), SUIT, "paper"),
    ]
    if pays:
        items += Text("Gives", _LABEL.but(size=7, tracking=0.02)).place(_PAYS_LABEL)
    return _layer(*items)


def _cells(costs: int, rewards: int) -> tuple[float, tuple[Box, Box, Box]]:
    """The size of a symbol, and the strip cut into the cost, the link and the reward."""
    inner = STRIP.inset(2.5, 2)
    room = inner.width - _LINK
    pitch = min(
        _LARGEST_SYMBOL + _SYMBOL_GAP, room / (costs + rewards), (room - _LEAST_CELL) / costs
    )
    left, right = (max(count * pitch, _LEAST_CELL) for count in (costs, rewards))
    spare = (room - left - right) / 2
    cost = inner._replace(width=left + spare)
    link = inner._replace(x=cost.right, width=_LINK)
    return pitch - _SYMBOL_GAP, (cost, link, inner._replace(x=link.right, width=right + spare))


def problem_strip(card: Card) -> Frame:
    return _problem(card.cost, tuple(map(reward_symbol, card.rewards)), card.compulsory)


@cache
def _seal() -> Frame:
    return _layer(place_art(ornament("seal"), SEAL), place_art(compulsory_mark(), SEAL.inset(5)))


@cache
def _problem(cost: tuple[str, ...], rewards: tuple[Frame, ...], compulsory: bool) -> Frame:
    size, (left, link, right) = _cells(len(cost), len(rewards))
    label = _LABEL.but(colour="crimson") if compulsory else _LABEL

    def cell(words: str, symbols: Sequence[Frame]) -> Block:
        row = Row(*(Art(each).sized(size) for each in symbols), gap=_SYMBOL_GAP, align="centre")
        return Column(Text(words, label), row.grow())

    link = link.inset(label.size * label.leading, 0, 0)
    items = [
        *cell("Pay", [coin(each) for each in cost]).place(left),
        *cell("or else" if compulsory else "to gain", rewards).place(right),
    ]
    if not compulsory:
        arrow = place_art(glyph("arrow"), link.inset(0, 1.5), "suit-dark")
        return _layer(rect(STRIP, "suit-pale", radius=5), arrow, *items)
    return _layer(
        rect(STRIP, "paper", "crimson", 1.3, radius=5),
        place_art(compulsory_mark(), link.inset(0, 1.5)),
        *items,
    )


def _words(card: Card, house: House) -> Block:
    comes_out = card.is_death_flag and house.flags_come_out
    flavour = FLAVOUR.but(size=8.5, leading=1.05) if comes_out else FLAVOUR
    return Column(
        Text(_COMES_OUT, _RULE) if comes_out else None,
        Text(card.flavour, flavour, place=card.place("flavour")) if card.flavour else None,
        valign="middle",
    )
