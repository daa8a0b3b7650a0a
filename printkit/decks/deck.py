"""A table and a template to pieces. Nothing is written."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from printkit.decks.columns.cards import Card
from printkit.decks.columns.roles import USUAL_HEADERS, find_roles
from printkit.decks.columns.sources import read_cards
from printkit.decks.lint.columns import (
    explain_columns,
    warn_of_bad_colours,
    warn_of_markup,
    warn_of_no_headers,
)
from printkit.decks.lint.dropped_cells import warn_of_dropped_cells
from printkit.decks.lint.hidden_text import warn_of_hidden_text
from printkit.decks.lint.icon_cells import check_icon_cells
from printkit.decks.template.colours import shades
from printkit.decks.template.loading import (
    Template,
    compile_template,
    find_template,
    read_template,
    templates_folder,
)
from printkit.inputs.documents.document import DOCUMENT_SUFFIXES
from printkit.inputs.records import AS_FOUND, Reading, TableRow, plain_key
from printkit.inputs.scalars import whole_number
from printkit.inputs.tables.table import copies_in, quantity
from printkit.limits import CARDS
from printkit.page.frames.frame import Frame, Group
from printkit.page.frames.pieces import Piece
from printkit.page.theme import Style
from printkit.problems import Place, PrintkitError, Report, count, quote, refusal

DEFAULT_TEMPLATE = "classic"


class DeckOptions(NamedTuple):
    """`template` is a built-in name or a file. `columns` has pairs of a role and a header."""

    template: str | Path | None = None
    size: str | None = None
    landscape: bool = False
    columns: Sequence[tuple[str, str]] = ()


NO_SET_UP = DeckOptions()


class Deck(NamedTuple):
    """`files` is everything that the cards are made from, including any that is missing.

    `lettering` is the style of their titles.
    """

    pieces: list[Piece]
    files: list[Path]
    lettering: Style


def deck_pieces(
    table: Path, report: Report, options: DeckOptions = NO_SET_UP, reading: Reading = AS_FOUND
) -> Deck:
    """Faults in cells go to `report`, or stay in the frames for preflight to find.

    A table or a template that cannot be used raises `PrintkitError`.
    """
    files = [table, find_template(options.template or DEFAULT_TEMPLATE)]
    template, rows = _compiled(files, options, reading, report)
    scope, binding = template.scope, template.scope.binding
    cards = [Card(row, binding) for row, _ in rows]
    explain_columns(scope)
    warn_of_markup([row for row, _ in rows], binding, report)
    made = [
        (card, piece)
        for card, (_, copies) in zip(cards, rows, strict=True)
        if (piece := _piece(card, copies, template, report))
    ]
    pieces = [piece for _, piece in made]
    if "icon" in binding.roles.columns and binding.uses("emblem"):
        pieces = check_icon_cells(made, scope)
    if binding.bad_colours:
        warn_of_bad_colours(cards, scope)
    # The built-in templates are tested to show every cell, which spares each run these checks.
    if not binding.adaptive or files[1].parent != templates_folder():
        warn_of_hidden_text(made, template.layout_by, report)
        if template.layouts or scope.usage.tested:
            warn_of_dropped_cells(cards, template, report)
    files += scope.usage.pictures
    lettering = template.scope.styles.get("title", template.theme.heading)
    return Deck(pieces, list(dict.fromkeys(files)), lettering)


def _compiled(
    files: list[Path], options: DeckOptions, reading: Reading, report: Report
) -> tuple[Template, list[tuple[TableRow, int]]]:
    expect = USUAL_HEADERS | {plain_key(header) for _, header in options.columns}
    table = read_cards(files[0], report, reading, expect)
    in_cells = len(report.errors)
    roles = find_roles(table, options.columns, report)
    record = read_template(files[1], report)
    size, landscape = options.size, options.landscape
    template = compile_template(record, table, roles, size, landscape, report, files)
    if files[0].suffix.lower() not in DOCUMENT_SUFFIXES:
        warn_of_no_headers(template.scope.binding, expect, report)
    # An error in the template or the options affects every card, so it stops even a draft.
    unusable = len(report.errors) > in_cells
    rows = _counted(table.rows, roles.columns, files[0], report)
    if unusable:
        raise PrintkitError(report.problems)
    return template, rows


def _counted(
    rows: Sequence[TableRow], columns: dict[str, str], path: Path, report: Report
) -> list[tuple[TableRow, int]]:
    column = columns.get("quantity")
    if rows and _is_total(rows, columns):
        report.warn(rows[-1].place(), "passed over this row, which adds up the others.")
        rows = rows[:-1]
    counted = [(row, quantity(row, column, report) if column else 1) for row in rows]
    total = sum(copies for _, copies in counted)
    if total > CARDS:
        message = f"this is {total:,} cards, over the limit of {CARDS:,}."
        raise refusal(Place(str(path)), message, "lower the quantities, or split the table")
    if not total:
        hint = "put a row for each card under the headers, with a quantity above 0"
        raise refusal(Place(str(path)), "this table has no cards.", hint)
    if left_out := [row for row, copies in counted if not copies]:
        message = f"left out {count(len(left_out), 'row')} with a quantity of 0, starting here."
        report.note(left_out[0].place(), message)
    return [(row, copies) for row, copies in counted if copies]


def _is_total(rows: Sequence[TableRow], columns: dict[str, str]) -> bool:
    """Whether the last row is a sum under the quantities, which would double the deck."""
    *others, last = rows
    words = {plain_key(cell).strip(":") for cell in last.cells.values() if cell[:1].isalpha()}
    if len(others) < 2 or "quantity" not in columns or not words <= {"total", "totals", "sum"}:
        return False
    *counts, total = (copies_in(row[columns["quantity"]]) for row in rows)
    named = any(cell[:1].isalpha() for cell in others[-1].cells.values())
    # A spreadsheet's sum passes over blanks, and cells such as x2.
    summed = sum(whole_number(row[columns["quantity"]]) or 0 for row in others)
    return named and total in (summed, sum(number or 0 for number in counts))


def _piece(card: Card, copies: int, template: Template, report: Report) -> Piece | None:
    front, back = template.layout(card)
    if front is None:
        message = f"the template has no layout for {quote(card[template.layout_by])}."
        hint = "add one under layouts:, or a front: for all other cards"
        report.error(card.place(template.layout_by), message, hint)
        return None
    stock, face = template.scope.stock, front.frame(card)
    if card.accent != template.theme.colours["accent"] and template.scope.usage.accent:
        face = Frame(face.width, face.height, (Group(face, colours=shades(card.accent)),))
    reverse = back.shared_frame(card) if back else None
    return Piece(card.name, stock, face, reverse, template.theme, copies, card.row.place())
