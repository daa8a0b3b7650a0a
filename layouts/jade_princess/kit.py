"""What one table needs for its first evening."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from random import Random

from printkit import Contents, Context, Kit, Seat, Section
from printkit.furniture import cover_text
from printkit.page import Art, Column, Piece, Stock, Text
from printkit.rules import by_party, count
from printkit.rules.jade_princess import Data, Suitor
from printkit.rules.jade_princess.check import packs_needed

from . import reference
from .bid_slips import favour_slips, spy_slips
from .ledger import ledgers
from .ornaments import divider, heading, icon, plaque
from .pages import court_page
from .sheet import stamp_box
from .tents import tents
from .theme import BODY, CINNABAR, FIGURE, KICKER, MASTHEAD, TITLE, WASH, drawing
from .wording import PREMISE

_PLAYERS_TO_A_REFERENCE = 3


def kit(context: Context[Data], seats: Sequence[Seat[Suitor]], rng: Random) -> Kit:
    party, stock = [seat.character for seat in seats], context.paper.page
    copies = -(-len(seats) // _PLAYERS_TO_A_REFERENCE)
    sections = [
        *(seat.section for seat in seats),
        *map(_spy_copies, by_party(seats)),
        Section("Table tents, to cut and fold", "Everyone", tents(party)),
        Section("Bid slips, to cut", "Everyone", _slips(party, context.data)),
        Section("Rules in brief", "To share", [replace(reference.page(context), copies=copies)]),
        Section("Ledger, with the order of the opening", "GM", ledgers(stock, context.data, party)),
    ]
    bring = (
        f"{count(packs_needed(party), 'pack')} of playing cards, no jokers",
        "Pencils, an eraser and scissors",
        "Snacks, and a kitchen to plot in",
    )
    return Kit(sections, bring, partial(_cover, stock))


def _slips(party: Sequence[Suitor], court: Data) -> list[Piece]:
    """Only for the bids that are still to be made."""
    starting = [suitor.bought for suitor in party if not suitor.in_play]
    auction = any(bids.spying is None for bids in starting) and not any(s.best_spy for s in party)
    slips = (
        spy_slips(court.house, len(starting) if auction else 0),
        favour_slips(sum(bids.favour is None for bids in starting)),
    )
    return [slip for slip in slips if slip.copies]


def _spy_copies(seats: Sequence[Seat[Suitor]]) -> Section:
    """Everyone's sheet but the best spy's own; until the auction, that could be anyone's.

    A sheet that is blank has nothing to copy, and once play has begun the spy may not look.
    """
    spy = next((seat for seat in seats if seat.character.best_spy), None)
    starting = [seat for seat in seats if seat is not spy and not seat.character.in_play]
    watched = [seat for seat in starting if seat.character.assets or seat.character.race]
    pieces = [piece for seat in watched if len(seats) > 1 for piece in _stamped(seat.pieces)]
    whose = spy.player if spy else "The auction’s winner"
    return Section("The best spy’s copies of the rivals’ sheets", whose, pieces)


def _stamped(pieces: Sequence[Piece]) -> tuple[Piece, ...]:
    first, *more = pieces
    words = Text("Best spy’s copy", FIGURE.but(size=13, colour=CINNABAR))
    mark = Column(icon("spying", 28), words, gap=2, align="centre", valign="middle")
    stamp = plaque(plaque(mark, 4, fill="paper", stroke=CINNABAR), 3, fill="paper", stroke=CINNABAR)
    face = first.face.adding(stamp.place(stamp_box()))
    return replace(first, name=f"{first.name} (best spy’s copy)", face=face), *more


def _cover(stock: Stock, contents: Contents) -> Piece:

    # A long list of contents takes its room from the picture.
    art_share = min(0.34, max(0.1, 0.51 - 0.017 * len(contents.sections)))
    body = Column(
        Art(drawing("palace")).tall(stock.height * art_share),
        Text(TITLE, MASTHEAD.but(size=54, align="centre")),
        Text("Tonight’s kit", KICKER.but(size=11, align="centre")),
        Text(PREMISE, BODY.but(size=12, italic=True, align="centre")).pad(4, 40),
        divider(14).pad(0, 120, 6),
        cover_text(contents, partial(heading, icon("star", 11)), BODY.but(size=12), WASH),
        gap=4,
    )
    return court_page("Tonight’s kit", stock, body.pad(12, 18, 6), contents.note)
