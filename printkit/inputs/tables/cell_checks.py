"""What is wrong in a table's cells, whatever the table is for."""

import re
from collections.abc import Iterator

from printkit.inputs.cells import marked
from printkit.inputs.tables.grid import CellProblem, GridRow, failed, web_picture
from printkit.problems import quote

# As Excel, Google Sheets and LibreOffice export them, in the commoner languages.
_ERROR = re.compile(
    r"#[¡¿]?(?:NAME|REF|VALUE|NUM|NULL|DIV/0|ERROR|SPILL|CALC|FIELD|BLOCKED|CONNECT|UNKNOWN|BUSY"
    r"|WERT|BEZUG|ZAHL|ÜBERLAUF|NOM|VALEUR|NOMBRE|NUL|VALOR|NÚM|NULO|NOME|VALORE|RIF|NAAM|WAARDE"
    r"|VERW|GETAL|DEEL/0|NAZWA|ARG|ADR|ИМЯ|ЗНАЧ|ССЫЛКА|ЧИСЛО|ДЕЛ/0)[!?]"
    r"|#(?:N/[ADB]|NV|Н/Д|GETTING_DATA)|(?:Err|Fehler|Erreur) ?: ?5\d\d|#{8,}"
)
# The bytes of a UTF-8 letter as a Western or a Cyrillic code page shows them, or a lost letter.
_GARBLED = re.compile(r"[ÃĂ][\xa1-\xbf‰]|â€|(?:[РС][^\x00-\x7f]){4}|\ufffd")


def cell_problems(row: GridRow, styled: bool) -> Iterator[CellProblem]:
    """`styled` says whether struck-out text will print."""
    yield from row.problems
    for column, cell in row.cells.items():
        if _ERROR.fullmatch(cell):
            yield failed(column, cell)
        elif cell[:7].upper() == "=IMAGE(":
            yield web_picture(column)
        elif not cell.isascii() and _GARBLED.search(cell):
            hint = "if the file is UTF-8, --encoding utf-8 names the line that is damaged"
            yield CellProblem(column, "this text is garbled by a wrong encoding.", hint)
        if struck := marked(cell, "strike"):
            fate = "has a line through it wherever it prints" if styled else "is left out"
            message = f"{quote(struck)} is struck out, and {fate}."
            yield CellProblem(column, message, "delete it, or take the line off", "warning")
