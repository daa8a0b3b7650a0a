"""A mat: a road with a lane for each range bracket, under a view of the foe from there."""

from printkit import Context
from printkit.page import (
    Block,
    Box,
    Column,
    Draw,
    Item,
    Layers,
    Panel,
    Piece,
    Row,
    Rule,
    Text,
    group,
    line,
    place_art,
    polygon,
    rect,
    tint,
    turn,
)
from printkit.rules.otome_row import Data

from . import wording
from .ornaments import label_strip, taped
from .pages import masthead, page
from .portraits import face, standing
from .theme import BODY, CENTRED, THEME, drawing, picture, prose

_VIEW = 118
_USING = (
    "**Stand the main foe in her bay,** and everyone else in the lane for her distance from "
    "that foe. When the foe moves, shift the others instead."
)


def mat(context: Context[Data]) -> Piece:
    stock = context.paper.landscape
    lanes = Row(*map(_lane, range(len(wording.RANGES))))
    body = Column(
        masthead("Range", "How far are you from the trouble?", 170).pad(0, 0, 6, 0),
        Row(*map(_view, wording.RANGES)).tall(_VIEW),
        Rule("ink", 2),
        Row(*(_sign(*bracket) for bracket in wording.RANGES.items())),
        _kerb(),
        lanes.grow(),
        _kerb(),
        taped(Row(prose(_USING), prose(wording.MOVING), gap=18), 7).pad(12, 2, 2, 0),
        gap=-0.5,
    )
    return Piece("Range track", stock, page(stock, body), theme=THEME)


def _view(bracket: str) -> Block:
    if bracket == next(iter(wording.RANGES)):
        return Layers(picture("burst"), face("boss").pad(14, 0, 0, 0))
    return standing(f"range-{bracket.lower()}").pad(0, 3)


def _sign(bracket: str, description: str) -> Block:
    name = Row(label_strip(bracket, 15), align="centre")
    return Column(name, Text(description, BODY.but(align="centre")), gap=4).pad(6, 7, 5)


def _kerb() -> Block:
    def stones(box: Box) -> list[Item]:
        step = box.width / 49
        painted = (Box(box.x + step * stone, box.y, step, box.height) for stone in range(0, 49, 2))
        return [*(rect(stone, "ink") for stone in painted), rect(box, None, "ink", 0.8)]

    return Draw(stones).tall(5)


def _lane(step: int) -> Block:
    def markings(box: Box) -> list[Item]:
        x, y = box.x, box.centre[1]
        halves = ((box.y + 6, y - 16), (box.bottom - 6, y + 16))
        dashes = [line([(x, start), (x, end)], "ink", 2.2, dash=(14, 9)) for start, end in halves]
        half = [(-14, 0), (-5, -9), (-5, -3.5), (5, -3.5), (5, -9)]
        arrow = [(x + side * dx, y + side * dy) for side in (1, -1) for dx, dy in half]
        return [*dashes, polygon(arrow, "spray", "ink", 0.9)] if step else []

    middle = _bay(_distance(step)) if step else _foe_bay()
    bays = (
        Layers(Block().tall(60), bay).grow()
        for bay in (_bay(Draw(_boots)), middle, _bay(Draw(_boots)))
    )
    return Panel(Column(*bays, gap=8), padding=(9, 18), behind=markings)


def _boots(box: Box) -> list[Item]:
    """Stencilled where a standee goes, toes towards the foe."""
    paint, (x, y) = tint("spray", 0.3), box.centre
    pair = (
        place_art(
            drawing("boot"),
            Box(x + side * 12.5 - 10, y - 25, 20, 50),
            paint,
            flip_x=side > 0,
            rotate=side * 6,
        )
        for side in (-1, 1)
    )
    return [group(pair, turn(-90, box.centre), low_ink="keep")]


def _distance(moves: int) -> Block:
    unit = "Move away" if moves == 1 else "Moves away"
    return Column(
        Text(str(moves), CENTRED.but(size=34, colour="accent")),
        Text(unit, CENTRED.but(size=11)),
        valign="middle",
    )


def _bay(painted: Block) -> Block:
    """Room for one standee."""

    def corners(box: Box) -> list[Item]:
        return [
            line([(x, y + dy), (x, y), (x + dx, y)], "spray", 1.4)
            for x, dx in ((box.x, 10), (box.right, -10))
            for y, dy in ((box.y, 10), (box.bottom, -10))
        ]

    return Panel(painted, behind=corners)


def _foe_bay() -> Block:
    boss = face("boss").tall(32)
    mark = Column(boss, Text("Main foe", CENTRED.but(size=13)), valign="middle")
    return Panel(mark, fill="tint", stroke="ink", stroke_width=1.6)
