"""A cell as styled text: what a workbook's formatting and HTML tags are both read into."""

from collections.abc import Iterable
from itertools import groupby
from typing import Literal, NamedTuple, Self

Mark = Literal["bold", "italic", "strike", "superscript", "subscript"]

_DIGITS = "0123456789+-"
_RAISED, _LOWERED = str.maketrans(_DIGITS, "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻"), str.maketrans(_DIGITS, "₀₁₂₃₄₅₆₇₈₉₊₋")


class Stretch(NamedTuple):
    """Part of a cell in one style. Each mark is the name of a field of `printkit.page.Span`."""

    text: str
    marks: frozenset[Mark] = frozenset()


class StyledCell(str):
    """A cell whose `stretches` print. As a string it is what the cell means, for every other use.

    So a struck-out 3 before a 2 counts as `2`, and a 10 with a raised 2 is `10²`, never `102`.
    """

    stretches: tuple[Stretch, ...]

    def __new__(cls, stretches: Iterable[Stretch]) -> Self:
        own = tuple(stretches)
        kept = [stretch for stretch in own if "strike" not in stretch.marks]
        meant = "".join(map(_plain, kept)).strip().replace("  ", " ")
        cell = super().__new__(cls, meant or "".join(map(_plain, own)))
        cell.stretches = own
        return cell


def _plain(stretch: Stretch) -> str:
    if "superscript" in stretch.marks:
        return stretch.text.translate(_RAISED)
    return stretch.text.translate(_LOWERED) if "subscript" in stretch.marks else stretch.text


def cell_of(stretches: Iterable[Stretch]) -> str:
    """The cell without the space around it: a plain string, unless some of it is styled."""
    alike = groupby((stretch for stretch in stretches if stretch.text), lambda each: each.marks)
    own = [Stretch("".join(each.text for each in group), marks) for marks, group in alike]
    inked = [n for n, stretch in enumerate(own) if stretch.text.strip()]
    if not any(own[n].marks for n in inked):
        return "".join(stretch.text for stretch in own).strip()
    own = own[inked[0] : inked[-1] + 1]
    own[0] = own[0]._replace(text=own[0].text.lstrip())
    own[-1] = own[-1]._replace(text=own[-1].text.rstrip())
    return StyledCell(own)


def stretches_of(cell: str) -> tuple[Stretch, ...]:
    return cell.stretches if isinstance(cell, StyledCell) else (Stretch(cell),)


def marked(cell: str, mark: Mark) -> str:
    """The text in a cell that has this mark."""
    if not isinstance(cell, StyledCell):
        return ""
    return "".join(each.text for each in cell.stretches if mark in each.marks).strip()


def is_all(cell: str, mark: Mark) -> bool:
    return all(mark in each.marks for each in stretches_of(cell) if each.text.strip())
