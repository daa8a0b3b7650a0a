"""Lettering turned into shapes, for a piece that is shown in miniature on another."""

from functools import cache, lru_cache
from typing import Any

from printkit.page.fonts import Font
from printkit.page.frames import Frame, Group, Item, Shape, TextRun
from printkit.page.paths import Pen


@lru_cache(maxsize=256)
def as_picture(frame: Frame) -> Frame:
    """`frame` with no text left in it, so that it may be scaled below the smallest type."""
    if TextRun not in frame.kinds:
        return frame
    return Frame(frame.width, frame.height, tuple(map(_drawn, frame.items)))


def _drawn(item: Item) -> Item:
    if isinstance(item, Group):
        return item._replace(frame=as_picture(item.frame))
    if not isinstance(item, TextRun):
        return item
    pen, x = Pen(), item.x
    for word in item.words:
        for character, advance in zip(word, item.font.shape(word).advances, strict=True):
            for step, points in _glyph(item.font, character):
                at = (n for px, py in points for n in (x + px * item.size, item.y - py * item.size))
                step(pen, *at)
            x += (advance + item.tracking) * item.size
    return Shape(pen.path(), item.colour)


@cache
def _glyph(font: Font, character: str) -> list[tuple[Any, list[tuple[float, float]]]]:
    """The `Pen` methods that draw a character, each with its points in ems."""
    import uharfbuzz
    from fontTools.pens.recordingPen import RecordingPen

    face, recording = uharfbuzz.Face(font.data), RecordingPen()
    harfbuzz = uharfbuzz.Font(face)
    harfbuzz.draw_glyph_with_pen(harfbuzz.get_nominal_glyph(ord(character)) or 0, recording)
    methods = {"moveTo": Pen.move, "lineTo": Pen.line, "closePath": Pen.close}
    steps: list[tuple[Any, list[tuple[float, float]]]] = []
    for name, units in recording.value:
        points = [(x / face.upem, y / face.upem) for x, y in units]
        if name == "qCurveTo":
            start, (control, end) = steps[-1][1][-1], points
            handles = [
                (x + (control[0] - x) * 2 / 3, y + (control[1] - y) * 2 / 3)
                for x, y in (start, end)
            ]
            points = [*handles, end]
        steps.append((methods.get(name, Pen.curve), points))
    return steps
