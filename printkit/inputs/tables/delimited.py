"""CSV and TSV text to rows, whichever separator it has."""

import csv
import re
from collections import Counter
from collections.abc import Collection, Iterator
from itertools import compress, islice

from printkit.inputs.records import plain_key
from printkit.inputs.tables.grid import CellProblem, GridRow
from printkit.inputs.tables.headers import TOP_ROWS
from printkit.limits import COLUMNS, TABLE_ROWS
from printkit.problems import Place, refusal

_SEPARATORS = "\t;,|"
_SAMPLE_CHARACTERS, _SAMPLE_ROWS = 60_000, 40
_DECLARED = re.compile(r'"?sep=([^\w\n"])"?[,;\t ]*\n', re.IGNORECASE)
_ANKI = re.compile(r"(?:#(?:separator|html|columns|(?:tags|deck|notetype|guid)(?: column)?):.*\n)+")
_ANKI_SEPARATORS = {
    "tab": "\t",
    "comma": ",",
    "semicolon": ";",
    "space": " ",
    "pipe": "|",
    "colon": ":",
}
_MARKDOWN_RULE = re.compile(r"(?m)^\|? *:?-{2,}:? *(\| *:?-{2,}:? *)+\|? *$")
_QUOTED = r'"(?:[^"]++|"")*+"'


def delimited_rows(text: str, file: str, usual: str, expect: Collection[str]) -> Iterator[GridRow]:
    """`usual` is the separator that the file's suffix promises."""
    if anki := _ANKI.match(text):
        return _anki_rows(text, anki, file)
    if declared := _DECLARED.match(text):
        # Excel hides this line, so it has no row number.
        text, separator = text[declared.end() :], declared[1]
    elif _MARKDOWN_RULE.search(text, 0, _SAMPLE_CHARACTERS):
        text, separator = _MARKDOWN_RULE.sub("", text), "|"
    elif _is_one_column(text[:_SAMPLE_CHARACTERS], expect):
        separator = "\0"
    else:
        separator = _separator(text[:_SAMPLE_CHARACTERS], usual)
    return _rows(text, file, separator)


def _anki_rows(text: str, options: re.Match[str], file: str) -> Iterator[GridRow]:
    """Anki's export has options in place of headers. A note's first two fields are its sides."""
    said = dict(re.findall(r"#(.+?):(.*)", options[0]))
    separator = said.get("separator", "tab")
    separator = _ANKI_SEPARATORS.get(separator.lower().strip(), separator[:1] or "\t")
    skipped = {value.strip() for key, value in said.items() if key.endswith(" column")}
    fields = [column for column in range(50) if str(column + 1) not in skipped]
    lines = options[0].count("\n")
    names = dict(enumerate(filter(None, said.get("columns", "").split(separator))))
    names = {c: names.get(c, f"Field {n}") for n, c in enumerate(fields, 1)}
    notes = list(
        islice(_rows("\n" * lines + text[options.end() :], file, separator), TABLE_ROWS + 1)
    )
    used = {column: name for column, name in names.items() if any(column in n.cells for n in notes)}
    yield GridRow(lines, used | {fields[0]: "Front", fields[1]: "Back"})
    for note in notes:
        yield note._replace(cells={c: cell for c, cell in note.cells.items() if c in names})


def _is_one_column(sample: str, expect: Collection[str]) -> bool:
    """Whether this is a list whose commas are only punctuation."""
    first, _, rest = sample.strip().partition("\n")
    second = re.split(f"[{_SEPARATORS}]", rest.strip().partition("\n")[0])
    lines = sample.strip().split("\n")
    if not re.search(r'[\t|"]|[,;](?! )', sample) and not any(
        plain_key(cell) in expect for line in lines[:TOP_ROWS] for cell in re.split("[,;]", line)
    ):
        return sum(bool(line) and not re.search("[,;]", line) for line in lines) * 4 >= len(lines)
    return plain_key(first) in expect and not any(plain_key(cell) in expect for cell in second)


def _separator(sample: str, usual: str) -> str:
    """The one that splits most rows into as many cells as a row near the top has."""

    def evenness(separator: str) -> tuple[float, int]:
        reader = csv.reader(sample.splitlines(True), delimiter=separator, skipinitialspace=True)
        rows = list(islice((row for row in reader if "".join(row).strip()), _SAMPLE_ROWS))
        widths = [len(row) for row in rows]
        header = next((n for n, width in enumerate(widths) if width > 1), None)
        if header is None or (separator != usual and len(rows) > 1 and header == len(rows) - 1):
            return 0, 0
        width, same = max(Counter(widths[header:]).items(), key=lambda c: (c[0] > 1, c[1]))
        short = sum(1 < other < width for other in widths)
        torn = sum(cell.count('"') % 2 for row in rows for cell in row)
        return (same + short / 2 - torn / 2) / len(rows), width

    scores = {s: evenness(s) for s in dict.fromkeys(usual + _SEPARATORS) if s in sample}
    # Commas also occur in prose and decimals, so a tab or a semicolon wins a tie.
    best = max(scores, key=lambda s: (*scores[s], s != ","), default=usual)
    return best if best in scores and scores[best][0] > 0.4 else usual


def _rows(text: str, file: str, separator: str) -> Iterator[GridRow]:
    mark = re.escape(separator)
    cell = re.compile(rf" *+({_QUOTED}) *+(?={mark}|\n|\Z)|[^{mark}\n]*+")
    blank = re.compile(rf"[{mark} \n]*\n")
    position = number = 0
    while position < len(text):
        if skipped := blank.match(text, position):
            number += text.count("\n", position, skipped.end())
            position = skipped.end()
        number += 1
        end = text.find("\n", position)
        end = len(text) if end < 0 else end
        if text.find('"', position, end) < 0:
            cells = text[position:end].rstrip(separator).split(separator, COLUMNS)
        else:
            cells, end = _quoted_row(text, position, cell, Place(file, row=number))
        if len(cells) > COLUMNS:
            message = f"this row is over the limit of {COLUMNS:,} columns."
            raise refusal(Place(file, row=number), message, "put each row on a line of its own")
        position = end + 1
        if filled := {
            n: typed for n, raw in compress(enumerate(cells), cells) if (typed := raw.strip())
        }:
            yield GridRow(number, filled, tuple(_swallowed_rows(filled, separator, len(cells))))


def _swallowed_rows(cells: dict[int, str], separator: str, width: int) -> Iterator[CellProblem]:
    """A stray quote that a later one closes makes one cell of all the rows between them."""
    for column, cell in cells.items():
        if "\n" not in cell:
            continue
        inner = cell.split("\n")[1:-1]
        joins = (line.count(separator) - line.count(f"{separator} ") for line in inner)
        if inner and width > 1 and min(joins) >= width - 1:
            message = (
                f"a quote left open seems to take the next {len(inner) + 1} rows into this cell."
            )
            yield CellProblem(column, message, "close the quote, or take it out", "warning")


def _quoted_row(
    text: str, start: int, cell: re.Pattern[str], place: Place
) -> tuple[list[str], int]:
    """The cells of the row at `start`, and where it ends.

    The csv module would drop the quotes from `"Run!" she said`, and let a quote left open
    swallow the rows below it without a word.
    """
    cells: list[str] = []
    while len(cells) <= COLUMNS and (match := cell.match(text, start)):
        if match[1]:
            cells.append(match[1][1:-1].replace('""', '"'))
        elif match[0].lstrip().startswith('"') and match[0].count('"') % 2:
            hint = 'close it; a quote inside a quoted cell is written twice, as in "a 6"" nail"'
            raise refusal(place, f"the quote that opens cell {len(cells) + 1} is not closed.", hint)
        else:
            cells.append(match[0])
        start = match.end()
        if text[start : start + 1] in ("", "\n"):
            break
        start += 1
    return cells, start
