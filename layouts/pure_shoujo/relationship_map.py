"""The table's shared chart of who feels what. For a party, its names and ties are drawn in."""

from collections.abc import Sequence
from itertools import permutations, product

from printkit import Context
from printkit.page import (
    HANDWRITING,
    Block,
    Box,
    Column,
    Draw,
    Item,
    Piece,
    Row,
    Text,
    clipped,
    ellipse,
    group,
    line,
    polygon,
    rect,
)
from printkit.rules.pure_shoujo import Data, Shoujo
from printkit.rules.pure_shoujo.house import House
from printkit.rules.pure_shoujo.model import KINDS, Kind

from .cast import BOYS, GIRLS, sketch
from .ornaments import Point, Slant, framed, lace, panel, screentone, spot
from .pages import banner, page, prose, ring
from .theme import BODY, THEME
from .wording import KIND_NAMES

_SEATS, _MOST_SEATS = 8, 12
_LEAN = 12
_STEP = 5
# What lies in each corner: how far across and down the chart, how large and how far turned.
_POSY = (
    ("sparkle", 0.32, 0.05, 20, 0),
    ("sparkle", 0.06, 0.28, 16, 0),
    ("blossom", 0.24, 0.03, 24, 168),
    ("blossom", 0.035, 0.2, 22, 154),
    ("rose", 0.155, 0.025, 58, 46),
    ("rose", 0.025, 0.125, 54, 18),
    ("rose", 0.06, 0.045, 88, 256),
)


def relationship_map(context: Context[Data], party: Sequence[Shoujo] = ()) -> list[Piece]:
    """A page for every twelve characters, with spare places for newcomers."""
    data, stock = context.data, context.paper.page
    blurb = "Pencil in each relationship, with an arrow if it only runs one way."
    top = banner("Who likes whom", blurb, 2, ("shy", "cross"), "bridge")
    key = panel(
        Row(*(_key(kind, data.house) for kind in KINDS), gap=14), Slant(top=_LEAN), padding=(7, 14)
    )

    def chart(some: Sequence[Shoujo]) -> Piece:
        faces = context.portraits(some)
        ties = Draw(lambda box: _chart(some, faces, box))
        face = page(stock, [top, ties.grow(), key])
        return Piece("Relationship map", stock, face, theme=THEME)

    return [chart(party[n : n + _MOST_SEATS]) for n in range(0, len(party) or 1, _MOST_SEATS)]


def _key(kind: Kind, house: House) -> Block:
    def sample(box: Box) -> list[Item]:
        return _tie(
            kind, [complex(box.x + x, box.centre[1]) for x in range(0, int(box.width), _STEP)]
        )

    label = prose(f"{KIND_NAMES[kind]} ±{house.bond(kind)}", BODY.but(bold=True, align="centre"))
    return Column(Draw(sample).tall(18), label)


def _chart(party: Sequence[Shoujo], faces: Sequence[Block | None], box: Box) -> list[Item]:
    seats = _SEATS if len(party) <= _SEATS else _MOST_SEATS
    size = 118 if seats == _SEATS else 78
    track = box.inset(size / 2 + 10, size / 2 + 20, size / 2 + 30)
    centres = ring(track, seats)
    taken = [number * seats // len(party) for number in range(len(party))]
    named, drawn = dict(zip(taken, party, strict=True)), dict(zip(taken, faces, strict=True))
    items = _backdrop(box, track.inset(-size * 0.2))
    for (a, one), (b, other) in permutations(named.items(), 2):
        kind, returned = _feeling(one, other), _feeling(other, one)
        if kind and (kind != returned or a < b):
            items += _between(
                kind, (centres[a], centres[b]), box.centre, size, mutual=kind == returned
            )
    for seat, centre in enumerate(centres):
        oval = Box(*centre, 0, 0).inset(-size / 2)
        items += _cameo(oval, drawn.get(seat), None if seat in named else seat)
        items += _ribbon(oval, named[seat].name if seat in named else "")
    return framed(Slant(bottom=_LEAN).corners(box), items)


def _feeling(one: Shoujo, other: Shoujo) -> Kind:
    tie = one.tie_to(other)
    return tie.kind if tie else ""


def _backdrop(box: Box, doily: Box) -> list[Item]:
    """Roses on screentone, round a doily that stays white for the pencil."""
    posies = (
        spot(name, box, abs(x - across), abs(y - down), size, turn)
        for x, y in product((0, 1), (0, 1))
        for name, across, down, size, turn in _POSY
    )
    return [
        screentone(box.inset(-_LEAN), 1.2, 1.7),
        *posies,
        *lace(doily, 24, "accent"),
        ellipse(doily.inset(21), None, "tone", 0.9),
    ]


def _cameo(oval: Box, face: Block | None, spare: int | None) -> list[Item]:
    """A character's face, or at a spare seat the outline of one to finish."""
    window = oval.inset(oval.width * 0.1)
    at = window.centre[0], window.y + window.width * 0.02, window.width * 0.9
    sitter = face.place(window) if face else []
    if spare is not None:
        sitter = [sketch((GIRLS, BOYS)[spare % 2][spare // 2 % 4], *at)]
    ground = ellipse(window, "tint" if face else "paper")
    return [
        *lace(oval, oval.width / 9),
        group([ground, *sitter], clip=ground.path),
        ellipse(window, None, "accent", 1.2),
    ]


def _ribbon(oval: Box, name: str) -> list[Item]:
    band = oval.within(oval.width, 22, 0.5, 1).moved(0, 6)
    top, middle, bottom = band.y + 5, band.centre[1] + 5, band.bottom + 5
    tails = (
        [(x + out * dx, y) for dx, y in ((-9, top), (13, top), (7, middle), (13, bottom))]
        + [(x - out * 9, bottom)]
        for x, out in ((band.x, -1), (band.right, 1))
    )
    style = HANDWRITING.but(size=12, align="centre", leading=1.05)
    written = Text(clipped(name, 30), style, valign="middle")
    return [
        *(polygon(tail, "tone", "ink", 0.9) for tail in tails),
        rect(band, "paper", "ink", 1, radius=1.5),
        *(written.place(band.inset(1, 3)) if name else ()),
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
