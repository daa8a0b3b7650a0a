"""Lettering turned into shapes, for a piece that is shown in miniature on another."""

from collections.abc import Iterator
from functools import cache, lru_cache

from printkit.page.colours import CURRENT
from printkit.page.fonts import Font, Glyph
from printkit.page.frames.frame import Frame, Group, Item, Shape, TextRun, group
from printkit.page.frames.paths import Path, svg_path
from printkit.page.geometry import Matrix
from printkit.page.text.fragments import widened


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
    letters, x = [], item.x
    for glyph in item.glyphs or _glyphs(item):
        if not glyph.text.isspace():
            scale = item.size / item.font.em
            origin = x + glyph.dx * item.size, item.y - glyph.dy * item.size
            at = Matrix(scale, 0, 0, -scale, *origin)
            letters.append(group([Shape(glyph_outline(item.font, glyph.id), CURRENT)], at))
        x += (glyph.advance + item.tracking) * item.size
    # As one-colour art, light lettering turns dark in low ink, as text does.
    return group(letters, colours={CURRENT: item.colour})


def _glyphs(run: TextRun) -> Iterator[Glyph]:
    for word in run.words:
        glyphs = run.font.shape(word).glyphs
        yield from widened(glyphs, run.spacing / run.size) if word == " " else glyphs


@cache
def glyph_outline(font: Font, glyph: int) -> Path:
    """In the font's own units, y upwards."""
    from fontTools.pens.svgPathPen import SVGPathPen

    font.harfbuzz.draw_glyph_with_pen(glyph, pen := SVGPathPen(None))
    return svg_path(pen.getCommands())
