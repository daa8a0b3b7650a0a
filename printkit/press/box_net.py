"""The flat shape of a tuck box, seen from its printed side.

            tuck
    dust    lid     dust
    side    back    side    front   tab
    dust    base    dust    flap

The tab is glued inside the first side. The base is glued over the flap, as a tucked base would
open under a heavy deck. In two pieces, each has a side, a face and a tab.
"""

from dataclasses import dataclass, field

from printkit.page.frames.paths import Path, Pen, Point
from printkit.page.geometry import Box, mm

# The bleed around the net.
EDGE = 1.5 * mm
# Round the net, for the marks that show where to score.
_BORDER = EDGE + 3 * mm
_TUCK, _TAB, _DUST, _NOTCH = 15 * mm, 12 * mm, 16 * mm, 7 * mm
# How much a flap is trimmed to clear its neighbours.
_EASE = 0.7 * mm
_CORNER, _LEAST_SPARE = 7 * mm, 50 * mm


@dataclass
class Net:
    """`panels` are named as a layout gives them. `spare` is waste paper, for instructions."""

    width: float = 0
    height: float = 0
    panels: dict[str, Box] = field(default_factory=dict)
    glue: dict[str, Box] = field(default_factory=dict)
    spare: Box | None = None
    cuts: Pen = field(default_factory=Pen)
    folds: list[tuple[Point, Point]] = field(default_factory=list)
    inked: Pen = field(default_factory=Pen)
    notch: Pen = field(default_factory=Pen)

    def flap(self, points: list[Point], *, glued: bool = False) -> None:
        """Cut along `points`, and fold between the first and the last."""
        self.cuts.polyline(points)
        self.folds.append((points[0], points[-1]))
        if not glued:
            self.inked.polyline(points).close()

    def fold_marks(self) -> Path:
        """Each fold carried on into the border at both ends, so that no line crosses the art."""
        pen, length = Pen(), _BORDER - EDGE
        for x in sorted({round(a[0], 3) for a, b in self.folds if a[0] == b[0]}):
            pen.move(x, 0).line(x, length).move(x, self.height).line(x, self.height - length)
        for y in sorted({round(a[1], 3) for a, b in self.folds if a[1] == b[1]}):
            pen.move(0, y).line(length, y).move(self.width, y).line(self.width - length, y)
        return pen.path()


def nets(width: float, height: float, depth: float) -> list[list[Net]]:
    """The ways to make a box: in one piece, or in two."""
    ways = [("side", "back", "other_side", "front")], [("side", "back"), ("other_side", "front")]
    return [[_net(walls, width, height, depth) for walls in way] for way in ways]


def _net(walls: tuple[str, ...], width: float, height: float, depth: float) -> Net:
    net, dust = Net(), min(_DUST, depth, width / 2 - _EASE)
    x, top = _BORDER, _BORDER + _TUCK + (depth if "back" in walls else 4 * mm)
    net.cuts.polyline([(x, top), (x, top + height)])
    for name in walls:
        wall = net.panels[name] = Box(x, top, depth if "side" in name else width, height)
        net.inked.rect(wall)
        if name == "back":
            _lid_and_base(net, wall, depth)
        elif name == "front":
            _notch_and_flap(net, wall, depth)
        else:
            net.flap(_tapered(wall, wall.y, -dust))
            net.flap(_tapered(wall, wall.bottom, dust))
        if name != walls[0]:
            net.folds.append(((x, top), (x, wall.bottom)))
        x = wall.right
    tab = net.glue["tab"] = Box(x, top, min(_TAB, depth - _EASE), height)
    far = [(tab.right, top + 3 * mm), (tab.right, tab.bottom - 3 * mm)]
    net.flap([(x, top), *far, (x, tab.bottom)], glued=True)
    net.width = max(tab.right, net.spare.right - EDGE if net.spare else 0) + _BORDER
    net.height = tab.bottom + depth + _BORDER
    return net


def _tapered(wall: Box, y: float, reach: float) -> list[Point]:
    taper = min(2.5 * mm, wall.width / 5)
    return [
        (wall.x, y),
        (wall.x + taper, y + reach),
        (wall.right - taper, y + reach),
        (wall.right, y),
    ]


def _lid_and_base(net: Net, back: Box, depth: float) -> None:
    left, right = back.x, back.right
    lid = net.panels["top"] = Box(left, back.y - depth, back.width, depth)
    base = net.panels["bottom"] = Box(left, back.bottom, back.width, depth)
    net.flap([(left, base.y), (left, base.bottom), (right, base.bottom), (right, base.y)])
    inner, outer, tip = left + _EASE, right - _EASE, lid.y - _TUCK
    for pen in (net.cuts, net.inked):
        pen.polyline([(left, back.y), (left, lid.y), (inner, lid.y), (inner, tip + _CORNER)])
        pen.curve(inner, tip + _CORNER / 2, inner + _CORNER / 2, tip, inner + _CORNER, tip)
        pen.line(outer - _CORNER, tip)
        pen.curve(outer - _CORNER / 2, tip, outer, tip + _CORNER / 2, outer, tip + _CORNER)
        pen.line(outer, lid.y).line(right, lid.y).line(right, back.y)
    net.inked.close()
    net.folds += ((inner, lid.y), (outer, lid.y)), ((left, back.y), (right, back.y))


def _notch_and_flap(net: Net, front: Box, depth: float) -> None:
    middle, y, dip = front.centre[0], front.y, front.y + 1.1 * _NOTCH
    left, right = middle - _NOTCH, middle + _NOTCH
    net.cuts.move(front.x, y).line(left, y).curve(left, dip, right, dip, right, y)
    net.cuts.line(front.right, y)
    net.notch.move(left, y - 1.2 * EDGE).line(left, y).curve(left, dip, right, dip, right, y)
    net.notch.line(right, y - 1.2 * EDGE).close()
    flap = net.glue["flap"] = Box(front.x, front.bottom, front.width, depth - _EASE)
    net.flap(_tapered(front, front.bottom, flap.height), glued=True)
    width = max(_LEAST_SPARE, front.width + 4 * mm)
    net.spare = Box(front.x + 2 * mm, _BORDER, width, y - _BORDER - 2.5 * mm)
