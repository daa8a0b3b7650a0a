"""Where a deck's cards are: in a file or on the web, and on which sheets of a workbook."""

import os
import time
from collections.abc import Iterable
from hashlib import sha256
from itertools import islice
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from platformdirs import user_cache_path

from printkit.decks.columns.roles import role_named
from printkit.decks.deck import Deck, DeckOptions, deck_pieces
from printkit.export.writing import Batch, distinct, plain_name
from printkit.inputs import web
from printkit.inputs.documents.document import DOCUMENT_SUFFIXES
from printkit.inputs.files import names_in, read_bytes
from printkit.inputs.records import plain_key
from printkit.inputs.tables.grid import Worksheet
from printkit.inputs.tables.headers import TOP_ROWS
from printkit.inputs.tables.table import TABLE_SUFFIXES, named_sheet
from printkit.inputs.tables.workbooks.opening import is_workbook, open_workbook
from printkit.jobs.run.gathering import Run
from printkit.jobs.settings import Settings
from printkit.limits import TABLE_BYTES
from printkit.problems import Place, PrintkitError, Problem, quote, refusal

_SUFFIXES = {"application/json": ".json", "text/tab-separated-values": ".tsv"}


class Source(NamedTuple):
    """A table. `path` names it in messages and on its backs, and its pictures start beside it.

    One from the web is named as if it were in the current folder. It has its `content`, the
    `copy` that is kept for use offline, and `notes` that say where it came from.
    """

    path: Path
    content: bytes | None = None
    copy: Path | None = None
    is_fresh: bool = False
    notes: tuple[Problem, ...] = ()

    @property
    def file(self) -> Path:
        return self.copy or self.path


def find_table(typed: str | Path | Source, settings: Settings) -> Source:
    """A file, or an address, which is fetched now."""
    if isinstance(typed, Source):
        return typed
    if not web.is_address(typed):
        return Source(Path(typed))
    address = web.download_address(str(typed), every_tab=bool(settings.worksheets))
    cache = os.environ.get("PRINTKIT_CACHE") or user_cache_path("printkit", appauthor=False)
    folder = Path(cache, "tables", sha256(address.encode()).hexdigest()[:24])
    try:
        found = web.download(address)
    except web.Unreachable as error:
        if not (copies := _copies(folder)):
            raise
        copy, (problem,) = copies[0], error.problems
        when = time.strftime("%Y-%m-%d at %H:%M", time.localtime(copy.stat().st_mtime))
        message = f"{problem.message} Using the copy saved on {when}."
        note = Problem("warning", problem.place, message, "run it again online for later edits")
        content = read_bytes(copy, TABLE_BYTES, "a table")
        return Source(Path(copy.name), content, copy, notes=(note,))
    name = _file_name(found)
    message = f"fetched from {web.place_of(str(typed))}; its pictures start at the current folder."
    note = Problem("note", Place(name), message)
    return Source(Path(name), found.content, folder / name, True, (note,))


def _copies(folder: Path) -> list[Path]:
    return [folder / name for name in names_in(folder) if not name.startswith(".")]


def _file_name(found: web.Download) -> str:
    given = PurePosixPath(found.name.replace("\\", "/"))
    suffix = given.suffix.lower()
    if suffix not in TABLE_SUFFIXES | DOCUMENT_SUFFIXES:
        suffix = ".xlsx" if is_workbook(found.content) else _SUFFIXES.get(found.kind, ".csv")
    # Google adds the tab's name, which says nothing if it was never changed.
    return plain_name(given.stem.removesuffix(" - Sheet1"), "table") + suffix


def load_decks(run: Run, source: Source, options: DeckOptions) -> dict[str, Deck]:
    """A deck for each sheet that was asked for, by its folder's name; a lone one is under ""."""
    run.report.add(*source.notes)
    # --only may name any row by its number.
    options = options._replace(each_row=bool(run.settings.only))
    options = options._replace(track=lambda cards: run.settings.progress(cards, "Laying out"))
    reading, decks = run.reading._replace(content=source.content), {}
    if sheets := chosen_sheets(run, source, options):
        reading = reading._replace(content=_content(source))
        folders = distinct(plain_name(sheet, "sheet") for sheet in sheets)
        for sheet, folder in zip(sheets, folders, strict=True):
            # Messages then name the sheet, while the stem and the folder stay the workbook's.
            path = source.path.with_name(f"{source.path.name} [{folder.replace('.', ' ')}]")
            with run.attempt():
                own = reading._replace(worksheet=sheet)
                decks[folder] = deck_pieces(path, run.report, options, own)
    else:
        decks[""] = deck_pieces(source.path, run.report, options, reading)
    run.inputs += [source.path, *(file for deck in decks.values() for file in deck.files)]
    # A table with a fault is kept only if there is no better copy.
    is_best = source.copy and not (run.report.errors and _copies(source.copy.parent))
    if decks and source.copy and source.is_fresh and is_best:
        _keep(run, source.copy, _content(source))
    return decks


def _content(source: Source) -> bytes:
    return read_bytes(source.path, TABLE_BYTES, "a table", source.content)


def _keep(run: Run, copy: Path, content: bytes) -> None:
    try:
        with Batch() as batch:
            for old in _copies(copy.parent):
                batch.remove(old)
            batch.write(copy, content)
    except PrintkitError:
        hint = "set PRINTKIT_CACHE to a folder that you may write to"
        run.report.warn(Place(str(copy.parent)), "no copy could be kept for use offline.", hint)


def chosen_sheets(run: Run, source: Source, options: DeckOptions) -> list[str]:
    """The names of the sheets, if several or `all` were asked for."""
    wanted, place = run.settings.worksheets, Place(str(source.path))
    if (len(wanted) < 2 and "all" not in map(plain_key, wanted)) or source.path.is_dir():
        return []
    if not is_workbook(content := _content(source)):
        if len(wanted) < 2:
            return []
        raise refusal(
            place, "this is not a workbook, so it has no sheets.", "leave out --worksheet"
        )
    with open_workbook(content, place.file) as sheets:
        # A sheet that is itself called All is an ordinary choice.
        is_every = "all" in {*map(plain_key, wanted)} - {plain_key(s.name) for s in sheets}
        if not is_every and len(wanted) < 2:
            return []
        named = [name for name in wanted if not (is_every and plain_key(name) == "all")]
        chosen = [named_sheet(sheets, name, place).name for name in named]
        if is_every:
            chosen += [sheet.name for sheet in sheets if _has_cards(sheet, options)]
        others = ", ".join(quote(sheet.name) for sheet in sheets if sheet.name not in chosen)
    if not chosen:
        hint = f"put headers such as Name and Text over the cards, or name a sheet: {others}"
        raise refusal(place, "no sheet has the headers of a table of cards.", hint)
    if is_every and others:
        message = f"passed over the sheets that are hidden or have no cards: {others}."
        run.report.note(place, message, "to print one as well, add --worksheet NAME")
    return list(dict.fromkeys(chosen))


def _has_cards(sheet: Worksheet, options: DeckOptions) -> bool:
    """Whether a row near its top reads as the headers of cards, and has a row under it."""
    chosen = {plain_key(header) for _, header in options.columns}

    def are_headers(cells: Iterable[str]) -> bool:
        names = [cell[:100] for cell in cells]
        roles = set(map(role_named, names)) - {None}
        is_chosen = any(plain_key(name) in chosen for name in names)
        return is_chosen or bool(roles & {"title", "art"}) or len(roles) >= min(2, len(names) or 1)

    top = [] if sheet.hidden else list(islice(sheet.rows, TOP_ROWS))
    return any(are_headers(row.cells.values()) for row in top[:-1])
