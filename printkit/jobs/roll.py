"""Random characters."""

import os
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from os.path import realpath
from pathlib import Path
from random import Random
from typing import Any

from printkit.export.writing import file_stem, free_path
from printkit.game import Context
from printkit.inputs.documents.document import to_yaml
from printkit.inputs.records import Record
from printkit.jobs.characters.kit import add_kit
from printkit.jobs.characters.loading import load_members, refuse_too_many
from printkit.jobs.characters.party import (
    Member,
    add_party_parts,
    add_sheets,
    add_split,
    characters_of,
    check_rules,
    seats_for,
)
from printkit.jobs.registry import find_game
from printkit.jobs.run.gathering import Run
from printkit.jobs.run.writing import write_run
from printkit.jobs.settings import DEFAULTS, Result, Settings, Written
from printkit.jobs.sheet import Files, as_paths
from printkit.problems import NOWHERE, Place, PrintkitError, Report, quote, refusal, suggest
from printkit.rules.characters import PARTY_SIZE, CannotFinish, Choices, Option


def roll(
    game: str,
    number: int | None = None,
    *,
    seed: int | str | None = None,
    players: Sequence[str] = (),
    with_files: Files = (),
    options: Mapping[str, str | bool] | None = None,
    kit: bool = False,
    split: bool = False,
    write: bool = True,
    settings: Settings = DEFAULTS,
) -> Result:
    """Roll `number` new characters, or one for each of `players`, and finish those in
    `with_files`. `options` are the game's own, such as `{"method": "deterministic"}`.
    """
    run, found = Run(settings), find_game(game)
    choices = _choices(characters_of(found).rules.options, options or {})
    context = run.context(found)
    seed = new_seed() if seed is None else seed
    seats = _seats(run, context, number, players, as_paths(with_files))
    members = _roll(run, context, seats, Random(str(seed)), choices)
    if with_files:
        # A character that a player brought may still break a rule after the roll.
        check_rules(members, run.report)
    members = [replace(member, note=f"Seed {seed}") for member in members]
    characters = tuple(member.as_data() for member in members)
    if not write:
        return Result(problems=run.verdict(), characters=characters, data={"seed": seed})
    stem = f"rolled-{seed if isinstance(seed, int) else file_stem(seed)}"
    seated = list(seats_for(run, members).values())
    if kit:
        add_kit(run, context, seated, found.id, f"{stem}-kit", seed)
    add_sheets(run, found, seated, found.id, stem)
    add_party_parts(run, members, found.id, stem)
    if split:
        add_split(run, found, seated, found.id, stem)
    yaml = _as_yaml(run, members, run.out / found.id / f"{stem}.yaml")
    return replace(write_run(run, [yaml]), characters=characters, data={"seed": seed})


def new_seed() -> int:
    return int.from_bytes(os.urandom(4)) % 900_000 + 100_000


def _choices(options: Sequence[Option], given: Mapping[str, str | bool]) -> Choices:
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
    """Blank characters for the players, then the ones who already exist."""
    existing: list[Member] = []
    for path in files:
        with run.attempt():
            existing += load_members(run, path, context.game.id)
    existing = [replace(m, character=replace(m.character, party="")) for m in existing]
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
    return [*blanks, *existing]


def _split_into_parties(seats: list[Member]) -> list[list[Member]]:
    """As few parties as possible, as equal in size as possible."""
    parties = -(-len(seats) // PARTY_SIZE)
    bounds = (-(-len(seats) * number // parties) for number in range(parties + 1))
    return [seats[start:end] for start, end in pairwise(bounds)]


def _roll(
    run: Run, context: Context[Any], seats: list[Member], dice: Random, choices: Choices
) -> list[Member]:
    rules, parties = characters_of(context.game).rules, _split_into_parties(seats)
    members: list[Member] = []
    if len(parties) > 1:
        who = "; ".join(", ".join(seat.character.player for seat in party) for party in parties)
        named = f": {who}" if all(seat.character.player for seat in seats) else ""
        run.report.note(NOWHERE, f"rolled as {len(parties)} parties of up to {PARTY_SIZE}{named}.")
    for number, party in enumerate(parties, 1):
        try:
            rolled = rules.roll([seat.character for seat in party], dice, context.data, choices)
        except CannotFinish as stuck:
            problem = party[stuck.seat].problem(stuck.fault)
            raise PrintkitError([*run.report.problems, problem]) from stuck
        label = str(number) if len(parties) > 1 else ""
        for seat, character in zip(party, rolled, strict=True):
            members.append(replace(seat, character=replace(character, party=label)))
    return members


def _as_yaml(run: Run, members: list[Member], path: Path) -> tuple[Written, str]:
    records = [member.context.game.record(member.character) for member in members]
    body = to_yaml(records[0] if len(records) == 1 else list(records))
    taken = set(map(realpath, run.inputs))
    free = free_path(path, lambda each: realpath(each) in taken or not _is_ours(each), run.report)
    advice = "Edit the YAML and give it to `printkit sheet` to print it again."
    return Written(free, "the characters, to edit", advice), _header(body) + body


def _header(body: str) -> str:
    """The checksum shows whether the file has been edited. An edited one is never overwritten."""
    return f"# Rolled by printkit ({zlib.crc32(body.encode()):08x}). Yours to edit.\n"


def _is_ours(path: Path) -> bool:
    try:
        header, _, body = path.read_bytes().decode().partition("\n")
    except (FileNotFoundError, NotADirectoryError):
        return True
    except (OSError, UnicodeDecodeError):
        return not os.path.lexists(path)
    return header + "\n" == _header(body)
