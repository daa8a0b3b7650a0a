"""What one table needs for an evening."""

from collections.abc import Sequence
from math import ceil
from random import Random

from printkit import Contents, Context, Kit, Seat, Section
from printkit.furniture import cover_text
from printkit.page import Block, Box, Column, Draw, Grid, Item, Piece, Row, Text, clipped, place_art
from printkit.rules.pure_shoujo import Data, Shoujo
from printkit.rules.pure_shoujo.dice import RANDOM_DICE
from printkit.rules.pure_shoujo.model import VIRTUES
from printkit.rules.pure_shoujo.school import roll_npcs

from .cast import Pose, figure
from .digest import digest
from .extras import blank_extras
from .ornaments import GUTTER, Slant, drift, framed, lace, panel, screentone, spot
from .pages import heading, page
from .places import paled
from .portraits import portrait_panel
from .reference import reference_page
from .relationship_map import relationship_map
from .roster import npc_pages, roster
from .scenes import handouts
from .theme import BODY, LABEL, LOGO, THEME, TITLE, drawing

_PLAYERS_TO_A_REFERENCE = 3
_MOST_STARS = 6
# They fill one page.
_NPCS = 6


def kit(context: Context[Data], seats: Sequence[Seat[Shoujo]], rng: Random) -> Kit:
    data, stock = context.data, context.paper.page
    party = [seat.character for seat in seats]
    named = [character for character in party if character.name]
    references = [reference_page(data.house, stock)] * ceil(len(seats) / _PLAYERS_TO_A_REFERENCE)
    npcs = roll_npcs(_NPCS, party, rng, data)
    spares = blank_extras() * ceil(len(seats) / 4)
    sections = [
        *(seat.section for seat in seats),
        Section("How to play, with every card’s goal", "To share", references),
        Section("Relationship map", "To share", relationship_map(context, named)),
        Section("The sample class", "To share", roster(context)),
        Section("The opening, and who is who", "The dealer", digest(context, party, rng)),
        Section("Scene tables", "The dealer", handouts(data.tables, stock)),
        Section("Classmates and staff", "The dealer", npc_pages(context, npcs)),
        Section("Blank extras", "The dealer", spares),
    ]
    unmade = any(len(character.virtues.given) < len(VIRTUES) for character in party)
    bring = [
        "52 playing cards, no jokers",
        "A d6 and a d12",
        f"{RANDOM_DICE}, to roll {'virtues' if unmade else 'more extras'}",
        "Pencils, an eraser and scissors",
    ]
    return Kit(sections, bring, lambda contents: _cover(context, contents, named))


def _cover(context: Context[Data], contents: Contents, party: Sequence[Shoujo]) -> Piece:
    stock, stars = context.paper.page, party[:_MOST_STARS]
    words = cover_text(contents, heading, BODY.but(size=10.5, leading=1.1), "tint")
    billing = (
        Column(portrait_panel(face).grow(), _credit(one), gap=2)
        for one, face in zip(stars, context.portraits(party), strict=False)
    )
    side = Column(heading("Starring"), Grid(list(billing), 1 + (len(stars) > 2), 6).grow(), gap=4)
    lower = Row(
        panel(words, padding=(8, 12)),
        panel(side, padding=(8, 9)).wide(190 if len(stars) > 2 else 150) if stars else None,
        gap=GUTTER,
    )
    tiers = [Draw(_splash).grow(), lower.tall(min(430, 296 + 8 * len(contents.sections)) - 40)]
    return Piece("Cover", stock, page(stock, tiers, remark=contents.note), theme=THEME)


def _credit(character: Shoujo) -> Block:
    style = LABEL.but(size=9, floor=7, align="centre")
    lines = (clipped(character.name, 18), clipped(character.player, 18))
    return Column(
        Text(lines[0], style, max_lines=1),
        Text(lines[1], style.but(colour="ink", bold=False), max_lines=1),
    ).tall(21)


def _splash(box: Box) -> list[Item]:
    """A confession at the school gate, under the title."""
    school = drawing("view-school")
    height = box.width * school.height / school.width
    size = min(box.height * 0.56, box.width * 0.355)
    x, top = box.centre[0], box.bottom - size * 1.34
    her, him = Pose("shy", "offer", profile=True), Pose("joy", "offer", profile=True, left=True)
    roses = ((0.035, 0.92, 92), (0.965, 0.92, 92))
    picture = [
        screentone(box._replace(height=box.height * 0.7), 2.6, 0),
        paled(place_art(school, box.within(box.width, height, 0.5, 1).moved(0, 14))),
        *drift("petal", box, 36, 16, 4),
        figure("long", her, x - size * 0.72, top, size),
        figure("prince", him, x + size * 0.76, top - 4, size),
        spot("letter", Box(x - size * 0.27, top + size * 0.98, 0, 0), 0, 0, size * 0.3, -8),
        *(spot("rose", box, x, y, size, size * 9) for x, y, size in roses),
    ]
    plate = box.inset(8).within(400, 104, 0.5, 0)
    logo = Text(TITLE, LOGO.but(size=52, align="centre"), valign="middle")
    return [
        *framed(Slant().corners(box), picture),
        *lace(plate, 20, "accent"),
        *logo.place(plate.inset(14, 0, 22)),
    ]
