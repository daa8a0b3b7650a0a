"""What one table needs tonight."""

from collections.abc import Sequence
from random import Random

from printkit.game import Contents, Context, Kit, Seat, Section
from printkit.page import Block, Column, Piece, Row, Style, Text
from printkit.rules.otome_row import numbers as n
from printkit.rules.otome_row.model import Otome, short_name
from printkit.rules.otome_row.words import Data

from ..shared.cover import cover_text
from ..shared.pages import back_to_back
from .gang_sheet import gang_sheets
from .look import BODY, DISPLAY, SCRAWL, THEME, label_strip, page, picture, sprayed
from .odds import odds
from .range_track import mat
from .reference import reference
from .standees import standees

_BRING = (
    f"{n.STAT_MAX + n.SKILL_DICE} or more ten-sided dice (d{n.DIE})",
    "Pencils and an eraser",
    "Scissors and tape",
)


def kit(context: Context[Data], seats: Sequence[Seat[Otome]], rng: Random) -> Kit:
    party = [seat.character for seat in seats]
    names = [short_name(girl.name) or girl.player for girl in party]
    first, *more = gang_sheets(context, party)
    # Pages that are never wanted at the same moment share a leaf, which keeps the kit short.
    sections = [
        *(seat.section for seat in seats),
        Section("Gang sheet, and the odds", "GM", [back_to_back(first, odds(context)), *more]),
        Section("Range track", "The table", [mat(context)]),
        Section("Standees and Fate tokens", "The table", standees(context, names)),
    ]
    return Kit(
        sections, _BRING, lambda listed: back_to_back(_cover(context, listed), reference(context))
    )


def _heading(title: str, style: Style) -> Block:
    return Row(label_strip(title))


def _cover(context: Context[Data], contents: Contents) -> Piece:
    tagline = Column(
        picture("emblem").tall(76),
        Text("Tonight’s issue", DISPLAY.but(size=15, align="centre")),
        Text(contents.note, SCRAWL.but(align="centre")) if contents.note else None,
        gap=2,
    )
    body = Column(
        Row(sprayed("Otome Row", 380), tagline, gap=8),
        picture("skyline"),
        Text("The rules in brief are on the next page.", SCRAWL.but(size=12, align="right")),
        cover_text(contents, _heading, BODY.but(size=13), "tint"),
        Row(*(picture(f"girl-{face}") for face in (2, 3, 1, 4, 5, 6)), gap=6),
        gap=8,
    )
    stock = context.paper.page
    return Piece("Cover", stock, page(stock, body), theme=THEME)
