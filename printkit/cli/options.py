"""The options that commands share. They arrive in a command as one `settings` argument."""

from collections.abc import Callable
from functools import wraps
from typing import Any

import click

from printkit.cli.reporting import progress
from printkit.cli.values import GAME, LENGTH, NAMES, OFFSET, PAPER

Command = Callable[..., Any]
Decorator = Callable[[Command], Command]


def _choice(*choices: str) -> click.Choice[str]:
    return click.Choice(choices, case_sensitive=False)


def _once(_: click.Context, __: click.Parameter, typed: tuple[str, ...]) -> str | None:
    if len(typed) > 1:
        raise click.BadParameter("give it once; for several files, name the folder they are in.")
    return typed[0] if typed else None


def _option(flags: str, help: str, kind: Any = None, **details: Any) -> Callable[[str], Decorator]:
    """An option that waits for its name. `kind` is its type, or the placeholder for its text."""
    details["metavar" if isinstance(kind, str) else "type"] = kind
    return lambda name: click.option(*flags.split(), name, default=None, help=help, **details)


_PATH = click.Path()
_BACKS = _choice("duplex", "manual", "fold", "none")
_TARGETS = _choice("home", "shop", "gamecrafter", "mpc", "tts", "png")
_PAPERS = "letter, a4, a3, a5, legal, tabloid, or measures such as 4x6in."
_OPTIONS = {
    "out": _option("-o --out", "Output folder.  [default: output]", _PATH, metavar="DIR"),
    "paper": _option("--paper", f"{_PAPERS}  [default: as saved, or by locale]", PAPER),
    "low_ink": _option("--low-ink/--full-ink", "White grounds, and outlines for fills."),
    "backs": _option("--backs", "How backs print; manual is for a printer with no duplex.", _BACKS),
    "flip": _option("--flip", "The edge that the sheet turns on.", _choice("long", "short")),
    "back_offset": _option("--back-offset", "Move the backs right and down, in mm.", OFFSET),
    "bleed": _option("--bleed", "Art past each card's edge, such as 2mm.", LENGTH),
    "margin": _option("--margin", "The edge that your printer cannot reach.", LENGTH),
    "marks": _option("--marks", "The cut marks.", _choice("corners", "lines", "none")),
    "targets": _option(
        "--for", "Who prints it; repeatable.  [default: home]", _TARGETS, multiple=True
    ),
    "sheet_targets": _option(
        "--for",
        "A PDF, or images of the pages; repeatable.  [default: home]",
        _choice("home", "png"),
        multiple=True,
    ),
    "dpi": _option("--dpi", "How fine the --for png images are.  [default: 300]", int, metavar="N"),
    "base_url": _option("--base-url", "Where the --for tts images will be hosted.", "URL"),
    "draft": _option("--draft", "Print at home despite errors, marking what failed.", is_flag=True),
    "fillable": _option("--fillable", "Editable fields, filled in.", is_flag=True),
    "data": _option(
        "--data", "Your edited data: a file or folder.", _PATH, multiple=True, callback=_once
    ),
    "encoding": _option("--encoding", "A text file's encoding, if it is guessed wrongly.", "NAME"),
    "worksheet": _option(
        "--worksheet", "The sheet to read; for decks, several or all.", "NAME", multiple=True
    ),
    "only": _option(
        "--only", "Just these cards: names, rows, ranges or Type=Trap.", "CARDS", multiple=True
    ),
    "since": _option("--since", "Just the cards changed since that PDF.", _PATH, metavar="OLD.pdf"),
    "stamp": _option("--stamp", "Put a version on each card.", "TEXT"),
}

PRINTER = ("paper", "low_ink", "backs", "flip", "back_offset", "bleed", "margin", "marks")
PRINTING = ("out", *PRINTER, "draft")
READING = ("encoding", "worksheet")
SHEETS = ("sheet_targets", "dpi")
CARDS = ("targets", "dpi", "base_url", "only", "since", "stamp")


def shared_options(*names: str) -> Decorator:
    """Adds those options; one that was not given is None or empty."""

    def decorate(command: Command) -> Command:
        for name in reversed(names):
            command = _OPTIONS[name](name)(command)
        return command

    return decorate


def given(arguments: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in arguments.items() if value is not None and value != ()}


def with_settings(*names: str) -> Decorator:
    """Adds those options, and passes them over the saved ones as `settings`."""

    def decorate(command: Command) -> Command:
        @wraps(command)
        def gather(**arguments: Any) -> Any:
            from printkit.jobs.config import local_paper, read_config
            from printkit.jobs.settings import Settings

            chosen = given({name.removeprefix("sheet_"): arguments.pop(name) for name in names})
            values: dict[str, Any] = {"paper": local_paper(), **read_config(), **chosen}
            return command(settings=Settings(progress=progress, **values), **arguments)

        return shared_options(*names)(gather)

    return decorate


open_option = click.option("--open", "open_result", is_flag=True, help="Open the result.")
json_option = click.option(
    "--json", "as_json", is_flag=True, help="Data on standard output, no files."
)
game_option = click.option("--game", type=GAME, help="The game, for files that do not name it.")
kit_option = click.option(
    "--kit", is_flag=True, help="Also one file with all that this table needs."
)
split_option = click.option(
    "--split", is_flag=True, help="Also a PDF for each player, safe to send."
)
players_option = click.option("--players", type=NAMES, help="Who is playing, such as Ann,Bo,Cy.")
