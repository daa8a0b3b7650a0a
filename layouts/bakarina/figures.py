"""The rules' illustrations, all made from the components themselves."""

from collections.abc import Sequence
from functools import cache

from printkit.page import (
    Art,
    Block,
    Box,
    Column,
    Draw,
    Frame,
    Item,
    Row,
    Style,
    Text,
    as_picture,
    ellipse,
    group,
    line,
    place_art,
    rect,
)
from printkit.rules.bakarina.model import Card, House, Suitor

from .card_face import CARD, card_face, index, pennant_length, zones
from .ornaments import suitor_cameo
from .symbols import symbol
from .theme import DISPLAY, LABEL, suit_colours
from .typography import badge

CAPTION = LABEL.but(size=8, align="centre", tracking=0.04)


@cache
def cut_out(face: Frame, radius: float = 9) -> Frame:
    """A piece as it looks once it is cut, ready to be shown at any size."""
    edge = rect(face.box, None, "ink", 0.8, radius=radius)
    trimmed = group(as_picture(face).items, clip=edge.path)
    # Low ink leaves some grounds out, and a card must still hide the one beneath it.
    ground = group([rect(face.box, "paper", radius=radius)], low_ink="keep")
    return Frame(face.width, face.height, (ground, trimmed, edge))


def card_picture(card: Card, house: House) -> Frame:
    return cut_out(card_face(card, house))


def sized(picture: Frame, width: float) -> Block:
    return Art(picture).sized(width, width * picture.height / picture.width)


def captioned(picture: Frame, caption: str, width: float) -> Block:
    return Column(sized(picture, width), Text(caption, CAPTION), gap=3).wide(width)


@cache
def corner(card: Card, gives: int) -> Frame:
    """A card's pennant alone, with that many of its symbols."""
    box = Box(0, 0, 44, pennant_length(gives) + 2)
    rod = rect(Box(2, 3, 40, 3), "gold", radius=1.5)
    flag = group([index(card, gives), rod], colours=suit_colours(card.suit))
    return as_picture(Frame(box.width, box.height, (flag,)))


@cache
def die(value: int) -> Frame:
    box = Box(0, 0, 20, 20)
    pairs = ((-1, 1), (1, 1), (1, 0))[: value // 2]
    pips = [(0, 0)] * (value % 2) + [(way * x, way * y) for x, y in pairs for way in (1, -1)]
    dots = (ellipse(box.within(4, 4).moved(5 * x, 5 * y), "ink") for x, y in pips)
    return Frame(20, 20, (rect(box.inset(0.5), "paper", "ink", 0.9, radius=3.5), *dots))


def fan(pictures: Sequence[Frame], height: float, spread: float = 14) -> Block:
    """Cards held as a hand, `spread` degrees apart."""
    width = height * 0.85 * CARD.width / CARD.height

    def paint(box: Box) -> list[Item]:
        middle, places = box.within(width, height * 0.85, down=0.1), len(pictures) - 1
        offsets = (n - places / 2 for n in range(len(pictures)))
        return [
            place_art(
                picture, middle.moved(n * width * 0.45, n * n * height * 0.05), rotate=n * spread
            )
            for n, picture in zip(offsets, pictures, strict=True)
        ]

    return Draw(paint).sized(width * (1.3 + 0.45 * (len(pictures) - 1)), height)


def labelled_card(
    card: Card, picture: Frame, parts: Sequence[str], width: float, mark: float
) -> Block:
    """The card, `width` wide, with a numbered mark in the margin for each of its `parts`."""
    scale, margin = width / CARD.width, mark + 4
    places = zones(card)

    def paint(box: Box) -> list[Item]:
        face = box.inset(0, margin)
        items: list[Item] = [place_art(picture, face)]
        for number, part in enumerate(parts, 1):
            zone, right = places[part], part == "reward"
            x = face.x + (zone.right if right else zone.x) * scale
            y = face.y + zone.centre[1] * scale
            spot = Box(box.right - mark if right else box.x, y - mark / 2, mark, mark)
            items += [
                line([spot.centre, (x, y)], "paper", 2),
                line([spot.centre, (x, y)], "ink", 0.7),
            ]
            items.append(ellipse(Box(x - 1.5, y - 1.5, 3, 3), "ink", "paper", 0.5))
            items += badge(number, mark).place(spot)
        return items

    return Draw(paint).sized(width + 2 * margin, CARD.height * scale)


def suitor_blurbs(suitors: Sequence[Suitor], style: Style) -> Block:
    """A line about each, to go under `suitor_line_up`."""
    small = style.but(size=10, italic=True, align="centre", leading=1.15)
    return Row(*(Text(s.blurb, small, place=s.places["blurb"]).pad(0, 3) for s in suitors), gap=2)


def suitor_line_up(suitors: Sequence[Suitor], width: float, style: Style) -> Block:
    """Cameos `width` wide, each over his name and suit."""

    def portrait(suitor: Suitor) -> Block:
        name = Style(DISPLAY, max(style.size * 1.05, 8), suitor.suit, 1.05, align="centre", floor=7)
        suit = Row(
            Art(symbol(suitor.suit)).sized(style.size * 1.2),
            Text(suitor.suit, LABEL.but(colour="ink"), valign="middle").hug(),
            gap=2.5,
            align="centre",
        )
        return Column(
            sized(suitor_cameo(suitor), width),
            Text(suitor.name, name, valign="middle", place=suitor.places["name"]).grow(),
            suit,
            gap=2,
            align="centre",
        )

    return Row(*map(portrait, suitors), gap=2)
