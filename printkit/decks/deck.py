"""A table and a template to pieces. Nothing is written."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from printkit.decks.columns.backs import split_sides
from printkit.decks.columns.cards import Binding, Card
from printkit.decks.columns.embedded import is_embedded
from printkit.decks.columns.roles import find_roles
from printkit.decks.columns.sources import Mentions, read_cards
from printkit.decks.lint.columns import explain_columns, warn_of_bad_colours, warn_of_foreign_code
from printkit.decks.lint.dropped_cells import warn_of_dropped_cells
from printkit.decks.lint.hidden_text import warn_of_hidden_text
from printkit.decks.lint.icon_cells import check_icon_cells
from printkit.decks.lint.outside_files import warn_of_outside_files
from printkit.decks.lint.unseen_icons import warn_of_unseen_icons
from printkit.decks.template.colours import shades
from printkit.decks.template.loading import (
    Template,
    compile_template,
    find_template,
    read_template,
    templates_folder,
)
from printkit.inputs.records import AS_FOUND, Reading, Record, Table, TableRow, plain_key
from printkit.inputs.scalars import yes_or_no
from printkit.inputs.tables.table import quantity
from printkit.limits import CARDS
from printkit.page.frames.frame import Frame, Group
from printkit.page.frames.pieces import Piece
from printkit.page.theme import Style
from printkit.problems import Place, PrintkitError, Report, count, quote, refusal

DEFAULT_TEMPLATE = "classic"


class DeckOptions(NamedTuple):
    """`template` is a built-in name or a file. `columns` has pairs of a role and a header.

    Identical rows are copies of one piece, unless `each_row` asks for a piece for each.
    `restyle` changes the template as it is read, to give it a game's look.
    """

    template: str | Path | None = None
    size: str | None = None
    landscape: bool = False
    columns: Sequence[tuple[str, str]] = ()
    each_row: bool = False
    restyle: Callable[[Record], Record] | None = None


NO_SET_UP = DeckOptions()


class Deck(NamedTuple):
    """`files` is everything that the cards are made from, including any that is missing.

    `lettering` is the style of their titles, and `binding` says how the columns were read.
    """

    pieces: list[Piece]
    files: list[Path]
    lettering: Style
    worksheet: str = ""
    binding: Binding | None = None


def deck_pieces(
    table: Path, report: Report, options: DeckOptions = NO_SET_UP, reading: Reading = AS_FOUND
) -> Deck:
    """Faults in cells go to `report`, or stay in the frames for preflight to find.

    A table or a template that cannot be used raises `PrintkitError`.
    """
    files = [table, find_template(options.template or DEFAULT_TEMPLATE)]
    front, back = _compiled(files, options, reading, report)
    binding = front.scope.binding
    rows = _counted(binding.table.rows, binding.column("quantity"), table, report)
    faces = _faces(front, [row for row, _ in rows], files)
    backs = {}
    if back:
        own = [row for row in back.scope.binding.table.rows if row.number in faces]
        backs = _faces(back, [row for row in own if any(row.cells.values())], files)
    designs: dict[object, Piece] = {}
    for row, copies in rows:
        if face := faces.get(row.number):
            reverse = backs[row.number].face if row.number in backs else face.back
            design = row.number if options.each_row else (face, reverse)
            piece = designs.get(design) or replace(face, back=reverse, copies=0, place=row.place())
            designs[design] = replace(piece, copies=piece.copies + copies)
    lettering = front.scope.styles.get("title", front.theme.heading)
    pieces, sheet = list(designs.values()), binding.table.worksheet
    return Deck(pieces, list(dict.fromkeys(files)), lettering, sheet, binding)


def _compiled(
    files: list[Path], options: DeckOptions, reading: Reading, report: Report
) -> tuple[Template, Template | None]:
    """The template for the cards, and again for their backs if those are faces too."""
    in_set_up = len(report.errors)
    record = read_template(files[1], report)
    record = options.restyle(record) if options.restyle else record
    in_set_up = len(report.errors) - in_set_up
    mentions = Mentions(plain_key(str(record.data)), options.columns)
    table, backs = read_cards(files[0], report, reading, mentions), None
    in_cells = len(report.errors) - in_set_up
    if yes_or_no(str(record.data.get("adaptive"))):
        table, backs = split_sides(table, mentions.names)

    def compiled(table: Table, choices: Sequence[tuple[str, str]]) -> Template:
        roles = find_roles(table, choices, report)
        size, landscape = options.size, options.landscape
        return compile_template(record, table, roles, size, landscape, report, files)

    front, back = compiled(table, options.columns), backs and compiled(backs, ())
    # A fault in the set-up stops even a draft, since no card could be trusted.
    if len(report.errors) > in_cells:
        _counted(table.rows, front.scope.binding.column("quantity"), files[0], report)
        raise PrintkitError(report.problems)
    return front, back or None


def _counted(
    rows: Sequence[TableRow], column: str, path: Path, report: Report
) -> list[tuple[TableRow, int]]:
    counted = [(row, quantity(row, column, report)) for row in rows]
    total = sum(copies for _, copies in counted)
    if total > CARDS:
        message = f"this is {total:,} cards, over the limit of {CARDS:,}."
        raise refusal(Place(str(path)), message, "lower the quantities, or split the table")
    if not total:
        report.stop_on_errors()
        hint = "put a row for each card under the headers, with a quantity above 0"
        raise refusal(Place(str(path)), "this table has no cards.", hint)
    if left_out := [row for row, copies in counted if not copies]:
        message = f"left out {count(len(left_out), 'row')} with a quantity of 0, starting here."
        report.note(left_out[0].place(), message)
    return [(row, copies) for row, copies in counted if copies]


def _faces(template: Template, rows: list[TableRow], files: list[Path]) -> dict[int, Piece]:
    """Each row's piece, by its number. Rows that are alike share one."""
    scope, binding, report = template.scope, template.scope.binding, template.scope.report
    printed = [column for column in binding.table.headers if column not in binding.unprinted]
    alike: dict[object, list[Card]] = {}
    for card in (Card(row, binding) for row in rows):
        alike.setdefault(card.row.number if binding.uses("row") else card.look(printed), []).append(
            card
        )
    cards = [first for first, *_ in alike.values()]
    explain_columns(scope)
    warn_of_foreign_code(rows, binding, report)
    made = [(card, piece) for card in cards if (piece := _piece(card, template, report))]
    pieces = [piece for _, piece in made]
    if "icon" in binding.roles.columns and binding.uses("emblem"):
        pieces = check_icon_cells(made, scope)
    if binding.bad_colours:
        warn_of_bad_colours(cards, scope)
    # The built-in templates are tested to show every cell, which spares each run these checks.
    is_own = not binding.adaptive or files[1].parent != templates_folder()
    if is_own:
        warn_of_hidden_text(made, template.layout_by, report)
        if template.layouts or scope.usage.tested:
            warn_of_dropped_cells(cards, template, report)
    used = {name: icon.drawing for name, icon in binding.icons.loaded.items()}
    own_icons = {name: file for name in used if (file := binding.icons.files.get(plain_key(name)))}
    warn_of_unseen_icons(
        pieces, used if is_own else {name: used[name] for name in own_icons}, report
    )
    fonts = [path for path in files[2:] if path not in binding.icons.files.values()]
    shown = [*fonts, *scope.usage.pictures, *own_icons.values()]
    homes = [files[0].parent, scope.folder] if is_own else [files[0].parent]
    warn_of_outside_files([path for path in shown if not is_embedded(path)], homes, report)
    named = [*files, *scope.usage.pictures, *binding.icons.files.values()]
    files[:] = [path for path in named if not is_embedded(path)]
    by_first = {card.row.number: piece for (card, _), piece in zip(made, pieces, strict=True)}
    return {
        card.row.number: by_first[group[0].row.number]
        for group in alike.values()
        for card in group
        if group[0].row.number in by_first
    }


def _piece(card: Card, template: Template, report: Report) -> Piece | None:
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
    return Piece(card.name, stock, face, reverse, template.theme, 1, card.row.place())
