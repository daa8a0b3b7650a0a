"""What lies just outside each cut, so that a stray one shows nothing but the piece's own art."""

from collections.abc import Iterator, Sequence
from functools import cache

from printkit.page import Box, Frame, Matrix, Pen, Piece, Shape, mm
from printkit.page.colours import WHITE, Palette, Rgb
from printkit.page.frames.frame import Group, Picture
from printkit.page.frames.paths import Path
from printkit.page.geometry import IDENTITY
from printkit.press.grid import MISCUT, SheetGrid

# A hair less than pieces have, which keeps the edge of their art off the paper.
OUTER_BLEED = 3 * mm


def share_cuts(pieces: Sequence[Piece]) -> bool:
    """Whether neighbours may touch: one flat colour round the faces, and backs that are alike."""
    root, trim = Palette(), pieces[0].stock.box

    @cache
    def border(side: Frame | None, roles: tuple[tuple[str, str], ...]) -> Rgb | None:
        edges = _at_the_edge(side, IDENTITY, root.within(roles), trim) if side else iter(())
        return next(edges, root[WHITE])

    face, back = (border(side, pieces[0].theme.roles) for side in (pieces[0].face, pieces[0].back))
    if face is None or any(border(p.face, p.theme.roles) != face for p in pieces):
        return False
    one_back = len({(p.back, p.theme.roles) for p in pieces}) == 1
    return one_back or all(back and border(p.back, p.theme.roles) == back for p in pieces)


def _at_the_edge(frame: Frame, matrix: Matrix, palette: Palette, trim: Box) -> Iterator[Rgb | None]:
    """From the top down, what comes near the cut: a ground's colour, or None for anything else."""
    inside, outside = trim.inset(MISCUT), trim.inset(-MISCUT)
    for item in reversed(frame.items):
        if type(item) is Shape:
            box, line = matrix.box(item.path.bounds), item.width * matrix.scale * bool(item.stroke)
            if not inside.contains(box.inset(-line / 2)):
                is_ground = box.inset(line / 2).contains(outside) and item.fill_opacity == 1
                is_ground &= not item.gradient and item.path == Pen().rect(item.path.bounds).path()
                yield palette[item.fill] if item.fill and is_ground else None
        elif type(item) is Picture and not inside.contains(matrix.box(item.box)):
            yield None
        elif type(item) is Group:
            inner = item.matrix.then(matrix)
            reach = matrix.box(item.clip.bounds) if item.clip else inner.box(item.frame.box)
            if not (reach.width and inside.contains(reach)):
                is_cropped = item.clip and not reach.contains(outside)
                for colour in _at_the_edge(item.frame, inner, palette.within(item.colours), trim):
                    yield None if is_cropped else colour


def bleed_outlines(cells: Sequence[Box], grid: SheetGrid, outer: tuple[float, float]) -> list[Path]:
    """How far each cell's art runs: halfway to a neighbour, or else `outer` across and down."""
    first, near = cells[0], grid.bleed
    width, height = first.width + 2 * near, first.height + 2 * near
    places = [(round((c.x - first.x) / width), round((c.y - first.y) / height)) for c in cells]
    taken, far_x, far_y = set(places), max(near, outer[0]), max(near, outer[1])
    outlines = []
    for cell, (column, row) in zip(cells, places, strict=True):
        points = []
        for right, down in ((-1, -1), (1, -1), (1, 1), (-1, 1)):
            beside, below = (column + right, row) in taken, (column, row + down) in taken
            steps = [(near if beside else far_x, near if below else far_y)]
            # Two pieces bleed into the corner of an empty place, and meet on its diagonal.
            if beside != below and (column + right, row + down) in taken:
                mitre = (2 * near - far_x, far_y) if beside else (far_x, 2 * near - far_y)
                steps = (
                    [(near, near), mitre] if beside == (right == down) else [mitre, (near, near)]
                )
            x, y = cell.right if right > 0 else cell.x, cell.bottom if down > 0 else cell.y
            points += [(x + right * dx, y + down * dy) for dx, dy in steps]
        outlines.append(Pen().polyline(points).close().path())
    return outlines
