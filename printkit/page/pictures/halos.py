"""Outlines and shadows, which follow the shape of words and pictures.

They are drawn as shapes, so the words that they surround are in a PDF only once.
"""

import cmath
import math
from collections.abc import Sequence
from functools import lru_cache

from printkit.page.frames.frame import Frame, Group, Item, Picture, Shape, group
from printkit.page.geometry import shift
from printkit.page.pictures.inks import silhouette
from printkit.page.text.outlines import as_picture

# A picture has no path to stroke, so it is drawn this many times around its place.
_COPIES = 12
_BLUR_STEPS = 6


def outline_of(items: Sequence[Item], colour: str, width: float) -> Group:
    """All that the items paint, in one colour, and `width` wider on every side."""
    return Group(_spread(_shapes(items, colour), round(width, 3)), low_ink="halo")


def shadow_of(
    items: Sequence[Item], colour: str, offset: tuple[float, float], blur: float, opacity: float
) -> Group:
    """A blurred shadow is a stack of ever wider see-through outlines."""
    shapes, steps = _shapes(items, colour), _BLUR_STEPS if blur else 1
    each = 1 - (1 - min(opacity, 0.9 if blur else 1)) ** (1 / steps)
    stack = (
        Group(_spread(shapes, round(blur * (step / steps) ** 1.3, 3)), opacity=each * fade)
        for step in range(1, steps + 1)
        # The outer rings are fainter, so that the shadow has no edge.
        for fade in [min(1, 1.9 - 1.65 * step / steps) if blur else 1]
    )
    return group(stack, shift(*offset))._replace(low_ink="halo")


def _shapes(items: Sequence[Item], colour: str) -> Frame:
    return Frame(0, 0, tuple(silhouette(as_picture(group(items).frame).items, colour)))


def _spread(frame: Frame, width: float) -> Frame:
    if not width:
        return frame
    items: list[Item] = []
    for item in frame.items:
        if isinstance(item, Shape):
            items.append(_widened(item, width))
        elif isinstance(item, Picture) or (isinstance(item, Group) and item.clip):
            around = (cmath.rect(width, math.tau * n / _COPIES) for n in range(_COPIES))
            whole = Frame(0, 0, (item,))
            items += (whole.at(offset.real, offset.imag) for offset in around)
        elif isinstance(item, Group) and item.matrix.scale:
            inner = round(width / item.matrix.scale, 3)
            if len(own := item.frame.items) == 1 and isinstance(own[0], Shape):
                items.append(item._replace(frame=_letter(own[0], inner), shared=True))
            else:
                items.append(item._replace(frame=_spread(item.frame, inner)))
    return Frame(frame.width, frame.height, tuple(items))


@lru_cache(maxsize=4096)
def _letter(shape: Shape, width: float) -> Frame:
    """One frame for each letter, so that a file holds its outline once."""
    bounds = shape.path.bounds.inset(-width - shape.width)
    size = max(map(abs, (bounds.x, bounds.y, bounds.right, bounds.bottom)))
    return Frame(size, size, (_widened(shape, width),))


def _widened(shape: Shape, width: float) -> Shape:
    return shape._replace(
        stroke=shape.stroke or shape.fill,
        width=2 * width + (shape.width if shape.stroke else 0),
        cap="round",
        join="round",
        stroke_opacity=shape.stroke_opacity if shape.stroke else shape.fill_opacity,
    )
