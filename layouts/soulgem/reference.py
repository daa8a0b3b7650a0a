"""Every rule on one single-sided page."""

from printkit.page import Block, Column, Fitted, Piece, Row, Stock, Style
from printkit.rules.soulgem.house import House
from printkit.rules.soulgem.model import EMOTION_DICE

from . import wording as rules
from .ornaments import heading, masthead, page, summary
from .terms import gem_stage, outcomes, procedure, token_rules
from .theme import BODY, body_on, prose, section_gap, theme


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
