"""The stand-ins that a template can name: one for each built-in look's faces, and one for its back.

Each draws into a box at the origin, and may run over its edges.
"""

import math
from collections.abc import Callable
from functools import lru_cache
from itertools import product
from random import Random
from typing import NamedTuple
from zlib import crc32

from printkit.decks.assets.stand_ins.landscapes import landscape_for
from printkit.decks.assets.stand_ins.subjects import subject_of
from printkit.decks.columns.cards import Card
from printkit.page.blocks.base import Painter
from printkit.page.colours import WHITE, mix, tint
from printkit.page.frames.frame import Frame, Group, Item, Shape, group
from printkit.page.frames.paths import Pen
from printkit.page.frames.shapes import ellipse, rect
from printkit.page.geometry import Box, Matrix, shift
from printkit.page.pictures.drawings import art, art_sheet, place_art

# Cards with the same subject and variant share one drawing in a file.
_VARIANTS = 48
_YELLOW = "sunshine|#ffd43b"
_SEPIA = {
    "paper": "#fffaea",
    "tint": mix("tint", "#f7dfa5", 0.3),
    "soft": mix("soft", "#d9bd80", 0.55),
    "mid": mix("mid", "#a8905a", 0.7),
}
_WASH = {"tint": WHITE, "paper": WHITE} | {
    shade: tint("strong", share)
    for shade, share in (("soft", 0.06), ("mid", 0.12), ("accent", 0.18), ("deep", 0.26))
}
# A tile's ground and figure.
_TILE_COLOURS = (
    ("deep", "mid"),
    ("tint", "accent"),
    ("accent", "tint"),
    ("soft", "strong"),
    ("deep", _YELLOW),
    ("mid", "deep"),
    ("strong", "soft"),
)


class Motif(NamedTuple):
    """All that a stand-in takes from its card."""

    subject: Frame | None = None
    landscape: str = ""
    variant: int = 0


def _heraldry(box: Box, motif: Motif) -> list[Item]:
    """An engraved landscape, behind a coat of arms if there is a subject."""
    nearer, flipped = divmod(motif.variant, 2)
    side, lines = max(box.width, box.height) * (1 + 0.22 * nearer), Pen()
    for y in range(0, math.ceil(box.height), 2):
        lines.move(0, y).line(box.width, y)
    landscape = art(f"scenes/{motif.landscape}")
    view = place_art(
        landscape,
        box.within(side, side, 0.5 + (0, 0.35, -0.3)[nearer], 0.45),
        colours=_SEPIA,
        flip_x=bool(flipped),
    )
    # As outlines, a wood would be a tangle.
    washed = Frame(landscape.width, landscape.height, (group(landscape.items, colours=_WASH),))
    view = view._replace(low_ink="omit" if motif.subject else washed)
    engraving = Shape(lines.path(), None, "deep", 0.3, stroke_opacity=0.16)
    items: list[Item] = [view, group([engraving], low_ink="omit")]
    if motif.subject:
        size = min(box.width / 1.2, box.height) * 0.94
        arms = box.within(size * 1.2, size)
        charge = arms.within(size * 0.45, size * 0.45, down=0.39)
        items += [place_art(art("stand_ins/arms"), arms), _subject(motif.subject, charge, "soft")]
    return items


def _geometry(box: Box, motif: Motif) -> list[Item]:
    """Whole tiles at the ends of the window, and between them a large one for the subject."""
    dice, side = Random(motif.variant), min(box.width, box.height)
    cell = side / 3
    ends = max(1, round((max(box.width, box.height) - side) / cell))
    before, after = ends // 2 * cell, (ends - ends // 2) * cell
    if box.width >= box.height:
        field, strip = box.inset(0, after, 0, before), Box(0, 0, after, side)
        strips = strip, strip.moved(field.right, 0)
    else:
        field, strip = box.inset(before, 0, after, 0), Box(0, 0, side, after)
        strips = strip, strip.moved(0, field.bottom)
    tiles = [_tiles(strip, cell, dice) for strip in strips[0 if before else 1 :]]
    if not motif.subject:
        return [*tiles, place_art(_quilt_block(dice), field, fit="cover")]
    shape = _square(art_sheet("stand_ins/tiles")[dice.choice(("leaf", "dome", "quarter"))])
    colours = {"ground": "soft", "figure": "tint"}
    return [
        *tiles,
        group([rect(field, "paper")], low_ink="omit"),
        place_art(shape, field, colours=colours, fit="stretch")._replace(low_ink=_washed(shape)),
        _subject(motif.subject, field.inset(min(field.width, field.height) * 0.15), "paper"),
    ]


def _cartoon(box: Box, motif: Motif) -> list[Item]:
    """A little monster, who tells of the subject in a speech bubble."""
    dice, size = Random(motif.variant), min(box.width / 1.4, box.height)
    stage = box.within(size * 1.4, size, down=0.7)
    hill = Box(-box.width / 4, stage.y + size * 0.8, box.width * 1.5, box.height)
    confetti = place_art(art("stand_ins/confetti"), box, fit="cover", flip_x=dice.random() < 0.5)
    items: list[Item] = [group([confetti, ellipse(hill, "tint")], low_ink="omit")]
    if not motif.subject:
        return [*items, _critter(stage.within(size * 0.84, size * 0.84, down=0.6), dice, "mid")]
    bubble = Box(stage.x + size * 0.05, stage.y + size * 0.12, size * 0.88, size * 0.88)
    teller = Box(stage.x + size * 0.87, stage.y + size * 0.44, size * 0.5, size * 0.5)
    return [
        *items,
        _critter(teller, dice, "mid"),
        place_art(_square(art_sheet("stand_ins/critters")["bubble"]), bubble),
        _subject(motif.subject, bubble.within(size * 0.52, size * 0.52, down=0.41), _YELLOW),
    ]


def _damask(box: Box, motif: Motif) -> list[Item]:
    """A woven ground round a compass rose, the same either way up."""
    side = min(box.width, box.height)
    weave = [place_art(art("stand_ins/damask"), cell) for _, cell in _centred(box, side / 4)]
    return [
        group([rect(box, "deep"), *weave], low_ink="omit"),
        place_art(art("stand_ins/rosette"), box.within(side * 0.86, side * 0.86)),
    ]


def _mosaic(box: Box, motif: Motif) -> list[Item]:
    """Four tiles across, or a single row of them in a strip."""
    short, long = sorted((box.width, box.height))
    return [_tiles(box, short if long > 2.5 * short else short / 4, Random(3), outlined=True)]


def _crowd(box: Box, motif: Motif) -> list[Item]:
    dice, cell = Random(5), min(box.width, box.height) / 3.7
    skins = (_YELLOW, "soft", "#ff9fb0", "paper", "mid")
    items: list[Item] = [group([rect(box, "accent")], low_ink="omit")]
    for number, (row, place) in enumerate(_centred(box, cell)):
        spot = place.moved(row % 2 * cell / 2, 0).inset(cell * 0.04)
        critter = _critter(spot, dice, skins[(number + row) % len(skins)], dice.uniform(-12, 12))
        if box.y < spot.centre[1] < box.bottom:
            items.append(critter._replace(low_ink="auto" if box.contains(spot) else "omit"))
    return items


def _subject(drawing: Frame, box: Box, wash: str) -> Item:
    placed = place_art(drawing, box, "deep", colours={"wash": wash}, low_ink="keep")
    return placed._replace(shared=False)


def _centred(box: Box, side: float) -> list[tuple[int, Box]]:
    """Squares that cover the box, with one at its centre, and the row of each."""
    across, down = (math.ceil(length / side / 2) for length in (box.width, box.height))
    return [
        (row, box.within(side, side).moved(column * side, row * side))
        for row in range(-down, down + 1)
        for column in range(-across, across + 1)
    ]


def _tiles(box: Box, side: float, dice: Random, outlined: bool = False) -> Group:
    """Whole tiles, about `side` square. Colours go in turn, so that neighbours differ."""
    across, down = (max(1, round(length / side)) for length in (box.width, box.height))
    shapes, first = list(art_sheet("stand_ins/tiles").values()), dice.randrange(len(_TILE_COLOURS))
    tiles = []
    for y, x in product(range(down), range(across)):
        shape, place = _square(dice.choice(shapes)), Box(x * side, y * side, side, side)
        colours = _TILE_COLOURS[(first + x + 3 * y) % len(_TILE_COLOURS)]
        tiles.append(_tile(shape, place, colours, dice.randrange(4), outlined))
    return place_art(Frame(across * side, down * side, tuple(tiles)), box, fit="stretch")


def _quilt_block(dice: Random) -> Frame:
    """One tile turned four ways about a centre, in two pairs of colours."""
    shape = _square(art_sheet("stand_ins/tiles")[dice.choice(("quarter", "leaf", "arcs", "dome"))])
    pairs, first = dice.sample(_TILE_COLOURS, 2), dice.randrange(4)
    tiles = (
        _tile(shape, Box(x, y, 100, 100), pairs[n % 2], first + n)
        for n, (x, y) in enumerate(((0, 0), (100, 0), (100, 100), (0, 100)))
    )
    return Frame(200, 200, tuple(tiles))


def _tile(
    shape: Frame, box: Box, colours: tuple[str, str], turns: int, outlined: bool = False
) -> Item:
    roles = {"ground": colours[0], "figure": colours[1]}
    # Tiles overlap by a hair, or a viewer shows the seams.
    tile = place_art(shape, box.inset(-0.1), colours=roles, rotate=90 * turns)
    washed = _washed(shape, "soft")
    if outlined and isinstance(figure := shape.items[-1], Shape):
        # It is drawn small, so that its outline stands clear of its neighbours'.
        figure = figure._replace(fill="tint", stroke="strong", width=2, join="round")
        washed = Frame(100, 100, (group([figure], Matrix(0.8, 0, 0, 0.8, 10, 10)),))
    # Two shapes are cheaper to repeat than to share.
    return tile._replace(shared=False, low_ink=washed)


def _washed(shape: Frame, figure: str = "tint") -> Frame:
    """A tile in low ink: its figure alone, in a pale colour."""
    return Frame(100, 100, (group(shape.items, colours={"ground": WHITE, "figure": figure}),))


def _critter(box: Box, dice: Random, skin: str, lean: float = 0) -> Group:
    sheet = art_sheet("stand_ins/critters")
    parts = (
        sheet[dice.choice([name for name in sheet if name.startswith(kind)])]
        for kind in ("body", "eyes", "mouth")
    )
    return place_art(_square(*parts), box, colours={"skin": skin}, rotate=lean)


@lru_cache(maxsize=256)
def _square(*parts: Frame) -> Frame:
    """Drawings from a sheet, one over another, in the square that each was drawn in."""
    return Frame(100, 100, tuple(item for part in parts for item in part.items))


_PICTURES = {"heraldry": _heraldry, "geometry": _geometry, "cartoon": _cartoon}
# These take nothing from the card, so that a back gives nothing away.
PATTERNS = {"damask": _damask, "mosaic": _mosaic, "crowd": _crowd}
STYLES: dict[str, Callable[[Box, Motif], list[Item]]] = {**_PICTURES, **PATTERNS}


def _motif(style: str, card: Card) -> Motif:
    subject, kind = subject_of(card), card.role("type")
    # A type's cards with one icon share a picture, so a large deck needs few drawings.
    seed = card.own_icon + kind if card.own_icon else card.name
    variant = crc32(seed.encode()) // 256 % _VARIANTS
    if style != "heraldry":
        return Motif(subject, "", variant)
    if not subject:
        clues = f"{card.name} {kind} {card.role('text')}"
        return Motif(None, landscape_for(clues, seed), variant % 6)
    # A shield would hide all but the flag of the castle.
    return Motif(subject, landscape_for(card.name, seed).replace("castle", "peaks"))


def stand_in(style: str, card: Card) -> Painter:
    motif = _motif(style, card) if style in _PICTURES else Motif()

    def paint(box: Box) -> list[Item]:
        drawing = _drawn(style, motif, round(box.width, 2), round(box.height, 2))
        return [Group(drawing, shift(box.x, box.y), Pen().rect(box).path(), shared=True)]

    return paint


@lru_cache(maxsize=1024)
def _drawn(style: str, motif: Motif, width: float, height: float) -> Frame:
    # A window that text has squeezed to a sliver would take countless tiles.
    least = max(width, height) / 12
    box = Box(0, 0, max(width, least), max(height, least))
    return Frame(box.width, box.height, tuple(STYLES[style](box, motif)))
