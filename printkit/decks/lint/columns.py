"""Notes and warnings about how a table's columns and cells were read."""

import re
from collections.abc import Sequence

from printkit.decks.columns.cards import Binding, Card
from printkit.decks.columns.roles import is_picture
from printkit.decks.template.colours import parse_colour
from printkit.decks.template.scope import Scope
from printkit.inputs.records import TableRow
from printkit.problems import Place, Report, count, quote

_TAGS = re.compile(r"</[a-z]+>|\\n|\[/[a-z]+\]|\[sound:[^\]]+\]|\{\{c\d+::|\\[a-z]{3,}\{", re.I)
# The elements of RPG Cards, and the directives of nanDECK and CardMaker.
_LAYOUT_CODE = re.compile(
    r"(?:^|, )((?:subtitle|property|description|text|center|justify|fill|section|bullet|boxes"
    r"|dndstats|swstats|picture|icon|rawhtml|p2e_\w+) \|.*|rule(?=\n|, fill)"
    r"|(?:FONT|TEXT|HTMLTEXT|IMAGE|RECTANGLE|ICONS?) ?= ?\S*,.*)|(@\[\w+\]|#\((?:if|switch).*)",
    re.MULTILINE,
)
# Each code above has one of these.
_MAY_BE_CODE = re.compile(r"[<\\\[{|=(]|rule")
_MAYBE_COPIES = ("#", "n", "x", "no", "no.", "nr", "num", "number", "print", "frequency", "freq")


def warn_of_foreign_code(rows: list[TableRow], binding: Binding, report: Report) -> None:
    """Tables made for other card tools have codes, which would spoil a print run unnoticed."""
    unprinted = binding.unprinted
    cells = [
        (row, column, cell)
        for row in rows
        for column, cell in row.cells.items()
        if _MAY_BE_CODE.search(cell) and column not in unprinted and not is_picture(cell)
    ]
    kinds = (
        (_TAGS, "", "write **bold** or *italic*, and break a line in the cell itself (Alt+Enter)"),
        (
            _LAYOUT_CODE,
            " is another tool's layout code, and",
            "keep only the card's words in the cell; a template lays them out",
        ),
    )
    for pattern, what, hint in kinds:
        found = [(row, c, match) for row, c, cell in cells if (match := pattern.search(cell))]
        if found:
            (row, column, match), more = found[0], len(found) - 1
            others = f", as do codes in {count(more, 'more cell')}" if more else ""
            code = quote(match[0].lstrip(", "))
            report.warn(row.place(column), f"{code}{what} prints as typed{others}.", hint)


def explain_columns(scope: Scope) -> None:
    """Say what became of every filled column."""
    binding, report = scope.binding, scope.report
    table, roles = binding.table, binding.roles
    place, typed = Place(str(table.path)), table.rows[0].headers
    is_back = len(typed) > len(table.headers)

    def named(columns: Sequence[str]) -> str:
        return ", ".join(quote(typed[column]) for column in columns)

    told = roles.columns if binding.adaptive else {"quantity": binding.column("quantity")}
    parts = [f"{role} from {named([c])}" for role, c in told.items() if c in table.headers]
    parts += [] if "quantity" in roles.columns or is_back else ["one of each card"]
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
    report.note(
        place, f"{'on the back, ' * is_back}{'; '.join(parts)}.", hint if binding.adaptive else ""
    )
    if unused:
        is_small = binding.adaptive and scope.stock.noun != "card"
        hint = "use a larger size" if is_small else "name them in the template"
        hint += ", or quieten this with --column skip=HEADER"
        report.warn(place, f"the template does not print {named(unused)}.", hint)
    private = [column for column in roles.private if column not in binding.used]
    if hidden := [column for column in private if column in table.hidden]:
        hint = "unhide a column to print it, or name it with --column ROLE=HEADER"
        report.note(place, f"left off {named(hidden)}, which the workbook hides.", hint)
    for column in () if "quantity" in roles.columns else binding.spare:
        cells = {row[column] for row in table.rows}
        if column in _MAYBE_COPIES and 1 < len(cells) < len(table.rows) and "1" in cells:
            hint = f"if it is, add --column quantity={typed[column]}"
            report.warn(place, f"{named([column])} was not taken for the number of copies.", hint)
    if private := [column for column in private if column not in hidden]:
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
