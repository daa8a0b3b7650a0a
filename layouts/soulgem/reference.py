"""Every rule on one single-sided page."""

from printkit.page import Column, Grid, Piece, Row, Stock
from printkit.rules.soulgem.house import House
from printkit.rules.soulgem.model import EMOTION_DICE

from . import rules_text as rules
from .look import BODY, prose, theme
from .ornaments import heading, masthead, page, steps, summary
from .terms import currencies, gem_stage, outcomes, token_rule


def reference_page(stock: Stock, house: House) -> Piece:
    offer = prose(rules.OFFER, BODY.but(italic=True, align="centre"))
    pools = (rules.EMOTION, rules.PHYSICAL, rules.MAGIC, rules.ENTROPY)
    gems = Row(*(gem_stage(lost) for lost in range(EMOTION_DICE + 1)))
    responses = (prose(topic.run_in) for topic in (rules.HATE, rules.HORROR, rules.GRIEF_SEEDS))
    cost = Row(
        Column(heading(rules.RESPONSE.title), prose(rules.RESPONSE.text), *responses, gap=3),
        Column(heading(rules.SOUL_GEM.title), gems.grow(), prose(rules.SOUL_GEM.text), gap=3),
        gap=14,
    )
    body = Column(
        masthead("The Rules", offer, "emblem", "creature", 74),
        Column(heading("The four pools"), Row(*map(summary, pools), gap=12), gap=3),
        Column(heading("When you roll"), Grid(steps(rules.roll_steps(house)), 2, 14, 5), gap=3),
        outcomes(house),
        cost.grow(),
        Row(*(token_rule(*pair) for pair in currencies(house)), gap=14),
        gap=10,
    )
    return Piece("The Rules", stock, page(stock, body), theme=theme())
