"""The options that commands share. They arrive in a command as one `settings` argument."""

from collections.abc import Callable
from functools import wraps
from typing import Any

import click

from printkit.cli.reporting import progress
from printkit.cli.values import GAME, LENGTH, NAMES, OFFSET

Command = Callable[..., Any]
Decorator = Callable[[Command], Command]


def _choice(*choices: str) -> click.Choice[str]:
    return click.Choice(choices, case_sensitive=False)


def _once(_: click.Context, __: click.Parameter, typed: tuple[str, ...]) -> str | None:
    if len(typed) > 1:
        raise click.BadParameter("give it once; for several files, name the folder they are in.")
    return typed[0] if typed else None


_OPTIONS: dict[str, tuple[tuple[str, ...], dict[str, Any]]] = {
    "out": (
        ("-o", "--out"),
        {"type": click.Path(), "metavar": "DIR", "help": "Output folder.  [default: output]"},
    ),
    "paper": (
        ("--paper",),
        {"type": _choice("letter", "a4"), "help": "Default: as saved, else your locale's."},
    ),
    "low_ink": (("--low-ink/--full-ink",), {"help": "White grounds, and outlines for fills."}),
    "backs": (
        ("--backs",),
        {
            "type": _choice("duplex", "manual", "fold", "none"),
            "help": "How backs print; manual is for a printer with no duplex.",
        },
    ),
    "flip": (
        ("--flip",),
        {"type": _choice("long", "short"), "help": "The edge that the sheet turns on."},
    ),
    "back_offset": (
        ("--back-offset",),
        {"type": OFFSET, "help": "Move the backs right and down, in mm."},
    ),
    "bleed": (("--bleed",), {"type": LENGTH, "help": "Art past each card's edge, such as 2mm."}),
    "targets": (
        ("--for",),
        {
            "type": _choice("home", "shop", "gamecrafter", "mpc", "tts"),
            "multiple": True,
            "help": "Who prints it; repeatable.  [default: home]",
        },
    ),
    "base_url": (
        ("--base-url",),
        {"metavar": "URL", "help": "Where the --for tts images will be hosted."},
    ),
    "draft": (
        ("--draft",),
        {"is_flag": True, "help": "Print at home despite errors, marking what failed."},
    ),
    "fillable": (("--fillable",), {"is_flag": True, "help": "Editable fields, filled in."}),
    "data": (
        ("--data",),
        {
            "type": click.Path(),
            "multiple": True,
            "callback": _once,
            "help": "Your edited data for the game: a file or folder.",
        },
    ),
    "encoding": (
        ("--encoding",),
        {"metavar": "NAME", "help": "A text file's encoding, if it is guessed wrongly."},
    ),
    "worksheet": (
        ("--worksheet",),
        {"metavar": "NAME", "help": "The sheet of a workbook to read."},
    ),
    "only": (
        ("--only",),
        {
            "multiple": True,
            "metavar": "CARDS",
            "help": "Just these cards: names, rows or ranges of rows.",
        },
    ),
    "since": (
        ("--since",),
        {
            "type": click.Path(),
            "metavar": "OLD.pdf",
            "help": "Just the cards that changed since that PDF.",
        },
    ),
    "stamp": (("--stamp",), {"metavar": "TEXT", "help": "Put a version on each card."}),
}

PRINTER = ("paper", "low_ink", "backs", "flip", "back_offset", "bleed")
PRINTING = ("out", *PRINTER, "draft")
READING = ("encoding", "worksheet")
CARDS = ("targets", "base_url", "only", "since", "stamp")


def shared_options(*names: str) -> Decorator:
    """Adds those options; one that was not given is None or empty."""

    def decorate(command: Command) -> Command:
        for name in reversed(names):
            flags, details = _OPTIONS[name]
            command = click.option(*flags, name, default=None, **details)(command)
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

            chosen = given({name: arguments.pop(name) for name in names})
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
