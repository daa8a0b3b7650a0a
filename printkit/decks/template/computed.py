"""Values that are worked out from the table: a card's number, and a list's items."""

import re
from collections.abc import Callable

from printkit.decks.columns.cards import Binding, Card
from printkit.inputs.tables.table import quantity
from printkit.limits import REPEATS
from printkit.problems import Place, Report

Value = Callable[[Card], str]

# It contains a space, which a column's key never does.
ITEM = "computed item"
_RANGE = re.compile(r"(-?\d{1,9}) to (-?\d{1,9})?")


def card_numbers(binding: Binding) -> dict[int, str]:
    """By row number. The copies of a row share a number, and a row with no copies has none."""
    column, unheard = binding.column("quantity"), Report()
    rows = (row for row in binding.table.rows if quantity(row, column, unheard))
    return {row.number: str(number) for number, row in enumerate(rows, 1)}


def padded(key: str, digits: int) -> Value:
    return lambda card: card[key].zfill(digits) if card[key].isdecimal() else card[key]


def items_in(text: str, place: Place, report: Report) -> list[str]:
    """A range such as `1 to 3`; or else its lines; or else what its commas or semicolons part."""
    items: range | list[str]
    if ends := _RANGE.fullmatch(text):
        items = range(int(ends[1]), int(ends[2]) + 1) if ends[2] else []
    else:
        separator = next((mark for mark in "\n;" if mark in text), ",")
        items = [item.strip() for item in text.split(separator) if item.strip()]
    if len(items) > REPEATS:
        message = f"this list has {len(items):,} items, over the limit of {REPEATS}."
        report.error(place, message, "shorten it, or split it over several cards")
        return []
    return list(map(str, items))


class CardWithItem(Card):
    """A card as one copy of a repeated element sees it. `source` is where the list is typed."""

    def __init__(self, card: Card, item: str, source: Place) -> None:
        super().__init__(card.row, card.binding)
        self[ITEM], self._source = item, source

    def place(self, key: str) -> Place:
        return self._source if key == ITEM else super().place(key)
