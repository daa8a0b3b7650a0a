"""A table and a template to pieces. Nothing is written."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from printkit.decks.cards import Binding, Card, icon_name
from printkit.decks.colours import shades
from printkit.decks.roles import USUAL_HEADERS, find_roles, is_picture
from printkit.decks.sources import read_cards
from printkit.decks.template import Template, compile_template, find_template, read_template
from printkit.decks.unseen import warn_of_unseen_text
from printkit.inputs.files import find_file
from printkit.inputs.records import AS_FOUND, Reading, Row, plain_key
from printkit.inputs.scalars import whole_number
from printkit.inputs.tables import copies_in, quantity
from printkit.limits import CARDS
from printkit.page.frames import Frame, Group
from printkit.page.pieces import Piece
from printkit.page.theme import Style
from printkit.problems import Place, PrintkitError, Report, count, quote, refusal

DEFAULT_TEMPLATE = "classic"
_FOREIGN_MARKUP = re.compile(r"<br ?/?>|</(?:b|i|em|strong|span|p)>|\\n", re.IGNORECASE)


@dataclass(frozen=True)
class DeckOptions:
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
    binding = template.scope.binding
    _explain(binding, report)
    _warn_of_markup([row for row, _ in rows], binding, report)
    pieces = [
        piece
        for row, copies in rows
        if (piece := _piece(Card(row, binding), copies, template, report))
    ]
    if not binding.adaptive:
        warn_of_unseen_text(pieces, report)
    files += [find_file(folder, name) or folder / name for folder, name in template.scope.pictures]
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
    if card.accent != template.theme.colours["accent"] and template.scope.uses_accent:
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


def _explain(binding: Binding, report: Report) -> None:
    """Say what became of every filled column."""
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
    column = binding.column("icon")
    if binding.uses("emblem") and column not in binding.used:
        names = dict.fromkeys(row[column] for row in table.rows if row[column])
        if unknown := [name for name in names if not binding.icons.get(icon_name(name))]:
            message = (
                f"stand-ins print for {count(len(unknown), 'icon')}, such as {quote(unknown[0])}."
            )
            hint = "put NAME.svg or NAME.png in a folder called icons beside the table"
            report.warn(place._replace(key=table.headers[column]), message, hint)
