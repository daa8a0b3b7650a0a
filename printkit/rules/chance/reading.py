"""Random tables from a folder, a workbook, or a CSV, text, YAML or JSON file."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from printkit.inputs.cells import is_all
from printkit.inputs.decoding import decode
from printkit.inputs.documents.document import DOCUMENT_SUFFIXES, read_values
from printkit.inputs.files import names_in, read_bytes
from printkit.inputs.records import AS_FOUND, Plain, Reading, Record, join_key, word_key
from printkit.inputs.scalars import whole_number
from printkit.inputs.tables.grid import size_refusal
from printkit.inputs.tables.table import TABLE_SUFFIXES, Grid, read_grid, to_table
from printkit.inputs.tables.workbooks.opening import open_workbook
from printkit.limits import DOCUMENT_BYTES, TABLE_BYTES
from printkit.problems import Place, PrintkitError, Report, quote, refusal
from printkit.rules.chance.dice import Dice, find_dice
from printkit.rules.chance.ranges import read_range, read_rolls
from printkit.rules.chance.tables import Entry, RandomTable

Row = tuple[Sequence[str], Place]

_SUFFIXES = TABLE_SUFFIXES | DOCUMENT_SUFFIXES | {".txt"}
# Above a single column, these words and the table's own name are a header and not an entry.
_HEADER_WORDS = ("name", "text", "result", "entry", "item", "option", "value", "table", "list")
_ROLL_WORDS = re.compile(r"\b(?:rolls?|die|dice|total)\b", re.IGNORECASE)
# A line as books print it: `2-4. Fog`. Without its roll, it may start with a bullet.
_ROLLED_LINE = re.compile(r"(\d+(?: ?(?:[-–—]|to) ?\d+|[+-])?)[.):]?\s+(?:[-–—] )?(.+)")
_BULLET = re.compile(r"(?:\d+[.)]|[-*•])\s+")
_USUAL_DICE = ("d4", "d6", "d8", "d10", "d12", "d20", "d66", "d100", "1d6", "1d20", "2d6", "3d6")
_QUOTE_IT = 'put text that starts with { or has a colon in it inside quotes, as in "{2d6} rats"'


def table_files(path: Path) -> list[Path]:
    """The file itself, or those in a folder that can hold tables."""
    if not path.is_dir():
        return [path]
    names = (name for name in names_in(path) if not name.startswith((".", "~$")))
    return [path / name for name in names if Path(name).suffix.lower() in _SUFFIXES]


def read_tables(
    files: Iterable[Path], report: Report, reading: Reading = AS_FOUND
) -> dict[str, RandomTable]:
    """Each table under the `word_key` of its name."""
    tables: list[RandomTable] = []
    for path in files:
        try:
            tables += _file_tables(path, report, reading)
        except PrintkitError as error:
            report.add(*error.problems)
    return by_name(tables, report)


def by_name(tables: Iterable[RandomTable], report: Report) -> dict[str, RandomTable]:
    named: dict[str, RandomTable] = {}
    for table in tables:
        if (first := named.setdefault(word_key(table.name), table)) is not table:
            message = f"there is already a table called {quote(table.name)}, in {first.place}."
            report.error(table.place, message, "rename one of the two")
    return named


def written_tables(record: Record, under: str, report: Report) -> Iterator[RandomTable]:
    """The tables in a YAML mapping: the whole record, or its key `under`."""
    tables = record.data[under] if under else record.data
    assert isinstance(tables, dict)
    for name, value in tables.items():
        yield written_table(name, value, join_key(under, name), record.place_of, report)


def written_table(
    name: str, value: Plain, key: str, place_of: Callable[[str], Place], report: Report
) -> RandomTable:
    """A list of texts, of rows with keys, or of lists under their headers; or `d6: {1-3: …}`."""
    place, headers = place_of(key)._replace(key=name), [""]
    items: dict[str, Plain] = {}
    if isinstance(value, list):
        items = {join_key(key, n): item for n, item in enumerate(value, 1)}
    elif isinstance(value, dict) and len(value) == 1:
        [(dice, rolls)] = value.items()
        if isinstance(rolls, dict):
            headers = [dice, ""]
            items = {join_key(key, f"{dice}.{n}"): [n, text] for n, text in rolls.items()}
    first = next(iter(items.values()), None)
    if isinstance(first, list) and not headers[1:]:
        headers = [str(header or "") for header in first]
        del items[next(iter(items))]
    elif isinstance(first, dict) and all(isinstance(i, dict) for i in items.values()):
        headers = list({h: 0 for item in items.values() if isinstance(item, dict) for h in item})
        if error := size_refusal(0, len(headers) * len(items), place):
            raise error
    rows: list[Row] = []
    for own, item in items.items():
        cells: list[Plain] = item if isinstance(item, list) else [item]
        if isinstance(item, dict) and any(item.values()) and headers != [""]:
            cells = [item.get(header) for header in headers]
        at = place_of(own)._replace(key=name)
        if len(cells) > len(headers) or any(isinstance(cell, dict | list) for cell in cells):
            report.error(at, "this row is not shaped like the others, or is not text.", _QUOTE_IT)
            cells = ["?"] * len(headers)
        cells = [*cells, *[""] * (len(headers) - len(cells))]
        rows.append(([str(cell or "").strip() for cell in cells], at))
    return random_table(name, headers, rows, place, report)


def random_table(
    name: str, headers: Sequence[str], rows: Sequence[Row], place: Place, report: Report
) -> RandomTable:
    """A faulty table still has an entry, so that what uses it can be checked too."""
    if not rows:
        hint = "give it a list such as [Rain, Sun], or rows under a row of headers"
        report.error(place, f"the table {quote(name)} has no rows.", hint)
        return RandomTable(name, ("",), (Entry(("?",), (1,)),), None, place)
    try:
        at, dice = _dice_column(headers, rows, place, report)
    except PrintkitError as error:
        report.add(*error.problems)
        at, dice = 0, None
    result = int(bool(dice) and at == 0)
    for cells, own in rows:
        if any(cells) and not cells[result]:
            hint = "write its text in the first column that is not the dice"
            report.warn(own, "this row has no text, so it rolls a blank.", hint)
    if not dice:
        entries = [Entry(tuple(cells), (n,), 1, own) for n, (cells, own) in enumerate(rows, 1)]
        return RandomTable(name, tuple(headers), tuple(entries), None, place)

    def others(cells: Sequence[str]) -> tuple[str, ...]:
        return (*cells[:at], *cells[at + 1 :])

    spans = read_rolls(name, dice, [(cells[at], own) for cells, own in rows], report)
    entries = [
        Entry(others(cells), rolls or (0,), sum(dice.ways[n] for n in rolls) or 1, own)
        for (cells, own), rolls in zip(rows, spans, strict=True)
    ]
    entries.sort(key=lambda entry: entry.rolls[0])
    return RandomTable(name, others(headers), tuple(entries), dice, place)


def _dice_column(
    headers: Sequence[str], rows: Sequence[Row], place: Place, report: Report
) -> tuple[int, Dice | None]:
    """The first column, or a later one that has only rolls, if dice head it: `Roll (2d6)`."""

    def has_rolls(column: int) -> bool:
        return all(read_range(cells[column].rstrip("+-")) for cells, _ in rows)

    if not headers[1:]:
        return 0, None
    for column, header in enumerate(headers):
        bare = _ROLL_WORDS.sub("", header).strip(" :.#").removeprefix("(").removesuffix(")")
        may_be = column == 0 or has_rolls(column)
        if may_be and (dice := find_dice(header, place) or find_dice(bare, place)):
            return column, dice
    if has_rolls(0):
        message = f"the column {quote(headers[0])} has rolls, but does not say of which dice."
        hint = "head it with the dice, such as d6, 2d6 or d66"
        if word_key(_ROLL_WORDS.sub("", headers[0])) in ("", "d"):
            raise refusal(place, message, hint)
        if any(whole_number(cells[0]) is None for cells, _ in rows):
            report.warn(place, message, f"{hint}; until then, its rows are equally likely")
    return 0, None


def _file_tables(path: Path, report: Report, reading: Reading) -> Iterator[RandomTable]:
    file, suffix = str(path), path.suffix.lower()
    if suffix in DOCUMENT_SUFFIXES:
        for value, places in read_values(path, report, reading):
            record = Record(value if isinstance(value, dict) else {}, Place(file), places)
            if isinstance(value, dict):
                yield from written_tables(record, "", report)
            else:
                yield written_table(path.stem, value, "", record.place_of, report)
    elif suffix == ".txt":
        text = decode(read_bytes(path, DOCUMENT_BYTES, "a list"), file, report, reading.encoding)
        if error := size_refusal(text.count("\n"), 0, Place(file)):
            raise error
        lines = enumerate(map(str.strip, text.split("\n")), 1)
        filled = [(line, Place(file, line=number)) for number, line in lines if line]
        yield random_table(path.stem, *_list_rows(filled), Place(file), report)
    else:
        for name, sheet in _sheets(path, reading).items():
            expect = (word_key(name), *_HEADER_WORDS, *_USUAL_DICE)
            grid = read_grid(path, report, reading._replace(worksheet=sheet), expect)
            yield _grid_table(name, grid, report)


def _list_rows(lines: Sequence[tuple[str, Place]]) -> tuple[list[str], list[Row]]:
    """Headers and rows. Under a line such as `2d6 Weather`, each line starts with its roll."""
    found = [(_ROLLED_LINE.fullmatch(text), place) for text, place in lines[1:]]
    rolled: list[Row] = [(match.groups(), place) for match, place in found if match]
    if rolled and len(rolled) == len(found):
        dice, *title = lines[0][0].split(maxsplit=1)
        if find_dice(dice, lines[0][1]):
            return [dice, "".join(title)], rolled
    bullets = all(_BULLET.match(text) for text, _ in lines)
    return [""], [([_BULLET.sub("", text, 1) if bullets else text], at) for text, at in lines]


def _sheets(path: Path, reading: Reading) -> Mapping[str, str | None]:
    """Each table's name and worksheet. A lone `Sheet1` takes the name of its file."""
    data = read_bytes(path, TABLE_BYTES, "a table")
    if not data.startswith(b"PK\x03\x04"):
        return {path.stem: None}
    if reading.worksheet:
        return {reading.worksheet: reading.worksheet}
    with open_workbook(data, str(path)) as sheets:
        names = [sheet.name for sheet in sheets if next(sheet.rows, None)]
    if not names:
        raise refusal(Place(str(path)), "this workbook has nothing in it.", "give it a table")
    is_unnamed = len(names) == 1 and re.fullmatch(r"[^\W\d]+ ?1", names[0])
    return {path.stem if is_unnamed else name: name for name in names}


def _grid_table(name: str, grid: Grid, report: Report) -> RandomTable:
    table = to_table(grid, report)
    headers = list(table.headers.values())
    place = Place(str(grid.path), row=table.header_row, key=grid.worksheet)
    rows: list[Row] = [
        (list(row.cells.values()), place._replace(row=row.number)) for row in table.rows
    ]
    if len(headers) == 1 and not _is_header(first := next(iter(grid.header.cells.values())), name):
        hint = f"if it is a header, call it {quote(name)}"
        report.note(place, f"this list has no header, so {quote(first)} is an entry.", hint)
        headers, rows = [""], [([str(first)], place), *rows]
    return random_table(name, headers, rows, place, report)


def _is_header(cell: str, name: str) -> bool:
    def words(text: str) -> set[str]:
        return {re.sub("ies$", "y", word).removesuffix("s") for word in word_key(text).split("_")}

    return is_all(cell, "bold") or words(cell) <= {*words(name), *_HEADER_WORDS}
