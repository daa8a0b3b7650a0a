"""The rules in brief, as four two-sided cards and as one page."""

from dataclasses import replace
from functools import partial

from printkit import CARD_STOCKS, furniture
from printkit.furniture import Side, Topic
from printkit.page import Block, Box, Column, Draw, Item, Piece, Row, Stock, Style, Text
from printkit.rules.pure_shoujo.house import House

from .cast import couple
from .ornaments import GUTTER, Slant, drift, framed, panel, screentone, spot
from .pages import banner, heading, leader, page, prose, shimmer
from .theme import CREDIT, HEADING, HOUSE_NOTE, LABEL, PROMPT, SMALL, THEME, THEMES
from .wording import Section, chances, sections

TAROT = CARD_STOCKS["tarot"]

_EMBLEMS = ("school", "book", "dice", "bolt", "letter", "heart", "wand", "mecha")
_MOODS = (
    ("gaze", "joy"), ("joy", "calm"), ("wink", "oops"), ("cross", "oops"),
    ("shy", "wink"), ("love", "love"), ("wink", "love"), ("fury", "oops"),
)  # fmt: skip
_CARD_TEXT = PROMPT.but(size=10, leading=1.18)
_CARD_MARGIN, _CARD_PADDING = TAROT.safe + 1.5, 8
_TALLEST_TEXT = 190


def reference_cards(house: House) -> list[Piece]:
    sides = [Side(part.title, [Topic("", partial(_body, part))]) for part in sections(house)]
    cards = furniture.reference_cards(sides, _dress, _CARD_TEXT, THEME)
    return [replace(card, theme=theme) for card, theme in zip(cards, THEMES, strict=True)]


def reference_page(house: House, stock: Stock) -> Piece:
    style = PROMPT.but(size=10, leading=1.2)
    start, scenes, rolling, modifiers, cards, goals, maho, mecha = (
        Column(
            heading(section.title),
            _body(section, style),
            _chances(house, style) if emblem == "dice" else None,
            _vignette(emblem).grow(),
            gap=2,
        )
        for section, emblem in zip(sections(house), _EMBLEMS, strict=True)
    )
    tiers = [
        banner("How to play", "Fall in love, fall out, and do it all again by Friday.").tall(76),
        _tier(start, rolling, modifiers, lean=8),
        _tier(cards, goals, scenes, lean=-8),
        _tier(maho, mecha, lean=8),
    ]
    return Piece("Rules reference", stock, page(stock, tiers, HOUSE_NOTE), theme=THEME)


def _vignette(emblem: str) -> Block:
    """An ornament for the foot of a panel, if its words leave room."""

    def paint(box: Box) -> list[Item]:
        size = min(box.height - 4, 54)
        if size < 22:
            return []
        strip = box.within(box.width, size, 0, 0.7).inset(5, 8)
        sides = (strip.within(strip.width / 2 - size * 0.7, strip.height, x) for x in (0, 1))
        petals = [p for n, side in enumerate(sides) for p in drift("petal", side, 4, 11, 5 * n)]
        return [*petals, spot(emblem, strip, 0.5, 0.5, size)]

    return Draw(paint)


def _chances(house: House, style: Style) -> Block:
    centred = style.but(align="centre")
    columns = (
        Column(
            Text(str(virtue), centred.but(bold=True, colour="accent")),
            Text(f"{chance:.0%}", centred),
        )
        for virtue, chance in chances(house).items()
    )
    return Column(Text("Your chance, by modified virtue", LABEL), Row(*columns), gap=1).pad(
        4, 0, 0, 0
    )


def _tier(*blocks: Block, lean: float) -> Block:
    last = len(blocks) - 1
    panels = (
        panel(block, Slant(left=lean * (n > 0), right=lean * (n < last)), padding=(5, 7))
        for n, block in enumerate(blocks)
    )
    return Row(*panels, gap=GUTTER).grow()


def _body(section: Section, style: Style) -> Block:
    first, *rest = (prose(paragraph, style) for paragraph in section.paragraphs)
    rank = style.but(bold=True, colour="accent", align="centre")
    rows = (
        Row(Text(name, rank).wide(12), Text(value, style), gap=3)
        if len(name) <= 2
        else leader(name, value, style)
        for name, value in section.table
    )
    return Column(first, Column(*rows) if section.table else None, *rest, gap=style.size / 3)


def _dress(number: int, side: Side, words: Block) -> Block:
    def backdrop(box: Box) -> list[Item]:
        return [screentone(box.inset(-6), -3, 2.2), spot(_EMBLEMS[number - 1], box, 0.9, 0.45, 22)]

    def picture(box: Box) -> list[Item]:
        width = min(box.height + 2, 100)
        cast = couple(box.moved(0, 8), (number - 1) // 2, _MOODS[number - 1], width)
        return framed(Slant(top=-8).corners(box), [*shimmer(box), *cast])

    # The picture fills the height that the text leaves.
    wanted = (
        side.topics[0].body(_CARD_TEXT).height(TAROT.width - 2 * (_CARD_MARGIN + _CARD_PADDING)) + 1
    )
    return Column(
        panel(Text(side.title, HEADING.but(size=16)), Slant(bottom=6), backdrop, (3, 8)),
        panel(
            words.grow(0).tall(min(wanted, _TALLEST_TEXT)),
            Slant(top=6, bottom=-8),
            padding=(4, _CARD_PADDING),
        ),
        Draw(picture).grow(),
        prose(f"{CREDIT} † marks a house value.", SMALL),
        gap=4,
    ).pad(_CARD_MARGIN)
