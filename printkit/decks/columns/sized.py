"""Size and Shape columns, which give each row its own stock."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from printkit.decks.columns.sources import Mentions
from printkit.decks.sizes import shape_of, sides_of
from printkit.inputs.records import Table, TableRow, plain_key
from printkit.limits import DECK_SIZES
from printkit.problems import Place, Report, quote, refusal, suggest

CUT_ROLES = ("size", "shape")
_HEADERS = {"size": "size card_size piece_size token_size taille größe tamaño", "shape": "shape"}


class Cut(NamedTuple):
    """The size and shape of some rows, as typed at `place`. Either may be blank."""

    size: str = ""
    shape: str = ""
    place: Place = Place(key="--size")
    rows: Sequence[TableRow] = ()


def split_cuts(table: Table, mentions: Mentions, report: Report) -> tuple[Table, list[Cut]]:
    """The table without those columns, and the rows that have each size and shape."""
    chosen = {plain_key(role): plain_key(header) for role, header in mentions.columns}

    def column(role: str, suits: Callable[[list[str]], bool]) -> str:
        if role in chosen and chosen[role] not in table.headers:
            hint = suggest(chosen[role], table.headers.values())
            raise refusal(Place(key="--column"), f"there is no column {quote(chosen[role])}.", hint)
        if role in chosen:
            return chosen[role]
        for key in (key for key in map(plain_key, _HEADERS[role].split()) if key in table.headers):
            cells = [row[key] for row in table.rows if row[key]]
            if cells and suits(cells) and key not in table.hidden and not mentions.names(key):
                return key
        return ""

    size = column("size", lambda cells: sum(map(_is_size, cells)) * 2 > len(cells))
    # Without sizes, a column of shapes is more likely to be what the cards say.
    shape = column("shape", lambda cells: bool(size) and any(map(shape_of, cells)))
    if not (size or shape) or not table.rows:
        return table, [Cut(rows=table.rows)]
    taken = {role: key for role, key in zip(CUT_ROLES, (size, shape), strict=True) if key}
    told = "; ".join(f"each {role} from {quote(table.headers[k])}" for role, k in taken.items())
    hint = "if that is something to print, add --column value=HEADER"
    report.note(Place(str(table.path)), f"{told}.", hint)
    alike: dict[tuple[str, str], list[TableRow]] = {}
    for row in table.rows:
        alike.setdefault((row[size], row[shape]), []).append(row)
    if len(alike) > DECK_SIZES:
        message = f"this has {len(alike):,} sizes, over the limit of {DECK_SIZES} in a table."
        raise refusal(Place(str(table.path)), message, hint)
    cuts = [
        Cut(*typed, own[0].place(size or shape), own) if any(typed) else Cut(rows=own)
        for typed, own in alike.items()
    ]
    headers = {key: header for key, header in table.headers.items() if key not in (size, shape)}
    rows = tuple(replace(row, headers=headers) for row in table.rows)
    return table._replace(headers=headers, rows=rows), cuts


def _is_size(cell: str) -> bool:
    """A creature's Size may be `3`, `10x10` or `45 cm`, and is then something to print."""
    return bool(sides_of(cell)) and not re.search(r"(\d|cm)\s*$", cell, re.IGNORECASE)
