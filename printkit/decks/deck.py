"""A table and a template to pieces. Nothing is written."""

import re
from collections.abc import Sequence, Set
from pathlib import Path
from typing import NamedTuple

from printkit.decks.columns.cards import Binding, Card
from printkit.decks.columns.emblems import checked_emblems
from printkit.decks.columns.roles import USUAL_HEADERS, find_roles, is_picture
from printkit.decks.columns.sources import read_cards
from printkit.decks.lint.dropped_cells import warn_of_unprinted_cells
from printkit.decks.lint.hidden_text import warn_of_unseen_text
from printkit.decks.template.colours import parse_colour, shades
from printkit.decks.template.loading import (
    Template,
    compile_template,
    find_template,
    read_template,
    templates_folder,
)
from printkit.decks.template.scope import Scope
from printkit.inputs.documents.document import DOCUMENT_SUFFIXES
from printkit.inputs.records import AS_FOUND, Reading, Row, plain_key
from printkit.inputs.scalars import whole_number
from printkit.inputs.tables.table import copies_in, quantity
from printkit.limits import CARDS
from printkit.page.frames.frame import Frame, Group
from printkit.page.frames.pieces import Piece
from printkit.page.theme import Style
from printkit.problems import Place, PrintkitError, Report, count, quote, refusal

DEFAULT_TEMPLATE = "classic"
_FOREIGN_MARKUP = re.compile(r"<br ?/?>|</(?:b|i|em|strong|span|p)>|\\n", re.IGNORECASE)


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
    _explain(scope)
    _warn_of_markup([row for row, _ in rows], binding, report)
    made = [
        (card, piece)
        for card, (_, copies) in zip(cards, rows, strict=True)
        if (piece := _piece(card, copies, template, report))
    ]
    pieces = [piece for _, piece in made]
    if "icon" in binding.roles.columns and binding.uses("emblem"):
        pieces = checked_emblems(made, scope)
    if binding.miscoded:
        _warn_of_miscoded(cards, scope)
    # The built-in templates are tested to show every cell, which spares each run these checks.
    if not binding.adaptive or files[1].parent != templates_folder():
        warn_of_unseen_text(made, template.layout_by, report)
        if template.layouts or scope.usage.tested:
            warn_of_unprinted_cells(cards, template, report)
    files += scope.usage.pictures
    lettering = template.scope.styles.get("title", template.theme.heading)
    return Deck(pieces, list(dict.fromkeys(files)), lettering)


def _compiled(
    files: list[Path], options: DeckOptions, reading: Reading, report: Report
) -> tuple[Template, list[tuple[Row, int]]]:
    expect = USUAL_HEADERS | {plain_key(header) for _, header in options.columns}
    table = read_cards(files[0], report, reading, expect)
    in_cells = len(report.errors)
    roles = find_roles(table, options.columns, report)
    record = read_template(files[1], report)
    size, landscape = options.size, options.landscape
    template = compile_template(record, table, roles, size, landscape, report, files)
    if files[0].suffix.lower() not in DOCUMENT_SUFFIXES:
        _warn_of_no_headers(template.scope.binding, expect, report)
    # A fault in the set-up stops even a draft, since no card could be trusted.
    unusable = len(report.errors) > in_cells
    rows = _counted(table.rows, roles.columns, files[0], report)
    if unusable:
        raise PrintkitError(report.problems)
    return template, rows


def _counted(
    rows: Sequence[Row], columns: dict[str, str], path: Path, report: Report
) -> list[tuple[Row, int]]:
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


def _is_total(rows: Sequence[Row], columns: dict[str, str]) -> bool:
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


def _warn_of_markup(rows: list[Row], binding: Binding, report: Report) -> None:
    """Tables made for other card tools have tags, which would spoil a print run unnoticed."""
    unprinted = {*binding.roles.skipped, *binding.roles.private}
    found = [
        (row.place(column), match[0])
        for row in rows
        for column, cell in row.cells.items()
        if (match := _FOREIGN_MARKUP.search(cell)) and not (column in unprinted or is_picture(cell))
    ]
    if found:
        (place, tag), more = found[0], len(found) - 1
        others = f", as do codes in {count(more, 'more cell')}" if more else ""
        hint = "write **bold** or *italic*, and break a line in the cell itself (Alt+Enter)"
        report.warn(place, f"{quote(tag)} prints as typed{others}.", hint)


def _explain(scope: Scope) -> None:
    """Say what became of every filled column."""
    binding, report = scope.binding, scope.report
    table, roles = binding.table, binding.roles
    place = Place(str(table.path))

    def named(columns: Sequence[str]) -> str:
        return ", ".join(quote(table.headers[column]) for column in columns)

    told = roles.columns if binding.adaptive else {"quantity": binding.column("quantity")}
    parts = [f"{role} from {named([c])}" for role, c in told.items() if c in table.headers]
    parts += [] if "quantity" in roles.columns else ["one of each card"]
    unused = [column for column in binding.spare if not binding.labels(column)]
    if labelled := [column for column in binding.spare if column not in unused]:
        parts.append(f"labelled values from {named(labelled)}")
    if (colour := binding.column("colour")) in table.headers and colour not in binding.used:
        cells = {row[colour] for row in table.rows} - {""}
        if scope.paints and all(parse_colour(cell) or cell in binding.miscoded for cell in cells):
            unused = [column for column in unused if column != colour]
        elif cells and not scope.paints and colour not in binding.spare:
            unused.append(colour)
    if roles.skipped:
        parts.append(f"skipped {named(roles.skipped)}")
    hint = "--column ROLE=HEADER corrects this, as in --column text=Notes or --column skip=Notes"
    report.note(place, f"{'; '.join(parts)}.", hint if binding.adaptive else "")
    if unused:
        hint = "name them in the template, or quieten this with --column skip=HEADER"
        report.warn(place, f"the template does not print {named(unused)}.", hint)
    if private := [column for column in roles.private if column not in binding.used]:
        hint = "--column value=HEADER prints a column, and --column skip=HEADER quietens this"
        report.warn(place, f"took {named(private)} for your own notes, and left them off.", hint)


def _warn_of_miscoded(cards: Sequence[Card], scope: Scope) -> None:
    """An element that takes its colour from the column has already made this an error."""
    binding, told = scope.binding, set()
    column = binding.column("colour")
    for card in cards if scope.paints and column not in dict(scope.usage.shown) else ():
        if (cell := card[column]) in binding.miscoded and cell not in told:
            told.add(cell)
            message = f"{quote(cell)} is not a colour, so cards that have it take their type's."
            hint = "write # and three or six hex digits, as in #cc3333, or a name such as red"
            scope.report.warn(card.place(column), message, hint)


def _warn_of_no_headers(binding: Binding, expect: Set[str], report: Report) -> None:
    """With no header row, the first card would be lost."""
    table = binding.table
    known = (expect if binding.adaptive else expect | binding.used) & table.headers.keys()
    for column, header in table.headers.items():
        is_prose = len(header.split()) > (2 if header[-1:] in ".!?" else 7)
        # Numbers head the columns of levels or player counts, beside a usual header.
        is_cell = is_prose or is_picture(header) or (not known and header.lstrip("+-x").isdecimal())
        if is_cell and len(known) < 2 and column not in known:
            message = f"took this row for the headers, but {quote(header)} looks like a card's."
            hint = (
                "if it is a card, add a row above it that names the columns, such as Name,Qty,Text"
            )
            report.warn(Place(str(table.path), row=table.header_row), message, hint)
            return
