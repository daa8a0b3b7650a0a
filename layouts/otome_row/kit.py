"""What one table needs tonight."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from printkit import Contents, Context, Kit, Seat, Section
from printkit.furniture import back_to_back, copied, cover_text, filled_in
from printkit.page import HANDWRITING, Block, Column, Panel, Piece, Row, Text, tint
from printkit.rules import PARTY_SIZE, Dealer, by_party
from printkit.rules.otome_row import Data, Otome
from printkit.rules.otome_row import numbers as n
from printkit.rules.otome_row.foes import opening
from printkit.rules.otome_row.roll import roll_foes

from .game_master import foe_pages, gang_digest
from .gang_sheet import gang_sheets
from .odds import odds
from .ornaments import banner, cut_out, sprayed, taped
from .pages import page
from .portraits import gang_faces, posed
from .range_track import mat
from .reference import reference
from .standees import plate_names, standees
from .theme import BODY, DISPLAY, SCRAWL, THEME, picture, prose

_BRING = (
    f"{n.STAT_MAX + n.SKILL_DICE} or more ten-sided dice (d{n.DIE})",
    "Pencils and an eraser",
    "Scissors and tape",
)
# A longer list of contents needs the room.
_SECTIONS_WITH_SKYLINE = 8
_FOES = 6
_PITCH = "Kanako is gone.\nAngel Street is ours to hold."
_PREMISE = (
    "**You are the Angel Street Otome,** a girl gang in a poor quarter called the Row. You have "
    "just lost Omoi Kanako, the mysterious Team Mom whom none of you could ever beat."
)
_FIRST_STEPS = (
    "**To begin,** fill in any blanks on your sheet, step by step. Read out your "
    f"Fate Tags and what Kanako was to you, and take {n.FATE_POOL} Fate tokens each."
)


def kit(context: Context[Data], seats: Sequence[Seat[Otome]], rng: Random) -> Kit:
    casts = by_party(seat.character for seat in seats)
    foes = roll_foes(_FOES, casts[0], rng, context.data)
    scene = opening(context.data.foes, foes, Dealer(rng))
    cut_outs = [piece for cast in casts for piece in standees(context, cast, foes)]
    digest, *secrets = (piece for cast in casts for piece in gang_digest(context, cast, scene))
    cards, *other_cards = foe_pages(context, foes)
    first, *more = (piece for cast in casts for piece in gang_sheets(context, cast))
    # Pages that are never wanted at the same moment share a leaf, which keeps the kit short.
    sections = [
        *(seat.section for seat in seats),
        Section("Gang sheet, and the odds", "GM", [back_to_back(first, odds(context)), *more]),
        Section(
            "The opening, the gang’s tags, and foes",
            "GM",
            [back_to_back(digest, cards), *secrets, *other_cards],
        ),
        Section("Range track", "The table", [mat(context)]),
        Section("Standees and Fate tokens", "The table", cut_outs),
    ]

    def cover(contents: Contents) -> Piece:
        return back_to_back(_cover(context, contents, casts[0][:PARTY_SIZE]), reference(context))

    return Kit(sections, _BRING, cover)


def _with_rules(contents: Contents) -> Contents:
    """Adds the cover to the contents, because the rules are on its back."""
    _, first_after, _ = contents.sections[0]
    rules = Section("This cover, and the rules in brief", "The table", ())
    return replace(contents, sections=[(rules, 1, max(1, first_after - 1)), *contents.sections])


def _line_up(faces: Sequence[Block | None]) -> Block:
    girls = len(faces)

    def girl(seat: int) -> Block:
        name = copied(str(seat), HANDWRITING.but(align="centre"))
        plate = Panel(name, padding=(0, 2), behind=cut_out).tall(18)
        return Column(posed(faces[seat]).tall(74), plate, gap=-2).wide(68)

    pitch = Text(_PITCH, SCRAWL.but(size=15 if girls < 5 else 12, colour="ink"), valign="middle")
    return Row(pitch, *map(girl, range(girls)), gap=5).pad(0, 2, 0, 0)


def _cover(context: Context[Data], contents: Contents, gang: Sequence[Otome]) -> Piece:
    tagline = Column(
        picture("emblem").tall(72),
        Text("Tonight’s issue", DISPLAY.but(size=15, align="centre")),
        Text(contents.note, SCRAWL.but(align="centre")) if contents.note else None,
        gap=2,
    )
    story = Row(*(prose(text, BODY.but(size=11.5)) for text in (_PREMISE, _FIRST_STEPS)), gap=16)
    body = Column(
        Row(sprayed("Otome Row", 330), tagline, gap=8),
        picture("skyline") if len(contents.sections) <= _SECTIONS_WITH_SKYLINE else None,
        taped(story).pad(0, 2, 4, 0),
        cover_text(_with_rules(contents), banner, BODY.but(size=13), tint("spray", 0.12)),
        _line_up(gang_faces(context, gang)),
        gap=8,
    )
    stock = context.paper.page
    cover = Piece("Cover", stock, page(stock, body), theme=THEME)
    return filled_in(cover, {str(seat): name for seat, name in enumerate(plate_names(gang))})
