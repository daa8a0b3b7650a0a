"""A table and a template to pieces. Nothing is written."""

import os
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from printkit.decks.columns.backs import split_sides
from printkit.decks.columns.cards import Binding, Card
from printkit.decks.columns.embedded import is_embedded
from printkit.decks.columns.roles import ColumnRoles, find_roles
from printkit.decks.columns.sized import CUT_ROLES, Cut, split_cuts
from printkit.decks.columns.sources import Mentions, read_cards
from printkit.decks.finished import (
    Design,
    designs_in,
    designs_of,
    finished_pieces,
    is_finished,
    stock_for,
)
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
    template_stock,
    templates_folder,
)
from printkit.decks.tokens import TokenLayout
from printkit.inputs.records import AS_FOUND, Plain, Reading, Record, Table, TableRow, plain_key
from printkit.inputs.scalars import yes_or_no
from printkit.inputs.tables.table import quantity
from printkit.limits import CARDS
from printkit.page.frames.frame import Frame, Group
from printkit.page.frames.pieces import Piece, Stock
from printkit.page.pictures.photo import picture_files
from printkit.page.theme import PLAIN, Style
from printkit.problems import Place, PrintkitError, Report, count, quote, refusal

DEFAULT_TEMPLATE = "classic"
_NO_SIDES: dict[str, Plain] = {"front": [{"shape": "rect"}], "back": [], "layouts": {}}


class DeckOptions(NamedTuple):
    """`template` is a built-in name or a file. `columns` has pairs of a role and a header.

    Identical rows are copies of one piece, unless `each_row` asks for a piece for each.
    `restyle` changes the template as it is read, to give it a game's look.
    `back` is the shared back of a folder of finished pictures.
    `track` wraps the loop over the cards, to show progress.
    """

    template: str | Path | None = None
    size: str | None = None
    landscape: bool = False
    columns: Sequence[tuple[str, str]] = ()
    each_row: bool = False
    restyle: Callable[[Record], Record] | None = None
    shape: str | None = None
    back: Path | None = None
    track: Callable[[Sequence[Card]], Iterable[Card]] = iter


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
    back_pattern: str = ""


class _Layout(NamedTuple):
    """A template compiled for one size. `tokens` lays out a piece that is no card, in its look."""

    template: Template
    tokens: TokenLayout | None


def deck_pieces(
    source: Path, report: Report, options: DeckOptions = NO_SET_UP, reading: Reading = AS_FOUND
) -> Deck:
    """From a table, or a folder of finished pictures. Pieces of one size come together.

    Faults in cells go to `report`, or stay in the frames for preflight to find.
    A table or a template that cannot be used raises `PrintkitError`.
    """
    files = [source, find_template(options.template or DEFAULT_TEMPLATE)]
    if os.path.isdir(source):  # noqa: PTH112 (Path.is_dir raises on a very long name)
        designs = designs_in(source, options.back, report)
        if options.template and not options.restyle:
            hint = "to frame them, list them in the Art column of a table"
            report.note(Place("--template"), "is not used for finished pictures.", hint)
        return _finished([(designs, Cut())], source, options, report)
    before = len(report.errors)
    record = read_template(files[1], report)
    record = options.restyle(record) if options.restyle else record
    in_set_up = len(report.errors) - before
    mentions = Mentions(plain_key(str(record.data)), options.columns)
    table, cuts = split_cuts(read_cards(source, report, reading, mentions), mentions, report)
    in_cells = len(report.errors) - in_set_up
    chosen = [pair for pair in options.columns if plain_key(pair[0]) not in CUT_ROLES]
    whole, backs = table, None
    is_adaptive = yes_or_no(str(record.data.get("adaptive")))
    if is_adaptive:
        table, backs = split_sides(table, mentions.names)
    roles = find_roles(table, chosen, report)
    # A game folder's look does not count as asking for a frame.
    if (not options.template or options.restyle) and is_finished(whole, roles):
        counted = _counted(whole.rows, roles.columns.get("quantity", ""), source, report)
        copies = {row.number: number for row, number in counted}
        groups = [(designs_of(cut.rows, copies, roles, source.parent), cut) for cut in cuts]
        return _finished(groups, source, options, report)._replace(worksheet=table.worksheet)
    stocks = _by_stock(cuts, record, options, report)
    # A template that gives its own size or shape was drawn for it.
    has_tokens = is_adaptive and not {"size", "shape"} & record.data.keys()

    def compiled(table: Table, roles: ColumnRoles, stock: Stock) -> _Layout:
        is_token = has_tokens and stock.noun != "card"
        used = replace(record, data={**record.data, **_NO_SIDES}) if is_token else record
        template = compile_template(used, table, roles, stock, report, files)
        own = [row for row in table.rows if row.number in stocks[stock]]
        return _Layout(template, TokenLayout(template.scope, own) if is_token else None)

    back_roles = backs and find_roles(backs, (), report)
    layouts = [
        (compiled(table, roles, s), backs and back_roles and compiled(backs, back_roles, s))
        for s in stocks
    ]
    is_faulty = len(report.errors) > in_cells
    rows = _counted(table.rows, roles.columns.get("quantity", ""), source, report)
    # A fault in the set-up stops even a draft, since no card could be trusted.
    if is_faulty:
        raise PrintkitError(report.problems)
    pieces: list[Piece] = []
    for (front, back), numbers in zip(layouts, stocks.values(), strict=True):
        own = [(row, copies) for row, copies in rows if row.number in numbers]
        pieces += _designs(front, back or None, own, files, options) if own else []
    first = layouts[0][0].template
    lettering = first.scope.styles.get("title", first.theme.heading)
    files, scope = list(dict.fromkeys(files)), first.scope
    return Deck(pieces, files, lettering, table.worksheet, scope.binding, scope.usage.back_pattern)


def _by_stock(
    cuts: Sequence[Cut], record: Record, options: DeckOptions, report: Report
) -> dict[Stock, set[int]]:
    """The numbers of each stock's rows."""
    stocks: dict[Stock, set[int]] = {}
    for cut in cuts:
        size, shape = cut.size or options.size, cut.shape or options.shape
        stock = template_stock(record, size, shape, options.landscape, cut.place, report)
        stocks.setdefault(stock, set()).update(row.number for row in cut.rows)
    return stocks


def _finished(
    groups: Sequence[tuple[list[Design], Cut]],
    source: Path,
    options: DeckOptions,
    report: Report,
) -> Deck:
    by_stock: dict[Stock, list[Design]] = {}
    for designs, cut in groups:
        size, shape = cut.size or options.size, cut.shape or options.shape or "rect"
        stock = stock_for(designs, size, shape, options.landscape, cut.place)
        by_stock.setdefault(stock, []).extend(designs)
    pieces = [p for s, some in by_stock.items() for p in finished_pieces(some, s, source, report)]
    files = [source, *picture_files(side for piece in pieces for side in piece.sides)]
    if not source.is_dir():
        warn_of_outside_files([f for f in files if not is_embedded(f)], [source.parent], report)
    files = [file for file in dict.fromkeys(files) if not is_embedded(file)]
    return Deck(pieces, files, PLAIN.heading)


def _designs(
    front: _Layout,
    back: _Layout | None,
    rows: list[tuple[TableRow, int]],
    files: list[Path],
    options: DeckOptions,
) -> list[Piece]:
    """`back` lays out the backs, if those are faces too."""
    faces, backs = _faces(front, [row for row, _ in rows], files, options), {}
    if back:
        own = [row for row in back.template.scope.binding.table.rows if row.number in faces]
        backs = _faces(back, [row for row in own if any(row.cells.values())], files, options)
    designs: dict[object, Piece] = {}
    for row, copies in rows:
        if face := faces.get(row.number):
            reverse = backs[row.number].face if row.number in backs else face.back
            design = row.number if options.each_row else (face, reverse)
            if piece := designs.get(design):
                designs[design] = replace(piece, copies=piece.copies + copies)
            else:
                designs[design] = replace(
                    face, back=reverse, copies=copies, place=row.place(), cells=row.cells
                )
    return list(designs.values())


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


def _faces(
    layout: _Layout, rows: list[TableRow], files: list[Path], options: DeckOptions
) -> dict[int, Piece]:
    """Each row's piece, by its number. Rows that are alike share one."""
    template = layout.template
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
    made = [
        (card, piece) for card in options.track(cards) if (piece := _piece(card, layout, report))
    ]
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


def _piece(card: Card, layout: _Layout, report: Report) -> Piece | None:
    template, tokens = layout
    front, back = template.layout(card)
    if front is None:
        message = f"the template has no layout for {quote(card[template.layout_by])}."
        hint = "add one under layouts:, or a front: for all other cards"
        report.error(card.place(template.layout_by), message, hint)
        return None

    def painted(side: Frame) -> Frame:
        if not template.scope.usage.accent or card.accent == template.theme.colours["accent"]:
            return side
        colours = shades(card.accent, card.binding.vivid)
        return Frame(side.width, side.height, (Group(side, colours=colours),))

    reverse: Frame | None
    if tokens:
        face, reverse = tokens.sides(card, painted)
    else:
        face, reverse = painted(front.frame(card)), back.shared_frame(card) if back else None
    stock = template.scope.stock
    return Piece(card.name, stock, face, reverse, template.theme, 1, card.row.place())
