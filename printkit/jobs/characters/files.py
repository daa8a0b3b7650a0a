"""Writing character files: a new one from a roll, or a party's own with a change in it."""

import codecs
import os
import zlib
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict, replace
from json import dumps, loads
from os.path import realpath
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import yaml

from printkit.export.writing import Batch, free_path
from printkit.game import Game
from printkit.inputs.decoding import decode, unfenced
from printkit.inputs.documents.document import to_yaml
from printkit.inputs.files import read_bytes
from printkit.inputs.records import Plain
from printkit.jobs.characters.finding import address, option_for
from printkit.jobs.characters.loading import load_members
from printkit.jobs.characters.party import Member
from printkit.jobs.characters.portraits import find_portrait, picture_keys, portrait_for_file
from printkit.jobs.run.gathering import Run
from printkit.jobs.settings import Settings, Written
from printkit.limits import DOCUMENT_BYTES
from printkit.problems import Place, PrintkitError, Report, refusal
from printkit.rules.characters import Character
from printkit.rules.keys import with_value

# Shown in a rolled file even when blank, so that a reader finds them.
_FOR_PLAY = ("notes", "in_play", "tracks")


def with_room_for_play(game: Game[Any], character: Character) -> dict[str, Plain]:
    values = _all_values(character)
    shown = {key: values[key] for key in _FOR_PLAY if key in values}
    return {key: v for key, v in game.record(character).items() if key not in shown} | shown


def moved_to(path: Path, members: Sequence[Member]) -> tuple[list[Member], dict[Path, bytes]]:
    """The members with portraits that start from that file, and the pictures to write beside it."""
    moved, pictures = [], {}
    for member in members:
        character = member.character
        for key in picture_keys(member.context, character):
            with suppress(PrintkitError):  # A missing portrait is reported when it is printed.
                if picture := find_portrait(member.context, character, member.source, key):
                    portrait, copies = portrait_for_file(picture, path)
                    character = with_value(character, key, portrait)
                    pictures.update(copies)
        moved.append(replace(member, character=character))
    return moved, pictures


def rolled_file(
    run: Run, game: Game[Any], records: Sequence[Plain], path: Path, what: str
) -> tuple[Written, str | bytes]:
    body = to_yaml(records[0] if len(records) == 1 else list(records))
    taken = set(map(realpath, run.inputs))
    free = free_path(path, lambda each: realpath(each) in taken or not _is_ours(each), run.report)
    advice = (
        f"Edit the YAML and give it to `printkit sheet{option_for(free, game)}` to print it again."
    )
    return Written(free, f"{what}, to edit", advice), _header(body) + body


def rewrite(
    run: Run,
    path: Path,
    data: bytes,
    now: Mapping[Member, Character | None],
    added: Sequence[Member],
) -> tuple[Written, ...]:
    """Give each of the file's members her new answers, and keep the old file as FILE.bak.

    `data` is what the file held when they were read.
    """
    from ruamel.yaml.error import YAMLError

    from printkit.inputs.documents.editing import Edit, edited_json, edited_yaml

    whole = decode(data, str(path), Report(), run.reading.encoding)
    edits = [
        Edit(_all_values(m.character), _all_values(new) if new else None) for m, new in now.items()
    ]
    records = [with_room_for_play(m.context.game, m.character) for m in added]
    edit = edited_json if path.suffix.lower() == ".json" else edited_yaml
    game = address(next(iter(now)).context.game)
    try:
        text = edit(unfenced(whole), edits, records)
        wanted = [*filter(None, now.values()), *(member.character for member in added)]
        is_faithful = _read_back(text, path.name, game) == wanted
    except (ValueError, LookupError, YAMLError, yaml.YAMLError, PrintkitError):
        is_faithful = False
    if not is_faithful:
        message = "this file is written in a way that cannot be changed safely, so it is untouched."
        hint = "write out any anchors and aliases, or make a plain copy with `printkit read`"
        raise refusal(Place(str(path)), message, hint)
    text = text.replace("\n", "\r\n") if b"\r\n" in data or b"\r\0\n" in data else text
    backup = path.with_name(f"{path.name}.bak")
    with Batch() as batch:
        batch.reserve([path.parent])
        if read_bytes(path, DOCUMENT_BYTES, "a character file") != data:
            message = "this file was changed by another program meanwhile."
            raise refusal(Place(str(path)), message, "run the command again")
        batch.write(backup, data)
        batch.write(
            Path(realpath(path)), codecs.BOM_UTF8 * data.startswith(codecs.BOM_UTF8) + text.encode()
        )
    return Written(path, "the party"), Written(backup, "the party as it was")


def _read_back(text: str, name: str, game: str) -> list[Character]:
    with TemporaryDirectory() as folder:
        (copy := Path(folder, name)).write_bytes(text.encode())
        run = Run(Settings())
        members = load_members(run, copy, game)
    run.verdict()
    return [member.character for member in members]


def _all_values(character: Character) -> dict[str, Plain]:
    values: dict[str, Plain] = loads(dumps(asdict(character)))
    return values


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
