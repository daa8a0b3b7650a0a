"""What one table needs tonight."""

from collections.abc import Sequence
from random import Random

from printkit.game import Contents, Context, Kit, Seat, Section
from printkit.page import Block, Column, Piece, Row, Rule, Style, Text, tint
from printkit.rules.otome_row import numbers as n
from printkit.rules.otome_row.model import Otome, short_name
from printkit.rules.otome_row.words import Data

from ..shared.cover import cover_text
from ..shared.pages import back_to_back
from .gang_sheet import gang_sheets
from .look import BODY, DISPLAY, SCRAWL, THEME, banner, page, picture, sprayed, taped
from .odds import odds
from .range_track import mat
from .reference import reference
from .standees import standees

_BRING = (
    f"{n.STAT_MAX + n.SKILL_DICE} or more ten-sided dice (d{n.DIE})",
    "Pencils and an eraser",
    "Scissors and tape",
)
# A longer list of contents needs the room.
_SECTIONS_WITH_SKYLINE = 9
_PITCH = "Kanako is gone.\nAngel Street is ours to hold."
_FIRST_STEPS = (
    "To begin: fill in any blanks on your sheet by its numbered steps, read your tags aloud, and "
    f"take {n.FATE_POOL} Fate tokens each. The rules in brief are on the page after this one."
)


def kit(context: Context[Data], seats: Sequence[Seat[Otome]], rng: Random) -> Kit:
    party = [seat.character for seat in seats]
    names = [short_name(girl.name) or girl.player for girl in party]
    gangs = dict.fromkeys(girl.party for girl in party)
    casts = ([girl for girl in party if girl.party == gang] for gang in gangs)
    first, *more = (piece for cast in casts for piece in gang_sheets(context, cast))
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
    return banner(title)


def _cover(context: Context[Data], contents: Contents) -> Piece:
    tagline = Column(
        picture("emblem").tall(72),
        Text("Tonight’s issue", DISPLAY.but(size=15, align="centre")),
        Text(contents.note, SCRAWL.but(align="centre")) if contents.note else None,
        gap=2,
    )
    faces = (picture(f"girl-{face}").sized(66, 75) for face in (2, 3, 5, 6))
    pitch = Text(_PITCH, SCRAWL.but(size=15, colour="ink"), valign="middle")
    line_up = Column(Row(pitch, *faces, gap=4), Rule("ink", 1.4), gap=-1)
    body = Column(
        Row(sprayed("Otome Row", 340), tagline, gap=8),
        picture("skyline") if len(contents.sections) <= _SECTIONS_WITH_SKYLINE else None,
        cover_text(contents, _heading, BODY.but(size=14), tint("accent", 0.1)),
        taped(Text(_FIRST_STEPS, BODY.but(size=12))).pad(2, 2, 2, 0),
        line_up,
        gap=10,
    )
    stock = context.paper.page
    return Piece("Cover", stock, page(stock, body), theme=THEME)
