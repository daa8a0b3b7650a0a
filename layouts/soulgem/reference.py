"""The rules in brief, as one page and as three tarot cards."""

from collections.abc import Sequence
from functools import partial

from printkit import furniture
from printkit.furniture import Side, Topic
from printkit.page import Art, Block, Column, Fitted, Piece, Row, Rule, Stock, Style, Text
from printkit.rules.soulgem.house import House
from printkit.rules.soulgem.numbers import EMOTION_DICE

from . import wording as rules
from .ornaments import heading, lace, plate, steps, summary
from .pages import masthead, page
from .terms import currencies, gem_stage, outcomes, procedure, token_rules
from .theme import (
    BANNER,
    BODY,
    FOOTNOTE,
    HEADING,
    LICENCE,
    TITLE,
    body_on,
    picture,
    prose,
    section_gap,
    theme,
)


def reference_page(stock: Stock, house: House) -> Piece:
    def at(size: float) -> Block:
        return _rules(BODY.but(size=size), house, section_gap(stock) - 2)

    body = Fitted(at, body_on(stock).size, BODY.size - 0.5)
    return Piece("The Rules", stock, page(stock, body), theme=theme())


def _rules(style: Style, house: House, gap: float) -> Block:
    offer = prose(rules.OFFER, BODY.but(italic=True, align="centre", size=10.5))
    pools = (rules.EMOTION, rules.PHYSICAL, rules.MAGIC, rules.ENTROPY)
    gems = Row(*(gem_stage(lost) for lost in range(EMOTION_DICE + 1)))
    entries = (summary(topic, style) for topic in (rules.HATE, rules.HORROR, rules.GRIEF_SEEDS))
    responses = Column(prose(rules.RESPONSE.text, style), *entries, gap=4, spread=True)
    cost = Row(
        Column(heading(rules.RESPONSE.title), responses.grow(), gap=5),
        Column(
            heading(rules.SOUL_GEM.title), gems.grow(), prose(rules.SOUL_GEM.text, style), gap=5
        ),
        gap=16,
    )
    four = Row(*(summary(pool, style).grow(len(pool.text) + 60) for pool in pools), gap=14)
    return Column(
        masthead("The Rules", offer, "emblem", "creature", 82),
        Column(heading("The four pools", "A pool is a handful of dice."), four, gap=5),
        procedure(house, style, "The Wishgranter runs the game, and says when."),
        outcomes(house, style),
        cost.grow(),
        token_rules(house, style),
        gap=gap,
    )


_CREDIT = f"{TITLE} · unofficial · {LICENCE}"
_SIDES_WITH_HOUSE_VALUES = ("When You Roll", "What Dominates", "Hope & Truth")


def reference_cards(house: House) -> list[Piece]:
    roll = Topic("", lambda style: Column(*steps(rules.roll_steps(house), style, 16), gap=4))
    pools = (rules.EMOTION, rules.PHYSICAL, rules.MAGIC, rules.ENTROPY)
    sides = [
        Side("When You Roll", [roll]),
        Side("What Dominates", [*_topics(rules.dominance(house)), _tailpiece("seal", 42)]),
        Side("The Four Pools", _topics(pools)),
        Side(
            "Hope & Truth",
            [*(_currency(*pair) for pair in currencies(house)), _tailpiece("creature", 52)],
        ),
        Side(
            "Breaking Point",
            [*_topics([rules.RESPONSE, rules.HATE, rules.HORROR]), _tailpiece("clockwork", 74)],
        ),
        Side("The Price", [Topic("", _gems), *_topics([rules.SOUL_GEM, rules.GRIEF_SEEDS])]),
    ]
    return furniture.reference_cards(sides, _dress, BODY.but(size=10.5), theme(), _heading)


def _topics(topics: Sequence[rules.Topic]) -> list[Topic]:
    return [Topic(topic.marked, partial(prose, topic.text)) for topic in topics]


def _currency(art: str, topic: rules.Topic) -> Topic:
    def body(style: Style) -> Block:
        return Row(prose(topic.text, style), Art(picture(art)).sized(40), gap=6)

    return Topic(topic.title, body)


def _tailpiece(art: str, height: float) -> Topic:
    return Topic("", lambda style: Art(picture(art)).tall(height))


def _gems(style: Style) -> Block:
    return Row(*(gem_stage(lost) for lost in range(EMOTION_DICE + 1))).tall(72).pad(4, 0, 8)


def _heading(title: str, style: Style) -> Block:
    words = prose(title, HEADING.but(size=style.size * 1.15, leading=1))
    return Row(words.hug(), Rule("second", 0.5), gap=5)


def _dress(number: int, side: Side, text: Block) -> Block:
    title = Text(side.title, BANNER.but(size=20, align="centre"), max_lines=1)
    note = f"{rules.HOUSE_NOTE}\n" if side.title in _SIDES_WITH_HOUSE_VALUES else ""
    credit = Text(note + _CREDIT, FOOTNOTE.but(align="centre", leading=1.05))
    inside = Column(lace(11), title.pad(0, 0, 2), text, credit, gap=4)
    return plate(inside, padding=(6, 7, 4)).pad(10)
