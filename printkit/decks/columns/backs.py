"""Columns such as `Back Name` and `Back Type`, which give a card a second face."""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace

from printkit.decks.columns.roles import is_picture, role_named, words_of
from printkit.inputs.records import Table

_BACK = {"back", "reverse", "backside", "verso", "dos", "ruckseite", "dorso", "reverso", "retro"}
_FILLER = {"of", "card", "side", "face", "on", "the"}


def split_sides(table: Table, is_named: Callable[[str], bool]) -> tuple[Table, Table | None]:
    """The front's columns, and the back's under the headers that they would have on a front.

    A table with no more than text and a picture for its backs keeps the template's own back.
    `is_named` says which headers the user or the template has given a part already.
    """
    backs: dict[str, str] = {}
    for column, header in table.headers.items():
        words = words_of(header)
        if _BACK.isdisjoint(words) or is_named(header) or column in table.hidden:
            continue
        typed = re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", header))
        rest = " ".join(word for word in typed if not {*words_of(word)} <= _BACK | _FILLER)
        fronts = [words_of(other) for other in table.headers.values()]
        if role_named(rest) or words_of(rest) in fronts or not rest:
            is_art = any(is_picture(row[column]) for row in table.rows)
            backs[column] = rest or ("Art" if is_art else "Text")
    simple = ("text", "art", "quantity", "colour")
    if all(role_named(header) in simple for header in backs.values()):
        return table, None
    fronts_only = {c: header for c, header in table.headers.items() if c not in backs}
    return _only(table, fronts_only, fronts_only), _only(table, backs, table.headers)


def _only(table: Table, headers: dict[str, str], typed: Mapping[str, str]) -> Table:
    """Rows keep the headers as `typed`, for messages."""
    rows = (
        replace(row, cells={column: row[column] for column in headers}, headers=typed)
        for row in table.rows
    )
    return table._replace(headers=headers, rows=tuple(rows))
