"""Printing only some players' sheets: those named, or those changed since an earlier PDF."""

import json
from collections.abc import Mapping, Sequence
from hashlib import blake2b
from pathlib import Path
from typing import Any

from printkit.game import Seat
from printkit.inputs.forms.pdfs import open_pdf
from printkit.jobs.characters.party import Member, characters_of, find_member
from printkit.jobs.run.gathering import Run
from printkit.page.frames.fingerprint import Fingerprints
from printkit.problems import Place, count, quote, refusal
from printkit.rules.matching import folded

RECORD_KEY = "PrintkitSheets"
RECORD_FORMAT = 1

# Whose each sheet is, by its fingerprint.
Printed = dict[str, str]


def fingerprints(seats: Mapping[Member, Seat[Any]]) -> dict[Member, str]:
    """A digest of each blank sheet, portrait included, and its answers. The seed is left out."""
    pictures, digests = Fingerprints(), {}
    for member, seat in seats.items():
        context, answers = member.context, seat.pieces[0].answers
        assert answers
        blank = characters_of(context.game).sheet(context, member.character)
        shown = {k: v for k, v in answers.values.items() if k not in ("note", "party", "in_play")}
        text = json.dumps([[*map(pictures.of, blank)], shown], sort_keys=True)
        digests[member] = blake2b(text.encode(), digest_size=10).hexdigest()
    return digests


def printed(digests: Mapping[Member, str]) -> Printed:
    return {digest: m.character.name or m.character.player for m, digest in digests.items()}


def as_records(sheets: Printed, picked: bool = False) -> dict[str, bytes]:
    """`picked` marks a PDF made by `only` alone, which knows nothing of the other sheets."""
    record = {"format": RECORD_FORMAT, "sheets": sheets} | ({"picked": True} if picked else {})
    return {RECORD_KEY: json.dumps(record).encode()}


def choose(
    run: Run, digests: Mapping[Member, str], only: Sequence[str], since: Path | None
) -> tuple[list[Member], Printed]:
    """The members to print, and the sheets that the table will then have."""
    members, now = list(digests), printed(digests)
    named = _named(members, only) if only else members
    if since is None:
        return named, printed({member: digests[member] for member in named})
    (before, picked), place = _read(since), Place(str(since))
    chosen = [member for member in named if digests[member] not in before]
    if picked and chosen:
        message = "--only made this PDF, so the sheets that it left out count as not printed."
        run.report.note(place, message, "to print fewer, give the PDF from before it")
    for name in sorted({*before.values()} - {*now.values()}):
        run.report.note(place, f"{quote(name)} is no longer in the party.")
    names = ", ".join(quote(m.character.player or m.character.name) for m in chosen[:12])
    summary = f"{count(len(chosen), 'sheet')} to print: {names}."
    run.report.note(place, summary if chosen else "no sheet has changed.")
    # A change that `only` leaves out stays out of the record, for a later run to find.
    on_paper = {*before, *(digests[member] for member in chosen)}
    return chosen, {digest: name for digest, name in now.items() if digest in on_paper}


def _named(members: Sequence[Member], only: Sequence[str]) -> list[Member]:
    names = {folded(name) for m in members for name in (m.character.name, m.character.player)}
    typed = (
        name
        for whole in ([only] if isinstance(only, str) else only)
        for name in ([whole] if folded(whole) in names else whole.strip(", ").split(","))
    )
    found = {find_member(members, name.strip(), Place("--only")) for name in typed}
    return [member for member in members if member in found]


def _read(path: Path) -> tuple[Printed, bool]:
    place = Place(str(path))
    with open_pdf(path) as reader:
        stream = reader.root_object.get(f"/{RECORD_KEY}")
        if stream is None:
            hint = "give the sheets or kit just as `roll` or `sheet` wrote them, or use --only"
            raise refusal(place, "this PDF has no record of a party's sheets.", hint)
        record = json.loads(stream.get_object().get_data())
        if record["format"] != RECORD_FORMAT:
            raise refusal(place, "a newer printkit wrote this PDF.", "upgrade printkit")
        sheets = {str(digest): str(name) for digest, name in record["sheets"].items()}
        return sheets, bool(record.get("picked"))
