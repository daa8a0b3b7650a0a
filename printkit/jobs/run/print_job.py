"""What a run gathers, and then writes."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from printkit.page.frames.pieces import Piece


class PrintJob(NamedTuple):
    """Pieces bound for one PDF, `folder/name.pdf` under the output folder, or for a vendor.

    Each of `sections` starts on a fresh leaf. `records` are kept in the PDF's catalog.
    With no `target`, it is for a home printer or for images, whichever the run asks for.
    With `keeps_others`, a vendor's folder keeps the other parts that earlier runs wrote.
    A file `to_send` is laid out for no particular printer. A deck names its `table`.
    """

    folder: str
    name: str
    title: str
    sections: Sequence[Sequence[Piece]]
    target: str = ""
    fillable: bool = False
    to_buy: Sequence[str] = ()
    records: Mapping[str, bytes] = {}
    keeps_others: bool = False
    to_send: bool = False
    table: Path | None = None
    worksheet: str = ""

    @property
    def pieces(self) -> list[Piece]:
        return [piece for section in self.sections for piece in section]
