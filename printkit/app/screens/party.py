"""Tonight's party.

A change names the version of the file that it was made on, and is refused if that is not the one
on disk. It gives back the file as it was, which the page keeps for undoing.
"""

from base64 import b64decode, b64encode
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, field, replace
from functools import partial
from http import HTTPStatus
from itertools import chain
from pathlib import Path
from typing import Any, Literal

from flask import Blueprint, Response, abort, request

from printkit.app.folder import Folder, digest, kind_of, records_in, saved_at, this_folder
from printkit.app.gallery.subjects import Facts, Parts
from printkit.app.screens.games import game_names, located
from printkit.app.tasks import argument, command_line, flag, start
from printkit.app.web import asked, shown
from printkit.export.writing import Batch, free_path
from printkit.inputs.documents.document import DOCUMENT_SUFFIXES
from printkit.inputs.files import read_bytes
from printkit.inputs.forms.answers import read_form
from printkit.inputs.records import Record
from printkit.jobs.answers import set_answer, take_form
from printkit.jobs.characters.form import fields_on, form_for
from printkit.jobs.characters.loading import load_members
from printkit.jobs.characters.party import Member, check_rules, check_ties, seats_for
from printkit.jobs.characters.portraits import load_portrait
from printkit.jobs.party import (
    NEVER_ROLLED,
    party_add,
    party_remove,
    party_replace,
    party_reroll,
)
from printkit.jobs.registry import find_game, game_ids
from printkit.jobs.roll import new_seed, roll
from printkit.jobs.run.gathering import Run
from printkit.jobs.settings import Result, Settings, Written
from printkit.jobs.sheet import read, sheet
from printkit.limits import DOCUMENT_BYTES
from printkit.page import Frame, Piece, Stock, Theme
from printkit.press.preflight import preflight
from printkit.problems import Place, PrintkitError, Report

routes = Blueprint("party", __name__)
_FACE = Stock("face", 120, 120, "token", 0)
_MOST_FACES = 12


@dataclass(frozen=True)
class Roll:
    game: str = ""
    players: tuple[str, ...] = ()
    options: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Change:
    """`seat` counts the file's characters from 1. `text` is what the action needs besides."""

    file: str = ""
    version: str = ""
    action: Literal["set", "reroll", "replace", "remove", "add", "take", "restore"] = "set"
    seat: int = 1
    key: str = ""
    text: str = ""


@dataclass(frozen=True)
class Order:
    file: str = ""
    what: Literal["kit", "sheets", "split"] = "kit"
    fillable: bool = False


@routes.get("/api/parties")
def listing() -> list[dict[str, Any]]:
    folder = this_folder()
    return [
        {
            "file": folder.name(path),
            "game": str(records[0]["game"]),
            "players": [str(each.get("player") or each.get("name") or "?") for each in records],
            "saved": saved_at(path),
        }
        for path in folder.files("party")
        if (records := records_in(path))
    ]


@routes.post("/api/party/roll")
def roll_party() -> dict[str, Any]:
    wanted, seed = asked(Roll), new_seed()
    game = located(this_folder(), wanted.game)
    options = {name: value == "True" or value for name, value in wanted.options.items() if value}
    flags = [[f"--{n.replace('_', '-')}", v is not True and v] for n, v in options.items()]
    players = flag("--players", ",".join(wanted.players))
    return start(
        lambda s: roll(game, seed=seed, players=wanted.players, options=options, settings=s),
        command_line("roll", wanted.game, *players, "--seed", seed, *chain(*flags)),
        "party",
        lambda files: [],
    )


def _game_folder(folder: Folder, path: Path) -> str | None:
    """The game folder that a character file is for, as a command takes it."""
    is_form = path.suffix.lower() == ".pdf"
    records = [each.data for each in read_form(path, Report())] if is_form else records_in(path)
    named = str(records[0].get("game", "")) if records else ""
    for name in game_names(folder) if named not in game_ids() else ():
        try:
            if find_game(located(folder, name)).id == named:
                return name
        except PrintkitError:
            continue
    return None


def _game(folder: Folder, path: Path) -> tuple[str | None, tuple[str, ...]]:
    """The `game` argument for a job on this file, and the same for a command."""
    with folder.engine.working():
        name = _game_folder(folder, path)
    return (located(folder, name), ("--game", name)) if name else (None, ())


@routes.get("/api/party")
def character() -> Response:
    folder, wanted = this_folder(), asked(Change)
    path = folder.path(wanted.file)
    parts = partial(_character, folder, path, wanted.seat)
    return shown(folder.gallery(("party", path, wanted.seat), wanted.file, parts, others=[path]))


def _character(folder: Folder, path: Path, seat: int, run: Run, facts: Facts) -> Parts:
    """One character's sheet and form, and everyone's face and faults."""
    version = digest(read_bytes(path, DOCUMENT_BYTES, "a character file"))
    loaded = load_members(run, path, _game(folder, path)[0])
    if run.report.errors:
        return {}
    # A fault's row then says whose it is.
    members = [
        replace(member, source=Record(member.source.data, Place(str(path), row=number)))
        for number, member in enumerate(loaded, 1)
    ]
    seat, checks = min(max(seat, 1), len(members)), Run(run.settings)
    member = members[seat - 1]
    pieces = list(seats_for(checks, [member])[member].pieces)
    faces = [_face(each, pieces[0].theme, checks) for each in members[:_MOST_FACES]]
    check_rules(members, checks.report)
    check_ties(members, checks.report)
    checks.report.add(*(problem for own in preflight(pieces).values() for problem in own))
    labels = {key: own.label for key, own in fields_on(pieces).items()}
    derived: Any = member.as_data()["derived"]
    facts |= {
        "file_version": version,
        "game": member.context.game.title,
        "accent": dict(pieces[0].theme.roles)["accent"],
        "has_kit": bool(member.context.game.characters and member.context.game.characters.kit),
        "seat": seat,
        "form": [asdict(entry) for entry in form_for(member, pieces)],
        "never_rolled": NEVER_ROLLED,
        "values": asdict(member.character),
        "derived": {
            labels[f"derived.{k}"]: v for k, v in derived.items() if f"derived.{k}" in labels
        },
        "members": [
            {
                "player": each.character.player,
                "name": each.character.name,
                "has_face": any(face.face.items for face in faces[number - 1 : number]),
                "problems": folder.engine.as_data(
                    p for p in checks.report.problems if (p.place.row or seat) == number
                ),
            }
            for number, each in enumerate(members, 1)
        ],
    }
    return {"sheet": pieces, "faces": faces}


def _face(member: Member, theme: Theme, run: Run) -> Piece:
    with run.attempt():
        load_portrait(member.context, member.character, member.source)
    block = member.context.portrait(member.character)
    items = tuple(block.place(_FACE.box)) if block else ()
    return Piece(member.character.name, _FACE, Frame(_FACE.width, _FACE.height, items), theme=theme)


@routes.post("/api/party/change")
def change() -> dict[str, Any]:
    folder, wanted = this_folder(), asked(Change, "value")
    path = folder.path(wanted.file)
    if path.suffix.lower() not in DOCUMENT_SUFFIXES:
        abort(HTTPStatus.BAD_REQUEST, "Only a YAML or JSON file can be changed.")
    with folder.engine.working():
        before = read_bytes(path, DOCUMENT_BYTES, "a character file")
        if digest(before) != wanted.version:
            abort(HTTPStatus.CONFLICT, "The party's file has been changed elsewhere.")
        result, command = _changed(folder, path, wanted)
        after = read_bytes(path, DOCUMENT_BYTES, "a character file")
    return {
        "version": digest(after),
        "before": b64encode(before).decode(),
        "command": command,
        "text": result.text.splitlines()[:-1],
        "problems": folder.engine.as_data(result.problems),
    }


def _changed(folder: Folder, path: Path, wanted: Change) -> tuple[Result, str]:
    """Also the command that would do the same, if there is one."""
    if wanted.action == "restore":
        with Batch() as batch:
            batch.write(path.resolve(), _decoded(wanted.text))
        return Result(), ""
    game, flags = _game(folder, path)
    how: dict[str, Any] = {"game": game, "settings": folder.settings()}
    seat, seed = wanted.seat, new_seed()
    if wanted.action == "set":
        value = request.get_json().get("value")
        return set_answer(path, seat, wanted.key, value, was_named=wanted.text, **how), ""
    if wanted.action == "take":
        return take_form(path, folder.path(wanted.text), **how), ""
    records = records_in(path)[max(seat, 1) - 1 :]
    who = records and (records[0].get("name") or records[0].get("player"))
    jobs: dict[str, tuple[Callable[..., Result], list[Any], list[Any]]] = {
        "add": (party_add, [wanted.text], [wanted.text]),
        "remove": (party_remove, [seat], [who]),
        "replace": (party_replace, [seat], [who]),
        "reroll": (party_reroll, [seat, wanted.key], [who, wanted.key]),
    }
    job, arguments, words = jobs[wanted.action]
    command = command_line(
        "party", wanted.action, argument(folder, path), *words, "--seed", seed, *flags
    )
    return job(path, *arguments, seed=seed, **how), command if words[0] else ""


def _decoded(text: str) -> bytes:
    try:
        return b64decode(text, validate=True)
    except ValueError:
        abort(HTTPStatus.BAD_REQUEST)


@routes.post("/api/party/open")
def open_file() -> dict[str, Any]:
    """A returned form, or a table of characters, becomes a party's file beside it."""
    folder = this_folder()
    path = folder.path(asked(Order).file)
    with folder.engine.working():
        if kind_of(path) != "party":
            source, path = path, free_path(path.with_suffix(".yaml"), Path.exists, Report())
            read(source, game=_game(folder, source)[0], out=path, settings=folder.settings())
    return {"file": folder.name(path)}


@routes.post("/api/party/print")
def print_party() -> dict[str, Any]:
    folder, order = this_folder(), asked(Order)
    path = folder.path(order.file)
    game, flags = _game(folder, path)
    kit, split, players = order.what == "kit", order.what == "split", 0

    def work(settings: Settings) -> Result:
        nonlocal players
        result = sheet(path, game=game, kit=kit, split=split, settings=settings)
        players = len(result.characters)
        return result

    def wanted(files: Sequence[Written]) -> Sequence[Written]:
        """The players' files are written last. The game master's pages must not go with them."""
        name = f"{path.stem}-{'kit' if kit else 'sheet'}"
        return files[-players:] if split else [f for f in files if f.path.stem.startswith(name)]

    options = [kit and "--kit", split and "--split", order.fillable and "--fillable", *flags]
    command = command_line("sheet", argument(folder, path), *options)
    return start(work, command, f"{path.stem}-{order.what}", wanted, fillable=order.fillable)
