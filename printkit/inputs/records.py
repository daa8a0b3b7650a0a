"""What readers return: plain values, each with the place it came from."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple, TypeAlias

from printkit.problems import NOWHERE, Place

Plain: TypeAlias = "str | int | bool | list[Plain] | dict[str, Plain] | None"


@dataclass(frozen=True)
class Record:
    """One mapping from a file. Readers leave scalars as the text that was typed.

    `places` is keyed by dotted keys in which lists count from 1, such as `assets.2.cost`.
    """

    data: dict[str, Plain]
    place: Place = NOWHERE
    places: Mapping[str, Place] = field(default_factory=dict)
    in_list: bool = False

    def place_of(self, key: str) -> Place:
        """The place of `key`, or of its nearest parent if the file lacks it."""
        around = key
        while around and around not in self.places:
            around = around.rpartition(".")[0]
        if around and around == key:
            return self.places[key]
        return self.places.get(around, self.place)._replace(key=key)


@dataclass(frozen=True)
class TableRow:
    """One row of a table. `number` is the one that a spreadsheet shows beside it."""

    file: str
    number: int
    cells: Mapping[str, str]
    headers: Mapping[str, str]

    def __getitem__(self, column: str) -> str:
        return self.cells.get(column, "")

    def place(self, column: str = "") -> Place:
        return Place(self.file, row=self.number, key=self.headers.get(column, column))


class Table(NamedTuple):
    """Rows of text. `headers` maps each column's `plain_key` to its header as typed.

    `hidden` has the columns that a workbook hides.
    """

    path: Path
    headers: Mapping[str, str]
    rows: tuple[TableRow, ...]
    header_row: int = 1
    hidden: tuple[str, ...] = ()
    worksheet: str = ""


class Reading(NamedTuple):
    """The user's options for reading files: `--encoding` and `--worksheet`.

    `content` stands in for the file, if that was fetched or has been read already.
    """

    encoding: str | None = None
    worksheet: str | None = None
    content: bytes | None = None


AS_FOUND = Reading()
BUNDLED = Reading(encoding="utf-8")


@lru_cache(maxsize=1024)
def plain_key(name: str) -> str:
    """A header or key in lower case, with underscores: ` Go To ` and `go-to` are `go_to`."""
    return re.sub(r"[\s_-]+", "_", unicodedata.normalize("NFKC", name).strip().casefold())


def word_key(name: str) -> str:
    """As `plain_key`, and with no punctuation: `What's next?` is `what_s_next`."""
    kept = (c if unicodedata.category(c)[0] in "LMN" else " " for c in plain_key(name))
    return "_".join("".join(kept).split())


def join_key(parent: str, child: str | int) -> str:
    return f"{parent}.{child}" if parent else str(child)
