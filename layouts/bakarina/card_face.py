"""One poker card's face: the picture, the index that a fanned hand shows, and the Problem."""

import re
from collections.abc import Iterable, Sequence
from functools import cache

from printkit import CARD_STOCKS
from printkit.page import (
    CONDENSED,
    SERIF,
    Art,
    Block,
    Box,
    Column,
    Frame,
    Item,
    Pen,
    Photo,
    Row,
    Shape,
    Style,
    Text,
    group,
    mm,
    place_art,
    polygon,
    rect,
)
from printkit.rules.bakarina.model import DEATH, Card, House, Reward

from .ornaments import (
    BORDER,
    bled,
    border,
    cartouche,
    damask,
    ornament,
    ribbon,
    ribbon_band,
    ribbon_words,
)
from .scenes import STAGE, scene
from .symbols import coin, compulsory_mark, glyph, reward_symbol
from .theme import FIGURES, FLAVOUR, LABEL, suit_colours

POKER = CARD_STOCKS["poker"]

CARD = POKER.box
_WINDOW = CARD.inset(BORDER)
PICTURE = _WINDOW._replace(height=STAGE.height - _WINDOW.y)
RIBBON = CARD.within(168, 36, down=0).moved(0, 125)
PANEL = CARD.inset(146, 13, 14)
STRIP = PANEL.inset(14.5, 6, 0)._replace(height=38)
WORDS = PANEL.inset(STRIP.bottom - PANEL.y + 1, 9, 7)
ID = PANEL.within(40, 11, down=1).moved(0, 5)

_INDEX = Box(_WINDOW.x, _WINDOW.y, 32, 51)
VALUE = Box(_INDEX.x + 3, 10, _INDEX.width - 6, 22)
SUIT = _INDEX.within(20, 20, down=1).moved(0, -3)
_PAYS_LABEL = Box(_INDEX.x + 3, _INDEX.bottom + 2, _INDEX.width - 6, 8.5)
_COIN, _COIN_PITCH, _POINT = 16.0, 17.0, 7.0

_VALUE = Style(FIGURES, 25, "paper", align="centre", floor=14, leading=1)
_LABEL = LABEL.but(align="centre", tracking=0.05)
_ID = Style(CONDENSED, 7.5, bold=True, align="centre", tracking=0.04, leading=1)
_RULE = Style(SERIF, 8, "crimson", bold=True, align="centre", leading=1.1)
_COMES_OUT = "Kept or left over, it joins the Problems."
_LARGEST_SYMBOL, _SYMBOL_GAP, _LINK = 22.0, 1.5, 18.0
_LEAST_CELL = 38.0


def card_face(card: Card, house: House) -> Frame:
    items = [
        backdrop().at(),
        *_picture(card),
        furniture(card.suit).at(),
        index(card, card.pays),
        _title(card),
        problem_strip(card).at(),
        *_words(card, house).place(WORDS),
        *Text(card.id, _ID, valign="middle", place=card.place("id")).place(ID.inset(1, 2)),
    ]
    return in_suit(card.suit, items)


def zones(card: Card) -> dict[str, Box]:
    """Where each part of that card's face is, for a labelled picture of it."""
    cost, link, reward = _cells(len(card.cost), *_outcome(card))[1]
    pays = _PAYS_LABEL._replace(height=_PAYS_LABEL.height + card.pays * _COIN_PITCH)
    named = {"value": VALUE, "suit": SUIT, "pays": pays, "title": ribbon_band(RIBBON)}
    return named | {"cost": cost, "link": link, "reward": reward}


def in_suit(suit: str, items: Sequence[Item]) -> Frame:
    return Frame(CARD.width, CARD.height, (group(items, colours=suit_colours(suit)),))


def _layer(*items: Item) -> Frame:
    return Frame(CARD.width, CARD.height, items)


@cache
def backdrop() -> Frame:
    return _layer(damask(_WINDOW.inset(PICTURE.height, 0, 0)))


def _picture(card: Card) -> list[Item]:
    if card.art:
        return Photo(card.folder, card.art, card.place("art")).place(PICTURE)
    return [scene(card.scene, card.suit).at()]


def _title(card: Card) -> Item:
    """A Death Flag's is white on black in low ink too."""
    words = ribbon_words(RIBBON, card.title, 14, card.place("title"))
    return group(words, low_ink="keep" if card.is_death_flag else "auto")


def _plain_border(suit: str) -> Frame:
    """For low ink: one rule in the suit's colour, and a finer one that holds the picture."""
    picture = _WINDOW.inset(1.5 * mm)._replace(height=RIBBON.y - 2)
    mask = Pen().rect(bled(CARD)).rect(picture, 2).path()
    return _layer(
        Shape(mask, "paper", even_odd=True),
        rect(picture, None, "suit", 0.4, radius=2),
        rect(_WINDOW, None, "suit-dark", 3.2 if suit == DEATH else 1.3, radius=4),
    )


def _plain_ribbon(suit: str) -> Frame:
    """For low ink: the ribbon in outline, with short tails that stay clear of the border."""
    band = ribbon_band(RIBBON).inset(-2, -4.5)
    left, right, top, foot = band.x, band.right, band.y + 1.5, band.bottom + 1.5
    arch = Pen().move(left, top).curve(left + 40, top - 3, right - 40, top - 3, right, top)
    arch.line(right, foot).curve(right - 40, foot - 3, left + 40, foot - 3, left, foot).close()
    tail = ((-8, 5), (7, 5), (3.5, 16.5), (7, 29), (-8, 29))
    tails = (
        polygon([(x + way * out, top + down) for out, down in tail], "suit")
        for x, way in ((left, -1), (right, 1))
    )
    fill = "suit-deep" if suit == DEATH else "paper"
    return _layer(*tails, Shape(arch.path(), fill, "suit-dark", 1))


@cache
def furniture(suit: str) -> Frame:
    """What every card has: the border, the panel, its roses, the ribbon and the id's tab."""
    roses = [
        place_art(ornament("rose"), PANEL.within(27, 18, side, 1).moved(10 * side - 5, 5))
        for side in (0, 1)
    ]
    tab = rect(ID, "cream", "gold", 1, radius=5.5)
    return _layer(
        group([*cartouche(PANEL), *border(CARD), *roses, tab], low_ink=_plain_border(suit)),
        group([ribbon(RIBBON)], low_ink=_plain_ribbon(suit)),
    )


def index(card: Card, gives: int) -> Item:
    """The corner that a hand is read from."""
    value = Text(str(card.value), _VALUE, valign="middle", place=card.place("value"))
    coins = [place_art(coin(card.suit), place) for place in coin_places(gives)]
    return group([pennant(card.suit, gives).at(), *value.place(VALUE), *coins], low_ink="keep")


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
    items: list[Item] = [
        polygon(outline, "crimson" if suit == DEATH else "cream"),
        rect(_INDEX, "suit-dark"),
        polygon(outline, None, "gold", 1.2),
        place_art(glyph(suit), SUIT, "paper"),
    ]
    if pays:
        items += Text("Gives", _LABEL.but(tracking=0)).place(_PAYS_LABEL)
    return _layer(*items)


def _outcome(card: Card) -> tuple[int, int]:
    """How many rewards stand under the first label, and how many flags under a warning."""
    flags = 0 if card.compulsory else card.rewards.count(Reward("flag"))
    return len(card.rewards) - flags, flags


def _cells(costs: int, rewards: int, flags: int) -> tuple[float, tuple[Box, Box, Box]]:
    """The size of a symbol, and the strip cut into the cost, the link and the reward."""
    # Only the fullest strip gives up some of its margin, to keep its symbols readable.
    inner = STRIP.inset(2.5, 5.5 if costs + rewards + flags < 8 else 3)
    room = inner.width - _LINK
    pitch = min(
        _LARGEST_SYMBOL + _SYMBOL_GAP,
        room / (costs + rewards + flags),
        (room - _LEAST_CELL) / (costs + flags * bool(rewards)),
    )
    left = max(costs * pitch, _LEAST_CELL / 2)
    right = max(max(rewards * pitch, _LEAST_CELL * bool(rewards)) + flags * pitch, _LEAST_CELL)
    spare = (room - left - right) / 2
    cost = inner._replace(width=left + spare)
    link = inner._replace(x=cost.right, width=_LINK)
    return pitch - _SYMBOL_GAP, (cost, link, inner._replace(x=link.right, width=right + spare))


def problem_strip(card: Card) -> Frame:
    rewards = sorted(card.rewards, key=lambda reward: reward.kind == "flag")
    return _problem(card.cost, tuple(rewards), _outcome(card), card.compulsory)


@cache
def _problem(
    cost: tuple[str, ...], rewards: tuple[Reward, ...], outcome: tuple[int, int], compulsory: bool
) -> Frame:
    size, (left, link, right) = _cells(len(cost), *outcome)

    def cell(words: str, symbols: Iterable[Frame], warning: bool) -> Block:
        row = Row(*(Art(each).sized(size) for each in symbols), gap=_SYMBOL_GAP, align="centre")
        label = _LABEL.but(colour="crimson", tracking=0.02) if warning else _LABEL
        return Column(Text(words, label), row.grow()).hug()

    gains, flags = rewards[: outcome[0]], rewards[outcome[0] :]
    first = cell("or else" if compulsory else "to gain", map(reward_symbol, gains), compulsory)
    second = cell("but" if gains else "to raise", map(reward_symbol, flags), True)
    results = Row(*[first] * bool(gains), *[second] * bool(flags), gap=_SYMBOL_GAP, align="centre")
    link = link.inset(_LABEL.size * _LABEL.leading, 0, 0)
    items = [
        *Row(cell("Pay", map(coin, cost), compulsory), align="centre").place(left),
        *results.place(right),
    ]
    if not compulsory:
        arrow = place_art(glyph("arrow"), link.inset(0, 2), "suit-dark")
        return _layer(rect(STRIP, "suit-pale", radius=5), arrow, *items)
    frame = group([rect(STRIP, "paper", "crimson", 1.8, radius=5)], low_ink="keep")
    return _layer(frame, place_art(compulsory_mark(), link.inset(0, 2)), *items)


def _by_sentence(words: str, style: Style) -> str:
    """Two sentences that need two lines get one each, if they fit."""
    sentences = re.split(r"(?<=[.?!]) ", words)
    whole, *each = (Text(part, style).width() <= WORDS.width for part in (words, *sentences))
    return "\n".join(sentences) if not whole and each == [True, True] else words


def _words(card: Card, house: House) -> Block:
    comes_out = card.is_death_flag and house.flags_come_out
    flavour = FLAVOUR.but(size=8.5, leading=1.05) if comes_out else FLAVOUR
    return Column(
        Text(_COMES_OUT, _RULE) if comes_out else None,
        Text(_by_sentence(card.flavour, flavour), flavour, place=card.place("flavour"))
        if card.flavour
        else None,
        valign="middle",
    )
