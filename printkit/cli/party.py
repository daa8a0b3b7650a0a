"""`party`, and its commands."""

from typing import TYPE_CHECKING, Any

import click

import printkit
from printkit.cli import options
from printkit.cli.reporting import show_result
from printkit.cli.roll import WithGameOptions, as_seed
from printkit.cli.values import split_names

if TYPE_CHECKING:
    from printkit import Result, Settings

_file = click.argument("file", type=click.Path())
_settings = options.with_settings("data", "encoding")
_seed = click.option(
    "--seed", callback=lambda _, __, typed: as_seed(typed), help="The same seed repeats a change."
)


def _show(result: "Result") -> None:
    show_result(result)
    click.echo("\n" * bool(result.files) + result.text)


@click.group()
def party() -> None:
    """Change a party's file between evenings.

    The file keeps its comments and order, and its old content is saved as FILE.bak.
    WHO is a player's or a character's name.

    \b
    Examples:
      printkit party add party.yaml Eve
      printkit party reroll party.yaml Bo wish
    """


@party.command(cls=WithGameOptions)
@_file
@click.argument("players", nargs=-1, required=True)
@_seed
@options.game_option
@_settings
def add(
    file: str,
    players: tuple[str, ...],
    seed: int | str | None,
    game: str | None,
    settings: "Settings",
    **own: Any,
) -> None:
    """Roll a character for each new player.

    \b
    Example:
      printkit party add party.yaml Eve Fay
    """
    names = [name for typed in players for name in split_names(typed)]
    chosen = options.given(own)
    _show(printkit.party_add(file, names, seed=seed, options=chosen, game=game, settings=settings))


@party.command()
@_file
@click.argument("who")
@_seed
@options.game_option
@_settings
def remove(file: str, who: str, **how: Any) -> None:
    """Take a character out, with every tie to her.

    \b
    Example:
      printkit party remove party.yaml Cy
    """
    _show(printkit.party_remove(file, who, **how))


@party.command(cls=WithGameOptions)
@_file
@click.argument("who")
@_seed
@options.game_option
@_settings
def replace(
    file: str, who: str, seed: int | str | None, game: str | None, settings: "Settings", **own: Any
) -> None:
    """Roll a new character for the same player.

    \b
    Example:
      printkit party replace party.yaml Ann
    """
    chosen = options.given(own)
    _show(
        printkit.party_replace(file, who, seed=seed, options=chosen, game=game, settings=settings)
    )


@party.command()
@_file
@click.argument("who")
@click.argument("keys", nargs=-1, required=True)
@_seed
@options.game_option
@_settings
def reroll(file: str, who: str, keys: tuple[str, ...], **how: Any) -> None:
    """Roll some answers again, and what follows from them.

    \b
    Example:
      printkit party reroll party.yaml Bo name skills.3
    """
    _show(
        printkit.party_reroll(file, who, [k for typed in keys for k in split_names(typed)], **how)
    )


@party.command()
@_file
@click.option("--undo", is_flag=True, help="Take everyone out of play again.")
@options.game_option
@_settings
def start(file: str, undo: bool, **how: Any) -> None:
    """Put the whole party in play, which lifts the starting rules.

    \b
    Example:
      printkit party start party.yaml
    """
    _show(printkit.party_start(file, in_play=not undo, **how))
