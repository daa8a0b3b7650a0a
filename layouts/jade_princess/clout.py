"""The clout ledger on a suitor's sheet: a hall for each bid, on a terrace that sums up Mystery."""

from printkit.page import Block, Column, Row, Space, Text, Tick
from printkit.rules.jade_princess import numbers as n

from .halls import hall
from .ornaments import figure, heading, icon, number_box, plaque, seal, sign, signboard, term
from .theme import JADE, PROMPT, rule_text

_CENTRED = PROMPT.but(align="centre")


def clout_ledger(princess: bool, open_bids: bool) -> Block:
    """With `open_bids`, paper leaves blank each total that a bid will change."""
    halls = Row(_spying(), _favour(princess, open_bids), _grease(open_bids), gap=3)
    return Column(halls, _mystery(open_bids))


def _bid(step: int, title: str, words: str, more: Block, *terms: Block) -> Block:
    sum_ = Row(*terms, gap=5, align="centre", valign="top")
    inside = Column(Text(words, _CENTRED), more.tall(11).pad(1, 0, 4), sum_)
    return hall(signboard(seal(step, 13), title), inside, 5, 4, 5)


def _claim(key: str, words: str) -> Block:
    text = Text(rule_text(words), PROMPT.but(bold=True), valign="middle").hug()
    return Row(Tick(key, words, size=10.2, outline=JADE), text, gap=4, align="centre")


def _spying() -> Block:
    return _bid(
        4,
        "Spying",
        "Win the auction; read every sheet.",
        _claim("best_spy", "I am the best spy"),
        term(number_box("derived.clout_to_bid", "Clout left for steps 4 to 6"), "Left to bid"),
        Column(icon("spying", 16, JADE).pad(6, 2, 0)).hug(),
        term(number_box("bought.spying", "Clout bid for Spying"), "Your bid"),
    )


def _favour(princess: bool, open_bids: bool) -> Block:
    total = number_box("derived.starting_favour", "Points put into Favour", True, open_bids)
    return _bid(
        5,
        "Imperial Favour",
        "A sealed bid. Deeds shift it in secret.",
        _claim("princess", f"I am the Princess: {n.PRINCESS_FAVOUR} free"),
        term(figure(n.PRINCESS_FAVOUR if princess else n.FREE_FAVOUR), "Free"),
        sign("+"),
        term(number_box("bought.favour", "Clout put into Favour"), "Your bid"),
        sign("="),
        term(total, "Put in"),
    )


def _grease(open_bids: bool) -> Block:
    return _bid(
        6,
        "Fragrant Grease",
        "Money, luck and pull: each session,",
        Text("draw cards worth at least this.", _CENTRED),
        term(figure(n.FREE_GREASE), "Free"),
        sign("+"),
        term(number_box("bought.grease", "Clout put into Grease"), "Bought"),
        sign("="),
        term(number_box("derived.grease", "Fragrant Grease", True, open_bids), "Grease"),
    )


def _mystery(open_bids: bool) -> Block:
    words = Column(
        heading(seal(7), "Mystery", end=icon("mystery", 13, JADE)),
        Text("Clout kept back, to pay for assets that come to light in play.", PROMPT),
        gap=2,
    )
    terms = Row(
        term(figure(n.CLOUT), "Clout"),
        sign("+"),
        term(number_box("derived.refunds", "Clout refunded"), "Refunds"),
        sign("−"),
        term(number_box("derived.clout_spent", "Clout spent", provisional=open_bids), "Spent"),
        sign("+"),
        term(figure(n.FREE_MYSTERY), "Free"),
        sign("+"),
        term(number_box("tracks.clout_gained", "Clout won in play"), "Won in play"),
        sign("−"),
        term(number_box("tracks.fees_paid", "Fees paid in play"), "Paid in play"),
        sign("="),
        term(number_box("derived.mystery", "Mystery", True, open_bids), "Mystery"),
        gap=5,
        valign="top",
    )
    return plaque(Row(words, Space(14), terms.hug()), 7, 12, 5)
