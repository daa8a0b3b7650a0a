"""A mat with a lane for each range bracket."""

from printkit.game import Context
from printkit.page import Block, Box, Column, Draw, Item, Panel, Piece, Row, Text, line, place_art
from printkit.rules.otome_row.words import Data

from . import summary
from .look import (
    BODY,
    SCRAWL,
    THEME,
    drawing,
    label_strip,
    page,
    picture,
    prose,
    sprayed,
    taped,
)


def mat(context: Context[Data]) -> Piece:
    stock = context.paper.landscape
    title = Column(
        sprayed("Range", 170),
        Text("How far are you from the trouble?", SCRAWL.but(align="centre")),
        valign="middle",
    )
    top = Row(title.wide(180), picture("skyline").align("right", "bottom"), gap=10)
    lanes = Row(*(_lane(step, *bracket) for step, bracket in enumerate(summary.RANGES.items())))
    using = (
        "**Stand the main foe in Too Close,** and everyone else in the lane for her distance from "
        "that foe. When the foe moves, shift the others instead."
    )
    note = taped(Row(prose(using), prose(summary.MOVING), gap=18), 8).pad(12, 2, 2, 0)
    body = Column(top, Panel(lanes.grow(), stroke="ink", stroke_width=2), note, gap=-1)
    return Piece("Range track", stock, page(stock, body), theme=THEME)


def _lane(step: int, name: str, description: str) -> Block:
    def road_marking(box: Box) -> list[Item]:
        ends = [(box.x, box.y + 8), (box.x, box.bottom - 8)]
        return [line(ends, "ink", 2.2, dash=(16, 11))] if step else []

    def foe_from_here(box: Box) -> list[Item]:
        # Seen through a ring of spray, the foe shrinks with each bracket.
        ring = box.within(box.height, box.height)
        size = ring.width * 0.66 * 0.7**step
        return [
            place_art(drawing("spray-ring"), ring),
            place_art(drawing("boss"), ring.within(size, size)),
        ]

    lane = Column(
        Row(label_strip(name, 16), align="centre"),
        Text(description, BODY.but(align="centre")).tall(38),
        Block().grow(),
        Draw(foe_from_here).tall(72),
        gap=6,
    )
    return Panel(lane, padding=(10, 7), behind=road_marking)
