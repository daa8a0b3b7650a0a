"""A version mark on each card, in a place that the card has left free."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from printkit.page import CONDENSED, Block, Box, Panel, Piece, Text, Turned
from printkit.page.colours import BLACK, WHITE
from printkit.page.frames.frame import Flaw, Group, Item, Shape, TextRun
from printkit.page.theme import SMALLEST_TYPE, Style
from printkit.problems import Place, quote

_STYLE = Style(CONDENSED, SMALLEST_TYPE, BLACK, leading=1, align="centre")
_HEIGHT = 8.0
_LARGEST_ICON, _TALLEST_BADGE = 30.0, 24.0


def stamped(pieces: Sequence[Piece], text: str) -> list[Piece]:
    """The mark takes the same place on every card that has it free."""
    words = Text(" ".join(text.split()), _STYLE, valign="middle", place=Place("--stamp"))
    tag = Panel(words, padding=(0, 2.5), fill=WHITE, radius=2)
    free = {p: _free_places(p, tag) for p in pieces if p.stock.noun == "card"}
    votes = Counter(box for places in free.values() for box in places)

    def mark(piece: Piece) -> list[Item]:
        if not free[piece]:
            message = f"this card has no free place for the stamp {quote(text)}."
            return [Flaw(piece.stock.box, message, "use a shorter stamp, or leave an edge clear")]
        box = max(free[piece], key=votes.__getitem__)
        return (Turned(tag, 270) if box.width == _HEIGHT else tag).place(box)

    return [replace(p, face=p.face.adding(mark(p))) if p in free else p for p in pieces]


def _free_places(piece: Piece, tag: Block) -> list[Box]:
    safe, length = piece.stock.safe_box, tag.width() + 0.1
    places = [safe.within(length, _HEIGHT, across, 1) for across in (1, 0, 0.5, 0.75, 0.25)]
    places += [safe.within(_HEIGHT, length, x, y) for y in (0.9, 0.7, 0.5, 0.3) for x in (1, 0)]
    places += [safe.within(length, _HEIGHT, across, 0) for across in (0.5, 1, 0)]
    taken = list(_taken(piece))
    free = [box for box in places if safe.contains(box) and not any(map(box.overlaps, taken))]
    badges = list(_badges(piece, taken))
    return [box for box in free if not any(map(box.overlaps, badges))] or free


def _badges(piece: Piece, taken: Sequence[Box]) -> Iterator[Box]:
    """The small shapes that hold text or an icon, which a stamp avoids where it can."""
    for item, matrix in piece.face.walk(Shape):
        if isinstance(item, Shape) and item.fill:
            box = matrix.box(item.path.bounds)
            if box.height <= _TALLEST_BADGE and any(map(box.contains, taken)):
                yield box


def _taken(piece: Piece) -> Iterator[Box]:
    """The boxes of text and icons. A stamp may cover a picture or an ornament."""
    for item, matrix in piece.face.walk(TextRun, Group):
        if isinstance(item, TextRun):
            yield matrix.box(item.box)
        elif isinstance(item, Group) and item.shared and matrix.scale == 1:
            box = item.matrix.then(matrix).box(item.frame.box)
            if max(box.width, box.height) <= _LARGEST_ICON:
                yield box
