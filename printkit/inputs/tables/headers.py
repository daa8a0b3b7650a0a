"""Finding a table's header row, and giving every filled column a name of its own."""

from collections import Counter
from collections.abc import Collection, Sequence

from printkit.inputs.records import plain_key
from printkit.inputs.tables.grid import GridRow, column_letters
from printkit.problems import Place, Report, quote

TOP_ROWS = 20


def known_columns(row: GridRow, expect: Collection[str]) -> int:
    return len({plain_key(text[:100]) for text in row.cells.values()}.intersection(expect))


def find_header(top: Sequence[GridRow], expect: Collection[str]) -> int:
    """The index of the header among the first rows; titles and remarks may come above it."""
    widths = sorted(len(row.cells) for row in top)
    usual = widths[len(widths) // 2]
    known = [known_columns(row, expect) for row in top]
    first = next(n for n, row in enumerate(top) if len(row.cells) * 2 > usual or known[n] > 1)
    if len(top[first].cells) == 1 and not known[first] and any(known[first + 1 : first + 2]):
        # In a sparse table, a one-cell title is told from the header by a gap or by its width.
        below = top[first + 1]
        first += len(below.cells) > 1 or below.number > top[first].number + 1
    best = known.index(max(known))
    # One known word in a later row is a card called "Attack", not a header.
    return best if known[best] >= max(2, known[first] * 2) else first


def name_columns(
    header: GridRow, body: Sequence[GridRow], file: str, report: Report
) -> tuple[dict[int, str], dict[str, str]]:
    """Each column's key, and each key's header as typed."""
    first_use = {column: row.number for row in reversed(body) for column in row.cells}
    taken = {plain_key(text) for text in header.cells.values()}
    repeats: Counter[str] = Counter()
    keys: dict[int, str] = {}
    headers: dict[str, str] = {}
    for column in sorted(header.cells.keys() | first_use.keys()):
        letters = column_letters(column)
        name = typed = " ".join(header.cells.get(column, f"column {letters}").split())
        if column not in header.cells:
            hint = "name the column; in a CSV file, put a cell that holds a comma inside quotes"
            place = Place(file, row=first_use[column], key=name)
            report.warn(place, "this cell is filled, but its column has no header.", hint)
        elif plain_key(name) in headers and column not in first_use:
            continue
        while plain_key(name) in headers or (name != typed and plain_key(name) in taken):
            repeats[plain_key(typed)] += 1
            name = f"{typed} {repeats[plain_key(typed)] + 1}"
        if name != typed:
            message = f"two columns have this header; column {letters} is read as {quote(name)}."
            report.warn(Place(file, row=header.number, key=typed), message, "rename one of them")
        keys[column], headers[plain_key(name)] = plain_key(name), name
    return keys, headers
