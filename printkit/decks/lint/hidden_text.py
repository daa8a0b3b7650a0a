"""Text that a template sets but nobody could read: covered, overprinted, or too faint."""

from collections.abc import Iterator, Sequence

from printkit.decks.columns.cards import Card
from printkit.page import Box, Pen, Piece
from printkit.page.colours import WHITE, Palette, contrast
from printkit.page.frames.frame import Frame, Group, Item, Picture, Shape, TextRun
from printkit.page.pictures.occlusion import covers
from printkit.problems import Report, quote

# These problems come from the template, so a sample of the cards is enough to find them.
_CARDS_LOOKED_AT = 24
_FAINTEST = 1.8
# Overlap as a share of the smaller text's size. Even tightly set lines overlap less.
_OVERPRINTED = 0.4

# A text run, the index of the side's item that holds it, and its box on the side.
_PlacedRun = tuple[TextRun, int, Box]


def warn_of_hidden_text(made: Sequence[tuple[Card, Piece]], layout_by: str, report: Report) -> None:
    """Each kind of problem is reported once for each column or fixed text."""
    told = set()
    looked_at = {side: piece for piece in _sample(made, layout_by) for side in piece.sides}
    for side, piece in looked_at.items():
        for run, fault, other, hint in _unreadable(side, piece):
            if (seen := (run.place.file, run.place.key, fault)) not in told:
                told.add(seen)
                report.warn(run.place, f"{quote(run.text)} {fault}{other}.", hint)


def _sample(made: Sequence[tuple[Card, Piece]], layout_by: str) -> list[Piece]:
    """Cards from all through the deck, one of each layout, and each column's longest cell."""
    numbers = set(range(0, len(made), len(made) // _CARDS_LOOKED_AT + 1))
    if len(numbers) < len(made):
        rows = [card.row.cells for card, _ in made]
        for column in made[0][0].row.headers:
            cells = [row[column] if column in row else "" for row in rows]  # noqa: SIM401
            numbers.add(cells.index(max(cells, key=len)))
            if column == layout_by:
                numbers.update({cell: n for n, cell in enumerate(cells)}.values())
    return [made[number][1] for number in sorted(numbers)]


def _unreadable(side: Frame, piece: Piece) -> Iterator[tuple[TextRun, str, str, str]]:
    items, roles = side.items, dict(piece.theme.roles)
    if len(items) == 1 and isinstance(whole := items[0], Group) and whole.colours:
        items, roles = whole.frame.items, roles | dict(whole.colours)
    palette = Palette(tuple(roles.items()))
    lines, paint = _text_and_paint(items)
    seen: list[_PlacedRun] = []
    for line in lines:
        run, number, box = line
        near = [(n, reach) for n, reach in paint if reach.overlaps(box)]
        if cover := _cover([items[n] for n, r in near if n > number and r.contains(box)], box):
            hint = "a template's elements are drawn in order, so list the background first"
            yield run, f"is hidden behind a {cover}", "", hint
            continue
        if under := _under(line, seen):
            hint = "give each its own top and height, or put them in a column"
            yield run, "is printed on top of ", quote(under.text), hint
        seen.append(line)
        ground = items[number] is run and _ground([items[n] for n, _ in near if n < number], box)
        if ground and contrast(palette[run.colour], palette[ground]) < _FAINTEST:
            yield run, "can hardly be seen on its ground", "", "set its colour in the template"


def _text_and_paint(items: Sequence[Item]) -> tuple[list[_PlacedRun], list[tuple[int, Box]]]:
    """The horizontal and vertical text runs, and the bounds of each other item that paints."""
    lines: list[_PlacedRun] = []
    paint: list[tuple[int, Box]] = []
    for number, item in enumerate(items):
        if type(item) is TextRun:
            lines.append((item, number, item.box))
        elif type(item) is Shape and item.fill:
            paint.append((number, item.path.bounds))
        elif type(item) is Picture:
            paint.append((number, item.box))
        elif type(item) is Group:
            paint.append((number, item.clip.bounds if item.clip else Box(-1e6, -1e6, 2e6, 2e6)))
            if TextRun in item.frame.kinds:
                for run, at in item.frame.walk(TextRun, matrix=item.matrix):
                    if isinstance(run, TextRun) and at.a * at.b == 0:
                        lines.append((run, number, at.box(run.box)))
    return lines, paint


def _cover(above: Sequence[Item], box: Box) -> str | None:
    item = next((item for item in above if covers(item, box)), None)
    return None if item is None else "shape" if isinstance(item, Shape) else "picture"


def _under(line: _PlacedRun, earlier: Sequence[_PlacedRun]) -> TextRun | None:
    run, _, (x, y, width, height) = line
    for other, _, (left, top, across, down) in earlier:
        if top < y + height and y < top + down and left < x + width and x < left + across:
            shared_x = min(x + width, left + across) - max(x, left)
            shared_y = min(y + height, top + down) - max(y, top)
            # The same words in another colour are a shadow.
            is_shadow = other.words == run.words and other.colour != run.colour
            if min(shared_x, shared_y) > _OVERPRINTED * min(run.size, other.size) and not is_shadow:
                return other
    return None


def _ground(below: Sequence[Item], box: Box) -> str | None:
    """The one colour behind `box`; None if a picture or an odd shape may be there."""
    if not below:
        return WHITE
    top = below[-1]
    if isinstance(top, Shape) and top.path.bounds.contains(box):
        return top.fill if top.path == Pen().rect(top.path.bounds).path() else None
    return None
