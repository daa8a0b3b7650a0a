"""Every rule on one single-sided page."""

from printkit.page import Column, Piece, Row, Stock
from printkit.rules.soulgem.house import House
from printkit.rules.soulgem.model import EMOTION_DICE

from . import rules_text as rules
from .example import example
from .look import BODY, prose, theme
from .ornaments import heading, masthead, page, summary
from .terms import currencies, gem_stage, outcomes, procedure, token_rule


def reference_page(stock: Stock, house: House) -> Piece:
    offer = prose(rules.OFFER, BODY.but(italic=True, align="centre"))
    pools = (rules.EMOTION, rules.PHYSICAL, rules.MAGIC, rules.ENTROPY)
    gems = Row(*(gem_stage(lost) for lost in range(EMOTION_DICE + 1)))
    responses = (prose(topic.run_in) for topic in (rules.HATE, rules.HORROR, rules.GRIEF_SEEDS))
    cost = Row(
        Column(
            heading(rules.RESPONSE.title),
            prose(rules.RESPONSE.text),
            *responses,
            gap=3,
            spread=True,
        ),
        Column(heading(rules.SOUL_GEM.title), gems.tall(100), prose(rules.SOUL_GEM.text), gap=3),
        gap=14,
    )
    body = Column(
        masthead("The Rules", offer, "emblem", "creature", 88),
        Column(heading("The four pools"), Row(*map(summary, pools), gap=12), gap=3),
        procedure(house, example(house)),
        outcomes(house),
        cost,
        Row(*(token_rule(*pair) for pair in currencies(house)), gap=14),
        gap=7,
        spread=True,
    )
    return Piece("The Rules", stock, page(stock, body), theme=theme())
