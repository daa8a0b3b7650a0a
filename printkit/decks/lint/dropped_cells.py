"""Filled cells that do not print, because of their card's layout or a condition."""

from collections.abc import Sequence

from printkit.decks.columns.cards import Card
from printkit.decks.template.loading import CardLayout, Template
from printkit.decks.template.scope import Condition
from printkit.problems import Report, count, quote


def warn_of_dropped_cells(cards: Sequence[Card], template: Template, report: Report) -> None:
    """One warning for each column and layout, at the first such cell."""
    layouts = [template.usual, *template.layouts.values()]
    conditional = {layout: _conditional_columns(layout, template) for layout in layouts}
    lost: dict[tuple[CardLayout, str], list[Card]] = {}
    for card in cards:
        layout = template.layout(card)
        for column, ways in conditional[layout].items():
            if card[column] and not any(all(test(card) for test in way) for way in ways):
                lost.setdefault((layout, column), []).append(card)
    for (layout, column), (first, *others) in lost.items():
        if conditional[layout][column]:
            why, mend = "a condition leaves it out", "change the cell, or the element's condition"
        else:
            name = "usual" if layout == template.usual else quote(first[template.layout_by])
            why, mend = f"the {name} layout has no place for it", "name it in that layout"
        more = f" The same goes for {count(len(others), 'more row')}." if others else ""
        hint = f"{mend}; --column skip=HEADER quietens this"
        report.warn(
            first.place(column), f"{quote(first[column])} is not printed: {why}.{more}", hint
        )


def _conditional_columns(
    layout: CardLayout, template: Template
) -> dict[str, list[tuple[Condition, ...]]]:
    """The columns that this layout may leave out, each with the conditions for each use of it."""
    if layout.front is None:
        return {}
    scope, binding = template.scope, template.scope.binding
    printed = {column for key, _ in scope.usage.shown for column in binding.columns_shown(key)}
    # These have their effect without being printed.
    printed -= {template.layout_by, binding.column("quantity"), *binding.roles.skipped}
    if scope.paints:
        printed -= {binding.column("colour")}
    ways: dict[str, list[tuple[Condition, ...]]] = {
        c: [] for c in binding.table.headers if c in printed
    }
    for side in filter(None, layout):
        for key, guards in side.shown:
            for column in printed.intersection(binding.columns_shown(key)) & ways.keys():
                ways[column].append(guards)
        for column, guards in side.tested:
            if column in ways:
                ways[column].append(guards)
    return {column: guarded for column, guarded in ways.items() if all(guarded)}
