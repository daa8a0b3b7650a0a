"""Characters on their way to paper, whether rolled or read: party rules, sheets and extras."""

from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from printkit.export.writing import distinct, file_stem
from printkit.game import Characters, Context, Game, Seat
from printkit.inputs.records import Plain, Record
from printkit.jobs.characters.portraits import load_portrait
from printkit.jobs.run.gathering import Run
from printkit.jobs.run.print_job import PrintJob
from printkit.problems import NOWHERE, Place, Problem, Report, nearest, quote, refusal
from printkit.rules.characters import Character, Fault, by_party
from printkit.rules.matching import folded
from printkit.rules.ties import loose_ties


@dataclass(frozen=True, eq=False)
class Member:
    """A character, with the record that she was read from and the note for her sheet."""

    context: Context[Any]
    character: Character
    source: Record
    note: str = ""

    def problem(self, fault: Fault) -> Problem:
        return Problem(fault.severity, self.source.place_of(fault.key), fault.message, fault.hint)

    def as_data(self) -> dict[str, Plain]:
        game = self.context.game
        derived = characters_of(game).rules.derived(self.character, self.context.data)
        return {**game.record(self.character), "derived": derived}


def characters_of(game: Game[Any]) -> Characters[Any, Any]:
    if game.characters is None:
        hint = f"`printkit build {game.id}` prints the game"
        raise refusal(NOWHERE, f"{game.title} has no characters.", hint)
    return game.characters


def by_game(members: Iterable[Member]) -> dict[Context[Any], list[Member]]:
    games: dict[Context[Any], list[Member]] = {}
    for member in members:
        games.setdefault(member.context, []).append(member)
    return games


def parties(members: Iterable[Member]) -> list[list[Member]]:
    found: dict[tuple[str, str], list[Member]] = {}
    for member in members:
        found.setdefault((member.context.game.id, member.character.party), []).append(member)
    return list(found.values())


def find_member(members: Sequence[Member], who: str, place: Place) -> Member:
    """The one whose player or character has that name, or failing that a word of it."""

    def names(member: Member) -> list[str]:
        return [name for name in (member.character.player, member.character.name) if name]

    wanted = folded(who)
    found = (
        [m for m in members if wanted and wanted == folded(m.character.player)]
        or [m for m in members if wanted in map(folded, names(m))]
        or [m for m in members if wanted in map(folded, " ".join(names(m)).split())]
    )
    if len(found) > 1:
        choices = " or ".join(quote(m.character.name or m.character.player) for m in found[:6])
        raise refusal(place, f"{quote(who)} could be more than one character.", f"write {choices}")
    if not found:
        whole = [name for member in members for name in names(member)]
        near = nearest(who, [*whole, *" ".join(whole).split()], cutoff=0.5)
        known = ", ".join(quote(name) for name in whole[:12]) or "a name, once the file has one"
        hint = f"did you mean {quote(near)}?" if near else f"use one of: {known}"
        raise refusal(place, f"no player or character here is called {quote(who)}.", hint)
    return found[0]


def check_ties(members: Sequence[Member], report: Report) -> None:
    for party in parties(members):
        context, cast = party[0].context, [member.character for member in party]
        if ties := characters_of(context.game).rules.ties:
            report.add(*(party[n].problem(f) for n, f in loose_ties(ties, cast, context.data)))


def check_rules(members: Sequence[Member], report: Report) -> None:
    for party in parties(members):
        context = party[0].context
        rules = characters_of(context.game).rules
        for member in party:
            report.add(*map(member.problem, rules.check(member.character, context.data)))
        for seat, fault in rules.check_party([m.character for m in party], context.data):
            report.add(party[seat].problem(fault))


def seats_for(run: Run, members: Sequence[Member]) -> dict[Member, Seat[Any]]:
    run.refuse_too_many_sheets(len(members))
    for member in members:
        with run.attempt():
            load_portrait(member.context, member.character, member.source)
    return {
        member: Seat(
            member.character.player or f"Player {number}",
            member.character,
            member.context.sheets(member.character, member.note, member.source),
        )
        for number, member in enumerate(run.settings.progress(members, "Laying out"), 1)
    }


def add_sheets(
    run: Run,
    game: Game[Any],
    seats: Sequence[Seat[Any]],
    folder: str,
    name: str,
    records: Mapping[str, bytes],
) -> None:
    run.add(_sheets_job(run, game, seats, folder, name)._replace(records=records))


def _sheets_job(
    run: Run, game: Game[Any], seats: Sequence[Seat[Any]], folder: str, name: str
) -> PrintJob:
    whose = seats[0].character.name if len(seats) == 1 else f"{len(seats)} characters"
    title, sections = f"{game.title}: {whose or 'character sheet'}", [s.pieces for s in seats]
    return PrintJob(folder, name, title, sections, fillable=run.settings.fillable)


def add_split(
    run: Run,
    context: Context[Any],
    seats: Sequence[Seat[Any]],
    folder: str,
    stem: str,
    chosen: Container[Seat[Any]] | None = None,
) -> None:
    """A file for each player, or each `chosen` one: her sheet, the rules, and her handouts."""
    game, handouts = context.game, characters_of(context.game).handouts
    rules = [
        page for part in game.parts if part.name == "reference" for page in part.pieces(context)
    ]
    tables = {party[0].party: party for party in by_party(seats)}
    whose = (seat.character.player or seat.character.name or seat.player for seat in seats)
    taken = [job.name for job in run.jobs if job.folder == folder]
    names = distinct([*taken, *(f"{stem}-{file_stem(name, 'player')}" for name in whose)])
    for seat, name in zip(seats, names[len(taken) :], strict=True):
        if chosen is None or seat in chosen:
            job = _sheets_job(run, game, [seat], folder, name)
            own = handouts(context, seat, tables[seat.party]) if handouts else ()
            # Only her own sheet is a form, or the file would read back as several characters.
            extras = [replace(piece, answers=None) for piece in (*rules, *own)]
            run.add(job._replace(sections=[*job.sections, extras], to_send=True))


def add_party_parts(run: Run, members: Sequence[Member], folder: str, stem: str) -> None:
    context = members[0].context
    for part in characters_of(context.game).party_parts:
        casts = [[m.character for m in party] for party in parties(members)]
        sections = [list(part.pieces(context, cast)) for cast in casts if len(cast) >= part.fewest]
        if sections:
            title = f"{context.game.title}: {part.title}"
            run.add(PrintJob(folder, f"{stem}-{part.name}", title, sections))
