"""The map of how scene tables lead to each other."""

from collections.abc import Sequence

from printkit.page import (
    Art,
    Block,
    Box,
    Column,
    Draw,
    Item,
    Pen,
    Piece,
    Row,
    Shape,
    Span,
    Stock,
    Text,
    clipped,
    ellipse,
    group,
    paginate,
    polygon,
)
from printkit.rules.pure_shoujo.scenes import Scene, SceneTable

from .ornaments import GUTTER, Slant, drift, framed, panel, screentone, spot
from .pages import BANNER_HEIGHT, banner, body_box, heading, page, ring
from .scene_views import LONGEST_NAME, MOST_VIEWS, rolls_to, views
from .scenes import emblem_of, theme_of
from .theme import BODY, HEADING, THEME, drawing

# Past this many tables the arrows are a tangle, and the list of routes stands alone.
_MOST_DRAWN = 8
_LEAST_MAP = 400.0


def scene_map(tables: Sequence[SceneTable], stock: Stock) -> list[Piece]:
    body = body_box(stock)
    room = body.height - BANNER_HEIGHT - GUTTER - 20
    drawn = len(tables) <= _MOST_DRAWN
    routes = Column(heading("Routes"), *(row for table in tables for row in _routes(table)), gap=5)
    parts = paginate(routes, body.width - 24, room, room - _LEAST_MAP if drawn else None)
    top = banner(
        "Where next?",
        "Start on the first table, and keep a coin on the one in use.",
        1,
        ("wink", "joy"),
        "station",
    )
    paint = views if len(tables) <= MOST_VIEWS else _diagram
    diagram = Draw(lambda box: paint(tables, box)).grow() if drawn else None
    faces = [
        page(stock, [top, None if number else diagram, panel(part, padding=(8, 12))])
        for number, part in enumerate(parts)
    ]
    return [Piece("Map of the scene tables", stock, face, theme=THEME) for face in faces]


def _routes(table: SceneTable) -> list[Block]:
    name = Span(table.name, bold=True)
    if not table.links:
        return [Text([name, " leads to no other table."], BODY, place=table.scenes[0].source)]
    return [_route(name, scene) for scene in table.links]


def _route(name: Span, scene: Scene) -> Block:
    odds = Text(f"{scene.ways} in {scene.dice.outcomes}", BODY.but(align="right"))
    return Row(
        Text(
            [name, f", on {scene.label}: {clipped(scene.place, 90)}"], BODY, place=scene.source
        ).grow(2.4),
        Art(drawing("arrow"), "accent").sized(12),
        Text(scene.go_to, BODY.but(bold=True), place=scene.source),
        odds.wide(max(48, odds.width() + 1)),
        gap=8,
        valign="top",
    )


def _diagram(tables: Sequence[SceneTable], box: Box) -> list[Item]:
    radius = min(box.width, box.height) * (0.155 if len(tables) <= 4 else 0.105)
    seats = ring(box.inset(radius + 22), len(tables))
    centres = {table.name: complex(*seat) for table, seat in zip(tables, seats, strict=True)}
    foot = box.within(box.width, box.height * 0.4, 0, 1)
    items = [
        screentone(foot, 0, 2.2),
        *drift("petal", box, 26, 14),
        *drift("glint", box, 14, 14, 40),
    ]
    for number, table in enumerate(tables):
        items.append(_stop(table, number, centres[table.name], radius))
    for table in tables:
        for target in dict.fromkeys(s.go_to for s in table.links if s.go_to != table.name):
            items += _arrow(centres[table.name], centres[target], radius, rolls_to(table, target))
    return framed(Slant().corners(box), items)


def _stop(table: SceneTable, number: int, centre: complex, radius: float) -> Item:
    box = Box(centre.real - radius, centre.imag - radius, 2 * radius, 2 * radius)
    style = HEADING.but(size=radius / 4.4, floor=7, align="centre", leading=1)
    name = Text(
        clipped(table.name, LONGEST_NAME), style, valign="middle", place=table.scenes[0].source
    )
    items = [
        ellipse(box, "paper", "ink", 1.3),
        ellipse(box.inset(4), None, "tone", 1.6),
        spot(emblem_of(table.name), box, 0.5, 0.34, radius * 0.95),
        *name.place(box.inset(radius * 1.17, radius * 0.33, radius * 0.25)),
    ]
    return group(items, colours=theme_of(number).colours)


def _arrow(start: complex, end: complex, radius: float, label: str) -> list[Item]:
    """Each arrow bows to its own side, so that the way back does not lie on it."""
    along = (end - start) / abs(end - start)
    bend = (start + end) / 2 + along * 1j * radius * 0.7
    tail, tip = (p + (bend - p) / abs(bend - p) * (radius + 3) for p in (start, end))
    aim = (tip - bend) / abs(tip - bend)
    neck, middle = tip - aim * 11, (tail + 2 * bend + tip) / 4
    handles = ((tail + 2 * bend) / 3, (neck + 2 * bend) / 3, neck)
    shaft = Pen().move(tail.real, tail.imag).curve(*(n for p in handles for n in (p.real, p.imag)))
    head = [(p.real, p.imag) for p in (tip, neck + aim * 6j, neck - aim * 6j)]
    text = Text(
        label, BODY.but(size=12 if radius > 60 else 10, bold=True, align="centre"), valign="middle"
    )
    width = max(24, text.width() + 12)
    badge = Box(middle.real - width / 2, middle.imag - 12, width, 24)
    return [
        Shape(shaft.path(), None, "accent", 2.4, cap="round"),
        polygon(head, "accent"),
        ellipse(badge, "paper", "accent", 1.3),
        *text.place(badge),
    ]
