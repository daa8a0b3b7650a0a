"""Sums of a card's cells, such as `{Attack + Defence}`."""

import re
from collections.abc import Mapping
from fractions import Fraction

from printkit.decks.columns.cards import Card
from printkit.decks.template.computed import Value
from printkit.problems import Report, quote
from printkit.rules.expressions import Expression, decimal

_NUMBER = re.compile(r"[+-]?(\d{1,12}(\.\d{1,12})?|\.\d{1,12})")
_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d+)?")


def sum_of(formula: Expression, keys: Mapping[str, str], typed: str, report: Report) -> Value:
    """`keys` has the key for each name. A blank cell is 0, and the sum is blank if they all are."""

    def value(card: Card) -> str:
        if not any(card[key] for key in keys.values()):
            return ""
        numbers = {}
        for name, key in keys.items():
            cell = card[key].replace("−", "-") or "0"
            cell = cell.replace(",", "" if _THOUSANDS.fullmatch(cell) else ".")
            if not _NUMBER.fullmatch(cell):
                message = f"{quote(card[key])} is not a number, so {quote(typed)} has no value."
                hint = f"write a number, or give that element when: {name} >= 0"
                report.error(card.place(key), message, hint)
                return ""
            numbers[name] = Fraction(cell)
        try:
            return decimal(formula.value(numbers))
        except ZeroDivisionError:
            hint = "change the cell, or leave the element off this card with when:"
            report.error(card.row.place(), f"{quote(typed)} divides by zero.", hint)
            return ""

    return value
