"""Icons that are the colour of what is under them."""

import math
from collections.abc import Mapping, Sequence

from printkit.page.colours import WHITE, Palette, contrast
from printkit.page.frames.frame import Frame, Group, Shape
from printkit.page.frames.pieces import Piece
from printkit.page.pictures.inks import inks, recolourable
from printkit.page.pictures.occlusion import Layer, ground, layers
from printkit.problems import Report, quote

_FAINTEST = 1.25
# A yellow on white has little contrast, but shows by its hue.
_NEAREST_HUE = 0.25


def warn_of_unseen_icons(
    pieces: Sequence[Piece], drawings: Mapping[str, Frame], report: Report
) -> None:
    """Each of the named `drawings` is told of once, at its first card."""
    names = {
        form: name
        for name, drawing in drawings.items()
        for form in (drawing, recolourable(drawing, False), recolourable(drawing, True))
    }
    if not names:
        return
    root = Palette()
    judged: set[object] = set()
    first: dict[Frame, Piece] = {}
    for piece in pieces:
        first |= {side: piece for side in piece.sides if side not in first}
    for side, piece in first.items():
        palette = root.within(piece.theme.roles)
        stack = layers(side, palette, lambda each: each.frame in names or each.file or each.shared)
        for number, layer in enumerate(stack):
            if not isinstance(icon := layer.item, Group) or icon.frame not in names:
                continue
            # The same icon in the same colours and region is on the same ground.
            if (
                key := (icon.frame, icon.colours, id(layer.palette), _region(icon, layer))
            ) not in judged:
                judged.add(key)
                if (name := names[icon.frame]) not in judged and _is_unseen(
                    icon, layer, stack[:number]
                ):
                    judged.add(name)
                    message = f"the icon {quote(name)} can hardly be seen on its ground."
                    hint = "give its icons element a colour, or use a file in another colour"
                    report.warn(piece.place, message, hint)


def _centre(icon: Group, layer: Layer) -> tuple[float, float]:
    return icon.matrix.then(layer.matrix).point(*icon.frame.box.centre)


def _region(icon: Group, layer: Layer) -> tuple[float, float]:
    x, y = _centre(icon, layer)
    return x // 30, y // 10


def _is_unseen(icon: Group, layer: Layer, below: Sequence[Layer]) -> bool:
    if not icon.frame.items:
        return False  # Its file has an error already.
    behind = layer.palette[WHITE]
    if under := ground(below, _centre(icon, layer)):
        if not isinstance(under.item, Shape) or not under.item.fill:
            return False
        behind = under.palette[under.item.fill]
    return all(
        contrast(ink, behind) < _FAINTEST and math.dist(ink, behind) < _NEAREST_HUE
        for ink in inks(icon.frame, layer.palette.within(icon.colours))
    )
