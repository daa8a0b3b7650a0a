"""Cells of the icon column that name no icon."""

from collections.abc import Sequence
from dataclasses import replace

from printkit.decks.assets.icons import icon_name
from printkit.decks.columns.cards import Card
from printkit.decks.columns.roles import is_picture
from printkit.decks.template.scope import Scope
from printkit.page.frames.pieces import Piece
from printkit.page.pictures.photo import Photo
from printkit.problems import count, quote

# Many unknown names get one warning, since a table made for another icon set has one a row.
_TOLD_SINGLY, _LISTED = 3, 8


def check_icon_cells(made: Sequence[tuple[Card, Piece]], scope: Scope) -> list[Piece]:
    """The pieces, with a flaw on each whose icon file is missing. Unknown names are warned of."""
    binding, pieces = scope.binding, []
    column = binding.column("icon")
    unknown: dict[str, list[Card]] = {}
    for card, piece in made:
        cell, flaws = card[column], []
        if cell and not binding.icons.in_cell(cell):
            if is_picture(cell):
                scope.usage.pictures[binding.table.path.parent / cell] = None
                photo = Photo(binding.table.path.parent, cell, card.place(column))
                flaws = photo.draw(piece.stock.safe_box)
            else:
                unknown.setdefault(icon_name(cell), []).append(card)
        pieces.append(replace(piece, face=piece.face.adding(flaws)) if flaws else piece)
    _warn(unknown, column, scope)
    return pieces


def _warn(unknown: dict[str, list[Card]], column: str, scope: Scope) -> None:
    if len(unknown) <= _TOLD_SINGLY:
        for name, (first, *others) in unknown.items():
            where = f" here and in {count(len(others), 'more row')}" if others else ""
            message = f"there is no icon {quote(name)}, so another stands in{where}."
            scope.report.warn(first.place(column), message, scope.binding.icons.hint(name, '"{}"'))
        return
    names, total = list(unknown), sum(map(len, unknown.values()))
    more = f" and {len(names) - _LISTED:,} more" if len(names) > _LISTED else ""
    message = (
        f"there are no icons {', '.join(map(quote, names[:_LISTED]))}{more}, "
        f"so other icons stand in for {count(total, 'cell')}, starting here."
    )
    hint = "put NAME.svg or NAME.png in the icon folder, or print them with --column value=HEADER"
    scope.report.warn(unknown[names[0]][0].place(column), message, hint)
