"""Printing only some cards: those named, or those changed since an earlier PDF."""

import json
import re
import unicodedata
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from os.path import realpath
from pathlib import Path
from typing import Any, NamedTuple

from printkit.inputs.forms.pdfs import open_pdf
from printkit.inputs.records import plain_key
from printkit.jobs.run.print_job import PrintJob
from printkit.jobs.settings import Settings
from printkit.page.frames.fingerprint import Fingerprints
from printkit.page.frames.pieces import Piece
from printkit.press.stamp import stamped
from printkit.problems import (
    Place,
    PrintkitError,
    Problem,
    Report,
    count,
    nearest,
    quote,
    refusal,
    suggest,
)

RECORD_KEY, KIT_KEY = "PrintkitDeck", "PrintkitKit"
RECORD_FORMAT = 1
_ONLY_HINT = "give a card's name, its row number, or cells as in 'Type=Trap|Spell'"


class DeckRecord(NamedTuple):
    """The whole deck as a PDF recorded it: each design's name, fingerprint and copies.

    A PDF made by `only` alone records just the cards that were `picked`. Version 0.1 recorded
    the others too, and marked them as `assumed`.
    """

    folder: str
    part: str
    cards: list[tuple[str, str, int]]
    assumed: bool = False
    picked: bool = False


class Selection:
    """Records the printed deck in every PDF of cards, and applies `only`, `since` and `stamp`."""

    def __init__(self, settings: Settings, report: Report) -> None:
        self.settings, self.report, self.fingerprints = settings, report, Fingerprints()
        self.since = Path(settings.since) if settings.since else None
        self.printed, self.is_kit = read_records(self.since) if self.since else ([], False)
        only = settings.only
        self.wanted = [only] if isinstance(only, str) else list(only)
        self.unmatched: dict[str, bool] = {}
        self.names: list[str] = []
        self.cells: dict[str, dict[str, None]] = {}
        self.compared = False
        self.parts: set[tuple[str, str]] = set()

    @property
    def is_partial(self) -> bool:
        return bool(self.wanted or self.since)

    def kit_record(self, folder: str, parts: Mapping[str, Sequence[Piece]]) -> dict[str, bytes]:
        """A kit records each of its parts, so that `since` can be given the kit."""
        decks = [self._record(folder, name, pieces) for name, pieces in parts.items()]
        record = {"format": RECORD_FORMAT, "decks": [deck._asdict() for deck in decks]}
        return {KIT_KEY: json.dumps(record).encode()} if decks else {}

    def _record(self, folder: str, part: str, pieces: Sequence[Piece]) -> DeckRecord:
        cards = [(piece.name, self.fingerprints.of(piece), piece.copies) for piece in pieces]
        return DeckRecord(folder, part, cards)

    def _before(self, part: str) -> DeckRecord:
        """All of a deck is new to a kit that lacks it."""
        first = self.printed[0]
        lacking = DeckRecord(first.folder, part, []) if self.is_kit else first
        return next((deck for deck in self.printed if deck.part == part), lacking)

    def apply(self, job: PrintJob) -> PrintJob | None:
        pieces, partial = job.pieces, self.is_partial
        self.parts.add((job.folder, job.name))
        if not _is_deck(pieces):
            if self.is_kit:
                self._tell_if_changed(job)
            elif partial and any(piece.stock.kind == "box" for piece in pieces):
                self.report.note(Place(job.name), "left out of a run of only some cards.")
            if self.settings.stamp and not partial:
                # A kit has cards among its pages.
                return job._replace(
                    sections=[stamped(s, self.settings.stamp) for s in job.sections]
                )
            return None if partial else job
        now = self._record(job.folder, job.name, pieces)
        named = self._named(pieces) if self.wanted else None
        picked = [named is None or piece in named for piece in pieces]
        if self.printed:
            copies, now = self._changed(now, self._before(job.name), picked)
        else:
            copies = [p.copies * wanted for p, wanted in zip(pieces, picked, strict=True)]
            if not all(picked):
                now = now._replace(cards=_counted(now, copies), picked=True)
        record = json.dumps({"format": RECORD_FORMAT, **now._asdict()}).encode()
        chosen = [
            piece if number == piece.copies else replace(piece, copies=number)
            for piece, number in zip(pieces, copies, strict=True)
            if number
        ]
        if self.settings.stamp:
            chosen = stamped(chosen, self.settings.stamp)
        name = self._partial_name(job) if partial else job.name
        records = {**job.records, RECORD_KEY: record}
        return job._replace(name=name, sections=[chosen], records=records) if chosen else None

    def _tell_if_changed(self, job: PrintJob) -> None:
        """A board, a book or a box may differ only in a picture of a card, so the user decides."""
        now, before = self._record(job.folder, job.name, job.pieces), self._before(job.name)
        self.compared |= now.folder == before.folder
        if now.folder == before.folder and now.cards != before.cards:
            message = "this has changed too, and is left out of a run of only some cards."
            hint = f"to print it, name the part {job.name} and leave --since out"
            self.report.note(Place(str(self.since), key=job.name), message, hint)

    def finish(self) -> None:
        """Refuse an `only` or a `since` that matched no card."""
        if self.report.errors and not self.names:
            return
        if unmatched := [typed for typed, missed in self.unmatched.items() if missed]:
            raise PrintkitError(map(self._no_such_card, unmatched))
        if self.wanted and self.names and not self.unmatched:
            hint = "give names or row numbers, as in --only Goblin,3-4; or leave it out"
            raise refusal(Place("--only"), "this is blank, so it names no card.", hint)
        if self.wanted and not self.unmatched:
            raise refusal(Place("--only"), "there are no cards here to pick from.", "leave it out")
        if self.printed and not self.compared and not self.report.errors:
            held = f"{self.printed[0].folder}/{'kit' if self.is_kit else self.printed[0].part}"
            message = f"this holds {held}, which is not in this run."
            raise refusal(Place(str(self.since)), message, self._how_to_compare())

    def _how_to_compare(self) -> str:
        """A game folder that is copied or renamed gets a new id, but keeps its parts' names."""
        old, hint = self.printed[0].folder, "give an earlier PDF of the same cards"
        names = {deck.part for deck in self.printed}
        alike = [folder for folder, part in self.parts if part in names]
        if alike and not any(folder.startswith("decks/") for folder in (old, *alike)):
            return f"if this is that game in a new folder, add id: {old} to game.yaml; or {hint}"
        return hint

    def _no_such_card(self, typed: str) -> Problem:
        header, equals, value = (part.strip() for part in typed.partition("="))
        if equals and plain_key(header) in self.cells:
            hint = suggest(value, [cell for cell in self.cells[plain_key(header)] if cell][:20])
            return Problem("error", Place("--only"), f"no card's {header} is {quote(value)}.", hint)
        if equals:
            hint = suggest(header, self.cells) if self.cells else "give the cards' names"
            return Problem("error", Place("--only"), f"there is no column {quote(header)}.", hint)
        near = nearest(typed, self.names)
        hint = f"did you mean {quote(near)}?" if near else _ONLY_HINT
        return Problem("error", Place("--only"), f"no card is {quote(typed)}.", hint)

    def _partial_name(self, job: PrintJob) -> str:
        """The partial PDF's name, which must differ from that of the PDF given to `since`."""
        name, folder = f"{job.name}-partial", Path(realpath(Path(self.settings.out, job.folder)))
        own = [folder / f"{name}{side}" for side in ("", "-fronts", "-backs")]
        return f"{name}-2" if self.since and self.since.resolve().with_suffix("") in own else name

    def _named(self, pieces: Sequence[Piece]) -> set[Piece]:
        self.names += [piece.name for piece in pieces]
        for column, cell in (pair for piece in pieces for pair in piece.cells.items()):
            self.cells.setdefault(column, {})[cell] = None
        # A YAML or JSON list has no rows, so its cards count from 1.
        rows = {p: p.place.row or (n if p.place.file else 0) for n, p in enumerate(pieces, 1)}
        names = {_folded(piece.name) for piece in pieces}
        found: set[Piece] = set()
        for whole in self.wanted:
            is_name = _folded(whole) in names or bool(_by_cell(whole, pieces))
            for typed in [whole] if is_name else filter(None, map(str.strip, whole.split(","))):
                span = re.fullmatch(r"(\d{1,7})(?:\s*[-–]\s*(\d{1,7}))?", typed)
                by_row = span and [
                    p for p in pieces if 0 < int(span[1]) <= rows[p] <= int(span[2] or span[1])
                ]
                met = by_row or [p for p in pieces if _folded(p.name) == _folded(typed)]
                met = met or _by_cell(typed, pieces)
                found.update(met)
                self.unmatched[typed] = self.unmatched.get(typed, True) and not met
            if is_name and "," in whole:
                self.unmatched |= dict.fromkeys(map(str.strip, whole.split(",")), False)
        return found

    def _changed(
        self, now: DeckRecord, before: DeckRecord, picked: Sequence[bool]
    ) -> tuple[list[int], DeckRecord]:
        """How many of each design to print, and the deck that they and the old cards will make.

        A change to a card that is not `picked` stays out of that deck, for a later run to find.
        """
        both_decks = now.folder.startswith("decks/") and before.folder.startswith("decks/")
        if now.part != before.part or not (both_decks or now.folder == before.folder):
            return [0] * len(now.cards), now
        self.compared = True
        needed, spare = _beyond(now, before), _beyond(before, now)
        printing = [number * wanted for number, wanted in zip(needed, picked, strict=True)]
        removing = spare
        if not all(picked):
            designs = list(zip((name for name, _, _ in now.cards), needed, picked, strict=True))
            settled = {name for name, _, wanted in designs if wanted}
            settled -= {name for name, number, wanted in designs if number and not wanted}
            removing = [n * (old[0] in settled) for old, n in zip(before.cards, spare, strict=True)]
            kept = _counted(
                before, [c - n for (_, _, c), n in zip(before.cards, removing, strict=True)]
            )
            now = now._replace(cards=kept + _counted(now, printing), picked=before.picked)
        self._tell(before, sum(printing), _counted(before, removing))
        to_print, to_remove = sum(needed) - sum(printing), sum(spare) - sum(removing)
        if to_print or to_remove:
            message = (
                f"leaves for later {count(to_print, 'card')} to print and {to_remove:,} to remove."
            )
            hint = "--since finds them again, given the last PDF that you printed"
            self.report.note(Place("--only"), message, hint)
        return printing, now

    def _tell(
        self, before: DeckRecord, printing: int, removing: list[tuple[str, str, int]]
    ) -> None:
        report, place = self.report, Place(str(self.since), key=before.part * self.is_kit)
        if before.assumed:
            message = "--only made this PDF, and the cards that it left out are taken as printed."
            report.note(place, message, "if some had changed, give the PDF from before it")
        if before.picked and printing:
            message = "--only made this PDF, so the cards that it left out count as not printed."
            report.note(place, message, "to print fewer, give the PDF from before it")
        by_name: Counter[str] = Counter()
        for name, _, number in removing:
            by_name[name] += number
        for name, number in by_name.items():
            report.note(place, f"remove {number} x {quote(name, 80)} from the old deck.")
        summary = f"{count(printing, 'card')} to print, {by_name.total():,} to remove."
        unchanged = (
            "no card that --only names has changed." if self.wanted else "no card has changed."
        )
        report.note(place, summary if printing or removing else unchanged)


def _is_deck(pieces: Sequence[Piece]) -> bool:
    return bool(pieces) and all(piece.stock.kind in ("card", "token") for piece in pieces)


def _counted(deck: DeckRecord, copies: Sequence[int]) -> list[tuple[str, str, int]]:
    """The deck's designs with these numbers of copies, leaving out those that have none."""
    return [(name, look, n) for (name, look, _), n in zip(deck.cards, copies, strict=True) if n]


def _beyond(deck: DeckRecord, other: DeckRecord) -> list[int]:
    """For each design of `deck`, the copies that `other` does not have."""
    left: Counter[str] = Counter()
    for _, look, copies in other.cards:
        left[look] += copies
    extra = []
    for _, look, copies in deck.cards:
        kept = min(copies, left[look])
        left[look] -= kept
        extra.append(copies - kept)
    return extra


def _by_cell(typed: str, pieces: Sequence[Piece]) -> list[Piece]:
    """Those that `Type=Trap` or `Type=Trap|Spell` names."""
    header, equals, values = typed.partition("=")
    column, wanted = plain_key(header), set(map(_folded, [values, *values.split("|")]))
    having = (piece for piece in pieces if equals and column in piece.cells)
    return [piece for piece in having if _folded(piece.cells[column]) in wanted]


def _folded(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def read_records(path: Path) -> tuple[list[DeckRecord], bool]:
    """The decks that a PDF holds, and whether it is a kit."""
    place = Place(str(path))
    with open_pdf(path) as reader:
        kit = reader.root_object.get(f"/{KIT_KEY}")
        stream = reader.root_object.get(f"/{RECORD_KEY}", kit)
        if stream is None:
            hint = "give a PDF of cards just as `printkit deck` or `printkit build` wrote it"
            raise refusal(place, "this PDF has no record of a deck.", hint)
        record = json.loads(stream.get_object().get_data())
        if record["format"] != RECORD_FORMAT:
            raise refusal(place, "a newer printkit wrote this PDF.", "upgrade printkit")
        return [_deck(each) for each in record.get("decks") or [record]], kit is not None


def _deck(record: Mapping[str, Any]) -> DeckRecord:
    cards = [(str(name), str(look), int(copies)) for name, look, copies in record["cards"]]
    marks = bool(record.get("assumed")), bool(record.get("picked"))
    return DeckRecord(str(record["folder"]), str(record["part"]), cards, *marks)
