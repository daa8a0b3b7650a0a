"""Print a game."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

from flask import Blueprint, Response

from printkit.app.folder import Folder, this_folder
from printkit.app.gallery.subjects import Facts, Parts, game_parts
from printkit.app.tasks import command_line, flag, start
from printkit.app.web import asked, shown
from printkit.export.writing import free_path
from printkit.game import Context
from printkit.jobs.build import build
from printkit.jobs.characters.changes import Changes
from printkit.jobs.registry import find_game, game_ids
from printkit.jobs.roll import choices_from
from printkit.jobs.run.gathering import Run
from printkit.jobs.starters import new_game
from printkit.page import Piece
from printkit.page.resources import resource
from printkit.problems import PrintkitError, Report
from printkit.rules.characters import CannotFinish

routes = Blueprint("games", __name__)
_ON_A_COVER = 3


@dataclass(frozen=True)
class Order:
    """`game` is an installed game's id, or `./` and a game's folder, as a command takes it."""

    game: str = ""
    parts: tuple[str, ...] = ()
    kit: bool = False
    players: tuple[str, ...] = ()
    target: str = "home"


@dataclass(frozen=True)
class Starter:
    rpg: bool = False


def game_names(folder: Folder) -> list[str]:
    own = sorted(folder.name(path.parent) for path in folder.files("game"))
    return [*(f"./{name}".removesuffix(".") for name in own), *game_ids()]


def located(folder: Folder, game: str) -> str:
    """What `find_game` takes."""
    return game if game in game_ids() else str(folder.path(game.rstrip("/") or "."))


def _show(view: str, parts: Callable[[str, Run, Facts], Parts]) -> Response:
    folder, game = this_folder(), asked(Order).game
    name = located(folder, game)
    named = [] if name == game else [Path(name)]
    return shown(folder.gallery((view, game), game, partial(parts, name), named))


@routes.get("/api/games")
def listing() -> list[dict[str, Any]]:
    folder = this_folder()
    return [_described(folder, name) for name in game_names(folder)]


def _described(folder: Folder, name: str) -> dict[str, Any]:
    try:
        with folder.engine.working():
            game = find_game(located(folder, name))
    except PrintkitError as error:
        problems = folder.engine.as_data(error.problems)
        return {"game": name, "title": name, "summary": "", "parts": [], "problems": problems}
    characters = game.characters
    return {
        "game": name,
        "id": game.id,
        "title": game.title,
        "summary": game.summary,
        "parts": [{"name": part.name, "summary": part.summary} for part in game.parts],
        "characters": bool(characters),
        "kit": not characters or bool(characters.kit),
        "options": [vars(option) for option in characters.rules.options] if characters else [],
        "problems": [],
    }


@routes.post("/api/game/new")
def starter() -> dict[str, Any]:
    folder, rpg = this_folder(), asked(Starter).rpg
    with folder.engine.working():
        out = free_path(folder.path("my-rpg" if rpg else "my-game"), Path.exists, Report())
        new_game(out, rpg)
    return {"game": f"./{folder.name(out)}"}


@routes.get("/api/game")
def pages() -> Response:
    return _show("game", game_parts)


@routes.get("/api/game/cover")
def cover() -> Response:
    return _show("cover", _cover)


def _cover(name: str, run: Run, facts: Facts) -> Parts:
    """A few pieces that show the game at a glance, with its colour and its lettering."""
    context = run.context(find_game(name))
    shown = list[Piece]()
    for part in context.game.parts:
        pieces = list(part.pieces(context))
        step = max(1, len(pieces) // _ON_A_COVER)
        shown += pieces[step // 2 :: step] if len(pieces) > 2 * _ON_A_COVER else pieces[:1]
        if len(shown) >= _ON_A_COVER:
            break
    for piece in shown[:1]:
        facts["accent"] = dict(piece.theme.roles)["accent"]
        font = piece.theme.heading.family.face(piece.theme.heading.bold, False).path
        if font.is_relative_to(fonts := resource("fonts", "")):
            facts["font"] = f"/fonts/{font.relative_to(fonts).as_posix()}"
    return {"cover": (_rolled_sheet(context) or shown[:1]) + shown[1:_ON_A_COVER]}


def _rolled_sheet(context: Context[Any]) -> list[Piece]:
    if not (characters := context.game.characters):
        return []
    changes = Changes(context, Random(0), choices_from(characters.rules.options, {}))
    try:
        return list(context.sheets(changes.replace([characters.rules.model()], 0)[0]))[:1]
    except CannotFinish:
        return []


@routes.post("/api/game/print")
def print_game() -> dict[str, Any]:
    order = asked(Order)
    name = located(this_folder(), order.game)
    command = command_line(
        "build",
        order.game,
        *order.parts,
        order.kit and "--kit",
        *flag("--players", ",".join(order.players)),
        *flag("--for", order.target, "home"),
    )
    return start(
        lambda settings: build(
            name, order.parts, players=order.players, kit=order.kit, settings=settings
        ),
        command,
        f"{Path(order.game).name or 'game'}-{order.target}".removesuffix("-home"),
        # A role-playing game's parts are written beside its kit, which holds them all.
        lambda files: [f for f in files if f.path.stem.startswith("blank-kit")] or files,
        targets=(order.target,),
    )
