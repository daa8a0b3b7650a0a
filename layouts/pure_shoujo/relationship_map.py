"""The table's shared chart of who feels what. For a party, its names and ties are drawn in."""

from collections.abc import Sequence
from itertools import permutations

from printkit.page import (
    HANDWRITING,
    Block,
    Box,
    Column,
    Draw,
    Item,
    Piece,
    Row,
    Stock,
    Text,
    ellipse,
    line,
    polygon,
    rect,
)
from printkit.rules.pure_shoujo.house import House
from printkit.rules.pure_shoujo.model import KINDS, Kind, Shoujo

from .manga import Point, Slant, drift, framed, panel, screentone, spot
from .style import BODY, HOUSE_NOTE, THEME
from .widgets import banner, clipped, page, prose, ring

_SEATS, _MOST_SEATS = 8, 12
_LEAN = 12
_STEP = 5


def relationship_map(house: House, stock: Stock, party: Sequence[Shoujo] = ()) -> list[Piece]:
    """A page for every twelve characters, with spare places for newcomers."""
    blurb = "Draw a line for each relationship, with an arrow if it only runs one way. Use pencil."
    top = banner("Who likes whom", blurb, 2, ("shy", "cross"), "letter")
    key = panel(
        Row(*(_key(kind, house) for kind in KINDS), gap=14), Slant(top=_LEAN), padding=(7, 14)
    )

    def chart(some: Sequence[Shoujo]) -> Piece:
        face = page(stock, [top, Draw(lambda box: _chart(some, box)).grow(), key], HOUSE_NOTE)
        return Piece("Relationship map", stock, face, theme=THEME)

    return [chart(party[n : n + _MOST_SEATS]) for n in range(0, len(party) or 1, _MOST_SEATS)]


def _key(kind: Kind, house: House) -> Block:
    name = {"significant other": "SO", "true love": "True Love"}.get(kind, kind.title())

    def sample(box: Box) -> list[Item]:
        return _tie(
            kind, [complex(box.x + x, box.centre[1]) for x in range(0, int(box.width), _STEP)]
        )

    label = prose(f"{name} ±{house.bond(kind)}†", BODY.but(bold=True, align="centre"))
    return Column(Draw(sample).tall(18), label)


def _chart(party: Sequence[Shoujo], box: Box) -> list[Item]:
    seats = _SEATS if len(party) <= _SEATS else _MOST_SEATS
    size = 92 if seats == _SEATS else 58
    centres = ring(box.inset(size / 2 + 14, size / 2 + 22, size / 2 + 30), seats)
    taken = [number * seats // len(party) for number in range(len(party))]
    named = dict(zip(taken, party, strict=True))
    corners = [box.within(110, 110, x, y) for x in (0, 1) for y in (0, 1)]
    items = [screentone(box._replace(height=80), 2.2, 0)]
    items += [item for n, c in enumerate(corners) for item in drift("petal", c, 5, 13, 7 * n)]
    items += [
        spot("rose", box, x, y, 62, 90 * x)
        for x, y in ((0.03, 0.03), (0.97, 0.03), (0.03, 0.98), (0.97, 0.96))
    ]
    for (a, one), (b, other) in permutations(named.items(), 2):
        kind, returned = _feeling(one, other), _feeling(other, one)
        if kind and (kind != returned or a < b):
            items += _between(
                kind, (centres[a], centres[b]), box.centre, size, mutual=kind == returned
            )
    for seat, centre in enumerate(centres):
        items += _frame(centre, size, named[seat].name if seat in named else "")
    return framed(Slant(bottom=_LEAN).corners(box), items)


def _feeling(one: Shoujo, other: Shoujo) -> Kind:
    tie = one.tie_to(other)
    return tie.kind if tie else ""


def _frame(centre: Point, size: float, name: str) -> list[Item]:
    """A cameo to draw a face in, over a label for the name."""
    oval = Box(centre[0] - size / 2, centre[1] - size / 2, size, size)
    label = oval.within(size + 20, 23, 0.5, 1).moved(0, 10)
    written = Text(
        clipped(name, 30), HANDWRITING.but(align="centre", leading=1.05), valign="middle"
    )
    return [
        ellipse(oval, "paper", "ink", 1.1),
        ellipse(oval.inset(3.5), None, "tone", 1.2, dash=(1.2, 2.4)),
        spot("blossom", oval, 0.13, 0.15, 20, centre[0]),
        rect(label, "paper", "accent", 0.9, radius=5),
        *(written.place(label.inset(1, 4)) if name else ()),
    ]


def _between(
    kind: Kind, ends: Sequence[Point], hub: Point, size: float, *, mutual: bool
) -> list[Item]:
    """A tie bows towards the hub, so that it never runs behind a third character."""
    start, end = (complex(*point) for point in ends)
    aside = 0 if mutual else (end - start) / abs(end - start) * 30j
    bend = (start + end) / 2 * 0.35 + complex(*hub) * 0.65 + aside
    steps = int(abs(end - start) / _STEP)
    shares = (step / steps for step in range(steps))
    curve = (start * (1 - t) ** 2 + 2 * bend * t * (1 - t) + end * t**2 for t in shares)
    points = [
        p for p in curve if min(abs(p - start), abs(p - end)) > size * (0.45 if mutual else 0.8)
    ]
    items = _tie(kind, points)
    tip, along = points[-1], (points[-1] - points[0]) / abs(points[-1] - points[0])
    head = (tip + along * 8, tip + along * 5j, tip - along * 5j)
    return items if mutual else [*items, polygon([(p.real, p.imag) for p in head], "pen")]


def _tie(kind: Kind, points: Sequence[complex]) -> list[Item]:
    """Each kind is a line that anyone can copy with a pencil."""
    along = (points[-1] - points[0]) / abs(points[-1] - points[0])
    zigzag = along * 3j if kind == "nemesis" else 0
    drawn = [point + zigzag * (-1) ** n for n, point in enumerate(points)]
    # On a long line the hearts stand off centre, where the lines across the ring do not meet.
    middle = points[len(points) // (2 if len(points) < 30 else 3)]
    offsets = {"significant other": (0,), "true love": (-15, 0, 15)}.get(kind, ())
    hearts = (middle + along * offset for offset in offsets)
    return [
        line([(p.real, p.imag) for p in drawn], "pen", 1.2, dash=(5, 4) if kind == "enemy" else ()),
        *(spot("heart", Box(p.real, p.imag, 0, 0), 0, 0, 15) for p in hearts),
    ]
