"""Notes and warnings about how a table's columns and cells were read."""

import re
from collections.abc import Sequence, Set

from printkit.decks.columns.cards import Binding, Card
from printkit.decks.columns.roles import is_picture
from printkit.decks.template.colours import parse_colour
from printkit.decks.template.scope import Scope
from printkit.inputs.records import TableRow
from printkit.problems import Place, Report, count, quote

_FOREIGN_MARKUP = re.compile(r"<br ?/?>|</(?:b|i|em|strong|span|p)>|\\n", re.IGNORECASE)


def warn_of_markup(rows: list[TableRow], binding: Binding, report: Report) -> None:
    """Warns of other card tools' tags, such as <br>, which would print as typed."""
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


def explain_columns(scope: Scope) -> None:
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
        if scope.paints and all(
            parse_colour(cell) or cell in binding.bad_colours for cell in cells
        ):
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


def warn_of_bad_colours(cards: Sequence[Card], scope: Scope) -> None:
    """Skipped if an element takes its colour from the column, since that reports an error."""
    binding, told = scope.binding, set()
    column = binding.column("colour")
    for card in cards if scope.paints and column not in dict(scope.usage.shown) else ():
        if (cell := card[column]) in binding.bad_colours and cell not in told:
            told.add(cell)
            message = f"{quote(cell)} is not a colour, so cards that have it take their type's."
            hint = "write # and three or six hex digits, as in #cc3333, or a name such as red"
            scope.report.warn(card.place(column), message, hint)


def warn_of_no_headers(binding: Binding, expect: Set[str], report: Report) -> None:
    """With no header row, the first card would be lost."""
    table = binding.table
    known = (expect if binding.adaptive else expect | binding.used) & table.headers.keys()
    for column, header in table.headers.items():
        is_prose = len(header.split()) > (2 if header[-1:] in ".!?" else 7)
        # A number is a fair header (a level, a player count) if a usual header is there too.
        is_cell = is_prose or is_picture(header) or (not known and header.lstrip("+-x").isdecimal())
        if is_cell and len(known) < 2 and column not in known:
            message = f"took this row for the headers, but {quote(header)} looks like a card's."
            hint = (
                "if it is a card, add a row above it that names the columns, such as Name,Qty,Text"
            )
            report.warn(Place(str(table.path), row=table.header_row), message, hint)
            return
