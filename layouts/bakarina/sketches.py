"""Cards cut down to what an example needs, so that it can show them large on little ink."""

from printkit.page import Box, Frame, Item, Photo, Style, Text, as_picture, group, place_art, rect
from printkit.rules.bakarina.model import Card

from .card_face import STRIP, index, pennant_length, problem_strip
from .ornaments import scene
from .theme import DISPLAY, suit_colours

_SLIP = Box(0, 0, 196, 152)
_WINDOW = Box(45, 8, STRIP.width, 74)
_SCENE = _WINDOW.within(118, 92).moved(-10, 3)
_NAME = Box(_WINDOW.x, _WINDOW.bottom + 2, _WINDOW.width, 21)
_TITLE = Style(DISPLAY, 14, "ink", leading=1, align="centre", floor=7)


def _picture(box: Box, suit: str, items: list[Item]) -> Frame:
    coloured = group(items, colours=suit_colours(suit))
    return as_picture(Frame(box.width, box.height, (coloured,)))


def slip(card: Card) -> Frame:
    """A card's corner, title, cost and reward, with a glimpse of its scene."""
    edge = rect(_SLIP.inset(0.6), None, "suit-dark", 1.2, radius=9)
    window = rect(_WINDOW.within(92, 70), None, "gold", 1.6, radius=30)
    if card.art:
        picture = Photo(card.folder, card.art, card.place("art")).place(window.path.bounds)
    else:
        picture = [place_art(scene(card.scene), _SCENE)]
    items = [
        group(picture, clip=window.path),
        window,
        *Text(card.title, _TITLE, valign="middle").place(_NAME),
        problem_strip(card).at(_WINDOW.x - STRIP.x, _NAME.bottom + 2 - STRIP.y),
        group([index(card, card.pays)], clip=edge.path),
        edge,
    ]
    return _picture(_SLIP, card.suit, items)


def corner(card: Card, gives: int) -> Frame:
    """The pennant alone, with that many of its symbols."""
    box = Box(0, 0, 44, pennant_length(gives) + 2)
    rod = rect(Box(2, 0, 40, 3), "gold", radius=1.5)
    return _picture(box, card.suit, [group([index(card, gives)], clip=rect(box).path), rod])
