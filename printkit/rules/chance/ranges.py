"""The rolls that a table's rows come up on, checked so that every roll leads to one row."""

import re
import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import groupby

from printkit.inputs.scalars import whole_number
from printkit.problems import Place, Report, quote
from printkit.rules.chance.dice import Dice

_RANGE = re.compile(r"(.+?)\s*(?:[-–—−~]|\.\.+|to)\s*(.+)", re.IGNORECASE)
_OR_MORE = re.compile(r"^\s*(\S{1,9}?)\s*(?:\+|or (?:more|higher))\s*$", re.IGNORECASE)
_OR_LESS = re.compile(r"^\s*(\S{1,9}?)\s*(?:[-–−]|or (?:less|lower))\s*$", re.IGNORECASE)
_MOST_RUNS = 8


def read_range(typed: str) -> tuple[int, int] | None:
    """The ends of `7`, `2-4` or `-1 to 3`, as they are written."""
    text = unicodedata.normalize("NFKC", typed).strip()
    span = _RANGE.fullmatch(text) if len(text) < 30 else None
    first, last = map(whole_number, span.groups() if span else (text, text))
    return None if first is None or last is None else (first, last)


def read_rolls(
    name: str, dice: Dice, cells: Sequence[tuple[str, Place]], report: Report, noun: str = "row"
) -> list[tuple[int, ...]]:
    """The totals in each cell. A gap or an overlap in the table called `name` is reported."""
    rolls: list[tuple[int, ...]] = []
    taken: dict[int, Place] = {}
    for text, place in cells:
        rolls.append(own := _totals(text, dice, place, report))
        if doubled := [total for total in own if total in taken]:
            first = taken[doubled[0]]
            where = f"in row {first.row}" if first.row else f"on line {first.line}"
            message = f"{quote(name)} already has {_listed(doubled)}, {where}."
            report.error(place, message, f"give each roll one {noun}")
        taken |= {total: place for total in own if total not in taken}
    if cells and (missing := [total for total in dice.totals if total not in taken]):
        below = max((total for total in taken if total < missing[0]), default=None)
        hint = f"add a row, or widen a range such as 2-4; a table needs every roll from {dice.span}"
        message = f"{quote(name)} has no {noun} for {_listed(missing)}."
        report.error(cells[0][1] if below is None else taken[below], message, hint)
    return rolls


def _totals(text: str, dice: Dice, place: Place, report: Report) -> tuple[int, ...]:
    totals = dice.totals
    # Percentile dice show 100 as 00.
    typed = re.sub(r"\b00+\s*$", str(totals[-1]), text) if totals[-1] in (100, 1000) else text
    typed = _OR_LESS.sub(rf"{totals[0]} to \1", _OR_MORE.sub(rf"\1 to {totals[-1]}", typed))
    if (ends := read_range(typed)) is None:
        hint = "write 7, or 2 to 4; a spreadsheet may turn 2-4 into a date"
        report.error(place, f"{quote(text)} is not a roll or a range of rolls.", hint)
        return ()
    first, last = sorted(ends)
    own = totals[bisect_left(totals, first) : bisect_right(totals, last)]
    if not own or first < totals[0] or last > totals[-1]:
        report.error(place, f"{quote(text)} is outside {dice}.", f"keep to {_listed(totals)}")
    elif (first, last) != ends:
        report.error(place, f"{quote(text)} runs backwards.", f"write {first} to {last}")
    return own


def _listed(totals: Sequence[int]) -> str:
    runs = [[n for _, n in run] for _, run in groupby(enumerate(totals), lambda p: p[1] - p[0])]
    words = [f"{run[0]} to {run[-1]}" if run[2:] else ", ".join(map(str, run)) for run in runs]
    return ", ".join(words[:_MOST_RUNS]) + " and more" * (len(runs) > _MOST_RUNS)
