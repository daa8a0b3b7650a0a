"""Text that a template sets but nobody could read: covered, or in the colour of its ground."""

from collections.abc import Iterator, Sequence

from printkit.page.colours import WHITE, Palette, contrast
from printkit.page.frames import Frame, Group, Item, Picture, Shape, TextRun
from printkit.page.geometry import Box
from printkit.page.paths import Pen
from printkit.page.pieces import Piece
from printkit.problems import Report, quote

# The fault is the template's, so a sample of the cards shows it.
_CARDS_LOOKED_AT = 24
_FAINTEST = 1.8


def warn_of_unseen_text(pieces: Sequence[Piece], report: Report) -> None:
    """One warning for each column, or each fixed text, and fault."""
    told = set()
    for piece in pieces[:: len(pieces) // _CARDS_LOOKED_AT + 1]:
        for side in piece.sides:
            for run, fault, hint in _unseen(side, piece):
                if (seen := (run.place.file, run.place.key, fault)) not in told:
                    told.add(seen)
                    report.warn(run.place, f"{quote(run.text)} {fault}.", hint)


def _unseen(side: Frame, piece: Piece) -> Iterator[tuple[TextRun, str, str]]:
    items, roles = side.items, dict(piece.theme.roles)
    if len(items) == 1 and isinstance(whole := items[0], Group) and whole.colours:
        items, roles = whole.frame.items, roles | dict(whole.colours)
    palette = Palette(tuple(roles.items()))
    for n, run in enumerate(items):
        if not isinstance(run, TextRun):
            continue
        if any(_solid_fill(item, run.box) for item in items[n + 1 :]):
            hint = "a template's elements are drawn in order, so list the background first"
            yield run, "is hidden behind a shape", hint
        elif (ground := _ground(items[:n], run.box)) and (
            contrast(palette[run.colour], palette[ground]) < _FAINTEST
        ):
            yield run, "can hardly be seen on its ground", "set its colour in the template"


def _ground(below: Sequence[Item], box: Box) -> str | None:
    """The one colour behind `box`; None if a picture or an odd shape may be there."""
    for item in reversed(below):
        if isinstance(item, Shape) and item.fill and item.path.bounds.overlaps(box):
            return _solid_fill(item, box)
        if isinstance(item, Picture) and item.box.overlaps(box):
            return None
        if isinstance(item, Group) and (item.clip is None or item.clip.bounds.overlaps(box)):
            return None
    return WHITE


def _solid_fill(item: Item, box: Box) -> str | None:
    """The colour of a plain rectangle that covers `box`."""
    if not isinstance(item, Shape) or not item.fill or not item.path.bounds.contains(box):
        return None
    return item.fill if item.path == Pen().rect(item.path.bounds).path() else None
