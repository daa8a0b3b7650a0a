"""Random characters."""

import itertools
import os
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import Any

from printkit.export.writing import file_stem
from printkit.furniture.game_master import NPCS_TO_A_PAGE
from printkit.game import Context
from printkit.inputs.records import Record
from printkit.jobs.characters.files import moved_to, rolled_file, with_room_for_play
from printkit.jobs.characters.finding import address
from printkit.jobs.characters.kit import add_kit
from printkit.jobs.characters.loading import load_members, refuse_too_many
from printkit.jobs.characters.npcs import Extra, npc_job
from printkit.jobs.characters.party import (
    Member,
    add_party_parts,
    add_sheets,
    add_split,
    characters_of,
    check_rules,
    parties,
    seats_for,
)
from printkit.jobs.characters.reprints import as_records, fingerprints, printed
from printkit.jobs.registry import find_game
from printkit.jobs.run.gathering import Run
from printkit.jobs.run.writing import write_run
from printkit.jobs.settings import DEFAULTS, Result, Settings, Written
from printkit.jobs.sheet import Files, as_paths
from printkit.problems import NOWHERE, Place, PrintkitError, Report, quote, refusal, suggest
from printkit.rules.characters import PARTY_SIZE, CannotFinish, Character, Choices, Option, in_sixes
from printkit.rules.ties import ties_to


def roll(
    game: str | Path,
    number: int | None = None,
    *,
    seed: int | str | None = None,
    players: Sequence[str] = (),
    with_files: Files = (),
    options: Mapping[str, str | bool] | None = None,
    kit: bool = False,
    split: bool = False,
    npc: bool = False,
    write: bool = True,
    settings: Settings = DEFAULTS,
) -> Result:
    """Roll `number` new characters, or one for each of `players`, and finish those in
    `with_files`. `options` are the game's own, such as `{"method": "deterministic"}`.

    With `npc`, roll the game master's people instead, unlike anyone in `with_files`.
    """
    run, found = Run(settings), find_game(game)
    choices = choices_from(characters_of(found).rules.options, options or {})
    context = run.context(found)
    seed = new_seed() if seed is None else seed
    name = seed if isinstance(seed, int) else file_stem(seed)
    if npc:
        if players or kit or split:
            message = "--npc rolls the game master's people, who have no players and no kit."
            raise refusal(NOWHERE, message, "leave --players, --kit and --split out")
        stem = f"npcs-{name}" if write else None
        return _roll_npcs(run, context, number, as_paths(with_files), seed, stem)
    seats = _seats(run, context, number, players, as_paths(with_files))
    run.refuse_too_many_sheets(len(seats) if write else 0)
    members = _roll(run, context, seats, Random(str(seed)), choices)
    if with_files:
        # A character that a player brought may still break a rule after the roll.
        check_rules(members, run.report)
    members = [replace(member, note=f"Seed {seed}") for member in members]
    characters = tuple(member.as_data() for member in members)
    if not write:
        return Result(problems=run.verdict(), characters=characters, data={"seed": seed})
    stem = f"rolled-{name}"
    placed = seats_for(run, members)
    seated, records = list(placed.values()), as_records(printed(fingerprints(placed)))
    if kit:
        add_kit(run, context, seated, found.id, f"{stem}-kit", records)
    add_sheets(run, found, seated, found.id, stem, records)
    add_party_parts(run, members, found.id, stem)
    if split:
        add_split(run, context, seated, found.id, stem)
    run.verdict()
    files = _character_files(run, members, run.out / found.id / f"{stem}.yaml")
    return replace(write_run(run, files), characters=characters, data={"seed": seed})


def _character_files(
    run: Run, members: Sequence[Member], path: Path
) -> list[tuple[Written, str | bytes]]:
    """The YAML, whose portraits start from its own folder, and any picture from a form."""
    members, pictures = moved_to(path, members)
    records = [with_room_for_play(member.context.game, member.character) for member in members]
    beside = [(Written(file, "a portrait from a form"), data) for file, data in pictures.items()]
    return [rolled_file(run, members[0].context.game, records, path, "the characters"), *beside]


def _roll_npcs(
    run: Run,
    context: Context[Any],
    number: int | None,
    files: list[Path],
    seed: int | str,
    stem: str | None,
) -> Result:
    game, number = context.game, NPCS_TO_A_PAGE if number is None else number
    make = characters_of(game).rules.roll_npcs
    if make is None:
        raise refusal(NOWHERE, f"{game.title} has no NPCs to roll.", "leave --npc out")
    if number < 1:
        raise refusal(NOWHERE, f"-n {number} rolls nobody.", "leave -n out, or give 1 or more")
    refuse_too_many(number, NOWHERE)
    party = [
        member.character for path in files for member in load_members(run, path, address(game))
    ]
    npcs = make(number, party, Random(f"npcs {seed}"), context.data)
    extras = [Extra(context, npc, Record({}, Place("a rolled NPC"))) for npc in npcs]
    records = tuple(extra.record() for extra in extras)
    if stem is None:
        return Result(problems=run.verdict(), characters=records, data={"seed": seed})
    run.add(npc_job(run, extras, game.id, stem))
    yaml = rolled_file(run, game, records, run.out / game.id / f"{stem}.yaml", "the same people")
    return replace(write_run(run, [yaml]), characters=records, data={"seed": seed})


def game_of(file: str | Path, settings: Settings) -> str:
    """The game of a file's first character, as `roll` takes it."""
    members = load_members(run := Run(settings), Path(file), None)
    run.verdict()
    return address(members[0].context.game)


def new_seed() -> int:
    return int.from_bytes(os.urandom(4)) % 900_000 + 100_000


def choices_from(options: Sequence[Option], given: Mapping[str, str | bool]) -> Choices:
    known = {option.name.replace("_", "-"): option for option in options}
    choices = {option.name: option.default for option in options}
    for name, value in given.items():
        option = known.get(name.replace("_", "-"))
        if option is None:
            hint = suggest(name, known) if known else "this game has none"
            raise refusal(NOWHERE, f"{quote(name)} is not an option of this game.", hint)
        if option.choices and value not in (*option.choices, option.default):
            hint = suggest(str(value), option.choices)
            raise refusal(Place(name), f"{quote(value)} is not a choice here.", hint)
        choices[option.name] = value
    return choices


def _seats(
    run: Run, context: Context[Any], number: int | None, players: Sequence[str], files: list[Path]
) -> list[Member]:
    """The characters who already exist, then a blank one for each other player."""
    existing: list[Member] = []
    for path in files:
        with run.attempt():
            existing += load_members(run, path, address(context.game))
    check_rules(existing, rules := Report())
    run.report.add(*rules.errors)
    run.verdict()
    if number is not None and (number < len(players) or number + len(existing) < 1):
        message = f"-n {number} leaves someone without a character."
        raise refusal(NOWHERE, message, "leave -n out, or give a larger number")
    # A player who brought her own character does not need a second one.
    brought = {member.character.player.casefold() for member in existing}
    names = [name for name in players if name.casefold() not in brought]
    unnamed = (0 if players or existing else 1) if number is None else number - len(players)
    refuse_too_many(len(names) + unnamed + len(existing), NOWHERE)
    model = characters_of(context.game).rules.model
    source = Record({}, Place("--players" if players else "a rolled character"))
    blanks = [Member(context, model(player=name), source) for name in [*names, *[""] * unnamed]]
    return [*existing, *blanks]


def _split_into_parties(seats: list[Member]) -> list[list[Member]]:
    """An existing party stays whole, and the others join it if all of them fit.

    Otherwise they make as few new parties as can be, of about equal size.
    """
    kept = [party for party in map(_acquainted, parties(seats)) if party]
    seated = {member for party in kept for member in party}
    loose = [seat for seat in seats if seat not in seated]
    if kept and len(smallest := min(kept, key=len)) + len(loose) <= PARTY_SIZE:
        smallest += loose
        return kept
    number = -(-len(loose) // PARTY_SIZE)
    bounds = (-(-len(loose) * n // max(number, 1)) for n in range(number + 1))
    return kept + [loose[start:end] for start, end in itertools.pairwise(bounds)]


def _acquainted(members: list[Member]) -> list[Member]:
    """Those who are already a party: they share its label, or have ties to each other."""
    if members[0].character.party:
        return members
    ties = characters_of(members[0].context.game).rules.ties
    named = [member for member in members if member.character.name]
    if ties is None:
        return named if 1 < len(named) <= PARTY_SIZE else []
    forms = {member: ties.known_by(member.character) for member in named}
    everyone = [form for own in forms.values() for form in own]
    tied = any(ties_to(ties, m.character, everyone) for m in named[:PARTY_SIZE])
    return named if tied and len(named) > 1 else []


def _roll(
    run: Run, context: Context[Any], seats: list[Member], dice: Random, choices: Choices
) -> list[Member]:
    characters, tables = characters_of(context.game), _split_into_parties(seats)
    members: list[Member] = []
    if len(tables) > 1:
        who = "; ".join(", ".join(seat.character.player for seat in party) for party in tables)
        named = f": {who}" if all(seat.character.player for seat in seats) else ""
        most = max(PARTY_SIZE, *map(len, tables))
        run.report.note(NOWHERE, f"rolled as {len(tables)} parties of up to {most}{named}.")
    taken = {seat.character.party for seat in seats}
    labels = (label for label in map(str, itertools.count(1)) if label not in taken)
    for party in tables:
        rolled: list[Character] = []
        for six in in_sixes(party):
            try:
                blanks = [seat.character for seat in six]
                rolled += characters.rules.roll(blanks, dice, context.data, choices)
            except CannotFinish as stuck:
                problem = six[stuck.seat].problem(stuck.fault)
                raise PrintkitError([*run.report.problems, problem]) from stuck
        if characters.faces:
            # Faces have dice of their own, so that a game's new face changes no seed's answers.
            rolled = characters.faces.dealt(rolled, context.data, lambda who: Random(repr(who)))
        label = (party[0].character.party or next(labels)) if len(tables) > 1 else ""
        for seat, character in zip(party, rolled, strict=True):
            members.append(replace(seat, character=replace(character, party=label)))
    return members
