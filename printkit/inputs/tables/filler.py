"""Rows of a table that are not entries: totals, dividers, and what was filled down too far."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from functools import lru_cache
from itertools import islice

from printkit.inputs.records import Table, TableRow, plain_key
from printkit.inputs.scalars import copies_in, yes_or_no
from printkit.problems import Report, count

SERIAL = re.compile(r"(.*_)?(id|no\.?|nr|num|number|#)")

_NUMBER = re.compile(r"[-+−x×]?\d[\d.,]*[%x×]?")
_NOTHING = re.compile(r"[-–—]|0+([.,]0+)?%?|[☐☑]")
_DIVIDER = re.compile(r"([-=_~#])\1{2}.*|([-=])\2 .*|//.*|# .*|:-+:?")
_TOTAL = re.compile(
    r"((grand|sub|deck|party|cards?)_?)?(tota(ls?|ux|le|al)|gesamt|summe|somme|suma|итого|合計|合计)"
    r"(_?(cards|copies|count|qty|points))?[:=_]*(\d+(_cards)?)?"
)
# These are also names that a card may have.
_STATISTICS = ("sum", "average", "averages", "avg", "mean", "count")
_LISTED = 8


def without_filler(table: Table, counts: Collection[str], what: str, report: Report) -> Table:
    """One warning names the rows passed over. `counts` are columns of copies, `what` is "card"."""
    rows = table.rows
    wordy = [column for column in table.headers if any(_is_word(row[column]) for row in rows)]
    wordy = [column for column in wordy if not SERIAL.fullmatch(column)]
    if not wordy:
        return table
    end = _end_of_entries(rows, wordy[0])
    kept: list[TableRow] = []
    filler: list[TableRow] = []
    section = 0
    for number, row in enumerate(rows):
        filled = {column: cell for column, cell in row.cells.items() if cell}
        if number >= end or _is_empty(filled, wordy, counts) or _is_divider(filled, table, wordy):
            filler.append(row)
        elif kept and _is_total(filled, kept, section, is_last=number == end - 1):
            filler.append(row)
            section = len(kept)
        else:
            kept.append(row)
    if not kept or not filler:
        return table
    numbers = ", ".join(str(row.number) for row in filler[:_LISTED])
    more = f" and {len(filler) - _LISTED:,} more" if len(filler) > _LISTED else ""
    one = len(filler) == 1
    message = (
        f"passed over {count(len(filler), 'row')} with no {what} in {'it' if one else 'them'}: "
        f"{'row' if one else 'rows'} {numbers}{more}."
    )
    hint = f"a total, a divider or a row with only defaults is not a {what}; a name makes it one"
    report.warn(filler[0].place(), message, hint)
    return table._replace(rows=tuple(kept))


@lru_cache(maxsize=1024)
def _is_unset(cell: str) -> bool:
    """What a tick box or a formula shows in a row that nobody has filled in."""
    return bool(_NOTHING.fullmatch(cell)) or (len(cell) > 3 and yes_or_no(cell) is not None)


def _is_word(cell: str) -> bool:
    return bool(cell) and not _NUMBER.fullmatch(cell) and not _is_unset(cell)


def _is_empty(filled: dict[str, str], wordy: list[str], counts: Collection[str]) -> bool:
    own = {c: cell for c, cell in filled.items() if c not in counts and not SERIAL.fullmatch(c)}
    # A card whose only text is its name may well be called "True" or "0".
    return list(own) != wordy[:1] and all(map(_is_unset, own.values()))


def _is_divider(filled: dict[str, str], table: Table, wordy: list[str]) -> bool:
    """A rule, a comment, or the headers again."""
    if len(filled) > 1 and all(plain_key(cell[:100]) == column for column, cell in filled.items()):
        return True
    first = next(iter(table.headers))
    return first in filled and len(wordy) > 1 and all(map(_DIVIDER.fullmatch, filled.values()))


def _end_of_entries(rows: Sequence[TableRow], name: str) -> int:
    """Where named rows give way to nameless ones that only repeat a drop-down's default."""
    end = next((number for number, row in enumerate(rows) if not row[name]), len(rows))
    rest = {
        tuple(cell for column, cell in row.cells.items() if not SERIAL.fullmatch(column))
        for row in rows[end:]
    }
    is_short = all(len(cell.split()) < 3 and "." not in cell for row in rest for cell in row)
    return end if 0 < end < len(rows) - 1 and len(rest) == 1 and is_short else len(rows)


def _is_total(filled: dict[str, str], above: list[TableRow], section: int, is_last: bool) -> bool:
    """`section` is where in `above` the rows since the last total start."""
    words = list(islice(filter(_is_word, filled.values()), 2))
    if len(words) > 1 or not (words or is_last):
        return False
    words = [plain_key(word[:100]) for word in words]
    is_labelled = any(map(_TOTAL.fullmatch, words))
    if words and not is_labelled and words[0].strip(":") not in _STATISTICS:
        return False
    is_bare = sum(map(_is_word, above[-1].cells.values())) > len(words)
    if words and (is_bare or (is_labelled and is_last and len(above) > 1)):
        return True
    parts = [rows for rows in (above[section:], above * is_last) if len(rows) > 1]
    return bool(words or is_bare) and any(
        copies_in(cell) in _sums(rows, column) for column, cell in filled.items() for rows in parts
    )


def _sums(rows: list[TableRow], column: str) -> set[int]:
    """A spreadsheet's sum passes over blanks and cells such as x2, and a person's does not."""
    cells = Counter(row[column] for row in rows)
    by_hand = sum((copies_in(cell) or 0) * times for cell, times in cells.items())
    summed = sum(
        int(cell) * times for cell, times in cells.items() if re.fullmatch(r"\d{1,9}", cell)
    )
    return {by_hand, summed} if summed else set()
