"""The same layout with white grounds, outlines for fills, and pale pictures."""

from collections.abc import Iterable
from dataclasses import replace

from printkit.page.colours import CURRENT, WHITE, Palette, luminance
from printkit.page.frames.frame import (
    Field,
    Frame,
    Group,
    Item,
    LowInk,
    Picture,
    Shape,
    TextRun,
    group,
)
from printkit.page.frames.paths import Point
from printkit.page.frames.pieces import Piece
from printkit.page.geometry import Box
from printkit.page.pictures.occlusion import Layer, ground, layers

_INK = "#222222"
_FAINT = "#9a9a9a"
# Lighter than this is hard to read on white; lighter than _PALE is hard to see at all.
_LIGHT, _PALE = 0.3, 0.6
# In points on paper: the largest fills that stay solid, and the widest stroke.
_SMALL_AREA, _ICON_AREA, _THIN, _WIDEST_STROKE, _OUTLINE = 150.0, 800.0, 2.0, 1.5, 0.5
_PICTURE_STRENGTH = 0.45
_LEFT_OUT = ("omit", "halo")

Points = tuple[Point, ...]


def low_ink(pieces: Iterable[Piece]) -> list[Piece]:
    saver, root = _InkSaver(), Palette()
    done: dict[tuple[Frame, int], Frame] = {}

    def side(frame: Frame, piece: Piece) -> Frame:
        palette = root.within(piece.theme.roles)
        if (key := (frame, id(palette))) not in done:
            # A board's picture is what the game is played on, whatever is written over it.
            cleared = _cleared(frame, palette, "auto" if piece.stock.kind == "board" else "omit")
            done[key] = saver.frame(cleared, palette, 1.0, ())[0]
        return done[key]

    return [replace(p, face=side(p.face, p), back=p.back and side(p.back, p)) for p in pieces]


def _cleared(side: Frame, palette: Palette, behind: LowInk) -> Frame:
    """Marks any picture under text as `behind`. Text on a picture that is kept is kept too."""
    if Picture not in side.kinds and not any(
        isinstance(g, Group) and g.file for g, _ in side.walk(Group)
    ):
        return side
    stack = layers(side, palette, lambda each: each.file)
    stack = [layer for layer in stack if all(g.low_ink not in _LEFT_OUT for g in layer.groups)]
    marks: dict[tuple[int, ...], LowInk] = {}
    for number, text in enumerate(stack):
        if isinstance(text.item, TextRun):
            x, y, width, height = text.matrix.box(text.item.box)
            for share in (0.1, 0.5, 0.9):
                point, below = (x + width * share, y + height * share), stack[:number]
                while (under := ground(below, point)) and not isinstance(under.item, Shape):
                    if any(g.low_ink == "keep" for g in under.groups):
                        marks[_with_halo(text)] = "keep"
                        break
                    marks[under.trail] = behind
                    below = [layer for layer in below if layer is not under]
    # The deepest first, since marking an item puts what is inside it a level further down.
    for trail, mark in sorted(marks.items(), key=lambda each: -len(each[0])):
        side = _marked(side, trail, mark)
    return side


def _with_halo(text: Layer) -> tuple[int, ...]:
    """The trail to the text, or to the group that holds it and its outline or shadow."""
    for depth, outer in enumerate(text.groups, 1):
        if isinstance(first := outer.frame.items[0], Group) and first.low_ink == "halo":
            return text.trail[:depth]
    return text.trail


def _marked(frame: Frame, trail: tuple[int, ...], mark: LowInk) -> Frame:
    items, item = list(frame.items), frame.items[trail[0]]
    if trail[1:] and isinstance(item, Group):
        items[trail[0]] = item._replace(frame=_marked(item.frame, trail[1:], mark))
    else:
        items[trail[0]] = group([item], low_ink=mark)
    return Frame(frame.width, frame.height, tuple(items))


def _holds(box: Box, points: Iterable[Point]) -> bool:
    return any(box.x <= x <= box.right and box.y <= y <= box.bottom for x, y in points)


class _InkSaver:
    """Visits items from front to back. Light text turns dark, so any dark shape under it must
    become an outline, however small. `darkened` holds the centres of that text.
    """

    def __init__(self) -> None:
        self.done: dict[tuple[Frame, int, float, Points], tuple[Frame, Points]] = {}

    def frame(
        self, frame: Frame, palette: Palette, scale: float, above: Points
    ) -> tuple[Frame, Points]:
        key = frame, id(palette), round(scale, 3), above
        if key not in self.done:
            darkened, items = list(above), []
            for item in reversed(frame.items):
                if not (isinstance(item, Group) and item.low_ink in _LEFT_OUT):
                    items.append(self.item(item, frame, palette, scale, darkened))
            saved = Frame(frame.width, frame.height, tuple(reversed(items)))
            self.done[key] = saved, tuple(darkened[len(above) :])
        return self.done[key]

    def item(
        self, item: Item, frame: Frame, palette: Palette, scale: float, darkened: list[Point]
    ) -> Item:
        if isinstance(item, TextRun) and luminance(palette[item.colour]) > _LIGHT:
            darkened.append(item.box.centre)
            return item._replace(colour=_INK)
        if isinstance(item, Shape):
            return _shape(item, frame, palette, scale, darkened)
        if isinstance(item, Picture) and CURRENT in (*item.source.colours, item.ink):
            if luminance(palette[CURRENT]) > _PALE:
                darkened.append(item.box.centre)
                return group([item], colours={CURRENT: _INK})
            return item
        if isinstance(item, Picture) and item.box.width * item.box.height * scale**2 > _ICON_AREA:
            return item._replace(strength=_PICTURE_STRENGTH)
        if isinstance(item, Field):
            if luminance(palette[item.style.colour]) > _LIGHT:
                darkened.append(item.box.centre)
                item = item._replace(style=item.style.but(colour=_INK))
            return item._replace(shown=item.shown and self.frame(item.shown, palette, scale, ())[0])
        if isinstance(item, Group) and isinstance(item.low_ink, Frame):
            return item._replace(frame=item.low_ink, low_ink="keep")
        if isinstance(item, Group) and item.low_ink == "auto":
            inwards = item.matrix.inverse()
            inside = (inwards.point(*point) for point in darkened)
            bounds = item.frame.box
            above = tuple(p for p in inside if not bounds.width or _holds(bounds, [p]))
            inner = palette.within(item.colours)
            saved, own = self.frame(item.frame, inner, scale * item.matrix.scale, above)
            darkened += (item.matrix.point(*point) for point in own)
            return item._replace(frame=saved)
        return item


def _shape(
    shape: Shape, frame: Frame, palette: Palette, scale: float, darkened: list[Point]
) -> Shape:
    box = shape.path.bounds
    area, is_icon = box.width * box.height * scale**2, CURRENT in (shape.fill, shape.stroke)
    small = area <= (_ICON_AREA if is_icon else _SMALL_AREA)
    if is_icon and small and luminance(palette[CURRENT]) > _PALE:
        darkened.append(box.centre)
        fill, stroke = (_INK if c == CURRENT else c for c in (shape.fill, shape.stroke))
        return shape._replace(fill=fill, stroke=stroke)
    if shape.stroke:
        pale = luminance(palette[shape.stroke]) > _PALE
        if pale or not small:
            width = min(shape.width, (_OUTLINE if pale else _WIDEST_STROKE) / scale)
            shape = shape._replace(stroke=_FAINT if pale else shape.stroke, width=width)
    if not shape.fill:
        return shape
    pale = luminance(palette[shape.fill]) > _PALE
    thin = min(box.width, box.height) * scale <= _THIN
    if (small or thin) and not pale and not _holds(box, darkened):
        return shape
    see_through = shape.fill_opacity < 1
    hollow = shape._replace(fill=None if see_through else WHITE, fill_opacity=1.0, gradient=None)
    is_ground = frame.width > 0 and box.contains(frame.box, 0.5)
    if shape.stroke or see_through or (is_ground and scale == 1):
        return hollow
    return hollow._replace(stroke=_FAINT if pale else shape.fill, width=_OUTLINE / scale, dash=())
