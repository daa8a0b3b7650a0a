"""The colours that a drawing is made of, and the same drawing in one colour."""

from collections.abc import Iterable
from functools import lru_cache

from printkit.page.colours import CURRENT, Palette, Rgb
from printkit.page.frames.frame import Frame, Group, Item, Picture, Shape, TextRun
from printkit.page.pictures.occlusion import thumbnail

# In any channel. Scaling a picture blurs its colours this much.
_SAME = 0.16
_FAINTEST_ALPHA = 48


def inks(drawing: Frame, palette: Palette) -> set[Rgb]:
    found: set[Rgb] = set()
    for item in drawing.items:
        if isinstance(item, Shape):
            found.update(palette[colour] for colour in (item.fill, item.stroke) if colour)
        elif isinstance(item, Group):
            found |= inks(item.frame, palette.within(item.colours))
        elif isinstance(item, Picture) and (own := [item.ink] if item.ink else item.source.colours):
            found.update(palette[colour] for colour in own)
        elif isinstance(item, Picture):
            rgba = thumbnail(item.source, True)
            pixels = set(zip(rgba[::4], rgba[1::4], rgba[2::4], rgba[3::4], strict=True))
            found.update(
                (r / 255, g / 255, b / 255) for r, g, b, a in pixels if a > _FAINTEST_ALPHA
            )
    return found


@lru_cache(maxsize=1024)
def recolourable(drawing: Frame, only_grey: bool, /) -> Frame:
    """A drawing in one colour, made to take the colour that it is placed in. Others are unchanged.

    With `only_grey`, that one colour must be black, white or a grey.
    """
    items = [item for item, _ in drawing.walk(Shape, Picture)]
    shapes = (item for item in items if isinstance(item, Shape))
    named = {colour for shape in shapes for colour in (shape.fill, shape.stroke) if colour}
    named.update(c for item in items if isinstance(item, Picture) for c in item.source.colours)
    if any(not colour.startswith("#") for colour in named):
        return drawing  # It takes its colours from the piece already.
    channels = list(zip(*inks(drawing, Palette()), strict=True))
    spreads = [sum(channels, ())] if only_grey and channels else channels
    if not spreads or any(max(levels) - min(levels) > _SAME for levels in spreads):
        return drawing
    return Frame(drawing.width, drawing.height, tuple(silhouette(drawing.items, CURRENT)))


def silhouette(items: Iterable[Item], colour: str, opacity: float = 1) -> list[Item]:
    """All that these items paint, in one colour."""
    painted: list[Item] = []
    for item in items:
        if isinstance(item, Shape):
            own = item._replace(fill=item.fill and colour, stroke=item.stroke and colour)
            fill, stroke = item.fill_opacity * opacity, item.stroke_opacity * opacity
            painted.append(own._replace(fill_opacity=fill, stroke_opacity=stroke, gradient=None))
        elif isinstance(item, TextRun):
            painted.append(item._replace(colour=colour))
        elif isinstance(item, Picture):
            painted.append(item._replace(ink=colour, strength=opacity))
        elif isinstance(item, Group):
            inner = tuple(silhouette(item.frame.items, colour, opacity))
            frame = Frame(item.frame.width, item.frame.height, inner)
            painted.append(item._replace(frame=frame, shared=False, file=None))
    return painted
