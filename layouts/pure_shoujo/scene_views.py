"""A few scene tables as a page of establishing shots, with their links across the gutters."""

from collections.abc import Sequence

from printkit.page import Box, Item, Panel, Text, clipped, group, place_art, polygon
from printkit.rules.pure_shoujo.scenes import SceneTable

from .ornaments import GUTTER, Slant, drift, framed, screentone
from .places import picture_of, setting
from .scenes import emblem_of, theme_of
from .theme import HEADING, LABEL, drawing

# With more panels than this, some pair of them would share no gutter.
MOST_VIEWS = 3
LONGEST_NAME = 40
_DRAWN = ("school", "tower", "sun")
_LEAN = 22.0
_ARROW_LENGTH, _ARROW_WIDTH, _ARROW_HEAD, _ARROWS_APART = 74.0, 38.0, 22.0, 33.0


def rolls_to(table: SceneTable, target: str) -> str:
    """The rolls that lead from one table to another, if any do."""
    return clipped(", ".join(scene.label for scene in table.links if scene.go_to == target), 12)


def views(tables: Sequence[SceneTable], box: Box) -> list[Item]:
    panels = _panels(box, len(tables))
    items: list[Item] = []
    for number, (table, (at, slant)) in enumerate(zip(tables, panels, strict=True)):
        view = [
            *framed(slant.corners(at), _view(table, number, at, slant)),
            *_caption(table, number, at),
        ]
        items.append(group(view, colours=theme_of(number).colours))
    for start, table in enumerate(tables):
        for end, target in enumerate(tables):
            if start != end and (rolls := rolls_to(table, target.name)):
                arrow = _arrow(*_crossing(panels[start][0], panels[end][0]), rolls)
                items.append(group(arrow, colours=theme_of(end).colours))
    return items


def _panels(box: Box, many: int) -> list[tuple[Box, Slant]]:
    """The first table across the top, and the others side by side under it."""
    if many == 1:
        return [(box, Slant())]
    top = box._replace(height=box.height * 0.48)
    below = box.inset(top.height + GUTTER, 0, 0)
    if many == 2:
        return [(top, Slant()), (below, Slant())]
    left, right = (below.within((box.width - GUTTER) / 2, below.height, side) for side in (0, 1))
    return [(top, Slant()), (left, Slant(right=_LEAN)), (right, Slant(left=_LEAN))]


def _view(table: SceneTable, number: int, box: Box, slant: Slant) -> list[Item]:
    """The place itself, if it has a drawing of the panel's shape; else one of its scenes."""
    name, ground = emblem_of(table.name), box.inset(0, -max(slant) / 2)
    view = drawing(f"view-{name}") if name in _DRAWN else None
    if view is None or not 0.7 < view.width / view.height * box.height / box.width < 1.4:
        shown = next(
            filter(None, map(picture_of, (table.name, *(s.place for s in table.scenes)))), "avenue"
        )
        return setting(shown, ground)
    height = ground.width * view.height / view.width
    picture = ground.within(ground.width, height, down=1 if number or height < box.height else 0.6)
    petals = drift("petal", box, 16, 11, 3) if name == "school" else []
    sky = screentone(ground._replace(height=box.height * 0.66), 1.8, 0)
    return [sky, place_art(view, picture), *petals]


def _caption(table: SceneTable, number: int, box: Box) -> list[Item]:
    """A narrator's box, in a corner that no arrow reaches."""
    style = HEADING.but(size=16 if number else 19, floor=7, leading=1.05, align="centre")
    name = Text(
        clipped(table.name, LONGEST_NAME), style, valign="middle", place=table.scenes[0].source
    )
    width = min(name.width() + 26, box.width * 0.7)
    # Below, it is low enough to stand on the ground and hide nothing.
    at = box.inset(3, 9).within(width, 23, 0, 1) if number else box.inset(9).within(width, 32, 0, 0)
    return Panel(name, padding=(2, 8), fill="paper", stroke="ink", stroke_width=1.1).place(at)


def _crossing(start: Box, end: Box) -> tuple[complex, complex]:
    """Where an arrow crosses the gutter, beside the one that comes back, and its direction."""
    if start.y == end.y:
        along = complex(1 if end.x > start.x else -1)
        middle = complex(max(start.x, end.x) - GUTTER / 2, start.centre[1])
    else:
        lower = max(start, end, key=lambda panel: panel.y)
        along = 1j if lower is end else -1j
        middle = complex(lower.x + lower.width * 0.49, lower.y - GUTTER / 2)
    return middle + along * 1j * _ARROWS_APART, along


def _arrow(middle: complex, along: complex, rolls: str) -> list[Item]:
    """A broad arrow in the colour of where it leads, with the roll on it."""
    tip, shaft = _ARROW_LENGTH / 2, _ARROW_WIDTH / 2
    neck = tip - _ARROW_HEAD
    side = [complex(-tip, shaft), complex(neck, shaft), complex(neck, shaft + 10)]
    outline = (middle + p * along for p in (*side, tip, *(p.conjugate() for p in side[::-1])))
    corners = [(p.real, p.imag) for p in outline]
    centre = middle - along * 7
    label = Box(centre.real - shaft, centre.imag - shaft, _ARROW_WIDTH, _ARROW_WIDTH).inset(2)
    word = LABEL.but(size=10, colour="paper", align="centre", upper=True)
    figure = HEADING.but(size=21, floor=7, leading=1, colour="paper", align="centre")
    return [
        group([polygon(corners, "paper", "paper", 7)], low_ink="keep"),
        polygon(corners, "accent", "ink", 1.2),
        *Text("Roll", word).place(label),
        *Text(rolls, figure, valign="middle").place(label.inset(11, 0, 0)),
    ]
