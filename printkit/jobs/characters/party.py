"""Characters on their way to paper, whether rolled or read: party rules, sheets and extras."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from printkit.export.writing import distinct, file_stem
from printkit.game import Characters, Context, Game, Seat
from printkit.inputs.records import Plain, Record
from printkit.jobs.run.gathering import Run
from printkit.jobs.run.print_job import PrintJob
from printkit.problems import NOWHERE, Problem, Report, refusal
from printkit.rules.characters import Character, Fault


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


def check_rules(members: Sequence[Member], report: Report) -> None:
    for party in parties(members):
        context = party[0].context
        rules = characters_of(context.game).rules
        for member in party:
            report.add(*map(member.problem, rules.check(member.character, context.data)))
        for seat, fault in rules.check_party([m.character for m in party], context.data):
            report.add(party[seat].problem(fault))


def seats_for(run: Run, members: Sequence[Member]) -> dict[Member, Seat[Any]]:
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
    to_send: bool = False,
) -> None:
    whose = seats[0].character.name if len(seats) == 1 else f"{len(seats)} characters"
    title, sections = f"{game.title}: {whose or 'character sheet'}", [s.pieces for s in seats]
    run.add(
        PrintJob(folder, name, title, sections, fillable=run.settings.fillable, to_send=to_send)
    )


def add_split(
    run: Run, game: Game[Any], seats: Sequence[Seat[Any]], folder: str, stem: str
) -> None:
    """A file for each player, with nobody else's pages in it."""
    whose = (seat.character.player or seat.character.name or seat.player for seat in seats)
    taken = [job.name for job in run.jobs if job.folder == folder]
    names = distinct([*taken, *(f"{stem}-{file_stem(name, 'player')}" for name in whose)])
    for seat, name in zip(seats, names[len(taken) :], strict=True):
        add_sheets(run, game, [seat], folder, name, to_send=True)


def add_party_parts(run: Run, members: Sequence[Member], folder: str, stem: str) -> None:
    context = members[0].context
    for part in characters_of(context.game).party_parts:
        casts = [[m.character for m in party] for party in parties(members)]
        sections = [list(part.pieces(context, cast)) for cast in casts if len(cast) >= part.fewest]
        if sections:
            title = f"{context.game.title}: {part.title}"
            run.add(PrintJob(folder, f"{stem}-{part.name}", title, sections))
