"""Filled sheets from users' files."""

import json
import os
from collections.abc import Mapping, Sequence
from dataclasses import replace
from os.path import realpath
from pathlib import Path

from printkit.export.writing import Batch, distinct
from printkit.game import copy_key
from printkit.inputs.documents.document import to_yaml
from printkit.inputs.files import read_bytes
from printkit.jobs.characters.files import moved_to
from printkit.jobs.characters.kit import add_kit
from printkit.jobs.characters.loading import load_members, refuse_too_many
from printkit.jobs.characters.npcs import Extra, npc_job
from printkit.jobs.characters.party import (
    Member,
    add_party_parts,
    add_sheets,
    add_split,
    by_game,
    check_rules,
    seats_for,
)
from printkit.jobs.characters.portraits import picture_keys
from printkit.jobs.characters.reprints import as_records, choose, fingerprints
from printkit.jobs.run.gathering import Run
from printkit.jobs.run.writing import write_run
from printkit.jobs.settings import DEFAULTS, Result, Settings, Written
from printkit.limits import DOCUMENT_BYTES
from printkit.problems import NOWHERE, Place, Report, count, quote, refusal

Files = str | Path | Sequence[str | Path]


def as_paths(files: Files) -> list[Path]:
    """A file named twice is one file, not two characters."""
    paths = map(Path, [files] if isinstance(files, str | Path) else files)
    return list({os.path.realpath(path): path for path in paths}.values())


def sheet(
    files: Files,
    *,
    game: str | None = None,
    kit: bool = False,
    split: bool = False,
    settings: Settings = DEFAULTS,
) -> Result:
    """Write a filled sheet for each character. All the files together are one party.

    With `only` or `since` in the settings, write just those sheets and no party pages.
    """
    only, since = settings.only, Path(settings.since) if settings.since else None
    if kit and (only or since):
        message = "a kit is for the whole table, so it cannot have only some sheets."
        raise refusal(NOWHERE, message, "leave --kit out, or --only and --since")
    run, paths = Run(replace(settings, only=(), since=None)), as_paths(files)
    run.since = since
    loaded: dict[str, list[Member]] = {}
    for path, stem in zip(paths, distinct(path.stem for path in paths), strict=True):
        with run.attempt():
            extras: list[Extra] = []
            loaded[stem] = load_members(run, path, game, extras)
            if extras and not (only or since):
                run.add(npc_job(run, extras, "", f"{stem}-cards"))
    members = [member for own in loaded.values() for member in own]
    refuse_too_many(len(members), NOWHERE)
    run.refuse_too_many_sheets(len(members))
    check_rules(members, run.report)
    seats = seats_for(run, members)
    digests, partial = fingerprints(seats), bool(only or since)
    if partial and not members:
        run.verdict()
    chosen, on_paper = choose(run, digests, only, since)
    records, wanted = as_records(on_paper, bool(only and not since)), set(chosen)
    for stem, own in loaded.items():
        if some := [seats[member] for member in own if member in wanted]:
            name = _partial_name(run, stem, since) if partial else f"{stem}-sheet"
            add_sheets(run, own[0].context.game, some, "", name, records)
    tables = by_game(members)
    for context, table in tables.items():
        stems = [stem for stem, own in loaded.items() if {*own} & {*table}]
        stem = stems[0] if len(stems) == 1 else "party"
        if len(tables) > 1 and {*loaded.get(stem, ())} != {*table}:
            stem += f"-{context.game.id}"
        seated = [seats[member] for member in table]
        if not partial:
            add_party_parts(run, table, "", stem)
        if kit:
            add_kit(run, context, seated, "", f"{stem}-kit", records)
        if split:
            add_split(
                run, context, seated, "", stem, [seats[m] for m in chosen] if partial else None
            )
    return replace(write_run(run), characters=tuple(member.as_data() for member in members))


def _partial_name(run: Run, stem: str, since: Path | None) -> str:
    """Never the name of the PDF that is being compared with."""
    name = f"{stem}-sheet-partial"
    taken = [realpath(run.out / f"{name}{side}.pdf") for side in ("", "-fronts", "-backs")]
    return f"{name}-2" if since and realpath(since) in taken else name


def read(
    file: str | Path,
    *,
    game: str | None = None,
    out: str | Path | None = None,
    settings: Settings = DEFAULTS,
) -> Result:
    """The characters of a filled form, or of any character file, as plain data.

    Broken rules are warnings here, since reading a form is how one starts to mend it.
    `out` is a new file to save them in, as UTF-8: JSON if its name ends so, or else YAML.
    """
    run = Run(settings)
    members = load_members(run, Path(file), game)
    pictures: dict[Path, bytes] = {}
    if out is not None:
        members, pictures = moved_to(Path(out), members)
    for member in members if out is None else ():
        for key in picture_keys(member.context, member.character):
            if copy_key(key) in member.source.data:
                message = f"this names the picture {quote(getattr(member.character, key), 80)}."
                hint = "keep that file beside it, or use -o, which saves the form's copy"
                run.report.note(member.source.place_of(key), message, hint)
    check_rules(members, rules := Report())
    broken = (
        replace(p, severity="warning") if p.severity == "error" else p for p in rules.problems
    )
    records = [member.context.game.record(member.character) for member in members]
    result = Result(
        problems=(*run.verdict(), *broken),
        characters=tuple(member.as_data() for member in members),
        text=to_yaml(records[0] if len(records) == 1 else list(records)),
    )
    return result if out is None else _saved(result, Path(out), pictures)


def _saved(result: Result, path: Path, pictures: Mapping[Path, bytes]) -> Result:
    is_json = path.suffix.lower() == ".json"
    if not is_json and path.suffix.lower() not in (".yaml", ".yml"):
        raise refusal(Place(str(path)), "this is not a YAML or JSON name.", "write -o ann.yaml")
    data = (json.dumps(result.characters, indent=2) + "\n" if is_json else result.text).encode()
    with Batch() as batch:
        batch.reserve([path.parent])
        if os.path.lexists(path) and read_bytes(path, DOCUMENT_BYTES, "a character file") != data:
            message = "exists already, and is never overwritten."
            raise refusal(Place(str(path)), message, "move it, or give -o another name")
        for file, contents in {path: data, **pictures}.items():
            batch.write(file, contents)
    advice = "Edit it and give it to `printkit sheet`."
    return replace(
        result, files=(Written(path, count(len(result.characters), "character"), advice),)
    )
