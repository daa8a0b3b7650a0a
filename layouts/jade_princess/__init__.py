"""Jade Princess: an imperial court among the stars."""

from collections.abc import Iterable

from printkit import Characters, Context, Game, Part, PartyPart
from printkit.page import Piece
from printkit.rules import PARTY_SIZE
from printkit.rules.jade_princess import CHARACTERS, DATA, Data, Suitor, pregens
from printkit.rules.jade_princess.model import awaits_bids

from . import reference
from .bid_slips import favour_slips, spy_slips
from .game_master import courtier_pages
from .kit import kit
from .ledger import blank_ledger, ledgers
from .portraits import FACES, face_of
from .sheet import sheet
from .spy import handouts
from .tents import tents
from .theme import CREDIT, TITLE


def _bid_slips(context: Context[Data]) -> Iterable[Piece]:
    return spy_slips(context.data.house, PARTY_SIZE), favour_slips(PARTY_SIZE)


_PARTS: tuple[Part[Data], ...] = (
    Part(
        "sheet",
        "A suitor's private sheet, with the clout ledger.",
        lambda context: context.sheets(Suitor()),
        fillable=True,
    ),
    Part(
        "gm-ledger",
        "Each suitor's numbers, secret, titles and true Favour.",
        lambda context: [blank_ledger(context.paper.page)],
    ),
    Part("bid-slips", "Slips for the spy auction and the sealed Favour bids.", _bid_slips),
    Part(
        "table-tents",
        "Six tents for name, appearance and communication.",
        lambda context: tents(context, [Suitor()] * PARTY_SIZE),
    ),
    Part("pregens", "Four suitors, ready to play together.", lambda c: c.all_sheets(pregens())),
    Part("reference-cards", "Every rule on four tarot cards.", reference.cards),
    Part("reference", "The same rules on one page.", lambda context: [reference.page(context)]),
)

_SUITORS: Characters[Suitor, Data] = Characters(
    rules=CHARACTERS,
    sheet=lambda context, suitor: [
        sheet(context.paper.page, suitor.princess, awaits_bids(suitor), face_of(context, suitor))
    ],
    party_parts=(
        PartyPart("tents", "table tents", tents),
        PartyPart("ledger", "GM's ledger", ledgers),
    ),
    kit=kit,
    faces=FACES,
    npc_pages=courtier_pages,
    handouts=handouts,
)

GAME = Game(
    id="jade-princess",
    title=TITLE,
    summary="Alien suitors scheme for the hand of an emperor's daughter.",
    credit=CREDIT,
    data=DATA,
    parts=_PARTS,
    characters=_SUITORS,
)
