"""Your printer."""

from dataclasses import replace
from http import HTTPStatus
from typing import Any

from flask import Blueprint, Response, abort, request

from printkit.app.folder import this_folder
from printkit.app.gallery.subjects import Facts, Parts
from printkit.app.tasks import command_line, start
from printkit.app.web import shown
from printkit.decks.deck import NO_SET_UP
from printkit.decks.template.loading import templates_folder
from printkit.jobs.calibrate import calibrate
from printkit.jobs.config import KEYS, checked, config_path, doubts_about, read_config, save_config
from printkit.jobs.run.gathering import Run
from printkit.jobs.run.home import how_to_print
from printkit.jobs.tables import Source, load_decks
from printkit.page import Piece, Stock
from printkit.press.imposition import impose
from printkit.press.low_ink import low_ink
from printkit.press.sheets import is_two_sided
from printkit.press.stock import PAPERS
from printkit.problems import Place

routes = Blueprint("printer", __name__)


@routes.get("/api/printer")
def printer() -> Response:
    return shown(this_folder().gallery("printer", "Your printer", _sample))


def _sample(run: Run, facts: Facts) -> Parts:
    """The first sheet of a deck, as these settings print it."""
    saved = read_config()
    facts |= {
        "settings": {key: getattr(run.settings, key) for key in KEYS},
        "papers": {key: paper.name for key, paper in PAPERS.items()},
        "file": str(config_path()),
        "command": command_line("config", *(w for item in saved.items() for w in _typed(*item))),
    }
    run.report.add(*doubts_about(saved))
    source = Source(templates_folder() / "starter" / "cards.csv")
    cards = load_decks(Run(run.settings), source, NO_SET_UP)[""].pieces
    cards = [replace(card, copies=1) for card in cards * 2]
    sheets = impose(low_ink(cards) if run.settings.low_ink else cards, run.printer, "Sample")
    facts["advice"] = f"{how_to_print(run.printer, is_two_sided(sheets))}."
    front, back = sheets[0].front.frame, sheets[0].back
    stock = Stock("sheet", front.width, front.height, "page", 0)
    return {"sheet": [Piece("A sheet of cards", stock, front, back.frame if back else None)]}


def _typed(key: str, value: Any) -> list[str]:
    if key == "low_ink":
        return ["--low-ink" if value else "--full-ink"]
    if key == "back_offset":
        value = "{:g},{:g}".format(*value)
    return [f"--{key.replace('_', '-')}", f"{value:g}mm" if isinstance(value, float) else value]


@routes.post("/api/printer")
def save() -> dict[str, Any]:
    """Changes only the keys that are sent, so a setting that was saved elsewhere stays."""
    if not isinstance(changes := request.get_json(), dict):
        abort(HTTPStatus.BAD_REQUEST)
    with this_folder().engine.working():
        saved = {key: value for key, value in read_config().items() if key not in changes}
        given = {key: value for key, value in changes.items() if value is not None}
        save_config(saved | {key: checked(key, v, Place(key=key)) for key, v in given.items()})
    return {}


@routes.post("/api/printer/reset")
def reset() -> dict[str, Any]:
    save_config({})
    return {}


@routes.post("/api/printer/calibrate")
def test_page() -> dict[str, Any]:
    return start(lambda s: calibrate(settings=s), command_line("calibrate"), "calibration")
