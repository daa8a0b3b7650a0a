"""Finding what would waste a print run, before anything is written."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache

from printkit.page import SANS, Piece, Stock, Text, mm, rect
from printkit.page.frames.frame import Flaw, Frame, TextRun
from printkit.page.theme import SMALLEST_TYPE, Style
from printkit.problems import NOWHERE, Place, Problem, quote

_DRAFT_RED = "#d0021b"


def preflight(pieces: Iterable[Piece]) -> dict[Piece, list[Problem]]:
    """The problems of each piece that has any: overflow, missing glyphs and pictures, type
    under the floor, and text outside the safe zone.
    """
    inspect = cache(lambda side, stock: list(_inspect(side, stock)))
    found = {}
    for piece in pieces:
        if problems := [p for side in piece.sides for p in inspect(side, piece.stock)]:
            own = piece.place if piece.place != NOWHERE else Place(piece.name)
            found[piece] = [p if p.place != NOWHERE else replace(p, place=own) for p in problems]
    return found


def _inspect(side: Frame, stock: Stock) -> Iterator[Problem]:
    flaws: list[Problem] = []
    strays: dict[tuple[str, Place], Problem] = {}
    for item, matrix in side.walk(Flaw, TextRun):
        if isinstance(item, Flaw):
            flaws.append(Problem(item.severity, item.place, item.message, item.hint))
        elif isinstance(item, TextRun):
            place = item.place
            if (
                size := item.size * matrix.scale
            ) < SMALLEST_TYPE - 0.01 and "small_type" not in item.allows:
                message = f"{quote(item.text)} is {size:.1f} pt, too small to read in print."
                hint = f"set it at {SMALLEST_TYPE:g} pt or more"
                strays.setdefault(("small", place), Problem("error", place, message, hint))
            if not stock.is_safe(matrix.box(item.box)) and "outside_safe" not in item.allows:
                message = f"{quote(item.text)} is outside the safe zone, and may be cut off."
                hint = f"keep text {stock.safe / mm:.1f} mm inside the edge"
                strays.setdefault(("edge", place), Problem("error", place, message, hint))
    yield from flaws
    # Overflowing text already has an error, so do not also report it as outside the safe zone.
    named = {flaw.place for flaw in flaws if flaw.severity == "error"}
    yield from (p for (kind, place), p in strays.items() if kind == "small" or place not in named)


def marked_as_draft(piece: Piece) -> Piece:
    """The piece with a mark that keeps it from being taken for a finished one."""
    safe = piece.stock.safe_box
    # On a card it stands in the margin, so that the title can still be read.
    rise = 8 if piece.stock.kind == "card" else 0
    tag = safe.within(min(46, safe.width), 10, 0.5, 0).moved(0, -rise)
    word = Text("DRAFT", Style(SANS, 10, "#ffffff", bold=True, align="centre"), valign="middle")
    marks = [
        rect(safe, None, _DRAFT_RED, 1.2, dash=(4, 2)),
        rect(tag, _DRAFT_RED),
        *word.place(tag),
    ]
    return replace(piece, face=piece.face.adding(marks))
