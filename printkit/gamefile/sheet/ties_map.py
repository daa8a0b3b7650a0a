"""The party in a ring, with a numbered line for each tie, over what the two say of it."""

import math
from collections.abc import Sequence
from itertools import combinations
from typing import Any, NamedTuple

from printkit.game import Context
from printkit.gamefile.characters.schema import TIES
from printkit.gamefile.sheet.dresses import Dress
from printkit.page import (
    Block,
    Box,
    Column,
    Draw,
    Fitted,
    Grid,
    Item,
    Panel,
    Piece,
    Row,
    Span,
    Text,
    ellipse,
    line,
)
from printkit.page.frames.frame import Flaw
from printkit.rules import Character

Point = tuple[float, float]

# The sheets have each tie in full, so the map may cut a long one short.
_LONGEST_NOTES = (240, 120, 70, 40, 20)
_SEAL = 18.0


class Bond(NamedTuple):
    """Two places in the party, and what each has written about the other."""

    ends: tuple[int, int]
    notes: tuple[str, str]


def ties_map(context: Context[Any], dress: Dress, party: Sequence[Character]) -> list[Piece]:
    """No page if nobody has a tie within the party, or if the paper is too small for one."""
    if not (bonds := _bonds(party)):
        return []
    stock, look = context.paper.page, dress.shared(context.game.title, context.game.credit)
    title = "Who is what to whom"
    room = look.room(stock, title)
    for longest in _LONGEST_NOTES:

        def said(size: float, longest: int = longest) -> Block:
            entries = [
                _entry(n, bond, party, dress, size, longest) for n, bond in enumerate(bonds, 1)
            ]
            columns = 1 if len(bonds) < 4 else 2 if len(bonds) < 11 else 3
            return Grid(entries, columns, 8, size * 0.6)

        words = said(Fitted(said, 14, 8).size_for(room.width, room.height * 0.46))
        if (left := room.height - words.height(room.width) - 14) < room.height * 0.4:
            continue
        ring = dress.card(
            Draw(lambda box: look.backdrop(box) + _ring(box, context, dress, party, bonds))
        )
        body = Column(ring.tall(min(left, room.width * 0.95)), words.grow(), gap=14)
        if Flaw not in (face := look.page(stock, title, body.grow())).kinds:
            return [Piece(title, stock, face, theme=dress.theme)]
    return []


def _bonds(party: Sequence[Character]) -> list[Bond]:
    def note(one: int, other: int) -> str:
        name = party[other].name
        return " ".join(t.note for t in getattr(party[one], TIES, ()) if name and t.name == name)

    pairs = combinations(range(len(party)), 2)
    bonds = (Bond((a, b), (note(a, b), note(b, a))) for a, b in pairs)
    return [bond for bond in bonds if any(bond.notes)]


def _seal(number: int, dress: Dress) -> Block:
    style = dress.label.but(size=10, colour="paper", align="centre", tracking=0, leading=1)
    figure = Text(str(number), style, valign="middle")
    return Panel(figure, behind=lambda box: [ellipse(box, "strong", "paper", 1.2)]).sized(_SEAL)


def _entry(
    number: int, bond: Bond, party: Sequence[Character], dress: Dress, size: float, longest: int
) -> Block:
    def quoted(who: Character, note: str) -> Block:
        name = Span(f"{dress.brief(who.name, 26)}: ", bold=True, colour="accent")
        return Text([name, dress.brief(note, longest)], dress.body.but(size=size))

    lines = (quoted(party[end], note) for end, note in zip(*bond, strict=True) if note)
    row = Row(_seal(number, dress), Column(*lines, gap=size / 4, valign="middle"), gap=size / 2)
    radius = dress.tick_radius * 2.5
    return Panel(row, padding=size * 0.55, fill="ground", radius=radius)


def _ring(
    box: Box, context: Context[Any], dress: Dress, party: Sequence[Character], bonds: Sequence[Bond]
) -> list[Item]:
    many = len(party)
    tall = min(
        box.height * (0.27 if many > 4 else 0.36 if many > 2 else 0.7),
        box.width * (0.3 if many > 2 else 0.36),
    )
    wide, caption = tall * 0.9, max(20, tall * 0.2)
    # The first two stand side by side at the top.
    angles = [math.tau * (n - 0.5) / many for n in range(many)]
    across = _spread(
        [math.sin(angle) for angle in angles],
        box.centre[0],
        box.width - wide * (1.4 if many > 4 else 1.7),
    )
    down = _spread([-math.cos(a) for a in angles], box.centre[1], box.height - tall - 14)
    points = list(zip(across, down, strict=True))
    chords = [(points[a], points[b]) for (a, b), _ in bonds]
    items: list[Item] = [line(chord, "strong", 1.6) for chord in chords]
    for who, own, (x, y) in zip(party, context.portraits(party), points, strict=True):
        frame = Box(x - wide / 2, y - tall / 2, wide, tall)
        picture = dress.mount(own or dress.sitter())
        style = dress.heading.but(
            size=min(13, caption * 0.5), floor=7, align="centre", leading=0.95
        )
        name = Text(dress.brief(who.name, 26), style, valign="middle").pad(1, 3)
        items += picture.place(frame.inset(0, 2, caption - 4))
        items += dress.plate(name).place(frame.within(wide * 1.14, caption, 0.5, 1))
    for number, chord in enumerate(chords, 1):
        x, y = _clearest(chord, chords, points, tall * 0.66 + _SEAL / 2)
        items += _seal(number, dress).place(Box(x, y, 0, 0).inset(-_SEAL / 2))
    return items


def _spread(values: Sequence[float], middle: float, length: float) -> list[float]:
    low, high = min(values), max(values)
    scale = length / (high - low) if high - low > 0.01 else 0
    return [middle + (value - (low + high) / 2) * scale for value in values]


def _clearest(
    chord: tuple[Point, Point],
    chords: Sequence[tuple[Point, Point]],
    ends: Sequence[Point],
    reach: float,
) -> Point:
    """The point of a line nearest its middle that is clear of other lines and of the portraits."""
    (x, y), (to_x, to_y) = chord

    def clearance(point: Point) -> float:
        lines = (_distance(point, *other) for other in chords if other != chord)
        portraits = (math.dist(point, end) - reach + _SEAL for end in ends)
        return min(_SEAL * 2.5, *lines, *portraits)

    shares = sorted((n / 40 for n in range(4, 37)), key=lambda share: abs(share - 0.5))
    return max(((x + (to_x - x) * s, y + (to_y - y) * s) for s in shares), key=clearance)


def _distance(point: Point, start: Point, end: Point) -> float:
    """From a point to the line through two others."""
    cross = (end[0] - start[0]) * (point[1] - start[1]) - (end[1] - start[1]) * (
        point[0] - start[0]
    )
    return abs(cross) / math.dist(start, end)
