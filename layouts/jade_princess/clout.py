"""The clout ledger on a suitor's sheet: three bids, and the sum that leaves Mystery."""

from printkit.page import Block, Column, Row, Space, Text, Tick
from printkit.rules.jade_princess import numbers as n

from .ornaments import NUMBER_BOX, figure, heading, icon, number_box, plaque, seal, sign, term
from .style import JADE, PROMPT, rule_text


def clout_ledger(princess: bool) -> Block:
    return Column(Row(_spying(), _favour(princess), _grease(), gap=6), _mystery(), gap=6)


def _bid(step: int, title: str, mark: str, words: str, *terms: Block) -> Block:
    top = heading(seal(step), title, end=icon(mark, 15, JADE))
    sum_ = Row(*terms, gap=6, align="centre", valign="top")
    return plaque(
        Column(top, Text(rule_text(words), PROMPT).grow(), sum_, gap=3), 5, 8, 3, fill="paper"
    )


def _spying() -> Block:
    best = Row(
        Tick("best_spy", "I am the best spy", outline=JADE),
        Text("I am the best spy", PROMPT.but(size=10, bold=True), valign="middle").hug(),
        gap=4,
    )
    return _bid(
        4,
        "Spying",
        "spying",
        "An auction. The top bidder is the best spy, and reads every sheet before play.",
        term(number_box("bought.spying", "Clout bid for Spying"), "Your bid"),
        best.hug().tall(NUMBER_BOX[1]).pad(0, 0, 0, 4),
    )


def _favour(princess: bool) -> Block:
    return _bid(
        5,
        "Imperial Favour",
        "favour",
        f"A sealed bid; the Princess has {n.PRINCESS_FAVOUR} free. "
        "Only the GM knows your true standing.",
        term(figure(n.PRINCESS_FAVOUR if princess else n.FREE_FAVOUR), "Free"),
        sign("+"),
        term(number_box("bought.favour", "Clout put into Favour"), "Your bid"),
        sign("="),
        term(number_box("derived.starting_favour", "Points put into Favour", True), "Put in"),
    )


def _grease() -> Block:
    return _bid(
        6,
        "Fragrant Grease",
        "grease",
        "Money, luck and pull. Each session you are dealt cards worth at least this much.",
        term(figure(n.FREE_GREASE), "Free"),
        sign("+"),
        term(number_box("bought.grease", "Clout put into Grease"), "Bought"),
        sign("="),
        term(number_box("derived.grease", "Fragrant Grease", True), "Grease"),
    )


def _mystery() -> Block:
    words = Column(
        heading(seal(7), "Mystery", end=icon("mystery", 15, JADE)),
        Text("Unspent clout. Use it in play to buy new assets or defend old ones.", PROMPT),
        gap=2,
    )
    terms = Row(
        term(figure(n.CLOUT), "Clout"),
        sign("+"),
        term(number_box("derived.refunds", "Clout refunded"), "Refunds"),
        sign("−"),
        term(number_box("derived.clout_spent", "Clout spent"), "Spent"),
        sign("+"),
        term(figure(n.FREE_MYSTERY), "Free"),
        sign("+"),
        term(number_box("tracks.clout_gained", "Clout won in play"), "Won since"),
        sign("−"),
        term(number_box("tracks.fees_paid", "Fees paid in play"), "Fees paid"),
        sign("="),
        term(number_box("derived.mystery", "Mystery", True), "Mystery"),
        gap=6,
        valign="top",
    )
    return plaque(Row(words, Space(14), terms.hug()), 5, 8, 3)
