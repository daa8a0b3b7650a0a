"""Where a suitor's clout goes: a hall for each of the four shares, on a terrace for play."""

from printkit.page import Block, Column, Row, Text, Tick, Track
from printkit.rules.jade_princess import numbers as n

from .halls import hall
from .ornaments import figure, icon, label, number_box, plaque, seal, sign, signboard, term
from .theme import CINNABAR, HEADING, JADE, PROMPT, rule_text

_CENTRED = PROMPT.but(align="centre")
_SPYING_WIDTH = 104


def clout_ledger(princess: bool, open_bids: bool) -> Block:
    """With `open_bids`, paper leaves blank each total that a bid will change."""
    halls = Row(_spying(), _favour(princess, open_bids), _grease(open_bids), _mystery(open_bids))
    return Column(halls, _terrace(open_bids))


def spied_ledger(princess: bool, open_bids: bool) -> Block:
    """The shares that are settled while the best spy may still look, and the stamp."""
    words = Column(
        Text("Best spy’s copy", HEADING.but(size=17, colour=CINNABAR)),
        Text("Grease and Mystery are decided\nafter you have looked.", PROMPT),
        gap=2,
        valign="middle",
    )
    mark = Row(icon("spying", 38), words, gap=12)
    inner = plaque(mark, 4, 14, fill="paper", stroke=CINNABAR)
    stamp = plaque(inner, 3, fill="paper", stroke=CINNABAR).pad(6, 0, 0, 10)
    return Row(_spying(), _favour(princess, open_bids), stamp.grow(2))


def purse() -> Block:
    """The clout that the four halls share."""
    box = number_box("derived.clout_to_bid", "Clout for steps 4 to 7", total=True)
    title = Text("Your purse", HEADING, valign="middle")
    words = f"{n.CLOUT} − costs + refunds,\nto share among steps 4 to 7"
    said = Column(Row(title, box), Text(rule_text(words), PROMPT), gap=2, valign="middle")
    return plaque(said, 6, 8, 5, 10)


def _hall(step: int, title: str, note: Block, *terms: Block) -> Block:
    sum_ = Row(*terms, gap=3, align="centre", valign="top")
    inside = Column(note.tall(12), sum_, gap=4)
    return hall(signboard(seal(step, 13), title), inside, 5, 1, 5)


def _claim(key: str, words: str) -> Block:
    text = Text(rule_text(words), PROMPT, valign="middle").hug()
    return Row(Tick(key, words, size=10.2, outline=JADE), text, gap=4, align="centre")


def _sum(free: int, share: Block, caption: str, total: Block, result: str) -> tuple[Block, ...]:
    return term(figure(free), ""), sign("+"), term(share, caption), sign("="), term(total, result)


def _spying() -> Block:
    bid = term(number_box("bought.spying", "Clout bid for Spying"), "Bid")
    return _hall(4, "Spying", _claim("best_spy", "Best spy"), bid).wide(_SPYING_WIDTH)


def _favour(princess: bool, open_bids: bool) -> Block:
    free = n.PRINCESS_FAVOUR if princess else n.FREE_FAVOUR
    bid = number_box("bought.favour", "Clout put into Favour")
    total = number_box("derived.starting_favour", "Points put into Favour", True, open_bids)
    claim = _claim("princess", f"The Princess: {n.PRINCESS_FAVOUR} free")
    return _hall(5, "Favour", claim, *_sum(free, bid, "Bid", total, "Put in"))


def _grease(open_bids: bool) -> Block:
    bought = number_box("bought.grease", "Clout put into Grease")
    total = number_box("derived.grease", "Fragrant Grease", True, open_bids)
    note = Text("Your cards each session", _CENTRED, valign="middle")
    return _hall(6, "Grease", note, *_sum(n.FREE_GREASE, bought, "Bought", total, "Grease"))


def _mystery(open_bids: bool) -> Block:
    kept = number_box("derived.clout_unspent", "Clout unspent", provisional=open_bids)
    total = number_box("derived.starting_mystery", "Mystery at the start", True, open_bids)
    note = Text("Clout to spend in play", _CENTRED, valign="middle")
    return _hall(7, "Mystery", note, *_sum(n.FREE_MYSTERY, kept, "Kept", total, "At start"))


def _terrace(open_bids: bool) -> Block:
    def beside(name: str, field: Block) -> Block:
        return Row(label(name).hug().align("left").hug(), field, gap=5).hug()

    cards = Track(
        "tracks.extra_cards", "Extra Grease card", n.EXTRA_CARD_BOXES, outline=JADE, gap=2
    )
    row = Row(
        Text("In play", HEADING, valign="middle"),
        beside("Extra cards", cards.align().hug()),
        beside("Clout won", number_box("tracks.clout_gained", "Clout won in play")),
        beside("Fees paid", number_box("tracks.fees_paid", "Fees paid in play")),
        beside("Mystery now", number_box("derived.mystery", "Mystery", True, open_bids)),
        gap=14,
    )
    return plaque(row, 4, 15)
