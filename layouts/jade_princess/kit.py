"""What one table needs for its first evening."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from random import Random

from printkit import Contents, Context, Kit, Seat, Section
from printkit.furniture import cover_text
from printkit.page import Art, Block, Column, Piece, Row, Stock, Text
from printkit.rules import PARTY_SIZE, by_party, count
from printkit.rules.jade_princess import Data, Suitor
from printkit.rules.jade_princess.check import packs_needed
from printkit.rules.jade_princess.courtiers import roll_courtiers, roll_opening

from . import reference
from .bid_slips import favour_slips, spy_slips
from .game_master import courtier_pages, digest_pages
from .ledger import ledgers
from .ornaments import divider, heading, icon
from .pages import court_page
from .portraits import face_of, picture
from .spy import spy_copies
from .tents import tents
from .theme import BODY, KICKER, MASTHEAD, TITLE, WASH, drawing
from .wording import PREMISE

_PLAYERS_TO_A_REFERENCE = 3
_COURTIERS = 6


def kit(context: Context[Data], seats: Sequence[Seat[Suitor]], rng: Random) -> Kit:
    party, stock = [seat.character for seat in seats], context.paper.page
    copies = -(-len(seats) // _PLAYERS_TO_A_REFERENCE)
    court = roll_courtiers(_COURTIERS, party, rng, context.data)
    opening = roll_opening(court, rng, context.data)
    sections = [
        *(seat.section for seat in seats),
        *(_for_the_spy(context, table) for table in by_party(seats)),
        Section("Table tents, to cut and fold", "Everyone", tents(context, party)),
        Section("Bid slips, to cut", "Everyone", _slips(party, context.data)),
        Section("Rules in brief", "To share", [replace(reference.page(context), copies=copies)]),
        Section(
            "The opening, and a digest of the suitors", "GM", digest_pages(context, party, opening)
        ),
        Section("The people of the court", "GM", courtier_pages(context, court)),
        Section("Ledger of true Favour", "GM", ledgers(context, party)),
    ]
    bring = (
        f"{count(packs_needed(party), 'pack')} of playing cards, no jokers",
        "Pencils, an eraser and scissors",
        "Snacks, and a kitchen to plot in",
    )
    return Kit(
        sections, bring, partial(_cover, stock, [face_of(context, suitor) for suitor in party])
    )


def _slips(party: Sequence[Suitor], court: Data) -> list[Piece]:
    """Only for the bids that are still to be made."""
    starting = [suitor.bought for suitor in party if not suitor.in_play]
    auction = any(bids.spying is None for bids in starting) and not any(s.best_spy for s in party)
    slips = (
        spy_slips(court.house, len(starting) if auction else 0),
        favour_slips(sum(bids.favour is None for bids in starting)),
    )
    return [slip for slip in slips if slip.copies]


def _for_the_spy(context: Context[Data], seats: Sequence[Seat[Suitor]]) -> Section:
    whose = next((seat.player for seat in seats if seat.character.best_spy), "The auction’s winner")
    copies = spy_copies(context, [seat.character for seat in seats])
    return Section("The best spy’s copies of the rivals’ sheets", whose, copies)


def _cover(stock: Stock, faces: Sequence[Block | None], contents: Contents) -> Piece:

    # A long list of contents takes its room from the picture.
    art_share = min(0.34, max(0.1, 0.47 - 0.019 * len(contents.sections)))
    guests = [picture(face).sized(66) for face in faces[:PARTY_SIZE] if face]
    body = Column(
        Art(drawing("palace")).tall(stock.height * art_share),
        Text(TITLE, MASTHEAD.but(size=54, align="centre")),
        Text("Tonight’s kit", KICKER.but(size=11, align="centre")),
        Text(PREMISE, BODY.but(size=12, italic=True, align="centre")).pad(4, 40),
        Row(*guests, gap=10, align="centre").pad(0, 0, 6) if guests else divider(14).pad(0, 120, 6),
        cover_text(contents, partial(heading, icon("star", 11)), BODY.but(size=12), WASH),
        gap=4,
    )
    return court_page("Tonight’s kit", stock, body.pad(12, 18, 6), contents.note)
